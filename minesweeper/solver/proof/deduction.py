"""The one rule that every explained deduction follows.

A *clue* says that some covered cells hold so many mines: an open number, or the mine count. A
deduction weighs one clue, its *target*, against a few others, its *parts*, whose overlaps with
the target are disjoint. If the parts force into the target all the mines that it needs, the rest
of it is safe. If they force in all the safe cells that it can spare, the rest of it is mines.
With no parts that is the beginner's rule, and with one part it is 1-1, 1-2 and their kin.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from minesweeper.core.rules.field import neighbours
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import Work

Cells = frozenset[int]
NO_CELLS: Cells = frozenset()

# Where the mine count is, as a clue.
COUNT = -1
# Nobody would follow a longer sum.
_MOST_PARTS = 60
_MOST_CHOICES = 20


class Clue(NamedTuple):
    at: int
    shown: int
    cells: Cells  # Those still undecided,
    need: int  # and the mines among them.
    settled: Cells = NO_CELLS

    def without(self, safe: Cells, mines: Cells) -> Clue:
        safe, mines = self.cells & safe, self.cells & mines
        if not (safe or mines):
            return self
        gone = safe | mines
        need = self.need - len(mines)
        return Clue(self.at, self.shown, self.cells - gone, need, self.settled | gone)

    def forces(self, other: Clue, mines: bool) -> int:
        """How many mines, or safe cells, this clue forces into its overlap with `other`."""
        overlap = len(self.cells & other.cells)
        return self.need - (len(self.cells) - overlap) if mines else overlap - self.need


class Deduction(NamedTuple):
    target: Clue
    parts: tuple[Clue, ...]
    full: bool  # The target gets all its mines, as opposed to all its safe cells.
    safe: Cells = NO_CELLS
    mines: Cells = NO_CELLS
    broken: bool = False  # It gets too many: a contradiction.

    @property
    def clues(self) -> tuple[Clue, ...]:
        return (*self.parts, self.target)

    @property
    def premises(self) -> Cells:
        return NO_CELLS.union(*(clue.settled for clue in self.clues))

    @property
    def rest(self) -> Cells:
        """The target's cells outside every part."""
        return self.target.cells.difference(*(part.cells for part in self.parts))


def numbers_of(position: Position) -> dict[int, Clue]:
    """A clue for each open number that touches a covered cell. A flag is only a covered cell."""
    tiles, around = position.tiles, neighbours(position.width, position.height)
    touched: dict[int, list[int]] = {}
    for index, tile in enumerate(tiles):
        if tile >= COVERED:
            for near in around[index]:
                if tiles[near] < COVERED:
                    touched.setdefault(near, []).append(index)
        if not index % 512:
            checkpoint()
    numbers = {}
    for at in sorted(touched):
        checkpoint()
        numbers[at] = Clue(at, tiles[at], frozenset(touched[at]), tiles[at])
    return numbers


def touching(clues: Iterable[Clue]) -> dict[int, list[int]]:
    """For each undecided cell, where its clues are."""
    found: dict[int, list[int]] = {}
    for clue in clues:
        checkpoint()
        for cell in clue.cells:
            found.setdefault(cell, []).append(clue.at)
    return found


def alone(target: Clue) -> Iterator[Deduction]:
    if not 0 < target.need < len(target.cells):
        yield from _conclude(target, (), target.need <= 0)


def paired(target: Clue, others: Iterable[Clue]) -> Iterator[Deduction]:
    for part in others:
        if part.forces(target, True) >= target.need:
            yield from _conclude(target, (part,), True)
        elif part.forces(target, False) >= len(target.cells) - target.need:
            yield from _conclude(target, (part,), False)


def summed(target: Clue, others: Iterable[Clue], work: Work) -> Iterator[Deduction]:
    """Deductions from any number of parts."""
    others = sorted(others, key=lambda clue: len(clue.cells))
    for full in (True, False):
        useful: dict[tuple[Cells, int], Clue] = {}
        for part in others:
            if (gain := part.forces(target, full)) > 0:
                useful.setdefault((part.cells & target.cells, gain), part)
        if 0 < len(useful) <= _MOST_PARTS:
            goal = target.need if full else len(target.cells) - target.need
            shares = sorted(useful, key=lambda share: min(share[0]))
            for chosen in islice(_packings(shares, goal, work), _MOST_CHOICES):
                yield from _conclude(target, tuple(useful[share] for share in chosen), full)


def _packings(
    shares: list[tuple[Cells, int]], goal: int, work: Work
) -> Iterator[list[tuple[Cells, int]]]:
    """The choices of disjoint shares whose gains reach `goal`."""
    if sum(gain for _, gain in shares) < goal:
        return iter(())
    ahead = [NO_CELLS] * (len(shares) + 1)
    for place in reversed(range(len(shares))):
        ahead[place] = ahead[place + 1] | shares[place][0]

    @cache
    def most(place: int, taken: Cells) -> int:
        if place == len(shares):
            return 0
        work.spend(8)
        (cells, gain), later = shares[place], ahead[place + 1]
        best = most(place + 1, taken & later)
        if taken.isdisjoint(cells):
            best = max(best, gain + most(place + 1, (taken | cells) & later))
        return best

    def choose(place: int, taken: Cells, short: int) -> Iterator[list[tuple[Cells, int]]]:
        if short <= 0:
            yield []
        elif most(place, taken & ahead[place]) >= short:
            cells, gain = shares[place]
            if taken.isdisjoint(cells):
                for later in choose(place + 1, taken | cells, short - gain):
                    yield [shares[place], *later]
            yield from choose(place + 1, taken, short)

    return choose(0, NO_CELLS, goal)


def _conclude(target: Clue, parts: tuple[Clue, ...], full: bool) -> Iterator[Deduction]:
    """The deduction, if it says anything, from parts known to force enough into the target."""
    deduction = Deduction(target, parts, full)
    goal = target.need if full else len(target.cells) - target.need
    if sum(part.forces(target, full) for part in parts) > goal:
        yield deduction._replace(broken=True)
        return
    # Each part now forces in exactly its share, which settles its own cells outside the target.
    # For a pair of numbers that is better said with the two roles exchanged.
    beyond = NO_CELLS
    if len(parts) > 1:
        beyond = beyond.union(*(part.cells for part in parts)) - target.cells
    safe, mines = (deduction.rest, beyond) if full else (beyond, deduction.rest)
    if safe or mines:
        yield deduction._replace(safe=safe, mines=mines)
