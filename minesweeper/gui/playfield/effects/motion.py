"""The maths of the effects, free of Tk. Times are in seconds and lengths in cells."""

from __future__ import annotations

from collections.abc import Iterable
from math import cos, hypot, pi, sin, sqrt, tau
from typing import NamedTuple

from minesweeper.core.rules.field import Cell, Field

CASCADE_SPREAD = 0.1
MINES_BEGIN = 0.28
_MINES_SPREAD = 1.4
_RING_DELAY = 0.018
_MINE_DELAY = 0.075
SHAKE_TIME = 0.45
DROP_TIME = 0.32


class Wave(NamedTuple):
    """Cells that appear together."""

    delay: float
    indexes: list[int]


class Beat(NamedTuple):
    """One frame of a cell's appearing."""

    until: float
    scale: float
    lid: float = 0.0
    lift: float = 0.0  # Of the whole cell.


# The cover shrinks away as the cell jumps; then the cell lands, and bounces once more.
OPENING = (
    Beat(0.02, 0.6, 0.75, lift=0.12),
    Beat(0.045, 0.85, 0.45, lift=0.28),
    Beat(0.075, 1.25, lift=0.36),
    Beat(0.1, 1.25, lift=0.18),
    Beat(0.118, 1.12),
    Beat(0.145, 1.12, lift=0.09),
)
CLICKED = (Beat(0.015, 1.0), Beat(0.07, 1.25), Beat(0.11, 1.12))  # Readable from the first frame.
POPPING = (Beat(0.035, 0.6), Beat(0.07, 1.12), Beat(0.14, 1.25), Beat(0.2, 1.12))


def beat_at(beats: tuple[Beat, ...], age: float) -> Beat | None:
    return next((beat for beat in beats if age < beat.until), None)


def progress(elapsed: float, begin: float, length: float) -> float:
    return min(1.0, max(0.0, (elapsed - begin) / length))


def cascade(field: Field, origin: Cell, indexes: Iterable[int]) -> list[Wave]:
    """Rings around the click. However far they reach, the last begins within CASCADE_SPREAD."""
    rings: dict[int, list[int]] = {}
    (x, y), width = origin, field.width
    for index in indexes:
        rings.setdefault(round(hypot(index % width - x, index // width - y)), []).append(index)
    step = min(_RING_DELAY, CASCADE_SPREAD / max([1, *rings]))
    return [Wave(ring * step, rings[ring]) for ring in sorted(rings)]


def chain_reaction(field: Field, origin: Cell, indexes: Iterable[int]) -> list[Wave]:
    """One mine after another, nearest first."""
    (x, y), width = origin, field.width
    order = sorted(indexes, key=lambda index: hypot(index % width - x, index // width - y))
    step = min(_MINE_DELAY, _MINES_SPREAD / max(1, len(order)))
    return [Wave(MINES_BEGIN + place * step, [index]) for place, index in enumerate(order)]


def shake(elapsed: float) -> tuple[float, float]:
    strength = 0.3 * (1 - progress(elapsed, 0, SHAKE_TIME)) ** 2
    return strength * sin(tau * elapsed * 13), 0.5 * strength * sin(tau * elapsed * 17)


def drop_height(elapsed: float) -> float:
    """A fall, a bounce and a smaller one."""
    share = progress(elapsed, 0, DROP_TIME)
    if share < 0.36:
        return 0.75 * (1 - (share / 0.36) ** 2)
    begin, length, height = (0.36, 0.4, 0.17) if share < 0.76 else (0.76, 0.24, 0.05)
    part = (share - begin) / length
    return height * 4 * part * (1 - part)


def hops(share: float, count: int) -> float:
    """Ever lower hops, from 0 at the start to 0 at the end and never above 1."""
    return abs(sin(pi * count * share)) * (1 - share)


def wobble(share: float) -> float:
    return sin(tau * 3.5 * share) * sqrt(1 - share)


def pulse(elapsed: float, period: float) -> float:
    return (1 - cos(tau * elapsed / period)) / 2
