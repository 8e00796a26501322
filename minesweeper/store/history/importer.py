"""Taking games from elsewhere into the history, each of them once."""

from __future__ import annotations

from minesweeper.core.metrics.past_game import PastGame
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Record
from minesweeper.store.history import schema
from minesweeper.store.history.database import Statement
from minesweeper.store.history.history import History

_GAMES_A_WRITE = 50


class ImportRefused(Exception):
    """The history takes no games now. The text says why."""


class Importer:
    """Add games, then `flush`. What a kill leaves unflushed is taken in at the next start."""

    def __init__(self, history: History) -> None:
        self._history, self._database = history, history.database
        self._batch: list[tuple[PastGame, int]] = []

    def add(self, record: Record) -> PastGame | None:
        """None if the history has this game already, from any file or as it was played here."""
        game = SavedGame(record, ms=record.moves[-1].ms, ended=int(record.started), imported=True)
        past, fingerprint = schema.summarise("", game)
        if self._has(past, fingerprint) or self._restore_replay(past, fingerprint, game):
            return None
        # Named by its content, so that two windows that import it at once write the same row.
        past = past._replace(id=f"{fingerprint:014x}{past.figures.ms:08x}")
        self._keep_replay(past.id, game)
        self._batch.append((past, fingerprint))
        if len(self._batch) >= _GAMES_A_WRITE:
            self.flush()
        return past

    def flush(self) -> None:
        """With nothing to write, it still finds out whether the database can be written."""
        batch, self._batch = self._batch, []
        self._write([schema.insert(*entry, schema.KEEP_FOREVER) for entry in batch])
        for past, _ in batch:
            self._history.replays.settle(past.id)

    def _has(self, past: PastGame, fingerprint: int) -> bool:
        sql, key = schema.duplicates_of(past, fingerprint)
        times = (other.figures.ms for other, same in self._batch if same == fingerprint)
        is_in_batch = any(abs(ms - past.figures.ms) <= schema.leeway_ms(past) for ms in times)
        return is_in_batch or bool(self._database.read(sql, *key))

    def _restore_replay(self, past: PastGame, fingerprint: int, game: SavedGame) -> bool:
        """True if this is a game whose replay release 1.0 deleted. It gets that back."""
        sql, key = schema.logged_duplicates_of(past)
        if not (twins := self._database.read(sql, *key)):
            return False
        game_id, date = twins[0]
        self._keep_replay(game_id, game._replace(ended=date, imported=False))
        own = past._replace(id=game_id, date=date, imported=False)
        self._write(
            [schema.update(own, fingerprint), schema.set_pool(game_id, schema.KEEP_FOREVER)]
        )
        self._history.replays.settle(game_id)
        return True

    def _keep_replay(self, game_id: str, game: SavedGame) -> None:
        try:
            self._history.replays.add(game_id, game)
        except OSError as error:
            raise ImportRefused(f"A replay cannot be stored: {error.strerror}.") from None

    def _write(self, rows: list[Statement]) -> None:
        if not self._database.write_all(rows):
            raise ImportRefused(self._database.trouble or "Past games cannot be stored now.")
