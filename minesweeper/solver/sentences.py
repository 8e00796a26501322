"""The sentences that explain one deduction, each with the picture that it speaks of."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from minesweeper.core.tiles import Highlight
from minesweeper.solver.deduction import COUNT, NO_CELLS, Cells, Clue, Deduction
from minesweeper.solver.voices import Voice, by_count, counted, spelled

BLUE, ORANGE, PURPLE = Highlight.BLUE, Highlight.ORANGE, Highlight.PURPLE
Marks = dict[int, Highlight]


class Line(NamedTuple):
    say: Callable[[Voice], str]
    marks: Marks


def paint(*layers: tuple[Cells, Highlight]) -> Marks:
    return {cell: highlight for cells, highlight in layers for cell in cells}


def lit(*clues: Clue) -> Marks:
    return {clue.at: Highlight.LOOK for clue in clues if clue.at != COUNT}


def lemma(number: Clue) -> Line:
    """A number with no covered cell to spare."""
    cells = number.cells
    outcome = {1: "that is a mine", 2: "both are mines"}.get(
        len(cells), f"all {spelled(len(cells))} are mines"
    )
    return Line(
        lambda voice: (
            f"{voice.number(number)} touches only {counted(len(cells), 'covered cell')}"
            f"{voice.aside(cells)}, so {outcome}."
        ),
        paint((cells, Highlight.MINE)) | lit(number),
    )


class Telling:
    """Tells a deduction from cells that are proven: `mines`, and every other settled cell."""

    def __init__(self, step: Deduction, used: Cells, mines: Cells, flags: Cells) -> None:
        self._step = step
        self._used = used
        self._mines = mines
        self._flags = flags

    def lines(self) -> Iterator[Line]:
        step = self._step
        if step.target.at == COUNT and step.target.need and step.target.settled & self._mines:
            yield Line(self._mines_left, paint((step.target.settled & self._mines, Highlight.MINE)))
        if not step.parts:
            yield self._alone()
            return
        groups: Marks = {}
        for place, (part, colour) in enumerate(zip(step.parts, self._colours(), strict=True)):
            yield self._share(part, colour, step.parts[place - 1] if place == 1 else None)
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

    def _outcome(self, voice: Voice, clue: Clue, cells: Cells, are_safe: bool) -> str:
        """That the rest of a clue's cells are safe, or mines."""
        owner = "the" if clue.at == COUNT else "its"
        if len(cells) == 1:
            subject = f"{owner} {'one ' * (clue.at == COUNT)}other covered cell"
            return f"{subject}{voice.aside(cells)} is {'safe' if are_safe else 'a mine'}"
        subject = f"{owner} other {spelled(len(cells))} covered cells"
        return f"{subject}{voice.aside(cells)} are {'safe' if are_safe else 'mines'}"

    def _has(self, voice: Voice, clue: Clue) -> str:
        """What a number has already, for one that touches known mines."""
        mines = clue.settled & self._mines
        kind = "flagged" if mines <= self._flags else "known"
        return f"touches {counted(len(mines), f'{kind} mine')}{voice.aside(mines)}"

    def _needs(self, voice: Voice, clue: Clue) -> str:
        if clue.need == clue.shown:
            return f"needs {counted(clue.need, 'mine')}"
        return f"{self._has(voice, clue)} and needs {spelled(clue.need)} more"

    def _mines_left(self, voice: Voice) -> str:
        count = self._step.target
        mines = count.settled & self._mines
        kind = "flagged" if mines <= self._flags else "known from the numbers"
        return (
            f"count the mines. Of the {count.shown} on the board, {len(mines)} "
            f"{by_count(mines, 'is', 'are')} {kind}, which leaves {count.need}."
        )

    def _alone(self) -> Line:
        step, clue = self._step, self._step.target

        def say(voice: Voice) -> str:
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

    def _count_alone(self, voice: Voice) -> str:
        count = self._step.target
        if not count.shown:
            return "count the mines: this board has none, so every cell is safe."
        if not self._step.full:
            return (
                f"there {by_count(count.cells, 'is', 'are')} only {counted(count.need, 'cell')} "
                f"left for {counted(count.need, 'mine')}, so none of them is safe."
            )
        kind = "flagged" if count.settled & self._mines <= self._flags else "known from the numbers"
        every = "the board's only mine is" if count.shown == 1 else f"all {count.shown} are"
        return (
            f"count the mines: {every} {kind}, so {self._outcome(voice, count, count.cells, True)}."
        )

    def _share(self, part: Clue, colour: Highlight, after: Clue | None) -> Line:
        """What one part says of its overlap with the target."""
        step = self._step
        inside, outside = part.cells & step.target.cells, part.cells - step.target.cells
        spare = ORANGE if step.full and self._colours() == [BLUE] else None

        def say(voice: Voice) -> str:
            name, group = voice.number(part, after), voice.group(inside, colour)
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
        given = sum(part.forces(clue, True) if step.full else part.need for part in step.parts)

        def say(voice: Voice) -> str:
            cells = voice.again(frozenset(groups), *self._colours())
            if len(step.parts) > 3:
                cells = f"the {spelled(len(step.parts))} separate groups of {cells}"
            if step.broken:
                bound = "at least" if step.full else "at most"
                total = given if step.full else given + len(step.rest)
                others = "" if step.full or not step.rest else self._and_the_rest(step.rest)
                hold = f"{cells}{others} would hold {bound} {spelled(total)}"
                return f"but {self._wants(voice)}, and {hold}."
            if rest:
                end = self._outcome(voice, clue, rest, step.full)
            else:
                end = f"each group holds as {'few' if step.full else 'many'} as it can"
            if not step.full:
                only = f"{cells} can supply only {spelled(given)}"
                if step.rest and not rest:
                    only = f"{cells}{self._and_the_rest(step.rest)} can only just supply that"
                elif not rest:
                    only = f"{cells} can only just supply that"
                return f"{self._wants(voice)}. {only}, so {end}."
            if clue.at == COUNT:
                return f"{cells} use up {self._all_left()}, so {end}."
            name = voice.number(clue, step.parts[0] if len(step.parts) == 1 else None)
            if clue.need < clue.shown:
                last = "its last" if clue.need == 1 else f"its other {spelled(clue.need)}"
                return f"{name} {self._has(voice, clue)} and gets {last} from {cells}, so {end}."
            mines = {1: "its mine", 2: "both its mines"}.get(
                clue.need, f"all {spelled(clue.need)} of its mines"
            )
            return f"{name} also touches {cells} and gets {mines} from them, so {end}."

        return Line(say, self._picture(clue) | groups | self._settling(rest, step.full))

    def _and_the_rest(self, rest: Cells) -> str:
        owner = "the" if self._step.target.at == COUNT else "its"
        return f" and {owner} {counted(len(rest), 'other cell')}"

    def _all_left(self) -> str:
        need = self._step.target.need
        if need == 1:
            return "the one mine left on the board"
        return f"{'both' if need == 2 else f'all {spelled(need)}'} mines left on the board"

    def _wants(self, voice: Voice) -> str:
        clue, parts = self._step.target, self._step.parts
        if clue.at == COUNT:
            return f"the board has {counted(clue.need, 'mine')} left"
        name = voice.number(clue, parts[0] if len(parts) == 1 else None)
        return f"{name} {self._needs(voice, clue)}"

    def _beyond(self, part: Clue, colour: Highlight) -> Line:
        """What an exact share means for the part's own other cells."""
        step = self._step
        inside, outside = part.cells & step.target.cells, part.cells - step.target.cells
        share = part.forces(step.target, True) if step.full else part.need

        def say(voice: Voice) -> str:
            gets = f"just {counted(share, 'mine')}" if step.full else "all that it still needs"
            return (
                f"then {voice.number(part)} gets {gets} from {voice.group(inside, colour)}, "
                f"so {self._outcome(voice, part, outside, not step.full)}."
            )

        marks = self._picture(part) | paint((inside, colour))
        return Line(say, marks | self._settling(outside, not step.full))


class Supposing(Telling):
    """Tells a deduction in a supposition. Would-be mines are orange, and would-be safe cells blue."""

    def __init__(
        self, step: Deduction, used: Cells, mines: Cells, flags: Cells, supposed: dict[int, bool]
    ) -> None:
        super().__init__(step, used, mines, flags)
        self._would_be_mines = frozenset(cell for cell, is_mine in supposed.items() if is_mine)
        self._would_be_safe = frozenset(supposed) - self._would_be_mines

    def lines(self) -> Iterator[Line]:
        count = self._step.target
        if count.at == COUNT and self._step.parts and not count.settled & self._mines:
            yield Line(self._mines_left, self._picture(count))
        for line in super().lines():
            yield (
                line._replace(marks=self._picture(count)) if line.say == self._mines_left else line
            )

    def _colours(self) -> list[Highlight]:
        return [PURPLE] * len(self._step.parts)

    def _picture(self, clue: Clue) -> Marks:
        mines, safe = clue.settled & self._would_be_mines, clue.settled & self._would_be_safe
        return super()._picture(clue) | paint((mines, ORANGE), (safe, BLUE))

    def _settling(self, cells: Cells, are_safe: bool) -> Marks:
        return paint((cells, BLUE if are_safe else ORANGE))

    def _outcome(self, voice: Voice, clue: Clue, cells: Cells, are_safe: bool) -> str:
        if are_safe:
            return f"{voice.group(cells | clue.settled & self._would_be_safe, BLUE)} would be safe"
        cells |= clue.settled & self._would_be_mines
        return f"{voice.group(cells, ORANGE)} would be {by_count(cells, 'a mine', 'mines')}"

    def _has(self, voice: Voice, clue: Clue) -> str:
        if clue.settled.isdisjoint(self._would_be_mines):
            return super()._has(voice, clue)
        mines = clue.settled & (self._mines | self._would_be_mines)
        return f"now touches {counted(len(mines), 'mine')}{voice.aside(mines)}"

    def _mines_left(self, voice: Voice) -> str:
        count = self._step.target
        placed = count.shown - count.need
        return (
            f"now count the mines. Of the {count.shown} on the board, {placed or 'none'} "
            f"would be placed, which leaves {count.need}."
        )

    def _alone(self) -> Line:
        step, clue = self._step, self._step.target
        mines, safe = clue.settled & self._would_be_mines, clue.settled & self._would_be_safe

        def say(voice: Voice) -> str:
            if clue.at == COUNT:
                return self._count_alone(voice)
            name = voice.number(clue)
            if step.broken and step.full:
                return f"but then {name} would touch {counted(clue.shown - clue.need, 'mine')}."
            if step.broken:
                room = clue.shown - clue.need + len(clue.cells)
                left = f"room for only {counted(room, 'mine')}" if room else "no room for a mine"
                return f"but with {voice.group(safe, BLUE)} safe, {name} would have {left}."
            outcome = self._outcome(voice, clue, clue.cells, step.full)
            if step.full:
                return f"{voice.group(mines, ORANGE)} would complete {name}, so {outcome}."
            return (
                f"with {voice.group(safe, BLUE)} safe, {name} has no cell to spare, so {outcome}."
            )

        return Line(say, self._picture(clue) | self._settling(step.safe | step.mines, step.full))

    def _count_alone(self, voice: Voice) -> str:
        step, count = self._step, self._step.target
        placed = count.shown - count.need
        if step.broken and step.full:
            return f"but that would make {placed} mines, and the board has only {count.shown}."
        if step.broken:
            room = counted(len(count.cells), "cell")
            return f"but that would leave {room} for {counted(count.need, 'mine')}."
        outcome = self._outcome(voice, count, count.cells, step.full)
        if step.full:
            return f"that would use up every mine on the board, so {outcome}."
        return f"the mines left would have no cell to spare, so {outcome}."
