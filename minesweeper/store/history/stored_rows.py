"""Copy whole rows into the database, from a damaged file or from another data folder."""

from __future__ import annotations

from typing import Any

from minesweeper.core.metrics.past_game import PastGame
from minesweeper.store.history import schema
from minesweeper.store.history.database import Database, Statement

# This is a row of the `games` table, by column name.
GameRow = dict[str, Any]

_PAST_GAME_COLUMNS = [column.strip() for column in schema.PAST_GAME.split(",")]


def column_defaults(database: Database) -> GameRow:
    """Return the columns of the `games` table in order, each with its default value."""
    columns: dict[str, str | None] = dict(
        database.read("SELECT name, dflt_value FROM pragma_table_info('games')")
    )
    defaults = ", ".join(default or "NULL" for default in columns.values())
    values = database.read(f"SELECT {defaults}") if columns else []
    return dict(zip(columns, values[0], strict=True)) if values else {}


def past_game_in(row: GameRow) -> PastGame:
    """Return a row's game. Raise ValueError or TypeError if the row is damaged."""
    return schema.past_game(tuple(row[column] for column in _PAST_GAME_COLUMNS))


def copy_game(row: GameRow, pool: int) -> list[Statement]:
    """Return the statements that add a row's game with its analysis, unless it is there already."""
    columns = list(row)
    # `other` follows this database's own list of names.
    rest = [column for column in columns[columns.index("replay") + 1 :] if column != "other"]
    changes = ", ".join(f"{column} = ?" for column in rest)
    was_added = "changes() = 1"
    values = [row[column] for column in rest]
    return [
        schema.insert(past_game_in(row), row["fingerprint"], pool),
        (f"UPDATE games SET {changes} WHERE id = ? AND {was_added}", (*values, row["id"])),
    ]
