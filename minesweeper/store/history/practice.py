"""Puzzles in the database: every answer, the puzzles that are to come back, and their games."""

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
_CARD = "drawing, idea, played, answers, days_solved, last_solved"


class Practice:
    """A card is a row of the columns in `_CARD`. An answer's `ms` is None for a miss."""

    def __init__(self, database: Database) -> None:
        self._database = database
        database.define(_SCHEMA)

    def answers(self, technique: str, most: int) -> list[int | None]:
        """The latest ones, oldest first."""
        sql = "SELECT ms FROM puzzle_answers WHERE idea = ? ORDER BY rowid DESC LIMIT ?"
        return [ms for (ms,) in reversed(self._database.read(sql, technique, most))]

    def add_answer(self, technique: str, date: int, ms: int | None, cards: Iterable[Row]) -> None:
        """With the card that it made or changed, if any."""
        answer = (
            "INSERT INTO puzzle_answers (idea, date, ms) VALUES (?, ?, ?)",
            (technique, date, ms),
        )
        self._database.write_all([answer, *_inserts("REPLACE", cards)])

    def cards(self, days_to_learn: int) -> list[Row]:
        """Those that are not learned yet."""
        sql = f"SELECT {_CARD} FROM puzzle_cards WHERE days_solved < ? ORDER BY rowid"
        return self._database.read(sql, days_to_learn)

    def has_searched(self, game_id: str) -> bool:
        return bool(self._database.read("SELECT 1 FROM puzzle_games WHERE id = ?", game_id))

    def add_searched(self, game_id: str, cards: Iterable[Row]) -> None:
        """Another window may have been first, and its cards answered since."""
        game = "INSERT OR IGNORE INTO puzzle_games (id) VALUES (?)", (game_id,)
        self._database.write_all([game, *_inserts("IGNORE", cards)])


def _inserts(if_there: str, cards: Iterable[Row]) -> list[tuple[str, Sequence[object]]]:
    sql = f"INSERT OR {if_there} INTO puzzle_cards ({_CARD}) VALUES (?, ?, ?, ?, ?, ?)"
    return [(sql, card) for card in cards]
