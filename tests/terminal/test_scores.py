"""Test the summary of progress under the terminal's best times."""

import time

from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from tests.store.past import DAY, add, played
from tests.terminal.player import Player


def test_today_the_usual_and_the_records_fit_a_plain_terminal():
    add(Store(), played(1, ms=9000, mode=Mode.NO_GUESS), time.time() - 3 * DAY)
    add(Store(), played(1, ms=7000, flags=True, mode=Mode.NO_GUESS))
    player = Player(size=(80, 24))
    player.choose("Best Times")
    for row in ("Today 7.00 s", "Usual 9.00 s", "Record 7.00 s", "No flags 9.00 s"):
        assert row in player.text
    player.press("right")
    assert "Usual" not in player.text
