"""This module words the review of a game."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.coach.review.moments import moments_of
from minesweeper.coach.review.summary import summarise
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record


def review_lines(record: Record) -> Iterator[str]:
    """Yield the lines of a game's summary."""
    yield from summarise(MetricsOverTime(record), list(moments_of(record))).lines
