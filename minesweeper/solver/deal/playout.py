"""This module plays a known layout by logic alone, to find out whether it needs a guess.

All sets of cells are `BitGrid` integers. A cell is *undiscovered* until logic has proven it safe or
a mine. Three rules are tried, cheapest first:

1. Single numbers. If a number has all its mines, its other neighbours are safe. If it needs all its
   undiscovered neighbours, they are mines.
2. Pairs of numbers, such as the 1-1 and 1-2 patterns.
3. An exact count of all layouts, which also uses the total number of mines.

The first two rules look at the real mines, but only to save counting. For example, a number has all
its mines exactly when no undiscovered mine touches it. So a few shifts test every number on the
board at once, and still find nothing that a player could not.
"""

from __future__ import annotations

from functools import lru_cache

from minesweeper.solver.deal.bit_grid import BitGrid, places, shifted_back
from minesweeper.solver.odds.frontier import Rule
from minesweeper.solver.odds.layout_count import LayoutCount
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.work import Work

# A pair describes two nearby numbers by three things: the offset from the first to the second,
# the offsets from the first to the cells that only it touches, and the same for the second.
Pair = tuple[int, list[int], list[int]]

_NEIGHBOUR_STEPS = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
_SIDE_BY_SIDE = ((1, 0), (-1, 0), (0, 1), (0, -1))
_FURTHER_APART = tuple(
    (x, y) for y in range(-2, 3) for x in range(-2, 3) if abs(x) + abs(y) in (2, 3)
)


class Playout:
    """A playout is one game, played by logic on a known layout.

    `opened` holds the open cells. `safe` and `mines` hold the cells of each kind that are still
    undiscovered, so both shrink as the game goes on.
    """

    def __init__(self, grid: BitGrid, mines: int, start: int, work: Work) -> None:
        self.grid = grid
        self.mines = mines
        self.opened = 1 << start
        self.safe = grid.everything ^ mines ^ self.opened
        # This counts how often the exact count was needed. Each use takes every certain cell at
        # once, so no player could get as far with fewer hard steps.
        self.hard_steps = 0
        self._work = work

    def solve(self) -> bool:
        """Open every cell that logic can prove safe. Return whether that wins the game."""
        while not self.solve_simply():
            if not self._deduce_exactly():
                return False
            self.hard_steps += 1
        return True

    def solve_simply(self) -> bool:
        """Open every cell that single numbers and pairs prove safe. Return whether that wins."""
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
        """Open the safe cells among `cells`, and mark the mines among them as found."""
        safe = self.safe & cells
        self.opened |= safe
        self.safe ^= safe
        self.mines ^= self.mines & cells

    def cover(self, cells: int, layout: int) -> None:
        """Make `cells` undiscovered again, with mines wherever `layout` has them."""
        self.opened &= ~cells
        self.mines = self.mines & ~cells | cells & layout
        self.safe = self.safe & ~cells | cells & ~layout

    def deduce_from_singles(self) -> None:
        """Apply the single-number rule until it opens nothing more."""
        spread, spend, steps = self.grid.spread, self._work.spend, self.grid.steps(42)
        opened, safe, mines = self.opened, self.safe, self.mines
        while True:
            spend(steps)
            # A number that touches no undiscovered safe cell has only mines left around it.
            full = opened ^ opened & spread(safe)
            mines ^= mines & spread(full)
            # A number that touches no undiscovered mine has only safe cells left around it.
            satisfied = opened ^ opened & spread(mines)
            newly_safe = safe & spread(satisfied)
            if not newly_safe:
                break
            opened |= newly_safe
            safe ^= newly_safe
        self.opened, self.safe, self.mines = opened, safe, mines

    def _deduce_from_pairs(self, directions: tuple[tuple[int, int], ...]) -> bool:
        """Apply the pair rule once in these directions. Return whether it discovered a cell.

        Call a number's *own* cells the undiscovered ones that the other number does not touch. The
        difference between the two numbers settles those cells exactly when the first number's own
        cells are all mines and the second's are all safe.
        """
        grid = self.grid
        unknown = self.safe | self.mines
        numbers = self.opened & grid.spread(unknown)
        offsets = _neighbour_offsets(grid.stride)
        safe_at = {offset: shifted_back(self.safe, offset) for offset in offsets}
        mine_at = {offset: shifted_back(self.mines, offset) for offset in offsets}
        self._work.spend(grid.steps(50))
        found = 0
        for apart, first_only, second_only in _pairs(grid.stride, directions):
            self._work.spend(grid.steps(24))
            has_safe = has_mine = 0
            for offset in first_only:
                has_safe |= safe_at[offset]
            for offset in second_only:
                has_mine |= mine_at[offset]
            own_all_mines = numbers ^ numbers & has_safe
            own_all_safe = numbers ^ numbers & has_mine
            if firsts := own_all_mines & shifted_back(own_all_safe, apart):
                self._work.spend(grid.steps(6 * len(first_only)))
                seconds = shifted_back(firsts, -apart)
                for offset in first_only:
                    found |= shifted_back(firsts, -offset)
                for offset in second_only:
                    found |= shifted_back(seconds, -offset)
        self.discover(found)
        return bool(found & unknown)

    def _deduce_exactly(self) -> bool:
        """Discover every cell that the exact count settles. Return whether any was safe."""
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
        """Return a rule for each open number that touches an undiscovered cell."""
        grid = self.grid
        unknown = self.safe | self.mines
        # `block` is a 3×3 centred on the place `corner`. The sets are shifted up by as much, so
        # that shifting one down by a number's place puts that number's neighbours under `block`.
        corner = grid.stride + 1
        block = grid.spread(1 << corner)
        offsets = [(offset, 1 << corner + offset) for offset in _neighbour_offsets(grid.stride)]
        numbers = places(self.opened & grid.spread(unknown))
        unknown, mines = unknown << corner, self.mines << corner
        rules = []
        for place in self._work.paced(numbers, 6 + grid.steps(2)):
            near = unknown >> place & block
            cells = tuple([place + offset for offset, bit in offsets if near & bit])
            rules.append(Rule(place, (mines >> place & block).bit_count(), cells))
        return rules


def has_built_in_guess(grid: BitGrid, mines: int) -> bool:
    """Return whether a few mines can swap with safe cells without changing any other number.

    No player could tell the two layouts apart, so the dealer can reject the board without playing
    it. Only the two most common shapes are checked, so False proves nothing.
    """
    down = grid.stride
    safe = grid.everything ^ mines
    # Look for a mine beside a safe cell, with no safe cell among the three beyond either end.
    for along, across in ((1, down), (down, 1)):
        mixed = mines & safe >> along | safe & mines >> along
        wide = safe | safe << across | safe >> across
        if mixed & ~(wide << along | wide >> 2 * along):
            return True
    # Look for a 2×2 with mines on one diagonal, and no safe cell diagonally off its corners.
    falling, rising = mines & safe >> 1, safe & mines >> 1
    crossed = falling & rising >> down | rising & falling >> down
    corners = (
        safe << down + 1
        | shifted_back(safe, 2 - down)
        | safe >> 2 * down - 1
        | safe >> 2 * down + 2
    )
    return bool(crossed & ~corners)


@lru_cache(maxsize=4)
def _neighbour_offsets(stride: int) -> list[int]:
    """Return what to add to a place to reach each of its neighbours."""
    return sorted({y * stride + x for x, y in _NEIGHBOUR_STEPS})


@lru_cache(maxsize=8)
def _pairs(stride: int, directions: tuple[tuple[int, int], ...]) -> list[Pair]:
    """Return a `Pair` for each direction in which a second number can lie."""
    around = _neighbour_offsets(stride)
    pairs = []
    for x, y in directions:
        apart = y * stride + x
        first_only = [offset for offset in around if offset - apart not in (0, *around)]
        pairs.append((apart, first_only, [-offset for offset in first_only]))
    return pairs
