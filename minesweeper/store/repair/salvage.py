"""Sort the records of a damaged database into games, daily results and puzzle progress.

A record does not say which table it is from, so it is recognised by its number of values.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from minesweeper.store.history.checksums import checksum
from minesweeper.store.history.database import Row
from minesweeper.store.history.schema import NO_REPLAY, RESTART_POOL
from minesweeper.store.history.stored_rows import GameRow, past_game_in
from minesweeper.store.repair.sqlite_pages import PageReader

_GAME_VALUES = 33  # Version 1 had this many, and later versions have more.
_DAILY_VALUES = 8
# The list of searched games is not rescued, because they can be searched again.
_PUZZLE_VALUES = {"puzzle_answers": 3, "puzzle_cards": 6}
_SHORTEST_ID = 16
_VERSION_BYTES = slice(60, 64)  # This is where the file's header has `PRAGMA user_version`.


class Salvage:
    """This holds what could be read from one damaged file, once `read` has ended.

    A row is *sound* if it matches its checksum. Any other row is only used if nothing else,
    such as a replay, tells about its game.
    """

    def __init__(self, columns: GameRow) -> None:
        self.sound_games: list[GameRow] = []
        self.doubtful_games: list[GameRow] = []
        self.sound_days: list[Row] = []
        self.doubtful_days: list[Row] = []
        self.rowids: dict[
            str, int
        ] = {}  # By id, for each game that the file is known to have held.
        self.knows_all_ids = False
        self.may_have_lost_answers = False
        self._columns = columns
        self._rows: dict[int, dict[int, Row]] = {}  # By the number of values, and then by rowid.
        self._game_rows: dict[int, Row] = {}
        self._checksums: set[Row] = set()
        self._index: set[Row] = set()  # This holds (id, rowid).

    def read(self, data: bytes) -> Iterator[None]:
        """Read the file's bytes, and yield after each short step."""
        reader = PageReader(data)
        for records in reader.pages():
            for rowid, values in records:
                if rowid is None:
                    (self._index if len(values) == 2 else self._checksums).add(values)
                elif len(values) >= _GAME_VALUES:
                    self._game_rows[rowid] = values
                else:
                    self._rows.setdefault(len(values), {})[rowid] = values
            yield
        # One bad page cannot be part of both the table and its index.
        self.knows_all_ids = reader.bad_pages <= 1
        is_version_1 = int.from_bytes(data[_VERSION_BYTES], "big") == 1
        if is_version_1 and reader.bad_pages and b"puzzle_answers" in data:
            self.may_have_lost_answers = not self._has_all_answers()
        yield from self._sort_games()
        self._sort_days()

    def puzzle_rows(self, table: str) -> list[Row]:
        """Return the rows of one of the tables in which release 1.1 kept puzzle progress."""
        rows = self._rows.get(_PUZZLE_VALUES[table], {}) if table in _PUZZLE_VALUES else {}
        return [rows[rowid] for rowid in sorted(rows)]

    def _has_all_answers(self) -> bool:
        """Return whether the answers of release 1.1 agree with their index of techniques."""
        answers = self._rows.get(_PUZZLE_VALUES["puzzle_answers"], {})
        techniques = {row[0] for row in answers.values()}
        indexed = (rowid for name, rowid in self._index if name in techniques)
        # Their rowids had no gaps, because no answer was ever deleted.
        return len(answers) == max(answers, default=1) and all(row in answers for row in indexed)

    def _sort_games(self) -> Iterator[None]:
        # Release 1.1 had another index of ids, of the games that it had searched for puzzles.
        searched = {(row[0], rowid) for rowid, row in self._rows.get(1, {}).items()}
        indexed: dict[int, list[str]] = {}
        for game_id, rowid in self._index:
            if isinstance(game_id, str) and game_id.isalnum():
                indexed.setdefault(rowid, []).append(game_id)
        for rowid, values in sorted(self._game_rows.items()):
            row = {**self._columns, **dict(zip(self._columns, values, strict=False))}
            is_sound = ("games", row["id"], checksum(*row.values())) in self._checksums
            # `lot` is a hash of the id, so it shows whether the row or the index has the true one.
            names = [str(row["id"]), *indexed.pop(rowid, [])]
            hashed = (name for name in names if zlib.crc32(name.encode()) == row["lot"])
            row["id"] = next(hashed, names[0])
            self.rowids[row["id"]] = rowid
            with suppress(ValueError, TypeError, OverflowError):
                past_game_in(row)
                if is_sound:
                    self.sound_games.append(row)
                else:
                    self.doubtful_games.append(self._without_risky_values(row))
            yield
        for rowid, names in indexed.items():
            for name in names:
                if len(name) >= _SHORTEST_ID and (name, rowid) not in searched:
                    self.rowids.setdefault(name, rowid)

    def _without_risky_values(self, row: GameRow) -> GameRow:
        """Reset the values that `past_game_in` does not check, unless they are harmless."""
        names = list(row)
        analysis = {name: self._columns[name] for name in names[names.index("analysis_method") :]}
        pool = row["replay"] if row["replay"] in range(RESTART_POOL + 1) else NO_REPLAY
        return {**row, **analysis, "replay": pool, "source": str(row["source"])}

    def _sort_days(self) -> None:
        for row in self._rows.get(_DAILY_VALUES, {}).values():
            with suppress(ValueError, TypeError):
                date.fromisoformat(row[0])
                is_sound = ("daily", row[0], checksum(*row)) in self._checksums
                (self.sound_days if is_sound else self.doubtful_days).append(row)
