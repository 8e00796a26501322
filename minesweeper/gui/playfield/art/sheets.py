"""Which sprite sheets exist and what is on them: the contract between `images/` and the game.

A sheet is a column of equal slots. Each is rendered at every rung of a ladder of cell sizes.
"""

import os
from functools import cache
from typing import NamedTuple

import minesweeper
from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.playfield.shapes import SHAPES, WINMINE, Shape
from minesweeper.gui.theme.themes import CLASSIC, FLAG_LOOKS, MINE_LOOKS, Theme

RUNGS = (*range(8, 30, 2), 32, 36, 40, 48, 56, 64, 80, 96, 128, 160)
ICON_SIZES = (16, 32, 48, 256)

SPIN_FRAMES = 6
TILTS = (-2, -1, 1, 2)

# After a tint, "relief" puts back the edge of a cover, and "grout" that of an open cell.
GROUNDS = ("covered", "hover", "pressed", "open", "exploded", "scorched", "relief", "grout")
PIECES = (
    *"12345678?",
    "cross",
    *(f"mine-{look}" for look in MINE_LOOKS),
    *(f"flag-{look}" for look in FLAG_LOOKS),
)
_OUTLINES = (*(f"ring-{kind.value}" for kind in Highlight), "keyline", "cursor")
MARKS = (
    *(f"{part}-{kind.value}" for kind in Highlight for part in ("symbol", "badge")),
    *(f"{corners}-{outline}" for corners in ("square", "round") for outline in _OUTLINES),
)
PERCENT = tuple("0123456789%")
FACES = ("happy", "surprised", "cool", "dead")
MOODS = (
    "skull",
    "ember",
    *(f"{face}-{frame}" for face in ("dead", "skull") for frame in range(1, SPIN_FRAMES)),
    *(f"cool{tilt:+}" for tilt in TILTS),
)
BUTTONS = ("up", "down")
DIGITS = tuple("0123456789-")


class Sheet(NamedTuple):
    name: str
    sprites: tuple[str, ...]
    slot: tuple[int, int] = (16, 16)  # In sixteenths of a cell.

    def slot_at(self, rung: int) -> tuple[int, int]:
        return scaled(self.slot[0], rung), scaled(self.slot[1], rung)

    def file_name(self, rung: int) -> str:
        return f"{self.name}-{rung}.png"


PERCENT_SHEET = Sheet("percent", PERCENT, (8, 8))
MOOD_SHEET = Sheet("moods", MOODS, (24, 24))
HOUSING_SHEET = Sheet("housing", ("housing",), (47, 29))  # Of the rounded shape.
SIGN_SHEET = Sheet("signs", ("pause", "pointer"))


def ground_sheet(theme: Theme) -> Sheet:
    shapes = [WINMINE.name] if theme is CLASSIC else SHAPES
    names = tuple(f"{shape}-{ground}" for shape in shapes for ground in GROUNDS)
    return Sheet(f"{theme.name}-cells", names)


def piece_sheet(theme: Theme) -> Sheet:
    return Sheet(theme.name, PIECES)


def mark_sheet(theme: Theme) -> Sheet:
    return Sheet("marks-dark" if theme.dark else "marks-light", MARKS)


def face_sheet(shape: Shape) -> Sheet:
    return Sheet("faces-flat" if shape.pixel_art else "faces", FACES, (24, 24))


def button_sheet(shape: Shape) -> Sheet:
    return Sheet(f"button-{shape.name}", BUTTONS, (shape.button, shape.button))


def digit_sheet(shape: Shape) -> Sheet:
    if shape.pixel_art:
        return Sheet("digits-flat", DIGITS, (13, 23))
    return Sheet("digits", DIGITS, (17, 25))


def scaled(sixteenths: int, cell_size: int) -> int:
    """A length of winmine's, in pixels at this cell size."""
    return (sixteenths * cell_size + 8) // 16


@cache
def rung_for(size: int) -> int:
    return min(RUNGS, key=lambda rung: abs(rung - size))


@cache
def sheets_folder() -> str:
    """Inside the package when installed or frozen, under `images/` in a checkout."""
    package = os.path.dirname(os.path.abspath(minesweeper.__file__))
    inside = os.path.join(package, "sheets")
    if os.path.isdir(inside):
        return inside
    return os.path.join(os.path.dirname(package), "images", "sheets")


def icon_paths() -> list[str]:
    """The application icon, smallest first."""
    return [os.path.join(sheets_folder(), f"icon-{size}.png") for size in ICON_SIZES]
