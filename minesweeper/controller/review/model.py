"""Describe the review's screen, so that a front end only has to draw it. All text is translated."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.input.commands import Command
from minesweeper.core.text.rich_text import RichText
from minesweeper.language import format_time

_LEAST_SERIOUS_FIRST = (
    None,
    MomentKind.PAUSE,
    MomentKind.TANGLED,
    MomentKind.FORCED,
    MomentKind.WRONG_FLAG,
    MomentKind.NEEDLESS,
    MomentKind.CERTAIN_MINE,
)


class KeyFigure(NamedTuple):
    """This is one of the few figures that are shown without being asked for."""

    value: str
    label: str


class ReviewOverview(NamedTuple):
    """This is what a review says first. Until the analysis is done, it has only the result."""

    result: str
    details: str = ""  # How the game went, and how much was luck.
    advice: str = ""
    figures: tuple[KeyFigure, ...] = ()

    @property
    def headline(self) -> str:
        """Return the result without its full stop, for where it stands alone."""
        return self.result.rstrip(".。")


class PartRow(NamedTuple):
    """This is one part of the time account."""

    part: TimePart
    share: float  # Of the game's time.
    time: str
    against_usual: str  # Such as "+4.6". It is empty if there is nothing to compare with.
    stands_out: bool  # It took clearly longer than usual.
    ms_over_usual: float = 0  # The number that `against_usual` shows.


class TimeTable(NamedTuple):
    """This says where the time went."""

    rows: tuple[PartRow, ...] = ()
    comparison: str = ""  # What the rows are compared with, such as "against your usual".


class StopRow(NamedTuple):
    """This is one row of the list: a moment, or one of the worst cases of a part of the time."""

    ms: int
    title: str
    note: str  # Its time in the game, as text.
    kind: MomentKind | None  # None for the opening burst and for a case.
    number: int = 0  # If there is no kind: the clicks of the burst, or the rank of the case.

    @property
    def seriousness(self) -> int:
        """Return a rank. Where rows share a place on the timeline, the highest one is shown."""
        return _LEAST_SERIOUS_FIRST.index(self.kind)


class ReviewCard(NamedTuple):
    """This explains what the board shows now: the chosen row, a hint, the odds or the path."""

    words: RichText
    plain: str = ""  # The words for a display without colour, if they differ.
    aside: str = ""
    buttons: tuple[Command, ...] = ()
    # Every text that its buttons lead to. With room for the longest, the buttons never move.
    pages: tuple[RichText, ...] = ()
    labels: tuple[tuple[str, ...], ...] = ()  # Likewise, every label of each of the first buttons.
    longest_aside: str = ""


class StopList(NamedTuple):
    """This is the list of moments, or of the worst cases while a part of the time is chosen."""

    heading: str
    rows: tuple[StopRow, ...]
    current: int | None  # The row that the review has stopped at.
    note: str  # What to say if there are no rows.
    choose: Callable[[int], None]


class FigureRow(NamedTuple):
    """This is one row of the table of all figures."""

    group: str
    label: str
    value: str
    meaning: str


class TimelineModel(NamedTuple):
    """This is the timeline under the board, and the gap to the best game along it."""

    start_ms: int
    end_ms: int
    ms: int
    running: bool
    speed: str
    gaps: tuple[tuple[int, int], ...]  # Each time, and the ms behind the best game. May be empty.
    gap_ms: int  # The gap now, or 0 if the games are level.
    gap: str  # The same in words.
    # The stretches that went to the chosen part: start, end and length. The longest comes last.
    spans: tuple[tuple[int, int, int], ...]
    seek: Callable[[int], None]

    @property
    def clock(self) -> str:
        return format_time(max(self.ms, 0), 1)

    @property
    def axis_ends(self) -> tuple[int, int]:
        """Return the ms ahead at the top of the graph of the gap, and the ms behind at its bottom.

        Both are rounded up to whole seconds, so that they are not read as real gaps.
        """
        gaps = [gap for _ms, gap in self.gaps]
        ahead, behind = -min(gaps), max(gaps)
        # Neither side is a mere sliver.
        return _whole_seconds(max(ahead, behind / 3)), _whole_seconds(max(behind, ahead / 3))

    def share(self, ms: int) -> float:
        """Return how far along the timeline `ms` is, from 0 to 1."""
        return (ms - self.start_ms) / (self.end_ms - self.start_ms)

    def ms_at(self, share: float) -> int:
        """Return the time that is `share` of the way along the timeline."""
        return round(self.start_ms + share * (self.end_ms - self.start_ms))


class ReviewModel(NamedTuple):
    """This is everything that a review shows apart from the board."""

    overview: ReviewOverview
    time: TimeTable
    part: TimePart | None  # The chosen part of the time.
    part_note: str  # What that part is, and how the board shows it.
    choose_part: Callable[[TimePart | None], None]
    stops: StopList
    card: ReviewCard | None  # It belongs to the current row if there is one.
    timeline: TimelineModel
    buttons: tuple[Command, ...]  # The ways to leave this game.
    figures: tuple[FigureRow, ...]  # Empty unless they are asked for.
    explained: int | None  # The figure whose meaning was asked for by key.
    how_to_explain: str


def _whole_seconds(ms: float) -> int:
    """Round `ms` up to a whole number of seconds, and to at least one."""
    return max(ceil(ms / 1000), 1) * 1000
