"""Bring a database of version 1, as release 1.1 wrote it, up to version 2.

It all happens in one transaction, so a killed process leaves version 1 as it was. The work that
needs replays comes later, in the background: see `store/statistics/restarts.py` and `analyses.py`.
"""

from __future__ import annotations

from minesweeper.store.statistics import totals

# These follow the columns of version 1, also in a new database.
NEW_COLUMNS = (
    "other INTEGER NOT NULL DEFAULT 0",
    "source TEXT NOT NULL DEFAULT ''",
    "burst_death INTEGER",
    "analysis_method INTEGER NOT NULL DEFAULT 0",
    "analysis TEXT",
    *(f"{part} INTEGER" for part in totals.TIME_PARTS),
)
# Version 2 defines these differently or not at all. They hold nothing that `games` does not.
_OUTDATED = {
    "TRIGGER": "adding mending",
    "TABLE": "days bests",
    "INDEX": "by_date by_ms by_bbbv by_speed by_clicks by_efficiency by_lot without_flags",
}


def upgrade_script(schema: str) -> str:
    """Return the SQL that turns version 1 into the given schema of version 2."""
    drops = [
        f"DROP {kind} IF EXISTS {name}"
        for kind, names in _OUTDATED.items()
        for name in names.split()
    ]
    columns = [f"ALTER TABLE games ADD COLUMN {column}" for column in NEW_COLUMNS]
    days, records = totals.statements_to_rebuild_days(), totals.statements_to_rebuild_records()
    return ";".join([*drops, *columns, schema, *days, *records])
