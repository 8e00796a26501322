"""Moves mines until logic clears the board, on fields where a solvable deal is too rare.

The board is played by single numbers and pairs. Such a deduction still holds however the
undiscovered cells change afterwards. So when play stalls, undiscovered mines can be moved and
play goes on from where it stood. Only moving a mine that is already found starts it again.
"""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.core.board import pick
from minesweeper.solver.grid import Grid, places
from minesweeper.solver.playout import Playout
from minesweeper.solver.work import Work

# On a large field, one stall moves a mine for every so many cells of the frontier.
_CELLS_PER_MOVE = 24
_FEW_TO_CHOOSE_FROM = 64


def repaired(grid: Grid, mines: int, start: int, roll: Callable[[], float], work: Work) -> int:
    """As many mines as `mines`, laid so that no guess is needed. Raises TooTangled to give up."""

    def some(cells: int, count: int) -> int:
        total = cells.bit_count()
        if total * _FEW_TO_CHOOSE_FROM < grid.size * count or total < 2 * count:
            work.spend(total + grid.steps(40))
            return grid.set_of(pick(places(cells), count, roll))
        # In a crowded set, throwing darts is quicker than listing it.
        digits = f"{cells:0{grid.size}b}"[::-1]
        hits: set[int] = set()
        work.spend(count * grid.size // total + grid.steps(40))
        while len(hits) < count:
            place = int(roll() * grid.size)
            if digits[place] == "1":
                hits.add(place)
        return grid.set_of(hits)

    density = mines.bit_count() / grid.everything.bit_count()
    first_click = grid.spread(1 << start)
    play = Playout(grid, mines, start, work)
    while not play.solve_simply():
        work.spend(grid.steps(60))
        unknown = play.safe | play.mines
        seen = grid.spread(play.opened)
        sources, targets = _trade(play, seen, density)
        if not (sources and targets):
            # Safe cells are walled in, or the last few cells are a toss-up: break something open.
            sources = mines & seen & grid.spread(unknown) or mines & seen
            targets = play.safe & ~seen or play.opened & ~first_click or play.safe
        wanted = 1 + (unknown & seen).bit_count() // _CELLS_PER_MOVE
        count = min(wanted, sources.bit_count(), targets.bit_count())
        moved = some(sources, count) | some(targets, count)
        mines ^= moved
        if moved & ~unknown:
            play = Playout(grid, mines, start, work)
        else:
            play.mines ^= moved
            play.safe ^= moved
    return mines


def _trade(play: Playout, seen: int, density: float) -> tuple[int, int]:
    """Undiscovered mines to move and cells to put them in, so that the frontier changes."""
    near_mines, near_safe = play.mines & seen, play.safe & seen
    far_mines, far_safe = play.mines ^ near_mines, play.safe ^ near_safe
    if not near_mines:
        return 0, 0
    # Trading both ways keeps the mines from piling up in the last corner.
    if far_mines.bit_count() > density * (far_mines | far_safe).bit_count():
        return far_mines, near_safe
    if far_safe:
        return near_mines, far_safe
    return 0, 0
