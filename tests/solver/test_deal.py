"""These tests check that dealt boards need no guess, are uniform, and follow their seed."""

from itertools import combinations
from statistics import mean
from zlib import crc32

import pytest

from minesweeper import Board
from minesweeper.core.metrics.basic import bbbv
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.solver.deal import dealer
from minesweeper.solver.deal.bit_grid import BitGrid
from minesweeper.solver.deal.dealer import TooDense, no_guess_board
from minesweeper.solver.deal.playout import Playout, has_built_in_guess
from minesweeper.solver.work import Work
from tests.solver.support.reference import needs_no_guess
from tests.solver.support.sizes import quick_and_slow, slow
from tests.solver.support.uniform import assert_uniform


def assert_deals_without_a_guess(field, start, seed):
    board = no_guess_board(*field, start=start, seed=seed)
    assert board.field == field
    assert board.mines.isdisjoint(field.block(start))
    assert needs_no_guess(board, start)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_needs_no_guess_from_any_start(level):
    field = LEVELS[level]
    starts = [(0, 0), field.centre, (field.width - 1, 3), (field.width - 1, field.height - 1)]
    for seed, start in enumerate(starts):
        assert_deals_without_a_guess(field, start, seed)


@pytest.mark.parametrize(
    ("field", "start"),
    [
        (Field(30, 16, 170), (0, 0)),
        slow(Field(30, 16, 170), (29, 15)),
        slow(Field(30, 16, 170), (15, 8)),
        (Field(9, 9, 40), (8, 0)),
        slow(Field(60, 60, 900), (3, 3)),
        (Field(9, 9, 72), (4, 4)),
        (Field(9, 9, 0), (4, 4)),
        (Field(1, 1, 0), (0, 0)),
        (Field(12, 1, 2), (6, 0)),
        (Field(1, 12, 2), (0, 6)),
        slow(Field(40, 1, 6), (20, 0)),
        slow(Field(1, 40, 6), (0, 20)),
        (Field(2, 12, 4), (0, 0)),
    ],
    ids=str,
)
def test_a_dense_or_odd_field_needs_no_guess(field, start):
    assert_deals_without_a_guess(field, start, seed=1)


@quick_and_slow("boards", 15, 60)
def test_repair_alone_gives_boards_that_need_no_guess(boards, monkeypatch):
    monkeypatch.setattr(dealer, "DEALING_LIMIT", 0)
    for seed in range(boards):
        assert_deals_without_a_guess(
            Field(8 + seed % 3, 8, 20 + seed % 7), (seed % 8, seed % 5), seed
        )


@pytest.mark.slow
def test_the_largest_field_is_dealt_at_expert_density():
    assert no_guess_board(255, 255, 13_400, (0, 0), seed=1).field == (255, 255, 13_400)


@pytest.mark.parametrize(
    ("field", "games"),
    [
        (Field(6, 5, 7), 100),
        slow(Field(6, 5, 7), 400),
        (Field(9, 9, 17), 30),
        slow(Field(9, 9, 17), 150),
        (Field(2, 9, 4), 100),
        (Field(3, 8, 5), 100),
        (Field(12, 1, 3), 50),
        slow(LEVELS["expert"], 20),
    ],
    ids=str,
)
def test_exactly_the_boards_that_need_a_guess_are_rejected(field, games):
    grid, verdicts = BitGrid(field.width, field.height), set()
    for seed in range(games):
        start = field.cell_at(seed * 7 % field.area)
        board = Board.random(*field, start, seed)
        layout = grid.set_of(map(grid.place_of, board.mines))
        solvable = needs_no_guess(board, start)
        assert Playout(grid, layout, grid.place_of(start), Work()).solve() == solvable
        assert not (solvable and has_built_in_guess(grid, layout))
        verdicts.add(solvable)
    assert verdicts == {True, False}


@quick_and_slow("each", 10, 30)
def test_every_solvable_board_is_equally_likely(each):
    field, start = Field(4, 4, 3), (0, 0)
    layouts = combinations(map(field.cell_at, field.mine_candidates(start)), field.mines)
    boards = (Board(field.width, field.height, mines) for mines in layouts)
    solvable = {board for board in boards if needs_no_guess(board, start)}
    dealt = [no_guess_board(*field, start, seed) for seed in range(each * len(solvable))]
    assert_uniform(dealt, solvable)


@pytest.mark.slow
def test_expert_boards_are_no_easier_than_they_need_be():
    boards = (no_guess_board(30, 16, 99, (15, 8), seed) for seed in range(150))
    assert 165 < mean(map(bbbv, boards)) < 176


@pytest.mark.parametrize(
    ("field", "checksum"),
    [
        (LEVELS["beginner"], 74531514),
        (LEVELS["expert"], 1198927687),
        (Field(30, 16, 170), 43547515),
    ],
    ids=str,
)
def test_a_seed_gives_the_same_board_everywhere(field, checksum):
    assert crc32(str(no_guess_board(*field, (3, 3), seed=1)).encode()) == checksum


def test_without_a_seed_boards_differ():
    assert no_guess_board(16, 16, 40, (3, 3)) != no_guess_board(16, 16, 40, (3, 3))


@pytest.mark.parametrize("field", [slow(Field(30, 24, 600)), Field(3, 2, 1)], ids=str)
def test_a_hopeless_field_is_refused(field):
    with pytest.raises(TooDense, match=f"{field} is too dense"):
        no_guess_board(*field, (0, 0), seed=1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((9, 9, 73, (4, 4)), "too many mines"),
        ((9, 9, 10, (9, 0)), "outside"),
        ((256, 9, 10, (0, 0)), "width"),
        ((0, 9, 0, (0, 0)), "width"),
        ((9, 9, -1, (0, 0)), "mines"),
    ],
)
def test_a_field_out_of_range_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        no_guess_board(*arguments)
