"""Define the history's tables, and convert between a past game and its row."""

from __future__ import annotations

import math
import zlib

from minesweeper.core.metrics.basic import Counts
from minesweeper.core.metrics.board import BoardMetrics
from minesweeper.core.metrics.over_time import Metrics
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, PastGame, Result, midnight
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.store.history.database import Database, Row, Statement
from minesweeper.store.history.migration import NEW_COLUMNS
from minesweeper.store.statistics import totals
from minesweeper.store.statistics.analyses import CAN_BE_ANALYSED
from minesweeper.store.statistics.totals import FIELD_KEY, OWNER_KEY

# The `replay` column says how long a game's replay is kept. Each pool has its own limit, so
# that restarts never push out the replays of real games.
NO_REPLAY, KEEP_FOREVER, PLAYED_POOL, RESTART_POOL = range(4)

_TOLERANCE_MS = 10  # Some formats keep only hundredths of a second.
_LATEST_DATE = 3 * 10**10  # Not every platform's calendar goes further.

# This column holds a hash of the id, so the first rows in its order are a fair sample.
SAMPLE_KEY = "lot"
# With an index on each, a page in any order costs the same however long the history is.
_INDEXED = ("ms", "bbbv", "speed", "clicks", "efficiency", SAMPLE_KEY)
# These are the columns that `past_game` reads.
PAST_GAME = f"""id, date, {FIELD_KEY}, result, helped, known, imported, player,
    ms, bbbv, solved, lefts, rights, chords,
    openings, islands, zini, effective, wasted, no_flags, path, source, burst_death, other"""

# Each index ends with the columns that a list of games is filtered by, so that a filter which
# matches few games need not read the others' rows. `by_date` also has the time, for the trend.
_INDEXES = "".join(
    f"""CREATE INDEX IF NOT EXISTS by_{column}
    ON games ({OWNER_KEY}, result, {column}, date, no_flags, bbbv);"""
    for column in _INDEXED
)
# Players' files already hold these names, so they cannot change. `known` means that the mines had
# been seen, and `other` that somebody else played the game. `cause` and `idea` are release 1.1's
# verdict on a loss. `burst_death` is NULL until a loss has been checked for that.
SCHEMA = f"""
CREATE TABLE IF NOT EXISTS games (
    id TEXT NOT NULL UNIQUE, date INTEGER, mode TEXT, width INTEGER, height INTEGER, mines INTEGER,
    result TEXT, helped INTEGER, known INTEGER, imported INTEGER, player TEXT,
    ms INTEGER, bbbv INTEGER, solved INTEGER, lefts INTEGER, rights INTEGER, chords INTEGER,
    openings INTEGER, islands INTEGER, zini INTEGER, effective INTEGER, wasted INTEGER,
    no_flags INTEGER, path REAL,
    day INTEGER, speed REAL, clicks INTEGER, efficiency REAL, lot INTEGER,
    fingerprint INTEGER, replay INTEGER, cause TEXT, idea TEXT, {", ".join(NEW_COLUMNS)}
);
CREATE INDEX IF NOT EXISTS by_date ON games ({OWNER_KEY}, result, date, no_flags, bbbv, ms);
CREATE INDEX IF NOT EXISTS by_flags ON games ({OWNER_KEY}, result, no_flags, date);
{_INDEXES}
CREATE INDEX IF NOT EXISTS by_fingerprint ON games (fingerprint) WHERE fingerprint IS NOT NULL;
CREATE INDEX IF NOT EXISTS by_replay ON games (replay, date);
CREATE INDEX IF NOT EXISTS by_player ON games (player) WHERE imported;
CREATE INDEX IF NOT EXISTS played_here ON games (date) WHERE NOT imported AND result != 'restart';
CREATE INDEX IF NOT EXISTS by_method ON games (analysis_method, date) WHERE {CAN_BE_ANALYSED};
CREATE INDEX IF NOT EXISTS by_field_and_method
    ON games ({OWNER_KEY}, result, analysis_method, date) WHERE replay;
CREATE INDEX IF NOT EXISTS unread ON games (id) WHERE zini IS NULL AND replay;
CREATE INDEX IF NOT EXISTS unchecked_losses
    ON games (id) WHERE result = 'lost' AND burst_death IS NULL;
CREATE TABLE IF NOT EXISTS other_players (name TEXT PRIMARY KEY);
{totals.TABLES};
CREATE TABLE IF NOT EXISTS daily (
    day TEXT PRIMARY KEY, late INTEGER, won INTEGER, ms INTEGER, helped INTEGER,
    solved INTEGER, bbbv INTEGER, game TEXT
)
"""
_COLUMNS = f"{PAST_GAME}, day, speed, clicks, efficiency, lot, fingerprint, replay"
_IS_OTHERS = "? AND ? IN (SELECT name FROM other_players)"
_PLACEHOLDERS = ", ".join(
    _IS_OTHERS if column.strip() == "other" else "?" for column in _COLUMNS.split(",")
)


def fetch(database: Database, rowids: list[int]) -> list[PastGame]:
    """Return the games with these rowids, in the same order. A damaged row starts a rebuild."""
    sql = f"SELECT {PAST_GAME}, rowid FROM games WHERE rowid IN ({','.join(map(str, rowids))})"
    rows = {row[-1]: row for row in database.read(sql)} if rowids else {}
    games = []
    for row in filter(None, map(rows.get, rowids)):
        try:
            games.append(past_game(row))
        except (ValueError, TypeError):
            database.report_damage()
            break
    return games


def past_game(row: Row) -> PastGame:
    """Convert a row of the PAST_GAME columns. Raise ValueError or TypeError if it is damaged."""
    game_id, date, mode, width, height, mines, result, helped, known, imported, player = row[:11]
    field, counts = Field(*map(int, (width, height, mines))), Counts(*map(int, row[11:17]))
    metrics = None
    if any(value is not None for value in row[17:24]):
        openings, islands, zini, effective, wasted, no_flags = map(int, row[17:23])
        path = None if row[23] is None else float(row[23])
        board = BoardMetrics(counts.bbbv, openings, islands, zini)
        metrics = Metrics(field, board, counts, effective, wasted, bool(no_flags), path)
    if not 0 <= date < _LATEST_DATE:
        raise ValueError(date)
    about = bool(helped), bool(known), bool(imported), str(player), metrics
    source, burst_death, other = row[24:27]
    past = PastGame(str(game_id), date, Mode(mode), field, Result(result), counts, *about)
    return past._replace(source=str(source), is_own=not other, is_burst_death=bool(burst_death))


def pool_of(past: PastGame) -> int:
    """Return the pool that decides how long this game's replay is kept."""
    if past.result.is_win or past.imported:
        return KEEP_FOREVER
    return RESTART_POOL if past.result is Result.RESTART else PLAYED_POOL


def insert(past: PastGame, fingerprint: int | None, replay: int) -> Statement:
    """Return the statement that adds a game's row, unless the game is already there."""
    sql = f"INSERT OR IGNORE INTO games ({_COLUMNS}) SELECT {_PLACEHOLDERS}"
    values = *_values(past), fingerprint, replay
    if not past.imported:
        return sql, values
    # Another window may be importing the same game, from a file with another time.
    duplicates, key = duplicates_of(past, fingerprint)
    return f"{sql} WHERE NOT EXISTS ({duplicates})", (*values, *key)


def duplicates_of(past: PastGame, fingerprint: int | None) -> Statement:
    """Return the query that finds stored copies of this game."""
    sql = "SELECT id FROM games WHERE fingerprint = ? AND abs(ms - ?) <= ?"
    return sql, (fingerprint, past.counts.ms, tolerance_ms(past))


def tolerance_ms(past: PastGame) -> float:
    """Return how far the times in two records of this same game may differ."""
    # An unfinished game's clock ran on after the last move, and a replay file does not record that.
    return _TOLERANCE_MS if past.result.is_win or past.hit_mine else math.inf


def logged_duplicates_of(past: PastGame) -> Statement:
    """Return the query that finds this game among those whose replay release 1.0 deleted.

    They have no fingerprint, so they are matched by their counts and date.
    """
    sql = f"""SELECT id, date FROM games INDEXED BY by_ms
        WHERE ({OWNER_KEY}) = (?, ?, ?, ?, 0) AND result IN (?, ?)
        AND (ms, bbbv, solved) = (?, ?, ?)
        AND fingerprint IS NULL AND abs(date - ?) < 86400"""
    # Without its replay, a death in the opening burst could only be told roughly from a loss.
    results = (Result.LOST, Result.RESTART) if past.hit_mine else (past.result, past.result)
    key = *(result.value for result in results), *past.counts[:3], past.date
    on_its_field = past.mode.value, *past.field, *key
    on_unknown_field = past.mode.value, *UNKNOWN_FIELD, *key
    return f"{sql} UNION ALL {sql}", on_its_field + on_unknown_field


def update(past: PastGame, fingerprint: int) -> Statement:
    """Return the statement that rewrites a game's row, except for its `replay` column."""
    sql = f"UPDATE games SET ({_COLUMNS}) = ({_PLACEHOLDERS[:-1]} replay) WHERE id = ?"
    return sql, (*_values(past), fingerprint, past.id)


def set_pool(game_id: str, pool: int) -> Statement:
    """Return the statement that moves a game's replay to a pool.

    A game that could not be analysed gets another try, since its replay may have been restored.
    """
    method = "CASE WHEN analysis IS NULL THEN 0 ELSE analysis_method END"
    return f"UPDATE games SET replay = ?, analysis_method = {method} WHERE id = ?", (pool, game_id)


def statements_to_add(past: PastGame, fingerprint: int, game: SavedGame) -> list[Statement]:
    """Return the statements that add a game with a replay. Running them twice is harmless."""
    if game.record.origin is not Origin.DAILY or game.imported:
        return [insert(past, fingerprint, pool_of(past))]
    ms, bbbv, solved = past.counts[:3]
    daily = game.day, game.late, past.result.is_win, ms, past.helped, solved, bbbv, past.id
    return [insert(past, fingerprint, KEEP_FOREVER), insert_daily(daily)]


def insert_daily(row: Row) -> Statement:
    """Return the statement that adds a daily result, unless that day has one."""
    return "INSERT OR IGNORE INTO daily VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row


def _values(past: PastGame) -> Row:
    """Return a game's values for `_COLUMNS`, without the fingerprint and the replay pool."""
    counts, metrics = past.counts, past.metrics
    metric_values: Row = (None,) * 7
    if metrics:
        metric_values = metrics.board[1:] + metrics[3:]
    identity = past.id, past.date, past.mode.value, *past.field, past.result.value
    about = past.helped, past.known, past.imported, past.player
    derived = midnight(past.date), past.speed or 0.0, counts.clicks, counts.efficiency or 0.0
    sample_key = zlib.crc32(past.id.encode())
    is_unchecked = past.result is Result.LOST and metrics is None
    burst_death = None if is_unchecked else past.is_burst_death
    origin = past.source, burst_death, past.imported, past.player  # The last two are for `other`.
    return *identity, *about, *counts, *metric_values, *origin, *derived, sample_key
