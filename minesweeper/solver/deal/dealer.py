"""Boards that logic alone can clear."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from minesweeper.core.board import Board, dice, pick
from minesweeper.core.field import Cell, Field
from minesweeper.solver.deal.grid import Grid, places
from minesweeper.solver.deal.playout import Playout, has_coin_toss
from minesweeper.solver.deal.repair import repaired
from minesweeper.solver.work import TooTangled, Work

DEALING_LIMIT = 2_000_000
REPAIR_LIMIT = 3_000_000
# Dealing is hopeless if by then logic has not opened half of any layout.
_TRIAL_LIMIT = 400_000


class TooDense(ValueError):
    """No board without a guess was found within the work limit."""


def no_guess_board(
    width: int, height: int, mines: int, start: Cell, seed: int | None = None
) -> Board:
    """A board that logic alone clears from a first click at `start`, whose 3×3 is clear.

    Every such board is equally likely, except on fields where they are so rare that a layout
    has to be repaired. Raises ValueError if the field is out of range, or too dense.
    """
    field = Field(width, height, mines)
    spots = [index + index // width for index in field.spots(start)]
    grid = Grid(width, height)
    first = grid.place_of(field.cell_at(field.index_of(start, "the start")))
    roll = dice(seed)

    def deal(work: Work) -> int:
        work.spend(10 + grid.steps(120))
        rolls = (roll() for _ in work.paced(range(mines), 1))
        return grid.set_of(pick(spots, mines, rolls.__next__))

    layout = _first_solvable(grid, deal, first)
    if layout is None:
        work = Work(REPAIR_LIMIT)
        try:
            layout = repaired(grid, deal(work), first, roll, work)
        except TooTangled:
            raise TooDense(
                f"{field} is too dense for a board that needs no guess: try fewer mines"
            ) from None
    return Board(width, height, map(grid.cell_at, places(layout)))


def _first_solvable(grid: Grid, deal: Callable[[Work], int], start: int) -> int | None:
    work = Work(DEALING_LIMIT)
    hopeful = False
    with suppress(TooTangled):
        while hopeful or work.spent < _TRIAL_LIMIT:
            layout = deal(work)
            if not has_coin_toss(grid, layout):
                play = Playout(grid, layout, start, work)
                if play.solve():
                    return layout
                hopeful |= play.opened.bit_count() > play.safe.bit_count()
    return None
