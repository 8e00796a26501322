"""This module words what a single clue says, whether that is a number or the board's mine count."""

from __future__ import annotations

from minesweeper.core.rules.tiles import Highlight
from minesweeper.language import _, join_sentences, ngettext, npgettext
from minesweeper.solver.explain.cell_names import CellNamer
from minesweeper.solver.explain.lines import Line, Marks, highlight_numbers, paint
from minesweeper.solver.explain.names import Name, say, spelled
from minesweeper.solver.proof.deduction import COUNT, Cells, Clue, Deduction


def forced_mines_line(number: Clue, flags: Cells) -> Line:
    """Return the line which says that all of a number's covered neighbours are mines."""
    count = len(number.cells)

    def text(namer: CellNamer) -> str:
        if number.cells & flags:
            template = ngettext(
                "Counting the flag, {number} touches only {cells}, so that is a mine.",
                "Counting flags too, {number} touches only {cells}, so they are all mines.",
                count,
            )
        elif count == 1:
            template = _("{number} touches only {cells}, so that is a mine.")
        elif count == 2:
            template = _("{number} touches only {cells}, so both are mines.")
        else:
            # Translators: {count} is from 3 to 8.
            template = _("{number} touches only {cells}, so all {count} are mines.")
        covered = npgettext("name", "{count} covered cell", "{count} covered cells", count)
        cells = namer.located(Name(covered, count=spelled(count)), number.cells)
        return say(template, number=namer.number(number), cells=cells, count=spelled(count))

    return Line(text, paint((number.cells, Highlight.MINE)) | highlight_numbers(number))


class ClueText:
    """This class words what one clue of a deduction has, needs and proves.

    `mines` holds the proven mines. Any other settled cell is proven safe.
    """

    def __init__(self, step: Deduction, mines: Cells, flags: Cells) -> None:
        self._step = step
        self._mines = mines
        self._flags = flags

    def clue_marks(self, clue: Clue) -> Marks:
        """Return the marks for a clue and for the cells already settled around it."""
        mines = clue.settled & self._mines
        settled = paint((clue.settled - mines, Highlight.SAFE), (mines, Highlight.MINE))
        return settled | highlight_numbers(clue)

    def result_marks(self, cells: Cells, are_safe: bool) -> Marks:
        """Return the marks for cells that this deduction settles."""
        return paint((cells, Highlight.SAFE if are_safe else Highlight.MINE))

    def mines_of(self, namer: CellNamer, clue: Clue) -> Name:
        """Name the mines that a number already touches, as "two flagged mines"."""
        mines = clue.settled & self._mines
        if mines <= self._flags:
            template = npgettext(
                "name", "{count} flagged mine", "{count} flagged mines", len(mines)
            )
        else:
            template = npgettext("name", "{count} known mine", "{count} known mines", len(mines))
        return namer.located(Name(template, count=spelled(len(mines))), mines)

    def rest_of(self, namer: CellNamer, clue: Clue, cells: Cells) -> Name:
        """Name the cells that a clue has left, as "its other two covered cells"."""
        count = len(cells)
        if clue.at == COUNT:
            # Translators: These are the board's cells, so there may be hundreds.
            template = npgettext(
                "name", "the one other covered cell", "the other {count} covered cells", count
            )
        else:
            # Translators: "Its" is the number that the sentence before has named.
            template = npgettext(
                "name", "its other covered cell", "its other {count} covered cells", count
            )
        return namer.located(Name(template, count=spelled(count)), cells)

    def needs(self, namer: CellNamer, clue: Clue) -> str:
        """Return the sentence that says how many mines a clue still needs."""
        need = clue.need
        if clue.at == COUNT:
            template = ngettext(
                "The board has {count} mine left.", "The board has {count} mines left.", need
            )
            return say(template, count=spelled(need))
        if need == clue.shown:
            template = ngettext(
                "{number} needs {count} mine.", "{number} needs {count} mines.", need
            )
        else:
            template = ngettext(
                "{number} touches {mines} and needs {count} more.",
                "{number} touches {mines} and needs {count} more.",
                need,
            )
        mines = self.mines_of(namer, clue)
        return say(template, number=namer.number(clue), mines=mines, count=spelled(need))

    def conclusion(self, namer: CellNamer, clue: Clue, cells: Cells, are_safe: bool) -> str:
        """Return the sentence that says that the rest of a clue's cells are safe, or are mines."""
        if are_safe:
            template = ngettext("So {cells} is safe.", "So {cells} are safe.", len(cells))
        else:
            template = ngettext("So {cells} is a mine.", "So {cells} are mines.", len(cells))
        return say(template, cells=self.rest_of(namer, clue, cells))

    def mines_left(self, namer: CellNamer) -> str:
        """Return the sentences that work out how many of the board's mines are still missing."""
        count = self._step.target
        mines = count.settled & self._mines
        if mines <= self._flags:
            template = ngettext(
                "Count the mines. Of the {total} on the board, {count} is flagged, "
                "which leaves {left}.",
                "Count the mines. Of the {total} on the board, {count} are flagged, "
                "which leaves {left}.",
                len(mines),
            )
        else:
            template = ngettext(
                "Count the mines. Of the {total} on the board, {count} is known from the numbers, "
                "which leaves {left}.",
                "Count the mines. Of the {total} on the board, {count} are known from the numbers, "
                "which leaves {left}.",
                len(mines),
            )
        return say(template, total=count.shown, count=len(mines), left=count.need)

    def single_clue_line(self) -> Line:
        """Return the line for a deduction that needs no other clue."""
        step = self._step
        text = self._from_count if step.target.at == COUNT else self._from_number
        results = self.result_marks(step.safe | step.mines, step.full)
        return Line(text, self.clue_marks(step.target) | results)

    def _from_number(self, namer: CellNamer) -> str:
        clue = self._step.target
        if not clue.shown:
            template = _("{number} touches no mines, so every cell around it is safe.")
            return say(template, number=namer.number(clue))
        count, rest = len(clue.cells), self.rest_of(namer, clue, clue.cells)
        if self._step.full:
            template = ngettext(
                "{number} already touches {mines}, so {cells} is safe.",
                "{number} already touches {mines}, so {cells} are safe.",
                count,
            )
            mines = self.mines_of(namer, clue)
            return say(template, number=namer.number(clue), mines=mines, cells=rest)
        needs = self.needs(namer, clue)
        if not (safe := clue.settled - self._mines):
            return join_sentences(needs, self.conclusion(namer, clue, clue.cells, are_safe=False))
        template = ngettext(
            "With {safe} known to be safe, {cells} is a mine.",
            "With {safe} known to be safe, {cells} are mines.",
            count,
        )
        some = npgettext("name", "{count} cell", "{count} cells", len(safe))
        ruled_out = namer.located(Name(some, count=spelled(len(safe))), safe)
        return join_sentences(needs, say(template, safe=ruled_out, cells=rest))

    def _from_count(self, namer: CellNamer) -> str:
        count = self._step.target
        if not count.shown:
            return _("Count the mines: this board has none, so every cell is safe.")
        if not self._step.full:
            template = ngettext(
                "There is only {count} cell left for {count} mine, so it is a mine.",
                "There are only {count} cells left for {count} mines, so none of them is safe.",
                count.need,
            )
            return say(template, count=spelled(count.need))
        if count.settled & self._mines <= self._flags:
            template = ngettext(
                "Count the mines: the board's only mine is flagged.",
                "Count the mines: all {count} are flagged.",
                count.shown,
            )
        else:
            template = ngettext(
                "Count the mines: the board's only mine is known from the numbers.",
                "Count the mines: all {count} are known from the numbers.",
                count.shown,
            )
        conclusion = self.conclusion(namer, count, count.cells, are_safe=True)
        return join_sentences(say(template, count=count.shown), conclusion)
