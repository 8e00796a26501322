"""Capture the picture of Statistics from the real window: `python -m docs.capture.statistics`."""

import os
from datetime import date, timedelta

from docs.capture.window import PICTURES, grab, window
from minesweeper.coach.techniques import Technique
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Origin
from tests.players import Habits, analyse_all, fill_history
from tests.screen import virtual_screen
from tests.shipping.player import xdotool
from tests.store.past import played
from tests.window.statistics.pages import statistics

HABITS = Habits(slow_technique=Technique.REDUCED, searching=0.06, guessing=0.004, burst_clicks=1)


def overview_picture():
    """Return the Overview of a simulated player, after a month with a short daily streak."""
    with window({"animations": False}) as driver:
        store = driver.controller.store
        for days_ago in range(6):
            day = str(date.today() - timedelta(days_ago))
            game = SavedGame(played(days_ago, origin=Origin.DAILY), ms=9000, day=day, ended=1)
            store.history.add(store.new_save_file().id, game)
        fill_history(store, 120, HABITS, LEVELS["intermediate"])
        analyse_all(store)
        dialog = statistics(driver)
        driver.settle()
        return grab(dialog)


def main():
    os.environ["GTK_THEME"] = "light"
    with virtual_screen():
        xdotool("mousemove", 0, 0)
        overview_picture().save(PICTURES / "statistics.png", optimize=True)


if __name__ == "__main__":
    main()
