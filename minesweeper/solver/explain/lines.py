"""This module defines a line of a proof: a sentence or two, and the cells to highlight with it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver.explain.cell_names import CellNamer
from minesweeper.solver.proof.deduction import COUNT, Cells, Clue

BLUE, ORANGE, PURPLE = Highlight.BLUE, Highlight.ORANGE, Highlight.PURPLE
Marks = dict[int, Highlight]


class Line(NamedTuple):
    """A line is a sentence or two, and the cells to highlight while it is shown.

    `say` returns the text, given the namer that decides how cells are referred to.
    """

    say: Callable[[CellNamer], str]
    marks: Marks


def paint(*layers: tuple[Cells, Highlight]) -> Marks:
    """Return marks that give each set of cells its highlight. Later sets cover earlier ones."""
    return {cell: highlight for cells, highlight in layers for cell in cells}


def highlight_numbers(*clues: Clue) -> Marks:
    """Return marks that highlight these numbers. The mine count has no cell to highlight."""
    return {clue.at: Highlight.LOOK for clue in clues if clue.at != COUNT}
