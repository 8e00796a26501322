"""Define the measures of progress, "your usual" in each, and the data of a trend chart."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum
from math import log
from statistics import StatisticsError, correlation, linear_regression, median, median_low
from typing import NamedTuple

from minesweeper.language import N_, NO_VALUE, _, format_number, format_share, format_time

USUAL_WINS = 100  # "Your usual" is the median of this many of the latest wins.
_FEWEST_WINS_TO_FIT = 20


class Measure(Enum):
    """This is a figure by which wins are compared."""

    TIME = "time"
    SPEED = "speed"
    EFFICIENCY = "efficiency"
    ADJUSTED_TIME = "adjusted-time"

    @property
    def label(self) -> str:
        """The measure's name in the player's language."""
        return _(_LABELS[self])

    def text(self, value: float | None) -> str:
        """Write a value of this measure with its unit. A time is given in milliseconds."""
        if value is None:
            return NO_VALUE
        if self is Measure.SPEED:
            return format_number(value, 2)
        return format_share(value) if self is Measure.EFFICIENCY else format_time(value)


_LABELS = {
    Measure.TIME: N_("Time"),
    Measure.SPEED: N_("3BV/s"),
    Measure.EFFICIENCY: N_("Efficiency"),
    # Translators: A game's time, corrected for how many clicks its board needed.
    Measure.ADJUSTED_TIME: N_("Adjusted time"),
}


class ChartPoint(NamedTuple):
    """This is one point of a chart. Its date is in seconds since 1970."""

    date: int
    value: float
    game: str = ""  # The game's id, or empty if the point stands for several games.


class Trend(NamedTuple):
    """This is the data of one chart, oldest first."""

    measure: Measure
    dots: list[ChartPoint]  # Single wins. In a long history they are a sample.
    line: list[ChartPoint]  # The player's usual on these dates, from all the wins.
    note: str


class BoardAdjustment(NamedTuple):
    """This converts a time into what the same play would have taken on a typical board."""

    typical_bbbv: int
    exponent: float  # The player's time grows with this power of the 3BV.
    explained: float | None  # The share of the times' variance that 3BV explains, if known.

    def adjusted(self, ms: float, bbbv: int) -> float:
        return float(ms * (self.typical_bbbv / max(bbbv, 1)) ** self.exponent)


def usual_of(values: Iterable[float | None]) -> float | None:
    """Return the median of some wins' values, leaving out those that are undefined."""
    defined = [value for value in values if value is not None]
    return median(defined) if defined else None


def fit_adjustment(wins: Sequence[tuple[int, int]]) -> BoardAdjustment:
    """Fit the adjustment to pairs of milliseconds and 3BV.

    With too few wins to fit, time is taken to be proportional to 3BV.
    """
    typical = median_low([bbbv for _ms, bbbv in wins] or [1])
    timed = [(ms, bbbv) for ms, bbbv in wins if ms > 0 and bbbv > 0]
    if len(timed) < _FEWEST_WINS_TO_FIT:
        return BoardAdjustment(typical, 1, None)
    times, bbbvs = zip(*timed, strict=True)
    try:
        slope = linear_regression(list(map(log, bbbvs)), list(map(log, times))).slope
        explained = correlation(bbbvs, times) ** 2
    except StatisticsError:  # All the boards or all the times are the same.
        return BoardAdjustment(typical, 0, None)
    return BoardAdjustment(typical, min(max(slope, 0), 1), explained)
