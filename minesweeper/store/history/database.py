"""The SQLite file. Whatever is wrong with it costs one notice, and never raises."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any

from minesweeper.store.files import disk
from minesweeper.store.notices import Notices

if TYPE_CHECKING:
    from sqlite3 import Connection

VERSION = 1
_LOCK_WAIT_SECONDS = 1.5

Row = tuple[Any, ...]
Statement = tuple[str, Sequence[object]]


class Database:
    """Opened at its first use. A Task's thread may use it, as that never runs beside its caller."""

    def __init__(self, path: str, notices: Notices, is_frozen: Callable[[], bool]) -> None:
        self.path = path
        self.trouble = ""  # Why the last use failed, if it did.
        self.on_damage: Callable[[str], None] = lambda _: None  # Before it is moved to that path.
        self.on_creation: Callable[[], None] = lambda: None  # Before a new file gets its tables.
        self._notices = notices
        self._is_frozen = is_frozen
        self._schemas: list[str] = []
        self._connection: Connection | None = None

    def define(self, schema: str) -> None:
        """Add `CREATE ... IF NOT EXISTS` statements to those that are run on opening."""
        if schema not in self._schemas:
            self._schemas.append(schema)
            self.close()

    def read(self, sql: str, *values: object) -> list[Row]:
        if self._connection is None and not os.path.exists(self.path):
            return []
        return self._use(lambda connection: connection.execute(sql, values).fetchall()) or []

    def write(self, sql: str, *values: object) -> bool:
        return self.write_all([(sql, values)])

    def write_all(self, statements: Iterable[Statement]) -> bool:
        """All of them, or none and False."""

        def transact(connection: Connection) -> list[Row]:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for sql, values in statements:
                    connection.execute(sql, values)
            return []

        return not self._is_frozen() and self._use(transact) is not None

    def report_bad_row(self) -> None:
        self._notices.say("row", f"A past game in {self.path} is damaged, and is left out.")

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
        self._connection = None

    __del__ = close

    def _use(self, action: Callable[[Connection], list[Row]]) -> list[Row] | None:
        try:
            import sqlite3
        except ImportError:
            self._fail("This Python has no sqlite3, so past games cannot be shown.")
            return None
        try:
            self._connection = self._connection or self._open()
            rows = action(self._connection)
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            self.close()
            if type(error) in (sqlite3.DatabaseError, UnicodeDecodeError) and self._put_aside():
                return None
            cause = getattr(error, "strerror", error)
            self._fail(f"Past games are out of reach, as {self.path} cannot be used ({cause}).")
            return None
        if self.trouble:
            self.trouble = ""
            self.close()  # To be opened with its patience again.
        return rows

    def _open(self) -> Connection:
        import sqlite3

        disk.make_folder(os.path.dirname(self.path))
        # Once it has failed, the player is not kept waiting for the lock again.
        patience = 0 if self.trouble else _LOCK_WAIT_SECONDS
        connection = self._connection = sqlite3.connect(
            self.path, timeout=patience, isolation_level=None, check_same_thread=False
        )
        disk.hand_over(self.path)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise sqlite3.NotSupportedError("it is from a newer version of Minesweeper")
        connection.execute("PRAGMA synchronous = NORMAL")
        if version:
            connection.executescript(";".join(self._schemas))
        else:
            self.on_creation()
            schemas = ";".join(self._schemas)
            connection.executescript(
                f"BEGIN IMMEDIATE; {schemas}; PRAGMA user_version = {VERSION}; COMMIT"
            )
        return connection

    def _fail(self, trouble: str) -> None:
        self.trouble = trouble
        # A folder that refuses everything gets one notice for all of it.
        topic = "database" if os.access(os.path.dirname(self.path), os.W_OK) else "write"
        self._notices.say(topic, f"{trouble} You can play on.")

    def _put_aside(self) -> bool:
        import sqlite3

        # Another window may have begun a new file already.
        with suppress(sqlite3.Error, ValueError), closing(sqlite3.connect(self.path)) as check:
            if check.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",):
                return False
        copy = f"{self.path}.damaged-{time.time_ns() // 1000:x}"
        try:
            self.on_damage(copy)
            os.rename(self.path, copy)
        except OSError:
            return False
        disk.remove(f"{self.path}-journal")
        self._fail(
            "The list of past games was damaged, and will be made anew from their replays. "
            f"The old one is at {copy}."
        )
        return True
