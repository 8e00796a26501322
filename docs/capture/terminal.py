"""Capture docs/pictures/terminal.png from xterm: `python -m docs.capture.terminal`.

Needs xterm, ImageMagick's `import`, the DejaVu fonts, and the programs of tests/screen.py.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from minesweeper.controller.controller import Controller, Launch
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.tiles import COVERED, Highlight
from minesweeper.solver import hint, probabilities
from minesweeper.store import Store
from tests.games import tile
from tests.screen import virtual_screen

PROJECT = Path(__file__).parents[2]
PICTURE = PROJECT / "docs" / "pictures" / "terminal.png"
SEED = 6
TITLE = "minesweeper-picture"
XTERM = ["xterm", "-T", TITLE, "-geometry", "80x24", "-b", "14", "-bg", "#16181d", "-fg", "#dcdfe4"]
FONT = ["-fa", "DejaVu Sans Mono", "-fs", "13"]


def save_game(folder):
    """Play Expert up to a hint that names coloured cells, and return how many H keys show it."""
    seconds = 0
    launch = Launch(field=LEVELS["expert"], seed=SEED)
    controller = Controller(Store(folder), launch, terminal=True, now=lambda: seconds)
    controller.activity.open(controller.activity.field.centre)
    while controller.activity.busy:
        controller.activity.wake()
    while not controller.activity.play.is_over:
        seconds += 0.7
        for cell, chance in probabilities(controller.activity.play.position).items():
            if chance == 1 and tile(controller, cell) == COVERED:
                controller.activity.mark(cell, True)
        if seconds > 40 and (presses := presses_to_colour(controller)):
            controller.close()
            return presses
        controller.activity.open(hint(controller.activity.play.position).cell)
    raise SystemExit(f"no hint on the board of seed {SEED} names a colour")


def presses_to_colour(controller):
    """Return how many presses of H reach a hint step with coloured cells, or 0 if none does."""
    presses = 0
    while not presses or controller.activity.advisor.advice.has_more:
        presses += 1
        controller.activity.hint()
        while controller.activity.busy:
            controller.activity.wake()
        if {Highlight.BLUE, Highlight.SAFE} <= set(controller.activity.highlights.values()):
            return presses
    return 0


def main():
    with tempfile.TemporaryDirectory() as folder, virtual_screen():
        presses = save_game(folder)
        environment = {
            **os.environ,
            "MINESWEEPER_HOME": folder,
            "LC_ALL": "C.UTF-8",
            "NO_COLOR": "",
        }
        game = [sys.executable, "-m", "minesweeper", "--terminal"]
        with subprocess.Popen([*XTERM, *FONT, "-e", *game], env=environment, cwd=PROJECT) as xterm:
            try:
                search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", TITLE]
                window = subprocess.check_output(search, text=True, timeout=20).strip()
                time.sleep(2)
                keys = ["space", *["h"] * presses]
                subprocess.run(["xdotool", "key", "--delay", "500", *keys], check=True)
                time.sleep(1)
                subprocess.run(["import", "-window", window, "-strip", PICTURE], check=True)
                subprocess.run(["xdotool", "key", "ctrl+c"], check=True)
                xterm.wait(20)
            finally:
                xterm.terminate()


if __name__ == "__main__":
    main()
