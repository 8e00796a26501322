"""Taking games from elsewhere into the history, each of them once."""

from __future__ import annotations

from minesweeper.core.gamefile import SavedGame
from minesweeper.core.past import PastGame, Result
from minesweeper.core.record import Record
from minesweeper.store import tables
from minesweeper.store.history import History

_GAMES_A_WRITE = 50
_SAME_MS = 10  # Some formats keep hundredths of a second.


class Refused(Exception):
    """The history takes no games now. The text says why."""


class Intake:
    """Add games, then `flush`. What a kill leaves unflushed is taken in at the next start."""

    def __init__(self, history: History) -> None:
        self._history, self._database = history, history.database
        self._batch: list[tuple[PastGame, int]] = []

    def add(self, record: Record) -> PastGame | None:
        """None if the history has this game already, from any file or as it was played here."""
        game = SavedGame(record, ms=record.moves[-1].ms, ended=int(record.started), imported=True)
        past, fingerprint = tables.read_off("", game)
        if self._has(past, fingerprint):
            return None
        # Named by its content, so that two windows that import it at once write the same row.
        past = past._replace(id=f"{fingerprint:014x}{past.figures.ms:08x}")
        try:
            self._history.replays.add(past.id, game)
        except OSError as error:
            raise Refused(f"A replay cannot be stored: {error.strerror}.") from None
        self._batch.append((past, fingerprint))
        if len(self._batch) >= _GAMES_A_WRITE:
            self.flush()
        return past

    def flush(self) -> None:
        """With nothing to write, it still finds out whether the database can be written."""
        batch, self._batch = self._batch, []
        rows = [tables.insert(*entry, tables.FOR_GOOD) for entry in batch]
        if not self._database.write_all(rows):
            raise Refused(self._database.trouble or "Past games cannot be stored now.")
        for past, _ in batch:
            self._history.replays.settle(past.id)

    def _has(self, past: PastGame, fingerprint: int) -> bool:
        sql = "SELECT ms FROM games WHERE fingerprint = ?"
        times = [ms for (ms,) in self._database.read(sql, fingerprint)]
        times += [other.figures.ms for other, same in self._batch if same == fingerprint]
        # The clock of an unfinished game ran on, which its file does not say.
        is_timed = past.result not in (Result.ABANDONED, Result.RESTART)
        return any(not is_timed or abs(ms - past.figures.ms) <= _SAME_MS for ms in times)
