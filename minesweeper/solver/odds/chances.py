"""This module computes each covered cell's exact chance of holding a mine.

It runs the four stages of counting that the package's docstring describes.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import compress

from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import ImpossiblePosition, Position
from minesweeper.language import Message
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
from minesweeper.solver.odds.sweep import Contradiction, Region
from minesweeper.solver.work import Work

_CELLS_PER_CHECKPOINT = 4096


def probabilities(position: Position) -> dict[Cell, float]:
    """Return the chance of a mine in every covered cell.

    All layouts that fit the position count as equally likely, and flags are not trusted. A chance
    is exactly 0 or 1 only when it is certain. Raise `ImpossiblePosition` if no layout fits, and
    `WorkLimitReached` if counting them takes too long.
    """
    if not isinstance(position, Position):
        raise TypeError(
            f"expected a Position, such as game.position, not {type(position).__name__}"
        )
    work = Work()
    frontier = frontier_of(position, work)
    count = count_of(position, frontier, work)
    cells = _cells(position.width, position.height)
    # First treat every undecided cell as an outside cell, then correct those that touch a number.
    # OPEN is 0, so `filter` and `compress` skip the open cells.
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


def count_of(
    position: Position, frontier: Frontier, work: Work, regions: list[Region] | None = None
) -> LayoutCount:
    """Count the layouts that fit a position. Raise `ImpossiblePosition` if none does.

    Pass the frontier's `regions` if they have been counted already.
    """
    try:
        if regions is None:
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
    raise ImpossiblePosition(_wrong_mine_count(position.field.mines, fewest, most))


def _wrong_mine_count(mines: int, fewest: int, most: int) -> Message:
    """Return why the mine count does not fit, given the range that the numbers allow."""
    if mines < fewest:
        return Message(
            "impossible position: the mine count is {mines}, "
            "but the numbers need at least {fewest}",
            mines=mines,
            fewest=fewest,
        )
    if mines > most:
        return Message(
            "impossible position: the mine count is {mines}, "
            "but the numbers leave room for at most {most}",
            mines=mines,
            most=most,
        )
    return Message(
        "impossible position: the mine count is {mines}, "
        "but no layout that fits the numbers has that many",
        mines=mines,
    )


@lru_cache(maxsize=2)
def _cells(width: int, height: int) -> list[Cell]:
    """Return every cell of a board, in the order of their indexes."""
    cells: list[Cell] = []
    for y in range(height):
        checkpoint()
        cells += [(x, y) for x in range(width)]
    return cells
