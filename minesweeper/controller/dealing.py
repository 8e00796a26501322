"""Laying the mines for a first click, a slice at a time where that takes long."""

from __future__ import annotations

from minesweeper.controller.advisor import start
from minesweeper.core.board import Board
from minesweeper.core.field import Cell, Field
from minesweeper.core.mode import Mode

# Long enough for nearly any board of the three levels, so that a quick second click finds one.
AT_ONCE_SECONDS = 0.15


class Dealing:
    def __init__(self, field: Field, mode: Mode, cell: Cell, seed: int | None) -> None:
        self.mode, self.cell = mode, cell
        self._field, self._seed = field, seed
        self._task = start(self._no_guess_board) if mode.needs_no_guess else None

    def board_within(self, seconds: float) -> Board | None:
        """None if it needs longer. Raises ValueError if the field has no board of this mode."""
        if self._task is None:
            return Board.random(*self._field, start=self.cell, seed=self._seed)
        return self._task.result() if self._task.run_for(seconds) else None

    def drop(self) -> None:
        if self._task is not None:
            self._task.drop()

    def _no_guess_board(self) -> Board:
        from minesweeper.solver.deal.dealer import no_guess_board

        return no_guess_board(*self._field, start=self.cell, seed=self._seed)
