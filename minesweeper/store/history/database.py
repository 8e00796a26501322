"""Run SQL on the history's SQLite file, and turn every failure into a notice."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any

from minesweeper.language import Message, _, translate
from minesweeper.store.files import disk
from minesweeper.store.history.migration import upgrade_script
from minesweeper.store.notices import Notices

if TYPE_CHECKING:
    from sqlite3 import Connection

VERSION = 2
_LOCK_WAIT_SECONDS = 1.5

Row = tuple[Any, ...]
Statement = tuple[str, Sequence[object]]


class Database:
    """This is a connection that opens at first use and never raises. After a failure, see `error`.

    A solver `Task` may use it from its thread, because that never runs at the same time as its
    caller.
    """

    def __init__(self, path: str, notices: Notices, is_read_only: Callable[[], bool]) -> None:
        self.path = path
        self.error = ""  # A Message that says why the last use failed, if it did.
        # This is called with a damaged file's new path, just before the file is moved there.
        self.on_damage: Callable[[str], None] = lambda _path: None
        # This is called just before a new file gets its tables.
        self.on_creation: Callable[[], None] = lambda: None
        self._notices = notices
        self._is_read_only = is_read_only
        self._schemas: list[str] = []
        self._connection: Connection | None = None

    def define(self, schema: str) -> None:
        """Add `CREATE ... IF NOT EXISTS` statements to those that are run on opening."""
        if schema not in self._schemas:
            self._schemas.append(schema)
            self.close()

    def read(self, sql: str, *values: object) -> list[Row]:
        """Return the rows of a query. There are none if it fails or the file does not exist yet."""
        if self._connection is None and not os.path.exists(self.path):
            return []
        return self._use(lambda connection: connection.execute(sql, values).fetchall()) or []

    def write(self, sql: str, *values: object) -> bool:
        """Run one statement, and return whether it worked."""
        return self.write_all([(sql, values)])

    def write_all(self, statements: Iterable[Statement]) -> bool:
        """Run the statements in one transaction, and return whether it was committed."""

        def transact(connection: Connection) -> list[Row]:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for sql, values in statements:
                    connection.execute(sql, values)
            return []

        return not self._is_read_only() and self._use(transact) is not None

    def report_bad_row(self) -> None:
        """Tell the player that a damaged row was skipped."""
        text = _("A past game in {path} is damaged, and is left out.")
        self._notices.add("row", text.format(path=self.path))

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
        self._connection = None

    __del__ = close

    def _use(self, action: Callable[[Connection], list[Row]]) -> list[Row] | None:
        """Run `action` on the connection and return its rows, or None if it failed."""
        try:
            import sqlite3
        except ImportError:
            self._fail(Message("This Python has no sqlite3, so past games cannot be shown."))
            return None
        try:
            self._connection = self._connection or self._open()
            rows = action(self._connection)
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            self.close()
            if type(error) in (sqlite3.DatabaseError, UnicodeDecodeError) and self._move_aside():
                return None
            self._fail(
                Message(
                    "Past games cannot be shown, because {path} cannot be used ({cause}).",
                    path=self.path,
                    cause=getattr(error, "strerror", error),
                )
            )
            return None
        if self.error:
            self.error = ""
            self.close()  # It was opened with no lock timeout. Reopening restores that.
        return rows

    def _open(self) -> Connection:
        import sqlite3

        disk.make_folder(os.path.dirname(self.path))
        # Once it has failed, the player is not kept waiting for the lock again.
        timeout = 0 if self.error else _LOCK_WAIT_SECONDS
        connection = self._connection = sqlite3.connect(
            self.path, timeout=timeout, isolation_level=None, check_same_thread=False
        )
        disk.give_to_folder_owner(self.path)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise sqlite3.NotSupportedError(Message("it is from a newer version of Minesweeper"))
        connection.execute("PRAGMA synchronous = NORMAL")
        if 0 < version < VERSION:
            return self._upgrade(connection)
        if version:
            connection.executescript(";".join(self._schemas))
        else:
            self.on_creation()
            schemas = ";".join(self._schemas)
            connection.executescript(
                f"BEGIN IMMEDIATE; {schemas}; PRAGMA user_version = {VERSION}; COMMIT"
            )
        return connection

    def _upgrade(self, connection: Connection) -> Connection:
        """Migrate an older database. If the file is read-only, return a migrated copy in memory."""
        import sqlite3

        upgrade = upgrade_script(";".join(self._schemas))
        script = f"BEGIN IMMEDIATE; {upgrade}; PRAGMA user_version = {VERSION}; COMMIT"
        paths = self.path, os.path.dirname(self.path)
        can_write = all(os.access(path, os.W_OK) for path in paths)
        if self._is_read_only() or not can_write:
            copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            with closing(connection):
                connection.backup(copy)
            copy.executescript(f"{script}; PRAGMA query_only = ON")
            return copy
        try:
            connection.executescript(script)
        except sqlite3.OperationalError:
            connection.rollback()
            # Another window may have migrated it while this one waited for the lock.
            if connection.execute("PRAGMA user_version").fetchone() != (VERSION,):
                raise
        return connection

    def _fail(self, message: Message) -> None:
        self.error = message
        # If the whole folder is read-only, share the one notice about failed writes.
        topic = "database" if os.access(os.path.dirname(self.path), os.W_OK) else "write"
        self._notices.add(topic, " ".join((translate(message), _("You can play on."))))

    def _move_aside(self) -> bool:
        """Rename the file if it really is damaged, and return whether that was done."""
        import sqlite3

        # Another window may already have replaced the damaged file.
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
            Message(
                "The list of past games was damaged, and will be rebuilt from their replays. "
                "The old one is at {path}.",
                path=copy,
            )
        )
        return True
