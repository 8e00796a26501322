"""This module draws the panel of a game's figures, beside the board of a review."""

from __future__ import annotations

import tkinter as tk

from minesweeper.controller.review.timeline_model import FigureRow, TimelineModel
from minesweeper.gui.desktop.fonts import line_height, text_width
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.theme.palette import LIGHT, Palette
from minesweeper.gui.theme.style import BOLD

_FOOT_LINES = 3


class FiguresPanel(tk.Canvas):
    """This panel lists the figures, and explains the selected one at the bottom."""

    def __init__(self, master: tk.Misc) -> None:
        super().__init__(master, height=1, highlightthickness=0)
        self._margin = pixels(self, 12)
        self._line = line_height(self)
        self.configure(width=text_width(self, "0" * 22, BOLD) + self._margin)
        self._rows: tuple[FigureRow, ...] = ()
        self._palette = LIGHT
        self._how_to_explain = ""
        self._picked: int | None = None  # The row that is explained, chosen by pointer or key.
        self._asked: int | None = None  # The row that was last chosen by key.
        self.bind("<Configure>", lambda _: self._draw())
        self.bind("<Motion>", lambda event: self._point_at(event.y))
        self.bind("<Leave>", lambda _: self._point_at(-1))

    def show(self, timeline_model: TimelineModel, palette: Palette) -> None:
        """Show the model's figures.

        While a replay runs, only the values that changed are redrawn.
        """
        before, rows, is_asked = (
            self._rows,
            timeline_model.figures,
            timeline_model.explained != self._asked,
        )
        self._rows, self._how_to_explain = rows, timeline_model.how_to_explain
        if is_asked:
            self._picked = self._asked = timeline_model.explained
        if is_asked or len(rows) != len(before) or palette != self._palette:
            self._palette = palette
            self.configure(height=(len(rows) + _FOOT_LINES) * self._line + 2 * self._margin)
            self._draw()
            return
        for number, (old, new) in enumerate(zip(before, rows, strict=True)):
            if old != new:
                self.itemconfigure(f"value{number}", text=new.value)

    @property
    def _row_height(self) -> int:
        room = self.winfo_height() - 2 * self._margin - _FOOT_LINES * self._line
        return max(self._line, min(room // max(len(self._rows), 1), self._line * 3 // 2))

    def _draw(self) -> None:
        palette, left, row_height = self._palette, self._margin, self._row_height
        right = self.winfo_width() - left
        self.delete("all")
        self.configure(background=palette.card)
        self.create_line(0, 0, 0, self.winfo_height(), fill=palette.line)
        for number, row in enumerate(self._rows):
            top = left + number * row_height
            if number == self._picked:
                box = left // 2, top, right + left // 2, top + row_height
                self.create_rectangle(box, fill=palette.selection, width=0)
            y = top + row_height // 2
            self.create_text(left, y, anchor="w", text=row.label, fill=palette.faint)
            value = self.create_text(right, y, anchor="e", text=row.value, tags=f"value{number}")
            self.itemconfigure(value, font=BOLD, fill=palette.text)
        y = left * 3 // 2 + len(self._rows) * row_height
        self.create_line(left, y - left // 3, right, y - left // 3, fill=palette.line)
        foot = self.create_text(left, y, anchor="nw", width=max(right - left, 1), tags="meaning")
        if self._picked is None:
            self.itemconfigure(foot, text=self._how_to_explain, fill=palette.faint)
        else:
            self.itemconfigure(foot, text=self._rows[self._picked].meaning, fill=palette.text)

    def _point_at(self, y: int) -> None:
        """Select the row at height `y`, or none if there is no row there."""
        row = (y - self._margin) // self._row_height
        if (picked := row if 0 <= row < len(self._rows) else None) != self._picked:
            self._picked = picked
            self._draw()
