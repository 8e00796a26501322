"""These tests check that hard boards need more than pairs of numbers, but never a guess."""

from collections import Counter
from itertools import combinations
from zlib import crc32

import pytest

from minesweeper import Board, Game
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.solver.deal import dealer
from minesweeper.solver.deal.bit_grid import BitGrid
from minesweeper.solver.deal.dealer import NoHardBoard, hard_board, no_guess_board
from minesweeper.solver.deal.playout import Playout
from minesweeper.solver.work import Work
from tests.solver.support.reference import needs_no_guess
from tests.solver.support.reference_player import deduce
from tests.solver.support.sizes import quick_and_slow, slow
from tests.solver.support.uniform import assert_uniform


def hard_steps(board, start):
    """Return how often the reference solver needs more than pairs, or None if it must guess."""
    game, found, steps = Game(board), set(), 0
    game.open(*start)
    while game.status == "playing":
        safe, is_hard = deduce(game.position, found)
        if not safe:
            return None
        steps += is_hard
        for cell in safe:
            game.open(*cell)
    return steps


@pytest.mark.parametrize(
    ("field", "boards", "least"),
    [
        (LEVELS["beginner"], 5, 1),
        (LEVELS["expert"], 1, 2),
        (Field(12, 9, 24), 3, 1),
        slow(LEVELS["beginner"], 40, 1),
        slow(LEVELS["intermediate"], 10, 1),
        slow(LEVELS["expert"], 4, 2),
        slow(Field(12, 9, 24), 10, 1),
        slow(Field(30, 24, 10), 1, 1),
    ],
    ids=str,
)
def test_a_hard_board_needs_more_than_pairs_but_no_guess(field, boards, least):
    for seed in range(boards):
        start = field.cell_at(seed * 37 % field.area)
        board = hard_board(field, start, seed)
        assert board.field == field
        assert board.mines.isdisjoint(field.block(start))
        assert needs_no_guess(board, start)
        assert hard_steps(board, start) >= least


@quick_and_slow("boards", 50, 200)
def test_exactly_the_boards_that_pairs_clear_are_too_easy(boards):
    field, verdicts = Field(9, 9, 15), Counter()
    grid = BitGrid(field.width, field.height)
    for seed in range(boards):
        board = no_guess_board(*field, field.centre, seed)
        layout = grid.set_of(map(grid.place_of, board.mines))
        play = Playout(grid, layout, grid.place_of(field.centre), Work())
        assert play.solve()
        assert bool(play.hard_steps) == bool(hard_steps(board, field.centre))
        verdicts[bool(play.hard_steps)] += 1
    assert min(verdicts[True], verdicts[False]) > boards / 10


def test_finishing_because_all_mines_are_found_is_no_hard_step():
    # Only the mine count tells that the cell behind the mine is safe.
    board = Board.parse("..*.")
    grid = BitGrid(4, 1)
    play = Playout(grid, grid.set_of(map(grid.place_of, board.mines)), 0, Work())
    assert (play.solve(), play.hard_steps) == (True, 0)


@quick_and_slow("each", 8, 30)
def test_every_hard_board_is_equally_likely(each):
    field, start = Field(4, 4, 3), (0, 0)
    layouts = combinations(map(field.cell_at, field.mine_candidates(start)), field.mines)
    boards = (Board(field.width, field.height, mines) for mines in layouts)
    hard = {board for board in boards if hard_steps(board, start)}
    assert len(hard) > 10
    assert_uniform([hard_board(field, start, seed) for seed in range(each * len(hard))], hard)


@pytest.mark.parametrize(
    ("level", "checksum"),
    [("beginner", 2429421276), ("intermediate", 3073218326), ("expert", 1736316423)],
)
def test_a_seed_gives_the_same_hard_board_everywhere(level, checksum):
    assert crc32(str(hard_board(LEVELS[level], (3, 3), seed=1)).encode()) == checksum


@pytest.mark.parametrize("field", [Field(9, 9, 0), Field(9, 9, 72), Field(30, 16, 200)], ids=str)
@quick_and_slow("limit", 50_000, dealer.HARD_LIMIT)
def test_a_field_without_a_hard_board_is_refused(field, limit, monkeypatch):
    monkeypatch.setattr(dealer, "HARD_LIMIT", limit)
    with pytest.raises(NoHardBoard, match=f"no hard board was found for {field}"):
        hard_board(field, field.centre, seed=1)


def test_a_level_is_never_refused(monkeypatch):
    monkeypatch.setattr(dealer, "HARD_LIMIT", 0)
    assert hard_board(LEVELS["beginner"], (0, 0), seed=1).field == LEVELS["beginner"]
