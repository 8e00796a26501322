"""Make small PNG files in memory, which is the only way to give Tk 8.6 translucent pixels."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence
from itertools import repeat
from math import hypot

SIGNATURE = b"\x89PNG\r\n\x1a\n"


def chunk(kind: bytes, data: bytes) -> bytes:
    """Return a PNG chunk with its length and checksum."""
    check = zlib.crc32(kind + data)
    return len(data).to_bytes(4, "big") + kind + data + check.to_bytes(4, "big")


def encode(rows: Sequence[bytes], compression: int = 0) -> bytes:
    """Return a PNG of these rows of RGBA pixels."""
    return wrap(b"\0" + b"\0".join(rows), len(rows[0]) // 4, len(rows), compression)


def wrap(lines: bytes, width: int, height: int, compression: int = 0) -> bytes:
    """Return a PNG of `lines`, which are rows of RGBA pixels that each start with a zero byte.

    The zero tells PNG that the row is not filtered.
    """
    size = width.to_bytes(4, "big") + height.to_bytes(4, "big")
    header = chunk(b"IHDR", size + bytes([8, 6, 0, 0, 0]))
    pixels = chunk(b"IDAT", zlib.compress(lines, compression))
    return SIGNATURE + header + pixels + chunk(b"IEND", b"")


def unwrap(data: bytes) -> bytes:
    """Return the lines of a PNG that `wrap` made."""
    return zlib.decompress(data[data.index(b"IDAT") + 4 :])


def clamp(share: float) -> float:
    return min(1.0, max(0.0, share))


def radial(radius: int, profile: Callable[[float], bytes], steps: int = 4) -> bytes:
    """Return a square PNG whose RGBA colour at each distance from the centre is `profile`'s.

    The profile is sampled `steps` times per pixel. Once is enough if it has no sharp edge.
    """
    table = [profile((step + 0.5) / steps) for step in range((radius + 1) * steps)]
    table += table[-1:] * (radius * steps // 2)
    offsets = [(pixel + 0.5) * steps for pixel in range(radius)]
    rows = []
    for y in offsets:
        half = list(map(table.__getitem__, map(int, map(hypot, offsets, repeat(y)))))
        rows.append(b"".join(half[::-1] + half))
    return encode(rows[::-1] + rows)
