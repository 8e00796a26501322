"""This module defines one step of a proof, and finds such steps.

A *clue* says that some covered cells hold so many mines. It is an open number, or the board's mine
count. A *deduction* compares one clue, its *target*, with some others, its *parts*. Each part
overlaps the target, and no two of those overlaps share a cell.

A part *forces* mines into its overlap when its other cells cannot hold them all. It forces safe
cells into its overlap when the overlap has more cells than the part has mines. Every deduction
follows from that:

- If the parts force in all the mines that the target needs, its other cells are safe.
- If they force in all the safe cells that the target has, its other cells are mines.

With no parts, this is the rule for a single number. With one part, it covers 1-1, 1-2 and the other
patterns of two numbers.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.rules.field import neighbours
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.work import Work

Cells = frozenset[int]
NO_CELLS: Cells = frozenset()

# The mine count is not on the board, so its clue has this in place of an index.
COUNT = -1
# Nobody could follow a deduction with more parts than this.
_MOST_PARTS = 60
# At most this many choices of parts are tried for one target.
_MOST_CHOICES = 20


class Clue(NamedTuple):
    """A clue says that `cells` hold exactly `need` mines."""

    at: int  # The index of the number, or COUNT.
    shown: int  # The number as the player sees it.
    cells: Cells  # Its covered cells that are still undecided.
    need: int  # How many of those are mines.
    settled: Cells = NO_CELLS  # Its covered cells that are already proven safe or mines.

    def without(self, safe: Cells, mines: Cells) -> Clue:
        """Return this clue after the given cells have been proven safe and mines."""
        safe, mines = self.cells & safe, self.cells & mines
        if not (safe or mines):
            return self
        gone = safe | mines
        need = self.need - len(mines)
        return Clue(self.at, self.shown, self.cells - gone, need, self.settled | gone)

    def forces(self, other: Clue, mines: bool) -> int:
        """Return how many mines, or else safe cells, must lie in the overlap with `other`."""
        overlap = len(self.cells & other.cells)
        return self.need - (len(self.cells) - overlap) if mines else overlap - self.need


class Deduction(NamedTuple):
    """A deduction proves the cells in `safe` and `mines`, from a target and its parts."""

    target: Clue
    parts: tuple[Clue, ...]
    full: bool  # True if the parts give the target all its mines, False if all its safe cells.
    safe: Cells = NO_CELLS
    mines: Cells = NO_CELLS
    broken: bool = False  # True if they give it too many, which is a contradiction.

    @property
    def clues(self) -> tuple[Clue, ...]:
        return (*self.parts, self.target)

    @property
    def premises(self) -> Cells:
        """Return the cells that had to be settled before this deduction could be made."""
        return NO_CELLS.union(*(clue.settled for clue in self.clues))

    @property
    def rest(self) -> Cells:
        """Return the target's cells that lie in none of the parts."""
        return self.target.cells.difference(*(part.cells for part in self.parts))


def numbers_of(position: Position) -> dict[int, Clue]:
    """Return a clue for each open number that touches a covered or flagged cell, by index."""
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
    """Map each undecided cell to the indexes of the clues that include it."""
    found: dict[int, list[int]] = {}
    for clue in clues:
        checkpoint()
        for cell in clue.cells:
            found.setdefault(cell, []).append(clue.at)
    return found


def from_one(target: Clue) -> Iterator[Deduction]:
    """Yield the deduction that `target` allows by itself, if there is one."""
    if not 0 < target.need < len(target.cells):
        yield from _conclude(target, (), target.need <= 0)


def from_pair(target: Clue, others: Iterable[Clue]) -> Iterator[Deduction]:
    """Yield the deductions about `target` that use one of `others` as their only part."""
    for part in others:
        if part.forces(target, True) >= target.need:
            yield from _conclude(target, (part,), True)
        elif part.forces(target, False) >= len(target.cells) - target.need:
            yield from _conclude(target, (part,), False)


def from_several(target: Clue, others: Iterable[Clue], work: Work) -> Iterator[Deduction]:
    """Yield the deductions about `target` that use any number of `others` as parts."""
    others = sorted(others, key=lambda clue: len(clue.cells))
    for full in (True, False):
        useful: dict[tuple[Cells, int], Clue] = {}
        for part in others:
            if (gain := part.forces(target, full)) > 0:
                useful.setdefault((part.cells & target.cells, gain), part)
        if 0 < len(useful) <= _MOST_PARTS:
            goal = target.need if full else len(target.cells) - target.need
            shares = sorted(useful, key=lambda share: min(share[0]))
            for chosen in islice(_disjoint_choices(shares, goal, work), _MOST_CHOICES):
                yield from _conclude(target, tuple(useful[share] for share in chosen), full)


def _disjoint_choices(
    shares: list[tuple[Cells, int]], goal: int, work: Work
) -> Iterator[list[tuple[Cells, int]]]:
    """Yield the ways to choose shares that have no cell in common and whose gains reach `goal`.

    A share is one part's overlap with the target. Its gain is how many mines, or safe cells, the
    part forces into that overlap.
    """
    if sum(gain for _, gain in shares) < goal:
        return iter(())
    # `ahead[place]` holds the cells of all shares from `place` on. Only those can still clash, so
    # leaving the others out of `taken` lets the cache reuse more results.
    ahead = [NO_CELLS] * (len(shares) + 1)
    for place in reversed(range(len(shares))):
        ahead[place] = ahead[place + 1] | shares[place][0]

    @cache
    def most(place: int, taken: Cells) -> int:
        """Return the most that the shares from `place` on can gain without using `taken`."""
        if place == len(shares):
            return 0
        work.spend(8)
        (cells, gain), later = shares[place], ahead[place + 1]
        best = most(place + 1, taken & later)
        if taken.isdisjoint(cells):
            best = max(best, gain + most(place + 1, (taken | cells) & later))
        return best

    def choose(place: int, taken: Cells, short: int) -> Iterator[list[tuple[Cells, int]]]:
        """Yield the choices, among the shares from `place` on, that gain `short` or more."""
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
    """Yield the deduction from parts that force enough into the target, if it proves anything."""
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
