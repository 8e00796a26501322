"""Build the game as one executable for this system, in dist/: python -m shipping.freeze"""

from __future__ import annotations

import sys
import sysconfig
from argparse import ArgumentParser
from pathlib import Path

from minesweeper.formats import OPEN_TYPES
from minesweeper.language.choice import language_codes
from shipping import system
from shipping.environment import virtual_environment
from shipping.tools import CACHE, DIST, ROOT, Failure, exit_after, run, say, works

MAX_BYTES = 20_000_000
# The top-level domain "invalid" is reserved (RFC 2606), so this is nobody's real domain.
BUNDLE_IDENTIFIER = "invalid.minesweeper.Minesweeper"
_NAMES = {"win32": "Minesweeper.exe", "darwin": "Minesweeper.app"}
_GENERIC_EXTENSIONS = {"txt", "gz"}  # Most such files have nothing to do with the game.


def executable_for(platform: str) -> Path:
    return DIST / _NAMES.get(platform, "minesweeper")


def bundle_properties() -> dict[str, object]:
    """Return the macOS bundle's Info.plist entries.

    The Finder only lets an application open the types of file that it declares there.
    """
    extensions = {each.rpartition(".")[2] for _, listed in OPEN_TYPES for each in listed}
    documents = {
        "CFBundleTypeName": "Minesweeper board or replay",
        "CFBundleTypeExtensions": sorted(extensions - _GENERIC_EXTENSIONS),
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
    }
    return {
        "CFBundleDocumentTypes": [documents],
        # Without this, the system's own file dialogs stay English.
        "CFBundleLocalizations": ["zh-Hans" if code == "zh" else code for code in language_codes()],
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
    }


def freeze() -> Path:
    """Build the executable with PyInstaller, and return its path."""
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
    """Return the system packages that the build needs on Linux."""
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
    if size > MAX_BYTES:
        raise Failure(f"the executable is over {MAX_BYTES / 1e6:.0f} MB")


if __name__ == "__main__":
    exit_after(main)
