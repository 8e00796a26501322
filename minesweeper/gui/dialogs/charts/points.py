"""Plot points, and a line through them, against dates or against whole numbers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from minesweeper.gui.desktop.fonts import text_width
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.charts.axes import Axis, Unit, date_axis, highest_ordinary, value_axis
from minesweeper.gui.dialogs.charts.chart import Chart, PlotArea
from minesweeper.gui.theme.colour_maths import mix

_MANY_POINTS = 60  # More points than this are drawn smaller.


class PlottedPoint(NamedTuple):
    """This is one dot of a chart, with a function that writes its text for the pointer."""

    x: float
    value: float
    text: Callable[[], str]


class Plot(NamedTuple):
    """A plot is everything that a `PointChart` shows. Points and line run from left to right."""

    unit: Unit
    points: Sequence[PlottedPoint] = ()
    line: Sequence[tuple[float, float]] = ()  # Pairs of x and value.
    is_stepped: bool = False  # The line stays level until its next value, as a record does.
    is_by_date: bool = True  # Each x is a date in Unix time, or else a whole number.
    least_range: float = 0  # The axis covers at least this, so that a small change looks small.


class PointChart(Chart):
    """This chart shows a `Plot`."""

    _plot = Plot(Unit.NUMBER)

    def plot(self, plot: Plot, empty_text: str = "") -> None:
        """Show a plot, or `empty_text` if it has no points."""
        self._plot = plot
        self.show_points(len(plot.points), empty_text)

    def describe(self, index: int) -> str:
        return self._plot.points[index].text()

    def draw(self) -> None:
        plot = self._plot
        values = [point.value for point in plot.points]
        line_values = [value for _x, value in plot.line]
        highest = highest_ordinary(values) if plot.unit is Unit.SECONDS else max(values)
        low, high = min(values + line_values), max([highest, *line_values])
        margin = max(plot.least_range - (high - low), 0) / 2
        area = self.draw_value_axis(low - margin, high + margin, plot.unit)
        axis = self._axis_below(area)
        labels = [(area.x_at(axis.share(value)), label) for value, label in axis.ticks]
        self.draw_labels_below(area, labels)

        def place(x: float, value: float) -> tuple[float, float]:
            return area.x_at(axis.share(x)), area.y_of(value)

        self.places = [place(point.x, point.value) for point in plot.points]
        self._draw_dots(area.values.high)
        self._draw_line([place(x, value) for x, value in plot.line])

    def _axis_below(self, area: PlotArea) -> Axis:
        xs = [point.x for point in self._plot.points] + [x for x, _value in self._plot.line]
        width = area.right - area.left
        if self._plot.is_by_date:
            return date_axis(
                min(xs), max(xs), width, lambda label: text_width(self, label) + 2 * self.gap
            )
        most_steps = int(width / text_width(self, "000000"))
        return value_axis(min(xs), max(xs), Unit.NUMBER, most_steps, whole=True)

    def _draw_dots(self, highest: float) -> None:
        """Draw the dots with a single Tcl script, which is quicker than a call for each.

        A value above `highest` is off the chart, so it gets an arrowhead in place of a dot.
        """
        colour = self.palette.accent
        if self._plot.line and not self._plot.is_stepped:
            colour = mix(colour, self.palette.card, 0.28)  # So that the line stands out.
        size = pixels(self, 2 if len(self.places) > _MANY_POINTS else 3)
        look = f"-fill {colour} -outline {colour} -tags point"
        shapes = []
        for point, place in zip(self._plot.points, self.places, strict=True):
            x, y = map(round, place)
            if point.value > highest:
                shapes.append(f"polygon {x - size - 1} {y} {x + size + 1} {y} {x} {y - 3 * size}")
            else:
                shapes.append(f"oval {x - size} {y - size} {x + size} {y + size}")
        self.tk.eval("\n".join(f"{self} create {shape} {look}" for shape in shapes))

    def _draw_line(self, places: list[tuple[float, float]]) -> None:
        if len(places) < 2:
            return
        corners = places[:1]
        for before, after in pairwise(places):
            if self._plot.is_stepped:
                corners.append((after[0], before[1]))
            corners.append(after)
        colour, width = self.palette.accent, pixels(self, 2)
        if not self._plot.is_stepped:
            colour, width = mix(colour, self.palette.text, 0.3), pixels(self, 3)
        self.create_line(list(chain(*corners)), fill=colour, width=width, tags="line")
