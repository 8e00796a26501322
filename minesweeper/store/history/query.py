"""The past games of one mode and field, since a date.

No question here reads all the games: each walks an index, or reads what triggers keep up to date.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from itertools import islice

from minesweeper.core.metrics.past_game import PastGame, Result, WinCount
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store.history.database import Database, Row
from minesweeper.store.history.schema import FIELD_KEY, fetch

PAGE = 25
_FEW = 1000  # So many games are quicker sorted afresh than picked out of a long index.
_ON_FIELD = f"({FIELD_KEY}) = (?, ?, ?, ?)"
_FOR_EVER = 1 << 40


class GameQuery:
    def __init__(
        self, database: Database, mode: Mode, field: Field, since: int, until: int = _FOR_EVER
    ) -> None:
        self.mode, self.field, self.since, self.until = mode, field, since, until
        self._database = database
        self._key = mode.value, *field
        self._counts: dict[Result, int] = {}

    def between(self, since: int, until: int = _FOR_EVER) -> GameQuery:
        """Both are midnights."""
        return GameQuery(self._database, self.mode, self.field, since, until)

    def count(self, *results: Result) -> int:
        sql = f"SELECT total({{}}) FROM days WHERE {_ON_FIELD} AND day >= ? AND day < ?"
        for result in set(results).difference(self._counts):
            rows = self._database.read(sql.format(result.value), *self._key, self.since, self.until)
            self._counts[result] = int(rows[0][0]) if rows else 0
        return sum(self._counts[result] for result in results)

    def pages(
        self, results: Sequence[Result], order: str, descending: bool
    ) -> Iterator[list[PastGame]]:
        """Sorted by "date", "result" or one of `tables.ORDERS`."""
        if order == "result":
            ranked = results[::-1] if descending else results
            keys: Iterator[Row] = (k for each in ranked for k in self._keys(each, "date", True))
        else:
            streams = (self._keys(result, order, descending) for result in results)
            keys = iter(heapq.merge(*streams, reverse=descending))
        while page := [key[-1] for key in islice(keys, PAGE)]:
            yield fetch(self._database, page)

    def wins(self, column: str, order: str, most: int) -> list[tuple[int, float, str]]:
        """(date, value, id) of the wins without help that are last in an order. Oldest first."""
        rows = self._select(f"date, rowid, {column}, id", Result.WON, order, True, most)
        return [(date, value, game) for date, _, value, game in sorted(rows) if value]

    def best(self, column: str, descending: bool, also: str = "") -> PastGame | None:
        """The first win without help in that order, of those for which `also` holds."""
        where = f"AND {column} > 0" * descending + f" AND {also}" * bool(also)
        index = "without_flags" if also == "no_flags" else ""
        rows = self._select("rowid", Result.WON, column, descending, 1, where=where, index=index)
        return next(iter(fetch(self._database, [rowid for (rowid,) in rows])), None)

    def bests(self, column: str) -> list[tuple[int, float, str]]:
        """(date, value, id) of each win that beat all before it, however long ago. Oldest first."""
        sql = f"""SELECT date, abs(score), game FROM bests WHERE {_ON_FIELD} AND measure = ?
            ORDER BY date, number"""
        return self._database.read(sql, *self._key, column)

    def own_counts(self, by_day: bool) -> list[WinCount]:
        """Of the games played here, restarts left out. An archive holds wins, and tells no rate."""
        if by_day:
            sql = f"""SELECT day, own_played, own_won FROM days
                WHERE {_ON_FIELD} AND own_played AND day >= ? AND day < ? ORDER BY day"""
        else:
            sql = f"""SELECT date, 1, result IN ('won', 'helped') FROM games INDEXED BY by_date
                WHERE {_ON_FIELD} AND result IN ('won', 'helped', 'lost', 'abandoned')
                AND NOT imported AND date >= ? AND date < ? ORDER BY date, rowid"""
        rows = self._database.read(sql, *self._key, self.since, self.until)
        return list(map(WinCount._make, rows))

    def losses(self, most: int) -> list[tuple[str, str | None, str | None]]:
        """(id, cause, idea) of the latest losses that are judged or can be. Newest first."""
        rows = self._select("id, cause, idea, replay", Result.LOST, "date", True, most)
        return [
            (game, cause, technique) for game, cause, technique, replay in rows if replay or cause
        ]

    def _keys(self, result: Result, order: str, descending: bool) -> Iterator[Row]:
        columns, offset = f"{order}, date, rowid", 0
        while rows := self._select(columns, result, order, descending, PAGE, offset):
            yield from rows
            offset += PAGE

    def _select(
        self,
        columns: str,
        result: Result,
        order: str,
        descending: bool,
        most: int,
        offset: int = 0,
        where: str = "",
        index: str = "",
    ) -> list[Row]:
        is_by_date = order == "date" or self.count(result) <= _FEW
        index = "by_date" if is_by_date else index or f"by_{order}"
        keys = dict.fromkeys((order, "date", "rowid"))
        ordering = ", ".join(f"{key} DESC" if descending else key for key in keys)
        sql = f"""SELECT {columns} FROM games INDEXED BY {index}
            WHERE {_ON_FIELD} AND result = ? AND date >= ? AND date < ? {where}
            ORDER BY {ordering} LIMIT ? OFFSET ?"""
        span = self.since, self.until
        return self._database.read(sql, *self._key, result.value, *span, most, offset)
