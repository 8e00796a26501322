"""Write sentences that point at the board, so that their words and their marks always agree."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.core.rules.field import Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver.explain.cell_names import CellNamer
from minesweeper.solver.explain.lines import BLUE, ORANGE, PURPLE, Line
from minesweeper.solver.explain.names import Name, say
from minesweeper.solver.explain.wording import ProofStep, render, steps_of, text_of
from minesweeper.solver.proof.deduction import Cells


class Marked(NamedTuple):
    """These are cells that a sentence names, with the mark that they get on the board."""

    cells: Cells
    mark: Highlight
    are_flags: bool = False

    def name(self, namer: CellNamer) -> Name:
        if self.are_flags:
            return namer.flags(self.cells, self.mark)
        if self.mark is Highlight.LOOK:
            return namer.numbers(self.cells)
        if self.mark in (BLUE, ORANGE, PURPLE):
            return namer.group(self.cells, self.mark)
        return namer.cells(self.cells, self.mark)


def marked(cells: int | Iterable[int], mark: Highlight, are_flags: bool = False) -> Marked:
    """Return a field for `sentence` that names the cell or the cells with these indexes."""
    return Marked(frozenset([cells] if isinstance(cells, int) else cells), mark, are_flags)


def sentence(template: str, /, **fields: object) -> Line:
    """Fill in a translated sentence. Each `Marked` field is named in it and marked with it."""
    pointers = {key: value for key, value in fields.items() if isinstance(value, Marked)}

    def text(namer: CellNamer) -> str:
        names = {key: pointer.name(namer) for key, pointer in pointers.items()}
        return say(template, **(fields | names))

    return Line(text, {cell: each.mark for each in pointers.values() for cell in each.cells})


def together(lines: Iterable[Line]) -> Line:
    """Return one line that says all of `lines`, and shows all their marks."""
    parts = list(lines)
    marks = {cell: mark for line in parts for cell, mark in line.marks.items()}
    return Line(lambda namer: render(parts, namer), marks)


class Passage:
    """A passage is a few lines about a board. They can be shown in turn, at once, or as text."""

    def __init__(self, field: Field, lines: Iterable[Line]) -> None:
        self._field, self._lines = field, list(lines)
        self.steps: tuple[ProofStep, ...] = steps_of(self._lines, field)
        self.step: ProofStep = steps_of([together(self._lines)], field)[0]

    @property
    def by_place(self) -> str:
        """The whole text with cells named as on a chess board, for play without a picture."""
        return self.step.by_place

    @property
    def by_coordinates(self) -> str:
        """The whole text with cells named as (x, y), for output that has no board."""
        return text_of(self._lines, self._field)
