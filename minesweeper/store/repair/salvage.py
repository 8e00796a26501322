"""Rescue games, daily results and puzzle progress from a database file that is damaged.

SQLite may refuse to open such a file, so `PageReader` reads its pages directly. That gives loose
*records* of two kinds: the rows of tables, each with the *rowid* by which SQLite numbers a table's
rows, and the entries of indexes, which have none. A record does not say which table or index it is
from, so this module tells that by how many values it has.

Damage can also change a value and leave its row readable. So each game and each daily result is
compared with the checksum that was stored for it in another table. A row is *sound* if it matches,
and *doubtful* if it does not or has no checksum, as in every file of release 1.1. The rebuild takes
a sound row as it is, and a doubtful one only if it has nothing better, such as a replay.

Release 1.1 also kept puzzle progress in the database, in three tables that are no longer used.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from minesweeper.store.history.checksums import checksum
from minesweeper.store.history.database import Row
from minesweeper.store.history.schema import NO_REPLAY, RESTART_POOL, SAMPLE_KEY
from minesweeper.store.history.stored_rows import GameRow, past_game_in
from minesweeper.store.repair.sqlite_pages import FoundRecord, PageReader

# The rows of these tables are recognised by their number of columns.
_TABLES_BY_COLUMN_COUNT = {
    1: "puzzle_games",  # The id of a game that has been searched for puzzles.
    3: "puzzle_answers",  # The technique that a puzzle was about, the date, and the time taken.
    6: "puzzle_cards",  # A puzzle that is to be repeated, and how it has gone so far.
    8: "daily",  # A daily board's date, and its result.
}
_FEWEST_GAME_COLUMNS = 33  # `games` had this many in release 1.1, and has more now.
_SHORTEST_GAME_ID = 16  # Shorter text in an index is something else, such as a player's name.
_VERSION_BYTES = slice(60, 64)  # This is where the file's header has `PRAGMA user_version`.
_VERSION_OF_RELEASE_1_1 = 1


class Salvage:
    """This is what can be rescued from one damaged file. Run `read` to its end to fill it in.

    `column_defaults` has today's columns of the `games` table in order, with their default values.
    """

    def __init__(self, column_defaults: GameRow) -> None:
        self.sound_games: list[GameRow] = []
        self.doubtful_games: list[GameRow] = []
        self.sound_daily_results: list[Row] = []
        self.doubtful_daily_results: list[Row] = []
        # This has every game that the file is known to have held, even if its row is gone. So it
        # tells how many games were lost, and in what order the games were added.
        self.rowids_by_game_id: dict[str, int] = {}
        self.knows_all_ids = False  # Whether `rowids_by_game_id` is sure to lack no game.
        self.may_have_lost_answers = False  # Whether puzzle answers of release 1.1 may be gone.
        self._column_defaults = column_defaults
        self._records = _Records()

    def read(self, data: bytes) -> Iterator[None]:
        """Read the file's bytes, and yield after each short step."""
        reader = PageReader(data)
        for page in reader.pages():
            for record in page:
                self._records.add(record)
            yield
        # Each id is in the `games` table and again in an index. One bad page cannot take both.
        self.knows_all_ids = reader.bad_pages <= 1
        if reader.bad_pages and _has_puzzle_tables(data):
            self.may_have_lost_answers = not self._has_all_answers()
        yield from self._rescue_games()
        self._rescue_daily_results()

    def puzzle_rows(self, table: str) -> list[Row]:
        """Return the rows of one of release 1.1's puzzle tables, oldest first."""
        if table == "puzzle_games":  # It is not rescued, because games can be searched again.
            return []
        rows = self._records.rows_of(table)
        return [rows[rowid] for rowid in sorted(rows)]

    def _has_all_answers(self) -> bool:
        """Return whether every row of `puzzle_answers` was found, as far as that can be told."""
        answers = self._records.rows_of("puzzle_answers")
        # No answer was ever deleted, so the rowids ran from 1 without a gap. If no answer was
        # found at all, the table's only page may be the bad one, so that counts as a gap.
        has_gap = len(answers) != max(answers, default=1)
        # Losing the last answers leaves no gap, but the index by technique still has their rowids.
        techniques = {technique for technique, _date, _ms in answers.values()}
        indexed = (rowid for value, rowid in self._records.index_entries if value in techniques)
        return not has_gap and all(rowid in answers for rowid in indexed)

    def _rescue_games(self) -> Iterator[None]:
        """Keep each game whose row can be used, and note the ids of all games, used or not."""
        indexed_ids = self._records.possible_ids_by_rowid()
        for rowid, values in sorted(self._records.rows_of("games").items()):
            # A row of release 1.1 lacks the later columns, which then keep their defaults.
            row = self._column_defaults | dict(zip(self._column_defaults, values, strict=False))
            is_sound = self._records.matches_checksum("games", row["id"], tuple(row.values()))
            row["id"] = _true_id(row, indexed_ids.pop(rowid, []))
            self.rowids_by_game_id[row["id"]] = rowid
            with suppress(ValueError, TypeError, OverflowError):
                past_game_in(row)  # This raises if the values make no sense as a game.
                if is_sound:
                    self.sound_games.append(row)
                else:
                    self.doubtful_games.append(self._with_unchecked_values_made_safe(row))
            yield
        self._note_games_without_rows(indexed_ids)

    def _note_games_without_rows(self, indexed_ids: dict[int, list[str]]) -> None:
        """Note the ids that an index has for rowids at which no game was found."""
        # `puzzle_games` has an index of game ids too, but its rowids are not those of `games`.
        searched = {(row[0], rowid) for rowid, row in self._records.rows_of("puzzle_games").items()}
        for rowid, game_ids in indexed_ids.items():
            for game_id in game_ids:
                if len(game_id) >= _SHORTEST_GAME_ID and (game_id, rowid) not in searched:
                    self.rowids_by_game_id.setdefault(game_id, rowid)

    def _with_unchecked_values_made_safe(self, row: GameRow) -> GameRow:
        """Return a doubtful row without the nonsense that `past_game_in` would not have noticed."""
        # The last columns hold the coach's analysis of the game, which can be worked out again.
        columns = list(row)
        analysis_columns = columns[columns.index("analysis_method") :]
        no_analysis = {column: self._column_defaults[column] for column in analysis_columns}
        # `replay` is one of a few codes, which say how long the game's replay is kept.
        is_known_code = row["replay"] in range(NO_REPLAY, RESTART_POOL + 1)
        replay = row["replay"] if is_known_code else NO_REPLAY
        # `source` is the name of the file that the game was imported from, so it must be text.
        return {**row, **no_analysis, "replay": replay, "source": str(row["source"])}

    def _rescue_daily_results(self) -> None:
        for row in self._records.rows_of("daily").values():
            day = row[0]
            with suppress(ValueError, TypeError):
                date.fromisoformat(day)  # This raises if the row is damaged, or of another table.
                if self._records.matches_checksum("daily", day, row):
                    self.sound_daily_results.append(row)
                else:
                    self.doubtful_daily_results.append(row)


class _Records:
    """This holds a file's loose records, grouped by the table or index they seem to be from."""

    def __init__(self) -> None:
        # Each is a column's value and its row's rowid. All one-column indexes are mixed in here.
        self.index_entries: set[Row] = set()
        self._checksums: set[Row] = set()  # Each is a table's name, a row's key and a checksum.
        self._tables: dict[str, dict[int, Row]] = {}

    def add(self, record: FoundRecord) -> None:
        """Put a record in its group. A row of a table that is not rescued is dropped."""
        rowid, values = record
        if rowid is None and len(values) == 2:
            self.index_entries.add(values)
        elif rowid is None:  # The `checksums` table has no rowids, so it is stored like an index.
            self._checksums.add(values)
        elif len(values) >= _FEWEST_GAME_COLUMNS:
            self.rows_of("games")[rowid] = values
        elif table := _TABLES_BY_COLUMN_COUNT.get(len(values)):
            self.rows_of(table)[rowid] = values

    def rows_of(self, table: str) -> dict[int, Row]:
        """Return the rows that were found of a table, by rowid."""
        return self._tables.setdefault(table, {})

    def matches_checksum(self, table: str, key: object, values: Row) -> bool:
        """Return whether a row's checksum was found, and is that of these values."""
        return (table, key, checksum(*values)) in self._checksums

    def possible_ids_by_rowid(self) -> dict[int, list[str]]:
        """Return the values in the indexes that could be game ids: those of letters and digits."""
        found: dict[int, list[str]] = {}
        for value, rowid in self.index_entries:
            if isinstance(value, str) and value.isalnum():
                found.setdefault(rowid, []).append(value)
        return found


def _has_puzzle_tables(data: bytes) -> bool:
    """Return whether this is a file of release 1.1 that has the tables for puzzle progress."""
    version = int.from_bytes(data[_VERSION_BYTES], "big")
    return version == _VERSION_OF_RELEASE_1_1 and b"puzzle_answers" in data


def _true_id(row: GameRow, indexed_ids: list[str]) -> str:
    """Return a game's id from its row, or from an index if the row's own copy is damaged.

    The row also has a CRC-32 of the id, in the column SAMPLE_KEY, which shows which copy is whole.
    """
    own_id = str(row["id"])
    for game_id in (own_id, *indexed_ids):
        if zlib.crc32(game_id.encode()) == row[SAMPLE_KEY]:
            return game_id
    return own_id
