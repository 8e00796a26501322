"""Measure how fast a board was cleared.

Progress is a share of the board's 3BV, so that games on different boards can be compared.
"""

from __future__ import annotations

from bisect import bisect_left
from operator import itemgetter

from minesweeper.core.metrics.over_time import MetricsOverTime

Pace = tuple[tuple[int, float], ...]  # The time in ms and the share of 3BV cleared, at each change.


def pace_of(readings: MetricsOverTime) -> Pace:
    return tuple((ms, solved / readings.board.bbbv) for ms, solved in readings.pace)


def ms_behind(best: Pace, ms: int, share: float) -> int:
    """Return how much later than the best game `share` was reached, or a negative if sooner."""
    reached = min(bisect_left(best, share, key=itemgetter(1)), len(best) - 1)
    return ms - best[reached][0]
