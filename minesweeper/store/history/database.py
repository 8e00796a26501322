"""Run SQL on the history's SQLite file, and turn every failure into a notice."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any

from minesweeper.language import Message, _, cause_of, join_sentences, translate
from minesweeper.store.files import disk
from minesweeper.store.history import checksums
from minesweeper.store.history.migration import upgrade_script
from minesweeper.store.notices import Notices

if TYPE_CHECKING:
    from sqlite3 import Connection

VERSION = 2
_LOCK_WAIT_SECONDS = 1.5
_OK = [("ok",)]  # This is the result of SQLite's check for a file without faults.
_LAST_PLAUSIBLE_VERSION = 255  # A number beyond this is damage, and not a newer release.
# SQLite's errors have these words when the cause is outside the file. Python 3.10 gives no codes.
_OUTSIDE_CAUSES = "locked", "disk is full", "I/O error", "unable to open", "readonly", "permission"
_WRITE_VERSION_OFFSET = 18  # If this byte of the header is above 2, SQLite refuses to write.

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
        self.failures = 0  # This counts the failed uses, so that long work can notice one.
        self.is_newer = False
        # This is called with a damaged file's new path, just before the file is moved there.
        self.on_damage: Callable[[str], None] = lambda _path: None
        # This is called just before a new file gets its tables.
        self.on_creation: Callable[[], None] = lambda: None
        self._notices = notices
        self._is_read_only = is_read_only
        self._schemas = [checksums.TABLE]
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

    def try_writing(self) -> bool:
        """Return whether a write works now, by making an empty one. That creates a missing file."""
        return self.write_all([])

    @property
    def can_write(self) -> bool:
        """Whether this program may change the file."""
        paths = self.path, os.path.dirname(self.path)
        return not self._is_read_only() and all(os.access(path, os.W_OK) for path in paths)

    def copy_to(self, path: str) -> Connection | None:
        """Copy the database as it is now, and return a connection to the copy.

        With "" as the path, the copy is temporary. Return None if it fails or there is no file.
        """
        copies: list[Connection] = []

        def copy(connection: Connection) -> list[Row]:
            import sqlite3

            copies.append(sqlite3.connect(path, check_same_thread=False))
            with connection:
                # This takes the lock, for which `backup` itself would wait for ever.
                connection.execute("BEGIN")
                connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
                connection.backup(copies[0])
            return []

        if os.path.exists(self.path) and self._use(copy) is not None:
            return copies[0]
        for failed in copies:
            failed.close()
        return None

    def report_damage(self) -> None:
        """Set the file aside to be rebuilt, because a check has found that it is damaged."""
        self.close()
        if not self._move_aside():
            text = _("{path} is damaged and cannot be mended now, so games may be left out.")
            self._notices.add("damage", text.format(path=self.path))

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
            was_opening = True
            self._connection = self._connection or self._open()
            was_opening = False
            rows = action(self._connection)
        except (OSError, sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
            self.close()
            if self._is_damaged(error, was_opening) and self._move_aside():
                return None
            self._fail(
                Message(
                    "Past games cannot be shown, because {path} cannot be used ({cause}).",
                    path=self.path,
                    cause=cause_of(error),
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
        if not 0 <= version <= _LAST_PLAUSIBLE_VERSION:
            raise sqlite3.DatabaseError(Message("it is damaged"))
        self.is_newer = version > VERSION
        if self.is_newer:
            raise sqlite3.NotSupportedError(Message("it is from a newer version of Minesweeper"))
        if checksums.are_definitions_damaged(connection):
            raise sqlite3.DatabaseError(Message("it is damaged"))
        connection.execute("PRAGMA synchronous = NORMAL")
        if not version and self._is_read_only():
            # The file has no tables yet and must not get any, so an empty database stands in.
            connection.close()
            connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            connection.executescript(";".join(self._schemas))
            return connection
        if 0 < version < VERSION:
            return self._upgrade(connection)
        schemas = ";".join(self._schemas)
        if version:
            connection.executescript(schemas)
        else:
            self.on_creation()
            connection.executescript(
                f"BEGIN IMMEDIATE; {schemas}; PRAGMA user_version = {VERSION}; COMMIT"
            )
        checksums.start_keeping(connection, self.can_write)
        return connection

    def _upgrade(self, connection: Connection) -> Connection:
        """Migrate an older database. If the file is read-only, return a migrated copy in memory."""
        import sqlite3

        self._check_columns(connection)
        # The migration builds most indexes anew, and damage could not be seen after that.
        if self.can_write and connection.execute("PRAGMA integrity_check(1)").fetchall() != _OK:
            raise sqlite3.DatabaseError(Message("it is damaged"))
        upgrade = upgrade_script(";".join(self._schemas))
        script = f"BEGIN IMMEDIATE; {upgrade}; PRAGMA user_version = {VERSION}; COMMIT"
        if not self.can_write:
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
        checksums.start_keeping(connection, may_write=True)
        return connection

    def _check_columns(self, connection: Connection) -> None:
        """Raise an error if a table of version 1, which had no checksums, has a wrong column."""
        import sqlite3

        with closing(sqlite3.connect(":memory:")) as new:
            new.executescript(";".join(self._schemas))
            for table in checksums.KEYS:
                sql = f"SELECT name, type FROM pragma_table_info('{table}')"
                found, expected = connection.execute(sql).fetchall(), new.execute(sql).fetchall()
                if not found or found != expected[: len(found)]:
                    raise sqlite3.DatabaseError(Message("it is damaged"))

    def _fail(self, message: Message) -> None:
        self.error = message
        self.failures += 1
        # If the whole folder is read-only, share the one notice about failed writes.
        topic = "database" if os.access(os.path.dirname(self.path), os.W_OK) else "write"
        self._notices.add(topic, join_sentences(translate(message), _("You can play on.")))

    def _is_damaged(self, error: BaseException, was_opening: bool) -> bool:
        """Return whether an error means that the file is damaged."""
        import sqlite3

        if "readonly" in str(error):
            with suppress(OSError), open(self.path, "rb") as file:
                file.seek(_WRITE_VERSION_OFFSET)
                return file.read(1) > b"\x02"
        if not is_caused_by_damage(error):
            return False
        if was_opening or "Could not decode" in str(error):
            return True
        # Another window may have replaced the damaged file already, or the SQL may be at fault.
        try:
            with closing(sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS)) as check:
                return check.execute("PRAGMA integrity_check(1)").fetchall() != _OK
        except (sqlite3.Error, UnicodeDecodeError, MemoryError) as second_error:
            return is_caused_by_damage(second_error)

    def _move_aside(self) -> bool:
        """Rename the damaged file, and return whether that was done."""
        if self._is_read_only():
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


def is_caused_by_damage(error: BaseException) -> bool:
    """Return whether a damaged file could cause this error, unlike a lock or a full disk."""
    import sqlite3

    if isinstance(error, OSError | sqlite3.NotSupportedError):
        return False
    return not any(cause in str(error) for cause in _OUTSIDE_CAUSES)
