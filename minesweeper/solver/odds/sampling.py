"""This module draws a random layout that fits a position, with all equally likely.

It follows the counting of layout_count.py and sweep.py in reverse. First it chooses how many mines
each region gets, then how many go in each group of the region, and last which cells hold them. Each
choice is weighted by the number of layouts that it leaves possible, which is what makes the draw
uniform.

The weights are integers and decimals, never floats, so the same random numbers give the same layout
on every platform.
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

RandomSource = Callable[[], float]  # Returns a random number from 0 up to 1.


def sample_layout(
    position: Position, is_mine: Mapping[int, bool], next_random: RandomSource, work: Work
) -> Board | None:
    """Return a random board that fits `position`, or None if there is none.

    `is_mine` fixes some cells, by index, as mines or as safe. Raise `WorkLimitReached` if `work`
    runs out.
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
        totals = _draw_totals(regions, len(outside), field.mines - len(mines), next_random, work)
        if totals is None:
            return None
        for region, total in zip(regions, totals, strict=True):
            mines += _draw_region(region, total, next_random, work)
    mines += pick(outside, field.mines - len(mines), next_random)
    return Board(field.width, field.height, map(field.cell_at, mines))


def _draw_totals(
    regions: list[Region], outside: int, mines: int, next_random: RandomSource, work: Work
) -> list[int] | None:
    """Choose how many of `mines` each region gets. The rest go in the `outside` cells.

    Return None if the mine count does not fit.
    """
    tree = product_tree(regions, work)
    spare = mines - sum(region.fewest for region in regions)
    extend_factorials(outside)
    weights = [ways * choose(outside, spare - extra) for extra, ways in enumerate(tree[-1])]
    if not any(weights):
        return None
    # `extras` holds each node's mines beyond the fewest that it can hold. Choose the root's
    # first, then split each node's between its two children.
    extras = {len(tree) - 1: _weighted_choice(weights, next_random)}
    for parent in range(len(tree) - 1, max(len(regions), 1) - 1, -1):
        left = 2 * (parent - len(regions))
        first, second, both = tree[left], tree[left + 1], extras[parent]
        shares = range(max(0, both - len(second) + 1), min(both + 1, len(first)))
        splits = (first[share] * second[both - share] for share in work.paced(shares, 2))
        extras[left] = shares[_weighted_choice(splits, next_random)]
        extras[left + 1] = both - extras[left]
    return [region.fewest + extras[node] for node, region in enumerate(regions)]


def _draw_region(region: Region, total: int, next_random: RandomSource, work: Work) -> list[int]:
    """Choose one of the region's layouts that have `total` mines, and return its mines."""
    # For each group in order, this holds the ways to finish the region after that group.
    futures = region.count_backwards(work)[-2::-1]
    mask = (1 << region.bits) - 1
    found: list[int] = []
    state = 0
    for cells, edges, (future, trimmed, _) in zip(
        region.groups, region.edges, futures, strict=True
    ):
        choices = [edge for edge in work.paced(edges, 1) if edge[0] == state]
        weights = []
        for _, mines, target in choices:
            place = (total - len(found) - mines) * region.bits - trimmed
            ways = future[target] >> place & mask if place >= 0 else 0
            weights.append(Decimal(comb(len(cells), mines) * ways))
        _, mines, state = choices[_weighted_choice(weights, next_random)]
        found += pick(cells[:], mines, next_random)
    return found


def _weighted_choice(weights: Iterable[Decimal], next_random: RandomSource) -> int:
    """Return a random index into `weights`, each with a chance in proportion to its weight."""
    sums = list(accumulate(weights, initial=Decimal(0)))
    return bisect_right(sums, Decimal(next_random()) * sums[-1]) - 1
