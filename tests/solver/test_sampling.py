"""These tests check that a sampled layout fits its position, and that all are equally likely."""

from collections import Counter
from random import Random
from zlib import crc32

import pytest

from minesweeper import Board, Position
from minesweeper.core.rules.board import seeded_random
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.sampling import sample_layout
from minesweeper.solver.work import Work, WorkLimitReached
from tests.solver.support.reference import all_layouts, clues_of, showing, small_position
from tests.solver.support.sizes import quick_and_slow
from tests.solver.support.uniform import assert_uniform


def fits(board, position):
    opened = [index for index, tile in enumerate(position.tiles) if tile < COVERED]
    return (
        board.field == position.field
        and board.mined.isdisjoint(opened)
        and all(board.numbers[index] == position.tiles[index] for index in opened)
    )


@quick_and_slow("positions", 40, 150)
def test_every_layout_that_fits_is_equally_likely_and_no_other_is_drawn(positions):
    roll, seen = seeded_random(1), Counter()
    for seed in range(positions):
        position, random = small_position(seed), Random(seed)
        covered = sorted(clues_of(position)[0])
        fixed = {cell: random.random() < 0.3 for cell in random.sample(covered, len(covered) // 5)}
        is_mine = {position.field.index_of(cell): mine for cell, mine in fixed.items()}
        possible = [
            mines
            for mines in all_layouts(position)
            if all((cell in mines) == mine for cell, mine in fixed.items())
        ]
        if not possible:
            assert sample_layout(position, is_mine, roll, Work()) is None
        elif len(possible) <= 40:
            draws = (sample_layout(position, is_mine, roll, Work()) for _ in possible * 25)
            assert_uniform([board.mines for board in draws], possible)
        seen[min(len(possible), 2)] += 1
    assert min(seen[0], seen[1], seen[2]) > positions / 15


def test_regions_and_far_cells_share_the_mines_as_brute_force_has_it():
    # Three regions, of one or two mines each, and a cell that touches no number.
    position = Position.parse("16x1x5\nH1H1HH1H1HH1H1HH")
    possible, roll = all_layouts(position), seeded_random(2)
    assert {(15, 0) in mines for mines in possible} == {True, False}
    draws = [sample_layout(position, {}, roll, Work()).mines for _ in range(200 * len(possible))]
    assert_uniform(draws, possible)


def long_band():
    """Return a position with one region so long that its counts are trimmed."""
    return showing(Board.random(60, 5, 80, seed=3), lambda x, y: y == 2 and x % 2 == 0)


@quick_and_slow("draws", 80, 300)
def test_draws_in_a_long_region_follow_the_exact_odds(draws):
    position, roll = long_band(), seeded_random(3)
    boards = [sample_layout(position, {}, roll, Work()) for _ in range(draws)]
    assert all(fits(board, position) for board in boards)
    counts = Counter(cell for board in boards for cell in board.mines)
    for cell, chance in probabilities(position).items():
        assert abs(counts[cell] - draws * chance) <= 4.5 * (draws * chance * (1 - chance)) ** 0.5


def test_a_field_with_more_layouts_than_a_float_can_count_is_sampled():
    board = Board.random(120, 120, 3000, seed=1)
    position = showing(board, lambda x, y: x % 20 < 3 and y % 20 < 3)
    mine = min(index for index in board.mined if index > 10 * 120 + 10)
    drawn = sample_layout(position, {mine: False}, seeded_random(1), Work())
    assert fits(drawn, position)
    assert mine not in drawn.mined


def test_the_same_rolls_give_the_same_layout_everywhere():
    drawn = sample_layout(long_band(), {0: False}, seeded_random(1), Work())
    assert crc32(str(drawn).encode()) == 3327277232


def test_sampling_stops_at_the_work_limit():
    with pytest.raises(WorkLimitReached):
        sample_layout(long_band(), {}, seeded_random(1), Work(1000))
