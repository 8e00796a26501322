"""Read the trends, records and lists of games that Statistics shows from the history."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from minesweeper.coach import progress
from minesweeper.coach.progress import ChartPoint, Measure, RecentStats, Trend
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, PastGame, Result, midnight
from minesweeper.core.rules.field import LEVELS, Field, field_name
from minesweeper.core.rules.mode import Mode
from minesweeper.language import (
    N_,
    NP_,
    DateStyle,
    _,
    format_date,
    format_number,
    format_share,
    format_time,
    ngettext,
    pgettext,
)
from minesweeper.store.history.history import History
from minesweeper.store.history.query import GameQuery, SortOrder, WinMeasure

MAX_POINTS = 160  # A chart of more wins than this shows a sample of them.
_LATEST_POINTS = (
    5  # A sample always includes this many of the latest wins, and every personal best.
)
USUAL_WINS, USUAL_DAYS = 100, 30
_MAX_SINGLE_GAMES = 500  # A win rate over more games is worked out from the counts of whole days.
_WIN_MEASURES = {
    Measure.TIME: WinMeasure.TIME,
    Measure.SPEED: WinMeasure.SPEED,
    Measure.EFFICIENCY: WinMeasure.EFFICIENCY,
}
_RESULT_LABELS = {
    Result.WON: NP_("game result", "Won"),
    Result.HELPED: NP_("game result", "Won with help"),
    Result.LOST: NP_("game result", "Lost"),
    Result.ABANDONED: NP_("game result", "Abandoned"),
    # Translators: A game that was given up after only a few clicks.
    Result.RESTART: NP_("game result", "Restart"),
}
_IMPORTED_RESULT_LABELS = {
    Result.WON: NP_("game result", "Won, imported"),
    Result.HELPED: NP_("game result", "Won with help, imported"),
    Result.LOST: NP_("game result", "Lost, imported"),
    Result.ABANDONED: NP_("game result", "Abandoned, imported"),
    Result.RESTART: NP_("game result", "Restart, imported"),
}
_HEADINGS = {
    SortOrder.DATE: N_("Date"),
    SortOrder.RESULT: N_("Result"),
    SortOrder.TIME: N_("Seconds"),
    SortOrder.BBBV: N_("3BV"),
    SortOrder.SPEED: N_("3BV/s"),
    SortOrder.CLICKS: N_("Clicks"),
    SortOrder.EFFICIENCY: N_("Efficiency"),
}


class Period(Enum):
    """A period's value is its length in calendar days, including today. 0 means no limit."""

    TODAY = 1
    WEEK = 7
    MONTH = 30
    YEAR = 365
    EVER = 0

    @property
    def label(self) -> str:
        return pgettext("period", _PERIOD_LABELS[self])


_PERIOD_LABELS = {
    Period.TODAY: NP_("period", "Today"),
    Period.WEEK: NP_("period", "Last 7 days"),
    Period.MONTH: NP_("period", "Last 30 days"),
    # Translators: The last 365 days, not the previous calendar year.
    Period.YEAR: NP_("period", "Last year"),
    Period.EVER: NP_("period", "All time"),
}


class PersonalRecord(NamedTuple):
    """This is one row of the table of records. `game` is None while there is no record."""

    label: str
    value: str
    game: PastGame | None


class Progress:
    """This answers Statistics' questions about one mode, field and period."""

    def __init__(
        self, history: History, mode: Mode, field: Field, period: Period = Period.EVER
    ) -> None:
        now = time.time()
        self.history, self.period = history, period
        self._today = midnight(now)
        since = midnight(now, period.value - 1) if period.value else 0
        self.query = history.query(mode, field, since)

    def trend(self, measure: Measure) -> Trend:
        """Return the chart of one measure over the period."""
        query = self.query
        if measure is Measure.WIN_RATE:
            counts = query.win_counts(by_day=True)
            if sum(count.played for count in counts) <= _MAX_SINGLE_GAMES:
                counts = query.win_counts(by_day=False)
            return progress.win_rate_trend(counts)
        stored, wins = _WIN_MEASURES[measure], query.count(Result.WON)
        points = [ChartPoint(*win) for win in query.sample_of_wins(stored, MAX_POINTS)]
        bests = [ChartPoint(*win) for win in query.personal_bests(stored)]
        earlier = next((best.value for best in bests[::-1] if best.date < query.since), None)
        bests = [best for best in bests if best.date >= query.since]
        if wins <= MAX_POINTS:
            basis = ngettext("{count} win", "{count} wins", wins).format(count=format_number(wins))
            return progress.trend(measure, points, basis, earlier)
        latest = [ChartPoint(*win) for win in query.latest_wins(stored, _LATEST_POINTS)]
        text = ngettext("A sample of {count} win", "A sample of {count} wins", wins)
        basis = text.format(count=format_number(wins))
        return progress.trend(measure, points, basis, earlier, bests + latest)

    def today(self) -> RecentStats:
        """Return how the player has done since midnight, whatever the period is."""
        return _recent_stats(self.query.between(self._today))

    def usual(self) -> RecentStats:
        """Return how the player did in the latest wins and days before today.

        They are taken from the period, unless the period is just today.
        """
        since = 0 if self.period is Period.TODAY else self.query.since
        return _recent_stats(self.query.between(since, self._today), USUAL_WINS)

    def records(self) -> list[PersonalRecord]:
        """Return the period's best time, 3BV/s and efficiency, and its best time without flags."""

        def record(label: str, measure: Measure, game: PastGame | None) -> PersonalRecord:
            return PersonalRecord(label, measure.text(measure.of(game) if game else None), game)

        records = [
            record(measure.label, measure, self.query.best(stored))
            for measure, stored in _WIN_MEASURES.items()
        ]
        without_flags = self.query.fastest_without_flags()
        return [*records, record(_("Time without flags"), Measure.TIME, without_flags)]

    def games(
        self, results: Sequence[Result], order: SortOrder, descending: bool
    ) -> Iterator[list[PastGame]]:
        """Yield the period's games with these results, sorted, a page at a time."""
        return self.query.pages(results, order, descending)


def _recent_stats(query: GameQuery, max_wins: int = 1000) -> RecentStats:
    wins = {
        measure: [win.value for win in query.latest_wins(stored, max_wins)]
        for measure, stored in _WIN_MEASURES.items()
    }
    return progress.form(query.win_counts(by_day=True)[-USUAL_DAYS:], wins)


def fields_to_choose(history: History, mode: Mode) -> list[Field]:
    """Return the levels' fields, and then every other field on which there is a game."""
    levels = list(LEVELS.values())
    others = [field for field in history.fields(mode) if field not in levels]
    return levels + sorted(others, key=lambda field: field == UNKNOWN_FIELD)


def past_field_name(field: Field) -> str:
    """Name a past game's field. Release 1.0 did not log the size of a custom one."""
    return _("Custom, size unknown") if field == UNKNOWN_FIELD else field_name(field)


def date_text(date: int, with_time: bool = True) -> str:
    """Write a timestamp as a numeric local date, with or without the time of day."""
    local = datetime.fromtimestamp(date)
    day = format_date(local, DateStyle.NUMERIC)
    if not with_time:
        return day
    # Translators: {time} is a time of day, such as 14:05.
    return pgettext("date and time", "{date} {time}").format(date=day, time=f"{local:%H:%M}")


def game_headings() -> list[str]:
    """Return the translated headings of a list of games: one for each `SortOrder`."""
    return [_(_HEADINGS[order]) for order in SortOrder]


def game_texts(game: PastGame) -> tuple[str, ...]:
    """Return a game's row in a list of games, to go under `game_headings`."""
    counts, speed = game.counts, game.speed
    labels = _IMPORTED_RESULT_LABELS if game.imported else _RESULT_LABELS
    return (
        date_text(game.date),
        pgettext("game result", labels[game.result]),
        format_time(counts.ms, unit=False),
        str(counts.bbbv) if game.result.is_win else f"{counts.solved_bbbv}/{counts.bbbv}",
        "" if speed is None else Measure.SPEED.text(speed),
        str(counts.clicks),
        "" if counts.efficiency is None else format_share(counts.efficiency),
    )
