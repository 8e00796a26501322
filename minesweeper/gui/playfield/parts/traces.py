"""Draw a review's traces over the cells: the heat map, the jumps, and the path with its clicks."""

from __future__ import annotations

import tkinter as tk

from minesweeper.controller.scene import ClickMark, Traces
from minesweeper.gui.playfield.art import png
from minesweeper.gui.playfield.art.sprites import from_png
from minesweeper.gui.playfield.layout import Layout
from minesweeper.gui.theme.colour_maths import mix, rgb

_TAG = "traces"
_HEAT_LEVELS = 8
_COOL, _HOT = "#ffc400", "#ff1744"
# Lines and dots have a dark edge, so that they show on any cell.
_EDGE, _LINE, _CLICK, _WASTED = "#14161c", "#35c8ff", "#ffffff", "#ff4d5e"
_LINE_ON_LIGHT = "#0b57d0"  # The path has no edge, which would make a tangle of it.


class TraceLayer:
    """This class owns the traces' canvas items, and redraws them only when they change."""

    def __init__(self, canvas: tk.Canvas, layout: Layout, is_dark: bool) -> None:
        self._canvas, self._layout = canvas, layout
        self._route_colour = _LINE if is_dark else _LINE_ON_LIGHT
        self._traces = Traces()
        self._glows: dict[int, tk.PhotoImage] = {}
        self._dot: tk.PhotoImage | None = None

    def destroy(self) -> None:
        self._canvas.delete(_TAG)

    def show(self, traces: Traces) -> None:
        if traces == self._traces:
            return
        self._traces, canvas, layout = traces, self._canvas, self._layout
        canvas.delete(_TAG)
        for cell, heat in reversed(traces.heat):
            if level := round(heat * _HEAT_LEVELS):
                image = self._glow(level)
                canvas.create_image(*layout.centre_of(cell), image=image, tags=(_TAG, "heat"))
        if len(traces.route) > 1:
            points = [layout.pixel_of(x, y) for x, y in traces.route]
            width = max(1, layout.cell_size // 16)
            canvas.create_line(points, fill=self._route_colour, width=width, tags=(_TAG, "route"))
        for start, end in traces.jumps:
            self._jump(layout.centre_of(start), layout.centre_of(end))
        for click in sorted(traces.clicks, key=lambda click: click.is_wasted):
            self._click(click)
        canvas.tag_raise("path")

    def _line(self, points: list[tuple[int, int]], width: int, tag: str, ink: str = _LINE) -> None:
        for colour, extra, tags in ((_EDGE, 2, (_TAG,)), (ink, 0, (_TAG, tag))):
            self._canvas.create_line(
                points, fill=colour, width=width + extra, capstyle="round", tags=tags
            )

    def _jump(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        """Draw a line from a dot to just short of the cell that was reached, with a head on it."""
        size, width = self._layout.cell_size, max(2, self._layout.cell_size // 10)
        begin, goal = complex(*start), complex(*end)
        if begin == goal:
            return
        back = (begin - goal) / abs(begin - goal) * size
        tip = goal + 0.5 * back
        head = tip + back * complex(0.35, 0.22), tip, tip + back * complex(0.35, -0.22)
        self._line([_pixel(begin), _pixel(tip)], width, "jump")
        self._line([_pixel(point) for point in head], width, "head")
        self._canvas.create_image(*start, image=self._click_dot(), tags=_TAG)

    def _click(self, click: ClickMark) -> None:
        x, y = self._layout.pixel_of(click.x, click.y)
        if not click.is_wasted:
            self._canvas.create_image(x, y, image=self._click_dot(), tags=(_TAG, "click"))
            return
        arm, width = max(2, self._layout.cell_size // 5), max(2, self._layout.cell_size // 10)
        cross = [(x - arm, y - arm), (x + arm, y + arm), (x, y), (x + arm, y - arm)]
        self._line([*cross, (x - arm, y + arm)], width, "wasted", _WASTED)

    def _click_dot(self) -> tk.PhotoImage:
        radius = max(2.8, self._layout.cell_size / 7.5)

        def profile(distance: float) -> bytes:
            colour = mix(_CLICK, _EDGE, png.clamp(distance - radius + 1.8))
            return rgb(colour) + bytes([round(255 * png.clamp(radius - distance + 0.5))])

        if self._dot is None:
            self._dot = from_png(self._canvas, png.radial(int(radius) + 2, profile))
        return self._dot

    def _glow(self, level: int) -> tk.PhotoImage:
        """Return a soft spot. A hotter one is larger, redder and more opaque."""
        heat = level / _HEAT_LEVELS
        radius = round(self._layout.cell_size * (0.6 + 0.6 * heat))
        colour = rgb(mix(_COOL, _HOT, heat))

        def profile(distance: float) -> bytes:
            opacity = (0.38 + 0.4 * heat) * png.clamp(1.8 * (1 - distance / radius))
            return colour + bytes([round(255 * opacity)])

        if level not in self._glows:
            self._glows[level] = from_png(self._canvas, png.radial(radius, profile, steps=1))
        return self._glows[level]


def _pixel(point: complex) -> tuple[int, int]:
    return round(point.real), round(point.imag)
