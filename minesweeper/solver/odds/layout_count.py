"""This module combines the regions' counts into odds for the whole board.

Regions share no cell, so only the board's mine count links them. The mines that they do not hold
lie in the *outside* cells, which touch no number. So if the regions hold `k` mines in `w` ways, the
board has `w × choose(outside, mines - k)` such layouts.

A region's odds depend on the ways to place all the other mines. Working that out afresh for each
region would be slow, so the regions are joined in pairs, as a tree. Going up the tree gives the
ways for all regions together. Coming down gives, for each region, the ways for everything else. A
*fixed* region, whose layouts all have the same number of mines, does not affect the others and is
left out of the tree.

A large field has more layouts than a float can hold, and exact integers that long are slow to
multiply. So the counts are decimals of 19 digits, which neither overflow nor underflow. Nothing
here subtracts them, so a count is zero only when it is truly zero.
"""

from __future__ import annotations

from collections.abc import Sequence
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_EVEN, Context, Decimal, localcontext
from math import nextafter
from operator import mul, truediv

from minesweeper.core.checkpoint import checkpoint
from minesweeper.solver.odds.sweep import Region
from minesweeper.solver.work import Work

COUNTING = Context(prec=19, rounding=ROUND_HALF_EVEN, Emax=MAX_EMAX, Emin=MIN_EMIN, traps=[])

_ZERO, _ONE = Decimal(0), Decimal(1)
_LEAST, _GREATEST = nextafter(0.0, 1.0), nextafter(1.0, 0.0)
_NEARLY = 1e-9
_factorials = {0: _ONE}


class LayoutCount:
    """This class counts the ways to put `mines` mines in `regions` and `outside` other cells.

    `layouts` is that count. `chances` pairs each group of cells with the chance of a mine in any
    one of them, and `outside_chance` is the chance for an outside cell. If the mine count does not
    fit, `layouts` is zero and `chances` is empty.
    """

    def __init__(self, regions: Sequence[Region], outside: int, mines: int, work: Work) -> None:
        self.regions = regions
        self.outside = outside
        self.mines = mines
        self.outside_chance = 0.0
        self.chances: list[tuple[list[int], float]] = []
        with localcontext(COUNTING):
            self.layouts = self._count(work)

    def _count(self, work: Work) -> Decimal:
        """Fill in the chances, and return the number of layouts."""
        varying = [region for region in self.regions if len(region.ways) > 1]
        tree = product_tree(varying, work)
        inside = tree[-1]
        spare = self.mines - sum(region.fewest for region in self.regions)
        rests = range(spare, spare - len(inside), -1)  # The mines left for the outside.
        extend_factorials(self.outside)
        outside = [choose(self.outside, rest) for rest in work.paced(rests, 3)]
        weights = list(map(mul, inside, outside))
        layouts = sum(weights, _ZERO)
        if not layouts:
            return layouts

        if self.outside:
            possible = [rest for rest, weight in zip(rests, weights, strict=True) if weight]
            if possible[-1] == self.outside:
                self.outside_chance = 1.0
            elif possible[0]:
                mean = sum(map(mul, weights, rests)) / layouts
                self.outside_chance = keep_uncertain(float(mean) / self.outside)
        for region, ways, others in zip(
            varying, tree, _ways_elsewhere(tree, outside, work), strict=False
        ):
            self._add_varying(region, [own / layouts for own in map(mul, ways, others)], work)
        for region in self.regions:
            if len(region.ways) == 1:
                layouts *= region.ways[0]
                self._add_fixed(region, work)
        return layouts

    def _add_fixed(self, region: Region, work: Work) -> None:
        """Add the chances for a region that always holds the same number of mines."""
        (ways,) = region.ways
        for cells, (mines,) in zip(work.paced(region.groups, 2), region.mines, strict=True):
            most = ways * len(cells)
            chance = mines / most
            self.chances.append((cells, keep_uncertain(chance) if 0 < mines < most else chance))

    def _add_varying(self, region: Region, shares: list[Decimal], work: Work) -> None:
        """Add the chances for a region, given the chance of each of its totals in `shares`."""
        float_shares = list(map(float, shares))
        divisors = [ways or 1 for ways in region.ways]
        groups = work.paced(region.groups, 3 + len(shares))
        for cells, mines in zip(groups, region.mines, strict=True):
            chance = sum(map(mul, map(truediv, mines, divisors), float_shares)) / len(cells)
            if not _NEARLY < chance < 1 - _NEARLY:
                # Only whole numbers can tell certain from nearly certain.
                possible = [total for total, share in enumerate(shares) if share]
                if not any(mines[total] for total in possible):
                    chance = 0.0
                elif all(mines[total] == region.ways[total] * len(cells) for total in possible):
                    chance = 1.0
                else:
                    chance = keep_uncertain(chance)
            self.chances.append((cells, chance))


def keep_uncertain(chance: float) -> float:
    """Return `chance`, moved just inside the range if rounding made it 0 or 1."""
    return chance if 0 < chance < 1 else min(max(chance, _LEAST), _GREATEST)


def product_tree(regions: list[Region], work: Work) -> list[list[Decimal]]:
    """Join the regions in pairs, and return the tree's nodes as a list with the root last.

    A node lists the ways to place each total of mines, from the fewest up. The list starts with a
    node for each region. Then come nodes 0 and 1 joined, nodes 2 and 3 joined, and so on.
    """
    tree = [list(map(Decimal, region.ways)) for region in regions] or [[_ONE]]
    for pair in range(0, 2 * len(regions) - 2, 2):
        first, second = tree[pair], tree[pair + 1]
        joined = [_ZERO] * (len(first) + len(second) - 1)
        for offset, ways in enumerate(work.paced(first, 1 + len(second) // 2)):
            for total, more in enumerate(second, offset):
                joined[total] += ways * more
        tree.append(joined)
    return tree


def _ways_elsewhere(
    tree: list[list[Decimal]], outside: list[Decimal], work: Work
) -> list[list[Decimal]]:
    """Return, for each node and each of its totals, the ways to place all the other mines."""
    others = [outside] * len(tree)
    for parent, pair in enumerate(range(len(tree) - 3, -1, -2), 1):
        above = others[-parent]
        for node, sibling in ((pair, tree[pair + 1]), (pair + 1, tree[pair])):
            others[node] = [
                sum(map(mul, sibling, above[total : total + len(sibling)]), _ZERO)
                for total in work.paced(range(len(tree[node])), 2 + len(sibling) // 2)
            ]
    return others


def extend_factorials(top: int) -> None:
    """Extend the table of factorials up to `top`. Call it in the `COUNTING` context."""
    # This is not counted as work. The table is kept, so the cost would depend on earlier calls.
    for number in range(len(_factorials), top + 1):
        _factorials[number] = _factorials[number - 1] * number
        if not number % 2048:
            checkpoint()


def choose(cells: int, mines: int) -> Decimal:
    """Return the ways to put `mines` in `cells`. `extend_factorials` must have reached `cells`."""
    if not 0 <= mines <= cells:
        return _ZERO
    return _factorials[cells] / (_factorials[mines] * _factorials[cells - mines])
