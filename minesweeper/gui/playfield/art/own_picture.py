"""Read the player's own picture of a mine or a flag, and scale it to fit a cell."""

from __future__ import annotations

import tkinter as tk

from minesweeper.formats.kinds import FileKind, open_as
from minesweeper.gui.playfield.art import png
from minesweeper.gui.playfield.art.decoding import decode
from minesweeper.gui.playfield.art.resampling import Plane, by_area
from minesweeper.gui.playfield.art.sprites import from_png
from minesweeper.language import Message

MAX_BYTES = 8_000_000
_KEPT_SIDE = 176  # As much as any cell can show.
_KEPT_SIZES = 8


class Picture:
    """This class holds a decoded picture, and makes a photo of it at any size."""

    def __init__(self, planes: list[Plane]) -> None:
        # Colours are weighted by alpha, so that what is transparent adds nothing to an average.
        *colours, alpha = planes
        planes = [*(list(map(_weighted, plane, alpha)) for plane in colours), alpha]
        self._planes = _fitted(planes, _KEPT_SIDE) if _side(planes) > _KEPT_SIDE else planes
        self._photos: dict[int, tk.PhotoImage] = {}

    def photo(self, master: tk.Misc, side: int) -> tk.PhotoImage:
        """Return the picture as large as fits a square of this side, keeping its proportions."""
        if side not in self._photos:
            if len(self._photos) >= _KEPT_SIZES:
                self._photos.clear()
            rows = [_rgba(*channels) for channels in zip(*_fitted(self._planes, side), strict=True)]
            self._photos[side] = from_png(master, png.encode(rows))
        return self._photos[side]


def read_picture(master: tk.Misc, path: str) -> Picture:
    """Read a PNG or GIF file. Raise FileError, with the cause, if it cannot be used."""
    with open_as(path, FileKind.PICTURE) as data:
        if len(data) > MAX_BYTES:
            raise ValueError(
                Message("it is too large: the most is {limit} MB", limit=MAX_BYTES // 1_000_000)
            )
        return Picture(decode(master, data))


def _weighted(values: bytes, alpha: bytes) -> bytes:
    return bytes([value * weight // 255 for value, weight in zip(values, alpha, strict=True)])


def _side(planes: list[Plane]) -> int:
    return max(len(planes[0]), len(planes[0][0]))


def _fitted(planes: list[Plane], side: int) -> list[Plane]:
    ratio = side / _side(planes)
    width, height = (max(1, round(n * ratio)) for n in (len(planes[0][0]), len(planes[0])))
    return [by_area(plane, width, height) for plane in planes]


def _rgba(red: bytes, green: bytes, blue: bytes, alpha: bytes) -> bytes:
    """Join one row of each plane into RGBA pixels, undoing the weighting by alpha."""
    row = bytearray(4 * len(alpha))
    # Never quite 0: Tk is slow with ragged areas that are fully transparent.
    row[3::4] = alpha = alpha.replace(b"\0", b"\1")
    for channel, values in enumerate((red, green, blue)):
        row[channel::4] = [min(255, v * 255 // a) for v, a in zip(values, alpha, strict=True)]
    return bytes(row)
