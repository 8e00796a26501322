"""Add games from replay files to the history, without making duplicates."""

from __future__ import annotations

from minesweeper.core.metrics.past_game import PastGame
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Record
from minesweeper.core.rules.mode import Origin
from minesweeper.core.text.plain_text import sanitise
from minesweeper.language import Message, cause_of
from minesweeper.store.history import schema
from minesweeper.store.history.database import Database, Statement
from minesweeper.store.history.history import History
from minesweeper.store.history.summary import summarise

_GAMES_PER_WRITE = 50


class ImportRefused(Exception):
    """This is raised when the history cannot be written. Its `Message` says why."""


def write_or_refuse(database: Database, statements: list[Statement]) -> None:
    """Run an import's statements in one transaction, or raise ImportRefused."""
    if not database.write_all(statements):
        raise ImportRefused(database.error or Message("Past games cannot be stored now."))


class Importer:
    """This adds games in batches. Call `add` for each game, and `flush` at the end.

    If the process is killed before `flush`, the next start finds the replays and adds them.
    """

    def __init__(self, history: History) -> None:
        self.restored = 0  # The number of listed games that got their replay back.
        self._history, self._database = history, history.database
        self._batch: list[tuple[PastGame, int]] = []
        self._removed = history.removals.ids()

    def add(self, record: Record, source: str = "") -> PastGame | None:
        """Add a game and return it. Return None if it was already imported or was played here.

        `source` is the name of the file that the game came from.
        """
        ms, ended = record.moves[-1].ms, int(record.started)
        game = SavedGame(record, ms=ms, ended=ended, imported=True, source=sanitise(source))
        past, fingerprint = summarise("", game)
        sql, key = schema.duplicates_of(past, fingerprint)
        if copies := self._database.read(sql, *key):
            for (game_id,) in copies:
                self._restore_missing_replay(game_id, game)
            return None
        if self._is_in_batch(past, fingerprint) or self._restore_logged(past, fingerprint, game):
            return None
        # The id comes from the content, so two windows importing it at once write the same row.
        past = past._replace(id=f"{fingerprint:014x}{past.counts.ms:08x}")
        if past.id in self._removed:
            self._history.removals.forget([past.id])
        self._keep_replay(past.id, game)
        self._batch.append((past, fingerprint))
        if len(self._batch) >= _GAMES_PER_WRITE:
            self.flush()
        return past

    def flush(self) -> None:
        """Write the pending games. Even with none, raise ImportRefused if writing is impossible."""
        batch, self._batch = self._batch, []
        write_or_refuse(
            self._database, [schema.insert(*entry, schema.KEEP_FOREVER) for entry in batch]
        )
        for past, _fingerprint in batch:
            self._history.replays.mark_recorded(past.id)

    def _is_in_batch(self, past: PastGame, fingerprint: int) -> bool:
        times = (other.counts.ms for other, same in self._batch if same == fingerprint)
        return any(abs(ms - past.counts.ms) <= schema.tolerance_ms(past) for ms in times)

    def _restore_missing_replay(self, game_id: str, game: SavedGame) -> None:
        """Store `game` as the replay of a listed game, if that one is missing or damaged."""
        if self._history.replays.is_whole(game_id):
            return
        rowids = self._database.read("SELECT rowid FROM games WHERE id = ?", game_id)
        days = self._database.read("SELECT day, late FROM daily WHERE game = ?", game_id)
        for past in schema.fetch(self._database, [rowid for (rowid,) in rowids]):
            # A rebuild reads the replay, so it must say what the row says.
            record = game.record._replace(mode=past.mode, helped=past.helped, player=past.player)
            if not past.imported:
                record = record._replace(origin=Origin.DAILY if days else Origin.DEALT)
            day, late = days[0] if days else ("", False)
            game = game._replace(record=record, ms=past.counts.ms, day=day, late=bool(late))
            game = game._replace(ended=past.date, imported=past.imported, source=past.source)
            self._keep_replay(game_id, game)
            write_or_refuse(self._database, [schema.set_pool(game_id, schema.KEEP_FOREVER)])
            self._history.replays.mark_recorded(game_id)
            self.restored += 1

    def _restore_logged(self, past: PastGame, fingerprint: int, game: SavedGame) -> bool:
        """If release 1.0 logged this game and deleted its replay, restore that and return True."""
        sql, key = schema.logged_duplicates_of(past)
        if not (duplicates := self._database.read(sql, *key)):
            return False
        game_id, date = duplicates[0]
        self._keep_replay(game_id, game._replace(ended=date, imported=False))
        own = past._replace(id=game_id, date=date, imported=False)
        write_or_refuse(
            self._database,
            [schema.update(own, fingerprint), schema.set_pool(game_id, schema.KEEP_FOREVER)],
        )
        self._history.replays.mark_recorded(game_id)
        self.restored += 1
        return True

    def _keep_replay(self, game_id: str, game: SavedGame) -> None:
        try:
            self._history.replays.add(game_id, game)
        except OSError as error:
            message = Message("A replay cannot be stored: {cause}.", cause=cause_of(error))
            raise ImportRefused(message) from None
