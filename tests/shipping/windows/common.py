"""This module holds what the tests under Wine share."""

import subprocess

import pytest

from shipping import wine
from shipping.wine import windows_path
from tests.shared import ROOT

PYTHON = [wine.loader(), wine.PYTHON / "python.exe"]
PYTHONW = [wine.loader(), wine.PYTHON / "pythonw.exe"]
LAUNCHER = windows_path(ROOT / "minesweeper.pyw")
QUIET = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)

# Wine now and then loses a click or the focus. No other test is retried, as that hides races.
drives_the_screen = pytest.mark.flaky(reruns=1)
