"""Bringing the database up to date with the files around it.

Every step is short and can be made twice, so a kill or a second window does no harm.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress

from minesweeper.core.metrics.past_game import PastGame
from minesweeper.core.text.plain_text import decode
from minesweeper.store.files import disk
from minesweeper.store.history import schema
from minesweeper.store.history.database import Database, Statement
from minesweeper.store.history.old_log import logged_game
from minesweeper.store.history.replay_files import ReplayFiles
from minesweeper.store.notices import Notices

_LINES_A_STEP = 200
_GAMES_A_WRITE = 25


class Recovery:
    def __init__(
        self, folder: str, database: Database, replays: ReplayFiles, notices: Notices
    ) -> None:
        self._notices = notices
        self._folder, self._database, self._replays = folder, database, replays
        self._log = os.path.join(folder, "games.log")
        self._old_log = f"{self._log}.old"
        # Stands until a new database is whole, and names the damaged one if there is any.
        self._rebuild = os.path.join(folder, "rebuild")
        database.on_damage = self._start_over
        database.on_creation = self._notice_loss

    @property
    def awaits_rebuild(self) -> bool:
        return os.path.exists(self._rebuild)

    def steps(self) -> Iterator[None]:
        self._replays.sweep()
        if not os.path.exists(self._database.path):
            with self._notices.writing():
                self._notice_loss()
        self._unread_games()  # Damage shows here, in time to be mended below.
        if os.path.exists(self._log):
            yield from self._bring_over(self._log)
        if self.awaits_rebuild:
            yield from self._make_anew()
        yield from self._enter(self._replays.waiting())
        yield from self._read_replays()

    def forget(self) -> None:
        for path in (self._log, self._old_log, self._rebuild):
            disk.remove(path)

    def _start_over(self, damaged: str = "") -> None:
        disk.replace(self._rebuild, os.path.basename(damaged).encode())

    def _make_anew(self) -> Iterator[None]:
        if not self._database.write_all([]):
            return
        replays = self._enter(self._replays.settled())
        for steps in (self._bring_over(self._old_log), replays, self._salvage()):
            yield from steps
            if self._database.trouble:
                return
        disk.remove(self._rebuild)

    def _salvage(self) -> Iterator[None]:
        from minesweeper.store.history.salvage import games_without_replays

        with suppress(OSError):
            if name := decode(disk.read(self._rebuild)):
                for rows in games_without_replays(os.path.join(self._folder, name)):
                    if not (self.awaits_rebuild and self._database.write_all(rows)):
                        return
                    yield

    def _notice_loss(self) -> None:
        """To SQLite, a file that was emptied or deleted is a new one. The files around it know."""
        if not self.awaits_rebuild and self._has_had_games():
            self._start_over()
            self._notices.say(
                "database",
                f"{self._database.path} was missing or empty, so the list of past games will be "
                "made anew from their replays.",
            )

    def _has_had_games(self) -> bool:
        if os.path.exists(self._log):  # Its replays are yet to come over.
            return False
        for game_id in self._replays.settled():
            with suppress(ValueError):
                if self._replays.load(game_id).ended:  # Those of release 1.0 do not say.
                    return True
        return os.path.exists(self._old_log)

    def _bring_over(self, log: str) -> Iterator[None]:
        try:
            data = disk.read(log)
        except OSError:
            return
        lines = decode(data).splitlines()
        for first in range(0, len(lines), _LINES_A_STEP):
            # A kill could get a game logged twice in a row. The last line holds.
            found = map(logged_game, lines[first : first + _LINES_A_STEP])
            games = {past.id: past for past in found if past}
            rows = [schema.insert(past, None, self._pool_of(past)) for past in games.values()]
            if not (os.path.exists(log) and self._database.write_all(rows)):
                return
            yield
        if log == self._log:
            self._retire_log(data)

    def _pool_of(self, past: PastGame) -> int:
        return schema.pool_of(past) if self._replays.path(past.id) else schema.NO_REPLAY

    def _retire_log(self, data: bytes) -> None:
        """Release 1.0 begins a new log if it is run again, which must not replace the first."""
        disk.sweep(self._folder)
        with suppress(OSError):
            if disk.read(self._log) != data:  # It is running now, or another window was first.
                return
            if data not in (earlier := disk.read(self._old_log)):
                disk.replace(self._old_log, earlier + data)
            os.remove(self._log)

    def _enter(self, ids: list[str]) -> Iterator[None]:
        for first in range(0, len(ids), _GAMES_A_WRITE):
            batch = ids[first : first + _GAMES_A_WRITE]
            rows: list[Statement] = []
            for game_id in batch:
                with suppress(ValueError):
                    game = self._replays.load(game_id)
                    rows += schema.entries(*schema.summarise(game_id, game), game)
                yield
            # The history may have been reset meanwhile.
            is_wanted = any(map(self._replays.path, batch))
            if not (is_wanted and self._database.write_all(rows)):
                return
            for game_id in batch:
                self._replays.settle(game_id)

    def _read_replays(self) -> Iterator[None]:
        while games := self._unread_games():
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

    def _unread_games(self) -> list[tuple[str, int]]:
        return self._database.read(
            "SELECT id, date FROM games WHERE zini IS NULL AND replay LIMIT ?", _GAMES_A_WRITE
        )
