"""This module writes the sentences of a supposition: "If this cell were a mine, ...".

Cells that would be mines are shown orange, and cells that would be safe are shown blue.
"""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver.explain.cell_names import CellNamer, by_count, counted
from minesweeper.solver.explain.sentences import (
    BLUE,
    ORANGE,
    PURPLE,
    DeductionText,
    Line,
    Marks,
    paint,
)
from minesweeper.solver.proof.deduction import COUNT, Cells, Clue, Deduction
from minesweeper.solver.proof.search import Supposition


def supposition_lines(reason: Supposition, mines: Cells, flags: Cells) -> Iterator[Line]:
    """Yield the assumption, each deduction that follows from it, and the conclusion."""
    cells = reason.safe | reason.mines
    if reason.safe:
        colour, guess, truth, mark = ORANGE, "a mine", "safe", Highlight.SAFE
    else:
        colour, guess, truth, mark = BLUE, "safe", "a mine", Highlight.MINE
    yield Line(
        lambda namer: f"if {namer.group(cells, colour)} were {guess}, what would follow?",
        paint((cells, colour)),
    )
    supposed = dict.fromkeys(cells, bool(reason.safe))
    for step, used in reason.chain:
        assert isinstance(step, Deduction)
        yield from _SupposedDeductionText(
            step, used, mines & reason.premises, flags, supposed
        ).lines()
        supposed |= dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)
    yield Line(
        lambda namer: f"that is impossible, so {namer.marked(cells, 'cell')} must be {truth}.",
        paint((cells, mark)),
    )


class _SupposedDeductionText(DeductionText):
    """This class words a deduction inside a supposition, with "would" in place of "is".

    `supposed` maps each cell that the supposition has settled so far to whether it would be a mine.
    """

    def __init__(
        self, step: Deduction, used: Cells, mines: Cells, flags: Cells, supposed: dict[int, bool]
    ) -> None:
        super().__init__(step, used, mines, flags)
        self._would_be_mines = frozenset(cell for cell, is_mine in supposed.items() if is_mine)
        self._would_be_safe = frozenset(supposed) - self._would_be_mines

    def _colours(self) -> list[Highlight]:
        return [PURPLE] * len(self._step.parts)

    def _clue_marks(self, clue: Clue) -> Marks:
        mines, safe = clue.settled & self._would_be_mines, clue.settled & self._would_be_safe
        return super()._clue_marks(clue) | paint((mines, ORANGE), (safe, BLUE))

    def _result_marks(self, cells: Cells, are_safe: bool) -> Marks:
        return paint((cells, BLUE if are_safe else ORANGE))

    def _outcome(self, namer: CellNamer, clue: Clue, cells: Cells, are_safe: bool) -> str:
        if are_safe:
            return f"{namer.group(cells | clue.settled & self._would_be_safe, BLUE)} would be safe"
        cells |= clue.settled & self._would_be_mines
        return f"{namer.group(cells, ORANGE)} would be {by_count(cells, 'a mine', 'mines')}"

    def _has(self, namer: CellNamer, clue: Clue) -> str:
        if clue.settled.isdisjoint(self._would_be_mines):
            return super()._has(namer, clue)
        mines = clue.settled & (self._mines | self._would_be_mines)
        return f"now touches {counted(len(mines), 'mine')}{namer.aside(mines)}"

    def _mines_left(self, namer: CellNamer) -> str:
        count = self._step.target
        placed = count.shown - count.need
        return (
            f"now count the mines. Of the {count.shown} on the board, that would account for "
            f"{placed}, which leaves {count.need}."
        )

    def _single_clue_line(self) -> Line:
        step, clue = self._step, self._step.target
        mines, safe = clue.settled & self._would_be_mines, clue.settled & self._would_be_safe

        def say(namer: CellNamer) -> str:
            if clue.at == COUNT:
                return self._count_only_sentence(namer)
            name = namer.number(clue)
            if step.broken and step.full:
                touched = clue.settled & (self._mines | mines)
                many = f"{counted(len(touched), 'mine')}{namer.aside(touched)}"
                return f"but then {name} would touch {many}, which is too many."
            if step.broken:
                room = clue.shown - clue.need + len(clue.cells)
                left = f"room for only {counted(room, 'mine')}" if room else "no room for a mine"
                return f"but with {namer.group(safe, BLUE)} safe, {name} would have {left}."
            outcome = self._outcome(namer, clue, clue.cells, step.full)
            if step.full:
                placed = f"{by_count(mines, 'a mine', 'mines')} in {namer.group(mines, ORANGE)}"
                return f"{placed} would be all that {name} still needs, so {outcome}."
            short = f"{name} would have no cell to spare"
            return f"with {namer.group(safe, BLUE)} safe, {short}, so {outcome}."

        return Line(
            say, self._clue_marks(clue) | self._result_marks(step.safe | step.mines, step.full)
        )

    def _count_only_sentence(self, namer: CellNamer) -> str:
        step, count = self._step, self._step.target
        placed = count.shown - count.need
        if step.broken and step.full:
            return f"but that would make {placed} mines, and the board has only {count.shown}."
        if step.broken:
            room = f"only {counted(len(count.cells), 'cell')}" if count.cells else "no cell"
            return (
                f"but that would leave {room} for the {counted(count.need, 'mine')} still missing."
            )
        outcome = self._outcome(namer, count, count.cells, step.full)
        if step.full:
            return f"that would use up every mine on the board, so {outcome}."
        return f"the mines left would have no cell to spare, so {outcome}."
