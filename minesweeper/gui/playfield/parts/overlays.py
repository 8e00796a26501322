"""What floats over the cells: the pause sign, the glow of a hit mine and a replay's pointer."""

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
from minesweeper.gui.theme.themes import mix, rgb

_BEAD_GRADES = 6
_MOST_BEADS = 48
_MOST_GLOWS = 8  # As many mines as one chord can hit.


class Overlays:
    def __init__(self, canvas: tk.Canvas, layout: Layout, grid: CellGrid) -> None:
        self._canvas = canvas
        self._kit = grid.painter.kit
        self._layout = layout
        self._theme = self._kit.look.theme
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
        hits = [index for index, tile in enumerate(scene.tiles) if tile == EXPLODED][:_MOST_GLOWS]
        self._photos["glow"] = photo = self._halo(strength)
        for index in hits:
            centre = self._layout.centre_of(scene.field.cell_at(index))
            self._canvas.create_image(*centre, image=photo, tags="glow")
        self._canvas.tag_raise("path")

    def show_path(self, path: tuple[Point, ...]) -> None:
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
        """Beads that dwindle away from the pointer. Tk's own lines would be jagged."""
        beads = beads_along(points[::-1], max(4.0, self._layout.cell_size / 4))
        for place, (x, y) in reversed(list(enumerate(beads))):
            grade = _BEAD_GRADES - place * _BEAD_GRADES // len(beads)
            self._canvas.create_image(x, y, image=self._bead(grade), tags="path")

    def _bead(self, grade: int) -> tk.PhotoImage:
        share = grade / _BEAD_GRADES
        radius = max(2.4, self._layout.cell_size / 8) * (0.5 + 0.5 * share)

        def profile(distance: float) -> bytes:
            # A dark edge, so that it shows on any cell.
            colour = mix(self._theme.accent, "#14161c", png.clamp(distance - 0.68 * radius + 0.5))
            opacity = png.clamp(radius - distance + 0.5) * (0.45 + 0.55 * share)
            return rgb(colour) + bytes([round(255 * opacity)])

        if (name := f"bead{grade}") not in self._photos:
            self._photos[name] = from_png(self._canvas, png.radial(int(radius) + 2, profile))
        return self._photos[name]

    def _sign(self, name: str, size: int) -> tk.PhotoImage:
        if name not in self._photos:
            self._photos[name] = self._kit.sign(name, size).photo()
        return self._photos[name]

    def _ripple(self) -> tk.PhotoImage:
        radius = max(6, round(self._layout.cell_size * 0.42))

        def profile(distance: float) -> bytes:
            inside = png.clamp(radius - distance)
            opacity = inside * (0.3 + 0.65 * min(1.0, distance / radius) ** 6)
            return rgb(self._theme.accent) + bytes([round(255 * opacity)])

        if "ripple" not in self._photos:
            self._photos["ripple"] = from_png(self._canvas, png.radial(radius, profile))
        return self._photos["ripple"]

    def _halo(self, strength: float) -> tk.PhotoImage:
        size = self._layout.cell_size
        radius = round(size * 1.7)

        def profile(distance: float) -> bytes:
            near = max(0.0, 1 - distance / radius)
            # The middle is left clear, for the mine itself.
            clear = png.clamp((distance / size - 0.3) / 0.25)
            opacity = min(1.0, 1.45 * near**1.9) * clear * strength
            return bytes([255, round(30 + 110 * near**2), 24, round(255 * opacity)])

        return from_png(self._canvas, png.radial(radius, profile, steps=2))


def beads_along(points: list[tuple[int, int]], spacing: float) -> list[tuple[int, int]]:
    """Evenly spaced places on a line, further apart if it is long."""
    legs = [(start, end, dist(start, end)) for start, end in pairwise(points)]
    spacing = max(spacing, sum(length for _, _, length in legs) / _MOST_BEADS)
    beads, ahead = [], spacing
    for (x0, y0), (x1, y1), length in legs:
        while ahead <= length:
            share = ahead / length
            beads.append((round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share)))
            ahead += spacing
        ahead -= length
    return beads
