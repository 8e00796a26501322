"""Tests of easy moves and of the opening burst."""

import pytest

from minesweeper import Board, Game, Position
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.solver import probabilities
from minesweeper.solver.moves.burst import opening_burst
from minesweeper.solver.moves.easy import is_easy


def easy_cells(position, as_mine):
    field = position.field
    cells = probabilities(position)
    return {at for at in cells if is_easy(field, position.tiles, field.index_of(at), as_mine)}


@pytest.mark.parametrize("seed", range(10))
def test_an_easy_move_is_always_right(seed):
    game = Game(Board.random(16, 16, 40, start=(8, 8), seed=seed))
    game.open(8, 8)
    for _ in range(3):
        odds = probabilities(game.position)
        assert all(odds[cell] == 1 for cell in easy_cells(game.position, as_mine=True))
        for cell in easy_cells(game.position, as_mine=False):
            assert odds[cell] == 0
            game.open(*cell)
    assert game.status != "lost"


def test_a_long_chain_is_not_easy():
    # The left 1 shows its mine at a glance. Each number after it settles one more cell.
    position = Position.parse("14x1x4\n1H1H1H1H1H1H1H")
    assert easy_cells(position, as_mine=False) == {(3, 0), (7, 0)}
    assert probabilities(position)[11, 0] == 0


def test_a_pattern_is_not_easy():
    position = Position.parse("3x2x2\nHHH\n121")
    assert probabilities(position)[1, 0] == 0
    assert easy_cells(position, as_mine=False) == set()


BOARD = Board.parse(".*......\n........\n........\n*.....*.\n...*....\n.......*")


def burst_of(*moves):
    return opening_burst(Record(BOARD, tuple(Move(ms, Verb(verb), at) for ms, verb, at in moves)))


def test_quick_guesses_are_the_burst_and_can_be_fatal():
    start = (0, "open", (0, 0)), (150, "open", (6, 4))
    assert burst_of(*start) == (2, 2, False)
    assert burst_of(*start, (300, "open", (3, 4))) == (3, 3, True)


def test_a_hesitation_or_a_flag_ends_the_burst():
    assert burst_of((0, "open", (0, 0)), (900, "open", (3, 4))) == (1, 1, False)
    assert burst_of((0, "open", (0, 0)), (99, "flag", (1, 0)), (200, "open", (3, 4))).end == 1


def burst_with_safe_clicks(first, *cells):
    """Click quickly on cells that the first click proves safe, and then on a mine."""
    game = Game(BOARD)
    game.open(*first)
    assert all(probabilities(game.position)[cell] == 0 for cell in cells)
    clicks = first, *cells, (3, 4)
    return burst_of(*((150 * number, "open", cell) for number, cell in enumerate(clicks)))


def test_a_move_that_follows_from_the_numbers_ends_the_burst():
    assert burst_with_safe_clicks((4, 2), (4, 4)) == (1, 1, False)


def test_a_blind_click_that_lands_on_a_safe_cell_does_not_end_the_burst():
    assert burst_with_safe_clicks((7, 0), (4, 4)) == (3, 3, True)


def test_a_safe_click_with_no_quick_guess_after_it_is_not_in_the_burst():
    moves = (0, "open", (7, 0)), (150, "open", (4, 4)), (1000, "open", (3, 4))
    assert burst_of(*moves) == (1, 1, False)
