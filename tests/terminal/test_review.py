import pytest

from minesweeper import Board
from minesweeper.controller.controller import Launch
from minesweeper.core.metrics.catalogue import METRICS
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.terminal.console.abilities import Abilities, Signs
from tests.terminal.player import Player


def reviewing(**options):
    """Open the review of an Expert game that was lost on its second click."""
    board = Board.random(30, 16, 99, start=(3, 3), seed=1)
    moves = Move(0, Verb.OPEN, (3, 3)), Move(5000, Verb.OPEN, max(board.mines))
    player = Player(Launch(Record(board, moves)), **options)
    player.press("space", "f", "f")
    return player


def test_an_expert_review_fits_80_by_24_without_scrolling():
    player = reviewing()
    assert "Lost after 5.00 s" in player.text and "the chance of survival" in player.text
    for key in "mhhm":
        assert "▾" not in player.text and "▴" not in player.text
        player.press(key)
    player.press("m")
    assert "Needless guess" in player.text and "✓" in player.text and "✗" in player.text


def test_the_figures_page_has_every_meaning_whole():
    player = reviewing()
    player.press("end", "f")
    for figure in METRICS.values():
        assert (figure.meaning in player.text) == (figure.id != "path"), figure.id
    player.press("f")
    assert "Lost after" in player.text


def test_a_key_explains_each_figure_where_there_is_no_room_for_all_the_meanings():
    player = reviewing(size=(80, 16))
    player.press("e", "e", "e")
    assert [each.id for each in METRICS.values() if each.meaning in player.text] == ["bbbv"]


@pytest.mark.parametrize("size", [(80, 24), (100, 40), (40, 14)])
def test_the_timeline_is_drawn_in_a_terminal_of_plain_ascii(size):
    player = reviewing(abilities=Abilities(0, Signs.ASCII, "ascii"), size=size)
    player.press("home", "down")
    assert "0.0 s 1/2x" in player.text
    assert player.text.count("?") == 1 + player.text.count("why?") + player.text.count("? how")
