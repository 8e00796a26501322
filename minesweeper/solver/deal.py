"""Boards that logic alone can clear."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from minesweeper.core.board import Board, dice, pick
from minesweeper.core.field import Cell, Field
from minesweeper.solver.grid import Grid, places
from minesweeper.solver.playout import Playout, has_coin_toss
from minesweeper.solver.repair import repaired
from minesweeper.solver.work import TooTangled, Work

DEALING_LIMIT = 2_000_000
REPAIR_LIMIT = 3_500_000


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
    indexes = field.spots(start)
    grid = Grid(width, height)
    spots = [index + index // width for index in indexes]
    first = grid.place_of(start)
    roll = dice(seed)
    work = Work(DEALING_LIMIT)
    try:
        while True:
            work.spend(mines + grid.steps(80))
            layout = grid.set_of(pick(spots, mines, roll))
            if not has_coin_toss(grid, layout) and Playout(grid, layout, first, work).solve():
                break
    except TooTangled:
        try:
            layout = repaired(grid, layout, first, roll, Work(REPAIR_LIMIT))
        except TooTangled:
            raise TooDense(
                f"{field} is too dense for a board without guessing: try fewer mines"
            ) from None
    return Board(width, height, map(grid.cell_at, places(layout)))
