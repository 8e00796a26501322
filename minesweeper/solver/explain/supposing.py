"""This module writes the sentences of a supposition: "If this cell were a mine, ...".

Cells that would be mines are shown orange, and cells that would be safe are shown blue.
"""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.core.rules.tiles import Highlight
from minesweeper.language import _, join_sentences, ngettext, npgettext
from minesweeper.solver.explain.cell_names import CellNamer
from minesweeper.solver.explain.lines import BLUE, ORANGE, PURPLE, Line, Marks, paint
from minesweeper.solver.explain.names import Name, say, spelled
from minesweeper.solver.explain.sentences import DeductionText
from minesweeper.solver.proof.deduction import Cells, Clue, Deduction
from minesweeper.solver.proof.search import Supposition


def supposition_lines(reason: Supposition, mines: Cells, flags: Cells) -> Iterator[Line]:
    """Yield the assumption, each deduction that follows from it, and the conclusion."""
    cells = reason.safe | reason.mines
    (cell,) = cells
    colour, mark = (ORANGE, Highlight.SAFE) if reason.safe else (BLUE, Highlight.MINE)

    def assumption(namer: CellNamer) -> str:
        if reason.safe:
            template = _("If {cell} were a mine, what would follow?")
        else:
            template = _("If {cell} were safe, what would follow?")
        return say(template, cell=namer.group(cells, colour))

    def conclusion(namer: CellNamer) -> str:
        if reason.safe:
            template = _("That is impossible, so {cell} must be safe.")
        else:
            template = _("That is impossible, so {cell} must be a mine.")
        return say(template, cell=namer.cell(cell, mark))

    yield Line(assumption, paint((cells, colour)))
    supposed = {cell: bool(reason.safe)}
    for step, used in reason.chain:
        assert isinstance(step, Deduction)
        text = _SupposedDeductionText(step, used, mines & reason.premises, flags, supposed)
        yield from text.lines()
        supposed |= dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)
    yield Line(conclusion, paint((cells, mark)))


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

    def clue_marks(self, clue: Clue) -> Marks:
        mines, safe = clue.settled & self._would_be_mines, clue.settled & self._would_be_safe
        return super().clue_marks(clue) | paint((mines, ORANGE), (safe, BLUE))

    def result_marks(self, cells: Cells, are_safe: bool) -> Marks:
        return paint((cells, BLUE if are_safe else ORANGE))

    def mines_of(self, namer: CellNamer, clue: Clue) -> Name:
        if clue.settled.isdisjoint(self._would_be_mines):
            return super().mines_of(namer, clue)
        mines = clue.settled & (self._mines | self._would_be_mines)
        template = npgettext("name", "{count} mine", "{count} mines", len(mines))
        return namer.located(Name(template, count=spelled(len(mines))), mines)

    def conclusion(self, namer: CellNamer, clue: Clue, cells: Cells, are_safe: bool) -> str:
        # The name must cover every cell of that colour in the picture, the earlier ones too.
        if are_safe:
            cells |= clue.settled & self._would_be_safe
            template = ngettext(
                "So {cells} would be safe.", "So {cells} would be safe.", len(cells)
            )
        else:
            cells |= clue.settled & self._would_be_mines
            template = ngettext(
                "So {cells} would be a mine.", "So {cells} would be mines.", len(cells)
            )
        return say(template, cells=namer.group(cells, BLUE if are_safe else ORANGE))

    def mines_left(self, namer: CellNamer) -> str:
        count = self._step.target
        template = _(
            "Now count the mines. Of the {total} on the board, that would account for {placed}, "
            "which leaves {left}."
        )
        return say(template, total=count.shown, placed=count.shown - count.need, left=count.need)

    def _rest_is_safe(self, namer: CellNamer, cells: Name, rest: Cells) -> str:
        return self._all_mines_then_conclusion(namer, cells, rest)

    def _rest_are_mines(self, namer: CellNamer, cells: Name, bound: int, rest: Cells) -> str:
        # Translators: {cells} names one cell or several. {most} is a number of mines.
        reason = say(_("{cells} can supply only {most}."), cells=cells, most=spelled(bound))
        conclusion = self.conclusion(namer, self._step.target, rest, are_safe=False)
        return join_sentences(reason, conclusion)

    def _from_number(self, namer: CellNamer) -> str:
        step, clue = self._step, self._step.target
        number = namer.number(clue)
        mines, safe = clue.settled & self._would_be_mines, clue.settled & self._would_be_safe
        if step.broken and step.full:
            template = _("But then {number} would touch {mines}, which is too many.")
            return say(template, number=number, mines=self.mines_of(namer, clue))
        if step.broken:
            room = clue.shown - clue.need + len(clue.cells)
            if room:
                template = ngettext(
                    "But with {cells} safe, {number} would have room for only {count} mine.",
                    "But with {cells} safe, {number} would have room for only {count} mines.",
                    room,
                )
            else:
                template = _("But with {cells} safe, {number} would have no room for a mine.")
            return say(template, cells=namer.group(safe, BLUE), number=number, count=spelled(room))
        if step.full:
            template = ngettext(
                "A mine in {cells} would be all that {number} still needs.",
                "Mines in {cells} would be all that {number} still needs.",
                len(mines),
            )
            reason = say(template, cells=namer.group(mines, ORANGE), number=number)
        else:
            template = _("With {cells} safe, {number} would have no cell to spare.")
            reason = say(template, cells=namer.group(safe, BLUE), number=number)
        return join_sentences(reason, self.conclusion(namer, clue, clue.cells, step.full))

    def _from_count(self, namer: CellNamer) -> str:
        step, count = self._step, self._step.target
        if step.broken and step.full:
            placed = count.shown - count.need
            template = ngettext(
                "But that would make {count} mine, and the board has only {total}.",
                "But that would make {count} mines, and the board has only {total}.",
                placed,
            )
            return say(template, count=placed, total=count.shown)
        if step.broken:
            template = ngettext(
                "But that would leave no cell for the {count} mine still missing.",
                "But that would leave too few cells for the {count} mines still missing.",
                count.need,
            )
            return say(template, count=spelled(count.need))
        if step.full:
            reason = _("That would use up every mine on the board.")
        else:
            reason = _("The mines that are left would have no cell to spare.")
        return join_sentences(reason, self.conclusion(namer, count, count.cells, step.full))
