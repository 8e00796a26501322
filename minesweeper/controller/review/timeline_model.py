"""A review's timeline, as a front end draws it and lets the player move along it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from minesweeper.coach.review.moments import MomentKind
    from minesweeper.coach.review.pace import Pace


class Mark(NamedTuple):
    """A moment."""

    ms: int
    kind: MomentKind
    label: str


class FigureRow(NamedTuple):
    label: str
    value: str
    meaning: str


class TimelineModel(NamedTuple):
    start_ms: int
    end_ms: int
    ms: int
    running: bool
    speed: str
    marks: tuple[Mark, ...]
    current: int | None  # The mark that it has stopped at.
    pace: Pace
    best_pace: Pace  # Empty without a best game to compare with.
    progress: tuple[str, ...]  # The 3BV so far, and its kin. A narrow place takes the first.
    gap: str  # To the best game, if there is one.
    figures: tuple[FigureRow, ...]  # Empty unless they are asked for.
    explained: int | None  # The figure whose meaning was asked for by key.
    how_to_explain: str
    seek: Callable[[int], None]
    show_mark: Callable[[int], None]
    next_speed: Callable[[], None]

    @property
    def clock(self) -> str:
        return f"{max(self.ms, 0) / 1000:.1f} s"

    @property
    def peak(self) -> float:
        """The top of the graph: the most that either game had cleared by this one's end."""
        shares = (share for ms, share in self.pace + self.best_pace if ms <= self.end_ms)
        return max(shares, default=0) or 1

    def share(self, ms: int) -> float:
        return (ms - self.start_ms) / (self.end_ms - self.start_ms)

    def ms_at(self, share: float) -> int:
        return round(self.start_ms + share * (self.end_ms - self.start_ms))
