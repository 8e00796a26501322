"""Calculate the effects' movements, without using Tk. Times are in seconds and lengths in cells."""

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
    """A wave is a group of cells that appear together after a delay."""

    delay: float
    indexes: list[int]


class Keyframe(NamedTuple):
    """A keyframe says how an appearing cell looks until it is `until` seconds old."""

    until: float
    scale: float  # Of its number or mine.
    cover_scale: float = 0.0  # Of the cover that is shrinking away.
    lift: float = 0.0  # Of the whole cell.


# The cover shrinks away as the cell jumps; then the cell lands, and bounces once more.
OPENING = (
    Keyframe(0.02, 0.6, 0.75, lift=0.12),
    Keyframe(0.045, 0.85, 0.45, lift=0.28),
    Keyframe(0.075, 1.25, lift=0.36),
    Keyframe(0.1, 1.25, lift=0.18),
    Keyframe(0.118, 1.12),
    Keyframe(0.145, 1.12, lift=0.09),
)
# The cell that was clicked must be readable from the first frame.
CLICKED = (Keyframe(0.015, 1.0), Keyframe(0.07, 1.25), Keyframe(0.11, 1.12))
POPPING = (Keyframe(0.035, 0.6), Keyframe(0.07, 1.12), Keyframe(0.14, 1.25), Keyframe(0.2, 1.12))


def keyframe_at(keyframes: tuple[Keyframe, ...], age: float) -> Keyframe | None:
    """Return the keyframe for this age, or None after the last one."""
    return next((keyframe for keyframe in keyframes if age < keyframe.until), None)


def progress(elapsed: float, begin: float, length: float) -> float:
    """Return how much of a period has passed, from 0 to 1."""
    return min(1.0, max(0.0, (elapsed - begin) / length))


def cascade(field: Field, origin: Cell, indexes: Iterable[int]) -> list[Wave]:
    """Group cells into rings around the click. The last ring begins within CASCADE_SPREAD."""
    rings: dict[int, list[int]] = {}
    (x, y), width = origin, field.width
    for index in indexes:
        rings.setdefault(round(hypot(index % width - x, index // width - y)), []).append(index)
    step = min(_RING_DELAY, CASCADE_SPREAD / max([1, *rings]))
    return [Wave(ring * step, rings[ring]) for ring in sorted(rings)]


def chain_reaction(field: Field, origin: Cell, indexes: Iterable[int]) -> list[Wave]:
    """Return a wave for each mine, nearest first."""
    (x, y), width = origin, field.width
    order = sorted(indexes, key=lambda index: hypot(index % width - x, index // width - y))
    step = min(_MINE_DELAY, _MINES_SPREAD / max(1, len(order)))
    return [Wave(MINES_BEGIN + place * step, [index]) for place, index in enumerate(order)]


def shake(elapsed: float) -> tuple[float, float]:
    """Return how far right and down the shaking playfield is."""
    strength = 0.3 * (1 - progress(elapsed, 0, SHAKE_TIME)) ** 2
    return strength * sin(tau * elapsed * 13), 0.5 * strength * sin(tau * elapsed * 17)


def drop_height(elapsed: float) -> float:
    """Return the height of a flag that falls and bounces twice."""
    share = progress(elapsed, 0, DROP_TIME)
    if share < 0.36:
        return 0.75 * (1 - (share / 0.36) ** 2)
    begin, length, height = (0.36, 0.4, 0.17) if share < 0.76 else (0.76, 0.24, 0.05)
    part = (share - begin) / length
    return height * 4 * part * (1 - part)


def hops(share: float, count: int) -> float:
    """Return the height, from 0 to 1, during `count` hops that get lower and lower."""
    return abs(sin(pi * count * share)) * (1 - share)


def wobble(share: float) -> float:
    """Return a swing between -1 and 1 that dies away as `share` reaches 1."""
    return sin(tau * 3.5 * share) * sqrt(1 - share)


def pulse(elapsed: float, period: float) -> float:
    """Return a value that goes smoothly from 0 to 1 and back in each period."""
    return (1 - cos(tau * elapsed / period)) / 2
