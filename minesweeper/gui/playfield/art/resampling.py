"""Resize pictures in plain Python."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

Plane = list[bytes]  # The rows of one channel.


def by_area(plane: Plane, width: int, height: int) -> Plane:
    """Resize a plane, making each new pixel the average of the area that it covers."""
    return _transposed(_averaged(_transposed(_averaged(plane, height)), width))


def pixel_art(pixels: Sequence[Sequence[bytes]], width: int, height: int) -> list[bytes]:
    """Resize pixel art, and return rows of RGB bytes.

    Enlarging repeats pixels, so the art stays crisp. Reducing averages them, because dropping rows
    would lose thin strokes.
    """
    if width >= len(pixels[0]):
        columns = _nearest(len(pixels[0]), width)
        rows = [b"".join([row[column] for column in columns]) for row in pixels]
        return [rows[row] for row in _nearest(len(pixels), height)]
    planes = (
        by_area([b"".join(row)[band::3] for row in pixels], width, height) for band in range(3)
    )
    return [
        bytes(value for pixel in zip(*bands, strict=True) for value in pixel)
        for bands in zip(*planes, strict=True)
    ]


def _nearest(old: int, new: int) -> list[int]:
    return [(2 * place + 1) * old // (2 * new) for place in range(new)]


def _averaged(rows: Plane, count: int) -> Plane:
    """Return `count` rows, each the mean of evenly spaced samples of the rows that it covers."""
    samples = max(4, ceil(len(rows) / count))
    step = len(rows) / (count * samples)
    picked = [rows[int((sample + 0.5) * step)] for sample in range(count * samples)]
    mean = [(total + samples // 2) // samples for total in range(255 * samples + 1)]
    return [
        bytes(map(mean.__getitem__, map(sum, zip(*picked[at : at + samples], strict=True))))
        for at in range(0, len(picked), samples)
    ]


def _transposed(rows: Plane) -> Plane:
    joined, width = b"".join(rows), len(rows[0])
    return [joined[column::width] for column in range(width)]
