"""The photos that the cells share. Repainting one changes every cell that shows it."""

from __future__ import annotations

import tkinter as tk
from itertools import groupby

from minesweeper.gui.playfield.art.painter import Tile, TilePainter
from minesweeper.gui.playfield.art.sprites import Sprite, film
from minesweeper.gui.playfield.layout import Box

Wash = tuple[str, float]  # A colour and its opacity.
CLEAR: Wash = ("#000000", 0.0)

# To change an item, Tk searches a list of all that show its old photo. With one photo for a whole
# 255x255 field an opening takes ten seconds, so each band of this many cells has its own copies.
_BAND = 768
_MOST_TILES = 256


class TilePhotos:
    def __init__(self, canvas: tk.Canvas, painter: TilePainter) -> None:
        self.painter = painter
        self.wash = CLEAR
        self._canvas = canvas
        self._film: Sprite | None = None
        self._copies: dict[Tile, dict[int, tk.PhotoImage]] = {}
        self._pins: dict[Tile, int] = {}
        self._fresh: set[Tile] = set()
        self._draft = tk.PhotoImage(master=canvas)

    @property
    def crowded(self) -> bool:
        return len(self._copies) > _MOST_TILES

    def name_of(self, tile: Tile, index: int) -> str:
        """The photo of `tile` for the cell at this index."""
        if tile not in self._fresh:
            self._paint(tile)
        copies, band = self._copies[tile], index // _BAND
        if band not in copies:
            copies[band] = tk.PhotoImage(master=self._canvas)
            self._canvas.tk.call(copies[band], "copy", copies[0])
        return str(copies[band])

    def names_of(self, tiles: list[Tile]) -> list[str]:
        """The photo for each cell of a whole field."""
        names: list[str] = []
        for start in range(0, len(tiles), _BAND):
            for tile, run in groupby(tiles[start : start + _BAND]):
                names += [self.name_of(tile, start)] * len(list(run))
        return names

    def repaint(self, painter: TilePainter, wash: Wash, in_use: set[Tile]) -> None:
        """Tiles that are not in use are repainted when they are next asked for."""
        if painter is not self.painter:
            self.keep_only(in_use)
            self._draft = tk.PhotoImage(master=self._canvas)
            self._fresh.clear()
        self.painter, self.wash = painter, wash
        self._film = film(self._canvas, *wash, painter.size) if wash[1] else None
        self._fresh = {tile for tile in self._fresh if not _takes_wash(tile)}
        for tile in in_use - self._fresh:
            self._paint(tile)

    def keep_only(self, tiles: set[Tile]) -> None:
        for tile in self._copies.keys() - tiles:
            self._canvas.delete(self._pins.pop(tile))
            del self._copies[tile]
        self._fresh &= tiles

    def _paint(self, tile: Tile) -> None:
        if tile not in self._copies:
            photo = tk.PhotoImage(master=self._canvas)
            self._copies[tile] = {0: photo}
            # Tk drops the screen's copy of a photo that no item shows, and is slow to remake it.
            self._pins[tile] = self._canvas.create_image(0, 0, image=photo, state="hidden")
        self.painter.paint(tile, self._draft)
        if self._film and _takes_wash(tile):
            self._film.centre_on(self._draft, Box(0, 0, self.painter.size, self.painter.size))
        for photo in self._copies[tile].values():
            photo.tk.call(photo, "copy", self._draft, "-shrink", "-compositingrule", "set")
        self._fresh.add(tile)


def _takes_wash(tile: Tile) -> bool:
    """The mine that was hit stays bright, and so does what a review points at."""
    return not (tile.base == "exploded" or tile.highlight)
