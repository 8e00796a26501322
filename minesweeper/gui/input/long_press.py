"""This module times a long press on a cell, and shows its progress."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.core.rules.field import Cell
from minesweeper.gui.playfield import Playfield

LONG_PRESS_SECONDS = 0.45
_SHOWN_AFTER_SECONDS = 0.1  # An ordinary click is over by then, and shows no bar.
_FRAME_MS = 16
_TAG = "long_press"


class LongPress:
    """This class calls `on_held` once one cell has been pressed for long enough.

    Meanwhile a bar fills above the cell, where a finger does not hide it.
    """

    def __init__(
        self, playfield: Playfield, now: Callable[[], float], on_held: Callable[[], None]
    ) -> None:
        self._playfield, self._now, self._on_held = playfield, now, on_held
        self._cell: Cell | None = None
        self._began = 0.0
        self._timer: str | None = None

    def follow(self, cell: Cell | None) -> None:
        """Note which cell is pressed now, if any. Sliding to another cell starts the time again."""
        if cell == self._cell:
            return
        if self._timer is not None:
            self._playfield.after_cancel(self._timer)
        self._cell, self._began, self._timer = cell, self._now(), None
        self._playfield.delete(_TAG)
        if cell is not None:
            self._tick(cell)

    def _tick(self, cell: Cell) -> None:
        self._timer = None
        seconds = self._now() - self._began
        if seconds >= LONG_PRESS_SECONDS:
            self.follow(None)
            self._on_held()
            return
        if seconds >= _SHOWN_AFTER_SECONDS:
            self._draw(cell, seconds / LONG_PRESS_SECONDS)
        self._timer = self._playfield.after(_FRAME_MS, self._tick, cell)

    def _draw(self, cell: Cell, share: float) -> None:
        """Draw the bar. It is white on black in a white border, to show on any theme."""
        playfield, size = self._playfield, self._playfield.cell_size
        x, y = playfield.centre_of(cell)
        left, right = x - size * 3 // 4, x + size * 3 // 4
        line = max(1, size // 16)
        top, bottom = y - size - 3 * line, y - size + 3 * line
        playfield.delete(_TAG)
        playfield.create_rectangle(
            left, top, right, bottom, fill="black", outline="white", tags=_TAG
        )
        start, end = left + 2 * line, right - 2 * line
        filled = start, top + 2 * line, start + round(share * (end - start)), bottom - 2 * line
        playfield.create_rectangle(filled, fill="white", outline="white", tags=_TAG)
