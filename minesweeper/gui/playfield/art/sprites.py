"""Load sprite sheets, and copy sprites from them onto photos."""

from __future__ import annotations

import os
import tkinter as tk

from minesweeper.gui.playfield.art import png
from minesweeper.gui.playfield.art.sheets import SpriteSheet, nearest_sheet_size, sheets_folder
from minesweeper.gui.playfield.layout import Box
from minesweeper.gui.theme.colour_maths import rgb


class Sprite:
    """A sprite is a rectangle of a photo that can be drawn onto other photos."""

    def __init__(self, photo: tk.PhotoImage, box: Box) -> None:
        self._photo = photo
        self._box = box

    @classmethod
    def whole(cls, photo: tk.PhotoImage) -> Sprite:
        return cls(photo, Box(0, 0, photo.width(), photo.height()))

    def centre_on(self, target: tk.PhotoImage, area: Box, shift: tuple[int, int] = (0, 0)) -> None:
        """Draw the sprite in the middle of `area`, moved by `shift` and clipped to `area`."""
        box, (width, height), (room_x, room_y) = self._box, self._box.size, area.size
        # The offset from sheet to target. A clipped sprite loses its odd pixel on the right.
        right = area.left + int((room_x - width) / 2) + shift[0] - box.left
        down = area.top + int((room_y - height) / 2) + shift[1] - box.top
        window = area.moved(-right, -down)
        source = Box(
            max(box.left, window.left),
            max(box.top, window.top),
            min(box.right, window.right),
            min(box.bottom, window.bottom),
        )
        corner = source.left + right, source.top + down
        target.tk.call(target, "copy", self._photo, "-from", *source, "-to", *corner)

    def stretch_over(self, target: tk.PhotoImage, size: int) -> None:
        """Fit a square sprite to `size` by repeating or dropping its middle: edges stay sharp."""
        left, top, side = self._box.left, self._box.top, self._box.size[0]
        half, rest = min(side, size) // 2, (min(side, size) + 1) // 2
        spans = [(0, half, 0, half), (side - rest, side, size - rest, size)]
        if size == side:
            spans = [(0, side, 0, side)]
        elif size > side:
            spans.append((half, half + 1, half, size - rest))
        for x0, x1, to_x0, to_x1 in spans:
            for y0, y1, to_y0, to_y1 in spans:
                source = left + x0, top + y0, left + x1, top + y1
                goal = to_x0, to_y0, to_x1, to_y1
                target.tk.call(target, "copy", self._photo, "-from", *source, "-to", *goal)

    def photo(self) -> tk.PhotoImage:
        """Return a copy of the sprite as a photo of its own."""
        copy = tk.PhotoImage(master=self._photo.tk)
        copy.tk.call(copy, "copy", self._photo, "-from", *self._box)
        return copy


class _LoadedSheet:
    """This class holds one sheet at one size.

    Tk decodes slowly, so it gets only the sprites in use.
    """

    def __init__(self, master: tk.Misc, sheet: SpriteSheet, sheet_size: int) -> None:
        self._master = master
        self._names = sheet.sprites
        self._size = sheet.slot_at(sheet_size)
        self._sprites: dict[str, Sprite] = {}
        with open(os.path.join(sheets_folder(), sheet.file_name(sheet_size)), "rb") as stream:
            self._lines = png.unwrap(stream.read())

    def sprite(self, name: str) -> Sprite:
        if name not in self._sprites:
            length = len(self._lines) // len(self._names)
            start = self._names.index(name) * length
            photo = from_png(
                self._master, png.wrap(self._lines[start : start + length], *self._size)
            )
            self._sprites[name] = Sprite(photo, Box(0, 0, *self._size))
        return self._sprites[name]


class SpriteLoader:
    """This class reads each sheet when it is first needed, and caches it."""

    def __init__(self, master: tk.Misc) -> None:
        self._master = master
        self._sheets: dict[tuple[str, int], _LoadedSheet] = {}
        self._earlier: dict[tuple[str, int], _LoadedSheet] = {}

    def get(self, sheet: SpriteSheet, name: str, cell_size: float) -> Sprite:
        """Return a sprite from the sheet whose size is nearest to this cell size."""
        sheet_size = nearest_sheet_size(round(cell_size))
        if (key := (sheet.name, sheet_size)) in self._earlier:
            self._sheets[key] = self._earlier.pop(key)
        elif key not in self._sheets:
            self._sheets[key] = _LoadedSheet(self._master, sheet, sheet_size)
        return self._sheets[key].sprite(name)

    def drop_unused(self) -> None:
        """Forget the sheets that nobody has asked for since the last call."""
        self._earlier, self._sheets = self._sheets, {}


def fill(photo: tk.PhotoImage, colour: str, width: int, height: int) -> None:
    """Make a photo opaque and of one colour."""
    pixels = b"P6 %d %d 255\n" % (width, height) + rgb(colour) * (width * height)
    photo.tk.call(photo, "put", pixels, "-format", "ppm")


def tint_layer(master: tk.Misc, colour: str, opacity: float, size: int) -> Sprite:
    """Return a translucent square to draw over a tile."""
    row = (rgb(colour) + bytes([round(255 * opacity)])) * size
    return Sprite(from_png(master, png.encode([row] * size)), Box(0, 0, size, size))


def from_png(master: tk.Misc, data: bytes) -> tk.PhotoImage:
    return tk.PhotoImage(master=master, data=data, format="png")
