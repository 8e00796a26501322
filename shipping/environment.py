"""Create private Python environments with the packages that the extras in `setup.cfg` list."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable
from configparser import ConfigParser
from pathlib import Path

from shipping import system
from shipping.tools import ROOT, Failure, download, run, say, succeeds, works

PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")


def setup_cfg() -> ConfigParser:
    config = ConfigParser()
    config.read(ROOT / "setup.cfg", encoding="utf-8")
    return config


def requirements(*extras: str) -> list[str]:
    """Return the packages that these extras of `setup.cfg` list."""
    declared = setup_cfg()["options.extras_require"]
    return [line for extra in extras for line in declared[extra].splitlines() if line]


def python_in(folder: Path) -> Path:
    return folder / "Scripts" / "python.exe" if os.name == "nt" else folder / "bin" / "python"


def make_if_outdated(folder: Path, recipe: list[str], make: Callable[[], None]) -> None:
    """Call `make`, unless it has already finished for this folder with the same recipe.

    The recipe lists whatever the folder's contents depend on, such as versions and packages.
    """
    stamp, wanted = folder / "recipe.txt", "\n".join([str(folder), *recipe])
    if stamp.is_file() and stamp.read_text(encoding="utf-8") == wanted:
        return
    say(f"Preparing {folder}")
    stamp.unlink(missing_ok=True)
    make()
    stamp.write_text(wanted, encoding="utf-8")


def virtual_environment(folder: Path, *extras: str, if_possible: str = "") -> Path:
    """Create or update a virtual environment with these extras, and return its Python.

    The game is not installed there, because it is imported from the checkout.
    """
    python = python_in(folder)

    def make() -> None:
        if not works(python, "-c", f"import pip, sys; sys.exit(sys.version != {sys.version!r})"):
            system.require([system.VENV])
            run(sys.executable, "-m", "venv", "--clear", folder)
        install(python, *extras, if_possible=if_possible)

    wanted = requirements(*extras, *if_possible.split())
    make_if_outdated(folder, [sys.version, *wanted], make)
    return python


def environment_for_tests() -> Path:
    return virtual_environment(ROOT / ".venv", "test", "lint", if_possible="peer")


def install(python: Path, *extras: str, if_possible: str = "") -> None:
    """Install these extras.

    A package of the extra `if_possible` is skipped if it fails to install.
    """
    download(python, *PIP_INSTALL, *requirements(*extras))
    for name in requirements(*if_possible.split()):
        if not succeeds(python, *PIP_INSTALL, "--only-binary", ":all:", name):
            say(f"Going on without {name}: the tests that need it will be skipped")


def conda_environment(folder: Path, *packages: str, platform: str = "") -> None:
    """Replace `folder` with a conda-forge environment, for this platform or another."""
    micromamba = shutil.which("micromamba")
    if micromamba is None:
        raise Failure("this needs micromamba on the PATH, to fetch a Python from conda-forge")
    shutil.rmtree(folder, ignore_errors=True)
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    if platform:
        options += ["--platform", platform]
    download(micromamba, "create", "--prefix", folder, *options, *packages)
