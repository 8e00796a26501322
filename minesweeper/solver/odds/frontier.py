"""A position as rules, once everything that a single number decides is settled.

The whole board is one integer with a byte for each cell, so a few shifts and additions count
the neighbours of every cell at once.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from minesweeper.core.rules.field import neighbours
from minesweeper.core.rules.position import ImpossiblePosition, Position
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.work import Work

OPEN, SAFE, MINED, UNDECIDED = range(4)

# A longer chain of single deductions is cheaper to leave to the sweep.
_MOST_ROUNDS = 64
_IS_COVERED = bytes(tile >= COVERED for tile in range(256))
_NUMBER = bytes(tile if tile < COVERED else 0 for tile in range(256))


class Rule(NamedTuple):
    """The number at the index `source` needs `need` more mines among `cells`."""

    source: int
    need: int
    cells: tuple[int, ...]


class Frontier(NamedTuple):
    rules: list[Rule]
    kinds: bytes  # For each index: OPEN, SAFE, MINED or UNDECIDED.


def frontier_of(position: Position, work: Work) -> Frontier:
    width, height, _ = position.field
    lanes = _lanes(width, height)
    covered = undecided = int.from_bytes(position.tiles.translate(_IS_COVERED), "little")
    opened = lanes.ones ^ undecided
    open_lanes = opened * 15
    need = int.from_bytes(position.tiles.translate(_NUMBER), "little")
    mined = 0
    for rounds_left in range(_MOST_ROUNDS, -1, -1):
        work.spend(20 + lanes.area // 16)
        room = lanes.around(undecided) & open_lanes
        spare = room - need
        # A byte that went below zero has its top bit set.
        if faults := (need | spare) & lanes.top_bits:
            raise contradiction(position, ((faults & -faults).bit_length() - 1) // 8)
        touching = lanes.nonzero(room)
        full = touching & ~lanes.nonzero(spare)
        satisfied = touching & ~lanes.nonzero(need)
        if not (rounds_left and (full or satisfied)):
            break
        mines = lanes.nonzero(lanes.around(full)) & undecided
        undecided &= ~(mines | lanes.nonzero(lanes.around(satisfied)))
        mined |= mines
        need -= lanes.around(mines) & open_lanes

    around = neighbours(width, height)
    needs, is_undecided = lanes.table(need), lanes.table(undecided)
    sources = list(compress(range(lanes.area), lanes.table(touching)))
    rules = [
        Rule(index, needs[index], tuple([near for near in around[index] if is_undecided[near]]))
        for index in work.paced(sources, 5)
    ]
    safe = covered ^ mined ^ undecided
    return Frontier(rules, lanes.table(safe * SAFE + mined * MINED + undecided * UNDECIDED))


def contradiction(position: Position, index: int) -> ImpossiblePosition:
    return ImpossiblePosition(
        f"impossible position: the {position.tiles[index]} at {position.field.cell_at(index)} "
        "cannot be satisfied together with the numbers near it"
    )


class _Lanes:
    """Arithmetic on integers that hold a small count in one byte for each cell."""

    def __init__(self, width: int, height: int) -> None:
        self.area = width * height
        self.ones = int.from_bytes(b"\x01" * self.area, "little")
        self.top_bits = self.ones << 7
        self._fifteens = self.ones * 15
        self._but_last_column = int.from_bytes((b"\x01" * (width - 1) + b"\0") * height, "little")
        self._row = 8 * width

    def around(self, cells: int) -> int:
        """How many of `cells` are in each 3×3. The result runs a row past the board."""
        inner = self._but_last_column
        across = cells + ((cells & inner) << 8) + (cells >> 8 & inner)
        return across + (across << self._row) + (across >> self._row)

    def nonzero(self, counts: int) -> int:
        return (counts + self._fifteens) >> 4 & self.ones

    def table(self, counts: int) -> bytes:
        return counts.to_bytes(self.area, "little")


_lanes = lru_cache(maxsize=4)(_Lanes)
