"""Is the player getting better? Trends, today against the usual, and how games are lost."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum
from statistics import median
from typing import NamedTuple

from minesweeper.core.metrics.past_game import PastGame, WinCount
from minesweeper.core.text.plain_text import seconds_text, share_text
from minesweeper.language import N_, _

_MOST_BLOCKS = 60
_SMALLEST_BLOCK = 10


class Measure(Enum):
    TIME = "Time"
    SPEED = "3BV/s"
    EFFICIENCY = "Efficiency"
    WIN_RATE = "Win rate"

    @property
    def label(self) -> str:
        """The measure's name in the player's language."""
        return _(_LABELS[self])

    @property
    def more_is_better(self) -> bool:
        return self is not Measure.TIME

    def text(self, value: float | None) -> str:
        if value is None:
            return "–"
        if self is Measure.TIME:
            return f"{seconds_text(round(value))} s"
        return f"{value:.2f}" if self is Measure.SPEED else share_text(value)

    def of(self, game: PastGame) -> float | None:
        """One won game's value. It has no win rate."""
        values = {
            Measure.TIME: game.figures.ms,
            Measure.SPEED: game.speed,
            Measure.EFFICIENCY: game.figures.efficiency,
        }
        return values.get(self)


_LABELS = {
    Measure.TIME: N_("Time"),
    Measure.SPEED: N_("3BV/s"),
    Measure.EFFICIENCY: N_("Efficiency"),
    Measure.WIN_RATE: N_("Win rate"),
}


class ChartPoint(NamedTuple):
    date: int
    value: float
    game: str = ""  # Its id, unless the point stands for several games.


class Trend(NamedTuple):
    """For each point, oldest first: the median around it, and the best value until then."""

    measure: Measure
    points: list[ChartPoint]
    medians: list[float]
    bests: list[float]
    basis: str  # What the points are.


def trend(
    measure: Measure,
    points: list[ChartPoint],
    basis: str,
    best: float | None = None,
    extras: Iterable[ChartPoint] = (),
) -> Trend:
    """`best` stood before the first point. `extras` join a sample, but do not bend its median."""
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
    """Games in a row are taken in blocks, since one game has no rate."""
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
        if blocks and played * 2 < size:  # Too few for a rate of their own.
            before = blocks.pop()
            played, won = played + before.played, won + before.won
        blocks.append(WinCount(counts[-1].date, played, won))
    points = [ChartPoint(date, won / played) for date, played, won in blocks]
    each = round(total / len(blocks)) if blocks else 0
    basis = f"A point is about {each:,} games" if len(blocks) > 1 else games_text(total)
    return trend(Measure.WIN_RATE, points, basis)


def games_text(games: int) -> str:
    return "1 game" if games == 1 else f"{games:,} games"


class RecentStats(NamedTuple):
    """How the player did over some days. Time, speed and efficiency are medians of the wins."""

    games_a_day: float | None
    wins: int  # How many the medians rest on.
    values: dict[Measure, float | None]


def form(days: Sequence[WinCount], wins: dict[Measure, list[float]]) -> RecentStats:
    played, won = sum(day.played for day in days), sum(day.won for day in days)
    values = {measure: median(found) if found else None for measure, found in wins.items()}
    values[Measure.WIN_RATE] = won / played if played else None
    return RecentStats(played / len(days) if days else None, len(wins[Measure.TIME]), values)


def change_text(measure: Measure, today: float | None, usual: float | None) -> str:
    if today is None or usual is None:
        return ""
    gap = measure.text(abs(today - usual))
    if measure.text(today) == measure.text(usual):
        return "the same"
    if measure is Measure.TIME:
        return f"{gap} faster" if today < usual else f"{gap} slower"
    if measure is not Measure.SPEED:  # A gap between two percentages.
        gap = f"{abs(today - usual) * 100:.1f} points"
    return f"{gap} higher" if today > usual else f"{gap} lower"


def verdict(today: RecentStats, usual: RecentStats) -> str:
    now, before = today.values[Measure.TIME], usual.values[Measure.TIME]
    if now is None:
        return "No win yet today." if today.games_a_day else "No games yet today."
    if before is None:
        one, several = "Today’s win took {}.", "Today’s typical win took {}."
    elif abs(now - before) <= before / 50:
        one, several = "Today’s win was at your usual pace.", "Today you are at your usual pace."
    elif now < before:
        one, several = (
            "Today’s win was {} faster than usual.",
            "Today you are {} faster than usual.",
        )
    else:
        one, several = (
            "Today’s win was {} slower than usual.",
            "Today you are {} slower than usual.",
        )
    return (one if today.wins == 1 else several).format(Measure.TIME.text(abs(now - (before or 0))))


class Losses(NamedTuple):
    """By the ids of the review's kinds, and of the ideas that would have saved the game."""

    causes: Counter[str]
    techniques: Counter[str]

    @property
    def judged(self) -> int:
        return sum(self.causes.values())


def losses(verdicts: Iterable[tuple[str, str]]) -> Losses:
    found = Losses(Counter(), Counter())
    for cause, technique in verdicts:
        found.causes.update([cause] if cause else [])
        found.techniques.update([technique] if technique else [])
    return found
