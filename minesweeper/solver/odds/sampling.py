"""Draws one of the layouts that fit a position, each as likely as any other.

It retraces the count: first how many mines each region gets, then which way each sweep goes.
Every choice is weighted by the layouts that it leaves open. The weights are integers and
decimals, never floats, so the same rolls give the same layout on every platform.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal, localcontext
from itertools import accumulate
from math import comb

from minesweeper.core.rules.board import Board, pick
from minesweeper.core.rules.position import Position
from minesweeper.solver.odds.frontier import MINED, UNDECIDED, Rule, frontier_of
from minesweeper.solver.odds.layout_count import COUNTING, choose, extend_factorials, product_tree
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.odds.sweep import Contradiction, Region
from minesweeper.solver.work import Work

Roll = Callable[[], float]


def sample_layout(
    position: Position, is_mine: Mapping[int, bool], roll: Roll, work: Work
) -> Board | None:
    """A layout that fits `position` and agrees with `is_mine`, which fixes cells by index.

    None if there is no such layout. Raises TooTangled past the work limit.
    """
    rules, kinds = frontier_of(position, work)
    for index, mine in sorted(is_mine.items()):
        if kinds[index] == UNDECIDED:
            rules.append(Rule(index, int(mine), (index,)))
        elif mine != (kinds[index] == MINED):
            return None
    try:
        regions = regions_of(rules, work)
    except Contradiction:
        return None
    ruled = {index for rule in rules for index in rule.cells}
    mines = [index for index, kind in enumerate(kinds) if kind == MINED]
    outside = [i for i, kind in enumerate(kinds) if kind == UNDECIDED and i not in ruled]
    field = position.field
    with localcontext(COUNTING):
        totals = _totals(regions, len(outside), field.mines - len(mines), roll, work)
        if totals is None:
            return None
        for region, total in zip(regions, totals, strict=True):
            mines += _mines_of(region, total, roll, work)
    mines += pick(outside, field.mines - len(mines), roll)
    return Board(field.width, field.height, map(field.cell_at, mines))


def _totals(
    regions: list[Region], outside: int, mines: int, roll: Roll, work: Work
) -> list[int] | None:
    """How many of `mines` each region gets. The rest are for the `outside` cells."""
    tree = product_tree(regions, work)
    spare = mines - sum(region.fewest for region in regions)
    extend_factorials(outside)
    weights = [ways * choose(outside, spare - extra) for extra, ways in enumerate(tree[-1])]
    if not any(weights):
        return None
    # For each node of the tree, its mines beyond the fewest that it can hold.
    extras = {len(tree) - 1: _weighted(weights, roll)}
    for parent in range(len(tree) - 1, max(len(regions), 1) - 1, -1):
        left = 2 * (parent - len(regions))
        first, second, both = tree[left], tree[left + 1], extras[parent]
        shares = range(max(0, both - len(second) + 1), min(both + 1, len(first)))
        splits = (first[share] * second[both - share] for share in work.paced(shares, 2))
        extras[left] = shares[_weighted(splits, roll)]
        extras[left + 1] = both - extras[left]
    return [region.fewest + extras[node] for node, region in enumerate(regions)]


def _mines_of(region: Region, total: int, roll: Roll, work: Work) -> list[int]:
    """One of the region's layouts that have `total` mines."""
    futures = region.count_backwards(work)[-2::-1]
    mask = (1 << region.bits) - 1
    found: list[int] = []
    state = 0
    for cells, edges, (future, lowered, _) in zip(
        region.groups, region.edges, futures, strict=True
    ):
        choices = [edge for edge in work.paced(edges, 1) if edge[0] == state]
        weights = []
        for _, mines, target in choices:
            place = (total - len(found) - mines) * region.bits - lowered
            ways = future[target] >> place & mask if place >= 0 else 0
            weights.append(Decimal(comb(len(cells), mines) * ways))
        _, mines, state = choices[_weighted(weights, roll)]
        found += pick(cells[:], mines, roll)
    return found


def _weighted(weights: Iterable[Decimal], roll: Roll) -> int:
    """The place of one of `weights`, with a chance in proportion to it."""
    sums = list(accumulate(weights, initial=Decimal(0)))
    return bisect_right(sums, Decimal(roll()) * sums[-1]) - 1
