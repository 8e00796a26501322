"""Answer questions about the past games of one mode, field and period.

No query reads every game's row. Each walks an index, or reads totals that triggers keep.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import islice
from typing import NamedTuple

from minesweeper.core.metrics.past_game import Flags, PastGame, Result
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store.history.database import Database, Row
from minesweeper.store.history.schema import SAMPLE_KEY, fetch
from minesweeper.store.statistics import analyses
from minesweeper.store.statistics.totals import FIELD_KEY, OWNER_KEY, TIME_PARTS

PAGE_SIZE = 25
# Up to this many games, sorting them is quicker than picking them out of a long index.
_MAX_SORTED_WITHOUT_INDEX = 1000
_ON_FIELD = f"({OWNER_KEY}) = (?, ?, ?, ?, ?)"
_IN_SERIES = f"({FIELD_KEY}, measure, flags) = (?, ?, ?, ?, ?, ?)"
_END_OF_TIME = 1 << 40


class SortOrder(Enum):
    """Games can be sorted by any of these. Each value names a column, and a field of `Win`."""

    DATE = "date"
    RESULT = "result"
    TIME = "ms"
    BBBV = "bbbv"
    SPEED = "speed"
    CLICKS = "clicks"
    EFFICIENCY = "efficiency"


class WinMeasure(Enum):
    """Wins are compared by these. Each value names a column, and a field of `Win`."""

    TIME = "ms"
    SPEED = "speed"
    EFFICIENCY = "efficiency"


class MeasuredWin(NamedTuple):
    """This is one win without help, with its value in some `WinMeasure`."""

    date: int
    value: float
    game_id: str


class Win(NamedTuple):
    """This holds the figures of one win without help. A rate that is undefined is 0."""

    date: int
    number: int  # It orders the games of one second.
    game_id: str
    ms: int
    bbbv: int
    speed: float
    efficiency: float


class RecentGame(NamedTuple):
    """This is a game with its stored analysis, if it has one."""

    date: int
    number: int
    game_id: str
    result: Result
    ms: int
    cleared: float  # The share of its 3BV that was solved.
    is_waiting: bool  # Its analysis is still to be worked out, or to be worked out again.
    analysis: str | None
    old_verdict: tuple[str, str]  # The cause and technique that release 1.1 stored for a loss.


class TimeTotal(NamedTuple):
    """This is the time account of a day's wins, or of a single win."""

    date: int
    wins: int
    parts: Sequence[int]  # The sums in milliseconds, in the order of `TIME_PARTS`.


class PlayedHere(NamedTuple):
    """These are the counts behind the win rate. `played` leaves out the restarts."""

    played: int
    won: int
    restarts: int


class Narrowing(NamedTuple):
    """This narrows a query to a use of flags or a range of 3BV, or turns it to others' games."""

    flags: Flags = Flags.ANY
    bbbv: tuple[int, int] | None = None
    others: bool = False

    @property
    def sql(self) -> str:
        flags = {Flags.ANY: "", Flags.WITH: "AND no_flags = 0", Flags.WITHOUT: "AND no_flags = 1"}
        if self.bbbv is None:
            return flags[self.flags]
        return f"{flags[self.flags]} AND bbbv BETWEEN {self.bbbv[0]:d} AND {self.bbbv[1]:d}"


_ALL_OWN_GAMES = Narrowing()
_WIN = "date, rowid, id, ms, bbbv, speed, efficiency"


class GameQuery:
    """This selects the player's games from the midnight `since` up to the midnight `until`."""

    def __init__(
        self,
        database: Database,
        mode: Mode,
        field: Field,
        since: int,
        until: int = _END_OF_TIME,
        narrowing: Narrowing = _ALL_OWN_GAMES,
    ) -> None:
        self.mode, self.field, self.since, self.until = mode, field, since, until
        self._database, self._narrowing = database, narrowing
        self._key = mode.value, *field, narrowing.others
        self._counts: dict[Result, int] = {}

    def between(self, since: int, until: int = _END_OF_TIME) -> GameQuery:
        """Return a query on the same mode and field, between two other midnights."""
        return GameQuery(self._database, self.mode, self.field, since, until)

    def narrowed(self, narrowing: Narrowing) -> GameQuery:
        """Return a query whose `count` and `pages` cover only some of the games."""
        return GameQuery(self._database, self.mode, self.field, self.since, self.until, narrowing)

    # Counts and lists

    def count(self, *results: Result) -> int:
        """Return how many games ended with any of these results."""
        for result in set(results).difference(self._counts):
            if self._narrowing.sql:
                index = "by_bbbv" if self._narrowing.bbbv else "by_flags"
                rows = self._read_games("count(*)", result, index)
                self._counts[result] = rows[0][0] if rows else 0
            else:
                (self._counts[result],) = self._day_totals(result.value)
        return sum(self._counts[result] for result in results)

    def played_here(self) -> PlayedHere:
        """Return the counts of the games that were not imported."""
        return PlayedHere(*self._day_totals("played_here", "won_here", "restarts_here"))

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

    # Wins and records

    def wins(self, limit: int) -> list[Win]:
        """Return the latest wins without help, oldest first."""
        rows = self._select(_WIN, Result.WON, "date", True, limit)
        return list(map(Win._make, reversed(rows)))

    def figures_up_to(self, last: Win, measure: WinMeasure, limit: int) -> list[Row]:
        """Return one measure and the 3BV of the wins that end with `last`, newest first.

        A trend's line reads thousands of wins, and this is twice as quick as reading them whole.
        """
        where = f"AND (date < {last.date:d} OR rowid <= {last.number:d})"
        query = self.between(self.since, last.date + 1)
        columns = f"{measure.value}, bbbv"
        return query._select(columns, Result.WON, "date", True, limit, where=where)

    def first_win(self) -> Win | None:
        rows = self._select(_WIN, Result.WON, "date", False, 1)
        return Win(*rows[0]) if rows else None

    def sampled_wins(self, limit: int) -> list[Win]:
        """Return a random but repeatable sample of the wins without help, oldest first."""
        return sorted(map(Win._make, self._select(_WIN, Result.WON, SAMPLE_KEY, True, limit)))

    def personal_bests(self, measure: WinMeasure, flags: Flags = Flags.ANY) -> list[MeasuredWin]:
        """Return each win that beat all earlier ones, oldest first, even outside the period."""
        sql = f"""SELECT date, abs(score), game FROM bests WHERE {_IN_SERIES} AND bbbv = 0
            ORDER BY date, number"""
        rows = self._database.read(sql, self.mode.value, *self.field, measure.value, flags.value)
        return list(map(MeasuredWin._make, rows))

    def best_for_each_bbbv(self, flags: Flags) -> dict[int, MeasuredWin]:
        """Return the fastest win for each 3BV, lowest 3BV first, even outside the period."""
        sql = f"""SELECT bbbv, date, max(score), game FROM bests WHERE {_IN_SERIES} AND bbbv > 0
            GROUP BY bbbv ORDER BY bbbv"""
        series = self.mode.value, *self.field, WinMeasure.TIME.value, flags.value
        rows = self._database.read(sql, *series)
        return {bbbv: MeasuredWin(date, abs(score), game) for bbbv, date, score, game in rows}

    def fastest(self) -> PastGame | None:
        """Return the fastest win without help."""
        return self._fastest()

    def fastest_with_replay(self) -> PastGame | None:
        """Return the fastest win without help that still has its replay."""
        return self._fastest("AND replay")

    # Stored analyses

    def recent(self, results: Sequence[Result], limit: int) -> list[RecentGame]:
        """Return the latest games with any of these results, newest first."""
        columns = f"""date, rowid, id, ms, 1.0 * solved / max(bbbv, 1),
            {analyses.CAN_BE_ANALYSED} AND analysis_method < {analyses.METHOD}, analysis,
            ifnull(cause, ''), ifnull(idea, '')"""
        games = [
            RecentGame(date, number, game, result, ms, cleared, bool(waits), text, (cause, idea))
            for result in results
            for date, number, game, ms, cleared, waits, text, cause, idea in self._select(
                columns, result, "date", True, limit
            )
        ]
        return sorted(games, reverse=True)[:limit]

    def time_totals(self, by_day: bool) -> list[TimeTotal]:
        """Return the time account of the analysed wins, oldest first, by day or by game."""
        parts = ", ".join(TIME_PARTS)
        if by_day:
            sql = f"""SELECT day, timed_wins, {parts} FROM days
                WHERE {_ON_FIELD} AND timed_wins AND day >= ? AND day < ? ORDER BY day"""
            rows = self._database.read(sql, *self._key, self.since, self.until)
        else:
            rest = "AND clicking_ms IS NOT NULL ORDER BY date, rowid"
            rows = self._read_games(f"date, 1, {parts}", Result.WON, "by_date", rest)
        return [TimeTotal(row[0], row[1], row[2:]) for row in rows]

    def count_unanalysed(self, result: Result) -> int:
        """Return how many games with this result are waiting for their analysis."""
        return sum(count for (count,) in self._read_unanalysed("count(*)", result))

    def newest_unanalysed(self) -> str | None:
        """Return the id of the newest game that is waiting for its analysis."""
        newest = "ORDER BY date DESC, rowid DESC LIMIT 1"
        rows = self._read_unanalysed("date, id", Result.WON, newest)
        rows += self._read_unanalysed("date, id", Result.LOST, newest)
        return max(rows)[1] if rows else None

    # Reading

    @property
    def _narrowest_index(self) -> str:
        return "by_bbbv" if self._narrowing.bbbv else "by_date"

    def _fastest(self, where: str = "") -> PastGame | None:
        rows = self._select("rowid", Result.WON, "ms", False, 1, where=where)
        return next(iter(fetch(self._database, [rowid for (rowid,) in rows])), None)

    def _day_totals(self, *columns: str) -> list[int]:
        totals = ", ".join(f"total({column})" for column in columns)
        sql = f"SELECT {totals} FROM days WHERE {_ON_FIELD} AND day >= ? AND day < ?"
        rows = self._database.read(sql, *self._key, self.since, self.until)
        return [int(total) for total in rows[0]] if rows else [0] * len(columns)

    def _read_unanalysed(self, columns: str, result: Result, ending: str = "") -> list[Row]:
        rows = []
        for method in range(analyses.METHOD):
            rest = f"AND replay AND analysis_method = {method} {ending}"
            rows += self._read_games(columns, result, "by_field_and_method", rest)
        return rows

    def _sort_keys(self, result: Result, order: str, descending: bool) -> Iterator[Row]:
        """Yield (value, date, rowid) for each game with this result, in sorted order."""
        for offset in range(0, self.count(result), PAGE_SIZE):
            columns = f"{order}, date, rowid"
            yield from self._select(columns, result, order, descending, PAGE_SIZE, offset)

    def _select(
        self,
        columns: str,
        result: Result,
        order: str,
        descending: bool,
        limit: int,
        offset: int = 0,
        where: str = "",
    ) -> list[Row]:
        """Return columns of the games with one result, in order. `where` adds SQL conditions."""
        index = f"by_{order}"
        if index != self._narrowest_index and self.count(result) <= _MAX_SORTED_WITHOUT_INDEX:
            index = self._narrowest_index
        keys = dict.fromkeys((order, "date", "rowid"))
        ordering = ", ".join(f"{key} DESC" if descending else key for key in keys)
        rest = f"{where} ORDER BY {ordering} LIMIT {limit:d} OFFSET {offset:d}"
        return self._read_games(columns, result, index, rest)

    def _read_games(self, columns: str, result: Result, index: str, rest: str = "") -> list[Row]:
        sql = f"""SELECT {columns} FROM games INDEXED BY {index}
            WHERE {_ON_FIELD} AND result = ? AND date >= ? AND date < ?
            {self._narrowing.sql} {rest}"""
        return self._database.read(sql, *self._key, result.value, self.since, self.until)
