"""Plot times as a row of columns, each stacked from coloured parts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from minesweeper.gui.dialogs.charts.axes import Unit
from minesweeper.gui.dialogs.charts.chart import Chart


class StackedColumn(NamedTuple):
    """This is one column, with the label under it and the text that it shows when chosen."""

    parts: Sequence[tuple[str, float]]  # Colours and milliseconds, from the bottom up.
    label: str
    text: Callable[[], str]

    @property
    def total(self) -> float:
        return sum(ms for _colour, ms in self.parts)


class ColumnChart(Chart):
    """This chart shows stacks side by side, evenly spaced."""

    _stacks: Sequence[StackedColumn] = ()
    _spacing = 0.0

    def plot(self, stacks: Sequence[StackedColumn], empty_text: str = "") -> None:
        """Show the stacks, or `empty_text` if there are none."""
        self._stacks = stacks
        self.show_points(len(stacks), empty_text)

    def describe(self, index: int) -> str:
        return self._stacks[index].text()

    def point_near(self, x: int, y: int) -> int | None:
        near = (n for n, place in enumerate(self.places) if abs(place[0] - x) <= self._spacing / 2)
        return next(near, None)

    def draw(self) -> None:
        area = self.draw_value_axis(0, max(stack.total for stack in self._stacks), Unit.SECONDS)
        self._spacing = (area.right - area.left) / len(self._stacks)
        half_width = min(self._spacing * 0.4, 3 * self.gap)
        labels: list[tuple[float, str]] = []
        for number, stack in enumerate(self._stacks):
            x, below = area.left + (number + 0.5) * self._spacing, 0.0
            for colour, ms in stack.parts:
                box = x - half_width, area.y_of(below + ms), x + half_width, area.y_of(below)
                if ms > 0:
                    self.create_rectangle(box, fill=colour, outline=self.palette.card, tags="part")
                below += ms
            self.places.append((x, area.y_of(below)))
            if not labels or labels[-1][1] != stack.label:
                labels.append((x, stack.label))
        self.draw_labels_below(area, labels)
