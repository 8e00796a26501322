"""Define what all charts share: the value axis, and choosing a point by pointer or by key."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable
from typing import Literal, NamedTuple

from minesweeper.gui.desktop.fonts import DEFAULT_FONT, line_height, text_width
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.charts.axes import Axis, Unit, value_axis
from minesweeper.gui.theme.palette import Palette

_MOST_STEPS = 6


class PlotArea(NamedTuple):
    """This is the rectangle inside a chart's axes, in pixels, with the axis on its left."""

    left: float
    top: float
    right: float
    bottom: float
    values: Axis

    def x_at(self, share: float) -> float:
        return self.left + share * (self.right - self.left)

    def y_of(self, value: float) -> float:
        return self.bottom - self.values.share(value) * (self.bottom - self.top)


class Chart(tk.Canvas):
    """This is the base class of charts. It belongs on a card.

    The pointer or the arrow keys choose a point, which then shows its value. A click or Enter
    passes the point's index to `on_open`.
    """

    def __init__(
        self, master: tk.Misc, palette: Palette, on_open: Callable[[int], None] | None = None
    ) -> None:
        super().__init__(master, width=1, height=1, background=palette.card, highlightthickness=1)
        self.configure(highlightbackground=palette.card, highlightcolor=palette.accent)
        self.palette, self._on_open = palette, on_open
        self.gap, self.line = pixels(self, 8), line_height(self)
        self.places: list[tuple[float, float]] = []  # Where each point is drawn.
        self.chosen: int | None = None
        self._count, self._empty_text = 0, ""
        self.bind("<Configure>", lambda _event: self._redraw())
        self.bind("<Motion>", lambda event: self.choose(self.point_near(event.x, event.y)))
        self.bind("<Leave>", lambda _event: self.choose(None))
        self.bind("<FocusIn>", lambda _event: self._step(0))
        self.bind("<FocusOut>", lambda _event: self.choose(None))
        self.bind("<ButtonRelease-1>", self._on_click)
        self.bind("<Return>", self._open)
        self.bind("<KP_Enter>", self._open)
        self.bind("<Left>", lambda _event: self._step(-1))
        self.bind("<Right>", lambda _event: self._step(1))
        self.bind("<Home>", lambda _event: self._step(-self._count))
        self.bind("<End>", lambda _event: self._step(self._count))

    # For subclasses to define

    def draw(self) -> None:
        """Draw the chart, which has at least one point, and fill `places`."""
        raise NotImplementedError

    def describe(self, index: int) -> str:
        """Return the text that is shown beside a chosen point."""
        raise NotImplementedError

    def point_near(self, x: int, y: int) -> int | None:
        """Return the index of the point under the pointer, if there is one."""
        gaps = [(math.dist(place, (x, y)), index) for index, place in enumerate(self.places)]
        gap, index = min(gaps, default=(math.inf, 0))
        return index if gap <= 3 * self.gap else None

    # For subclasses to call

    def show_points(self, count: int, empty_text: str) -> None:
        """Draw the chart again with this many points, or with `empty_text` if it has none."""
        if count != self._count:
            self.chosen = None
        self._count, self._empty_text = count, empty_text
        self.configure(takefocus=count > 0)
        self._redraw()

    def draw_value_axis(self, low: float, high: float, unit: Unit) -> PlotArea:
        """Draw the labels on the left with their lines, and return the area that is left."""
        top, bottom = self.line * 0.7, self.winfo_height() - self.line - self.gap
        axis = value_axis(low, high, unit, min(int((bottom - top) / self.line / 1.3), _MOST_STEPS))
        left = max(text_width(self, tick.label) for tick in axis.ticks) + self.gap + 3
        area = PlotArea(left, top, self.winfo_width() - self.gap, bottom, axis)
        is_crowded = (bottom - top) / (len(axis.ticks) - 1) < self.line
        for value, label in axis.ticks[:: len(axis.ticks) - 1 if is_crowded else 1]:
            y = round(area.y_of(value))
            self.create_line(left, y, area.right, y, fill=self.palette.hover)
            self._label(left - self.gap, y, label, "e")
        return area

    def draw_labels_below(self, area: PlotArea, labels: list[tuple[float, str]]) -> None:
        """Write each label under its x, and leave out any that would touch the one before."""
        free = leftmost = area.left - self.gap + 2  # Any further left, it would touch a value.
        for x, label in labels:
            width = text_width(self, label)
            left = min(max(x - width / 2, leftmost), self.winfo_width() - width - 3)
            if left >= free:
                self.create_line(x, area.bottom, x, area.bottom + 4, fill=self.palette.line)
                self._label(left, area.bottom + self.gap * 0.7, label, "nw")
                free = left + width + self.gap

    # Choosing a point

    def choose(self, index: int | None) -> None:
        """Mark a point and show its value, or none."""
        if index != self.chosen:
            self.chosen = index
            self.configure(cursor="hand2" if self._on_open and index is not None else "")
            self._draw_choice()

    def _step(self, by: int) -> None:
        if last := self._count:
            self.choose(
                last - 1 if self.chosen is None else min(max(self.chosen + by, 0), last - 1)
            )

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self.choose(self.point_near(event.x, event.y))
        self._open(event)

    def _open(self, _event: object) -> str:
        if self._on_open is not None and self.chosen is not None:
            self._on_open(self.chosen)
        return "break"

    # Drawing

    def _redraw(self) -> None:
        self.delete("all")
        self.places = []
        width, height = self.winfo_width(), self.winfo_height()
        if not self._count:
            item = self._label(width / 2, height / 2, self._empty_text, "center")
            self.itemconfigure(item, width=max(width - 2 * self.gap, 1), justify="center")
        elif width > 8 * self.line and height > 3 * self.line + self.gap:
            self.draw()
            self._draw_choice()

    def _draw_choice(self) -> None:
        self.delete("choice")
        if self.chosen is None or not self.places:
            return
        palette, gap = self.palette, self.gap
        x, y = self.places[self.chosen]
        ring = x - gap / 2, y - gap / 2, x + gap / 2, y + gap / 2
        self.create_oval(ring, fill=palette.card, outline=palette.text, width=2, tags="choice")
        text = self.create_text(0, 0, text=self.describe(self.chosen), anchor="nw", tags="choice")
        self.itemconfigure(text, fill=palette.card, font=DEFAULT_FONT)
        self.itemconfigure(text, width=self.winfo_width() - 4 * gap)
        _left, _top, width, height = self.bbox(text)
        width, height = width + 2 * gap, height + gap
        left = x + gap if x + gap + width < self.winfo_width() else max(x - gap - width, 1)
        top = max(min(y - height / 2, self.winfo_height() - height - 2), 1)
        self.coords(text, left + gap, top + gap / 2)
        box = left, top, left + width, top + height
        self.create_rectangle(box, fill=palette.text, outline="", tags="choice")
        self.tag_raise(text)

    def _label(self, x: float, y: float, text: str, anchor: Literal["e", "nw", "center"]) -> int:
        return self.create_text(
            x, y, text=text, anchor=anchor, font=DEFAULT_FONT, fill=self.palette.faint
        )
