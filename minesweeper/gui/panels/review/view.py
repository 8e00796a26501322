"""This module puts the two panels of a review into the main window."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.review.model import ReviewModel
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.panels.review.bar import TimelineBar
from minesweeper.gui.panels.review.side import SidePanel
from minesweeper.gui.panels.zoom import zoomed
from minesweeper.gui.theme.palette import Palette

# These are in pixels at 96 dpi.
_SIDE_WIDTH = 380
_LEAST_HEIGHT = 640  # The side panel needs this much, however small the board is.
_MOST_PADDING = 360  # The most that the timeline grows to make room for the side panel.
_DESKTOP_BARS = 150  # The title bar, the menu and a taskbar.
_MOST_OF_SCREEN = 0.42  # The side panel's width, however large the text is.


class ReviewView:
    """This shows a `ReviewModel` under and beside the board, which keeps its place and its size.

    It calls `before_resize` first, so that the window can grow and the board need not shrink.
    """

    def __init__(
        self,
        board: tk.Canvas,
        keys: Keymap,
        run: Callable[[Command], object],
        refresh: Callable[[], None],
        before_resize: Callable[[], None],
    ) -> None:
        self._board, self._before_resize = board, before_resize
        self._size = 0, 0
        self._side_height = 0  # It only grows, so that the buttons do not jump up and down.
        self.bar = TimelineBar(board, keys, run, refresh)
        self.side = SidePanel(board.master, keys, run, refresh)
        self.bar.grid(row=1, column=0, sticky="nsew")
        self.side.grid(row=0, column=1, rowspan=3, sticky="ns")

    def show(self, model: ReviewModel, actions: Actions, palette: Palette, note: str = "") -> None:
        """Bring both panels up to date. `note` says something about the cell under the pointer."""
        board = self._board
        self.bar.show(model, actions, palette, note)
        width = min(zoomed(board, _SIDE_WIDTH), round(board.winfo_screenwidth() * _MOST_OF_SCREEN))
        self.side.show(model, actions, palette, width)
        size = width, self._bar_height()
        if size != self._size:
            self._size = size
            self._before_resize()
            self.side.configure(width=size[0])
            self.bar.configure(height=size[1])

    def _bar_height(self) -> int:
        """Return the bar's height, which is padded to make the window tall enough for the side."""
        board, least = self._board, self.bar.least_height
        on_screen = board.winfo_screenheight() - pixels(board, _DESKTOP_BARS)
        most = min(board.winfo_reqheight() + least + zoomed(board, _MOST_PADDING), on_screen)
        # A list that is too long for any window scrolls anyway, so it gets no more padding.
        if self.side.winfo_height() < self.side.wanted_height <= most:
            self._side_height = max(self._side_height, self.side.wanted_height)
        wanted = max(zoomed(board, _LEAST_HEIGHT), self._side_height)
        return max(min(wanted, most) - board.winfo_reqheight(), least)

    def destroy(self) -> None:
        self._before_resize()
        self.bar.destroy()
        self.side.destroy()
