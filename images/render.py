"""Puts the sprites together into the sheets that `playfield/art/sheets.py` lists."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PIL import Image

from images import cells, faces, leds, marks, pieces, pixels
from images.brush import reduced
from minesweeper.gui.playfield.art import png, sheets
from minesweeper.gui.playfield.art.sheets import Sheet
from minesweeper.gui.playfield.shapes import BEVELLED, ROUNDED, WINMINE
from minesweeper.gui.theme.themes import CLASSIC, THEMES, Theme

Artist = Callable[[str, int], Image.Image]  # From a sprite's name and a rung, at any resolution.


# Levels in steps of 5 look the same on a detailed sprite, and halve its size.
_COARSE = [5 * round(level / 5) for level in range(256)]
_SMOOTH = {"covered", "hover", "pressed", "open", "grout", "relief", "housing", *sheets.BUTTONS}
_COPIED_ONLY = (sheets.PIECES, sheets.MARKS, sheets.DIGITS)


def _ground(theme: Theme, name: str, rung: int) -> Image.Image:
    shape, ground = name.split("-")
    if shape == WINMINE.name:
        return pixels.base(ground, rung)
    return (cells.rounded if shape == ROUNDED.name else cells.bevelled)(theme, ground, rung)


def _piece(theme: Theme, name: str, rung: int) -> Image.Image:
    # In a small cell there is no room for a margin.
    zoom = 1 + (0.42 if name in "12345678?" else 0.2) * max(0, 22 - rung) / 14
    piece = pieces.piece(theme, name)
    margin = round(piece.width * (1 - 1 / zoom) / 2)
    return piece.crop((margin, margin, piece.width - margin, piece.height - margin))


def _any_rung(draw: Callable[[str], Image.Image]) -> Artist:
    return lambda name, rung: draw(name)


def catalogue() -> dict[Sheet, tuple[Artist, bool]]:
    """Every sheet, with what draws it and whether that is pixel art."""
    found: dict[Sheet, tuple[Artist, bool]] = {
        sheets.PERCENT_SHEET: (_any_rung(marks.percent), False),
        sheets.SIGN_SHEET: (_any_rung(marks.sign), False),
        sheets.MOOD_SHEET: (_any_rung(faces.face), False),
        sheets.face_sheet(BEVELLED): (_any_rung(faces.face), False),
        sheets.digit_sheet(BEVELLED): (_any_rung(leds.digit), False),
        sheets.button_sheet(BEVELLED): (faces.bevelled_button, False),
        sheets.HOUSING_SHEET: (lambda name, rung: leds.housing(), False),
        sheets.button_sheet(ROUNDED): (_any_rung(faces.rounded_button), False),
        sheets.ground_sheet(CLASSIC): (partial(_ground, CLASSIC), True),
        sheets.piece_sheet(CLASSIC): (_any_rung(partial(pixels.piece, CLASSIC)), True),
        sheets.face_sheet(WINMINE): (_any_rung(pixels.face), True),
        sheets.digit_sheet(WINMINE): (pixels.digit, True),
        sheets.button_sheet(WINMINE): (pixels.button, True),
    }
    for theme in THEMES.values():
        if theme is not CLASSIC:
            found[sheets.ground_sheet(theme)] = partial(_ground, theme), False
            found[sheets.piece_sheet(theme)] = partial(_piece, theme), False
            found[sheets.mark_sheet(theme)] = partial(marks.mark, theme), False
    return found


def render_sheet(sheet: Sheet, rung: int) -> Image.Image:
    artist, pixel_art = catalogue()[sheet]
    width, height = sheet.slot_at(rung)
    column = Image.new("RGBA", (width, height * len(sheet.sprites)))
    for place, name in enumerate(sheet.sprites):
        sprite = (pixels.enlarged if pixel_art else reduced)(artist(name, rung), (width, height))
        if not pixel_art and name.rpartition("-")[2] not in _SMOOTH:
            sprite = sprite.point(_COARSE * 4)
        column.paste(sprite, (0, place * height))
    if not pixel_art and sheet.sprites in _COPIED_ONLY:
        # Tk is slow to load ragged areas that are fully transparent. An alpha of 1 does not show.
        column.putalpha(column.getchannel("A").point(lambda alpha: max(1, alpha)))
    return column


def as_png(image: Image.Image) -> bytes:
    """Without PNG's row filters, so that the game can cut out a sprite before Tk decodes it."""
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
