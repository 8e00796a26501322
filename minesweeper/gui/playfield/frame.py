"""What surrounds the cells: winmine's bevels or a rounded card, and the shadow under either."""

from __future__ import annotations

import tkinter as tk
from functools import lru_cache
from itertools import groupby, product

from minesweeper.gui.playfield.art import png
from minesweeper.gui.playfield.art.painter import Look
from minesweeper.gui.playfield.art.sheets import scaled
from minesweeper.gui.playfield.art.sprites import from_png
from minesweeper.gui.playfield.art.tile_cache import Wash
from minesweeper.gui.playfield.layout import Box, Layout
from minesweeper.gui.theme.themes import backdrop_colour, mix, rgb

_LIGHT, _SHADOW = "#ffffff", "#808080"
_ROOM_TO_FLOAT = 6  # Pixels.
_MOST_BLUR = 56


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
            self._shadow(layout.frame, backdrop, 0.9 if look.dark_desktop else 0.42, size)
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
        colour, rim, _ = colours
        disc = self._corners[tag] = from_png(self._canvas, _disc(radius, colours, rim_width))
        left, top, right, bottom = box
        for x, y in product((left + radius, right - radius), (top + radius, bottom - radius)):
            self._canvas.create_image(x, y, image=disc, tags=tag)
        for start in (top, bottom - rim_width):
            self._rectangle((left + radius, start, right - radius, start + rim_width), rim, tag)
        for start in (left, right - rim_width):
            self._rectangle((start, top + radius, start + rim_width, bottom - radius), rim, tag)
        inside = box.grown(-rim_width)
        for upper, lower in ((inside.top, top + radius), (bottom - radius, inside.bottom)):
            self._rectangle((left + radius, upper, right - radius, lower), colour, tag)
        self._rectangle((inside.left, top + radius, inside.right, bottom - radius), colour, tag)

    def _shadow(self, box: Box, backdrop: str, depth: float, size: int) -> None:
        """Opaque, since the backdrop is plain: a disc at each corner and stripes between them."""
        blur = min(4 * (size // 6), _MOST_BLUR)
        left, top, right, bottom = box.grown(-blur)
        top, bottom, reach = top + blur // 4, bottom + blur // 4, 2 * blur
        shades, disc = _shadow_disc(backdrop, depth, blur)
        self._corners["shadow"] = from_png(self._canvas, disc)
        for x, y in product((left, right), (top, bottom)):
            self._canvas.create_image(x, y, image=self._corners["shadow"], tags="frame")
        for colour, run in groupby(range(blur // 2, reach), shades.__getitem__):
            steps = list(run)
            near, far = steps[0], steps[-1] + 1
            self._rectangle((left, top - far, right, top - near), colour)
            self._rectangle((left, bottom + near, right, bottom + far), colour)
            self._rectangle((left - far, top, left - near, bottom), colour)
            self._rectangle((right + near, top, right + far, bottom), colour)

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


@lru_cache(maxsize=16)
def _disc(radius: int, colours: tuple[str, str, str], rim_width: int) -> bytes:
    colour, rim, ground = colours
    bands = list(zip(rgb(colour), rgb(rim), rgb(ground or rim), strict=True))

    def profile(distance: float) -> bytes:
        to_rim = png.clamp(distance - (radius - rim_width) + 0.5)
        out = png.clamp(distance - radius + 0.5)
        pixel = [round(a + (b - a) * to_rim + (c - b) * out) for a, b, c in bands]
        return bytes([*pixel, 255 if ground else round(255 * (1 - out))])

    return png.radial(radius, profile)


@lru_cache(maxsize=4)
def _shadow_disc(backdrop: str, depth: float, blur: int) -> tuple[list[str], bytes]:
    """The shadow's colour at each distance, and a disc of them."""
    nearness = (png.clamp((2 * blur - step - 1) / (1.5 * blur)) for step in range(2 * blur + 1))
    shades = [mix(backdrop, "#000000", depth * near**2.4) for near in nearness]
    return shades, png.radial(2 * blur, lambda away: rgb(shades[int(away)]) + b"\xff", steps=1)
