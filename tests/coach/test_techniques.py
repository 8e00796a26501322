"""Test which technique a position, or one cell of it, is found to need."""

import pytest

from minesweeper import Position
from minesweeper.coach.techniques import Technique, easiest_technique, technique_behind
from minesweeper.solver import probabilities


def judged(text):
    position = Position.parse(text.replace(" ", "\n"))
    return position, probabilities(position)


@pytest.mark.parametrize(
    ("technique", "text"),
    [
        (Technique.SINGLE, "4x2x1 01HH 011H"),
        (Technique.ONE_ONE, "5x3x4 HHHHH HHHHH 11111"),
        (Technique.ONE_TWO, "6x4x7 HHHHHH HHHHHH F2123F 110011"),
        (Technique.ONE_TWO_ONE, "3x3x3 HHH HHH 121"),
        (Technique.ONE_TWO_TWO_ONE, "4x3x3 HHHH HHHH 1221"),
        (Technique.REDUCED, "5x4x6 HHHHH HHHHH F222F 11011"),
        (Technique.SEVERAL, "4x3x4 HHHH H14H HHHH"),
        (Technique.COUNTING, "3x3x1 1HH HHH HHH"),
        (Technique.GUESS, "2x2x1 HH 11"),
    ],
)
def test_a_position_needs_its_easiest_technique(technique, text):
    assert easiest_technique(*judged(text)) is technique


def test_a_safe_cell_in_view_counts_before_an_easier_one_far_away():
    position, odds = judged("9x3x5 HHHHHHH10 HHHHHHH10 11HHHH110")
    assert easiest_technique(position, odds) is Technique.SINGLE
    assert easiest_technique(position, odds, near=(0, 0)) is Technique.ONE_ONE


def test_the_technique_behind_one_cell():
    position, odds = judged("5x3x4 HHHHH HHHHH 11111")
    assert technique_behind(position, odds, (2, 1)) is Technique.ONE_ONE
    assert technique_behind(position, odds, (0, 1)) is Technique.GUESS
    assert technique_behind(*judged("4x2x1 01HH 011H"), (2, 0)) is Technique.SINGLE
