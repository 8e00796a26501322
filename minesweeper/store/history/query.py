"""Answer questions about the past games of one mode, field and period.

No query reads all the games. Each walks an index, or reads a table that triggers keep up to date.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import islice
from typing import NamedTuple

from minesweeper.core.metrics.past_game import PastGame, Result, WinCount
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store.history.database import Database, Row
from minesweeper.store.history.schema import FIELD_KEY, SAMPLE_KEY, fetch

PAGE_SIZE = 25
# Up to this many games, sorting them is quicker than picking them out of a long index.
_MAX_SORTED_WITHOUT_INDEX = 1000
_ON_FIELD = f"({FIELD_KEY}) = (?, ?, ?, ?)"
_END_OF_TIME = 1 << 40


class SortOrder(Enum):
    """Games can be sorted by any of these. The values are column names, for this module's use."""

    DATE = "date"
    RESULT = "result"
    TIME = "ms"
    BBBV = "bbbv"
    SPEED = "speed"
    CLICKS = "clicks"
    EFFICIENCY = "efficiency"


class WinMeasure(Enum):
    """Wins are compared by these. The values are column names, for this module's use."""

    TIME = "ms"
    SPEED = "speed"
    EFFICIENCY = "efficiency"


class MeasuredWin(NamedTuple):
    """This is one win without help, with its value in some `WinMeasure`."""

    date: int
    value: float
    game_id: str


class StoredLoss(NamedTuple):
    """This is a lost game. Its cause and technique are None until it has been judged."""

    game_id: str
    cause: str | None
    technique: str | None


class GameQuery:
    """This selects the games from the midnight `since` up to the midnight `until`."""

    def __init__(
        self, database: Database, mode: Mode, field: Field, since: int, until: int = _END_OF_TIME
    ) -> None:
        self.mode, self.field, self.since, self.until = mode, field, since, until
        self._database = database
        self._key = mode.value, *field
        self._counts: dict[Result, int] = {}

    def between(self, since: int, until: int = _END_OF_TIME) -> GameQuery:
        """Return a query on the same mode and field, between two other midnights."""
        return GameQuery(self._database, self.mode, self.field, since, until)

    def count(self, *results: Result) -> int:
        """Return how many games ended with any of these results."""
        for result in set(results).difference(self._counts):
            sql = (
                f"SELECT total({result.value}) FROM days WHERE {_ON_FIELD} AND day >= ? AND day < ?"
            )
            rows = self._database.read(sql, *self._key, self.since, self.until)
            self._counts[result] = int(rows[0][0]) if rows else 0
        return sum(self._counts[result] for result in results)

    def pages(
        self, results: Sequence[Result], order: SortOrder, descending: bool
    ) -> Iterator[list[PastGame]]:
        """Yield the games with these results, sorted, a page at a time.

        Sorting by result follows the order of `results`, with the newest first within each.
        """
        keys: Iterator[Row]
        if order is SortOrder.RESULT:
            ranked = results[::-1] if descending else results
            keys = (key for result in ranked for key in self._sort_keys(result, "date", True))
        else:
            streams = (self._sort_keys(result, order.value, descending) for result in results)
            keys = iter(heapq.merge(*streams, reverse=descending))
        while rowids := [rowid for _value, _date, rowid in islice(keys, PAGE_SIZE)]:
            yield fetch(self._database, rowids)

    def latest_wins(self, measure: WinMeasure, limit: int) -> list[MeasuredWin]:
        """Return the latest wins without help, oldest first."""
        return self._wins(measure, "date", limit)

    def sample_of_wins(self, measure: WinMeasure, limit: int) -> list[MeasuredWin]:
        """Return a random but repeatable sample of the wins without help, oldest first."""
        return self._wins(measure, SAMPLE_KEY, limit)

    def best(self, measure: WinMeasure) -> PastGame | None:
        """Return the win without help that has the lowest time, or the highest other measure."""
        if measure is WinMeasure.TIME:
            return self._first_win("ms")
        # A rate that is undefined is stored as 0.
        return self._first_win(measure.value, descending=True, where=f"AND {measure.value} > 0")

    def fastest_without_flags(self) -> PastGame | None:
        """Return the fastest win without help in which no flag was placed."""
        return self._first_win("ms", where="AND no_flags", index="without_flags")

    def fastest_played_here(self) -> PastGame | None:
        """Return the fastest win without help that was not imported."""
        return self._first_win("ms", where="AND NOT imported")

    def fastest_with_replay(self) -> PastGame | None:
        """Return the fastest win without help that still has its replay."""
        return self._first_win("ms", where="AND replay")

    def personal_bests(self, measure: WinMeasure) -> list[MeasuredWin]:
        """Return each win that beat all earlier ones, oldest first, even outside the period."""
        sql = f"""SELECT date, abs(score), game FROM bests WHERE {_ON_FIELD} AND measure = ?
            ORDER BY date, number"""
        return [MeasuredWin(*row) for row in self._database.read(sql, *self._key, measure.value)]

    def win_counts(self, by_day: bool) -> list[WinCount]:
        """Return the games played and won, for each day or for each game, oldest first.

        Restarts are left out. So are imported games, because people keep mostly their wins.
        """
        if by_day:
            sql = f"""SELECT day, own_played, own_won FROM days
                WHERE {_ON_FIELD} AND own_played AND day >= ? AND day < ? ORDER BY day"""
        else:
            sql = f"""SELECT date, 1, result IN ('won', 'helped') FROM games INDEXED BY by_date
                WHERE {_ON_FIELD} AND result IN ('won', 'helped', 'lost', 'abandoned')
                AND NOT imported AND date >= ? AND date < ? ORDER BY date, rowid"""
        rows = self._database.read(sql, *self._key, self.since, self.until)
        return list(map(WinCount._make, rows))

    def losses(self, limit: int) -> list[StoredLoss]:
        """Return the latest losses, newest first, if they are judged or have a replay to judge."""
        rows = self._select("id, cause, idea, replay", Result.LOST, "date", True, limit)
        return [
            StoredLoss(game_id, cause, technique)
            for game_id, cause, technique, replay in rows
            if replay or cause
        ]

    def _wins(self, measure: WinMeasure, order: str, limit: int) -> list[MeasuredWin]:
        """Return the wins that come last in an order, leaving out those with no value."""
        rows = self._select(f"date, rowid, {measure.value}, id", Result.WON, order, True, limit)
        return [MeasuredWin(date, value, game) for date, _, value, game in sorted(rows) if value]

    def _first_win(
        self, order: str, descending: bool = False, where: str = "", index: str = ""
    ) -> PastGame | None:
        rows = self._select("rowid", Result.WON, order, descending, 1, where=where, index=index)
        return next(iter(fetch(self._database, [rowid for (rowid,) in rows])), None)

    def _sort_keys(self, result: Result, order: str, descending: bool) -> Iterator[Row]:
        """Yield (value, date, rowid) for each game with this result, in sorted order."""
        columns, offset = f"{order}, date, rowid", 0
        while rows := self._select(columns, result, order, descending, PAGE_SIZE, offset):
            yield from rows
            offset += PAGE_SIZE

    def _select(
        self,
        columns: str,
        result: Result,
        order: str,
        descending: bool,
        limit: int,
        offset: int = 0,
        where: str = "",
        index: str = "",
    ) -> list[Row]:
        """Return columns of the games with one result. `where` adds SQL conditions."""
        is_by_date = order == "date" or self.count(result) <= _MAX_SORTED_WITHOUT_INDEX
        index = "by_date" if is_by_date else index or f"by_{order}"
        keys = dict.fromkeys((order, "date", "rowid"))
        ordering = ", ".join(f"{key} DESC" if descending else key for key in keys)
        sql = f"""SELECT {columns} FROM games INDEXED BY {index}
            WHERE {_ON_FIELD} AND result = ? AND date >= ? AND date < ? {where}
            ORDER BY {ordering} LIMIT ? OFFSET ?"""
        span = self.since, self.until
        return self._database.read(sql, *self._key, result.value, *span, limit, offset)
