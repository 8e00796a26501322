"""Describe a review's timeline, so that a front end can draw it and let the player use it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.language import format_time

if TYPE_CHECKING:
    from minesweeper.coach.review.moments import MomentKind
    from minesweeper.coach.review.pace import Pace


class Mark(NamedTuple):
    """The mark for one moment on the timeline."""

    ms: int
    kind: MomentKind
    label: str


class FigureRow(NamedTuple):
    """One row of the table of figures."""

    label: str
    value: str
    meaning: str


class TimelineModel(NamedTuple):
    """Everything that a front end needs to draw the timeline, and the calls that control it."""

    start_ms: int
    end_ms: int
    ms: int
    running: bool
    speed: str
    marks: tuple[Mark, ...]
    current: int | None  # The index of the mark that the review has stopped at.
    pace: Pace
    best_pace: Pace  # Empty without a best game to compare with.
    progress: tuple[str, ...]  # The 3BV cleared and the rates. If space is short, show the first.
    gap: str  # How far ahead of or behind the best game, if there is one.
    figures: tuple[FigureRow, ...]  # Empty unless they are asked for.
    explained: int | None  # The figure whose meaning was asked for by key.
    how_to_explain: str
    seek: Callable[[int], None]
    show_mark: Callable[[int], None]
    next_speed: Callable[[], None]

    @property
    def clock(self) -> str:
        return format_time(max(self.ms, 0), 1)

    @property
    def peak(self) -> float:
        """The top of the graph: the largest share that either game had cleared by `end_ms`."""
        shares = (share for ms, share in self.pace + self.best_pace if ms <= self.end_ms)
        return max(shares, default=0) or 1

    def share(self, ms: int) -> float:
        """Return how far along the timeline `ms` is, from 0 to 1."""
        return (ms - self.start_ms) / (self.end_ms - self.start_ms)

    def ms_at(self, share: float) -> int:
        """Return the time that is `share` of the way along the timeline."""
        return round(self.start_ms + share * (self.end_ms - self.start_ms))
