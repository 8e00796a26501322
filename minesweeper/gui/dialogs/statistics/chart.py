"""Draw a trend as points, with lines for its median and its personal bests."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable
from itertools import chain

from minesweeper.coach.progress import ChartPoint, Measure, Trend
from minesweeper.controller.history.progress import date_text
from minesweeper.gui.desktop.fonts import DEFAULT_FONT, line_height, text_width
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.theme.palette import Palette
from minesweeper.gui.theme.themes import mix
from minesweeper.language import _, format_number, format_time, pgettext

# The axis counts in seconds, in 3BV/s or in percent. This is one of those in the measure's values.
_UNITS = {Measure.TIME: 1000, Measure.SPEED: 1, Measure.EFFICIENCY: 0.01, Measure.WIN_RATE: 0.01}


class Chart(tk.Canvas):
    """This canvas plots a trend. Points are evenly spaced, so a year's break leaves no gap.

    The pointer or the arrow keys choose a point, and a click or Enter opens its game.
    """

    def __init__(
        self,
        master: tk.Misc,
        palette: Palette,
        on_choice: Callable[[], None],
        on_open: Callable[[str], None],
    ) -> None:
        super().__init__(master, width=1, height=1, background=palette.card, takefocus=True)
        self.configure(highlightthickness=1, highlightbackground=palette.line)
        self.configure(highlightcolor=palette.accent)
        # A point that was chosen by key stays chosen when the pointer leaves.
        self.is_chosen_by_key = False
        self.places: list[tuple[float, float]] = []
        self._palette, self._on_choice, self._on_open = palette, on_choice, on_open
        self._trend: Trend | None = None
        self._empty_text = ""
        self._chosen: int | None = None
        self._unit = pixels(self, 8)
        self._line_height = line_height(self)
        self.bind("<Configure>", lambda _event: self._draw())
        self.bind("<Motion>", lambda event: self._choose(self._point_near(event.x, event.y)))
        self.bind("<Leave>", lambda _event: self._choose(None))
        self.bind("<ButtonRelease-1>", self._on_click)
        self.bind("<Return>", self._open)
        self.bind("<Left>", lambda _event: self._step(-1))
        self.bind("<Right>", lambda _event: self._step(1))

    @property
    def chosen(self) -> ChartPoint | None:
        return (
            self._trend.points[self._chosen] if self._trend and self._chosen is not None else None
        )

    def plot(self, trend: Trend, empty_text: str) -> None:
        """Show a trend, or `empty_text` if it has no points."""
        self._trend, self._empty_text, self._chosen = trend, empty_text, None
        self.is_chosen_by_key = False
        self._draw()

    def _draw(self) -> None:
        self.delete("all")
        self.places = []
        trend, unit, line = self._trend, self._unit, self._line_height
        width, height = self.winfo_width(), self.winfo_height()
        if trend is None or width < 20 * unit:
            return
        if not trend.points:
            self._text(width / 2, height / 2, self._empty_text, "center")
            return
        top, bottom = 2 * line + unit, max(height - 1.5 * line - unit, 2 * line + 2 * unit)
        ticks = _ticks(trend, int((bottom - top) / (1.8 * line)))
        low, high = min(ticks), max(ticks)
        left, right = max(map(self._width, ticks.values())) + 2 * unit, width - 1.5 * unit

        def y_of(value: float) -> float:
            return bottom - (min(max(value, low), high) - low) / (high - low) * (bottom - top)

        for value, label in ticks.items():
            y = round(y_of(value))
            self.create_line(left, y, right, y, fill=self._palette.hover)
            if bottom - top >= line * len(ticks):
                self._text(left - unit, y, label, "e")
        count, span = len(trend.points), right - left - 2 * unit
        xs = [
            left + unit + span * (index / (count - 1) if count > 1 else 0.5)
            for index in range(count)
        ]
        self.places = [(x, y_of(point.value)) for x, point in zip(xs, trend.points, strict=True)]
        self._draw_series(trend, xs, y_of)
        self._draw_dates(trend, xs, bottom + line / 2 + 2)
        self._draw_legend(trend)
        self._draw_choice()

    def _draw_series(self, trend: Trend, xs: list[float], y_of: Callable[[float], float]) -> None:
        palette, thick = self._palette, pixels(self, 2)
        dot = mix(palette.accent, palette.card, 1 / 3)
        size = pixels(self, 2 if len(xs) > 80 else 3)
        self._dots(self.places, size, dot, "point")
        steps = [(xs[0], y_of(trend.bests[0]))]
        bests = steps[:] if trend.points[0].value == trend.bests[0] else []
        for x, before, best in zip(xs[1:], trend.bests, trend.bests[1:], strict=False):
            if best != before:
                bests.append((x, y_of(best)))
                steps += [(x, steps[-1][1]), bests[-1]]
        self._dots(bests, pixels(self, 3), palette.orange, "best")
        steps.append((xs[-1], steps[-1][1]))
        self.create_line(
            *chain(*steps), fill=palette.orange, width=max(1, thick // 2), tags="bests"
        )
        if len(xs) > 1:
            curve = chain(*zip(xs, map(y_of, trend.medians), strict=True))
            self.create_line(*curve, fill=palette.accent, width=thick, tags="median")

    def _draw_dates(self, trend: Trend, xs: list[float], y: float) -> None:
        """Label as many points with their dates as fit without overlapping."""
        dates = [point.date for point in trend.points]
        is_one_day = date_text(dates[0], False) == date_text(dates[-1], False)
        label_width = self._width(date_text(dates[0], is_one_day))
        marks = max(1, min(len(xs), int((xs[-1] - xs[0]) / (label_width * 1.8)) + 1) - 1)
        last_label, free = "", 0.0
        for index in sorted({round(mark * (len(xs) - 1) / marks) for mark in range(marks + 1)}):
            label = date_text(dates[index], is_one_day)
            x = min(
                max(xs[index] - label_width / 2, self._unit),
                self.winfo_width() - label_width - self._unit,
            )
            if label != last_label and x >= free:
                self._text(x, y, label, "nw")
                last_label, free = label, x + label_width + self._unit

    def _draw_legend(self, trend: Trend) -> None:
        palette, unit, text = self._palette, self._unit, trend.measure.text
        x, y = self.winfo_width() - 1.5 * unit, unit / 2 + self._line_height * 0.7
        entries = (
            (_("Best {value}").format(value=text(trend.bests[-1])), palette.orange),
            (_("Median now {value}").format(value=text(trend.medians[-1])), palette.accent),
        )
        for label, colour in entries:
            self._text(x, y, label, "e", colour)
            x -= self._width(label) + 3 * unit
            self.create_line(x, y, x + 2 * unit, y, fill=colour, width=pixels(self, 2))
            x -= 2 * unit
        if self._width(trend.basis) + 1.5 * unit < x:
            self._text(1.5 * unit, y, trend.basis, "w")

    def _draw_choice(self) -> None:
        """Mark the chosen point, and show its value and date beside it."""
        self.delete("choice")
        if self._trend is None or self._chosen is None or not self.places:
            return
        palette, unit = self._palette, self._unit
        (x, y), point = self.places[self._chosen], self._trend.points[self._chosen]
        self._dots([(x, y)], pixels(self, 4), palette.text, "choice")
        label = f"{self._trend.measure.text(point.value)}   {date_text(point.date)}"
        width, height = self._width(label) + 2 * unit, self._line_height + unit
        left = min(max(x - width / 2, unit), self.winfo_width() - width - unit)
        top = y - height - unit if y > height + 2 * unit else y + unit
        box = left, top, left + width, top + height
        self.create_rectangle(box, fill=palette.ground, outline=palette.line, tags="choice")
        middle = left + width / 2, top + height / 2
        self.create_text(middle, text=label, fill=palette.text, font=DEFAULT_FONT, tags="choice")

    def _point_near(self, x: int, y: int) -> int | None:
        gaps = [(math.dist(place, (x, y)), index) for index, place in enumerate(self.places)]
        gap, index = min(gaps, default=(math.inf, 0))
        return index if gap <= 2 * self._unit else None

    def _choose(self, index: int | None, by_key: bool = False) -> None:
        if index != self._chosen and (index is not None or not self.is_chosen_by_key):
            self._chosen, self.is_chosen_by_key = index, by_key
            self.configure(cursor="hand2" if self.chosen and self.chosen.game else "")
            self._draw_choice()
            self._on_choice()

    def _step(self, by: int) -> None:
        if self.places:
            last = len(self.places) - 1
            index = last if self._chosen is None else min(max(self._chosen + by, 0), last)
            self._choose(index, by_key=True)

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        if (index := self._point_near(event.x, event.y)) is not None:
            self._choose(index)
            self._open(event)

    def _open(self, _event: object) -> str | None:
        if not (self.chosen and self.chosen.game):
            return None
        self._on_open(self.chosen.game)
        return "break"

    def _dots(self, places: list[tuple[float, float]], size: int, colour: str, tag: str) -> None:
        """Draw dots with a single Tcl script, which is quicker than a call for each."""
        look = f"-fill {colour} -outline {{}} -tags {tag}"
        middles = ((round(x), round(y)) for x, y in places)
        boxes = (f"{x - size} {y - size} {x + size + 1} {y + size + 1}" for x, y in middles)
        self.tk.eval("\n".join(f"{self} create oval {box} {look}" for box in boxes))

    def _text(self, x: float, y: float, text: str, anchor: str, colour: str = "") -> None:
        item = self.create_text(
            x, y, text=text, font=DEFAULT_FONT, fill=colour or self._palette.faint
        )
        self.itemconfigure(item, anchor=anchor)

    def _width(self, text: str) -> int:
        return text_width(self, text)


def _ticks(trend: Trend, max_ticks: int) -> dict[float, str]:
    """Return round values that span the trend, with their labels.

    Very long times are cut off, so that a game left running does not squash the others.
    """
    unit = _UNITS[trend.measure]
    values = sorted(point.value / unit for point in trend.points)
    low, high = min(values[0], min(trend.bests) / unit), max(values[-1], max(trend.bests) / unit)
    if not trend.measure.more_is_better:
        high = min(high, 2.5 * values[len(values) * 3 // 4])
    rough = ((high - low) or high / 2 or 10) / max(2, min(max_ticks, 7))
    magnitude = 10 ** math.floor(math.log10(rough))
    step = next(n * magnitude for n in (1, 2, 2.5, 5, 10, 20) if n * magnitude >= rough)
    last = max(math.ceil(high / step - 1e-9), 1)
    first = min(math.floor(low / step + 1e-9), last - 1)
    return {n * step * unit: _tick_label(trend.measure, n * step) for n in range(first, last + 1)}


def _tick_label(measure: Measure, number: float) -> str:
    """Write a number on the axis with its unit, and with only the decimals that it needs."""
    decimals = len(f"{number:g}".partition(".")[2])
    if measure is Measure.TIME:
        return format_time(number * 1000, decimals)
    text = format_number(number, decimals)
    if measure is Measure.SPEED:
        return text
    # format_share would round a tick index 2.5% to a whole percentage.
    return pgettext("percentage", "{number}%").format(number=text)
