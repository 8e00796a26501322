"""Detect damage in the database that SQLite cannot see, because it keeps no checksums itself.

The `checksums` table has one for the definitions of all tables, and one for each row of `games`
and `daily`. Triggers that exist only on this program's connection keep those up to date.
"""

from __future__ import annotations

import zlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite3 import Connection

# These are the tables whose rows have a checksum, and the column that identifies a row.
KEYS = {"games": "id", "daily": "day"}
TABLE = """CREATE TABLE IF NOT EXISTS checksums (
    kind TEXT, key TEXT, checksum INTEGER, PRIMARY KEY (kind, key)
) WITHOUT ROWID"""


def checksum(*values: object) -> int:
    """Return the checksum of a row's values."""
    # SQLite stores a whole float as an integer, and both must give the same result.
    plain = [int(each) if type(each) is float and each.is_integer() else each for each in values]
    return zlib.crc32(ascii(plain).encode())


def are_definitions_damaged(connection: Connection) -> bool:
    """Return whether the tables' definitions have changed although SQLite did not change them."""
    version, current = _definitions(connection)
    return _stored_definitions(connection, version) not in (None, current)


def start_keeping(connection: Connection, may_write: bool) -> None:
    """Make this connection store the checksum of each row that it writes."""
    version, current = _definitions(connection)
    if may_write and _stored_definitions(connection, version) is None:
        with connection:  # The columns may have changed, so the rows' checksums are void too.
            connection.execute("BEGIN IMMEDIATE")
            connection.execute("DELETE FROM checksums")
            connection.execute("INSERT INTO checksums VALUES ('schema', ?, ?)", (version, current))
    connection.create_function("checksum", -1, checksum, deterministic=True)
    connection.execute("PRAGMA temp_store = MEMORY")
    for table, key in KEYS.items():
        if columns := [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]:
            connection.executescript(_triggers(table, key, columns))


def _triggers(table: str, key: str, columns: list[str]) -> str:
    values = ", ".join(f"new.{column}" for column in columns)
    forget = f"DELETE FROM checksums WHERE kind = '{table}' AND key = "
    store = f"INSERT INTO checksums VALUES ('{table}', new.{key}, checksum({values}))"
    bodies = {
        "INSERT": f"{forget} new.{key}; {store}",
        "UPDATE": f"{forget} old.{key}; {store}",
        "DELETE": f"{forget} old.{key}",
    }
    return "".join(
        f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON main.{table} BEGIN {body}; END;"
        for event, body in bodies.items()
    )


def _definitions(connection: Connection) -> tuple[str, int]:
    """Return the number that SQLite raises with each change of a definition, and their checksum."""
    sql = "SELECT * FROM sqlite_master, pragma_schema_version ORDER BY name"
    rows = connection.execute(sql).fetchall()
    return str(rows[0][-1] if rows else 0), checksum(*rows)


def _stored_definitions(connection: Connection, version: str) -> int | None:
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'checksums'").fetchall():
        return None
    sql = "SELECT checksum FROM checksums WHERE kind = 'schema' AND key = ?"
    rows = connection.execute(sql, (version,)).fetchall()
    return rows[0][0] if rows else None
