"""Work out whether the player is improving.

This module builds the trend charts, compares today with a usual day, and counts the causes of
losses.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum
from statistics import median
from typing import NamedTuple

from minesweeper.core.metrics.past_game import PastGame, WinCount
from minesweeper.language import (
    N_,
    NO_VALUE,
    _,
    format_number,
    format_share,
    format_time,
    ngettext,
    pgettext,
)

_MOST_BLOCKS = 60
_SMALLEST_BLOCK = 10


class Measure(Enum):
    """A figure by which progress is measured."""

    TIME = "time"
    SPEED = "speed"
    EFFICIENCY = "efficiency"
    WIN_RATE = "win-rate"

    @property
    def label(self) -> str:
        """The measure's name in the player's language."""
        return _(_LABELS[self])

    @property
    def more_is_better(self) -> bool:
        return self is not Measure.TIME

    def text(self, value: float | None) -> str:
        """Write a value of this measure with its unit. A time is given in milliseconds."""
        if value is None:
            return NO_VALUE
        if self is Measure.TIME:
            return format_time(round(value))
        return format_number(value, 2) if self is Measure.SPEED else format_share(value)

    def of(self, game: PastGame) -> float | None:
        """Return this measure for one won game. A single game has no win rate, so that is None."""
        values = {
            Measure.TIME: game.counts.ms,
            Measure.SPEED: game.speed,
            Measure.EFFICIENCY: game.counts.efficiency,
        }
        return values.get(self)


_LABELS = {
    Measure.TIME: N_("Time"),
    Measure.SPEED: N_("3BV/s"),
    Measure.EFFICIENCY: N_("Efficiency"),
    Measure.WIN_RATE: N_("Win rate"),
}


class ChartPoint(NamedTuple):
    """One point of a trend chart. Its date is in seconds since 1970."""

    date: int
    value: float
    game: str = ""  # The game's id, or empty if the point stands for several games.


class Trend(NamedTuple):
    """The data of one chart, oldest first.

    For each point, `medians` has the median of the points around it, and `bests` has the best value
    up to then.
    """

    measure: Measure
    points: list[ChartPoint]
    medians: list[float]
    bests: list[float]
    basis: str  # A note for the player on what the points stand for.


def trend(
    measure: Measure,
    points: list[ChartPoint],
    basis: str,
    best: float | None = None,
    extras: Iterable[ChartPoint] = (),
) -> Trend:
    """Build a trend from points in date order.

    `best` is the best value from before the first point. `extras` are shown as well, such as
    records that a sample left out, but they do not affect the medians.
    """
    values, dates = [point.value for point in points], [point.date for point in points]
    reach = max(2, len(values) // 16)
    placed = [(point.date, at, point) for at, point in enumerate(points)]
    games = {point.game for point in points}
    placed += [(p.date, bisect_left(dates, p.date), p) for p in set(extras) if p.game not in games]
    better = max if measure.more_is_better else min
    found = Trend(measure, [], [], [], basis)
    for _date, at, point in sorted(placed):
        best = point.value if best is None else better(best, point.value)
        found.points.append(point)
        found.medians.append(median(values[max(0, at - reach) : at + reach + 1] or [best]))
        found.bests.append(best)
    return found


def win_rate_trend(counts: Sequence[WinCount]) -> Trend:
    """Build the trend of the win rate. One game has no rate, so each point is a block of games."""
    total = sum(count.played for count in counts)
    size = max(_SMALLEST_BLOCK, total // _MOST_BLOCKS)
    blocks: list[WinCount] = []
    played = won = 0
    for date, more_played, more_won in counts:
        played, won = played + more_played, won + more_won
        if played >= size:
            blocks.append(WinCount(date, played, won))
            played = won = 0
    if played:
        if blocks and played * 2 < size:  # Too few are left for a block of their own.
            before = blocks.pop()
            played, won = played + before.played, won + before.won
        blocks.append(WinCount(counts[-1].date, played, won))
    points = [ChartPoint(date, won / played) for date, played, won in blocks]
    basis = games_text(total)
    if len(blocks) > 1:
        each = round(total / len(blocks))
        template = ngettext("A point is about {count} game", "A point is about {count} games", each)
        basis = template.format(count=format_number(each))
    return trend(Measure.WIN_RATE, points, basis)


def games_text(games: int) -> str:
    """Write a number of games, such as "1,200 games"."""
    return ngettext("{count} game", "{count} games", games).format(count=format_number(games))


class RecentStats(NamedTuple):
    """How the player did over some days. Time, speed and efficiency are medians of the wins."""

    games_a_day: float | None
    wins: int  # The number of wins that the medians come from.
    values: dict[Measure, float | None]


def form(days: Sequence[WinCount], wins: dict[Measure, list[float]]) -> RecentStats:
    """Summarise some days, given each day's counts and each measure's values in the won games."""
    played, won = sum(day.played for day in days), sum(day.won for day in days)
    values = {measure: median(found) if found else None for measure, found in wins.items()}
    values[Measure.WIN_RATE] = won / played if played else None
    return RecentStats(played / len(days) if days else None, len(wins[Measure.TIME]), values)


def change_text(measure: Measure, today: float | None, usual: float | None) -> str:
    """Say how today's value differs from the usual one, such as "2.50 s faster"."""
    if today is None or usual is None:
        return ""
    if measure.text(today) == measure.text(usual):
        return pgettext("today against usual", "the same")
    gap = abs(today - usual)
    if measure is Measure.TIME:
        template = _("{time} faster") if today < usual else _("{time} slower")
        return template.format(time=measure.text(gap))
    if measure is Measure.SPEED:
        template = _("{number} higher") if today > usual else _("{number} lower")
        return template.format(number=measure.text(gap))
    # Translators: These are percentage points. The number always has one decimal.
    template = _("{number} points higher") if today > usual else _("{number} points lower")
    return template.format(number=format_number(gap * 100, 1))


def verdict(today: RecentStats, usual: RecentStats) -> str:
    """Compare today's winning times with the usual ones, in one sentence."""
    now, before = today.values[Measure.TIME], usual.values[Measure.TIME]
    if now is None:
        return _("No win yet today.") if today.games_a_day else _("No games yet today.")
    if before is None:
        one, several = _("Today’s win took {time}."), _("Today’s typical win took {time}.")
    elif abs(now - before) <= before / 50:
        one = _("Today’s win was at your usual pace.")
        several = _("Today you are at your usual pace.")
    elif now < before:
        one = _("Today’s win was {time} faster than usual.")
        several = _("Today you are {time} faster than usual.")
    else:
        one = _("Today’s win was {time} slower than usual.")
        several = _("Today you are {time} slower than usual.")
    template = one if today.wins == 1 else several
    return template.format(time=Measure.TIME.text(abs(now - (before or 0))))


class Losses(NamedTuple):
    """Lost games, counted by their cause and by the technique that would have saved them.

    The keys are the stored ids of `MomentKind` and `Technique`.
    """

    causes: Counter[str]
    techniques: Counter[str]

    @property
    def judged(self) -> int:
        return sum(self.causes.values())


def losses(verdicts: Iterable[tuple[str, str]]) -> Losses:
    """Count pairs of a cause and a technique. An empty id means unknown, and is not counted."""
    found = Losses(Counter(), Counter())
    for cause, technique in verdicts:
        found.causes.update([cause] if cause else [])
        found.techniques.update([technique] if technique else [])
    return found
