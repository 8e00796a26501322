"""What one cell looks like, and how that is painted into an opaque photo."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.core.tiles import Highlight
from minesweeper.gui.playfield.art.sheets import PERCENT_SHEET, mark_sheet, rung_for, tile_sheet
from minesweeper.gui.playfield.art.sprites import Sprite, Sprites, fill, film
from minesweeper.gui.playfield.layout import Box
from minesweeper.gui.theme.themes import Theme, highlight_colour, mix

if TYPE_CHECKING:
    from minesweeper.gui.playfield.art.own_picture import Picture

_PERCENT_FITS = 18  # The cell size from which two digits can be read.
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
_CERTAIN: dict[int | None, Highlight] = {0: Highlight.SAFE, 100: Highlight.MINE}


class Look(NamedTuple):
    """The player's choices. A mine or flag is the name of a look, or the player's own picture."""

    theme: Theme
    mine: str | Picture
    flag: str | Picture
    dark_desktop: bool

    @property
    def frame_colour(self) -> str:
        return self.theme.frame[self.dark_desktop]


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


def heat_colour(percent: int) -> str:
    above = next(step for step in range(1, len(_HEAT)) if _HEAT[step][0] >= percent)
    (low, cool), (high, warm) = _HEAT[above - 1], _HEAT[above]
    return mix(cool, warm, (percent - low) / (high - low))


class Painter:
    """Paints tiles in one look at one size."""

    def __init__(self, master: tk.Misc, sprites: Sprites, look: Look, size: int) -> None:
        self.size = size
        self._master = master
        self._sprites = sprites
        self._look = look
        self._area = Box(0, 0, size, size)
        self._bases: dict[str, tk.PhotoImage] = {}

    def paint(self, tile: Tile, photo: tk.PhotoImage) -> None:
        photo.tk.call(photo, "copy", self._base(tile.base))
        mark = tile.highlight or _CERTAIN.get(tile.percent)
        # Nothing that the cell shows would be hidden by a symbol or a percentage.
        blank = tile.base in ("covered", "hover", "pressed") and tile.icon != "flag"
        if mark:
            self._paint_highlight(tile, mark, blank, photo)
        elif tile.percent is not None:
            self._tint(photo, heat_colour(tile.percent), 0.72 if self._look.theme.flat else 0.84)
        elif tile.icon == "flag" and tile.base != "scorched" and self._look.theme.under_flag:
            self._tint(photo, self._look.theme.under_flag, 0.85)
        if tile.lid:
            self._sprite("covered", tile.lid).centre_on(photo, self._area)
        if blank and tile.percent not in (None, *_CERTAIN) and self.size >= _PERCENT_FITS:
            self._write(photo, f"{tile.percent}%"[: 3 if self.size >= _SIGN_FITS else 2])
        elif blank and mark:
            self._mark(f"symbol-{mark.value}").centre_on(photo, self._area)
            mark = None
        elif tile.icon:
            self._paint_icon(tile, photo)
        if mark:
            self._mark(f"badge-{mark.value}").stretch_over(photo, self.size)
        if tile.cursor:
            self._mark("cursor").stretch_over(photo, self.size)

    def icon(self, name: str, scale: float = 1.0) -> Sprite:
        if name not in ("mine", "flag"):
            return self._sprite(name, scale)
        choice = self._look.mine if name == "mine" else self._look.flag
        if isinstance(choice, str):
            return self._sprite(f"{name}-{choice}", scale)
        return Sprite.whole(choice.photo(self._master, round(self.size * scale * 0.78)))

    def _paint_highlight(
        self, tile: Tile, mark: Highlight, blank: bool, photo: tk.PhotoImage
    ) -> None:
        colour = highlight_colour(self._look.theme, mark)
        if not blank:
            # A number stays readable on a faint tint, and a red flag on a pale one.
            pale = tile.icon == "flag" and tile.base != "scorched"
            self._tint(photo, *((mix(colour, "#ffffff", 0.5), 0.85) if pale else (colour, 0.16)))
            self._mark(f"ring-{mark.value}").stretch_over(photo, self.size)
        elif tile.highlight:
            self._tint(photo, colour, 0.86)
            self._mark("keyline").stretch_over(photo, self.size)
        else:
            self._tint(photo, mix(colour, "#000000", 0.4), 0.9)

    def _paint_icon(self, tile: Tile, photo: tk.PhotoImage) -> None:
        wrong = tile.base == "scorched"
        icon = "mine" if wrong and self._look.theme.flat else tile.icon
        self.icon(icon, tile.scale).centre_on(photo, self._area)
        if wrong:
            self._sprite("cross", tile.scale).centre_on(photo, self._area)

    def _write(self, photo: tk.PhotoImage, text: str) -> None:
        rung = rung_for(round(self.size * (0.8 if self.size >= _SIGN_FITS else 1.0)))
        pitch, slot = round(rung * 0.33), PERCENT_SHEET.slot_at(rung)[0]
        left = (self.size - pitch * (len(text) - 1) - slot) // 2
        for place, glyph in enumerate(text):
            area = Box.sized(left + place * pitch, 0, slot, self.size - self.size // 16)
            self._sprites.get(PERCENT_SHEET, glyph, rung).centre_on(photo, area)

    def _tint(self, photo: tk.PhotoImage, colour: str, opacity: float) -> None:
        film(self._master, colour, opacity, self.size).centre_on(photo, self._area)
        self._sprite("grout").stretch_over(photo, self.size)

    def _base(self, name: str) -> tk.PhotoImage:
        if name not in self._bases:
            photo = self._bases[name] = tk.PhotoImage(master=self._master)
            fill(photo, self._look.theme.ground, self.size, self.size)
            self._sprite(name).stretch_over(photo, self.size)
        return self._bases[name]

    def _sprite(self, name: str, scale: float = 1.0) -> Sprite:
        return self._sprites.get(tile_sheet(self._look.theme), name, self.size * scale)

    def _mark(self, name: str) -> Sprite:
        return self._sprites.get(mark_sheet(self._look.theme), name, self.size)
