"""Test the game on Windows Python under Wine, and build its .exe: python -m shipping.wine

Further arguments go to pytest, which runs the end-to-end tests in tests/shipping/windows/.
"""

from __future__ import annotations

import os
import platform
import shutil
import sys
from pathlib import Path

from shipping import system
from shipping.environment import (
    conda_environment,
    environment_for_tests,
    make_if_outdated,
    requirements,
)
from shipping.tools import CACHE, Failure, download, exit_after, run, say, works

FOLDER = CACHE / "wine"
PYTHON = FOLDER / "python"
# Programs in one prefix share the focus, so each of pytest's processes has its own.
PREFIX = FOLDER / f"prefix-{os.environ.get('PYTEST_XDIST_WORKER', 'gw0')}"
SCREENSHOTS = FOLDER / "screenshots"
_WHEELS = FOLDER / "wheels"

_VERSION = "3.11"
# pip reads markers for the system that it runs on, so it would leave these out.
_ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
# Linux puts a program's heap at a random address. Now and then it covers 0x7ffe0000, which Wine
# needs for itself, and the Windows program then fails to start with "Internal error" (1359).
# This command turns the randomness off for one program and for all that it starts.
_WITH_FIXED_ADDRESSES = ("setarch", "--addr-no-randomize")


def loader() -> str | None:
    """Return the program that starts Wine, or None if Wine is not installed."""
    # Debian's `wine` is a script, which warns at every start if 32-bit Wine is absent.
    return shutil.which("/usr/lib/wine/wine64") or shutil.which("wine")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def environment(with_python: bool = True) -> dict[str, str]:
    """Return the variables for a private Wine that downloads nothing and spares the desktop."""
    kept = {name: os.environ[name] for name in ("PATH", "DISPLAY", "CI") if name in os.environ}
    folders = (PYTHON, PYTHON / "Library" / "bin") if with_python else ()
    return kept | {
        "HOME": str(FOLDER),
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "WINEPATH": ";".join(map(windows_path, folders)),
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": windows_path(_WHEELS),
    }


def can_fix_addresses() -> bool:
    """Return whether a program may be started with fixed addresses. Some containers forbid it."""
    return works(*_WITH_FIXED_ADDRESSES, "true")


def _prepare_python(linux_python: Path) -> None:
    """Fetch Python for Windows, with the packages for testing and for building."""

    def make() -> None:
        conda_environment(PYTHON, f"python={_VERSION}", "tk", platform="win-64")
        target = ["--platform", "win_amd64", "--python-version", _VERSION, "--only-binary", ":all:"]
        options = ["--quiet", "--disable-pip-version-check", *target]
        download(linux_python, "-m", "pip", "download", *options, "--dest", _WHEELS, *for_freezing)
        site = PYTHON / "Lib" / "site-packages"
        download(linux_python, "-m", "pip", "install", *options, "--target", site, *for_tests)

    for_tests = [*requirements("test"), *_ONLY_ON_WINDOWS]
    for_freezing = [*requirements("freeze"), *_ONLY_ON_WINDOWS]
    make_if_outdated(PYTHON, [_VERSION, *for_tests, *for_freezing], make)


def prepare_prefix() -> None:
    """Create this process's Wine prefix, the folder that holds its Windows installation."""

    def make() -> None:
        without_screen = environment() | {"DISPLAY": ""}
        run(str(loader()), "wineboot", "--init", env=without_screen)
        run(str(loader()), "winecfg", "-v", "win10", env=without_screen)
        run("wineserver", "--wait", env=without_screen)

    make_if_outdated(PREFIX, ["win10"], make)


def main(arguments: list[str]) -> None:
    if sys.platform != "linux" or platform.machine() != "x86_64":
        raise Failure("Wine needs Linux on x86-64. On Windows itself, run: python tests/run.py")
    wine = [system.program("wineserver", "wine"), system.Need("wine64", loader)]
    system.require([*system.WINDOW_TESTS, *wine])
    python = environment_for_tests()
    _prepare_python(python)
    options = "--verbose", "-raP", "--tb=short", "--numprocesses=2", "--dist=loadgroup"
    tests = "-o", "python_files=e2e_*.py", "tests/shipping/windows"
    command: list[str | Path] = [python, "-m", "pytest", *options, *tests, *arguments]
    if can_fix_addresses():
        run(*_WITH_FIXED_ADDRESSES, *command)
    else:
        say("setarch does not work here, so now and then a Windows program may fail to start")
        run(*command)
    say(f"The screenshots are in {SCREENSHOTS}")


if __name__ == "__main__":
    exit_after(main)
