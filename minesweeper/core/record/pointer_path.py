"""The pointer's path as it is recorded: in full for minutes, and then ever more thinly."""

from __future__ import annotations

from minesweeper.core.record.record import Point

_EVERY_MS = 15
_IN_FULL = 12_000  # Three minutes of a pointer that never rests.
_HALVING = 2_000  # After each so many further points, they are taken half as often.


def extend(path: list[Point], point: Point) -> None:
    """Add the point if it is due. A press or a release always is."""
    halvings = min(max(0, len(path) - _IN_FULL + _HALVING) // _HALVING, 20)
    last = path[-1] if path else None
    if not last or last.press is not point.press or point.ms - last.ms >= _EVERY_MS << halvings:
        path.append(point)


def bounded(points: tuple[Point, ...]) -> list[Point]:
    """A path from elsewhere, with its late part as it would have been recorded here."""
    path = list(points[:_IN_FULL])
    for point in points[_IN_FULL:]:
        extend(path, point)
    return path
