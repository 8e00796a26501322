"""Take the playfield's sprites from a Minesweeper X skin."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from minesweeper.formats.skins.bmp import Pixels
from minesweeper.formats.skins.skin import Skin
from minesweeper.gui.playfield.art.resampling import pixel_art
from minesweeper.gui.playfield.art.sheets import scaled
from minesweeper.gui.playfield.art.sprite_set import SpriteSet
from minesweeper.gui.playfield.art.sprites import Sprite, SpriteLoader
from minesweeper.gui.playfield.layout import MIN_COLUMNS, Layout, led_size
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.playfield.parts.frame_geometry import Patch
from minesweeper.gui.playfield.shapes import WINMINE

Value = TypeVar("Value")

_BACKGROUNDS = {"covered": "closed", "hover": "closed", "pressed": "pressed"}
# A skin's pictures include their background, so these pairs have a picture of their own.
_ON_BACKGROUND = {
    ("?", "pressed"): "pressed ?",
    ("mine", "exploded"): "exploded",
    ("flag", "scorched"): "wrong flag",
}


class SkinSpriteSet(SpriteSet):
    """This sprite set scales a skin's pictures. Highlights and odds still come from the sheets."""

    has_opaque_pieces = True

    def __init__(self, master: tk.Misc, sprites: SpriteLoader, look: Look, skin: Skin) -> None:
        super().__init__(master, sprites, look)
        self._skin = skin
        self._made: dict[tuple[str, int, int], Sprite] = {}

    def frame(self, layout: Layout) -> Iterator[Patch]:
        size, frame, cells = layout.cell_size, layout.frame, layout.cells
        side = (frame.size[0] - max(cells.size[0], MIN_COLUMNS * size)) // 2
        inside = frame.left + side + max(cells.size[0], MIN_COLUMNS * size)
        across = frame.left, frame.left + side, inside, frame.right
        panel = frame.top + scaled(11, size), frame.top + scaled(44, size)
        down = frame.top, *panel, cells.top, cells.bottom, frame.bottom
        yield frame, self._skin.panel_colour
        for (column, row), pixels in self._skin.frame_pieces().items():
            yield from _patches(pixels, across[column : column + 2], down[row : row + 2])

    def background(self, name: str, size: float) -> Sprite:
        if name in ("cover_edge", "open_edge"):
            return self._sprites.get(self._backgrounds, f"{WINMINE.name}-{name}", size)
        return self._picture(_BACKGROUNDS.get(name, "0"), size)

    def pieces(self, name: str, background: str, size: float) -> list[Sprite]:
        return [self._picture(_ON_BACKGROUND.get((name, background), name), size)]

    def housing(self, size: int) -> Sprite:
        return self._sprite("backing", *led_size(self.look.shape, size))

    def digit(self, name: str, size: int) -> Sprite:
        return self._picture(f"digit {name}", size)

    def button(self, name: str, size: int) -> None:
        """Return None, because a skin's faces include their button."""

    def face(self, name: str, size: int) -> Sprite:
        return self._picture(f"{name} face", size)

    def _picture(self, name: str, size: float) -> Sprite:
        pixels, size = self._skin.picture(name), round(size)
        return self._sprite(name, scaled(len(pixels[0]), size), scaled(len(pixels), size))

    def _sprite(self, name: str, width: int, height: int) -> Sprite:
        if (name, width, height) not in self._made:
            rows = pixel_art(self._skin.picture(name), width, height)
            data = b"P6 %d %d 255\n" % (width, height) + b"".join(rows)
            photo = tk.PhotoImage(master=self.master, data=data, format="ppm")
            self._made[name, width, height] = Sprite.whole(photo)
        return self._made[name, width, height]


def _patches(pixels: Pixels, across: Sequence[int], down: Sequence[int]) -> Iterator[Patch]:
    """Stretch a picture between these edges, and yield a box for each run of one colour."""
    for row, top, bottom in _runs(pixels, *down):
        for colour, left, right in _runs(row, *across):
            yield (left, top, right, bottom), "#" + colour.hex()


def _runs(values: Sequence[Value], start: int, end: int) -> Iterator[tuple[Value, int, int]]:
    """Spread values from `start` to `end`, and yield each run of equal ones with its edges."""

    def edge(place: int) -> int:
        return start + (2 * place * (end - start) + len(values)) // (2 * len(values))

    place = 0
    for value, run in groupby(values):
        first, place = place, place + len(list(run))
        yield value, edge(first), edge(place)
