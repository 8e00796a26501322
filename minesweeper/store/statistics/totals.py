"""Define the tables of daily totals and of records, which triggers keep in step with the games.

They let Statistics cover a history of any length without reading all of it.
"""

from __future__ import annotations

from minesweeper.core.metrics.past_game import Flags, Result

FIELD_KEY = "mode, width, height, mines"
# The player's own games and other people's are kept apart in every index and total.
OWNER_KEY = f"{FIELD_KEY}, other"
# These columns of `games` and `days` hold the time account, in the order of `TimePart`.
TIME_PARTS = "clicking_ms", "wasted_ms", "moving_ms", "looking_ms", "thinking_ms", "away_ms"

# Each column of `days` is the sum of this expression over the day's games.
_DAY_TOTALS = {
    **{result.value: f"{{row}}.result = '{result.value}'" for result in Result},
    "played_here": "NOT {row}.imported AND {row}.result != 'restart'",
    "won_here": "NOT {row}.imported AND {row}.result IN ('won', 'helped')",
    "restarts_here": "NOT {row}.imported AND {row}.result = 'restart'",
    "timed_wins": "{row}.result = 'won' AND {row}.clicking_ms IS NOT NULL",
    **{part: f"({{row}}.result = 'won') * ifnull({{row}}.{part}, 0)" for part in TIME_PARTS},
}


def _of_row(row: str, columns: str) -> str:
    """Put a row's name before each of some columns, as in "new.mode, new.width"."""
    return ", ".join(f"{row}.{column}" for column in columns.split(", "))


def _change_day(row: str, sign: str) -> str:
    """Return trigger SQL that adds the "new" row to its day's totals, or subtracts the "old"."""
    key = _of_row(row, f"{OWNER_KEY}, day")
    changes = ", ".join(
        f"{column} = {column} {sign} ({value.format(row=row)})"
        for column, value in _DAY_TOTALS.items()
    )
    return f"""
    INSERT OR IGNORE INTO days ({OWNER_KEY}, day) VALUES ({key});
    UPDATE days SET {changes} WHERE ({OWNER_KEY}, day) = ({key});
"""


# `bests` holds series of records. A series is a measure, a use of flags and a 3BV, where 0 means
# any 3BV. A higher score is better, so times are negative.
_SERIES_KEY = f"{FIELD_KEY}, measure, flags, bbbv"
_OWN_FLAGS = f"""CASE {{row}}.no_flags
    WHEN 1 THEN '{Flags.WITHOUT.value}' WHEN 0 THEN '{Flags.WITH.value}' END"""
# Each entry is a measure, its score, the series' 3BV, and the condition for having a score.
_SCORES = (
    ("ms", "-{row}.ms", "0", "1"),
    ("ms", "-{row}.ms", "{row}.bbbv", "{row}.bbbv > 0"),
    ("speed", "{row}.speed", "0", "{row}.speed > 0"),
    ("efficiency", "{row}.efficiency", "0", "{row}.efficiency > 0"),
)


def _series(row: str) -> list[tuple[str, str, str]]:
    """Return SQL for each series: its key, a game's score, and whether the game belongs in it."""
    found = []
    for measure, score, bbbv, has_score in _SCORES:
        for flags in (f"'{Flags.ANY.value}'", _OWN_FLAGS):
            key = f"{_of_row(row, FIELD_KEY)}, '{measure}', {flags}, {bbbv}"
            belongs = f"{has_score} AND {flags} IS NOT NULL"
            found.append((key.format(row=row), score.format(row=row), belongs.format(row=row)))
    return found


# A win is a record unless an older one is as good. Imported games come in any order, so it may
# also displace later records.
_ADD_RECORDS = "".join(
    f"""
    INSERT INTO bests SELECT {key}, new.date, new.rowid, {score}, new.id
    WHERE {belongs} AND NOT EXISTS (
        SELECT 1 FROM bests WHERE ({_SERIES_KEY}) = ({key})
        AND (date, number) < (new.date, new.rowid) AND score >= {score}
    );
    DELETE FROM bests WHERE {belongs} AND ({_SERIES_KEY}) = ({key})
        AND (date, number) > (new.date, new.rowid) AND score <= {score};
"""
    for key, score, belongs in _series("new")
)
_IS_OWN_WIN = "new.result = 'won' AND NOT new.other"

# `bests.number` is the game's rowid, which orders the games of one second.
TABLES = f"""
CREATE TABLE IF NOT EXISTS days (
    mode TEXT, width INTEGER, height INTEGER, mines INTEGER, other INTEGER, day INTEGER,
    {"".join(f"{name} INTEGER DEFAULT 0, " for name in _DAY_TOTALS)} PRIMARY KEY ({OWNER_KEY}, day)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS bests (
    mode TEXT, width INTEGER, height INTEGER, mines INTEGER, measure TEXT, flags TEXT,
    bbbv INTEGER, date INTEGER, number INTEGER, score REAL, game TEXT,
    PRIMARY KEY ({_SERIES_KEY}, date, number)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS bests_by_game ON bests (game);
CREATE TRIGGER IF NOT EXISTS add_to_day AFTER INSERT ON games
BEGIN {_change_day("new", "+")} END;
CREATE TRIGGER IF NOT EXISTS remove_from_day AFTER DELETE ON games
BEGIN {_change_day("old", "-")} END;
CREATE TRIGGER IF NOT EXISTS change_day
AFTER UPDATE OF {OWNER_KEY}, day, result, imported, {", ".join(TIME_PARTS)} ON games
BEGIN {_change_day("old", "-")} {_change_day("new", "+")} END;
CREATE TRIGGER IF NOT EXISTS add_records AFTER INSERT ON games WHEN {_IS_OWN_WIN}
BEGIN {_ADD_RECORDS} END;
CREATE TRIGGER IF NOT EXISTS change_records
AFTER UPDATE OF {FIELD_KEY}, result, no_flags ON games WHEN {_IS_OWN_WIN}
BEGIN DELETE FROM bests WHERE game = old.id; {_ADD_RECORDS} END
"""


def statements_to_rebuild_days() -> list[str]:
    """Return the SQL that works out every day's totals afresh."""
    sums = ", ".join(f"sum({value.format(row='games')})" for value in _DAY_TOTALS.values())
    key = f"{OWNER_KEY}, day"
    return ["DELETE FROM days", f"INSERT INTO days SELECT {key}, {sums} FROM games GROUP BY {key}"]


def statements_to_rebuild_records() -> list[str]:
    """Return the SQL that works out every record afresh.

    This is needed after games are removed or change owner, because a trigger cannot tell which
    slower games they had displaced.
    """
    inserts = [
        f"""WITH wins ({_SERIES_KEY}, date, number, score, game, best_before) AS (
            SELECT {key}, date, rowid, {score}, id, max({score}) OVER (
                PARTITION BY {key} ORDER BY date, rowid
                ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
            ) FROM games WHERE result = 'won' AND NOT other AND {belongs}
        ) INSERT INTO bests SELECT {_SERIES_KEY}, date, number, score, game FROM wins
        WHERE best_before IS NULL OR score > best_before"""
        for key, score, belongs in _series("games")
    ]
    return ["DELETE FROM bests", *inserts]
