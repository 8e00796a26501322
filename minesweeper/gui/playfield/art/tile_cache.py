"""Cache the photos that the cells share. Repainting one changes every cell that shows it."""

from __future__ import annotations

import tkinter as tk
from itertools import groupby
from typing import NamedTuple

from minesweeper.gui.playfield.art.painter import Tile, TilePainter
from minesweeper.gui.playfield.art.sprites import Sprite, tint_layer
from minesweeper.gui.playfield.layout import Box


class Tint(NamedTuple):
    """A tint is a translucent colour that is laid over the picture."""

    colour: str
    opacity: float


NO_TINT = Tint("#000000", 0.0)
DIMMING = Tint("#260a06", 0.28)  # Darkens the board after a loss.
_OPEN_DIMMING = 0.45  # Open cells get this share of it, so that their numbers can still be studied.

# To change an item, Tk searches a list of all that show its old photo. With one photo for a whole
# 255x255 field an opening takes ten seconds, so each band of this many cells has its own copies.
_BAND = 768
_MAX_TILES = 256


class TilePhotos:
    """This class paints each tile once, when it is first needed, and keeps its photos."""

    def __init__(self, canvas: tk.Canvas, painter: TilePainter) -> None:
        self.painter = painter
        self.tint = NO_TINT
        self._canvas = canvas
        self._layers: tuple[Sprite, Sprite] | None = None  # The tint for covers and open cells.
        self._copies: dict[Tile, dict[int, tk.PhotoImage]] = {}
        self._hidden_items: dict[Tile, int] = {}
        self._up_to_date: set[Tile] = set()
        self._draft = tk.PhotoImage(master=canvas)

    @property
    def is_crowded(self) -> bool:
        return len(self._copies) > _MAX_TILES

    def name_of(self, tile: Tile, index: int) -> str:
        """Return the Tk name of the photo of `tile` for the cell at this index."""
        if tile not in self._up_to_date:
            self._paint(tile)
        copies, band = self._copies[tile], index // _BAND
        if band not in copies:
            copies[band] = tk.PhotoImage(master=self._canvas)
            self._canvas.tk.call(copies[band], "copy", copies[0])
        return str(copies[band])

    def names_of(self, tiles: list[Tile]) -> list[str]:
        """Return the Tk name of the photo for each cell of a whole field."""
        names: list[str] = []
        for start in range(0, len(tiles), _BAND):
            for tile, run in groupby(tiles[start : start + _BAND]):
                names += [self.name_of(tile, start)] * len(list(run))
        return names

    def repaint(self, painter: TilePainter, tint: Tint, in_use: set[Tile]) -> None:
        """Repaint the tiles in use with a new painter or tint.

        The others wait until they are needed.
        """
        if painter is not self.painter:
            self.keep_only(in_use)
            self._draft = tk.PhotoImage(master=self._canvas)
            self._up_to_date.clear()
        self.painter, self.tint = painter, tint
        self._layers = None
        if tint.opacity:
            on_open = tint.opacity * (_OPEN_DIMMING if tint.colour == DIMMING.colour else 1)
            self._layers = (
                tint_layer(self._canvas, *tint, painter.size),
                tint_layer(self._canvas, tint.colour, on_open, painter.size),
            )
        self._up_to_date = {tile for tile in self._up_to_date if not _can_be_tinted(tile)}
        for tile in in_use - self._up_to_date:
            self._paint(tile)

    def keep_only(self, tiles: set[Tile]) -> None:
        """Delete the photos of all other tiles."""
        for tile in self._copies.keys() - tiles:
            self._canvas.delete(self._hidden_items.pop(tile))
            del self._copies[tile]
        self._up_to_date &= tiles

    def _paint(self, tile: Tile) -> None:
        if tile not in self._copies:
            photo = tk.PhotoImage(master=self._canvas)
            self._copies[tile] = {0: photo}
            # Tk drops the screen's copy of a photo that no item shows, and is slow to remake it.
            self._hidden_items[tile] = self._canvas.create_image(0, 0, image=photo, state="hidden")
        self.painter.paint(tile, self._draft)
        if self._layers and _can_be_tinted(tile):
            layer = self._layers[1] if tile.base == "open" else self._layers[0]
            layer.centre_on(self._draft, Box(0, 0, self.painter.size, self.painter.size))
        for photo in self._copies[tile].values():
            photo.tk.call(photo, "copy", self._draft, "-shrink", "-compositingrule", "set")
        self._up_to_date.add(tile)


def _can_be_tinted(tile: Tile) -> bool:
    """Return False for the mine that was hit and for highlighted cells, which stay bright."""
    return not (tile.base == "exploded" or tile.highlight)
