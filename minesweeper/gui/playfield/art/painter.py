"""What one cell looks like, and how that is painted into an opaque photo."""

import tkinter as tk
from typing import NamedTuple

from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.playfield.art.sheets import PERCENT_SHEET, rung_for
from minesweeper.gui.playfield.art.sprite_set import SpriteSet
from minesweeper.gui.playfield.art.sprites import Sprites, fill, film
from minesweeper.gui.playfield.layout import Box
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.theme.themes import highlight_colour, mix

PERCENT_FITS = 18  # The cell size from which two digits can be read.
_SIGN_FITS = 30
# Lighter is safer, so the map reads without telling red from green.
_HEAT = (
    (0, "#c4f4ff"),
    (10, "#ccf5c4"),
    (22, "#fbea84"),
    (38, "#ffc561"),
    (60, "#ff9760"),
    (100, "#f7646c"),
)
_DOUBT = 25
_CERTAIN: dict[int | None, Highlight] = {0: Highlight.SAFE, 100: Highlight.MINE}

_COVERS = ("covered", "hover", "pressed")
# A flag planted on its mine: the size of each, and how far right and down it stands, in cells.
_PLANTED = (("flag", 0.875, 0.15, -0.07), ("mine", 0.75, -0.1, 0.14))
_INSET = (("mine", 1.0, 0.0, 0.0), ("flag", 0.5, 0.25, -0.25))  # Where each is a whole tile.


class Tile(NamedTuple):
    base: str
    icon: str = ""
    highlight: Highlight | None = None
    percent: int | None = None
    cursor: bool = False
    scale: float = 1.0  # Of the icon, while it bounces.
    lid: float = 0.0  # The size of a cover that is shrinking away.


# Indexed by the bytes of `core.tiles`.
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
    above = next(step for step in range(1, len(_HEAT)) if _HEAT[step][0] >= percent)
    (low, cool), (high, warm) = _HEAT[above - 1], _HEAT[above]
    return mix(cool, warm, (percent - low) / (high - low))


def kit_for(master: tk.Misc, sprites: Sprites, look: Look) -> SpriteSet:
    if look.skin is None:
        return SpriteSet(master, sprites, look)
    from minesweeper.gui.playfield.art.skin_sprite_set import SkinSpriteSet

    return SkinSpriteSet(master, sprites, look, look.skin)


class TilePainter:
    """Paints tiles in one look at one size."""

    def __init__(self, kit: SpriteSet, size: int) -> None:
        self.kit = kit
        self.size = size
        self._area = Box(0, 0, size, size)
        self._bases: dict[str, tk.PhotoImage] = {}

    def picture(self, tile: Tile) -> tk.PhotoImage:
        photo = tk.PhotoImage(master=self.kit.master)
        self.paint(tile, photo)
        return photo

    def paint(self, tile: Tile, photo: tk.PhotoImage) -> None:
        photo.tk.call(photo, "copy", self._base(tile.base))
        mark = tile.highlight or _CERTAIN.get(tile.percent)
        # Nothing that the cell shows would be hidden by a symbol or a percentage.
        is_blank = tile.base in _COVERS and tile.icon in ("", "?")
        if is_blank and (mark or tile.percent is not None):
            self._paint_over_blank(tile, mark, photo)
        else:
            self._paint_under_icon(tile, mark, photo)
        if tile.cursor:
            self.kit.outline("cursor", self.size).stretch_over(photo, self.size)

    def _paint_over_blank(self, tile: Tile, mark: Highlight | None, photo: tk.PhotoImage) -> None:
        kit, size = self.kit, self.size
        # A skin's cover may be a busy picture, or black.
        opacity = 0.94 if kit.has_opaque_pieces else 0.86
        if mark:
            colour = highlight_colour(kit.look.theme, mark)
            self._tint(
                tile, photo, colour if tile.highlight else mix(colour, "#000000", 0.3), opacity
            )
        elif tile.percent is not None:
            self._tint(tile, photo, heat_colour(tile.percent), opacity)
        if tile.highlight:
            kit.outline("keyline", size).stretch_over(photo, size)
        if tile.percent not in (None, *_CERTAIN) and size >= PERCENT_FITS:
            self._write(photo, f"{tile.percent}%"[: 3 if size >= _SIGN_FITS else 2])
            if mark:
                kit.mark(f"badge-{mark.value}", size).stretch_over(photo, size)
        elif mark:
            kit.mark(f"symbol-{mark.value}", size).centre_on(photo, self._area)
        elif tile.icon and not kit.has_opaque_pieces:
            self._paint_icon(tile, photo)

    def _paint_under_icon(self, tile: Tile, mark: Highlight | None, photo: tk.PhotoImage) -> None:
        kit, size, tint = self.kit, self.size, None
        if mark is Highlight.MINE and tile.base in _COVERS:
            tint = None  # The flag is right, and on red it would look wrong.
        elif mark:
            # A number stays readable on a faint tint, and a red flag on a pale one.
            colour = highlight_colour(kit.look.theme, mark)
            tint = (mix(colour, "#ffffff", 0.5), 0.85) if tile.base in _COVERS else (colour, 0.16)
        elif tile.percent is not None:
            # A flag that is in doubt. In red it would look like a mistake.
            tint = heat_colour(min(tile.percent, _DOUBT)), 0.86
        if tint and not kit.has_opaque_pieces:
            self._tint(tile, photo, *tint)
        if tile.lid:
            kit.ground("covered", size * tile.lid).centre_on(photo, self._area)
        self._paint_icon(tile, photo)
        if tint and kit.has_opaque_pieces:
            film(kit.master, tint[0], tint[1] / 2, size).centre_on(photo, self._area)
        if mark:
            kit.outline(f"ring-{mark.value}", size).stretch_over(photo, size)
            kit.mark(f"badge-{mark.value}", size).stretch_over(photo, size)

    def _paint_icon(self, tile: Tile, photo: tk.PhotoImage) -> None:
        parts: tuple[tuple[str, float, float, float], ...] = ()
        if tile.icon == FLAGGED_MINE.icon:
            parts = _INSET if self.kit.has_opaque_pieces else _PLANTED
        elif tile.icon:
            parts = ((tile.icon, 1.0, 0.0, 0.0),)
        for name, scale, right, down in parts:
            shift = round(right * self.size), round(down * self.size)
            for sprite in self.kit.pieces(name, tile.base, self.size * scale * tile.scale):
                sprite.centre_on(photo, self._area, shift)

    def _write(self, photo: tk.PhotoImage, text: str) -> None:
        rung = rung_for(round(self.size * (0.8 if self.size >= _SIGN_FITS else 1.0)))
        pitch, slot = round(rung * 0.33), PERCENT_SHEET.slot_at(rung)[0]
        left = (self.size - pitch * (len(text) - 1) - slot) // 2
        for place, glyph in enumerate(text):
            area = Box.sized(left + place * pitch, 0, slot, self.size - self.size // 16)
            self.kit.percent(glyph, rung).centre_on(photo, area)

    def _tint(self, tile: Tile, photo: tk.PhotoImage, colour: str, opacity: float) -> None:
        film(self.kit.master, colour, opacity, self.size).centre_on(photo, self._area)
        edge = "relief" if tile.base in ("covered", "hover") else "grout"
        self.kit.ground(edge, self.size).stretch_over(photo, self.size)

    def _base(self, name: str) -> tk.PhotoImage:
        if name not in self._bases:
            photo = self._bases[name] = tk.PhotoImage(master=self.kit.master)
            fill(photo, self.kit.look.theme.grout, self.size, self.size)
            self.kit.ground(name, self.size).stretch_over(photo, self.size)
        return self._bases[name]
