"""Define the history's tables, and convert between a past game and its row."""

from __future__ import annotations

import math
import zlib
from hashlib import blake2b

from minesweeper.core.metrics.basic import Counts, counts_of
from minesweeper.core.metrics.board import BoardMetrics
from minesweeper.core.metrics.over_time import Metrics, MetricsOverTime
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, PastGame, Result, midnight, result_of
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import MARKS
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.store.history.database import Database, Row, Statement

# The `replay` column says how long a game's replay is kept. Each pool has its own limit, so
# that restarts never push out the replays of real games.
NO_REPLAY, KEEP_FOREVER, PLAYED_POOL, RESTART_POOL = range(4)

_TOLERANCE_MS = 10  # Some formats keep only hundredths of a second.
_LATEST_DATE = 3 * 10**10  # Not every platform's calendar goes further.

FIELD_KEY = "mode, width, height, mines"
# This column holds a hash of the id, so the first rows in its order are a fair sample.
SAMPLE_KEY = "lot"
# With an index on each, a page in any order costs the same however long the history is.
_INDEXED = ("ms", "bbbv", "speed", "clicks", "efficiency", SAMPLE_KEY)
# These are the columns that `past_game` reads.
PAST_GAME = f"""id, date, {FIELD_KEY}, result, helped, known, imported, player,
    ms, bbbv, solved, lefts, rights, chords,
    openings, islands, zini, effective, wasted, no_flags, path"""

# The `days` table has these counts for each day. The win rate comes from the last two.
_DAY_COUNTS = {
    **{result.value: f"{{row}}.result = '{result.value}'" for result in Result},
    "own_played": "NOT {row}.imported AND {row}.result != 'restart'",
    "own_won": "NOT {row}.imported AND {row}.result IN ('won', 'helped')",
}


def _field_key_of(row: str) -> str:
    return f"{row}.mode, {row}.width, {row}.height, {row}.mines"


def _count_sql(row: str, sign: str) -> str:
    """Return trigger SQL that adds the "new" row to its day's counts, or subtracts the "old"."""
    changes = ", ".join(
        f"{column} = {column} {sign} ({condition.format(row=row)})"
        for column, condition in _DAY_COUNTS.items()
    )
    return f"""
    INSERT OR IGNORE INTO days ({FIELD_KEY}, day) VALUES ({_field_key_of(row)}, {row}.day);
    UPDATE days SET {changes}
    WHERE ({FIELD_KEY}, day) = ({_field_key_of(row)}, {row}.day);
"""


def _best_sql(column: str, sign: str = "") -> str:
    """Return trigger SQL that updates the personal bests in one column for the new row.

    A win is a personal best unless an older one is as good. Imported games come in any order, so
    it may also displace later ones. `sign` is "-" where a lower value is better.
    """
    key, score = _field_key_of("new"), f"{sign}new.{column}"
    return f"""
    INSERT INTO bests SELECT {key}, '{column}', new.date, new.rowid, {score}, new.id
    WHERE new.result = 'won' AND new.{column} AND NOT EXISTS (
        SELECT 1 FROM bests WHERE ({FIELD_KEY}, measure) = ({key}, '{column}')
        AND (date, number) < (new.date, new.rowid) AND score >= {score}
    );
    DELETE FROM bests WHERE new.result = 'won' AND new.{column}
        AND ({FIELD_KEY}, measure) = ({key}, '{column}')
        AND (date, number) > (new.date, new.rowid) AND score <= {score};
"""


_UPDATE_BESTS = _best_sql("ms", "-") + _best_sql("speed") + _best_sql("efficiency")
_INDEXES = "".join(
    f"CREATE INDEX IF NOT EXISTS by_{column} ON games ({FIELD_KEY}, result, {column}, date);"
    for column in _INDEXED
)
# Players' files already hold these names, so they cannot change. `known` means that the mines had
# been seen, `idea` is the technique that a loss missed, and `bests.number` is the game's rowid.
SCHEMA = f"""
CREATE TABLE IF NOT EXISTS games (
    id TEXT NOT NULL UNIQUE, date INTEGER, mode TEXT, width INTEGER, height INTEGER, mines INTEGER,
    result TEXT, helped INTEGER, known INTEGER, imported INTEGER, player TEXT,
    ms INTEGER, bbbv INTEGER, solved INTEGER, lefts INTEGER, rights INTEGER, chords INTEGER,
    openings INTEGER, islands INTEGER, zini INTEGER, effective INTEGER, wasted INTEGER,
    no_flags INTEGER, path REAL,
    day INTEGER, speed REAL, clicks INTEGER, efficiency REAL, lot INTEGER,
    fingerprint INTEGER, replay INTEGER, cause TEXT, idea TEXT
);
CREATE INDEX IF NOT EXISTS by_date ON games ({FIELD_KEY}, result, date);
{_INDEXES}
CREATE INDEX IF NOT EXISTS without_flags ON games ({FIELD_KEY}, result, ms, date) WHERE no_flags;
CREATE INDEX IF NOT EXISTS by_fingerprint ON games (fingerprint) WHERE fingerprint IS NOT NULL;
CREATE INDEX IF NOT EXISTS by_replay ON games (replay, date);
CREATE INDEX IF NOT EXISTS unread ON games (id) WHERE zini IS NULL AND replay;
CREATE TABLE IF NOT EXISTS days (
    mode TEXT, width INTEGER, height INTEGER, mines INTEGER, day INTEGER,
    {"".join(f"{name} INTEGER DEFAULT 0, " for name in _DAY_COUNTS)} PRIMARY KEY ({FIELD_KEY}, day)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS bests (
    mode TEXT, width INTEGER, height INTEGER, mines INTEGER, measure TEXT,
    date INTEGER, number INTEGER, score REAL, game TEXT,
    PRIMARY KEY ({FIELD_KEY}, measure, date, number)
) WITHOUT ROWID;
CREATE TRIGGER IF NOT EXISTS adding AFTER INSERT ON games
BEGIN {_count_sql("new", "+")} {_UPDATE_BESTS} END;
CREATE TRIGGER IF NOT EXISTS mending AFTER UPDATE OF {FIELD_KEY}, result, day ON games BEGIN
    {_count_sql("old", "-")} {_count_sql("new", "+")}
    DELETE FROM bests WHERE game = old.id; {_UPDATE_BESTS}
END;
CREATE TABLE IF NOT EXISTS daily (
    day TEXT PRIMARY KEY, late INTEGER, won INTEGER, ms INTEGER, helped INTEGER,
    solved INTEGER, bbbv INTEGER, game TEXT
)
"""
_COLUMNS = f"{PAST_GAME}, day, speed, clicks, efficiency, lot, fingerprint, replay"
_PLACEHOLDERS = ", ".join("?" * len(_COLUMNS.split(",")))


def fetch(database: Database, rowids: list[int]) -> list[PastGame]:
    """Return the games with these rowids, in the same order. Damaged rows are skipped."""
    sql = f"SELECT {PAST_GAME}, rowid FROM games WHERE rowid IN ({','.join(map(str, rowids))})"
    rows = {row[-1]: row for row in database.read(sql)} if rowids else {}
    games = []
    for row in filter(None, map(rows.get, rowids)):
        try:
            games.append(past_game(row))
        except (ValueError, TypeError):
            database.report_bad_row()
    return games


def past_game(row: Row) -> PastGame:
    """Convert a row of the PAST_GAME columns. Raise ValueError or TypeError if it is damaged.

    SQLite keeps no checksums, so that is the only way in which such damage shows.
    """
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
    return PastGame(str(game_id), date, Mode(mode), field, Result(result), counts, *about)


def summarise(game_id: str, game: SavedGame, counts_only: bool = False) -> tuple[PastGame, int]:
    """Return a game's summary and fingerprint. `counts_only` skips the slower metrics."""
    record, metrics = game.record, None
    if counts_only:
        play = GameState(record.board, record.moves)
        counts = counts_of(play)
    else:
        over_time = MetricsOverTime(record)
        play, metrics = over_time.play, over_time.final
        counts = metrics.counts
    counts = counts if play.is_over else counts._replace(ms=game.ms)
    helped, known = record.helped, record.origin.mines_were_seen
    result = result_of(play.status, counts, helped or known)
    date = game.ended or int(record.started + game.ms / 1000)
    about = helped, known, game.imported, record.player, metrics
    past = PastGame(game_id, date, record.mode, play.field, result, counts, *about)
    return past, _fingerprint(play)


def _fingerprint(play: GameState) -> int:
    """Hash the mines and the cells opened, to recognise the same game in any file format.

    Marks, times and clicks with no effect are left out, because formats differ in those.
    """
    cells = [move.cell for move in play.effective_moves if move.verb not in MARKS]
    text = f"{tuple(play.field)} {sorted(play.board.mined)} {cells}"
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest(), "big")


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
    return math.inf if past.result in (Result.ABANDONED, Result.RESTART) else _TOLERANCE_MS


def logged_duplicates_of(past: PastGame) -> Statement:
    """Return the query that finds this game among those whose replay release 1.0 deleted.

    They have no fingerprint, so they are matched by their counts and date.
    """
    sql = f"""SELECT id, date FROM games INDEXED BY by_ms
        WHERE ({FIELD_KEY}, result, ms, bbbv, solved) = (?, ?, ?, ?, ?, ?, ?, ?)
        AND fingerprint IS NULL AND abs(date - ?) < 86400"""
    key = past.result.value, *past.counts[:3], past.date
    on_its_field = past.mode.value, *past.field, *key
    on_unknown_field = past.mode.value, *UNKNOWN_FIELD, *key
    return f"{sql} UNION ALL {sql}", on_its_field + on_unknown_field


def update(past: PastGame, fingerprint: int) -> Statement:
    """Return the statement that rewrites a game's row, except for its `replay` column."""
    sql = f"UPDATE games SET ({_COLUMNS}) = ({_PLACEHOLDERS[:-1]} replay) WHERE id = ?"
    return sql, (*_values(past), fingerprint, past.id)


def set_pool(game_id: str, pool: int) -> Statement:
    return "UPDATE games SET replay = ? WHERE id = ?", (pool, game_id)


def statements_to_add(past: PastGame, fingerprint: int, game: SavedGame) -> list[Statement]:
    """Return the statements that add a game with a replay. Running them twice is harmless."""
    if game.record.origin is not Origin.DAILY or game.imported:
        return [insert(past, fingerprint, pool_of(past))]
    ms, bbbv, solved = past.counts[:3]
    daily = game.day, game.late, past.result.is_win, ms, past.helped, solved, bbbv, past.id
    return [
        insert(past, fingerprint, KEEP_FOREVER),
        ("INSERT OR IGNORE INTO daily VALUES (?, ?, ?, ?, ?, ?, ?, ?)", daily),
    ]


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
    return *identity, *about, *counts, *metric_values, *derived, sample_key
