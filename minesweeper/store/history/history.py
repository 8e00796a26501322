"""Keep past games: a database row for each, and a replay file for those worth the space."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from minesweeper.core.metrics.past_game import PastGame
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.language import Message
from minesweeper.store.files.journal import Journals
from minesweeper.store.history import schema
from minesweeper.store.history.database import Database
from minesweeper.store.history.query import GameQuery
from minesweeper.store.history.replay_files import ReplayFiles
from minesweeper.store.history.schema import NO_REPLAY, PLAYED_POOL, RESTART_POOL
from minesweeper.store.history.summary import summarise
from minesweeper.store.ini.shared_ini import SharedIni
from minesweeper.store.notices import Notices
from minesweeper.store.repair import old_practice
from minesweeper.store.repair.recovery import Recovery
from minesweeper.store.repair.rescan import is_replay_missing
from minesweeper.store.repair.sources import Sources
from minesweeper.store.statistics import analyses
from minesweeper.store.statistics.players import Players
from minesweeper.store.statistics.removals import BY_RESET, KEPT, Removals
from minesweeper.store.statistics.restarts import check_old_losses
from minesweeper.store.statistics.totals import FIELD_KEY

KEPT_REPLAYS = {PLAYED_POOL: 1000, RESTART_POOL: 100}

# Working out all the metrics of a larger board would delay the end of its game.
_MAX_AREA_MEASURED_AT_ONCE = 1000
_GAMES_PER_READ = 500


class History:
    """This adds games to the history and answers questions about them."""

    def __init__(
        self, folder: str, database: Database, journals: Journals, ini: SharedIni, notices: Notices
    ) -> None:
        self.database = database
        self._journals = journals
        self._has_carried_practice = False
        self.replays = ReplayFiles(folder)
        self.players = Players(database, journals)
        self.removals = Removals(database, self.replays, journals)
        self._notices = notices
        self._sources = Sources(folder, database, self.replays, self.removals)
        self._recovery = Recovery(self._sources, journals, ini, notices)
        self._unwritten: dict[str, SavedGame] = {}
        database.define(schema.SCHEMA)

    @property
    def error(self) -> str:
        """Why the last read or write failed, as a `Message`. It is empty after one that worked."""
        return self.database.error

    # Writing

    def add(self, game_id: str, game: SavedGame) -> None:
        """Add a finished game. If the disk refuses it, it stays in memory until `flush` works."""
        self._unwritten[game_id] = game
        self.flush()

    def is_unwritten(self, game_id: str) -> bool:
        """Return whether this game is only in memory, because writing it failed."""
        return game_id in self._unwritten

    def unwritten_games(self) -> dict[str, SavedGame]:
        """Return the games that are only in memory, by id."""
        return dict(self._unwritten)

    def flush(self) -> None:
        """Write the games that are only in memory."""
        with self._notices.writing():
            for game_id, game in list(self._unwritten.items()):
                self.replays.add(game_id, game)
                del self._unwritten[game_id]
                is_large = game.field.area > _MAX_AREA_MEASURED_AT_ONCE
                past, fingerprint = summarise(game_id, game, counts_only=is_large)
                if self.database.write_all(schema.statements_to_add(past, fingerprint, game)):
                    self.replays.mark_recorded(game_id)
                    self._prune(schema.pool_of(past))
                self.replays.sync_later(game_id)

    def recover(self, scan_again: bool = False, is_quiet: bool = False) -> Iterator[None]:
        """Add the games that exist only in files to the database. See `Recovery.steps`."""
        yield from self._recovery.steps(scan_again, is_quiet)
        # The journals can be ahead of the database, as after a rebuild or a sync.
        self.players.apply()
        self.removals.apply()
        yield from check_old_losses(self.database, self.replays)

    def carry_old_practice(self) -> None:
        """Copy the puzzle progress of release 1.1 into the journals, unless that has been done."""
        if not self._has_carried_practice:
            old_practice.carry_from_database(self.database, self._journals)
            self._has_carried_practice = not self.error

    @property
    def needs_rebuild(self) -> bool:
        """Whether the database was lost or damaged, and `recover` has yet to rebuild it."""
        return self._recovery.needs_rebuild

    @property
    def may_have_lost_games(self) -> bool:
        """Whether a rebuild has just failed to rescue some games, or cannot tell."""
        return self._recovery.may_have_lost_games

    @property
    def may_have_lost_answers(self) -> bool:
        """Whether a rebuild may just have failed to rescue puzzle answers of release 1.1."""
        return self._recovery.may_have_lost_answers

    @property
    def missing_replays(self) -> list[str]:
        """The listed games whose replays `recover` has found to be gone."""
        return self._recovery.missing_replays

    def report_missing_replays(self) -> None:
        """Queue a message if `recover` has found listed games whose replays are gone."""
        self._recovery.report_missing_replays()

    def rename(self, game_id: str, player: str) -> None:
        """Change the player's name in a game's replay and in its row."""

        def renamed(game: SavedGame) -> SavedGame:
            return game._replace(record=game.record._replace(player=player))

        if game_id in self._unwritten:
            self._unwritten[game_id] = renamed(self._unwritten[game_id])
        elif self.has_replay(game_id):
            with self._notices.writing(), suppress(ValueError):
                self.replays.rewrite(game_id, renamed(self.replays.load(game_id)))
                self.database.write("UPDATE games SET player = ? WHERE id = ?", player, game_id)

    def save_analyses(self, new: Iterable[analyses.NewAnalysis]) -> bool:
        """Store games' analyses, and return whether that worked."""
        return analyses.save(self.database, new)

    def clear(self, best: Collection[str]) -> None:
        """Erase the history, except the daily results, their replays and the replays in `best`."""
        kept = {*best, *(game for (game,) in self.database.read("SELECT game FROM daily"))}
        replays = {*self.replays.waiting(), *self.replays.recorded()}
        erased = self.listed_ids() | replays
        if self.database.error or not self.database.try_writing():
            return
        self._recovery.delete_sources()
        # Without this note, a rescan or a synced folder would bring the games back.
        self.removals.note(erased & kept, KEPT)
        self.removals.note(erased - kept, BY_RESET)
        emptied = "games", "days", "bests"
        self.database.write_all((f"DELETE FROM {table}", ()) for table in emptied)
        self._unwritten.clear()
        for game_id in replays:
            if game_id in kept:
                self.replays.mark_recorded(game_id)
            else:
                self.replays.remove(game_id)

    def _prune(self, pool: int) -> None:
        """Delete the oldest replays of a pool that has outgrown its limit."""
        if pool not in KEPT_REPLAYS:
            return
        sql = (
            "SELECT id FROM games WHERE replay = ? ORDER BY date DESC, rowid DESC LIMIT ? OFFSET ?"
        )
        surplus = self.database.read(sql, pool, 50, KEPT_REPLAYS[pool])
        # Wait until several are due, so that most games end with a single write.
        if len(surplus) <= KEPT_REPLAYS[pool] // 50:
            return
        # The rows go first, so that a kill cannot make these replays seem to be missing.
        if self.database.write_all(schema.set_pool(game, NO_REPLAY) for (game,) in surplus):
            for (game_id,) in surplus:
                self.replays.remove(game_id)

    # Reading

    def query(self, mode: Mode, field: Field, since: int = 0) -> GameQuery:
        """Return a query on the games of one mode and field, from the midnight `since` on."""
        return GameQuery(self.database, mode, field, since)

    def fields(self, mode: Mode) -> list[Field]:
        """Return the fields on which there is at least one game in this mode."""
        sql = f"""SELECT width, height, mines FROM games
            WHERE mode = ? AND (width, height, mines) >= (?, ?, ?) ORDER BY {FIELD_KEY} LIMIT 1"""
        found = []
        width = height = mines = 0
        # Jumping along the index from one field to the next avoids reading every game.
        while rows := self.database.read(sql, mode.value, width, height, mines):
            width, height, mines = rows[0]
            found.append(Field(width, height, mines))
            mines += 1
        return found

    def last_played(self) -> tuple[Mode, Field] | None:
        """Return the mode and field of the latest game played here, leaving out restarts."""
        sql = """SELECT rowid FROM games INDEXED BY played_here
            WHERE NOT imported AND result != 'restart' ORDER BY date DESC, rowid DESC LIMIT 1"""
        games = self._fetch_in_batches(self.database.read(sql))
        return next(((game.mode, game.field) for game in games), None)

    def count(self) -> int:
        return sum(games for (games,) in self.database.read("SELECT count(*) FROM games"))

    def listed_ids(self) -> set[str]:
        """Return the ids of all the games in the database."""
        return self._sources.listed_ids()

    def newest_unanalysed(self) -> str | None:
        """Return the id of the newest game whose analysis is missing or outdated."""
        return analyses.newest_unanalysed(self.database)

    def games(self) -> Iterator[PastGame]:
        """Yield every game, oldest first. If the database fails halfway, `error` says why."""
        return self._fetch_in_batches(
            self.database.read("SELECT rowid FROM games ORDER BY date, rowid")
        )

    def with_replays(self) -> Iterator[PastGame]:
        """Yield the player's own games that have a replay, newest first, without restarts."""
        sql = """SELECT rowid FROM games WHERE replay IN (?, ?) AND NOT other
            AND result != 'restart' ORDER BY date DESC, rowid DESC"""
        return self._fetch_in_batches(self.database.read(sql, schema.KEEP_FOREVER, PLAYED_POOL))

    def waiting_games(self) -> list[SavedGame]:
        """Return the finished games that are not in the database yet."""
        games = []
        for game_id in self.replays.waiting():
            with suppress(ValueError):
                games.append(self.replays.load(game_id))
        return [*games, *self._unwritten.values()]

    def has_replay(self, game_id: str) -> bool:
        return game_id in self._unwritten or self.replays.path(game_id) is not None

    def is_replay_missing(self, game_id: str) -> bool:
        """Return whether a game should have a replay, but something else has deleted it."""
        return game_id not in self._unwritten and is_replay_missing(self._sources, game_id)

    def replay(self, game_id: str) -> Record:
        """Return a game's replay, or raise ValueError with a message for the player."""
        if self.is_replay_missing(game_id):
            raise ValueError(
                Message(
                    "This game’s replay is missing. Importing its file or a backup restores it."
                )
            )
        return (self._unwritten.get(game_id) or self.replays.load(game_id)).record

    def _fetch_in_batches(self, rowids: list[tuple[int]]) -> Iterator[PastGame]:
        """Yield the games in these rows, read in batches so that a slow caller holds no lock."""
        for first in range(0, len(rowids), _GAMES_PER_READ):
            page = [rowid for (rowid,) in rowids[first : first + _GAMES_PER_READ]]
            yield from schema.fetch(self.database, page)
            if self.database.error:
                return
