"""Install the Linux packages that testing and building need, or say which are missing."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable, Iterable
from functools import partial
from glob import glob
from typing import NamedTuple

from shipping.tools import Failure, download, say, succeeds, works


class Need(NamedTuple):
    """A need is a system package, with a function that says whether it is installed."""

    package: str  # As Debian and Ubuntu name it.
    is_met: Callable[[], object]


def program(name: str, package: str = "") -> Need:
    """Return the need for a program on the PATH. By default the package has the same name."""
    return Need(package or name, partial(shutil.which, name))


def file(pattern: str, package: str) -> Need:
    """Return the need for a file that matches a glob pattern."""
    return Need(package, partial(glob, pattern, recursive=True))


def _module(name: str, part: str) -> Need:
    """Return the need for a part of the standard library that Debian packages separately."""
    package = f"python3.{sys.version_info.minor}-{part}"
    return Need(package, partial(works, sys.executable, "-c", f"import {name}"))


VENV = _module("ensurepip", "venv")
TKINTER = _module("tkinter", "tk")
WINDOW_TESTS = (
    TKINTER,
    program("Xvfb", "xvfb"),
    program("openbox"),
    program("xdotool"),
    program("xprop", "x11-utils"),
    file("/usr/share/fonts/**/DejaVuSans.ttf", "fonts-dejavu-core"),
    program("desktop-file-validate", "desktop-file-utils"),
)


def require(needs: Iterable[Need]) -> None:
    """Install what is missing, and raise Failure if that is not possible."""
    if advice := provide(needs):
        raise Failure(advice)


def provide(needs: Iterable[Need]) -> str:
    """Try to install what is missing. Return advice on what is still missing, or ""."""
    missing = [need for need in needs if sys.platform == "linux" and not need.is_met()]
    if missing and (apt := _apt()) and _is_allowed(missing):
        say(f"Installing {_names(missing)}")
        succeeds(*apt, "update")  # One dead source fails this, and may not matter.
        try:
            download(*apt, "install", "--yes", "--no-install-recommends", *_names(missing).split())
        except Failure as failure:
            say(str(failure))
        missing = [need for need in missing if not need.is_met()]
    if not missing:
        return ""
    return f"system packages are missing. On Debian or Ubuntu: sudo apt install {_names(missing)}"


def _names(needs: list[Need]) -> str:
    return " ".join(dict.fromkeys(need.package for need in needs))


def _is_allowed(needs: list[Need]) -> bool:
    """Ask whether to install the packages. Without a terminal, as in CI, the answer is yes."""
    if not sys.stdin.isatty():
        return True
    print(f"Install the system packages {_names(needs)}? [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _apt() -> list[str] | None:
    """Return the apt-get command, or None if it is missing or would need a password."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return None
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt += ["-o", "DPkg::Lock::Timeout=600", "-o", "Acquire::Retries=3"]
    if os.geteuid() == 0:
        return apt
    if shutil.which("sudo") and works("sudo", "--non-interactive", "true"):
        return ["sudo", "--non-interactive", *apt]
    return None
