"""This module holds what the shipping commands share: folders, running programs and errors."""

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
    # Tests run in parallel only on Linux, where each process can have its own screen.
    "linux": ("--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"),
    # Capturing by descriptor swaps handles behind Tcl's back, and it then fails at random.
    "win32": ("--capture=sys",),
}


class Failure(Exception):
    """This error ends a command with a one-line message and no traceback."""


def say(text: str) -> None:
    print(f"== {text}", flush=True)


def succeeds(*command: str | Path, env: Mapping[str, str] | None = None) -> bool:
    """Run a program in the checkout, showing its output, and return whether it succeeded."""
    try:
        return subprocess.run(command, cwd=ROOT, env=env).returncode == 0
    except OSError as error:
        raise Failure(f"cannot run {command[0]}: {error.strerror}") from error


def works(*command: str | Path) -> bool:
    """Run a program silently, and return whether it exists and succeeded."""
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    """Run a program in the checkout, and raise Failure if it fails."""
    if not succeeds(*command, env=env):
        raise Failure(f"this failed: {shlex.join(map(str, command))}")


def download(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    """Run a program that needs the network, and try once more if it fails."""
    if not succeeds(*command, env=env):
        say("Trying once more")
        run(*command, env=env)


def exit_after(main: Callable[[list[str]], None]) -> NoReturn:
    """Call `main` with the command line's arguments, and exit. A Failure becomes one line."""
    try:
        main(sys.argv[1:])
    except Failure as failure:
        sys.exit(f"error: {failure}")
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(0)
