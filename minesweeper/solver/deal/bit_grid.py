"""Sets of cells as the bits of one integer, so that a shift moves every cell at once."""

from __future__ import annotations

from collections.abc import Iterable

from minesweeper.core.rules.field import Cell


class BitGrid:
    """A cell's *place* is its bit. Each row ends in a spare bit, so rows never touch."""

    def __init__(self, width: int, height: int) -> None:
        self.stride = width + 1
        self.size = self.stride * height
        self.everything = int(("0" + "1" * width) * height, 2)
        # What one shift or mask of a whole set costs, in tenths of a step of work.
        self._operation_cost = 2 + self.size // 2000

    def place_of(self, cell: Cell) -> int:
        return cell[1] * self.stride + cell[0]

    def cell_at(self, place: int) -> Cell:
        return place % self.stride, place // self.stride

    def set_of(self, places: Iterable[int]) -> int:
        digits = bytearray(b"0") * self.size
        for place in places:
            digits[place] = 49  # "1"
        return int(digits[::-1], 2)

    def spread(self, cells: int) -> int:
        """`cells` and all that touch them. The result runs past the edges of the board."""
        across = cells | cells << 1 | cells >> 1
        return across | across << self.stride | across >> self.stride

    def steps(self, operations: int) -> int:
        """The work of that many operations on whole sets."""
        return operations * self._operation_cost // 10


def places(cells: int) -> list[int]:
    digits = bin(cells)[:1:-1]
    found = []
    place = digits.find("1")
    while place >= 0:
        found.append(place)
        place = digits.find("1", place + 1)
    return found


def ahead(cells: int, offset: int) -> int:
    """The places that have one of `cells` at `offset` from them."""
    return cells >> offset if offset >= 0 else cells << -offset
