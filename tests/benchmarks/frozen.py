"""From the start to a window on the screen: the Linux executable against the plain script.

python -m shipping.freeze
python -m tests.benchmarks.frozen
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from shipping.freeze import executable_for
from shipping.tools import ROOT
from tests.benchmarks.report import report
from tests.screen import virtual_screen

ROUNDS = 21
COMMANDS = [executable_for(sys.platform)], [sys.executable, ROOT / "minesweeper.pyw"]


def ms_to_window(command, window_lists):
    began = time.perf_counter()
    with subprocess.Popen(command) as game:
        next(line for line in window_lists if b"0x" in line)
        ms = 1000 * (time.perf_counter() - began)
        game.terminate()
    next(line for line in window_lists if b"0x" not in line)
    return ms


def main():
    watch = ["xprop", "-root", "-spy", "_NET_CLIENT_LIST"]
    with virtual_screen(), tempfile.TemporaryDirectory() as home:
        os.environ["MINESWEEPER_HOME"] = home
        with subprocess.Popen(watch, stdout=subprocess.PIPE) as spy:
            try:
                rounds = [[ms_to_window(c, spy.stdout) for c in COMMANDS] for _ in range(ROUNDS)]
            finally:
                spy.terminate()
    frozen, script = map(median, zip(*rounds, strict=True))
    report("start to window, executable against script", frozen, script, at_most=1.6)


if __name__ == "__main__":
    main()
