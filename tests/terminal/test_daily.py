"""Test the daily board and its calendar in the terminal."""

import pytest

from minesweeper.controller.controller import Launch
from tests.daily import fix_date
from tests.games import win
from tests.terminal.support.player import Player


@pytest.fixture(autouse=True)
def dates(monkeypatch):
    return fix_date(monkeypatch)


def test_the_menu_leads_to_the_board_which_waits_when_it_is_left():
    player = Player()
    player.choose("Daily Board")
    assert "25 December: Intermediate. Start at the arrow." in player.text
    player.press(" ")
    begun = player.text
    player.press("escape")
    player.choose("Daily Board")
    assert player.text == begun


@pytest.mark.parametrize("size", [(80, 24), (40, 14)])
def test_the_calendar_shows_a_win_copies_it_and_opens_a_missed_day(size):
    player, copied = Player(Launch(daily=True), size=size), []
    player.controller.copy = copied.append
    win(player.controller)
    player.press("c")
    assert "24 [25+] 26" in player.text
    player.press("x")
    assert copied[0].endswith("Won in 0.00\xa0s.")
    assert "Won in 0.00 s." in player.text
    player.press("up", "right")
    assert "Saturday 19 December: Intermediate Hard" in player.text
    player.choose("[19 ]")
    assert "19 December: Intermediate Hard." in player.text


def test_a_played_day_opens_its_review_and_the_calendar_comes_back():
    player = Player(Launch(daily=True))
    win(player.controller)
    board = player.controller.activity.play.board
    player.press("c")
    player.choose("review")
    assert player.controller.activity.timeline.record.board == board
    player.press("escape")
    assert "24 [25+] 26" in player.text
