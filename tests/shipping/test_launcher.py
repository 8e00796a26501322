"""Test that `minesweeper.pyw` starts the game on each system."""

import os
import shutil
import subprocess

import pytest

from minesweeper import __version__
from tests.shared import ROOT

LAUNCHER = ROOT / "minesweeper.pyw"
PYTHON = "/usr/bin/python3"


def test_its_first_line_suits_both_linux_and_the_launcher_of_windows():
    assert LAUNCHER.read_bytes().startswith(f"#!{PYTHON}\n".encode())


@pytest.mark.skipif(
    not (shutil.which("git") and (ROOT / ".git").exists()), reason="this needs a git checkout"
)
def test_every_checkout_gets_its_run_bit_and_its_line_ends():
    listing = ["git", "ls-files", "--stage", "--eol", LAUNCHER.name]
    fields = subprocess.check_output(listing, cwd=ROOT, text=True).split()
    assert {"100755", "i/lf", "eol=lf"} <= set(fields)


@pytest.mark.skipif(os.name != "posix" or not os.path.exists(PYTHON), reason=f"no {PYTHON}")
def test_it_runs_as_a_program_from_any_folder(tmp_path):
    (tmp_path / "mines").symlink_to(LAUNCHER)
    done = subprocess.run(["./mines", "--version"], cwd=tmp_path, capture_output=True, text=True)
    # The system's own Python is 3.9 on macOS.
    assert done.stdout == f"minesweeper {__version__}\n" or "Python is too old" in done.stderr
