"""Look up the sprites of one look by what they show."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable

from minesweeper.gui.playfield.art import sheets
from minesweeper.gui.playfield.art.sprites import Sprite, SpriteLoader, fill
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
_OWN_PICTURE = 0.78  # The share of a cell that the player's own picture fills.


class SpriteSet:
    """This class takes a look's sprites from the sheets.

    Every `size` is a cell size in pixels. The sprite comes from the nearest sheet size.
    """

    has_opaque_pieces = False  # Whether a number, mine or flag hides what is painted under it.

    def __init__(self, master: tk.Misc, sprites: SpriteLoader, look: Look) -> None:
        self.master = master
        self.look = look
        self._sprites = sprites
        self._backgrounds = sheets.background_sheet(look.theme)

    def frame(self, layout: Layout) -> Iterable[frame_geometry.Patch | frame_geometry.Disc]:
        return _FRAMES[self.look.shape](layout, self.look)

    def background(self, name: str, size: float) -> Sprite:
        """Return a cell's background. `name` is one of `sheets.BACKGROUNDS`."""
        return self._sprites.get(self._backgrounds, f"{self.look.shape.name}-{name}", size)

    def pieces(self, name: str, background: str, size: float) -> list[Sprite]:
        """Return the sprites for a number, "?", "mine" or "flag", in the order to draw them."""
        if background != "scorched":
            return [self._piece(name, size)]
        # winmine crosses out the mine that was not there.
        crossed = "mine" if self.look.shape.pixel_art else name
        return [self._piece(crossed, size), self._piece("cross", size)]

    def mark(self, name: str, size: float) -> Sprite:
        return self._sprites.get(sheets.mark_sheet(self.look.theme), name, size)

    def outline(self, name: str, size: float) -> Sprite:
        """Return a mark that follows the edge of a cell, with square or round corners."""
        return self.mark(f"{self.look.shape.corners}-{name}", size)

    def percent(self, glyph: str, size: int) -> Sprite:
        return self._sprites.get(sheets.PERCENT_SHEET, glyph, size)

    def sign(self, name: str, size: int) -> Sprite:
        return self._sprites.get(sheets.SIGN_SHEET, name, size)

    def housing(self, size: int) -> Sprite:
        """Return the dark glass behind an LED display's three digits."""
        if self.look.shape.corners == "round":
            return self._sprites.get(sheets.HOUSING_SHEET, "housing", size)
        glass = tk.PhotoImage(master=self.master)
        fill(glass, _GLASS, *led_size(self.look.shape, size))
        return Sprite.whole(glass)

    def digit(self, name: str, size: int) -> Sprite:
        sheet = sheets.digit_sheet(self.look.shape, self.look.theme.is_high_contrast)
        return self._sprites.get(sheet, name, size)

    def button(self, name: str, size: int) -> Sprite | None:
        return self._sprites.get(sheets.button_sheet(self.look.shape), name, size)

    def face(self, name: str, size: int) -> Sprite:
        """Return a face.

        `name` is in `sheets.FACES` or `sheets.ANIMATED_FACES`, or is "pressed".
        """
        shape, name = self.look.shape, "happy" if name == "pressed" else name
        sheet = sheets.face_sheet(shape) if name in sheets.FACES else sheets.ANIMATED_FACE_SHEET
        return self._sprites.get(sheet, name, size * shape.face_scale)

    def _piece(self, name: str, size: float) -> Sprite:
        if name in ("mine", "flag"):
            choice = self.look.mine if name == "mine" else self.look.flag
            if not isinstance(choice, str):
                return Sprite.whole(choice.photo(self.master, round(size * _OWN_PICTURE)))
            name = f"{name}-{choice}"
        return self._sprites.get(sheets.piece_sheet(self.look.theme), name, size)
