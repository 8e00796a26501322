"""This module limits the size of a recorded pointer path.

The first minutes are recorded in full. After that, points are taken less and less often.
"""

from __future__ import annotations

from minesweeper.core.checkpoint import with_checkpoints
from minesweeper.core.record.record import Point

_INTERVAL_MS = 15
_FULL_RATE_POINTS = 12_000  # Three minutes of a pointer that never rests.
_POINTS_PER_HALVING = 2_000  # The rate halves each time that this many more are added.


def extend(path: list[Point], point: Point) -> None:
    """Add a point to the path if enough time has passed, or if a button went down or up."""
    halvings = min(
        max(0, len(path) - _FULL_RATE_POINTS + _POINTS_PER_HALVING) // _POINTS_PER_HALVING, 20
    )
    last = path[-1] if path else None
    interval = _INTERVAL_MS * 2**halvings
    if not last or last.press is not point.press or point.ms - last.ms >= interval:
        path.append(point)


def thinned(points: tuple[Point, ...]) -> list[Point]:
    """Return a path that came from a file, thinned as if it had been recorded here."""
    path = list(points[:_FULL_RATE_POINTS])
    for point in with_checkpoints(points[_FULL_RATE_POINTS:]):
        extend(path, point)
    return path
