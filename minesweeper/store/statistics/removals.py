"""Remove games from the history, and keep them from coming back.

A removed game could return with a synced folder, a backup or a rebuild, so a journal lists them.
"""

from __future__ import annotations

from collections.abc import Collection

from minesweeper.store.files.journal import Journals
from minesweeper.store.history.database import Database, Statement
from minesweeper.store.history.replay_files import ReplayFiles
from minesweeper.store.statistics import totals

JOURNAL = "removed"
# The journal has True for a game that was removed by itself, and one of these after Reset, which
# keeps the replays of best times and daily boards.
BY_RESET, KEPT = "reset", "kept"

_IDS_PER_READ = 500


class Removals:
    """This removes games, and remembers which ones."""

    def __init__(self, database: Database, replays: ReplayFiles, journals: Journals) -> None:
        self._database, self._replays, self._journals = database, replays, journals

    def ids(self) -> set[str]:
        """Return the ids of the games that the player has removed."""
        return set(self.reasons())

    def reasons(self) -> dict[str, object]:
        """Return how each of those games was removed."""
        return {game: how for game, how in self._journals[JOURNAL].as_dict().items() if how}

    def note(self, game_ids: Collection[str], how: str) -> None:
        """Remember games that Reset is erasing."""
        self._journals[JOURNAL].put_all(dict.fromkeys(game_ids, how))

    def remove(self, game_ids: Collection[str]) -> bool:
        """Remove games with their replays. If the database refuses, keep them and return False."""
        if not self._database.try_writing():
            return False
        self._journals[JOURNAL].put_all(dict.fromkeys(game_ids, True))
        return self.apply()

    def forget(self, game_ids: Collection[str]) -> None:
        """Let these games stay, because the player has imported their files again."""
        if returned := self.ids().intersection(game_ids):
            self._journals[JOURNAL].put_all(dict.fromkeys(returned, False))

    def apply(self) -> bool:
        """Delete the removed games that are still there, and return whether that worked."""
        reasons = self.reasons()
        found = self._among("games", "id", list(reasons))
        if not found:
            return not self._database.error
        statements: list[Statement] = [("DELETE FROM games WHERE id = ?", (id_,)) for id_ in found]
        if self._among("bests", "game", found):
            statements += [(sql, ()) for sql in totals.statements_to_rebuild_records()]
        # The files go first, because after a kill the rows are what shows the unfinished work.
        for game_id in found:
            if reasons[game_id] != KEPT:
                self._replays.remove(game_id)
        return self._database.write_all(statements)

    def _among(self, table: str, column: str, game_ids: list[str]) -> list[str]:
        """Return those of the ids that are in a table's column."""
        found: list[str] = []
        for first in range(0, len(game_ids), _IDS_PER_READ):
            batch = game_ids[first : first + _IDS_PER_READ]
            marks = ", ".join("?" * len(batch))
            sql = f"SELECT {column} FROM {table} WHERE {column} IN ({marks})"
            found += (game_id for (game_id,) in self._database.read(sql, *batch))
        return found
