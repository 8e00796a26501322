"""Plays a known layout by logic alone, to learn how far logic gets.

The layout is a short cut, never a source of knowledge. A number's mines are all found exactly
when no undiscovered mine touches it, so nothing needs counting, and every number on the board
is tried in the same few shifts.
"""

from __future__ import annotations

from functools import lru_cache

from minesweeper.solver.deal.bit_grid import BitGrid, ahead, places
from minesweeper.solver.odds.frontier import Rule
from minesweeper.solver.odds.layout_count import LayoutCount
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.work import Work

# The offset from one number to another, the offsets of the cells that only the first touches,
# and of those that only the second touches, each from its own number.
Pair = tuple[int, list[int], list[int]]

_AROUND = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
_SIDE_BY_SIDE = ((1, 0), (-1, 0), (0, 1), (0, -1))
_FURTHER_APART = tuple(
    (x, y) for y in range(-2, 3) for x in range(-2, 3) if abs(x) + abs(y) in (2, 3)
)


class Playout:
    """`safe` and `mines` are the cells of each kind that logic has yet to discover."""

    def __init__(self, grid: BitGrid, mines: int, start: int, work: Work) -> None:
        self.grid = grid
        self.mines = mines
        self.opened = 1 << start
        self.safe = grid.everything ^ mines ^ self.opened
        # How often single numbers and pairs ran out. Each time, all that is certain is taken
        # at once, so no player could get as far with fewer.
        self.hard_steps = 0
        self._work = work

    def solve(self) -> bool:
        """Open all that complete logic can, the mine count included. True if that wins."""
        while not self.solve_simply():
            if not self._deduce_exactly():
                return False
            self.hard_steps += 1
        return True

    def solve_simply(self) -> bool:
        """Open all that single numbers and pairs of numbers can. True if that wins."""
        while True:
            self.deduce_from_singles()
            if not self.mines:
                self.discover(self.safe)
            if not self.safe:
                return True
            if not (
                self._deduce_from_pairs(_SIDE_BY_SIDE) or self._deduce_from_pairs(_FURTHER_APART)
            ):
                return False

    def discover(self, cells: int) -> None:
        safe = self.safe & cells
        self.opened |= safe
        self.safe ^= safe
        self.mines ^= self.mines & cells

    def cover(self, cells: int, layout: int) -> None:
        """Make `cells` undiscovered, with mines where `layout` has them."""
        self.opened &= ~cells
        self.mines = self.mines & ~cells | cells & layout
        self.safe = self.safe & ~cells | cells & ~layout

    def deduce_from_singles(self) -> None:
        spread, spend, steps = self.grid.spread, self._work.spend, self.grid.steps(42)
        opened, safe, mines = self.opened, self.safe, self.mines
        while True:
            spend(steps)
            full = opened ^ opened & spread(safe)
            mines ^= mines & spread(full)
            satisfied = opened ^ opened & spread(mines)
            fresh = safe & spread(satisfied)
            if not fresh:
                break
            opened |= fresh
            safe ^= fresh
        self.opened, self.safe, self.mines = opened, safe, mines

    def _deduce_from_pairs(self, directions: tuple[tuple[int, int], ...]) -> bool:
        """If one number's own cells are all mines and another's all safe, their difference says so.

        A number's own cells are the undiscovered ones that the other number does not touch.
        """
        grid = self.grid
        unknown = self.safe | self.mines
        numbers = self.opened & grid.spread(unknown)
        offsets = _offsets(grid.stride)
        safe_at = {offset: ahead(self.safe, offset) for offset in offsets}
        mine_at = {offset: ahead(self.mines, offset) for offset in offsets}
        self._work.spend(grid.steps(50))
        found = 0
        for apart, first_only, second_only in _pairs(grid.stride, directions):
            self._work.spend(grid.steps(24))
            has_safe = has_mine = 0
            for offset in first_only:
                has_safe |= safe_at[offset]
            for offset in second_only:
                has_mine |= mine_at[offset]
            if firsts := (numbers ^ numbers & has_safe) & ahead(
                numbers ^ numbers & has_mine, apart
            ):
                self._work.spend(grid.steps(6 * len(first_only)))
                seconds = ahead(firsts, -apart)
                for offset in first_only:
                    found |= ahead(firsts, -offset)
                for offset in second_only:
                    found |= ahead(seconds, -offset)
        self.discover(found)
        return bool(found & unknown)

    def _deduce_exactly(self) -> bool:
        """Discover every certain cell. True if one of them is safe."""
        grid, work = self.grid, self._work
        unknown = self.safe | self.mines
        outside = unknown ^ unknown & grid.spread(self.opened)
        regions = regions_of(self._rules(), work)
        count = LayoutCount(regions, outside.bit_count(), self.mines.bit_count(), work)
        certain = grid.set_of(
            place for cells, chance in count.chances if chance in (0, 1) for place in cells
        )
        if count.outside_chance in (0, 1):
            certain |= outside
        opens = bool(certain & self.safe)
        self.discover(certain)
        return opens

    def _rules(self) -> list[Rule]:
        grid = self.grid
        unknown = self.safe | self.mines
        corner = grid.stride + 1
        block = grid.spread(1 << corner)
        offsets = [(offset, 1 << corner + offset) for offset in _offsets(grid.stride)]
        numbers = places(self.opened & grid.spread(unknown))
        unknown, mines = unknown << corner, self.mines << corner
        rules = []
        for place in self._work.paced(numbers, 6 + grid.steps(2)):
            near = unknown >> place & block
            cells = tuple([place + offset for offset, bit in offsets if near & bit])
            rules.append(Rule(place, (mines >> place & block).bit_count(), cells))
        return rules


def has_coin_toss(grid: BitGrid, mines: int) -> bool:
    """Whether mines can trade places with safe cells beside them and change no number.

    Nothing can ever tell two such layouts apart, so the board need not be played to be rejected.
    """
    down = grid.stride
    safe = grid.everything ^ mines
    # Two cells in a line, with no safe cell among the three beyond either end.
    for along, across in ((1, down), (down, 1)):
        mixed = mines & safe >> along | safe & mines >> along
        wide = safe | safe << across | safe >> across
        if mixed & ~(wide << along | wide >> 2 * along):
            return True
    # A 2×2 with mines on one diagonal, and no safe cell off any of its corners.
    falling, rising = mines & safe >> 1, safe & mines >> 1
    crossed = falling & rising >> down | rising & falling >> down
    corners = safe << down + 1 | ahead(safe, 2 - down) | safe >> 2 * down - 1 | safe >> 2 * down + 2
    return bool(crossed & ~corners)


@lru_cache(maxsize=4)
def _offsets(stride: int) -> list[int]:
    return sorted({y * stride + x for x, y in _AROUND})


@lru_cache(maxsize=8)
def _pairs(stride: int, directions: tuple[tuple[int, int], ...]) -> list[Pair]:
    around = _offsets(stride)
    pairs = []
    for x, y in directions:
        apart = y * stride + x
        first_only = [offset for offset in around if offset - apart not in (0, *around)]
        pairs.append((apart, first_only, [-offset for offset in first_only]))
    return pairs
