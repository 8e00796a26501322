"""The player's own picture of a mine or a flag: checked, decoded, and scaled by area."""

from __future__ import annotations

import os
import stat
import tkinter as tk
from math import ceil

from minesweeper.gui.playfield import png
from minesweeper.gui.playfield.sprites import fill, from_png

MAX_BYTES = 4_000_000
MAX_SIDE = 1024
_KEPT_SIDE = 256  # More than any cell can show.
_KEPT_SIZES = 8

Plane = list[bytes]  # The rows of one channel.


class Picture:
    def __init__(self, planes: list[Plane]) -> None:
        """`planes` are red, green and blue as seen on black, then alpha."""
        self._planes = _fitted(planes, _KEPT_SIDE) if _side(planes) > _KEPT_SIDE else planes
        self._photos: dict[int, tk.PhotoImage] = {}

    def photo(self, master: tk.Misc, side: int) -> tk.PhotoImage:
        """The picture, in proportion, as large as fits a square."""
        if side not in self._photos:
            if len(self._photos) >= _KEPT_SIZES:
                self._photos.clear()
            rows = [_rgba(*channels) for channels in zip(*_fitted(self._planes, side), strict=True)]
            self._photos[side] = from_png(master, png.encode(rows))
        return self._photos[side]


def read_picture(master: tk.Misc, path: str) -> Picture:
    name = os.path.basename(path)
    data = _read(path, name)
    if data.startswith(png.SIGNATURE):
        kind, sides = "png", [int.from_bytes(data[at : at + 4], "big") for at in (16, 20)]
    elif data.startswith((b"GIF87a", b"GIF89a")):
        kind, sides = "gif", [int.from_bytes(data[at : at + 2], "little") for at in (6, 8)]
    else:
        raise ValueError(f"{name} is not a PNG or GIF picture.")
    if max(sides) > MAX_SIDE:
        raise ValueError(
            f"{name} is too large: {sides[0]} × {sides[1]} pixels, "
            f"and the most is {MAX_SIDE} × {MAX_SIDE}."
        )
    try:
        photo = tk.PhotoImage(master=master, data=data, format=kind)
    except tk.TclError as error:
        raise ValueError(f"{name} is damaged: {error}.") from None
    black, white = (_planes(master, photo, colour) for colour in ("#000000", "#ffffff"))
    alpha = [
        bytes(255 - max(0, w - b) for b, w in zip(x, y, strict=True))
        for x, y in zip(black[0], white[0], strict=True)
    ]
    return Picture([*black, alpha])


def _planes(master: tk.Misc, photo: tk.PhotoImage, colour: str) -> list[Plane]:
    width, height = photo.width(), photo.height()
    flat = tk.PhotoImage(master=master)
    fill(flat, colour, width, height)
    flat.tk.call(flat, "copy", photo)
    pixels = bytes(flat.tk.call(flat, "data", "-format", "ppm"))[-3 * width * height :]
    rows = [pixels[at : at + 3 * width] for at in range(0, len(pixels), 3 * width)]
    return [[row[channel::3] for row in rows] for channel in range(3)]


def _read(path: str, name: str) -> bytes:
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise ValueError(f"{name} is not a file.")
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"{name} cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise ValueError(f"{name} is too large: the most is {MAX_BYTES // 1_000_000} MB.")
    return data


def _side(planes: list[Plane]) -> int:
    return max(len(planes[0]), len(planes[0][0]))


def _fitted(planes: list[Plane], side: int) -> list[Plane]:
    ratio = side / _side(planes)
    width, height = (max(1, round(n * ratio)) for n in (len(planes[0][0]), len(planes[0])))
    return [_turned(_averaged(_turned(_averaged(plane, height)), width)) for plane in planes]


def _averaged(rows: Plane, count: int) -> Plane:
    """`count` rows, each the mean of evenly spaced samples of the rows that it covers."""
    samples = max(4, ceil(len(rows) / count))
    step = len(rows) / (count * samples)
    picked = [rows[int((sample + 0.5) * step)] for sample in range(count * samples)]
    mean = [(total + samples // 2) // samples for total in range(255 * samples + 1)]
    return [
        bytes(map(mean.__getitem__, map(sum, zip(*picked[at : at + samples], strict=True))))
        for at in range(0, len(picked), samples)
    ]


def _turned(rows: Plane) -> Plane:
    joined, width = b"".join(rows), len(rows[0])
    return [joined[column::width] for column in range(width)]


def _rgba(red: bytes, green: bytes, blue: bytes, alpha: bytes) -> bytes:
    row = bytearray(4 * len(alpha))
    # Never quite 0: Tk is slow with ragged areas that are fully transparent.
    row[3::4] = alpha = alpha.replace(b"\0", b"\1")
    for channel, values in enumerate((red, green, blue)):
        row[channel::4] = [min(255, v * 255 // a) for v, a in zip(values, alpha, strict=True)]
    return bytes(row)
