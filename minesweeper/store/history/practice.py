"""Store the player's answers to puzzles, and the puzzles that are to be repeated."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from minesweeper.store.history.database import Database, Row

_SCHEMA = """
CREATE TABLE IF NOT EXISTS puzzle_answers (idea TEXT NOT NULL, date INTEGER NOT NULL, ms INTEGER);
CREATE INDEX IF NOT EXISTS puzzle_answers_by_idea ON puzzle_answers (idea);
CREATE TABLE IF NOT EXISTS puzzle_cards (
    drawing TEXT PRIMARY KEY, idea TEXT NOT NULL, played INTEGER NOT NULL,
    answers INTEGER NOT NULL, days_solved INTEGER NOT NULL, last_solved TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS puzzle_games (id TEXT PRIMARY KEY)
"""
_PUZZLE_COLUMNS = "drawing, idea, played, answers, days_solved, last_solved"


class Practice:
    """This reads and writes the puzzle tables.

    A card is a puzzle that is to be repeated, as a row of `_PUZZLE_COLUMNS`. An answer is the
    milliseconds that it took, or None if it was wrong.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        database.define(_SCHEMA)

    def answers(self, technique: str, limit: int) -> list[int | None]:
        """Return the latest answers for a technique, oldest first."""
        sql = "SELECT ms FROM puzzle_answers WHERE idea = ? ORDER BY rowid DESC LIMIT ?"
        return [ms for (ms,) in reversed(self._database.read(sql, technique, limit))]

    def add_answer(self, technique: str, date: int, ms: int | None, cards: Iterable[Row]) -> None:
        """Store an answer, together with the card that it created or changed, if any."""
        answer = (
            "INSERT INTO puzzle_answers (idea, date, ms) VALUES (?, ?, ?)",
            (technique, date, ms),
        )
        self._database.write_all([answer, *_inserts("REPLACE", cards)])

    def cards(self, days_to_learn: int) -> list[Row]:
        """Return the puzzles that have been solved on fewer than `days_to_learn` days."""
        sql = f"SELECT {_PUZZLE_COLUMNS} FROM puzzle_cards WHERE days_solved < ? ORDER BY rowid"
        return self._database.read(sql, days_to_learn)

    def has_searched(self, game_id: str) -> bool:
        """Return whether this game has already been searched for mistakes to practise."""
        return bool(self._database.read("SELECT 1 FROM puzzle_games WHERE id = ?", game_id))

    def add_searched(self, game_id: str, cards: Iterable[Row]) -> None:
        """Mark a game as searched, and add its puzzles.

        Existing puzzles are kept, because another window may have added and answered them.
        """
        game = "INSERT OR IGNORE INTO puzzle_games (id) VALUES (?)", (game_id,)
        self._database.write_all([game, *_inserts("IGNORE", cards)])


def _inserts(on_conflict: str, cards: Iterable[Row]) -> list[tuple[str, Sequence[object]]]:
    sql = f"INSERT OR {on_conflict} INTO puzzle_cards ({_PUZZLE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
    return [(sql, card) for card in cards]
