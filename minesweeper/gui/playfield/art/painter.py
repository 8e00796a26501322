"""Describe what one cell shows as a `Tile`, and paint it into an opaque photo."""

import tkinter as tk
from typing import NamedTuple

from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.playfield.art.sheets import PERCENT_SHEET, nearest_sheet_size
from minesweeper.gui.playfield.art.sprite_set import SpriteSet
from minesweeper.gui.playfield.art.sprites import SpriteLoader, fill, tint_layer
from minesweeper.gui.playfield.layout import Box
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.theme.colour_maths import mix
from minesweeper.gui.theme.themes import Theme, highlight_colour, highlight_fill

PERCENT_FITS = 18  # The cell size from which two digits can be read.
_PERCENT_SIGN_FITS = 30
# The colour for each chance of a mine. Lighter is safer, which also suits colour-blind players.
_HEAT = (
    (0, "#c4f4ff"),
    (10, "#ccf5c4"),
    (22, "#fbea84"),
    (38, "#ffc561"),
    (60, "#ff9760"),
    (100, "#fa7d80"),
)
_MAX_FLAG_HEAT = 25
_CERTAIN: dict[int | None, Highlight] = {0: Highlight.SAFE, 100: Highlight.MINE}

_COVERS = ("covered", "hover", "pressed")
# How to show a flag with its mine: each one's name, size, and shift right and down, in cells.
# The flag stands on top of the mine, which hides only its foot. A pole is left of a flag's middle.
_POLE_ON_MINE = (("flag", 0.625, 0.12, -0.19), ("mine", 0.625, 0.0, 0.14))
_FLAG_ON_MINE = (("flag", 0.625, 0.0, -0.19), ("mine", 0.625, 0.0, 0.17))
_FLAGS_WITH_POLES = ("pennant", "banner")
_FLAG_IN_CORNER = (("mine", 1.0, 0.0, 0.0), ("flag", 0.5, 0.25, -0.25))  # For skins.


class Tile(NamedTuple):
    """A tile is everything that one cell shows. Cells with equal tiles share a photo."""

    base: str  # The background: one of `sheets.BACKGROUNDS`.
    icon: str = ""
    highlight: Highlight | None = None
    percent: int | None = None  # The chance of a mine.
    cursor: bool = False
    scale: float = 1.0  # Of the icon, while it bounces.
    cover_scale: float = 0.0  # The size of a cover that is shrinking away.
    frame: Highlight | None = None  # A second highlight, which only gets the edge of the cell.


# Indexed by the bytes of `core.rules.tiles`.
PLAIN = (
    Tile("open"),
    *(Tile("open", number) for number in "12345678"),
    Tile("covered"),
    Tile("covered", "flag"),
    Tile("covered", "?"),
    Tile("exploded", "mine"),
    Tile("open", "mine"),
    Tile("scorched", "flag"),
)
FLAGGED_MINE = Tile("covered", "flagged mine")


def heat_colour(percent: int) -> str:
    """Return the colour of a cell that has this chance of being a mine."""
    above = next(step for step in range(1, len(_HEAT)) if _HEAT[step][0] >= percent)
    (low, cool), (high, warm) = _HEAT[above - 1], _HEAT[above]
    return mix(cool, warm, (percent - low) / (high - low))


def _pale(theme: Theme, highlight: Highlight) -> str:
    return mix(highlight_colour(theme, highlight), "#ffffff", 0.6)


def sprite_set_for(master: tk.Misc, sprites: SpriteLoader, look: Look) -> SpriteSet:
    """Return the sprites of a look, from its skin if it has one."""
    if look.skin is None:
        return SpriteSet(master, sprites, look)
    from minesweeper.gui.playfield.art.skin_sprite_set import SkinSpriteSet

    return SkinSpriteSet(master, sprites, look, look.skin)


class TilePainter:
    """This class paints tiles in one look and at one size."""

    def __init__(self, sprite_set: SpriteSet, size: int) -> None:
        self.sprite_set = sprite_set
        self.size = size
        self._area = Box(0, 0, size, size)
        self._bases: dict[str, tk.PhotoImage] = {}

    def picture(self, tile: Tile) -> tk.PhotoImage:
        """Return a new photo of a tile."""
        photo = tk.PhotoImage(master=self.sprite_set.master)
        self.paint(tile, photo)
        return photo

    def paint(self, tile: Tile, photo: tk.PhotoImage) -> None:
        photo.tk.call(photo, "copy", self._base(tile.base))
        mark = tile.highlight or _CERTAIN.get(tile.percent)
        # On a blank cell, a symbol or a percentage hides nothing that matters.
        is_blank = tile.base in _COVERS and tile.icon in ("", "?")
        if is_blank and (mark or tile.percent is not None):
            self._paint_over_blank(tile, mark, photo)
        else:
            self._paint_under_icon(tile, mark, photo)
        if tile.frame:
            self._frame(tile.frame, photo)
        if tile.cursor:
            self.sprite_set.outline("cursor", self.size).stretch_over(photo, self.size)

    def _paint_over_blank(self, tile: Tile, mark: Highlight | None, photo: tk.PhotoImage) -> None:
        """Paint a highlight or the odds on a covered cell that has no flag."""
        sprite_set, size = self.sprite_set, self.size
        theme = sprite_set.look.theme
        # A skin's cover may be a busy picture, or black.
        opacity = 0.94 if sprite_set.has_opaque_pieces or theme.is_high_contrast else 0.86
        if tile.percent not in (None, *_CERTAIN) and size >= PERCENT_FITS:
            # The digits are dark, so the colour under them must be light.
            colour = _pale(theme, mark) if mark else heat_colour(tile.percent or 0)
            self._tint(tile, photo, colour, 0.86)
            if mark:
                self._frame(mark, photo)
            # These characters name sprites. A single digit always has room for the sign.
            glyphs = f"{tile.percent}%"
            self._write_percent(photo, glyphs if size >= _PERCENT_SIGN_FITS else glyphs[:2])
        elif mark:
            colour = highlight_fill(theme, mark)
            if tile.highlight:
                self._tint(tile, photo, colour, opacity)
                sprite_set.outline("keyline", size).stretch_over(photo, size)
            else:
                self._tint(tile, photo, mix(colour, "#000000", 0.2), opacity)
            sprite_set.mark(f"symbol-{mark.value}", size).centre_on(photo, self._area)
        else:
            self._tint(tile, photo, heat_colour(tile.percent or 0), opacity)
            if tile.icon and not sprite_set.has_opaque_pieces:
                self._paint_icon(tile, photo)

    def _paint_under_icon(self, tile: Tile, mark: Highlight | None, photo: tk.PhotoImage) -> None:
        """Paint a tile's number, flag or mine, with any highlight behind and around it."""
        sprite_set, size, tint = self.sprite_set, self.size, None
        if mark is Highlight.MINE and tile.base in _COVERS:
            tint = None  # The flag is right, and on red it would look wrong.
        elif mark:
            # A number stays readable on a faint tint, and a red flag on a pale one.
            theme = sprite_set.look.theme
            if tile.base in _COVERS:
                tint = _pale(theme, mark), 0.85
            elif not theme.dark or sprite_set.has_opaque_pieces:
                tint = _pale(theme, mark), 0.3
        elif tile.percent is not None:
            # This flag may or may not be right. Red would make it look like a mistake.
            tint = heat_colour(min(tile.percent, _MAX_FLAG_HEAT)), 0.86
        if tint and not sprite_set.has_opaque_pieces:
            self._tint(tile, photo, *tint)
        if tile.cover_scale:
            sprite_set.background("covered", size * tile.cover_scale).centre_on(photo, self._area)
        self._paint_icon(tile, photo)
        if tint and sprite_set.has_opaque_pieces:
            tint_layer(sprite_set.master, tint[0], tint[1] / 2, size).centre_on(photo, self._area)
        if mark:
            self._frame(mark, photo)

    def _frame(self, mark: Highlight, photo: tk.PhotoImage) -> None:
        """Paint a highlight as a ring with a badge, for a cell whose middle is in use."""
        self.sprite_set.outline(f"ring-{mark.value}", self.size).stretch_over(photo, self.size)
        self.sprite_set.mark(f"badge-{mark.value}", self.size).stretch_over(photo, self.size)

    def _paint_icon(self, tile: Tile, photo: tk.PhotoImage) -> None:
        parts: tuple[tuple[str, float, float, float], ...] = ()
        if tile.icon == FLAGGED_MINE.icon and self.sprite_set.has_opaque_pieces:
            parts = _FLAG_IN_CORNER
        elif tile.icon == FLAGGED_MINE.icon:
            has_pole = self.sprite_set.look.flag in _FLAGS_WITH_POLES
            parts = _POLE_ON_MINE if has_pole else _FLAG_ON_MINE
        elif tile.icon:
            parts = ((tile.icon, 1.0, 0.0, 0.0),)
        for name, scale, right, down in parts:
            shift = round(right * self.size), round(down * self.size)
            for sprite in self.sprite_set.pieces(name, tile.base, self.size * scale * tile.scale):
                sprite.centre_on(photo, self._area, shift)

    def _write_percent(self, photo: tk.PhotoImage, text: str) -> None:
        sheet_size = nearest_sheet_size(
            round(self.size * (0.8 if self.size >= _PERCENT_SIGN_FITS else 1.0))
        )
        pitch, slot = round(sheet_size * 0.33), PERCENT_SHEET.slot_at(sheet_size)[0]
        left = (self.size - pitch * (len(text) - 1) - slot) // 2
        for place, glyph in enumerate(text):
            area = Box.sized(left + place * pitch, 0, slot, self.size - self.size // 16)
            self.sprite_set.percent(glyph, sheet_size).centre_on(photo, area)

    def _tint(self, tile: Tile, photo: tk.PhotoImage, colour: str, opacity: float) -> None:
        """Colour a cell, and then redraw its edge, which the colour has covered."""
        tint_layer(self.sprite_set.master, colour, opacity, self.size).centre_on(photo, self._area)
        edge = "cover_edge" if tile.base in ("covered", "hover") else "open_edge"
        self.sprite_set.background(edge, self.size).stretch_over(photo, self.size)

    def _base(self, name: str) -> tk.PhotoImage:
        if name not in self._bases:
            photo = self._bases[name] = tk.PhotoImage(master=self.sprite_set.master)
            fill(photo, self.sprite_set.look.theme.gap, self.size, self.size)
            self.sprite_set.background(name, self.size).stretch_over(photo, self.size)
        return self._bases[name]
