"""How fast a board was cleared. It goes by shares of the 3BV, so that any two boards compare."""

from __future__ import annotations

from bisect import bisect_left
from operator import itemgetter

from minesweeper.core.metrics.over_time import MetricsOverTime

Pace = tuple[tuple[int, float], ...]  # Each time that the share of 3BV cleared changed.


def pace_of(readings: MetricsOverTime) -> Pace:
    return tuple((ms, solved / readings.board.bbbv) for ms, solved in readings.pace)


def ms_behind(best: Pace, ms: int, share: float) -> int:
    """How much later than in the best game `share` is reached. Negative if sooner."""
    reached = min(bisect_left(best, share, key=itemgetter(1)), len(best) - 1)
    return ms - best[reached][0]
