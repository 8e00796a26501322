"""Rescue the games that have no replay from a damaged database."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, suppress

from minesweeper.store.history import schema
from minesweeper.store.history.database import Statement

_ROWS_PER_STEP = 200


def games_without_replays(path: str) -> Iterator[list[Statement]]:
    """Yield batches of INSERTs for such games, as far as the damaged file can be read."""
    import sqlite3
    from pathlib import Path  # It is slow to load, and only this rare case needs it.

    sql = f"SELECT {schema.PAST_GAME}, fingerprint FROM games NOT INDEXED WHERE NOT replay"
    uri = f"{Path(path).as_uri()}?immutable=1"
    with suppress(sqlite3.Error, ValueError), closing(sqlite3.connect(uri, uri=True)) as old:
        old.text_factory = lambda data: data.decode(errors="replace")
        old.execute("PRAGMA writable_schema = ON")  # This makes SQLite skip damaged definitions.
        batch: list[Statement] = []
        with suppress(sqlite3.Error):
            for row in old.execute(sql):
                with suppress(ValueError, TypeError):
                    batch.append(schema.insert(schema.past_game(row), row[-1], schema.NO_REPLAY))
                if len(batch) == _ROWS_PER_STEP:
                    yield batch
                    batch = []
        yield batch
