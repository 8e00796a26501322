"""This module describes a past game and a daily result, which are kept even without a replay."""

from __future__ import annotations

import datetime
import time
from enum import Enum
from typing import NamedTuple

from minesweeper.core.metrics.basic import SHORTEST_FOR_RATES_MS, Counts
from minesweeper.core.metrics.over_time import Metrics
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode

UNKNOWN_FIELD = Field(0, 0, 0)  # Release 1.0 did not log the size of a custom game.


class Result(Enum):
    """A result says how a game ended. The value is the id that the history stores."""

    WON = "won"
    HELPED = "helped"  # Won with help, or on a known board. It sets no record.
    LOST = "lost"
    ABANDONED = "abandoned"
    RESTART = "restart"  # Given up before it was really played, or lost in the opening burst.

    @property
    def is_win(self) -> bool:
        return self in (Result.WON, Result.HELPED)


class Flags(Enum):
    """This chooses games by whether a flag was placed. The value is the id that is stored."""

    ANY = "any"
    WITH = "with"
    WITHOUT = "without"


class PastGame(NamedTuple):
    """A past game is one row of the history."""

    id: str
    date: int  # Seconds since 1970: when it ended, or what its file said if it was imported.
    mode: Mode
    field: Field
    result: Result
    counts: Counts
    helped: bool = False
    known: bool = False  # The player could have seen the mines before.
    imported: bool = False
    player: str = ""
    metrics: Metrics | None = None  # None until they have been worked out from the replay.
    source: str = ""  # The name of the file that it was imported from.
    is_own: bool = True  # False for an imported game that somebody else played.
    is_burst_death: bool = False  # It is a restart that ended on a mine.

    @property
    def hit_mine(self) -> bool:
        return self.result is Result.LOST or self.is_burst_death

    @property
    def speed(self) -> float | None:
        """Return the 3BV per second, or None for a game too short to have a meaningful rate."""
        return self.counts.bbbv_per_second if self.counts.ms >= SHORTEST_FOR_RATES_MS else None


class DailyResult(NamedTuple):
    """A daily result says how the first try at a day's board ended."""

    day: datetime.date
    won: bool
    ms: int
    cleared: float  # The share of the board's 3BV.
    helped: bool = False
    late: bool = False  # The board was begun after its day.


def result_of(status: str, counts: Counts, had_help: bool) -> Result:
    """Classify a game that is over. One that was left after a few clicks is a restart."""
    if status == "won":
        return Result.HELPED if had_help else Result.WON
    if status == "lost":
        return Result.LOST
    has_barely_begun = counts.clicks <= 10 and counts.solved_bbbv * 10 <= counts.bbbv
    return Result.RESTART if counts.clicks <= 3 or has_barely_begun else Result.ABANDONED


def midnight(date: float, days_before: int = 0) -> int:
    """Return when the local day of `date` began, or the day `days_before` days earlier."""
    year, month, day = time.localtime(date)[:3]
    try:
        return int(time.mktime((year, month, day - days_before, 0, 0, 0, 0, 0, -1)))
    except OverflowError:  # Windows knows no time before 1970.
        return 0
