"""Look through the whole database for damage that ordinary queries would not notice."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from minesweeper.core.threads import BackgroundCall
from minesweeper.store.history import checksums
from minesweeper.store.history.database import Database, Row, is_caused_by_damage
from minesweeper.store.history.stored_rows import column_defaults, past_game_in
from minesweeper.store.statistics import totals

if TYPE_CHECKING:
    from sqlite3 import Connection

_ROWS_PER_STEP = 300
_WAIT_SECONDS = 0.002


def inspect(database: Database) -> Iterator[None]:
    """Check every page and row, and report any damage to the database. Yield after each step."""
    file = _file_number(database.path)
    is_whole = yield from _are_pages_whole(database)
    for table in checksums.KEYS:
        is_whole = is_whole and (yield from _are_rows_whole(database, table))
    # Another window may have found the same damage, and have replaced the file meanwhile.
    if not is_whole and _file_number(database.path) == file:
        database.report_damage()


def _file_number(path: str) -> int | None:
    """Return the number by which the system tells this file from a later one of the same name."""
    try:
        return os.stat(path).st_ino
    except OSError:
        return None


def _are_pages_whole(database: Database) -> Generator[None, None, bool]:
    """Run SQLite's own check, which compares every index with its table, and mend wrong totals.

    The checks cannot be done in steps, so they run on another thread. They read a temporary copy,
    so that they hold no lock meanwhile.
    """
    if (copy := database.copy_to("")) is None:
        return True
    import sqlite3

    faults: list[object] = []
    repairs: list[str] = []

    def check() -> None:
        with closing(copy):
            try:
                rows = copy.execute("PRAGMA integrity_check(1)").fetchall()
                faults.extend(row for row in rows if row != ("ok",))
                if not faults:
                    repairs.extend(_statements_to_mend_totals(copy))
            except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
                if is_caused_by_damage(error):
                    faults.append(error)

    checking = BackgroundCall(check)
    yield
    while not checking.wait(_WAIT_SECONDS):
        yield
    if repairs and not faults and database.can_write:
        database.write_all((sql, ()) for sql in repairs)
    return not faults


def _statements_to_mend_totals(copy: Connection) -> Iterator[str]:
    """Work out the totals afresh in a copy, and yield the SQL for each table that was wrong."""
    rebuilds = {
        "days": totals.statements_to_rebuild_days(),
        "bests": totals.statements_to_rebuild_records(),
    }
    for table, statements in rebuilds.items():
        stored = copy.execute(f"SELECT * FROM {table}").fetchall()
        for sql in statements:
            copy.execute(sql)
        if copy.execute(f"SELECT * FROM {table}").fetchall() != stored:
            yield from statements


def _are_rows_whole(database: Database, table: str) -> Generator[None, None, bool]:
    """Compare each row with its checksum. A row that has none, as after a migration, gets one."""
    key, last = checksums.KEYS[table], 0
    sql = f"""SELECT {table}.rowid, checksums.checksum, {table}.* FROM {table}
        LEFT JOIN checksums ON kind = '{table}' AND key = {table}.{key}
        WHERE {table}.rowid > ? ORDER BY {table}.rowid LIMIT {_ROWS_PER_STEP}"""
    columns = list(column_defaults(database))
    # Any update makes the trigger store a checksum.
    touch = f"UPDATE {table} SET {key} = {key} WHERE rowid = ?"
    while rows := database.read(sql, last):
        if any(row[1] not in (None, checksums.checksum(*row[2:])) for row in rows):
            return False
        if table == "games" and not all(_is_a_game(columns, row[2:]) for row in rows):
            return False
        unchecked = [(touch, (row[0],)) for row in rows if row[1] is None]
        if unchecked and database.can_write:
            database.write_all(unchecked)
        last = rows[-1][0]
        yield
    return True


def _is_a_game(columns: list[str], values: Row) -> bool:
    try:
        past_game_in(dict(zip(columns, values, strict=True)))
    except (ValueError, TypeError, OverflowError):
        return False
    return True
