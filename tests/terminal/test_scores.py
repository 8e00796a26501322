"""Test the Overview in the terminal's Best Times and Statistics."""

import time
from unittest import mock

from minesweeper.controller.controller import Controller
from minesweeper.controller.statistics.overview import overview
from minesweeper.controller.statistics.selection import Selection
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from tests.players import Habits, analyse_all, fill_history
from tests.store.past import BEGINNER, DAY, EXPERT, add, played
from tests.terminal.support.player import Player


def test_the_figures_fit_a_plain_terminal_and_an_empty_page_says_where_the_games_are():
    add(Store(), played(1, ms=90_000, field=EXPERT), time.time() - 3 * DAY)
    add(Store(), played(1, ms=70_000, field=EXPERT))
    analyse_all(Store())
    player = Player(size=(80, 24))
    player.choose("Best Times")
    for text in ("Best 70.00 s", "Usual 80.00 s", "Won 100%", "10.00 s faster", "too few games"):
        assert text in player.text
    player.press("left")
    assert "Usual" not in player.text and "You have 2 games on Expert" in player.text


def test_the_findings_are_shown_as_text():
    store = Store()
    fill_history(store, 25, Habits(searching=0.3))
    analyse_all(store)
    finding = overview(Selection(store, Mode.CLASSIC, BEGINNER)).findings[0]
    player = Player(size=(80, 24))
    player.choose("Best Times")
    assert finding.size.replace("\xa0", " ") in player.text and finding.text in player.text


def test_an_open_page_follows_the_analysis():
    fill_history(Store(), 3)
    player = Player(size=(80, 24))
    with mock.patch.object(Controller, "has_background_work", False):
        player.choose("Best Times")
        assert "Still analysing 3 games" in player.text
    player.press("down")
    assert "Still analysing" not in player.text and "too few games" in player.text
