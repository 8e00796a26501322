"""Small PNG files made in memory: the only way to hand translucent pixels to Tk 8.6."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence
from math import hypot

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_STEPS = 4  # Of a radial profile, in each pixel.


def chunk(kind: bytes, data: bytes) -> bytes:
    check = zlib.crc32(kind + data)
    return len(data).to_bytes(4, "big") + kind + data + check.to_bytes(4, "big")


def encode(rows: Sequence[bytes], compression: int = 0) -> bytes:
    """A PNG of these rows of RGBA pixels."""
    size = (len(rows[0]) // 4).to_bytes(4, "big") + len(rows).to_bytes(4, "big")
    pixels = zlib.compress(b"\0" + b"\0".join(rows), compression)
    header = chunk(b"IHDR", size + bytes([8, 6, 0, 0, 0]))
    return SIGNATURE + header + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def radial(radius: int, profile: Callable[[float], bytes]) -> bytes:
    """A square PNG whose RGBA colour depends only on the distance from its centre."""
    table = [profile(step / _STEPS) for step in range((radius + 1) * _STEPS)]
    table += table[-1:] * (radius * _STEPS // 2)
    offsets = [(pixel + 0.5) * _STEPS for pixel in range(radius)]
    rows = []
    for y in offsets:
        half = [table[round(hypot(x, y))] for x in offsets]
        rows.append(b"".join(half[::-1] + half))
    return encode(rows[::-1] + rows)
