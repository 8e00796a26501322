"""Build the game as one executable for this system, in dist/: python -m shipping.freeze"""

from __future__ import annotations

import sys
import sysconfig
from argparse import ArgumentParser
from pathlib import Path

from minesweeper.formats import OPEN_TYPES
from shipping import system
from shipping.environment import virtual_environment
from shipping.tools import CACHE, DIST, ROOT, Failure, exit_after, run, say, works

MOST_BYTES = 20_000_000
_NAMES = {"win32": "Minesweeper.exe", "darwin": "Minesweeper.app"}
_OTHERS_EXTENSIONS = {"txt", "gz"}  # Most such files are no concern of ours.


def executable_for(platform: str) -> Path:
    return DIST / _NAMES.get(platform, "minesweeper")


def bundle_properties() -> dict[str, object]:
    """For macOS, whose Finder hands an application only the types of file that it declares."""
    extensions = {each.rpartition(".")[2] for _, listed in OPEN_TYPES for each in listed}
    documents = {
        "CFBundleTypeName": "Minesweeper board or replay",
        "CFBundleTypeExtensions": sorted(extensions - _OTHERS_EXTENSIONS),
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
    }
    return {
        "CFBundleDocumentTypes": [documents],
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
    }


def freeze() -> Path:
    system.require(_needs())
    if not works(sys.executable, "-c", "import tkinter"):
        raise Failure("this Python has no tkinter, so the executable would have no window")
    folder = CACHE / f"freeze-{sys.platform}"
    python = virtual_environment(folder, "freeze")
    options = ["--noconfirm", "--clean", "--log-level", "WARN"]
    options += ["--distpath", str(DIST), "--workpath", str(folder / "work")]
    say("Freezing")
    run(python, "-m", "PyInstaller", *options, ROOT / "shipping" / "minesweeper.spec")
    return executable_for(sys.platform)


def _needs() -> list[system.Need]:
    needs = [system.TKINTER, system.program("objdump", "binutils")]
    if sys.base_prefix == "/usr":  # Debian's Python leaves out the library that PyInstaller packs.
        library = sysconfig.get_config_var("INSTSONAME")
        folder = sysconfig.get_config_var("LIBDIR")
        needs.append(system.file(f"{folder}/**/{library}", f"libpython3.{sys.version_info.minor}"))
    return needs


def main(arguments: list[str]) -> None:
    ArgumentParser(prog="python -m shipping.freeze", description=__doc__).parse_args(arguments)
    built = freeze()
    size = built.stat().st_size
    say(f"Built {built}" + (f", {size / 1e6:.1f} MB" if built.is_file() else ""))
    if size > MOST_BYTES:
        raise Failure(f"the executable is over {MOST_BYTES / 1e6:.0f} MB")


if __name__ == "__main__":
    exit_after(main)
