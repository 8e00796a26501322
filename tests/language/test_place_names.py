"""Tests of names that start a sentence."""

from minesweeper.solver.explain.names import Name, say


def test_a_word_gets_a_capital_but_a_place_does_not():
    assert say("{cell} is safe.", cell=Name("the cell at c4")) == "The cell at c4 is safe."
    for place in "c4", "ad12":
        assert say("{cell}是雷。", cell=Name(f"{place}处的格子")) == f"{place}处的格子是雷。"
