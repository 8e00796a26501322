"""Test a review in the terminal."""

import pytest

from minesweeper import Board
from minesweeper.controller.controller import Launch
from minesweeper.core.metrics.catalogue import METRICS
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.store import Store
from minesweeper.terminal.console.abilities import Abilities, Signs
from tests.reviews import slow_win
from tests.terminal.support.player import Player


def reviewing(**options):
    """Open the review of an Expert game that was lost on its second click."""
    board = Board.random(30, 16, 99, start=(3, 3), seed=1)
    moves = Move(0, Verb.OPEN, (3, 3)), Move(5000, Verb.OPEN, max(board.mines))
    player = Player(Launch(Record(board, moves)), **options)
    player.press("space", "f", "f")
    return player


def test_an_expert_review_fits_80_by_24_and_keeps_the_result_in_view():
    player = reviewing()
    for key in "mhhmwwwwwzl":
        assert "▾" not in player.text and "▴" not in player.text
        assert "Lost after 5.00 s" in player.text
        player.press(key)
    player.press("m")
    assert "Needless guess" in player.text and "✓" in player.text and "✗" in player.text


def test_in_a_narrow_terminal_the_column_is_a_page_whose_rows_lead_to_the_board():
    player = reviewing()
    player.press("d")
    assert "Where the time went" in player.text and "■" not in player.text
    player.choose("Needless guess")
    assert "Moment 1 of 1." in player.text and "✓" in player.text


def test_beside_a_small_board_a_click_chooses_a_part_of_the_time():
    player = Player(Launch(slow_win()))
    player.press("space")
    assert "Won in" in player.text and "Moments" in player.text and "✗" not in player.text
    player.choose("Wasted clicks")
    assert "Worst cases" in player.text and player.text.count("✗") == 1
    player.press("m")
    assert "crossed cell" in player.text and player.text.count("✗") == 1


def test_under_the_traces_a_won_board_shows_its_flags_without_their_mines():
    player = Player(Launch(slow_win()))
    player.press("end")
    assert player.text.count("⚑✹") == 10
    player.press("l")
    assert "✹" not in player.text and "·" in player.text


def test_the_figures_page_has_every_figure_and_a_key_explains_each():
    player = reviewing()
    player.press("end", "f")
    for figure in METRICS.values():
        assert (figure.label in player.text) == (figure.id != "path"), figure.id
    player.press("e", "e", "e")
    assert [each.id for each in METRICS.values() if each.meaning in player.text] == [
        "bbbv_per_second"
    ]
    player.press("f")
    assert "Lost after" in player.text


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (40, 14)])
def test_the_review_is_drawn_in_a_terminal_of_plain_ascii(size):
    player = reviewing(abilities=Abilities(0, Signs.ASCII, "ascii"), size=size)
    player.press("home", "down")
    assert "0.0 s 1/2x" in player.text
    for key in "wwwmwmzldf":
        player.press(key)
        assert player.text.isascii()


def test_keys_pressed_before_the_analysis_is_done_count():
    hasty, patient = Player(Launch(slow_win())), Player(Launch(slow_win()))
    for key in "wwwm":
        hasty.ui.handle(key)
    hasty.press("ctrl+l")
    patient.press("ctrl+l", *"wwwm")
    assert "of looking" in hasty.text and hasty.text == patient.text


def test_the_graph_ends_at_the_next_whole_second_as_in_the_window(monkeypatch):
    record = slow_win()
    moves = [move._replace(ms=move.ms - 4500 * (move.ms > 5000)) for move in record.moves]
    monkeypatch.setattr(Store, "best_game", lambda *_: record._replace(moves=tuple(moves)))
    for rows in (17, 19, 40):
        player = Player(Launch(record), size=(120, rows))
        player.press("end")
        assert "4.5 s behind your best" in player.text
        assert " 2 s ahead" in player.text and " 5 s behind" in player.text
