"""Add games to the database from the files that it can be built from: replays and the old log.

Every step is short and safe to repeat, so a killed process or a second window does no harm.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress

from minesweeper.core.metrics.basic import Counts
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, PastGame, result_of
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import decode
from minesweeper.store.files import disk
from minesweeper.store.history import schema
from minesweeper.store.history.database import Database, Statement
from minesweeper.store.history.replay_files import ReplayFiles
from minesweeper.store.history.summary import summarise
from minesweeper.store.statistics.removals import Removals

_LINES_PER_STEP = 200
_GAMES_PER_WRITE = 25


class Sources:
    """This reads replays and logs into the database, and leaves out the removed games."""

    def __init__(
        self, folder: str, database: Database, replays: ReplayFiles, removals: Removals
    ) -> None:
        self.folder, self.database, self.replays = folder, database, replays
        self.removals = removals
        self.log = os.path.join(folder, "games.log")
        self.old_log = f"{self.log}.old"

    def listed_ids(self) -> set[str]:
        """Return the ids of all the games in the database."""
        return {game_id for (game_id,) in self.database.read("SELECT id FROM games")}

    def add_log(self, log: str) -> Iterator[None]:
        """Add the games in a log of release 1.0."""
        try:
            data = disk.read(log)
        except OSError:
            return
        lines, removed = decode(data).splitlines(), self.removals.ids()
        for first in range(0, len(lines), _LINES_PER_STEP):
            # After a kill, release 1.0 could log a game twice in a row. The last line counts.
            found = map(_logged_game, lines[first : first + _LINES_PER_STEP])
            games = {past.id: past for past in found if past and past.id not in removed}
            rows = [schema.insert(past, None, self._pool_of(past)) for past in games.values()]
            if not (os.path.exists(log) and self.database.write_all(rows)):
                return
            yield
        if log == self.log:
            self._archive_log(data)

    def add_replays(self, ids: list[str]) -> Iterator[None]:
        """Add the games in these replay files. Of a removed game, add only its daily result."""
        for first in range(0, len(ids), _GAMES_PER_WRITE):
            batch = ids[first : first + _GAMES_PER_WRITE]
            found: dict[str, list[Statement]] = {}
            for game_id in batch:
                with suppress(ValueError):
                    game = self.replays.load(game_id)
                    past, fingerprint = summarise(game_id, game)
                    found[game_id] = schema.statements_to_add(past, fingerprint, game)
                yield
            rows: list[Statement] = []
            removed = self.removals.ids()
            for game_id, (game_row, *daily_rows) in found.items():
                if self.replays.path(game_id):  # It may have been removed meanwhile.
                    rows += daily_rows if game_id in removed else [game_row, *daily_rows]
            if not self.database.write_all(rows):
                return
            for game_id in batch:
                self.replays.mark_recorded(game_id)

    def fill_in_metrics(self) -> Iterator[None]:
        """Work out the metrics of the games that have a replay but only their basic counts."""
        sql = "SELECT id, date FROM games WHERE zini IS NULL AND replay LIMIT ?"
        while games := self.database.read(sql, _GAMES_PER_WRITE):
            rows: list[Statement] = []
            for game_id, date in games:
                try:
                    game = self.replays.load(game_id)._replace(ended=date)
                    rows.append(schema.update(*summarise(game_id, game)))
                except ValueError:
                    rows.append(schema.set_pool(game_id, schema.NO_REPLAY))
                yield
            if not self.database.write_all(rows):
                return

    def _pool_of(self, past: PastGame) -> int:
        return schema.pool_of(past) if self.replays.path(past.id) else schema.NO_REPLAY

    def _archive_log(self, data: bytes) -> None:
        """Move the migrated log to the end of games.log.old.

        It is appended because release 1.0 starts a new log if it is run again.
        """
        disk.remove_leftovers(self.folder)
        with suppress(OSError):
            if disk.read(self.log) != data:  # Release 1.0 is running, or another window moved it.
                return
            if data not in (earlier := disk.read(self.old_log)):
                disk.replace(self.old_log, earlier + data)
            os.remove(self.log)


def _logged_game(line: str) -> PastGame | None:
    """Parse a line of release 1.0's games.log. Return None if it is damaged or cut short.

    The fields are the mode, level, ending and id, then eight numbers, then a full stop. Any
    extra fields are ignored.
    """
    try:
        mode_id, level, ending, game_id, *rest, stop = line.lower().split()
        numbers = [int(number) for number in rest[:8]]
        ended, helped, ms, bbbv, solved, left, right, chords = numbers
        mode = Mode(mode_id)
    except ValueError:
        return None
    if "." not in (stop, *rest) or not game_id.isalnum():
        return None
    if not all(0 <= number < 10**10 for number in numbers):
        return None
    counts = Counts(ms, bbbv, solved, left, right, chords)
    field, result = LEVELS.get(level, UNKNOWN_FIELD), result_of(ending, counts, bool(helped))
    return PastGame(game_id, ended, mode, field, result, counts, bool(helped))
