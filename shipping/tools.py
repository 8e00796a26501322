"""What every command here shares: its folders, running a program, and failing with one line."""

from __future__ import annotations

import shlex
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"

PYTEST_OPTIONS = {
    # Only here can each process have a screen of its own.
    "linux": ("--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"),
    # Capturing by descriptor swaps handles behind Tcl's back, and it then fails at random.
    "win32": ("--capture=sys",),
}


class Failure(Exception):
    """Its text tells the user what went wrong."""


def say(text: str) -> None:
    print(f"== {text}", flush=True)


def succeeds(*command: str | Path, env: Mapping[str, str] | None = None) -> bool:
    """Run a program in the checkout, with its output in view."""
    try:
        return subprocess.run(command, cwd=ROOT, env=env).returncode == 0
    except OSError as error:
        raise Failure(f"cannot run {command[0]}: {error.strerror}") from error


def works(*command: str | Path) -> bool:
    """Try a program out of sight. One that is not there does not work."""
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    if not succeeds(*command, env=env):
        raise Failure(f"this failed: {shlex.join(map(str, command))}")


def download(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    """Run a program that needs the network, which deserves a second chance."""
    if not succeeds(*command, env=env):
        say("Trying once more")
        run(*command, env=env)


def exit_after(main: Callable[[list[str]], None]) -> NoReturn:
    try:
        main(sys.argv[1:])
    except Failure as failure:
        sys.exit(f"error: {failure}")
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(0)
