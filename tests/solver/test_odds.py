"""These tests check the exact odds against brute force, and at the limits of size and work."""

import decimal
import json
import re
from math import nextafter
from random import Random

import pytest

from minesweeper import Board, Position
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.position import ImpossiblePosition
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.odds import sweep
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.frontier import Rule
from minesweeper.solver.odds.layout_count import LayoutCount
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.work import WORK_LIMIT, Work, WorkLimitReached
from tests.shared import SHARED, needs_shared
from tests.solver.support.reference import brute_force_odds, showing, small_position
from tests.solver.support.sizes import quick_and_slow


def assert_same_odds(odds, expected):
    assert odds == pytest.approx({cell: float(p) for cell, p in expected.items()}, abs=1e-9)
    for certainty in (0, 1):
        certain = {cell for cell in expected if expected[cell] == certainty}
        assert {cell for cell in odds if odds[cell] == certainty} == certain


@needs_shared
def test_odds_match_an_independent_solver():
    samples = json.loads((SHARED / "positions.json").read_text(encoding="utf-8"))
    assert samples
    for sample in samples:
        expected = {
            (x, y): chance
            for y, row in enumerate(sample["probabilities"])
            for x, chance in enumerate(row)
            if chance is not None
        }
        assert_same_odds(probabilities(Position.parse(sample["position"])), expected)


@pytest.mark.parametrize(
    "trim_above", [sweep._TRIM_ABOVE, 0], ids=["short series", "trimmed series"]
)
@quick_and_slow("positions", 120, 500)
def test_odds_match_brute_force(trim_above, positions, monkeypatch):
    monkeypatch.setattr(sweep, "_TRIM_ABOVE", trim_above)
    for seed in range(positions):
        position = small_position(seed, most_cells=18)
        assert_same_odds(probabilities(position), brute_force_odds(position))


@quick_and_slow("positions", 300, 1000)
def test_a_position_with_a_changed_number_is_refused_only_if_no_layout_fits(positions):
    refused = 0
    for seed in range(positions):
        random, position = Random(seed), small_position(seed)
        tiles = bytearray(position.tiles)
        tiles[random.randrange(len(tiles))] = random.choice([0, 1, 1, 2, 2, 3, 4, 8])
        position = Position(position.field, bytes(tiles))
        expected = brute_force_odds(position)
        if expected is not None:
            assert_same_odds(probabilities(position), expected)
            continue
        refused += 1
        with pytest.raises(ImpossiblePosition) as error:
            probabilities(position)
        if named := re.search(r"the (\d) at \((\d+), (\d+)\)", str(error.value)):
            number, x, y = map(int, named.groups())
            assert tiles[y * position.width + x] == number
        else:
            assert f"mine count is {position.field.mines}," in str(error.value)
    assert 0.3 < refused / positions < 0.9


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("7x1x2\n0H1001H", r"the [01] at \([02], 0\)"),
        ("7x3x5\nHHHHHHH\nH1HHH1H\nHHHHH7H", "the 7 at"),
        ("7x3x5\nHHHHHHH\nH1HH16H\nHHHHHHH", r"the [16] at \([45], 1\)"),
        ("7x1x1\nH1HHH1H", "mine count is 1, but the numbers need at least 2"),
        ("4x1x3\nH1HH", "mine count is 3, but the numbers leave room for at most 2"),
    ],
)
def test_an_impossible_position_names_its_fault(text, message):
    with pytest.raises(ImpossiblePosition, match=message):
        probabilities(Position.parse(text))


def test_flags_are_not_trusted():
    assert probabilities(Position.parse("4x1x1\nF1HF")) == {(0, 0): 0.5, (2, 0): 0.5, (3, 0): 0}


def test_a_finished_board_has_no_odds():
    assert probabilities(Position.parse("2x1x0\n00")) == {}


def test_a_nearly_certain_cell_is_not_rounded_to_certain():
    # Cell 0 is a mine, or else 150 others are: with a vast outside, under 1e-400 as likely.
    rules = [Rule(cell, 1, (0, cell)) for cell in range(1, 151)]
    count = LayoutCount(regions_of(rules, Work()), outside=60_000, mines=151, work=Work())
    assert {chance for _, chance in count.chances} == {nextafter(0, 1), nextafter(1, 0)}


def test_the_largest_field_is_counted():
    board = Board.random(255, 255, 13_000, seed=1)
    odds = probabilities(showing(board, lambda x, y: y % 40 == 1))
    assert sum(odds.values()) == pytest.approx(13_000, abs=1e-6)
    assert all(odds[mine] > 0 for mine in board.mines)
    assert all(cell in board.mines for cell in odds if odds[cell] == 1)


def test_a_long_chain_of_single_deductions_is_followed_to_its_end():
    odds = probabilities(Position.parse("254x1x64\n" + "1H" * 127))
    assert odds == {(x, 0): float(x % 4 == 1) for x in range(1, 254, 2)}


def test_a_tangle_is_refused_with_the_limit():
    tiles = bytes(2 if x % 2 and y % 2 else COVERED for y in range(61) for x in range(61))
    with pytest.raises(WorkLimitReached, match=f"{WORK_LIMIT:,} steps"):
        probabilities(Position(Field(61, 61, 900), tiles))


def test_the_callers_decimal_settings_make_no_difference():
    position = Position.parse("9x2x4\nH1H2HHHHH\nHHHHHHHHH")
    with decimal.localcontext(decimal.Context(prec=2, traps=[decimal.Inexact])):
        odds = probabilities(position)
    assert_same_odds(odds, brute_force_odds(position))


@quick_and_slow("positions", 3, 20)
def test_numbers_scattered_over_an_expert_field_are_within_the_limit(positions):
    for seed in range(positions):
        random = Random(seed).random
        board = Board.random(30, 16, 150, seed=seed)
        odds = probabilities(showing(board, lambda x, y, random=random: random() < 0.35))
        assert sum(odds.values()) == pytest.approx(150)
