"""These tests start the game as a double click would, on a Python that has no tkinter."""

import os
import subprocess
import sys
import time

import pytest

from tests.shared import ROOT

START = "import sys; sys.modules['tkinter'] = None; exec(open('minesweeper.pyw').read())"


@pytest.mark.skipif(sys.platform != "linux", reason="these are the programs of a Linux desktop")
@pytest.mark.parametrize("program", ["zenity", "kdialog", "xmessage", "notify-send"])
def test_the_desktop_shows_the_cause_and_the_cure(tmp_path, program):
    shown = tmp_path / "shown.txt"
    (tmp_path / program).write_text(f'#!/bin/sh\necho "$@" > "{shown}"\n', encoding="utf-8")
    (tmp_path / program).chmod(0o755)
    environment = os.environ | {"PATH": str(tmp_path), "WAYLAND_DISPLAY": "test"}
    quiet = subprocess.DEVNULL
    command = [sys.executable, "-c", START]
    done = subprocess.run(command, cwd=ROOT, env=environment, stdin=quiet, stderr=quiet)
    deadline = time.monotonic() + 10
    while not (shown.exists() and shown.stat().st_size) and time.monotonic() < deadline:
        time.sleep(0.01)
    text = " ".join(shown.read_text(encoding="utf-8").split())
    assert done.returncode == 2 and "This Python has no tkinter" in text
    assert "apt install python3-tk" in text
