"""This module holds the measurements of each shape that the playfield can have."""

from typing import NamedTuple


class Shape(NamedTuple):
    """A shape gives the size and position of the frame's parts.

    Lengths are in sixteenths of a cell, which are pixels at winmine's own size.
    """

    name: str
    margin: tuple[int, int, int] = (0, 0, 0)  # For the shadow: at each side, above and below.
    border: tuple[int, int] = (24, 67)  # What the frame adds to the cells' width and height.
    shift: int = 0  # How far right of centre the cells and the face are.
    field_top: int = 55
    header_middle: int = 28
    led_insets: tuple[int, int] = (16, 16)  # From the frame's left edge, and from its right.
    led_padding: int = 1  # At each side of the three digits.
    led_height: int = 25
    button: int = 26
    face_scale: float = 1.0
    sink: tuple[int, int] = (1, 1)  # How the face moves when it is pressed.
    corners: str = "square"
    pixel_art: bool = False


_MARGIN = 8, 7, 10

BEVELLED = Shape("bevelled", _MARGIN, button=28, face_scale=0.86)
ROUNDED = Shape(
    "rounded",
    _MARGIN,
    header_middle=27,
    led_insets=(7, 7),
    led_padding=4,
    led_height=29,
    button=34,
    sink=(0, 1),
    corners="round",
)
WINMINE = Shape(
    "winmine",
    border=(20, 63),
    shift=2,
    led_insets=(17, 15),
    led_padding=0,
    led_height=23,
    pixel_art=True,
)
# Minesweeper X's measurements. A skin has its own picture of the pressed face, so nothing sinks.
SKINNED = Shape("skinned", sink=(0, 0), pixel_art=True)

SHAPES = {shape.name: shape for shape in (BEVELLED, ROUNDED)}  # The player chooses from these.
