"""This module reads Minesweeper X skins: bitmaps that have each picture in a fixed place."""

from __future__ import annotations

from minesweeper.formats.kinds import FileKind, open_as
from minesweeper.formats.skins import bmp
from minesweeper.formats.skins.bmp import Pixels
from minesweeper.language import N_, Message

SKIN_TYPES = ((N_("Minesweeper X skins"), (".bmp",)),)
_SIZE = 144, 122

_CELLS = "closed", "pressed", "mine", "flag", "wrong flag", "exploded", "?", "pressed ?"
_FACES = "happy", "surprised", "dead", "cool", "pressed"
# Each picture's left, top, width and height in the bitmap.
_PLACES = {
    **{str(number): (16 * number, 0, 16, 16) for number in range(9)},
    **{name: (16 * place, 16, 16, 16) for place, name in enumerate(_CELLS)},
    **{f"digit {name}": (12 * place, 33, 11, 21) for place, name in enumerate("0123456789-")},
    **{f"{name} face": (27 * place, 55, 26, 26) for place, name in enumerate(_FACES)},
    "backing": (28, 82, 41, 25),
}
# The start and the length of each column and row of the frame.
_FRAME_COLUMNS = (0, 12), (13, 1), (15, 12)
_FRAME_ROWS = (82, 11), (94, 1), (96, 11), (108, 1), (110, 12)
_PANEL_PIXEL = 70, 82
_QUESTION_MARK = ".####. ###### ##..## ....## ...##. ..##.. ..##.. ...... ..##.. ..##.."


class Skin:
    """A skin cuts the pictures of the cells, digits, faces and frame out of its bitmap."""

    def __init__(self, pixels: Pixels) -> None:
        self._pixels = pixels
        x, y = _PANEL_PIXEL
        self.panel_colour = "#" + pixels[y][x].hex()

    def picture(self, name: str) -> Pixels:
        """Return the picture that has this name in `_PLACES`."""
        pixels = self._cut(*_PLACES[name])
        # Some skins were drawn for players who never use question marks.
        if name.endswith("?") and self._is_blank(pixels):
            return _with_question_mark(pixels)
        return pixels

    def frame_pieces(self) -> dict[tuple[int, int], Pixels]:
        """Return the frame's pieces by column and row.

        They form a grid of 3 by 5, with two holes where the panel and the board go.
        """
        return {
            (column, row): self._cut(left, top, width, height)
            for column, (left, width) in enumerate(_FRAME_COLUMNS)
            for row, (top, height) in enumerate(_FRAME_ROWS)
            if (width, height) != (1, 1)
        }

    def _cut(self, left: int, top: int, width: int, height: int) -> Pixels:
        return tuple(row[left : left + width] for row in self._pixels[top : top + height])

    def _is_blank(self, cell: Pixels) -> bool:
        """Return whether a question mark's picture shows nothing but a plain cell."""
        middle = {pixel for row in cell[3:13] for pixel in row[3:13]}
        return len(middle) == 1 or cell in map(self.picture, ("closed", "pressed", "0"))


def load_skin(path: str) -> Skin:
    """Read a skin from a file. Raises FileError, which names the cause."""
    with open_as(path, FileKind.SKIN) as data:
        width, height = bmp.size_of(data)
        if (width, height) != _SIZE:
            raise ValueError(
                Message(
                    "a Minesweeper X skin is 144x122 pixels, not {width}x{height}",
                    width=width,
                    height=height,
                )
            )
        return Skin(bmp.read(data))


def _with_question_mark(cell: Pixels) -> Pixels:
    """Return the cell with a question mark drawn on it, in black or white for contrast."""
    rows = [list(row) for row in cell]
    ink = b"\0\0\0" if sum(cell[8][8]) > 3 * 110 else b"\xff\xff\xff"
    for y, line in enumerate(_QUESTION_MARK.split(), 3):
        for x, dot in enumerate(line, 5):
            if dot == "#":
                rows[y][x] = ink
    return tuple(map(tuple, rows))
