"""Moves mines until logic clears the board, on fields where a solvable deal is too rare.

The board is played by single numbers and pairs. Such a deduction still holds however the
undiscovered cells change afterwards. So when play stalls, undiscovered mines can be moved and
play goes on from where it stood. After a change to cells already discovered, play goes on as well,
but proves nothing: the layout is then played once more from the start.
"""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.core.rules.board import pick
from minesweeper.solver.deal.bit_grid import BitGrid, places
from minesweeper.solver.deal.playout import Playout
from minesweeper.solver.work import Work

# On a large field, one stall moves a mine for every so many cells of the frontier.
_CELLS_PER_MOVE = 12
# Trades in a row that may discover nothing before discovered cells are changed too.
_PATIENCE = 8


def repaired(grid: BitGrid, mines: int, start: int, roll: Callable[[], float], work: Work) -> int:
    """As many mines as `mines`, laid so that no guess is needed. Raises TooTangled to give up."""
    density = mines.bit_count() / grid.everything.bit_count()
    first_click = grid.spread(1 << start)
    play = Playout(grid, mines, start, work)
    unknown = idle = 0
    proven = True
    while True:
        if play.solve_simply():
            if proven:
                return mines
            play, proven, unknown = Playout(grid, mines, start, work), True, 0
            continue
        work.spend(50 + grid.steps(100))
        idle = idle + 1 if unknown == play.safe | play.mines else 0
        unknown = play.safe | play.mines
        # Near cells touch an open number and far ones do not. `a or b` is b if a is empty.
        seen = grid.spread(play.opened)
        near_mines, near_safe = play.mines & seen, play.safe & seen
        far_mines, far_safe = play.mines ^ near_mines, play.safe ^ near_safe
        if not idle:
            # Trading both ways keeps the mines from piling up in the last corner.
            crowded = far_mines.bit_count() > density * (far_mines | far_safe).bit_count()
        if near_mines and idle < _PATIENCE:
            sources = (crowded and far_mines) or near_mines
            targets = (not crowded and far_safe) or near_safe
            wanted = (unknown & seen).bit_count() // _CELLS_PER_MOVE
        else:
            # Safe cells are walled in, or the last few are a toss-up: break something open.
            sources = mines & seen & grid.spread(unknown) or mines & seen
            targets = (roll() < 0.5 and far_safe) or play.opened & ~first_click or near_safe
            wanted = sources.bit_count() // _CELLS_PER_MOVE
        count = min(1 + wanted, sources.bit_count(), targets.bit_count())
        moved = _some(grid, sources, count, roll, work) | _some(grid, targets, count, roll, work)
        mines ^= moved
        if known := moved & ~unknown:
            proven = False
            play.cover(grid.spread(grid.spread(known)) & grid.everything & ~first_click, mines)
        play.cover(moved, mines)


def _some(grid: BitGrid, cells: int, count: int, roll: Callable[[], float], work: Work) -> int:
    """`count` of `cells`, at random."""
    total = cells.bit_count()
    work.spend(5 + grid.steps(120))
    if total < 2 * count or total * total < grid.size * count:
        work.spend(total + count)
        return grid.set_of(pick(places(cells), count, roll))
    # In a crowded set, throwing darts is quicker than listing it.
    digits = f"{cells:0{grid.size}b}"[::-1]
    hits: set[int] = set()
    while len(hits) < count:
        work.spend()
        place = int(roll() * grid.size)
        if digits[place] == "1":
            hits.add(place)
    return grid.set_of(hits)
