"""Windows bitmaps without compression, which Tk cannot read."""

from __future__ import annotations

import struct

Pixels = tuple[tuple[bytes, ...], ...]  # Rows from the top. A pixel is red, green and blue.

_FILE_HEADER, _INFO_HEADER = 14, 40
_PLAIN, _MASKED = 0, 3
_USUAL_MASKS = {
    16: (0x7C00, 0x3E0, 0x1F),
    24: (0xFF0000, 0xFF00, 0xFF),
    32: (0xFF0000, 0xFF00, 0xFF),
}
_CUT_SHORT = "the BMP is cut short"


def size_of(data: bytes) -> tuple[int, int]:
    if not data.startswith(b"BM"):
        raise ValueError("not a BMP picture")
    if len(data) < _FILE_HEADER + _INFO_HEADER:
        raise ValueError(_CUT_SHORT)
    header, width, height = struct.unpack_from("<Iii", data, _FILE_HEADER)
    if header < _INFO_HEADER:
        raise ValueError("not a Windows BMP, but an older kind or a damaged one")
    return width, abs(height)


def read(data: bytes) -> Pixels:
    """Check `size_of` first: this takes time in proportion to it."""
    start, header, width, height, bits, compression = struct.unpack_from("<IIii2xHI", data, 10)
    if bits not in (1, 4, 8, *_USUAL_MASKS):
        raise ValueError(f"the BMP has {bits} bits a pixel, and not 1, 4, 8, 16, 24 or 32")
    if compression != _PLAIN and not (compression == _MASKED and bits in _USUAL_MASKS):
        raise ValueError("the BMP is compressed: save it without compression")
    if start < _FILE_HEADER + header:
        raise ValueError("the BMP is damaged: its pixels begin inside its header")
    stride = (width * bits + 31) // 32 * 4
    if len(data) < start + stride * abs(height):
        raise ValueError(_CUT_SHORT)
    starts = range(start, start + stride * abs(height), stride)
    rows = [_values(data[at : at + stride], width, bits) for at in starts]
    used = {value for row in rows for value in row}
    if bits in _USUAL_MASKS:
        given = struct.unpack_from("<III", data, _FILE_HEADER + _INFO_HEADER)
        masks = given if compression == _MASKED else _USUAL_MASKS[bits]
        colours = {value: bytes(_channel(value, mask) for mask in masks) for value in used}
    else:
        colours = _palette(data, _FILE_HEADER + header, start, bits)
        if not used <= colours.keys():
            raise ValueError("the BMP is damaged: it uses colours that its palette lacks")
    return tuple(tuple(map(colours.__getitem__, row)) for row in rows[:: -1 if height > 0 else 1])


def _values(row: bytes, width: int, bits: int) -> list[int]:
    if bits > 8:
        step = bits // 8
        return [
            int.from_bytes(row[at : at + step], "little") for at in range(0, width * step, step)
        ]
    shifts = range(8 - bits, -1, -bits)
    return [byte >> shift & (1 << bits) - 1 for byte in row for shift in shifts][:width]


def _channel(value: int, mask: int) -> int:
    return (value & mask) * 255 // mask if mask else 0


def _palette(data: bytes, start: int, end: int, bits: int) -> dict[int, bytes]:
    count = struct.unpack_from("<I", data, 46)[0] or 1 << bits
    places = range(start, end - 3, 4)[: min(count, 1 << bits)]
    return {index: data[at : at + 3][::-1] for index, at in enumerate(places)}
