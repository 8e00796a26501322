"""This module settles what single numbers decide, and turns the other numbers into rules.

A number that has all its mines makes its other covered neighbours safe. A number that needs all its
undecided neighbours makes them mines. Both deductions are repeated until they find nothing more.
Each number that still touches an undecided cell then becomes a `Rule`.

For speed, a value for every cell is packed into one long integer, with a byte for each cell. A few
shifts and additions then count the neighbours of all cells at once. A set of cells is such an
integer with a 1 in each member's byte.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from minesweeper.core.rules.field import neighbours
from minesweeper.core.rules.position import ImpossiblePosition, Position
from minesweeper.core.rules.tiles import COVERED
from minesweeper.language import Message
from minesweeper.solver.work import Work

OPEN, SAFE, MINED, UNDECIDED = range(4)

# Each round costs a pass over the board, so a longer chain of deductions is left to sweep.py.
_MOST_ROUNDS = 64
_IS_COVERED = bytes(tile >= COVERED for tile in range(256))
_NUMBER = bytes(tile if tile < COVERED else 0 for tile in range(256))


class Rule(NamedTuple):
    """A rule says that the number at index `source` needs `need` more mines among `cells`."""

    source: int
    need: int
    cells: tuple[int, ...]


class Frontier(NamedTuple):
    """The frontier is what remains to be solved after single numbers have done all they can."""

    rules: list[Rule]
    kinds: bytes  # For each index: OPEN, SAFE, MINED or UNDECIDED.


def frontier_of(position: Position, work: Work) -> Frontier:
    """Return a position's frontier. Raise `ImpossiblePosition` if a number cannot be met."""
    width, height, _ = position.field
    grid = _byte_grid(width, height)
    covered = undecided = int.from_bytes(position.tiles.translate(_IS_COVERED), "little")
    opened = grid.ones ^ undecided
    open_mask = opened * 15
    need = int.from_bytes(position.tiles.translate(_NUMBER), "little")
    mined = 0
    for rounds_left in range(_MOST_ROUNDS, -1, -1):
        work.spend(20 + grid.area // 16)
        # For each number, `room` counts its undecided neighbours, `need` the mines among them,
        # and `spare` the safe cells among them.
        room = grid.around(undecided) & open_mask
        spare = room - need
        # A byte that went below zero has its top bit set.
        if faults := (need | spare) & grid.top_bits:
            raise contradiction(position, ((faults & -faults).bit_length() - 1) // 8)
        touching = grid.nonzero(room)
        full = touching & ~grid.nonzero(spare)
        satisfied = touching & ~grid.nonzero(need)
        if not (rounds_left and (full or satisfied)):
            break
        mines = grid.nonzero(grid.around(full)) & undecided
        undecided &= ~(mines | grid.nonzero(grid.around(satisfied)))
        mined |= mines
        need -= grid.around(mines) & open_mask

    around = neighbours(width, height)
    needs, is_undecided = grid.as_bytes(need), grid.as_bytes(undecided)
    sources = list(compress(range(grid.area), grid.as_bytes(touching)))
    rules = [
        Rule(index, needs[index], tuple([near for near in around[index] if is_undecided[near]]))
        for index in work.paced(sources, 5)
    ]
    safe = covered ^ mined ^ undecided
    return Frontier(rules, grid.as_bytes(safe * SAFE + mined * MINED + undecided * UNDECIDED))


def contradiction(position: Position, index: int) -> ImpossiblePosition:
    """Return the error that blames the number at `index` for an impossible position."""
    return ImpossiblePosition(
        # Translators: {number} is a number on the board, and {cell} its place, as in (3, 5).
        Message(
            "impossible position: the {number} at {cell} "
            "cannot be satisfied together with the numbers near it",
            number=position.tiles[index],
            cell=position.field.cell_at(index),
        )
    )


class _ByteGrid:
    """This class does arithmetic on integers that hold a count from 0 to 15 for each cell."""

    def __init__(self, width: int, height: int) -> None:
        self.area = width * height
        self.ones = int.from_bytes(b"\x01" * self.area, "little")
        self.top_bits = self.ones << 7
        self._fifteens = self.ones * 15
        self._but_last_column = int.from_bytes((b"\x01" * (width - 1) + b"\0") * height, "little")
        self._row = 8 * width

    def around(self, cells: int) -> int:
        """Count the members of `cells` in each cell's 3×3. The result runs a row past the board."""
        inner = self._but_last_column
        across = cells + ((cells & inner) << 8) + (cells >> 8 & inner)
        return across + (across << self._row) + (across >> self._row)

    def nonzero(self, counts: int) -> int:
        """Return the set of cells whose count is not zero."""
        # Adding 15 carries into the fifth bit unless the count is zero.
        return (counts + self._fifteens) >> 4 & self.ones

    def as_bytes(self, counts: int) -> bytes:
        """Return the counts as bytes, so that they can be looked up by a cell's index."""
        return counts.to_bytes(self.area, "little")


_byte_grid = lru_cache(maxsize=4)(_ByteGrid)
