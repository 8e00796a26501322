"""What Statistics shows of one mode, field and period: the history, as the coach reads it."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from minesweeper.coach import progress
from minesweeper.coach.progress import ChartPoint, Measure, RecentStats, Trend
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, PastGame, Result, midnight
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import seconds_text, share_text
from minesweeper.language import _
from minesweeper.store.history.history import History
from minesweeper.store.history.query import GameQuery

MOST_POINTS = 160
_LATEST_POINTS = 5  # A sample always has these, and every personal best.
USUAL_WINS, USUAL_DAYS = 100, 30
_MOST_SINGLE_GAMES = 500  # A win rate over more is worked out from the counts of whole days.
_COLUMNS = {Measure.TIME: "ms", Measure.SPEED: "speed", Measure.EFFICIENCY: "efficiency"}
_RESULTS = {
    Result.WON: "Won",
    Result.HELPED: "Won with help",
    Result.LOST: "Lost",
    Result.ABANDONED: "Abandoned",
    Result.RESTART: "Restart",
}
# What the list of games can be sorted by, with the headings.
ORDERS = {
    "date": "Date",
    "result": "Result",
    "ms": "Seconds",
    "bbbv": "3BV",
    "speed": "3BV/s",
    "clicks": "Clicks",
    "efficiency": "Efficiency",
}


class Period(Enum):
    TODAY = "Today", 1
    WEEK = "Last 7 days", 7
    MONTH = "Last 30 days", 30
    YEAR = "Last year", 365
    EVER = "All time", 0

    def __init__(self, label: str, days: int) -> None:
        self.label, self.days = label, days


class PersonalRecord(NamedTuple):
    label: str
    value: str
    game: PastGame | None


class Progress:
    def __init__(
        self, history: History, mode: Mode, field: Field, period: Period = Period.EVER
    ) -> None:
        now = time.time()
        self.history, self.period = history, period
        self._today = midnight(now)
        since = midnight(now, period.days - 1) if period.days else 0
        self.query = history.query(mode, field, since)

    def trend(self, measure: Measure) -> Trend:
        query = self.query
        if measure is Measure.WIN_RATE:
            counts = query.own_counts(by_day=True)
            if sum(count.played for count in counts) <= _MOST_SINGLE_GAMES:
                counts = query.own_counts(by_day=False)
            return progress.win_rate_trend(counts)
        column, wins = _COLUMNS[measure], query.count(Result.WON)
        points = [ChartPoint(*row) for row in query.wins(column, "lot", MOST_POINTS)]
        bests = [ChartPoint(*row) for row in query.bests(column)]
        earlier = next((best.value for best in bests[::-1] if best.date < query.since), None)
        bests = [best for best in bests if best.date >= query.since]
        basis = "1 win" if wins == 1 else f"{wins:,} wins"
        if wins <= MOST_POINTS:
            return progress.trend(measure, points, basis, earlier)
        latest = [ChartPoint(*row) for row in query.wins(column, "date", _LATEST_POINTS)]
        return progress.trend(measure, points, f"A sample of {basis}", earlier, bests + latest)

    def today(self) -> RecentStats:
        return _form(self.query.between(self._today))

    def usual(self) -> RecentStats:
        """The latest wins and days before today, within the period if it has any such days."""
        since = 0 if self.period is Period.TODAY else self.query.since
        return _form(self.query.between(since, self._today), USUAL_WINS)

    def records(self) -> list[PersonalRecord]:
        def record(label: str, measure: Measure, also: str = "") -> PersonalRecord:
            game = self.query.best(_COLUMNS[measure], measure.more_is_better, also)
            return PersonalRecord(label, measure.text(measure.of(game) if game else None), game)

        records = [record(measure.value, measure) for measure in _COLUMNS]
        return [*records, record("Time without flags", Measure.TIME, "no_flags")]

    def games(
        self, results: Sequence[Result], order: str, descending: bool
    ) -> Iterator[list[PastGame]]:
        return self.query.pages(results, order, descending)


def _form(query: GameQuery, most_wins: int = 1000) -> RecentStats:
    wins = {
        measure: [value for _date, value, _game in query.wins(column, "date", most_wins)]
        for measure, column in _COLUMNS.items()
    }
    return progress.form(query.own_counts(by_day=True)[-USUAL_DAYS:], wins)


def fields_to_choose(history: History, mode: Mode) -> list[Field]:
    """The levels, and then every other field that has a game."""
    levels = list(LEVELS.values())
    others = [field for field in history.fields(mode) if field not in levels]
    return levels + sorted(others, key=lambda field: field == UNKNOWN_FIELD)


def past_field_name(field: Field) -> str:
    if field == UNKNOWN_FIELD:
        return "Custom, size unknown"
    levels = (name.title() for name, level in LEVELS.items() if level == field)
    mines = "1 mine" if field.mines == 1 else f"{field.mines} mines"
    return next(levels, f"{field.width}×{field.height}, {mines}")


field_name = past_field_name


def game_headings() -> list[str]:
    """Return the translated headings of the columns that `game_texts` fills."""
    return [_(heading) for heading in ORDERS.values()]


def date_text(date: int, with_time: bool = True) -> str:
    return time.strftime("%Y-%m-%d %H:%M" if with_time else "%Y-%m-%d", time.localtime(date))


def game_texts(game: PastGame) -> tuple[str, ...]:
    """Under the headings of `ORDERS`."""
    figures, speed = game.figures, game.speed
    return (
        date_text(game.date),
        f"{_RESULTS[game.result]}, imported" if game.imported else _RESULTS[game.result],
        seconds_text(figures.ms),
        str(figures.bbbv) if game.result.is_win else f"{figures.solved_bbbv}/{figures.bbbv}",
        "" if speed is None else Measure.SPEED.text(speed),
        str(figures.clicks),
        "" if figures.efficiency is None else share_text(figures.efficiency),
    )
