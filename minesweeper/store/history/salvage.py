"""What can still be read from a damaged database, and what no replay can bring back."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from minesweeper.store.history import schema
from minesweeper.store.history.database import Statement

_ROWS_A_STEP = 200


def games_without_replays(path: str) -> Iterator[list[Statement]]:
    """What enters them anew, a batch at a time, as far as the file can be read."""
    import sqlite3

    sql = f"SELECT {schema.PAST_GAME}, fingerprint FROM games NOT INDEXED WHERE NOT replay"
    uri = f"{Path(path).as_uri()}?immutable=1"
    with suppress(sqlite3.Error, ValueError), closing(sqlite3.connect(uri, uri=True)) as old:
        old.text_factory = lambda data: data.decode(errors="replace")
        old.execute("PRAGMA writable_schema = ON")  # Or one damaged definition stops every query.
        batch: list[Statement] = []
        with suppress(sqlite3.Error):
            for row in old.execute(sql):
                with suppress(ValueError, TypeError):
                    batch.append(schema.insert(schema.past_game(row), row[-1], schema.NO_REPLAY))
                if len(batch) == _ROWS_A_STEP:
                    yield batch
                    batch = []
        yield batch
