"""This module reads uncompressed Windows bitmaps, which Tk cannot read."""

from __future__ import annotations

import struct

from minesweeper.language import Message, PluralMessage

Pixels = tuple[tuple[bytes, ...], ...]  # Rows from the top. A pixel is red, green and blue.

_FILE_HEADER, _INFO_HEADER = 14, 40
_UNCOMPRESSED, _BIT_FIELDS = 0, 3
_USUAL_MASKS = {
    16: (0x7C00, 0x3E0, 0x1F),
    24: (0xFF0000, 0xFF00, 0xFF),
    32: (0xFF0000, 0xFF00, 0xFF),
}
_CUT_SHORT = Message("the BMP is cut short")


def size_of(data: bytes) -> tuple[int, int]:
    """Return a bitmap's width and height. Raises ValueError if it is not a Windows bitmap."""
    if not data.startswith(b"BM"):
        raise ValueError(Message("not a BMP picture"))
    if len(data) < _FILE_HEADER + _INFO_HEADER:
        raise ValueError(_CUT_SHORT)
    header, width, height = struct.unpack_from("<Iii", data, _FILE_HEADER)
    if header < _INFO_HEADER:
        raise ValueError(Message("not a Windows BMP, but an older kind or a damaged one"))
    return width, abs(height)


def read(data: bytes) -> Pixels:
    """Return a bitmap's pixels. Check `size_of` first, because a large one takes long to read."""
    start, header, width, height, bits, compression = struct.unpack_from("<IIii2xHI", data, 10)
    if bits not in (1, 4, 8, *_USUAL_MASKS):
        raise ValueError(
            PluralMessage(
                "the BMP has {count} bit a pixel, and not 1, 4, 8, 16, 24 or 32",
                "the BMP has {count} bits a pixel, and not 1, 4, 8, 16, 24 or 32",
                bits,
            )
        )
    if compression != _UNCOMPRESSED and not (compression == _BIT_FIELDS and bits in _USUAL_MASKS):
        raise ValueError(Message("the BMP is compressed: save it without compression"))
    if start < _FILE_HEADER + header:
        raise ValueError(Message("the BMP is damaged: its pixels begin inside its header"))
    stride = (width * bits + 31) // 32 * 4
    if len(data) < start + stride * abs(height):
        raise ValueError(_CUT_SHORT)
    starts = range(start, start + stride * abs(height), stride)
    rows = [_pixel_values(data[at : at + stride], width, bits) for at in starts]
    used = {value for row in rows for value in row}
    if bits in _USUAL_MASKS:
        given = struct.unpack_from("<III", data, _FILE_HEADER + _INFO_HEADER)
        masks = given if compression == _BIT_FIELDS else _USUAL_MASKS[bits]
        colours = {value: bytes(_channel(value, mask) for mask in masks) for value in used}
    else:
        colours = _palette(data, _FILE_HEADER + header, start, bits)
        if not used <= colours.keys():
            raise ValueError(Message("the BMP is damaged: it uses colours that its palette lacks"))
    if height > 0:  # A positive height means that the bottom row is stored first.
        rows.reverse()
    return tuple(tuple(colours[value] for value in row) for row in rows)


def _pixel_values(row: bytes, width: int, bits: int) -> list[int]:
    """Split a row into one number for each pixel: a palette index or a packed colour."""
    if bits > 8:
        step = bits // 8
        return [
            int.from_bytes(row[at : at + step], "little") for at in range(0, width * step, step)
        ]
    shifts = range(8 - bits, -1, -bits)
    return [(byte >> shift) & (2**bits - 1) for byte in row for shift in shifts][:width]


def _channel(value: int, mask: int) -> int:
    """Return the red, green or blue that `mask` selects from a packed colour, as 0 to 255."""
    return (value & mask) * 255 // mask if mask else 0


def _palette(data: bytes, start: int, end: int, bits: int) -> dict[int, bytes]:
    """Return the palette's colours by index. The file stores them as blue, green and red."""
    count = struct.unpack_from("<I", data, 46)[0] or 1 << bits
    places = range(start, end - 3, 4)[: min(count, 1 << bits)]
    return {index: data[at : at + 3][::-1] for index, at in enumerate(places)}
