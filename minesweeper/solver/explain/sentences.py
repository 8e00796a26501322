"""The sentences that explain one deduction, each with the picture that it speaks of."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver.explain.cell_names import CellNamer, by_count, counted, spelled
from minesweeper.solver.proof.deduction import COUNT, NO_CELLS, Cells, Clue, Deduction

BLUE, ORANGE, PURPLE = Highlight.BLUE, Highlight.ORANGE, Highlight.PURPLE
Marks = dict[int, Highlight]


class Line(NamedTuple):
    say: Callable[[CellNamer], str]
    marks: Marks


def paint(*layers: tuple[Cells, Highlight]) -> Marks:
    return {cell: highlight for cells, highlight in layers for cell in cells}


def lit(*clues: Clue) -> Marks:
    return {clue.at: Highlight.LOOK for clue in clues if clue.at != COUNT}


def lemma(number: Clue, flags: Cells) -> Line:
    """A number with no covered cell to spare."""
    cells = number.cells
    outcome = {1: "that is a mine", 2: "both are mines"}.get(
        len(cells), f"all {spelled(len(cells))} are mines"
    )
    flagged = cells & flags
    counting = f"counting its {by_count(flagged, 'flag', 'flags')}, " if flagged else ""
    return Line(
        lambda voice: (
            f"{counting}{voice.number(number)} touches only {counted(len(cells), 'covered cell')}"
            f"{voice.aside(cells)}, so {outcome}."
        ),
        paint((cells, Highlight.MINE)) | lit(number),
    )


class DeductionText:
    """Tells a deduction from cells that are proven: `mines`, and every other settled cell."""

    def __init__(self, step: Deduction, used: Cells, mines: Cells, flags: Cells) -> None:
        self._step = step
        self._used = used
        self._mines = mines
        self._flags = flags

    def lines(self) -> Iterator[Line]:
        step = self._step
        if step.target.at == COUNT and 0 < step.target.need < step.target.shown:
            yield Line(self._mines_left, self._picture(step.target))
        if not step.parts:
            yield self._alone()
            return
        groups: Marks = {}
        for part, colour in zip(step.parts, self._colours(), strict=True):
            yield self._share(part, colour)
            groups |= paint((part.cells & step.target.cells, colour))
        yield self._sum(groups)
        for part, colour in zip(step.parts, self._colours(), strict=True):
            if (part.cells - step.target.cells) & self._used and not step.broken:
                yield self._beyond(part, colour)

    def _colours(self) -> list[Highlight]:
        parts = len(self._step.parts)
        return [BLUE, ORANGE, PURPLE][:parts] if parts <= 3 else [BLUE] * parts

    def _picture(self, clue: Clue) -> Marks:
        """A clue, and what is already known around it."""
        mines = clue.settled & self._mines
        return paint((clue.settled - mines, Highlight.SAFE), (mines, Highlight.MINE)) | lit(clue)

    def _settling(self, cells: Cells, are_safe: bool) -> Marks:
        return paint((cells, Highlight.SAFE if are_safe else Highlight.MINE))

    def _outcome(self, voice: CellNamer, clue: Clue, cells: Cells, are_safe: bool) -> str:
        """That the rest of a clue's cells are safe, or mines."""
        owner = "the" if clue.at == COUNT else "its"
        if len(cells) == 1:
            subject = f"{owner} {'one ' * (clue.at == COUNT)}other covered cell"
            return f"{subject}{voice.aside(cells)} is {'safe' if are_safe else 'a mine'}"
        subject = f"{owner} other {spelled(len(cells))} covered cells"
        return f"{subject}{voice.aside(cells)} are {'safe' if are_safe else 'mines'}"

    def _has(self, voice: CellNamer, clue: Clue) -> str:
        """What a number has already, for one that touches known mines."""
        mines = clue.settled & self._mines
        kind = "flagged" if mines <= self._flags else "known"
        return f"touches {counted(len(mines), f'{kind} mine')}{voice.aside(mines)}"

    def _needs(self, voice: CellNamer, clue: Clue) -> str:
        if clue.need == clue.shown:
            return f"needs {counted(clue.need, 'mine')}"
        return f"{self._has(voice, clue)} and needs {spelled(clue.need)} more"

    def _mines_left(self, voice: CellNamer) -> str:
        count = self._step.target
        mines = count.settled & self._mines
        kind = "flagged" if mines <= self._flags else "known from the numbers"
        return (
            f"count the mines. Of the {count.shown} on the board, {len(mines)} "
            f"{by_count(mines, 'is', 'are')} {kind}, which leaves {count.need}."
        )

    def _alone(self) -> Line:
        step, clue = self._step, self._step.target

        def say(voice: CellNamer) -> str:
            if clue.at == COUNT:
                return self._count_alone(voice)
            name, outcome = voice.number(clue), self._outcome(voice, clue, clue.cells, step.full)
            if not clue.shown:
                return f"{name} touches no mines, so every cell around it is safe."
            if step.full:
                return f"{name} already {self._has(voice, clue)}, so {outcome}."
            if safe := clue.settled - self._mines:
                return (
                    f"{name} {self._needs(voice, clue)}. With {counted(len(safe), 'cell')}"
                    f"{voice.aside(safe)} known to be safe, {outcome}."
                )
            return f"{name} {self._needs(voice, clue)}, so {outcome}."

        return Line(say, self._picture(clue) | self._settling(clue.cells, step.full))

    def _count_alone(self, voice: CellNamer) -> str:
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
            f"count the mines: {every} {kind}, so {self._outcome(voice, count, count.cells, True)}."
        )

    def _share(self, part: Clue, colour: Highlight) -> Line:
        """What one part says of its overlap with the target."""
        step = self._step
        inside, outside = part.cells & step.target.cells, part.cells - step.target.cells
        spare = ORANGE if step.full and self._colours() == [BLUE] else None

        def say(voice: CellNamer) -> str:
            name, group = voice.number(part), voice.group(inside, colour)
            if part.need < part.shown:
                start = f"{name} {self._has(voice, part)}, so"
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
            needs = f"{name} {self._needs(voice, part)}"
            if spare:
                return (
                    f"{needs}. {voice.group(outside, spare)} can hold {room}, so {end} in {group}."
                )
            return f"{needs}. {room} can lie outside {group}, so {end} inside."

        marks = self._picture(part) | paint((inside, colour))
        return Line(say, marks | (paint((outside, spare)) if spare else {}))

    def _sum(self, groups: Marks) -> Line:
        """What the parts together mean for the target."""
        step, clue = self._step, self._step.target
        rest = step.rest if step.rest & self._used else NO_CELLS
        bound = sum(part.forces(clue, True) if step.full else part.need for part in step.parts)

        def say(voice: CellNamer) -> str:
            cells = voice.again(frozenset(groups), *self._colours())
            if len(step.parts) > len(set(self._colours())):
                cells = f"those {spelled(len(step.parts))} separate groups"
            if step.broken:
                return self._conflict(voice, cells, bound)
            if not rest:
                if step.full:
                    return f"{self._wants(voice)}, so no group holds more than it must."
                return f"{self._wants(voice)}, which takes every mine that {cells} can hold."
            end = self._outcome(voice, clue, rest, step.full)
            if not step.full:
                return f"{self._wants(voice)}. {cells} can supply only {spelled(bound)}, so {end}."
            every = {1: "the one mine", 2: "both mines"}.get(bound, f"all {spelled(bound)} mines")
            if clue.at == COUNT:
                return f"{cells} use up {every} left on the board, so {end}."
            name = voice.number(clue)
            if clue.need < clue.shown:
                last = "its last" if clue.need == 1 else f"its other {spelled(clue.need)}"
                return f"{name} {self._has(voice, clue)} and gets {last} from {cells}, so {end}."
            mines = "its mine" if bound == 1 else every
            return f"{name} also touches {cells} and gets {mines} from them, so {end}."

        return Line(say, self._picture(clue) | groups | self._settling(rest, step.full))

    def _conflict(self, voice: CellNamer, cells: str, bound: int) -> str:
        step = self._step
        if step.full:
            return f"but {self._wants(voice)}, and {cells} would hold at least {spelled(bound)}."
        if step.rest:
            owner = "the" if step.target.at == COUNT else "its"
            others = by_count(step.rest, "cell", f"{spelled(len(step.rest))} cells")
            cells = f"{cells} plus {owner} other {others}"
        most = spelled(bound + len(step.rest))
        return f"but {self._wants(voice)}, and {cells} could hold only {most}."

    def _wants(self, voice: CellNamer) -> str:
        clue = self._step.target
        if clue.at == COUNT:
            return f"the board has {counted(clue.need, 'mine')} left"
        return f"{voice.number(clue)} {self._needs(voice, clue)}"

    def _beyond(self, part: Clue, colour: Highlight) -> Line:
        """What an exact share means for the part's own other cells."""
        step = self._step
        inside, outside = part.cells & step.target.cells, part.cells - step.target.cells
        share = part.forces(step.target, True) if step.full else part.need

        def say(voice: CellNamer) -> str:
            gets = f"just {counted(share, 'mine')}"
            if not step.full:
                gets = "its mine" if part.shown == 1 else "every mine that it still needs"
            return (
                f"then {voice.number(part)} gets {gets} from {voice.group(inside, colour)}, "
                f"so {self._outcome(voice, part, outside, not step.full)}."
            )

        marks = self._picture(part) | paint((inside, colour))
        return Line(say, marks | self._settling(outside, not step.full))
