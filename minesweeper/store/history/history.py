"""Past games: a row each in the database, and the replays that are worth their room."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress

from minesweeper.core.metrics.past_game import PastGame
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store.history import schema
from minesweeper.store.history.database import Database
from minesweeper.store.history.query import GameQuery
from minesweeper.store.history.recovery import Recovery
from minesweeper.store.history.replay_files import ReplayFiles
from minesweeper.store.history.schema import FIELD_KEY, NO_REPLAY, PLAYED_POOL, RESTART_POOL
from minesweeper.store.notices import Notices

KEPT_REPLAYS = {PLAYED_POOL: 1000, RESTART_POOL: 100}

_QUICK_AREA = 1000  # The further figures of a larger board would hold up the end of its game.
_PAGE = 500


class History:
    def __init__(self, folder: str, database: Database, notices: Notices) -> None:
        self.database = database
        self.replays = ReplayFiles(folder)
        self._notices = notices
        self._upkeep = Recovery(folder, database, self.replays, notices)
        self._unwritten: dict[str, SavedGame] = {}
        database.define(schema.SCHEMA)

    @property
    def error(self) -> str:
        """Why the last read or write failed, as a `Message`. It is empty after one that worked."""
        return self.database.trouble

    # Changing it

    def add(self, game_id: str, game: SavedGame) -> None:
        self._unwritten[game_id] = game
        self.flush()

    def holds_back(self, game_id: str) -> bool:
        """Whether the disk has refused this game so far."""
        return game_id in self._unwritten

    def flush(self) -> None:
        with self._notices.writing():
            for game_id, game in list(self._unwritten.items()):
                self.replays.add(game_id, game)
                del self._unwritten[game_id]
                past, fingerprint = schema.summarise(game_id, game, game.field.area > _QUICK_AREA)
                if self.database.write_all(schema.entries(past, fingerprint, game)):
                    self.replays.settle(game_id)
                    self._prune(schema.pool_of(past))

    def recover(self) -> Iterator[None]:
        """Short steps that take in what only the files have: see `upkeep`."""
        return self._upkeep.steps()

    @property
    def awaits_rebuild(self) -> bool:
        return self._upkeep.awaits_rebuild

    def rename(self, game_id: str, player: str) -> None:
        def renamed(game: SavedGame) -> SavedGame:
            return game._replace(record=game.record._replace(player=player))

        if game_id in self._unwritten:
            self._unwritten[game_id] = renamed(self._unwritten[game_id])
        elif self.has_replay(game_id):
            with self._notices.writing(), suppress(ValueError):
                self.replays.rewrite(game_id, renamed(self.replays.load(game_id)))
                self.database.write("UPDATE games SET player = ? WHERE id = ?", player, game_id)

    def note_cause(self, verdicts: Collection[tuple[str, str, str]]) -> bool:
        """Keep why games were lost, each as (cause, idea, id)."""
        sql = "UPDATE games SET cause = ?, idea = ? WHERE id = ?"
        return self.database.write_all((sql, verdict) for verdict in verdicts)

    def clear(self, best: Collection[str]) -> None:
        """Erase it all, but for the daily results and the replays of those and of `best`."""
        emptied = "games", "days", "bests"
        if not self.database.write_all((f"DELETE FROM {table}", ()) for table in emptied):
            return
        self._unwritten.clear()
        self._upkeep.forget()
        kept = {*best, *(game for (game,) in self.database.read("SELECT game FROM daily"))}
        for game_id in (*self.replays.waiting(), *self.replays.settled()):
            if game_id in kept:
                self.replays.settle(game_id)
            elif not self.database.trouble:
                self.replays.remove(game_id)

    def _prune(self, pool: int) -> None:
        if pool not in KEPT_REPLAYS:
            return
        sql = (
            "SELECT id FROM games WHERE replay = ? ORDER BY date DESC, rowid DESC LIMIT ? OFFSET ?"
        )
        spare = self.database.read(sql, pool, 50, KEPT_REPLAYS[pool])
        # Several at a time, so that most games end with one write.
        if len(spare) > KEPT_REPLAYS[pool] // 50:
            for (game_id,) in spare:
                self.replays.remove(game_id)
            self.database.write_all(schema.set_pool(game, NO_REPLAY) for (game,) in spare)

    # Reading it

    def query(self, mode: Mode, field: Field, since: int = 0) -> GameQuery:
        return GameQuery(self.database, mode, field, since)

    def fields(self, mode: Mode) -> list[Field]:
        """Those that have a game. Each is found by one step along the index, from the last."""
        sql = f"""SELECT width, height, mines FROM games
            WHERE mode = ? AND (width, height, mines) >= (?, ?, ?) ORDER BY {FIELD_KEY} LIMIT 1"""
        found = [Field(0, 0, -1)]
        while row := self.database.read(sql, mode.value, *found[-1][:2], found[-1].mines + 1):
            found.append(Field(*row[0]))
        return found[1:]

    def count(self) -> int:
        return sum(games for (games,) in self.database.read("SELECT count(*) FROM games"))

    def games(self) -> Iterator[PastGame]:
        """Every game, oldest first. If that is not all, `database.trouble` says why."""
        return self._each(self.database.read("SELECT rowid FROM games ORDER BY date, rowid"))

    def with_replays(self) -> Iterator[PastGame]:
        """Newest first, and without the restarts."""
        sql = "SELECT rowid FROM games WHERE replay IN (?, ?) ORDER BY date DESC, rowid DESC"
        return self._each(self.database.read(sql, schema.KEEP_FOREVER, PLAYED_POOL))

    def waiting_games(self) -> list[SavedGame]:
        """Those that have ended and that the database has not taken yet."""
        games = []
        for game_id in self.replays.waiting():
            with suppress(ValueError):
                games.append(self.replays.load(game_id))
        return [*games, *self._unwritten.values()]

    def has_replay(self, game_id: str) -> bool:
        return game_id in self._unwritten or self.replays.path(game_id) is not None

    def replay(self, game_id: str) -> Record:
        """Raises ValueError, with a message for the player, if it cannot be had."""
        return (self._unwritten.get(game_id) or self.replays.load(game_id)).record

    def _each(self, rowids: list[tuple[int]]) -> Iterator[PastGame]:
        """A page at a time, so that a slow reader holds no lock."""
        for first in range(0, len(rowids), _PAGE):
            page = [rowid for (rowid,) in rowids[first : first + _PAGE]]
            yield from schema.fetch(self.database, page)
            if self.database.trouble:
                return
