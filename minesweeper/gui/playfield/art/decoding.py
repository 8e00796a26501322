"""Decode a PNG or GIF into planes of red, green, blue and alpha, in a bounded time.

Tk does the decoding, but it takes minutes over a large picture with ragged transparent areas. So
each picture is first rewritten as one or more opaque pictures, and Tk decodes those.
"""

from __future__ import annotations

import struct
import tkinter as tk
import zlib
from itertools import accumulate, pairwise
from math import ceil

from minesweeper.gui.playfield.art.png import SIGNATURE, chunk
from minesweeper.gui.playfield.art.resampling import Plane
from minesweeper.language import Message

MAX_SIDE = 2048
_SAMPLED_SIDE = 384

_GREY, _RGB, _PALETTE, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_BANDS = {_GREY: 1, _RGB: 3, _PALETTE: 1, _GREY_ALPHA: 2, _RGBA: 4}
_GREYS = bytes(level for level in range(256) for _ in "rgb")
# The passes of an interlaced PNG: first column and row, then the steps across and down.
_PASSES = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)


def decode(master: tk.Misc, data: bytes) -> list[Plane]:
    """Return a picture's red, green, blue and alpha planes, or raise ValueError with the cause."""
    try:
        if data.startswith(SIGNATURE):
            return _png(master, data)
        if data.startswith((b"GIF87a", b"GIF89a")):
            return _gif(master, data)
    except (tk.TclError, zlib.error, struct.error, LookupError, EOFError):
        raise ValueError(Message("it is damaged or cut short")) from None
    raise ValueError(Message("it is not a PNG or GIF picture"))


def _check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise ValueError(
            Message(
                "it is too large: {width} × {height} pixels, and the most is {limit} × {limit}",
                width=width,
                height=height,
                limit=MAX_SIDE,
            )
        )
    if not width or not height:
        raise ValueError(Message("it has no pixels"))


def _opaque(master: tk.Misc, data: bytes, kind: str) -> list[Plane]:
    """Have Tk decode an opaque picture into three planes, skipping pixels if it is very large."""
    photo = tk.PhotoImage(master=master, data=data, format=kind)
    step = ceil(max(photo.width(), photo.height()) / _SAMPLED_SIDE)
    stride = 3 * photo.width()
    pixels = bytes(photo.tk.call(photo, "data", "-format", "ppm"))[-stride * photo.height() :]
    starts = range(0, len(pixels), stride * step)
    return [[pixels[at + band : at + stride : 3 * step] for at in starts] for band in range(3)]


def _looked_up(indexes: Plane, palette: bytes, alphas: bytes) -> list[Plane]:
    """Turn a plane of palette indexes into red, green, blue and alpha planes."""
    tables = [palette[band:768:3] for band in range(3)] + [alphas[:256]]
    return [[row.translate(table.ljust(256, b"\xff")) for row in indexes] for table in tables]


def _png(master: tk.Misc, data: bytes) -> list[Plane]:
    width, height, depth, kind, interlaced = struct.unpack_from(">IIBBxxB", data, 16)
    _check_size(width, height)
    chunks = _chunks(data)
    pixels, key = chunks[b"IDAT"], chunks.get(b"tRNS", b"")

    def read(bits: int, colours: int, stream: bytes, palette: bytes = b"") -> list[Plane]:
        header = chunk(b"IHDR", struct.pack(">IIBBxxB", width, height, bits, colours, interlaced))
        body = (chunk(b"PLTE", palette) if palette else b"") + chunk(b"IDAT", stream)
        return _opaque(master, SIGNATURE + header + body + chunk(b"IEND", b""), "png")

    bands = _BANDS[kind]
    rows = _rows(pixels, width, height, bands * depth, interlaced)
    if kind in (_GREY_ALPHA, _RGBA):
        size = {8: 1, 16: 2}[depth]
        # PNG filters each byte of a pixel on its own, so a band is itself a grey picture.
        streams = (
            b"".join(row[:1] + row[1 + band * size :: bands * size] for row in rows)
            for band in range(bands)
        )
        planes = [read(8, _GREY, zlib.compress(stream, 0))[0] for stream in streams]
        return planes if kind == _RGBA else [planes[0], planes[0], *planes]
    stream = zlib.compress(b"".join(rows), 0)
    if kind == _PALETTE:
        indexes = read(depth, kind, stream, _GREYS[: 3 << depth])[0]
        return _looked_up(indexes, chunks[b"PLTE"], key)
    planes = read(depth, kind, stream)
    values = struct.unpack(f">{len(key) // 2}H", key) * (3 if kind == _GREY else 1)
    clear = tuple(value >> 8 if depth == 16 else value * 255 // (2**depth - 1) for value in values)
    alpha = [
        bytes(255 * (pixel != clear) for pixel in zip(*row, strict=True))
        for row in zip(*planes, strict=True)
    ]
    return [*planes, alpha]


def _chunks(data: bytes) -> dict[bytes, bytes]:
    """Return a PNG's data by chunk name, with chunks of the same name joined."""
    found: dict[bytes, list[bytes]] = {}
    at = len(SIGNATURE)
    while b"IEND" not in found:
        length, name = struct.unpack_from(">I4s", data, at)
        found.setdefault(name, []).append(data[at + 8 : at + 8 + length])
        at += length + 12
    return {name: b"".join(parts) for name, parts in found.items()}


def _rows(pixels: bytes, width: int, height: int, bits: int, interlaced: bool) -> list[bytes]:
    """Return a PNG's rows, still filtered. No more is decompressed than the header promises."""
    lengths = [
        1 + ceil(len(range(left, width, across)) * min(bits, 64) / 8)
        for left, top, across, down in (_PASSES if interlaced else ((0, 0, 1, 1),))
        for _ in range(top, height, down)
        if left < width
    ]
    filtered = zlib.decompressobj().decompress(pixels, sum(lengths))
    if len(filtered) < sum(lengths):
        raise EOFError
    return [filtered[start:end] for start, end in pairwise([0, *accumulate(lengths)])]


def _gif(master: tk.Misc, data: bytes) -> list[Plane]:
    """Decode the first frame of a GIF."""
    _check_size(*struct.unpack_from("<HH", data, 6))
    palette, at = _gif_palette(data, data[10], 13)
    alphas = b""
    while data[at] == ord("!"):
        if data[at + 1] == 0xF9 and data[at + 3] & 1:
            alphas = b"\xff" * data[at + 6] + b"\0"
        at = _after_blocks(data, at + 2)
    width, height, flags = struct.unpack_from("<HHB", data, at + 5)
    _check_size(width, height)
    own_palette, at = _gif_palette(data, flags, at + 10)
    screen = b"GIF89a" + struct.pack("<HHBxx", width, height, 0xF7) + _GREYS
    frame = struct.pack("<cxxxxHHB", b",", width, height, flags & 0x40)
    pixels = data[at : _after_blocks(data, at + 1)]
    indexes = _opaque(master, screen + frame + pixels + b";", "gif")[0]
    return _looked_up(indexes, own_palette or palette, alphas)


def _gif_palette(data: bytes, flags: int, at: int) -> tuple[bytes, int]:
    """Return the palette that starts at `at`, which may be empty, and the offset after it."""
    end = at + (6 << (flags & 7) if flags & 0x80 else 0)
    return data[at:end], end


def _after_blocks(data: bytes, at: int) -> int:
    """Return the offset just after the run of GIF data blocks that starts at `at`."""
    while data[at]:
        at += data[at] + 1
    return at + 1
