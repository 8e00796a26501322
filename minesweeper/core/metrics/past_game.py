"""A game of the history, as the figures that outlive its replay."""

from __future__ import annotations

import time
from enum import Enum
from typing import NamedTuple

from minesweeper.core.metrics.basic import SHORTEST_FOR_RATES_MS, Counts
from minesweeper.core.metrics.over_time import Metrics
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode

UNKNOWN_FIELD = Field(0, 0, 0)  # Version 1 did not log the size of a custom game.


class Result(Enum):
    WON = "won"
    HELPED = "helped"  # Won with help, or on a known board. It sets no record.
    LOST = "lost"
    ABANDONED = "abandoned"
    RESTART = "restart"  # Given up before it was really played.

    @property
    def is_win(self) -> bool:
        return self in (Result.WON, Result.HELPED)


class PastGame(NamedTuple):
    id: str
    date: int  # Seconds since 1970: when it ended, or what its file said if it was imported.
    mode: Mode
    field: Field
    result: Result
    figures: Counts
    helped: bool = False
    known: bool = False
    imported: bool = False
    player: str = ""
    reading: Metrics | None = None  # The further figures, once a replay has given them.

    @property
    def speed(self) -> float | None:
        """3BV/s. The first click takes no time, so the rate of a very short game means nothing."""
        return self.figures.bbbv_per_second if self.figures.ms >= SHORTEST_FOR_RATES_MS else None


class WinCount(NamedTuple):
    """The games of a day, or a single one."""

    date: int
    played: int
    won: int


def result_of(status: str, figures: Counts, had_help: bool) -> Result:
    if status == "won":
        return Result.HELPED if had_help else Result.WON
    if status == "lost":
        return Result.LOST
    has_barely_begun = figures.clicks <= 10 and figures.solved_bbbv * 10 <= figures.bbbv
    return Result.RESTART if figures.clicks <= 3 or has_barely_begun else Result.ABANDONED


def midnight(date: float, days_before: int = 0) -> int:
    """When the local day of `date` began, or an earlier one."""
    year, month, day = time.localtime(date)[:3]
    try:
        return int(time.mktime((year, month, day - days_before, 0, 0, 0, 0, 0, -1)))
    except OverflowError:  # Windows knows no time before 1970.
        return 0
