"""The ideas that solve positions, and the easiest one that a position calls for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum

from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.solver.proof.argument import Reasoner
from minesweeper.solver.proof.deduction import (
    NO_CELLS,
    Cells,
    Clue,
    Deduction,
    alone,
    paired,
    touching,
)
from minesweeper.solver.proof.evidence import certain_cells
from minesweeper.solver.proof.patterns import pattern_of
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import Work

Odds = Mapping[Cell, float]

# How many cells away a safe cell may be, and still be in the player's view.
_NEAR = 4


class Technique(Enum):
    """The easiest first. The values are stored, so they never change."""

    SINGLE = "single"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    REDUCED = "reduced"
    SEVERAL = "several"
    COUNTING = "counting"
    GUESS = "guess"

    @property
    def label(self) -> str:
        return _LABELS.get(self, self.value)


_LABELS = {
    Technique.SINGLE: "A single number",
    Technique.REDUCED: "Known mines taken off",
    Technique.SEVERAL: "Several numbers together",
    Technique.COUNTING: "Counting the mines",
    Technique.GUESS: "The best guess",
}
PATTERNS = (
    Technique.ONE_ONE,
    Technique.ONE_TWO,
    Technique.ONE_TWO_ONE,
    Technique.ONE_TWO_TWO_ONE,
    Technique.REDUCED,
)


def easiest_technique(position: Position, odds: Odds, near: Cell | None = None) -> Technique:
    """The easiest idea that finds a safe cell: one close to `near`, if any is."""
    return _easiest(position, odds, frozenset(map(position.field.index_of, safe_near(odds, near))))


def safe_near(odds: Odds, near: Cell | None) -> list[Cell]:
    """The safe cells that are close to `near`, or all of them if none is."""
    safe = [cell for cell, risk in odds.items() if risk == 0]
    return [cell for cell in safe if near is not None and is_near(cell, near)] or safe


def is_near(one: Cell, other: Cell) -> bool:
    return distance(one, other) <= _NEAR


def distance(one: Cell, other: Cell) -> int:
    """In steps from a cell to one that touches it."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def technique_behind(position: Position, odds: Odds, cell: Cell) -> Technique:
    """The easiest idea that shows `cell` to be safe, or a mine. GUESS if it is neither."""
    certain = [position.field.index_of(cell)] if odds[cell] in (0, 1) else []
    return _easiest(position, odds, frozenset(certain))


def pairs_are_all(technique: Technique, position: Position) -> bool:
    """Whether every two numbers that settle a cell, as the position stands, do so by `idea`."""
    reasoner = Reasoner(position, None)
    knowledge = _Knowledge(reasoner, reasoner.known_mines)
    return all(knowledge.technique_of(step) is technique for step in knowledge.pairs())


def _easiest(position: Position, odds: Odds, wanted: Cells) -> Technique:
    if not wanted:
        return Technique.GUESS
    reasoner = Reasoner(position, odds)
    # A flag that the numbers bear out is the player's knowledge, however it was come by.
    knowledge = _Knowledge(reasoner, reasoner.known_mines - wanted)
    allowed = []
    for technique in (Technique.SINGLE, *PATTERNS):
        allowed.append(technique)
        while steps := list(knowledge.singles()) or knowledge.patterns(allowed):
            if any((step.safe | step.mines) & wanted for step in steps):
                return technique
            knowledge.learn(steps)
    settled = certain_cells(knowledge.clues.values(), Work())
    return Technique.SEVERAL if wanted & settled else Technique.COUNTING


class _Knowledge:
    """The numbers, less the cells that the ideas tried so far have settled."""

    def __init__(self, reasoner: Reasoner, mines: Cells) -> None:
        self._reasoner = reasoner
        self._mines = mines
        self.clues = reasoner.numbers
        self.learn([])

    def learn(self, steps: list[Deduction]) -> None:
        safe = NO_CELLS.union(*(step.safe for step in steps))
        self._mines = self._mines.union(*(step.mines for step in steps))
        clues = (clue.without(safe, self._mines) for clue in self.clues.values())
        self.clues = {clue.at: clue for clue in clues if clue.cells}

    def singles(self) -> Iterator[Deduction]:
        for clue in self.clues.values():
            yield from alone(clue)

    def pairs(self) -> Iterator[Deduction]:
        near = touching(self.clues.values())
        for at, clue in self.clues.items():
            checkpoint()
            places = {other for cell in clue.cells for other in near[cell]} - {at}
            yield from paired(clue, map(self.clues.__getitem__, places))

    def patterns(self, allowed: list[Technique]) -> list[Deduction]:
        return [step for step in self.pairs() if self.technique_of(step) in allowed]

    def technique_of(self, step: Deduction) -> Technique:
        """Two numbers that need one mine each, or one and two, count however they lie."""
        needs = sorted(clue.need for clue in step.clues)
        if needs not in ([1, 1], [1, 2]):
            return Technique.SEVERAL
        if _is_reduced(step.clues):
            return Technique.REDUCED
        pattern = pattern_of(step, self._reasoner.field, self._reasoner.numbers, self._mines)
        if pattern is None or _is_reduced(pattern.numbers):
            return Technique.ONE_ONE if needs == [1, 1] else Technique.ONE_TWO
        return Technique(pattern.name)


def _is_reduced(numbers: Iterable[Clue]) -> bool:
    return any(number.need < number.shown for number in numbers)
