"""The sprites of one look, by what they stand for."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable

from minesweeper.gui.playfield.art import sheets
from minesweeper.gui.playfield.art.sprites import Sprite, Sprites, fill
from minesweeper.gui.playfield.layout import Layout, led_size
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.playfield.parts import frame_geometry
from minesweeper.gui.playfield.shapes import BEVELLED, ROUNDED, WINMINE

_FRAMES = {
    BEVELLED: frame_geometry.bevelled,
    ROUNDED: frame_geometry.rounded,
    WINMINE: frame_geometry.winmine,
}
_GLASS = "#120607"
_OWN_PICTURE = 0.78  # Of a cell.


class SpriteSet:
    """Takes them from the sheets. A `size` is that of a cell, and need not be whole."""

    has_opaque_pieces = False

    def __init__(self, master: tk.Misc, sprites: Sprites, look: Look) -> None:
        self.master = master
        self.look = look
        self._sprites = sprites
        self._grounds = sheets.ground_sheet(look.theme)

    def frame(self, layout: Layout) -> Iterable[frame_geometry.Patch | frame_geometry.Disc]:
        return _FRAMES[self.look.shape](layout, self.look)

    def ground(self, name: str, size: float) -> Sprite:
        """One of `sheets.GROUNDS`."""
        return self._sprites.get(self._grounds, f"{self.look.shape.name}-{name}", size)

    def pieces(self, name: str, ground: str, size: float) -> list[Sprite]:
        """What stands on a ground, from the bottom up: a number, "?", "mine" or "flag"."""
        if ground != "scorched":
            return [self._piece(name, size)]
        # winmine crosses out the mine that was not there.
        crossed = "mine" if self.look.shape.pixel_art else name
        return [self._piece(crossed, size), self._piece("cross", size)]

    def mark(self, name: str, size: float) -> Sprite:
        return self._sprites.get(sheets.mark_sheet(self.look.theme), name, size)

    def outline(self, name: str, size: float) -> Sprite:
        """A mark that follows the edge of a cell."""
        return self.mark(f"{self.look.shape.corners}-{name}", size)

    def percent(self, glyph: str, size: int) -> Sprite:
        return self._sprites.get(sheets.PERCENT_SHEET, glyph, size)

    def sign(self, name: str, size: int) -> Sprite:
        return self._sprites.get(sheets.SIGN_SHEET, name, size)

    def housing(self, size: int) -> Sprite:
        """The glass behind three digits."""
        if self.look.shape.corners == "round":
            return self._sprites.get(sheets.HOUSING_SHEET, "housing", size)
        glass = tk.PhotoImage(master=self.master)
        fill(glass, _GLASS, *led_size(self.look.shape, size))
        return Sprite.whole(glass)

    def digit(self, name: str, size: int) -> Sprite:
        return self._sprites.get(sheets.digit_sheet(self.look.shape), name, size)

    def button(self, name: str, size: int) -> Sprite | None:
        return self._sprites.get(sheets.button_sheet(self.look.shape), name, size)

    def face(self, name: str, size: int) -> Sprite:
        """One of `sheets.FACES` or `sheets.MOODS`, or "pressed"."""
        shape, name = self.look.shape, "happy" if name == "pressed" else name
        sheet = sheets.face_sheet(shape) if name in sheets.FACES else sheets.MOOD_SHEET
        return self._sprites.get(sheet, name, size * shape.face_scale)

    def _piece(self, name: str, size: float) -> Sprite:
        if name in ("mine", "flag"):
            choice = self.look.mine if name == "mine" else self.look.flag
            if not isinstance(choice, str):
                return Sprite.whole(choice.photo(self.master, round(size * _OWN_PICTURE)))
            name = f"{name}-{choice}"
        return self._sprites.get(sheets.piece_sheet(self.look.theme), name, size)
