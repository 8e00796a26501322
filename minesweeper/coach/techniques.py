"""Name the techniques that solve positions, and find the easiest one that a position needs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum

from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.language import N_, _
from minesweeper.solver.proof.argument import Reasoner
from minesweeper.solver.proof.deduction import (
    NO_CELLS,
    Cells,
    Clue,
    Deduction,
    from_one,
    from_pair,
    touching,
)
from minesweeper.solver.proof.evidence import certain_cells
from minesweeper.solver.proof.patterns import pattern_of
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import Work

Odds = Mapping[Cell, float]

# A player who is looking at one cell can be expected to notice cells up to this far away.
_NEAR = 4


class Technique(Enum):
    """A way to find a safe cell, listed easiest first.

    The values are stored, so they never change.
    """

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
        """The name in the player's language. A pattern such as 1-2-1 is named by its numbers."""
        return _(_LABELS[self]) if self in _LABELS else self.value


_LABELS = {
    Technique.SINGLE: N_("A single number"),
    # Translators: Subtracting the mines that are known from a number, to reveal a pattern.
    Technique.REDUCED: N_("Known mines taken off"),
    Technique.SEVERAL: N_("Several numbers together"),
    Technique.COUNTING: N_("Counting the mines"),
    Technique.GUESS: N_("The best guess"),
}
PATTERNS = (
    Technique.ONE_ONE,
    Technique.ONE_TWO,
    Technique.ONE_TWO_ONE,
    Technique.ONE_TWO_TWO_ONE,
    Technique.REDUCED,
)


def easiest_technique(position: Position, odds: Odds, near: Cell | None = None) -> Technique:
    """Return the easiest technique that finds a safe cell.

    If there are safe cells close to `near`, only those count.
    """
    return _easiest(position, odds, frozenset(map(position.field.index_of, safe_near(odds, near))))


def safe_near(odds: Odds, near: Cell | None) -> list[Cell]:
    """Return the safe cells close to `near`, or all safe cells if none is close."""
    safe = [cell for cell, risk in odds.items() if risk == 0]
    return [cell for cell in safe if near is not None and is_near(cell, near)] or safe


def is_near(one: Cell, other: Cell) -> bool:
    return distance(one, other) <= _NEAR


def distance(one: Cell, other: Cell) -> int:
    """Return the number of steps between two cells. A diagonal step counts as one."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def technique_behind(position: Position, odds: Odds, cell: Cell) -> Technique:
    """Return the easiest technique that proves `cell` safe or a mine, or GUESS if none does."""
    certain = [position.field.index_of(cell)] if odds[cell] in (0, 1) else []
    return _easiest(position, odds, frozenset(certain))


def pairs_are_all(technique: Technique, position: Position) -> bool:
    """Return whether every pair of numbers that decides a cell right now uses `technique`."""
    reasoner = Reasoner(position, None)
    solver = _Solver(reasoner, reasoner.known_mines)
    return all(solver.technique_of(step) is technique for step in solver.pairs())


def _easiest(position: Position, odds: Odds, wanted: Cells) -> Technique:
    """Allow one more technique at a time, and return the first that decides a `wanted` cell."""
    if not wanted:
        return Technique.GUESS
    reasoner = Reasoner(position, odds)
    # A flag that the numbers confirm counts as known, however the player came to place it.
    solver = _Solver(reasoner, reasoner.known_mines - wanted)
    allowed = []
    for technique in (Technique.SINGLE, *PATTERNS):
        allowed.append(technique)
        while steps := list(solver.singles()) or solver.patterns(allowed):
            if any((step.safe | step.mines) & wanted for step in steps):
                return technique
            solver.learn(steps)
    settled = certain_cells(solver.clues.values(), Work())
    return Technique.SEVERAL if wanted & settled else Technique.COUNTING


class _Solver:
    """Solves a position step by step. Its clues leave out the cells decided so far."""

    def __init__(self, reasoner: Reasoner, mines: Cells) -> None:
        self._reasoner = reasoner
        self._mines = mines
        self.clues = reasoner.numbers
        self.learn([])

    def learn(self, steps: list[Deduction]) -> None:
        """Remove the cells that these steps decide from all the clues."""
        safe = NO_CELLS.union(*(step.safe for step in steps))
        self._mines = self._mines.union(*(step.mines for step in steps))
        clues = (clue.without(safe, self._mines) for clue in self.clues.values())
        self.clues = {clue.at: clue for clue in clues if clue.cells}

    def singles(self) -> Iterator[Deduction]:
        """Yield what follows from one number alone."""
        for clue in self.clues.values():
            yield from from_one(clue)

    def pairs(self) -> Iterator[Deduction]:
        """Yield what follows from two numbers that share a cell."""
        near = touching(self.clues.values())
        for at, clue in self.clues.items():
            checkpoint()
            places = {other for cell in clue.cells for other in near[cell]} - {at}
            yield from from_pair(clue, map(self.clues.__getitem__, places))

    def patterns(self, allowed: list[Technique]) -> list[Deduction]:
        """Return the two-number steps that use one of the `allowed` techniques."""
        return [step for step in self.pairs() if self.technique_of(step) in allowed]

    def technique_of(self, step: Deduction) -> Technique:
        """Return the technique that a two-number step uses.

        Two numbers that need one mine each are a 1-1, and those that need one and two are a 1-2,
        even if they are not side by side.
        """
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
    """Return whether any of the numbers already touches a known mine."""
    return any(number.need < number.shown for number in numbers)
