"""Show a list of labelled amounts, each with a bar, from which one row can be chosen."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import NamedTuple

from minesweeper.gui.desktop.fonts import DEFAULT_FONT, line_height, text_width
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.widgets import shortened
from minesweeper.gui.theme.palette import Palette


class Bar(NamedTuple):
    """A bar is one row. Its length shows its amount."""

    label: str
    amount: float
    text: str  # The amount as it is written.
    colour: str


class BarList(tk.Canvas):
    """This list belongs on a card. It scrolls if its rows do not fit.

    A click or the arrow keys choose a row and call `on_choice`. A double click or Enter calls
    `on_open`.
    """

    def __init__(
        self,
        master: tk.Misc,
        palette: Palette,
        on_open: Callable[[], None],
        on_choice: Callable[[BarList], None] = lambda _bars: None,
    ) -> None:
        super().__init__(master, width=1, height=1, background=palette.card, highlightthickness=1)
        self.configure(highlightbackground=palette.card, highlightcolor=palette.accent)
        self._palette, self._on_choice, self._on_open = palette, on_choice, on_open
        self._gap = pixels(self, 6)
        self.row_height = line_height(self) + 2 * self._gap
        self.bars: Sequence[Bar] = ()
        self.chosen: int | None = None
        self._empty_text = ""
        self._whole: float | None = None
        self._scrollbar = ttk.Scrollbar(self, style="Slim.Vertical.TScrollbar", command=self.yview)
        self.configure(yscrollcommand=self._scrollbar.set, yscrollincrement=self.row_height)
        self.bind("<Configure>", lambda _event: self._draw())
        self.bind("<Button-1>", self._on_click)
        self.bind("<FocusIn>", lambda _event: self._step(0))
        self.bind("<Up>", lambda _event: self._step(-1))
        self.bind("<Down>", lambda _event: self._step(1))
        for sequence in ("<Double-ButtonRelease-1>", "<Return>", "<KP_Enter>"):
            self.bind(sequence, self._open)
        self.bind("<MouseWheel>", lambda event: self._scroll(-1 if event.delta > 0 else 1))
        self.bind("<Button-4>", lambda _event: self._scroll(-1))
        self.bind("<Button-5>", lambda _event: self._scroll(1))

    def show(self, bars: Sequence[Bar], empty_text: str = "", whole: float | None = None) -> None:
        """Show these rows, or `empty_text`. The chosen row stays chosen if it is still there.

        A bar of the full width stands for `whole`, or else for the largest amount.
        """
        label = None if self.chosen is None else self.bars[self.chosen].label
        self.bars, self._empty_text, self._whole = bars, empty_text, whole
        self.chosen = next((n for n, bar in enumerate(bars) if bar.label == label), None)
        self.configure(takefocus=bool(bars))
        self._draw()

    def choose(self, index: int | None) -> None:
        """Highlight a row and scroll to it, or highlight none."""
        self.chosen = index
        self._draw()
        if index is not None and self.winfo_height() > self.row_height:
            first = round(self.canvasy(0) / self.row_height)
            last = first + self.winfo_height() // self.row_height - 1
            self._scroll(min(index - first, 0) + max(index - last, 0))

    def _step(self, by: int) -> None:
        if self.bars:
            self.choose(
                0 if self.chosen is None else min(max(self.chosen + by, 0), len(self.bars) - 1)
            )
            self._on_choice(self)

    def _scroll(self, rows: int) -> None:
        self.yview_scroll(rows, "units")

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        index = int(self.canvasy(event.y) // self.row_height)
        if 0 <= index < len(self.bars):
            self.choose(index)
            self._on_choice(self)
            self.focus_set()

    def _open(self, _event: object) -> str:
        if self.chosen is not None:
            self._on_open()
        return "break"

    def _draw(self) -> None:
        self.delete("all")
        width, height = self.winfo_width(), self.winfo_height() - 2
        needed = len(self.bars) * self.row_height
        self.configure(scrollregion=(0, 0, width, max(needed, height)))
        if needed > height:
            self._scrollbar.place(relx=1, relheight=1, anchor="ne")
            width -= self._scrollbar.winfo_reqwidth()
        else:
            self._scrollbar.place_forget()
        if not self.bars:
            item = self.create_text(width / 2, height / 2, text=self._empty_text, justify="center")
            self.itemconfigure(item, fill=self._palette.faint, width=max(width - 2 * self._gap, 1))
        for number, bar in enumerate(self.bars):
            self._draw_row(number, bar, width)

    def _draw_row(self, number: int, bar: Bar, width: int) -> None:
        palette, gap = self._palette, self._gap
        top, left, right = number * self.row_height, gap, width - gap - 2
        bottom = top + self.row_height
        if number == self.chosen:
            self.create_rectangle(0, top, width, bottom, fill=palette.selection, outline="")
        label = shortened(self, bar.label, right - left - text_width(self, bar.text) - gap)
        y = top + gap / 3
        self.create_text(left, y, text=label, anchor="nw", fill=palette.text, font=DEFAULT_FONT)
        self.create_text(right, y, text=bar.text, anchor="ne", fill=palette.text, font=DEFAULT_FONT)
        whole = self._whole or max(each.amount for each in self.bars)
        if bar.amount > 0:
            end = left + max(2, (right - left) * bar.amount / whole)
            box = left, bottom - gap * 1.5, end, bottom - gap * 0.7
            self.create_rectangle(box, fill=bar.colour, outline="", tags="bar")
