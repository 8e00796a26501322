"""This module stores a set of cells as the bits of one integer, for speed.

Union and intersection are then `|` and `&`, and one shift moves every cell of a set at once. A
cell's *place* is the number of its bit. Each row is followed by one unused bit, so that a shift
sideways cannot carry a cell into the next row. The *stride* is the distance between the places of a
cell and the cell below it: the width plus one.

Callers often write `a ^ a & b` for "a without b". It is faster than `a & ~b` on long integers.
"""

from __future__ import annotations

from collections.abc import Iterable

from minesweeper.core.rules.field import Cell


class BitGrid:
    """A bit grid converts between cells, places and sets for one size of board."""

    def __init__(self, width: int, height: int) -> None:
        self.stride = width + 1
        self.size = self.stride * height
        self.everything = int(("0" + "1" * width) * height, 2)  # Every cell of the board.
        # What one shift or mask of a whole set costs, in tenths of a step of work.
        self._operation_cost = 2 + self.size // 2000

    def place_of(self, cell: Cell) -> int:
        return cell[1] * self.stride + cell[0]

    def cell_at(self, place: int) -> Cell:
        return place % self.stride, place // self.stride

    def set_of(self, places: Iterable[int]) -> int:
        """Return the set that holds these places."""
        digits = bytearray(b"0") * self.size
        for place in places:
            digits[place] = 49  # The digit "1".
        return int(digits[::-1], 2)  # Reversed, because place 0 is the last digit.

    def spread(self, cells: int) -> int:
        """Return `cells` and all their neighbours, including places off the board's edge."""
        across = cells | cells << 1 | cells >> 1
        return across | across << self.stride | across >> self.stride

    def steps(self, operations: int) -> int:
        """Return how many steps of work that many operations on whole sets cost."""
        return operations * self._operation_cost // 10


def places(cells: int) -> list[int]:
    """Return the places in a set, lowest first."""
    digits = bin(cells)[:1:-1]  # Lowest bit first, and without the "0b".
    found = []
    place = digits.find("1")
    while place >= 0:
        found.append(place)
        place = digits.find("1", place + 1)
    return found


def shifted_back(cells: int, offset: int) -> int:
    """Return the places `p` for which `p + offset` is in `cells`."""
    return cells >> offset if offset >= 0 else cells << -offset
