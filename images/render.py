"""Puts the sprites together into the sheets that `playfield/sheets.py` lists."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PIL import Image

from images import cells, faces, leds, marks, pieces, pixels
from images.brush import reduced
from minesweeper.gui.playfield import png, sheets
from minesweeper.gui.playfield.sheets import Sheet
from minesweeper.gui.themes import THEMES, Theme

Artist = Callable[[str, int], Image.Image]  # From a sprite's name and a rung, at any resolution.


def _tile(theme: Theme, name: str, rung: int) -> Image.Image:
    if theme.flat:
        return pixels.base(name, rung) if name in sheets.BASES else pixels.piece(theme, name)
    return cells.base(theme, name, rung) if name in sheets.BASES else pieces.piece(theme, name)


def _any_rung(draw: Callable[[str], Image.Image]) -> Artist:
    return lambda name, rung: draw(name)


def catalogue() -> dict[Sheet, tuple[Artist, bool]]:
    """Every sheet, with what draws it and whether that is pixel art."""
    found: dict[Sheet, tuple[Artist, bool]] = {
        sheets.PERCENT_SHEET: (_any_rung(marks.percent), False),
        sheets.SIGN_SHEET: (_any_rung(marks.sign), False),
        sheets.MOOD_SHEET: (_any_rung(faces.face), False),
        sheets.HOUSING_SHEET: (_any_rung(leds.housing), False),
    }
    for theme in THEMES.values():
        flat = theme.flat
        found[sheets.tile_sheet(theme)] = partial(_tile, theme), flat
        found[sheets.mark_sheet(theme)] = partial(marks.mark, theme), False
        found[sheets.face_sheet(theme)] = _any_rung(pixels.face if flat else faces.face), flat
        found[sheets.digit_sheet(theme)] = _any_rung(pixels.digit if flat else leds.digit), flat
        found[sheets.button_sheet(theme)] = pixels.button if flat else _any_rung(faces.button), flat
    return found


def render_sheet(sheet: Sheet, rung: int) -> Image.Image:
    artist, pixel_art = catalogue()[sheet]
    width, height = sheet.slot_at(rung)
    column = Image.new("RGBA", (width, height * len(sheet.sprites)))
    for place, name in enumerate(sheet.sprites):
        fit = pixels.enlarged if pixel_art else reduced
        column.paste(fit(artist(name, rung), (width, height)), (0, place * height))
    if pixel_art:
        return column
    # Levels in steps of 3 look the same and are a third smaller. Alpha is never quite 0, because
    # Tk is slow to load ragged areas that are fully transparent.
    levels = [3 * round(level / 3) for level in range(256)]
    return column.point(levels * 3 + [max(1, level) for level in levels])


def as_png(image: Image.Image) -> bytes:
    """Without PNG's row filters, which make these pictures larger and slower to load."""
    data, stride = image.tobytes(), 4 * image.width
    return png.encode([data[at : at + stride] for at in range(0, len(data), stride)], 9)


def render_icns() -> bytes:
    """A macOS icon. Pillow's own writer insists on 1024 pixels, at five times the size."""

    def block(kind: bytes, data: bytes) -> bytes:
        return kind + (len(data) + 8).to_bytes(4, "big") + data

    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
    pictures = (block(kind, as_png(render_icon(size))) for kind, size in sizes.items())
    return block(b"icns", b"".join(pictures))


def render_icon(size: int) -> Image.Image:
    return reduced(pieces.application_icon(THEMES["meadow"]), (size, size))
