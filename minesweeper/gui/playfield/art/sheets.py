"""List the sprite sheets and what is on them, for both `images/` and the game.

A sheet is a PNG file with a column of equal slots, one for each sprite. Every sheet is rendered
once for each cell size in SHEET_SIZES.
"""

import os
from functools import cache
from typing import NamedTuple

import minesweeper
from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.playfield.shapes import SHAPES, WINMINE, Shape
from minesweeper.gui.theme.themes import CLASSIC, FLAG_PICTURES, MINE_PICTURES, Theme

SHEET_SIZES = (*range(8, 30, 2), 32, 36, 40, 48, 56, 64, 80, 96, 128, 160)
ICON_SIZES = (16, 32, 48, 256)

SPIN_FRAMES = 6
TILTS = (-2, -1, 1, 2)

# What a cell can have as its background. "scorched" lies under a wrong flag. The two edges are
# drawn again over a cell that has been tinted.
BACKGROUNDS = (
    "covered",
    "hover",
    "pressed",
    "open",
    "exploded",
    "scorched",
    "cover_edge",
    "open_edge",
)
# What can stand on a background.
PIECES = (
    *"12345678?",
    "cross",
    *(f"mine-{look}" for look in MINE_PICTURES),
    *(f"flag-{look}" for look in FLAG_PICTURES),
)
_OUTLINES = (*(f"ring-{kind.value}" for kind in Highlight), "keyline", "cursor")
# A highlighted cell gets a symbol and a keyline, or if its middle is in use, a badge and a ring.
# The ring of a circled or a crossed cell is that shape itself, and its badge is blank.
MARKS = (
    *(f"{part}-{kind.value}" for kind in Highlight for part in ("symbol", "badge")),
    *(f"{corners}-{outline}" for corners in ("square", "round") for outline in _OUTLINES),
)
PERCENT = tuple("0123456789%")
FACES = ("happy", "surprised", "cool", "dead")
ANIMATED_FACES = (
    "skull",
    "skull_glow",
    *(f"{face}-{frame}" for face in ("dead", "skull") for frame in range(1, SPIN_FRAMES)),
    *(f"cool{tilt:+}" for tilt in TILTS),
)
BUTTONS = ("up", "down")
DIGITS = tuple("0123456789-")


class SpriteSheet(NamedTuple):
    """A sheet has a name, the names of its sprites from the top down, and the size of a slot."""

    name: str
    sprites: tuple[str, ...]
    slot: tuple[int, int] = (16, 16)  # In sixteenths of a cell.

    def slot_at(self, sheet_size: int) -> tuple[int, int]:
        return scaled(self.slot[0], sheet_size), scaled(self.slot[1], sheet_size)

    def file_name(self, sheet_size: int) -> str:
        return f"{self.name}-{sheet_size}.png"


PERCENT_SHEET = SpriteSheet("percent", PERCENT, (8, 8))
ANIMATED_FACE_SHEET = SpriteSheet("faces-animated", ANIMATED_FACES, (24, 24))
HOUSING_SHEET = SpriteSheet("housing", ("housing",), (47, 29))  # Of the rounded shape.
SIGN_SHEET = SpriteSheet("signs", ("pause", "pointer"))


def background_sheet(theme: Theme) -> SpriteSheet:
    shapes = [WINMINE.name] if theme is CLASSIC else SHAPES
    names = tuple(f"{shape}-{background}" for shape in shapes for background in BACKGROUNDS)
    return SpriteSheet(f"{theme.name}-cells", names)


def piece_sheet(theme: Theme) -> SpriteSheet:
    return SpriteSheet(theme.name, PIECES)


def mark_sheet(theme: Theme) -> SpriteSheet:
    return SpriteSheet("marks-dark" if theme.dark else "marks-light", MARKS)


def face_sheet(shape: Shape) -> SpriteSheet:
    return SpriteSheet("faces-flat" if shape.pixel_art else "faces", FACES, (24, 24))


def button_sheet(shape: Shape) -> SpriteSheet:
    return SpriteSheet(f"button-{shape.name}", BUTTONS, (shape.button, shape.button))


def digit_sheet(shape: Shape, is_plain: bool = False) -> SpriteSheet:
    """Return the sheet of LED digits. Plain ones have no glow, and no unlit segments."""
    if shape.pixel_art:
        return SpriteSheet("digits-flat", DIGITS, (13, 23))
    return SpriteSheet("digits-plain" if is_plain else "digits", DIGITS, (17, 25))


def scaled(sixteenths: int, cell_size: int) -> int:
    """Convert a length in sixteenths of a cell to pixels."""
    return (sixteenths * cell_size + 8) // 16


@cache
def nearest_sheet_size(size: int) -> int:
    """Return the size in SHEET_SIZES that is nearest to this cell size."""
    return min(SHEET_SIZES, key=lambda sheet_size: abs(sheet_size - size))


@cache
def sheets_folder() -> str:
    """Return the folder of the sheets. It is in the package, or under `images/` in a checkout."""
    package = os.path.dirname(os.path.abspath(minesweeper.__file__))
    inside = os.path.join(package, "sheets")
    if os.path.isdir(inside):
        return inside
    return os.path.join(os.path.dirname(package), "images", "sheets")


def icon_paths() -> list[str]:
    """Return the paths of the application icon at each size, smallest first."""
    return [os.path.join(sheets_folder(), f"icon-{size}.png") for size in ICON_SIZES]
