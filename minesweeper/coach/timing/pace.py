"""Compare the pace of a game with that of the best game.

Progress is a share of the board's 3BV, so that games on different boards can be compared.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from operator import itemgetter

from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.language import _, format_time

_LEVEL_MS = 50  # A smaller gap would be shown as 0.0 s.


class PaceGap:
    """This says how far a game was behind the best game, at any time. Ahead is negative.

    The first click is free, so progress counts from there. A game is level for as long as the best
    game stood at the same point.
    """

    def __init__(self, game: MetricsOverTime, best: MetricsOverTime) -> None:
        self._progress, self._end_ms = _progress(game), game.final.counts.ms
        # An undo can take progress back, but the search needs it in order.
        self._best = [(0, 0.0)]
        for ms, share in _progress(best):
            if share > self._best[-1][1]:
                self._best.append((ms, share))
        times = sorted({self._end_ms, *(ms for ms, _share in self._progress)})
        self.points = tuple((ms, self.at(ms)) for ms in times)

    def at(self, ms: int) -> int:
        """Return the gap in ms at a time of the game."""
        ms, last = max(0, min(ms, self._end_ms)), len(self._best) - 1
        share = self._progress[bisect_right(self._progress, ms, key=itemgetter(0)) - 1][1]
        reached = self._best[min(bisect_left(self._best, share, key=itemgetter(1)), last)][0]
        passed = self._best[min(bisect_right(self._best, share, key=itemgetter(1)), last)][0]
        return ms - max(reached, min(ms, passed))


def gap_text(gap_ms: int) -> str:
    """Say how a game stands against the best one."""
    if abs(gap_ms) < _LEVEL_MS:
        return _("Level with your best")
    template = _("{time} behind your best") if gap_ms > 0 else _("{time} ahead of your best")
    return template.format(time=format_time(abs(gap_ms), 1))


def _progress(metrics: MetricsOverTime) -> list[tuple[int, float]]:
    """Return each time at which a game moved on, with the share cleared since the first click."""
    pace = metrics.pace
    free = max((solved for ms, solved in pace if ms == 0), default=0)
    left = max(metrics.board.bbbv - free, 1)
    return [(0, 0.0), *((ms, (solved - free) / left) for ms, solved in pace if ms)]
