"""Bring the database up to date with the replay files and the log of release 1.0.

Every step is short and safe to repeat, so a killed process or a second window does no harm.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress

from minesweeper.core.metrics.past_game import PastGame
from minesweeper.core.text.plain_text import decode
from minesweeper.language import _
from minesweeper.store.files import disk
from minesweeper.store.history import schema
from minesweeper.store.history.database import Database, Statement
from minesweeper.store.history.old_log import logged_game
from minesweeper.store.history.replay_files import ReplayFiles
from minesweeper.store.history.salvage import games_without_replays
from minesweeper.store.notices import Notices

_LINES_PER_STEP = 200
_GAMES_PER_WRITE = 25


class Recovery:
    """This migrates the old log, rebuilds a lost database and adds the waiting replays."""

    def __init__(
        self, folder: str, database: Database, replays: ReplayFiles, notices: Notices
    ) -> None:
        self._notices = notices
        self._folder, self._database, self._replays = folder, database, replays
        self._log = os.path.join(folder, "games.log")
        self._old_log = f"{self._log}.old"
        # This file exists until a rebuild is complete. It holds the damaged database's name.
        self._rebuild_marker = os.path.join(folder, "rebuild")
        database.on_damage = self._request_rebuild
        database.on_creation = self._check_for_lost_database

    @property
    def needs_rebuild(self) -> bool:
        return os.path.exists(self._rebuild_marker)

    def steps(self) -> Iterator[None]:
        """Do whatever is needed, and yield after each short step."""
        self._replays.remove_leftovers()
        if not os.path.exists(self._database.path):
            with self._notices.writing():
                self._check_for_lost_database()
        self._games_without_metrics()  # Any query reveals damage, in time for the rebuild below.
        if os.path.exists(self._log):
            yield from self._migrate_log(self._log)
        if self.needs_rebuild:
            yield from self._rebuild()
        yield from self._add_replays(self._replays.waiting())
        yield from self._fill_in_metrics()

    def delete_sources(self) -> None:
        """Delete the old logs and cancel any rebuild, so that erased games do not come back."""
        for path in (self._log, self._old_log, self._rebuild_marker):
            disk.remove(path)

    def _request_rebuild(self, damaged: str = "") -> None:
        disk.replace(self._rebuild_marker, os.path.basename(damaged).encode())

    def _rebuild(self) -> Iterator[None]:
        """Fill a new database from the old log, the replays and the damaged file."""
        if not self._database.write_all([]):
            return
        replays = self._add_replays(self._replays.recorded())
        for steps in (self._migrate_log(self._old_log), replays, self._salvage()):
            yield from steps
            if self._database.error:
                return
        disk.remove(self._rebuild_marker)

    def _salvage(self) -> Iterator[None]:
        """Copy the games that have no replay out of the damaged file, if there is one."""
        with suppress(OSError):
            if name := decode(disk.read(self._rebuild_marker)):
                for rows in games_without_replays(os.path.join(self._folder, name)):
                    if not (self.needs_rebuild and self._database.write_all(rows)):
                        return
                    yield

    def _check_for_lost_database(self) -> None:
        """Request a rebuild if the database is new although other files show earlier games.

        SQLite itself cannot tell an emptied or deleted file from a new one.
        """
        if not self.needs_rebuild and self._has_had_games():
            self._request_rebuild()
            text = _(
                "{path} was missing or empty, so the list of past games will be "
                "rebuilt from their replays."
            )
            self._notices.add("database", text.format(path=self._database.path))

    def _has_had_games(self) -> bool:
        if os.path.exists(self._log):  # The games of release 1.0 have not been migrated yet.
            return False
        for game_id in self._replays.recorded():
            with suppress(ValueError):
                if self._replays.load(game_id).ended:  # Release 1.0 wrote no end time.
                    return True
        return os.path.exists(self._old_log)

    def _migrate_log(self, log: str) -> Iterator[None]:
        """Add the games in a log of release 1.0 to the database."""
        try:
            data = disk.read(log)
        except OSError:
            return
        lines = decode(data).splitlines()
        for first in range(0, len(lines), _LINES_PER_STEP):
            # After a kill, release 1.0 could log a game twice in a row. The last line counts.
            found = map(logged_game, lines[first : first + _LINES_PER_STEP])
            games = {past.id: past for past in found if past}
            rows = [schema.insert(past, None, self._pool_of(past)) for past in games.values()]
            if not (os.path.exists(log) and self._database.write_all(rows)):
                return
            yield
        if log == self._log:
            self._archive_log(data)

    def _pool_of(self, past: PastGame) -> int:
        return schema.pool_of(past) if self._replays.path(past.id) else schema.NO_REPLAY

    def _archive_log(self, data: bytes) -> None:
        """Move the migrated log to the end of games.log.old.

        It is appended because release 1.0 starts a new log if it is run again.
        """
        disk.remove_leftovers(self._folder)
        with suppress(OSError):
            if disk.read(self._log) != data:  # Release 1.0 is running, or another window moved it.
                return
            if data not in (earlier := disk.read(self._old_log)):
                disk.replace(self._old_log, earlier + data)
            os.remove(self._log)

    def _add_replays(self, ids: list[str]) -> Iterator[None]:
        """Add the games in these replay files to the database."""
        for first in range(0, len(ids), _GAMES_PER_WRITE):
            batch = ids[first : first + _GAMES_PER_WRITE]
            rows: list[Statement] = []
            for game_id in batch:
                with suppress(ValueError):
                    game = self._replays.load(game_id)
                    rows += schema.statements_to_add(*schema.summarise(game_id, game), game)
                yield
            # The history may have been reset meanwhile.
            is_wanted = any(map(self._replays.path, batch))
            if not (is_wanted and self._database.write_all(rows)):
                return
            for game_id in batch:
                self._replays.mark_recorded(game_id)

    def _fill_in_metrics(self) -> Iterator[None]:
        """Work out the metrics of the games that have a replay but only their basic counts."""
        while games := self._games_without_metrics():
            rows: list[Statement] = []
            for game_id, date in games:
                try:
                    game = self._replays.load(game_id)._replace(ended=date)
                    rows.append(schema.update(*schema.summarise(game_id, game)))
                except ValueError:
                    rows.append(schema.set_pool(game_id, schema.NO_REPLAY))
                yield
            if not self._database.write_all(rows):
                return

    def _games_without_metrics(self) -> list[tuple[str, int]]:
        return self._database.read(
            "SELECT id, date FROM games WHERE zini IS NULL AND replay LIMIT ?", _GAMES_PER_WRITE
        )
