"""This module writes the sentences that explain one deduction, each with its highlights.

A deduction compares one clue, its *target*, with overlapping clues, its *parts* (see
proof/deduction.py). It is told as a sentence for each part, then one for the target. Sentences
start in lower case here, and `wording.render` adds the capitals.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver.explain.cell_names import CellNamer, by_count, counted, spelled
from minesweeper.solver.proof.deduction import COUNT, NO_CELLS, Cells, Clue, Deduction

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


def forced_mines_line(number: Clue, flags: Cells) -> Line:
    """Return the line which says that all of a number's covered neighbours are mines."""
    cells = number.cells
    outcome = {1: "that is a mine", 2: "both are mines"}.get(
        len(cells), f"all {spelled(len(cells))} are mines"
    )
    flagged = cells & flags
    counting = f"counting its {by_count(flagged, 'flag', 'flags')}, " if flagged else ""
    return Line(
        lambda namer: (
            f"{counting}{namer.number(number)} touches only {counted(len(cells), 'covered cell')}"
            f"{namer.aside(cells)}, so {outcome}."
        ),
        paint((cells, Highlight.MINE)) | highlight_numbers(number),
    )


class DeductionText:
    """This class words one deduction.

    `used` holds the cells it settles that the proof needs. `mines` holds the proven mines; any
    other settled cell is proven safe.
    """

    def __init__(self, step: Deduction, used: Cells, mines: Cells, flags: Cells) -> None:
        self._step = step
        self._used = used
        self._mines = mines
        self._flags = flags

    def lines(self) -> Iterator[Line]:
        """Yield the deduction's lines in the order they are shown."""
        step = self._step
        if step.target.at == COUNT and 0 < step.target.need < step.target.shown:
            yield Line(self._mines_left, self._clue_marks(step.target))
        if not step.parts:
            yield self._single_clue_line()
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

    def _clue_marks(self, clue: Clue) -> Marks:
        """Return the marks for a clue and for the cells already settled around it."""
        mines = clue.settled & self._mines
        return paint(
            (clue.settled - mines, Highlight.SAFE), (mines, Highlight.MINE)
        ) | highlight_numbers(clue)

    def _result_marks(self, cells: Cells, are_safe: bool) -> Marks:
        """Return the marks for cells that this deduction settles."""
        return paint((cells, Highlight.SAFE if are_safe else Highlight.MINE))

    def _outcome(self, namer: CellNamer, clue: Clue, cells: Cells, are_safe: bool) -> str:
        """Say that the rest of a clue's cells are safe, or are mines."""
        owner = "the" if clue.at == COUNT else "its"
        if len(cells) == 1:
            subject = f"{owner} {'one ' * (clue.at == COUNT)}other covered cell"
            return f"{subject}{namer.aside(cells)} is {'safe' if are_safe else 'a mine'}"
        subject = f"{owner} other {spelled(len(cells))} covered cells"
        return f"{subject}{namer.aside(cells)} are {'safe' if are_safe else 'mines'}"

    def _has(self, namer: CellNamer, clue: Clue) -> str:
        """Say how many known mines a number touches."""
        mines = clue.settled & self._mines
        kind = "flagged" if mines <= self._flags else "known"
        return f"touches {counted(len(mines), f'{kind} mine')}{namer.aside(mines)}"

    def _needs(self, namer: CellNamer, clue: Clue) -> str:
        """Say how many mines a number still needs."""
        if clue.need == clue.shown:
            return f"needs {counted(clue.need, 'mine')}"
        return f"{self._has(namer, clue)} and needs {spelled(clue.need)} more"

    def _mines_left(self, namer: CellNamer) -> str:
        """Say how many of the board's mines are still to be found."""
        count = self._step.target
        mines = count.settled & self._mines
        kind = "flagged" if mines <= self._flags else "known from the numbers"
        return (
            f"count the mines. Of the {count.shown} on the board, {len(mines)} "
            f"{by_count(mines, 'is', 'are')} {kind}, which leaves {count.need}."
        )

    def _single_clue_line(self) -> Line:
        """Return the line for a deduction that has no parts."""
        step, clue = self._step, self._step.target

        def say(namer: CellNamer) -> str:
            if clue.at == COUNT:
                return self._count_only_sentence(namer)
            name, outcome = namer.number(clue), self._outcome(namer, clue, clue.cells, step.full)
            if not clue.shown:
                return f"{name} touches no mines, so every cell around it is safe."
            if step.full:
                return f"{name} already {self._has(namer, clue)}, so {outcome}."
            if safe := clue.settled - self._mines:
                return (
                    f"{name} {self._needs(namer, clue)}. With {counted(len(safe), 'cell')}"
                    f"{namer.aside(safe)} known to be safe, {outcome}."
                )
            return f"{name} {self._needs(namer, clue)}, so {outcome}."

        return Line(say, self._clue_marks(clue) | self._result_marks(clue.cells, step.full))

    def _count_only_sentence(self, namer: CellNamer) -> str:
        """Say what follows from the mine count alone."""
        count = self._step.target
        if not count.shown:
            return "count the mines: this board has none, so every cell is safe."
        if not self._step.full:
            return (
                f"there {by_count(count.cells, 'is', 'are')} only {counted(count.need, 'cell')} "
                f"left for {counted(count.need, 'mine')}, so none of them is safe."
            )
        kind = "flagged" if count.settled & self._mines <= self._flags else "known from the numbers"
        few = {1: "the board's only mine is", 2: "both are"}
        every = few.get(count.shown, f"all {count.shown} are")
        return (
            f"count the mines: {every} {kind}, so {self._outcome(namer, count, count.cells, True)}."
        )

    def _part_line(self, part: Clue, colour: Highlight) -> Line:
        """Return the line that says how many mines one part puts in its overlap with the target."""
        step = self._step
        inside, outside = part.cells & step.target.cells, part.cells - step.target.cells
        spare = ORANGE if step.full and self._colours() == [BLUE] else None

        def say(namer: CellNamer) -> str:
            name, group = namer.number(part), namer.group(inside, colour)
            if part.need < part.shown:
                start = f"{name} {self._has(namer, part)}, so"
                mines = "last mine" if part.need == 1 else f"other {spelled(part.need)}"
            else:
                start = ""
                mines = "mine" if part.need == 1 else counted(part.need, "mine")
            if not outside:
                where = f"in one of {group}" if part.need == 1 else f"among {group}"
                if start:
                    return f"{start} its {mines} {'is' if part.need == 1 else 'are'} {where}."
                return f"{name} has its {mines} {where}."
            if not step.full:
                if start:
                    return f"{start} {group} can hold at most {spelled(part.need)} more."
                return f"{name} allows at most {counted(part.need, 'mine')} in {group}."
            least = part.forces(step.target, True)
            room = f"only {spelled(len(outside))}"
            end = f"at least {spelled(least)} {'is' if least == 1 else 'are'}"
            needs = f"{name} {self._needs(namer, part)}"
            if spare:
                return (
                    f"{needs}. {namer.group(outside, spare)} can hold {room}, so {end} in {group}."
                )
            return f"{needs}. {room} can lie outside {group}, so {end} inside."

        marks = self._clue_marks(part) | paint((inside, colour))
        return Line(say, marks | (paint((outside, spare)) if spare else {}))

    def _target_line(self, groups: Marks) -> Line:
        """Return the line that says what all the parts together mean for the target."""
        step, clue = self._step, self._step.target
        rest = step.rest if step.rest & self._used else NO_CELLS
        bound = sum(part.forces(clue, True) if step.full else part.need for part in step.parts)

        def say(namer: CellNamer) -> str:
            cells = namer.again(frozenset(groups), *self._colours())
            if len(step.parts) > len(set(self._colours())):
                cells = f"those {spelled(len(step.parts))} separate groups"
            if step.broken:
                return self._conflict(namer, cells, bound)
            if not rest:
                if step.full:
                    return f"{self._wants(namer)}, so no group holds more than it must."
                return f"{self._wants(namer)}, which takes every mine that {cells} can hold."
            end = self._outcome(namer, clue, rest, step.full)
            if not step.full:
                return f"{self._wants(namer)}. {cells} can supply only {spelled(bound)}, so {end}."
            every = {1: "the one mine", 2: "both mines"}.get(bound, f"all {spelled(bound)} mines")
            if clue.at == COUNT:
                return f"{cells} use up {every} left on the board, so {end}."
            name = namer.number(clue)
            if clue.need < clue.shown:
                last = "its last" if clue.need == 1 else f"its other {spelled(clue.need)}"
                return f"{name} {self._has(namer, clue)} and gets {last} from {cells}, so {end}."
            mines = "its mine" if bound == 1 else every
            return f"{name} also touches {cells} and gets {mines} from them, so {end}."

        return Line(say, self._clue_marks(clue) | groups | self._result_marks(rest, step.full))

    def _conflict(self, namer: CellNamer, cells: str, bound: int) -> str:
        """Say that the parts give the target too many mines, or too few."""
        step = self._step
        if step.full:
            return f"but {self._wants(namer)}, and {cells} would hold at least {spelled(bound)}."
        if step.rest:
            owner = "the" if step.target.at == COUNT else "its"
            others = by_count(step.rest, "cell", f"{spelled(len(step.rest))} cells")
            cells = f"{cells} plus {owner} other {others}"
        most = spelled(bound + len(step.rest))
        return f"but {self._wants(namer)}, and {cells} could hold only {most}."

    def _wants(self, namer: CellNamer) -> str:
        """Say how many mines the target needs, whether it is a number or the mine count."""
        clue = self._step.target
        if clue.at == COUNT:
            return f"the board has {counted(clue.need, 'mine')} left"
        return f"{namer.number(clue)} {self._needs(namer, clue)}"

    def _part_remainder_line(self, part: Clue, colour: Highlight) -> Line:
        """Return the line that settles a part's cells outside the target."""
        step = self._step
        inside, outside = part.cells & step.target.cells, part.cells - step.target.cells
        share = part.forces(step.target, True) if step.full else part.need

        def say(namer: CellNamer) -> str:
            gets = f"just {counted(share, 'mine')}"
            if not step.full:
                gets = "its mine" if part.shown == 1 else "every mine that it still needs"
            return (
                f"then {namer.number(part)} gets {gets} from {namer.group(inside, colour)}, "
                f"so {self._outcome(namer, part, outside, not step.full)}."
            )

        marks = self._clue_marks(part) | paint((inside, colour))
        return Line(say, marks | self._result_marks(outside, not step.full))
