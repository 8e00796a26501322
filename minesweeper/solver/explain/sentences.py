"""This module writes the lines that explain one deduction, each with its highlights.

A deduction compares one clue, its *target*, with overlapping clues, its *parts* (see
proof/deduction.py). It is told as a line for each part, and then one for the target. Each case has
a whole sentence of its own, so that it can be translated as one.
"""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.core.rules.tiles import Highlight
from minesweeper.language import _, join_sentences, ngettext, npgettext
from minesweeper.solver.explain.cell_names import CellNamer
from minesweeper.solver.explain.lines import BLUE, ORANGE, PURPLE, Line, Marks, paint
from minesweeper.solver.explain.names import Name, say, spelled
from minesweeper.solver.explain.one_clue import ClueText
from minesweeper.solver.proof.deduction import COUNT, NO_CELLS, Cells, Clue, Deduction


class DeductionText(ClueText):
    """This class words one deduction. `used` holds the cells it settles that the proof needs."""

    def __init__(self, step: Deduction, used: Cells, mines: Cells, flags: Cells) -> None:
        super().__init__(step, mines, flags)
        self._used = used

    def lines(self) -> Iterator[Line]:
        """Yield the deduction's lines in the order they are shown."""
        step = self._step
        if step.target.at == COUNT and 0 < step.target.need < step.target.shown:
            yield Line(self.mines_left, self.clue_marks(step.target))
        if not step.parts:
            yield self.single_clue_line()
            return
        groups: Marks = {}
        for part, colour in zip(step.parts, self._colours(), strict=True):
            yield self._part_line(part, colour)
            groups |= paint((part.cells & step.target.cells, colour))
        yield self._target_line(groups)
        for part, colour in zip(step.parts, self._colours(), strict=True):
            if (part.cells - step.target.cells) & self._used and not step.broken:
                yield self._part_remainder_line(part, colour)

    def _colours(self) -> list[Highlight]:
        """Return a colour for each part. More than three parts are all blue."""
        parts = len(self._step.parts)
        return [BLUE, ORANGE, PURPLE][:parts] if parts <= 3 else [BLUE] * parts

    def _part_line(self, part: Clue, colour: Highlight) -> Line:
        """Return the line that says how many mines one part puts in its overlap with the target."""
        step = self._step
        inside, outside = part.cells & step.target.cells, part.cells - step.target.cells
        # With a single part, orange is free to show the part's cells outside the overlap.
        shows_outside = step.full and self._colours() == [BLUE]

        def text(namer: CellNamer) -> str:
            cells = namer.group(inside, colour)
            if not outside or not step.full:
                template = _at_most(part) if outside else _exactly(part)
                number, mines = namer.number(part), self.mines_of(namer, part)
                return say(
                    template, number=number, mines=mines, cells=cells, count=spelled(part.need)
                )
            least = part.forces(step.target, True)
            template = _at_least(least, shows_outside)
            fields = {"room": spelled(len(outside)), "count": spelled(least)}
            others = namer.group(outside, ORANGE)
            return join_sentences(
                self.needs(namer, part), say(template, cells=cells, others=others, **fields)
            )

        marks = self.clue_marks(part) | paint((inside, colour))
        return Line(text, marks | (paint((outside, ORANGE)) if shows_outside else {}))

    def _target_line(self, groups: Marks) -> Line:
        """Return the line that says what all the parts together mean for the target."""
        step, clue = self._step, self._step.target
        rest = step.rest if step.rest & self._used else NO_CELLS
        bound = sum(part.forces(clue, True) if step.full else part.need for part in step.parts)

        def text(namer: CellNamer) -> str:
            cells = self._name_groups(namer, frozenset(groups))
            if step.broken:
                return join_sentences(self.needs(namer, clue), self._conflict(namer, cells, bound))
            if not rest:
                if step.full:
                    exact = _("So no group holds more mines than it must.")
                else:
                    exact = say(_("That takes every mine that {cells} can hold."), cells=cells)
                return join_sentences(self.needs(namer, clue), exact)
            if step.full:
                return self._rest_is_safe(namer, cells, rest)
            return join_sentences(
                self.needs(namer, clue), self._rest_are_mines(namer, cells, bound, rest)
            )

        return Line(text, self.clue_marks(clue) | groups | self.result_marks(rest, step.full))

    def _name_groups(self, namer: CellNamer, cells: Cells) -> Name:
        """Name the cells that the parts share with the target."""
        parts = len(self._step.parts)
        if parts == len(set(self._colours())):
            return namer.again(cells, *self._colours())
        template = npgettext(
            "name", "that {count} separate group", "those {count} separate groups", parts
        )
        return Name(template, count=spelled(parts))

    def _rest_is_safe(self, namer: CellNamer, cells: Name, rest: Cells) -> str:
        """Say that the parts give the target all its mines."""
        clue = self._step.target
        template = _all_mines_and_conclusion(clue, len(rest))
        if template is None:
            return self._all_mines_then_conclusion(namer, cells, rest)
        number = "" if clue.at == COUNT else namer.number(clue)
        return say(template, number=number, cells=cells, rest=self.rest_of(namer, clue, rest))

    def _all_mines_then_conclusion(self, namer: CellNamer, cells: Name, rest: Cells) -> str:
        clue = self._step.target
        if clue.at == COUNT:
            template = ngettext(
                "{cells} use up the {count} mine left on the board.",
                "{cells} use up the {count} mines left on the board.",
                clue.need,
            )
            reason = say(template, cells=cells, count=spelled(clue.need))
        else:
            if clue.need < clue.shown:
                template = ngettext(
                    "{number} touches {mines} and gets its last from {cells}.",
                    "{number} touches {mines} and gets its other {count} from {cells}.",
                    clue.need,
                )
            else:
                template = ngettext(
                    "{number} also touches {cells} and gets its mine from them.",
                    "{number} also touches {cells} and gets its {count} mines from them.",
                    clue.need,
                )
            number, mines = namer.number(clue), self.mines_of(namer, clue)
            reason = say(
                template, number=number, mines=mines, cells=cells, count=spelled(clue.need)
            )
        return join_sentences(reason, self.conclusion(namer, clue, rest, are_safe=True))

    def _rest_are_mines(self, namer: CellNamer, cells: Name, bound: int, rest: Cells) -> str:
        """Say that the parts cannot give the target enough mines."""
        # Translators: {cells} names one cell or several. {most} is a number of mines.
        template = ngettext(
            "{cells} can supply only {most}, so {rest} is a mine.",
            "{cells} can supply only {most}, so {rest} are mines.",
            len(rest),
        )
        others = self.rest_of(namer, self._step.target, rest)
        return say(template, cells=cells, most=spelled(bound), rest=others)

    def _conflict(self, namer: CellNamer, cells: Name, bound: int) -> str:
        """Say that the parts give the target too many mines, or too few."""
        step = self._step
        if step.full:
            return say(
                _("But {cells} would hold at least {least}."), cells=cells, least=spelled(bound)
            )
        most = spelled(bound + len(step.rest))
        if not step.rest:
            return say(_("But {cells} could hold only {most}."), cells=cells, most=most)
        template = _("But {cells} and {rest} could together hold only {most}.")
        return say(
            template, cells=cells, rest=self.rest_of(namer, step.target, step.rest), most=most
        )

    def _part_remainder_line(self, part: Clue, colour: Highlight) -> Line:
        """Return the line that settles a part's cells outside the target."""
        step = self._step
        inside, outside = part.cells & step.target.cells, part.cells - step.target.cells
        share = part.forces(step.target, True)

        def text(namer: CellNamer) -> str:
            if step.full:
                template = ngettext(
                    "Then {number} gets just {count} mine from {cells}.",
                    "Then {number} gets just {count} mines from {cells}.",
                    share,
                )
            else:
                template = _("Then {number} gets every mine that it still needs from {cells}.")
            number, cells = namer.number(part), namer.group(inside, colour)
            reason = say(template, number=number, cells=cells, count=spelled(max(share, 0)))
            return join_sentences(reason, self.conclusion(namer, part, outside, not step.full))

        marks = self.clue_marks(part) | paint((inside, colour))
        return Line(text, marks | self.result_marks(outside, not step.full))


def _exactly(part: Clue) -> str:
    """Return the template for a part whose cells all lie in the overlap."""
    if part.need < part.shown:
        return ngettext(
            "{number} touches {mines}, so its last mine is in one of {cells}.",
            "{number} touches {mines}, so its other {count} are among {cells}.",
            part.need,
        )
    return ngettext(
        "{number} has its mine in one of {cells}.",
        "{number} has its {count} mines among {cells}.",
        part.need,
    )


def _at_most(part: Clue) -> str:
    """Return the template for a part that limits the mines in the overlap."""
    if part.need < part.shown:
        return ngettext(
            "{number} touches {mines}, so {cells} can hold at most {count} more.",
            "{number} touches {mines}, so {cells} can hold at most {count} more.",
            part.need,
        )
    return ngettext(
        "{number} allows at most {count} mine in {cells}.",
        "{number} allows at most {count} mines in {cells}.",
        part.need,
    )


def _at_least(least: int, names_outside: bool) -> str:
    """Return the template for a part that has too little room outside the overlap."""
    if names_outside:
        # Translators: {others} names one cell or several. {room} and {count} are numbers of mines.
        return ngettext(
            "{others} can hold only {room}, so at least {count} is in {cells}.",
            "{others} can hold only {room}, so at least {count} are in {cells}.",
            least,
        )
    # Translators: {room} and {count} are numbers of mines.
    return ngettext(
        "Only {room} can lie outside {cells}, so at least {count} is inside.",
        "Only {room} can lie outside {cells}, so at least {count} are inside.",
        least,
    )


def _all_mines_and_conclusion(clue: Clue, safe: int) -> str | None:
    """Return one sentence for both the reason and the `safe` cells, if the case is that simple."""
    if clue.at == COUNT:
        if clue.need > 1:
            return None
        return ngettext(
            "{cells} use up the one mine left on the board, so {rest} is safe.",
            "{cells} use up the one mine left on the board, so {rest} are safe.",
            safe,
        )
    if clue.need == clue.shown == 1:
        return ngettext(
            "{number} also touches {cells} and gets its mine from them, so {rest} is safe.",
            "{number} also touches {cells} and gets its mine from them, so {rest} are safe.",
            safe,
        )
    if clue.need == clue.shown == 2:
        return ngettext(
            "{number} also touches {cells} and gets both mines from them, so {rest} is safe.",
            "{number} also touches {cells} and gets both mines from them, so {rest} are safe.",
            safe,
        )
    return None
