"""Draw what lies over the cells: the pause sign, a hit mine's glow and a replay's pointer."""

from __future__ import annotations

import tkinter as tk
from itertools import pairwise
from math import dist

from minesweeper.core.record.record import Point, Press
from minesweeper.core.rules.tiles import EXPLODED
from minesweeper.gui.playfield.art import png
from minesweeper.gui.playfield.art.sprites import from_png
from minesweeper.gui.playfield.layout import Layout
from minesweeper.gui.playfield.parts.grid import CellGrid
from minesweeper.gui.theme.colour_maths import mix, rgb

_DOT_SIZES = 6
_MAX_DOTS = 48
_MAX_GLOWS = 8  # As many mines as one chord can hit.


class Overlays:
    """This class owns the overlays' canvas items, and redraws each only when it changes."""

    def __init__(self, canvas: tk.Canvas, layout: Layout, grid: CellGrid) -> None:
        self._canvas = canvas
        self._sprite_set = grid.painter.sprite_set
        self._layout = layout
        self._theme = self._sprite_set.look.theme
        self._grid = grid
        self._photos: dict[str, tk.PhotoImage] = {}
        self._paused = False
        self._glow: tuple[float, bytes] | None = None
        self._path: tuple[Point, ...] = ()

    def destroy(self) -> None:
        self._canvas.delete("pause", "glow", "path")

    def show_pause(self, paused: bool) -> None:
        if paused == self._paused:
            return
        self._paused = paused
        self._canvas.delete("pause")
        if paused:
            cells = self._layout.cells
            sign = self._sign("pause", min(4 * self._layout.cell_size, *cells.size))
            self._canvas.create_image(*cells.centre, image=sign, tags="pause")

    def show_glow(self, strength: float) -> None:
        """Light up the cells around each mine that was hit."""
        scene = self._grid.scene
        glow = (strength, scene.tiles) if strength else None
        if glow == self._glow:
            return
        self._glow = glow
        self._canvas.delete("glow")
        if not glow:
            return
        hits = [index for index, tile in enumerate(scene.tiles) if tile == EXPLODED][:_MAX_GLOWS]
        self._photos["glow"] = photo = self._halo(strength)
        for index in hits:
            centre = self._layout.centre_of(scene.field.cell_at(index))
            self._canvas.create_image(*centre, image=photo, tags="glow")
        self._canvas.tag_raise("path")

    def show_path(self, path: tuple[Point, ...]) -> None:
        """Draw a replay's pointer at the end of `path`, with a trail behind it."""
        if path == self._path:
            return
        self._path = path
        self._canvas.delete("path")
        if not path:
            return
        size = self._layout.cell_size
        points = [self._layout.pixel_of(point.x, point.y) for point in path]
        self._trail(points)
        if path[-1].press is not Press.NONE:
            self._canvas.create_image(*points[-1], image=self._ripple(), tags="path")
        pointer = self._sign("pointer", max(18, min(size, 64)))
        # The arrow's tip is an eighth of the way into its sprite.
        x, y = (value - pointer.width() // 8 for value in points[-1])
        self._canvas.create_image(x, y, image=pointer, anchor="nw", tags="path")

    def _trail(self, points: list[tuple[int, int]]) -> None:
        """Draw dots that shrink away from the pointer. Tk's own lines would be jagged."""
        dots = dots_along(points[::-1], max(4.0, self._layout.cell_size / 4))
        for place, (x, y) in reversed(list(enumerate(dots))):
            grade = _DOT_SIZES - place * _DOT_SIZES // len(dots)
            self._canvas.create_image(x, y, image=self._dot(grade), tags="path")

    def _dot(self, grade: int) -> tk.PhotoImage:
        share = grade / _DOT_SIZES
        radius = max(2.4, self._layout.cell_size / 8) * (0.5 + 0.5 * share)

        def profile(distance: float) -> bytes:
            # A dark edge, so that it shows on any cell.
            colour = mix(self._theme.accent, "#14161c", png.clamp(distance - 0.68 * radius + 0.5))
            opacity = png.clamp(radius - distance + 0.5) * (0.45 + 0.55 * share)
            return rgb(colour) + bytes([round(255 * opacity)])

        if (name := f"dot{grade}") not in self._photos:
            self._photos[name] = from_png(self._canvas, png.radial(int(radius) + 2, profile))
        return self._photos[name]

    def _sign(self, name: str, size: int) -> tk.PhotoImage:
        if name not in self._photos:
            self._photos[name] = self._sprite_set.sign(name, size).photo()
        return self._photos[name]

    def _ripple(self) -> tk.PhotoImage:
        """Return the circle that appears under the pointer while a button is held."""
        radius = max(6, round(self._layout.cell_size * 0.42))

        def profile(distance: float) -> bytes:
            inside = png.clamp(radius - distance)
            opacity = inside * (0.3 + 0.65 * min(1.0, distance / radius) ** 6)
            return rgb(self._theme.accent) + bytes([round(255 * opacity)])

        if "ripple" not in self._photos:
            self._photos["ripple"] = from_png(self._canvas, png.radial(radius, profile))
        return self._photos["ripple"]

    def _halo(self, strength: float) -> tk.PhotoImage:
        """Return the red glow around a mine that was hit."""
        size = self._layout.cell_size
        radius = round(size * 1.7)

        def profile(distance: float) -> bytes:
            near = max(0.0, 1 - distance / radius)
            # The middle is left clear, for the mine itself.
            clear = png.clamp((distance / size - 0.3) / 0.25)
            opacity = min(1.0, 1.45 * near**1.9) * clear * strength
            return bytes([255, round(30 + 110 * near**2), 24, round(255 * opacity)])

        return from_png(self._canvas, png.radial(radius, profile, steps=2))


def dots_along(points: list[tuple[int, int]], spacing: float) -> list[tuple[int, int]]:
    """Return evenly spaced points along a line. On a long line they are further apart."""
    legs = [(start, end, dist(start, end)) for start, end in pairwise(points)]
    spacing = max(spacing, sum(length for _, _, length in legs) / _MAX_DOTS)
    dots, ahead = [], spacing
    for (x0, y0), (x1, y1), length in legs:
        while ahead <= length:
            share = ahead / length
            dots.append((round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share)))
            ahead += spacing
        ahead -= length
    return dots
