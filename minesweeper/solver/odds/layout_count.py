"""Joins the regions and the cells outside them under the total mine count.

A large field has more layouts than a float can hold, and exact integers that long are slow to
multiply. Decimals of 19 digits neither overflow nor underflow, and nothing here subtracts them,
so a count is zero only when it is truly zero.
"""

from __future__ import annotations

from collections.abc import Sequence
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_EVEN, Context, Decimal, localcontext
from math import nextafter
from operator import mul, truediv

from minesweeper.solver.odds.sweep import Region
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import Work

COUNTING = Context(prec=19, rounding=ROUND_HALF_EVEN, Emax=MAX_EMAX, Emin=MIN_EMIN, traps=[])

_ZERO, _ONE = Decimal(0), Decimal(1)
_LEAST, _GREATEST = nextafter(0.0, 1.0), nextafter(1.0, 0.0)
_NEARLY = 1e-9
_factorials = {0: _ONE}


class LayoutCount:
    """The odds when `mines` lie in `regions` and in `outside` cells that touch no number.

    If `layouts` is zero, the mine count does not fit and there are no chances.
    """

    def __init__(self, regions: Sequence[Region], outside: int, mines: int, work: Work) -> None:
        self.regions = regions
        self.outside = outside
        self.mines = mines
        self.outside_chance = 0.0
        self.chances: list[tuple[list[int], float]] = []  # Of each cell in each group.
        with localcontext(COUNTING):
            self.layouts = self._count(work)

    def _count(self, work: Work) -> Decimal:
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
                self.outside_chance = uncertain(float(mean) / self.outside)
        for region, ways, others in zip(varying, tree, _others(tree, outside, work), strict=False):
            self._add_varying(region, [own / layouts for own in map(mul, ways, others)], work)
        for region in self.regions:
            if len(region.ways) == 1:
                layouts *= region.ways[0]
                self._add_fixed(region, work)
        return layouts

    def _add_fixed(self, region: Region, work: Work) -> None:
        (ways,) = region.ways
        for cells, (mines,) in zip(work.paced(region.groups, 2), region.mines, strict=True):
            most = ways * len(cells)
            chance = mines / most
            self.chances.append((cells, uncertain(chance) if 0 < mines < most else chance))

    def _add_varying(self, region: Region, shares: list[Decimal], work: Work) -> None:
        """`shares` are the chances of the region's mine totals."""
        rough = list(map(float, shares))
        divisors = [ways or 1 for ways in region.ways]
        groups = work.paced(region.groups, 3 + len(shares))
        for cells, mines in zip(groups, region.mines, strict=True):
            chance = sum(map(mul, map(truediv, mines, divisors), rough)) / len(cells)
            if not _NEARLY < chance < 1 - _NEARLY:
                # Only whole numbers can tell certain from nearly certain.
                possible = [total for total, share in enumerate(shares) if share]
                if not any(mines[total] for total in possible):
                    chance = 0.0
                elif all(mines[total] == region.ways[total] * len(cells) for total in possible):
                    chance = 1.0
                else:
                    chance = uncertain(chance)
            self.chances.append((cells, chance))


def uncertain(chance: float) -> float:
    return chance if 0 < chance < 1 else min(max(chance, _LEAST), _GREATEST)


def product_tree(regions: list[Region], work: Work) -> list[list[Decimal]]:
    """Ways by mine total: of each region, then of nodes 0 and 1 joined, 2 and 3, and so on."""
    tree = [list(map(Decimal, region.ways)) for region in regions] or [[_ONE]]
    for pair in range(0, 2 * len(regions) - 2, 2):
        first, second = tree[pair], tree[pair + 1]
        joined = [_ZERO] * (len(first) + len(second) - 1)
        for offset, ways in enumerate(work.paced(first, 1 + len(second) // 2)):
            for total, more in enumerate(second, offset):
                joined[total] += ways * more
        tree.append(joined)
    return tree


def _others(tree: list[list[Decimal]], outside: list[Decimal], work: Work) -> list[list[Decimal]]:
    """For each node and each of its totals, the ways to lay all the other mines."""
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
    # The table outlives the call. It is not charged for, or a result would depend on earlier ones.
    for number in range(len(_factorials), top + 1):
        _factorials[number] = _factorials[number - 1] * number
        if not number % 2048:
            checkpoint()


def choose(cells: int, mines: int) -> Decimal:
    if not 0 <= mines <= cells:
        return _ZERO
    return _factorials[cells] / (_factorials[mines] * _factorials[cells - mines])
