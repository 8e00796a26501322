"""Each covered cell's exact chance of holding a mine."""

from __future__ import annotations

from functools import lru_cache
from itertools import compress

from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import ImpossiblePosition, Position
from minesweeper.solver.odds.frontier import (
    MINED,
    SAFE,
    UNDECIDED,
    Frontier,
    contradiction,
    frontier_of,
)
from minesweeper.solver.odds.layout_count import LayoutCount
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.odds.sweep import Contradiction
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import Work

_CELLS_PER_CHECKPOINT = 4096


def probabilities(position: Position) -> dict[Cell, float]:
    """The chance of a mine in every covered cell, if all layouts that fit are equally likely.

    Flags are not trusted. A chance is exactly 0 or 1 only when it is certain. Raises ValueError
    if the position is impossible, or too tangled for the work limit.

    >>> probabilities(Position.parse("4x1x1\\nH1HH"))
    {(0, 0): 0.5, (2, 0): 0.5, (3, 0): 0.0}
    """
    if not isinstance(position, Position):
        raise TypeError(
            f"expected a Position, such as game.position, not {type(position).__name__}"
        )
    work = Work()
    frontier = frontier_of(position, work)
    count = count_of(position, frontier, work)
    cells = _cells(position.width, position.height)
    chance_of = {SAFE: 0.0, MINED: 1.0, UNDECIDED: count.outside_chance}
    odds: dict[Cell, float] = {}
    for first in range(0, len(cells), _CELLS_PER_CHECKPOINT):
        checkpoint()
        part = slice(first, first + _CELLS_PER_CHECKPOINT)
        kinds = frontier.kinds[part]
        chances = map(chance_of.__getitem__, filter(None, kinds))
        odds.update(zip(compress(cells[part], kinds), chances, strict=True))
    for group, chance in work.paced(count.chances, 1):
        for index in group:
            odds[cells[index]] = chance
    return odds


def count_of(position: Position, frontier: Frontier, work: Work) -> LayoutCount:
    """The count of a position's layouts, of which there is at least one."""
    try:
        regions = regions_of(frontier.rules, work)
    except Contradiction as fault:
        raise contradiction(position, fault.source) from None
    inside = sum(sum(map(len, region.groups)) for region in regions)
    found = frontier.kinds.count(MINED)
    outside = frontier.kinds.count(UNDECIDED) - inside
    count = LayoutCount(regions, outside, position.field.mines - found, work)
    if count.layouts:
        return count
    fewest = found + sum(region.fewest for region in regions)
    most = fewest + outside + sum(len(region.ways) - 1 for region in regions)
    if position.field.mines < fewest:
        reason = f"the numbers need at least {fewest}"
    elif position.field.mines > most:
        reason = f"the numbers leave room for at most {most}"
    else:
        reason = "no layout that fits the numbers has that many"
    raise ImpossiblePosition(
        f"impossible position: the mine count is {position.field.mines}, but {reason}"
    )


@lru_cache(maxsize=2)
def _cells(width: int, height: int) -> list[Cell]:
    cells: list[Cell] = []
    for y in range(height):
        checkpoint()
        cells += [(x, y) for x in range(width)]
    return cells
