"""Put the sprites together into the sheets that `gui/playfield/art/sheets.py` lists."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PIL import Image

from images import cells, faces, leds, marks, pieces, pixels
from images.brush import reduced
from minesweeper.gui.playfield.art import png, sheets
from minesweeper.gui.playfield.art.sheets import SpriteSheet
from minesweeper.gui.playfield.shapes import BEVELLED, ROUNDED, WINMINE
from minesweeper.gui.theme.themes import CLASSIC, THEMES, Theme

# Takes a sprite's name and a sheet size, and draws the sprite at any resolution.
Artist = Callable[[str, int], Image.Image]


# Levels in steps of 5 look the same on a detailed sprite, and halve its size.
_COARSE = [5 * round(level / 5) for level in range(256)]
_SMOOTH = {
    "covered",
    "hover",
    "pressed",
    "open",
    "open_edge",
    "cover_edge",
    "housing",
    *sheets.BUTTONS,
}
_COPIED_ONLY = (sheets.PIECES, sheets.MARKS, sheets.DIGITS)


def _background(theme: Theme, name: str, sheet_size: int) -> Image.Image:
    shape, background = name.split("-")
    if shape == WINMINE.name:
        return pixels.base(background, sheet_size)
    return (cells.rounded if shape == ROUNDED.name else cells.bevelled)(
        theme, background, sheet_size
    )


def _piece(theme: Theme, name: str, sheet_size: int) -> Image.Image:
    # In a small cell there is no room for a margin.
    zoom = 1 + (0.42 if name in "12345678?" else 0.2) * max(0, 22 - sheet_size) / 14
    piece = pieces.piece(theme, name)
    margin = round(piece.width * (1 - 1 / zoom) / 2)
    return piece.crop((margin, margin, piece.width - margin, piece.height - margin))


def _for_any_size(draw: Callable[[str], Image.Image]) -> Artist:
    return lambda name, sheet_size: draw(name)


def catalogue() -> dict[SpriteSheet, tuple[Artist, bool]]:
    """Return every sheet, with the function that draws it and whether it is pixel art."""
    found: dict[SpriteSheet, tuple[Artist, bool]] = {
        sheets.PERCENT_SHEET: (_for_any_size(marks.percent), False),
        sheets.SIGN_SHEET: (_for_any_size(marks.sign), False),
        sheets.ANIMATED_FACE_SHEET: (_for_any_size(faces.face), False),
        sheets.face_sheet(BEVELLED): (_for_any_size(faces.face), False),
        sheets.digit_sheet(BEVELLED): (_for_any_size(leds.digit), False),
        sheets.digit_sheet(BEVELLED, is_plain=True): (_for_any_size(leds.plain_digit), False),
        sheets.button_sheet(BEVELLED): (faces.bevelled_button, False),
        sheets.HOUSING_SHEET: (lambda name, sheet_size: leds.housing(), False),
        sheets.button_sheet(ROUNDED): (_for_any_size(faces.rounded_button), False),
        sheets.background_sheet(CLASSIC): (partial(_background, CLASSIC), True),
        sheets.piece_sheet(CLASSIC): (_for_any_size(partial(pixels.piece, CLASSIC)), True),
        sheets.face_sheet(WINMINE): (_for_any_size(pixels.face), True),
        sheets.digit_sheet(WINMINE): (pixels.digit, True),
        sheets.button_sheet(WINMINE): (pixels.button, True),
    }
    for theme in THEMES.values():
        if theme is not CLASSIC:
            found[sheets.background_sheet(theme)] = partial(_background, theme), False
            found[sheets.piece_sheet(theme)] = partial(_piece, theme), False
            found[sheets.mark_sheet(theme)] = partial(marks.mark, theme), False
    return found


def render_sheet(sheet: SpriteSheet, sheet_size: int) -> Image.Image:
    """Draw all the sprites of a sheet at one size, in a column."""
    artist, pixel_art = catalogue()[sheet]
    width, height = sheet.slot_at(sheet_size)
    column = Image.new("RGBA", (width, height * len(sheet.sprites)))
    for place, name in enumerate(sheet.sprites):
        sprite = (pixels.enlarged if pixel_art else reduced)(
            artist(name, sheet_size), (width, height)
        )
        if not pixel_art and name.rpartition("-")[2] not in _SMOOTH:
            sprite = sprite.point(_COARSE * 4)
        column.paste(sprite, (0, place * height))
    if not pixel_art and sheet.sprites in _COPIED_ONLY:
        # Tk is slow to load ragged areas that are fully transparent. An alpha of 1 does not show.
        column.putalpha(column.getchannel("A").point(lambda alpha: max(1, alpha)))
    return column


def as_png(image: Image.Image) -> bytes:
    """Encode an image without row filters, so the game can cut out a sprite before decoding."""
    data, stride = image.tobytes(), 4 * image.width
    return png.encode([data[at : at + stride] for at in range(0, len(data), stride)], 9)


def render_icns() -> bytes:
    """Return the macOS icon. Pillow's writer adds a 1024 px image, for five times the bytes."""

    def block(kind: bytes, data: bytes) -> bytes:
        return kind + (len(data) + 8).to_bytes(4, "big") + data

    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
    pictures = (block(kind, as_png(render_icon(size))) for kind, size in sizes.items())
    return block(b"icns", b"".join(pictures))


def render_icon(size: int) -> Image.Image:
    return reduced(pieces.application_icon(THEMES["meadow"]), (size, size))
