"""What surrounds the cells: winmine's bevels or a rounded card, and the shadow under either."""

from __future__ import annotations

import tkinter as tk
from math import cos, pi, sin

from minesweeper.gui.playfield import png
from minesweeper.gui.playfield.grid import Wash
from minesweeper.gui.playfield.layout import Box, Layout
from minesweeper.gui.playfield.sheets import scaled
from minesweeper.gui.playfield.sprites import from_png
from minesweeper.gui.playfield.tiles import Look
from minesweeper.gui.themes import backdrop_colour, mix, rgb

_LIGHT, _SHADOW = "#ffffff", "#808080"
_ROOM_TO_FLOAT = 6  # Pixels.
_SHADOW_RINGS = 14
_ARC = [(cos(step * pi / 10), sin(step * pi / 10)) for step in range(6)]


class Frame:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._corners: dict[str, tk.PhotoImage] = {}
        self._well: str | None = None

    def draw(self, layout: Layout, look: Look) -> None:
        self._canvas.delete("frame", "well")
        self._corners.clear()
        size, theme, colour = layout.cell_size, look.theme, look.frame_colour
        backdrop = backdrop_colour(theme, look.dark_desktop)
        self._canvas.configure(background=backdrop)
        floats = max(layout.frame.left, layout.frame.top) >= _ROOM_TO_FLOAT
        radius = min(scaled(9, size), 40) if floats and not theme.flat else 0
        if floats:
            self._shadow(layout.frame, radius, backdrop, 0.5 if look.dark_desktop else 0.3, size)
        if radius:
            self._plate("frame", layout.frame, radius, (colour, mix(colour, _LIGHT, 0.14), ""), 1)
        else:
            self._rectangle(layout.frame, colour)
        if theme.flat:
            self._bevels(layout)
        self._canvas.tag_lower("frame")
        self._well = None

    def draw_well(self, layout: Layout, look: Look, wash: Wash) -> None:
        """The hollow that the cells lie in, which takes their tint."""
        size, theme, around = layout.cell_size, look.theme, look.frame_colour
        ground = mix(theme.ground, *wash)
        if theme.flat or ground == self._well:
            return
        self._well = ground
        self._canvas.delete("well")
        edge = mix(around, _LIGHT, 0.16) if rgb(around)[1] < 128 else mix(ground, "#000000", 0.2)
        box, rim = layout.cells.grown(scaled(3, size)), max(1, size // 24)
        self._plate("well", box, scaled(5, size), (ground, edge, around), rim)
        self._canvas.tag_raise("well", "frame")

    def _rectangle(self, box: tuple[int, int, int, int], colour: str, tag: str = "frame") -> None:
        if box[0] < box[2] and box[1] < box[3]:
            call = self._canvas.tk.call
            options = "-fill", colour, "-outline", "", "-width", 0, "-tags", tag
            call(self._canvas, "create", "rectangle", *box, *options)

    def _plate(
        self, tag: str, box: Box, radius: int, colours: tuple[str, str, str], rim_width: int
    ) -> None:
        """A rounded box. Tk does not smooth curves, so each corner is a photo of a disc.

        The colours are its own, its rim's, and that of what it lies on, if that is plain.
        """
        colour, rim, ground = colours
        inner, edge, outer = rgb(colour), rgb(rim), rgb(ground or rim)

        def profile(distance: float) -> bytes:
            to_rim = min(1.0, max(0.0, distance - (radius - rim_width) + 0.5))
            out = min(1.0, max(0.0, distance - radius + 0.5))
            parts = zip(inner, edge, outer, strict=True)
            pixel = [round(a + (b - a) * to_rim + (c - b) * out) for a, b, c in parts]
            return bytes([*pixel, 255 if ground else round(255 * (1 - out))])

        disc = self._corners[tag] = from_png(self._canvas, png.radial(radius, profile))
        left, top, right, bottom = box
        for x in (left + radius, right - radius):
            for y in (top + radius, bottom - radius):
                self._canvas.create_image(x, y, image=disc, tags=tag)
        for start in (top, bottom - rim_width):
            self._rectangle((left + radius, start, right - radius, start + rim_width), rim, tag)
        for start in (left, right - rim_width):
            self._rectangle((start, top + radius, start + rim_width, bottom - radius), rim, tag)
        inside = box.grown(-rim_width)
        for upper, lower in ((inside.top, top + radius), (bottom - radius, inside.bottom)):
            self._rectangle((left + radius, upper, right - radius, lower), colour, tag)
        self._rectangle((inside.left, top + radius, inside.right, bottom - radius), colour, tag)

    def _shadow(self, box: Box, radius: int, backdrop: str, depth: float, size: int) -> None:
        """Rings so close in colour that their jagged edges cannot be seen."""
        step = min(3, max(1, size // 16))
        drop = 3 * step
        for ring in range(_SHADOW_RINGS, -4, -1):
            nearness = 1 - (ring + 4) / (_SHADOW_RINGS + 5)
            colour = mix(backdrop, "#000000", depth * nearness**2.2)
            left, top, right, bottom = box.grown(-max(radius, drop))
            reach = max(radius, drop) + ring * step
            points: list[float] = []
            for x, y in _ARC:
                points += right + x * reach, bottom + drop + y * reach
            for x, y in _ARC:
                points += left - y * reach, bottom + drop + x * reach
            for x, y in _ARC:
                points += left - x * reach, top + drop - y * reach
            for x, y in _ARC:
                points += right + y * reach, top + drop - x * reach
            options = "-fill", colour, "-width", step + 2, "-tags", "frame"
            self._canvas.tk.call(self._canvas, "create", "line", points + points[:2], *options)

    def _bevels(self, layout: Layout) -> None:
        size, (left, top, right, bottom) = layout.cell_size, layout.frame
        self._rectangle((left, top, right, top + scaled(3, size)), _LIGHT)
        self._rectangle((left, top, left + scaled(3, size), bottom), _LIGHT)
        panel = Box(
            left + scaled(11, size),
            top + scaled(11, size),
            right - scaled(7, size),
            top + scaled(44, size),
        )
        for box, depth in ((panel, 2), (layout.counter, 1), (layout.timer, 1), (layout.cells, 3)):
            for layer in range(depth):
                self._sunken(box.grown(scaled(layer, size)), box.grown(scaled(layer + 1, size)))

    def _sunken(self, inner: Box, outer: Box) -> None:
        """One layer of a bevel. The corners where light meets shadow are left alone."""
        self._rectangle((outer.left, outer.top, inner.right, inner.top), _SHADOW)
        self._rectangle((outer.left, outer.top, inner.left, inner.bottom), _SHADOW)
        self._rectangle((inner.left, inner.bottom, outer.right, outer.bottom), _LIGHT)
        self._rectangle((inner.right, inner.top, outer.right, outer.bottom), _LIGHT)
