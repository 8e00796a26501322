"""Remember which of the names in imported games are the player's own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from minesweeper.store.files.journal import Journals
from minesweeper.store.history.database import Database, Statement
from minesweeper.store.statistics import totals

_UPDATE_OWNERS = """UPDATE games SET other = NOT other
    WHERE imported AND other != (player IN (SELECT name FROM other_players))"""


class PlayerName(NamedTuple):
    """This is a name that imported games carry. It is empty for games that have none."""

    name: str
    games: int
    is_own: bool
    is_new: bool  # The player has not said whose it is. Until then it counts as their own.


class Players:
    """This keeps the player's answers in a journal, and the database in step with them."""

    def __init__(self, database: Database, journals: Journals) -> None:
        self._database, self._journals = database, journals

    def names(self) -> list[PlayerName]:
        """Return the names in the imported games, the one with most games first."""
        answers = self._answers()
        sql = "SELECT player, count(*) FROM games WHERE imported GROUP BY 1 ORDER BY 2 DESC, 1"
        return [
            PlayerName(name, games, answers.get(name, True), name not in answers)
            for name, games in self._database.read(sql)
        ]

    def is_own(self, name: str) -> bool:
        """Return whether any of the player's own games has this name, played here or imported."""
        sql = "SELECT 1 FROM games WHERE player = ? AND NOT other LIMIT 1"
        return bool(self._database.read(sql, name))

    def choose(self, is_own: Mapping[str, bool]) -> bool:
        """Store for some names whether each is the player's. Return whether the games followed."""
        answers = self._answers()
        if changed := {name: own for name, own in is_own.items() if answers.get(name) != own}:
            self._journals["names"].put_all(changed)
        return self.apply()

    def apply(self) -> bool:
        """Make the games and records follow the answers, and return whether that worked.

        The answers can be ahead of the database after a rebuild, a backup's import or a kill.
        """
        others = {name for name, is_own in self._answers().items() if not is_own}
        if others == {name for (name,) in self._database.read("SELECT name FROM other_players")}:
            return not self._database.error
        statements: list[Statement] = [("DELETE FROM other_players", ())]
        statements += [("INSERT INTO other_players VALUES (?)", (name,)) for name in others]
        statements.append((_UPDATE_OWNERS, ()))
        statements += [(sql, ()) for sql in totals.statements_to_rebuild_records()]
        return self._database.write_all(statements)

    def _answers(self) -> dict[str, bool]:
        return {name: bool(own) for name, own in self._journals["names"].as_dict().items()}
