"""The tables of past games, and a game as a row of them."""

from __future__ import annotations

import math
import zlib
from hashlib import blake2b

from minesweeper.core.metrics.basic import Counts, figures
from minesweeper.core.metrics.board import BoardMetrics
from minesweeper.core.metrics.over_time import Metrics, MetricsOverTime
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, PastGame, Result, midnight, result_of
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import MARKS
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.store.history.database import Database, Row, Statement

# What becomes of a game's replay. Each pool has its own limit, so none pushes out another's.
NO_REPLAY, KEEP_FOREVER, PLAYED_POOL, RESTART_POOL = range(4)

_SAME_MS = 10  # Some formats keep hundredths of a second.
_LATEST_DATE = 3 * 10**10  # Not every platform's calendar goes further.

FIELD_KEY = "mode, width, height, mines"
# Each has an index, so that a page in any order costs the same however long the history is.
# `lot` is a random number: the first rows in its order are a fair sample.
ORDERS = ("ms", "bbbv", "speed", "clicks", "efficiency", "lot")
PAST_GAME = f"""id, date, {FIELD_KEY}, result, helped, known, imported, player,
    ms, bbbv, solved, lefts, rights, chords,
    openings, islands, zini, effective, wasted, no_flags, path"""

_INDEX = "CREATE INDEX IF NOT EXISTS by_{1} ON games ({0}, result, {1}, date);"
_FIELD_KEY_OF = "{0}.mode, {0}.width, {0}.height, {0}.mines"
_NEW_FIELD_KEY = _FIELD_KEY_OF.format("new")
# A day's games by result, and the counts that its win rate comes from.
_TALLIED = {
    **{result.value: f"{{0}}.result = '{result.value}'" for result in Result},
    "own_played": "NOT {0}.imported AND {0}.result != 'restart'",
    "own_won": "NOT {0}.imported AND {0}.result IN ('won', 'helped')",
}
_COUNT = f"""
    INSERT OR IGNORE INTO days ({FIELD_KEY}, day) VALUES ({_FIELD_KEY_OF}, {{0}}.day);
    UPDATE days SET {", ".join(f"{key} = {key} {{1}} ({test})" for key, test in _TALLIED.items())}
    WHERE ({FIELD_KEY}, day) = ({_FIELD_KEY_OF}, {{0}}.day);
"""
# A win is a personal best unless an older one is as good. Imported games come in any order, so
# it may also displace later ones. {1} is the sign that makes a higher score the better.
_RANK = f"""
    INSERT INTO bests SELECT {_NEW_FIELD_KEY}, '{{0}}', new.date, new.rowid, {{1}}new.{{0}}, new.id
    WHERE new.result = 'won' AND new.{{0}} AND NOT EXISTS (
        SELECT 1 FROM bests WHERE ({FIELD_KEY}, measure) = ({_NEW_FIELD_KEY}, '{{0}}')
        AND (date, number) < (new.date, new.rowid) AND score >= {{1}}new.{{0}}
    );
    DELETE FROM bests WHERE new.result = 'won' AND new.{{0}}
        AND ({FIELD_KEY}, measure) = ({_NEW_FIELD_KEY}, '{{0}}')
        AND (date, number) > (new.date, new.rowid) AND score <= {{1}}new.{{0}};
"""
_RANKS = _RANK.format("ms", "-") + _RANK.format("speed", "") + _RANK.format("efficiency", "")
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
{"".join(_INDEX.format(FIELD_KEY, order) for order in ORDERS)}
CREATE INDEX IF NOT EXISTS without_flags ON games ({FIELD_KEY}, result, ms, date) WHERE no_flags;
CREATE INDEX IF NOT EXISTS by_fingerprint ON games (fingerprint) WHERE fingerprint IS NOT NULL;
CREATE INDEX IF NOT EXISTS by_replay ON games (replay, date);
CREATE INDEX IF NOT EXISTS unread ON games (id) WHERE zini IS NULL AND replay;
CREATE TABLE IF NOT EXISTS days (
    mode TEXT, width INTEGER, height INTEGER, mines INTEGER, day INTEGER,
    {"".join(f"{name} INTEGER DEFAULT 0, " for name in _TALLIED)} PRIMARY KEY ({FIELD_KEY}, day)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS bests (
    mode TEXT, width INTEGER, height INTEGER, mines INTEGER, measure TEXT,
    date INTEGER, number INTEGER, score REAL, game TEXT,
    PRIMARY KEY ({FIELD_KEY}, measure, date, number)
) WITHOUT ROWID;
CREATE TRIGGER IF NOT EXISTS adding AFTER INSERT ON games
BEGIN {_COUNT.format("new", "+")} {_RANKS} END;
CREATE TRIGGER IF NOT EXISTS mending AFTER UPDATE OF {FIELD_KEY}, result, day ON games BEGIN
    {_COUNT.format("old", "-")} {_COUNT.format("new", "+")}
    DELETE FROM bests WHERE game = old.id; {_RANKS}
END;
CREATE TABLE IF NOT EXISTS daily (
    day TEXT PRIMARY KEY, late INTEGER, won INTEGER, ms INTEGER, helped INTEGER,
    solved INTEGER, bbbv INTEGER, game TEXT
)
"""
_COLUMNS = f"{PAST_GAME}, day, speed, clicks, efficiency, lot, fingerprint, replay"
_PLACES = ", ".join("?" * len(_COLUMNS.split(",")))


def fetch(database: Database, rowids: list[int]) -> list[PastGame]:
    """The games in these rows, in this order."""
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
    """SQLite keeps no checksums, so a damaged row shows only as a ValueError or a TypeError."""
    game_id, date, mode, width, height, mines, result, helped, known, imported, player = row[:11]
    field, counts = Field(*map(int, (width, height, mines))), Counts(*map(int, row[11:17]))
    reading = None
    if any(value is not None for value in row[17:24]):
        openings, islands, zini, effective, wasted, no_flags = map(int, row[17:23])
        path = None if row[23] is None else float(row[23])
        board = BoardMetrics(counts.bbbv, openings, islands, zini)
        reading = Metrics(field, board, counts, effective, wasted, bool(no_flags), path)
    if not 0 <= date < _LATEST_DATE:
        raise ValueError(date)
    about = bool(helped), bool(known), bool(imported), str(player), reading
    return PastGame(str(game_id), date, Mode(mode), field, Result(result), counts, *about)


def summarise(game_id: str, game: SavedGame, quickly: bool = False) -> tuple[PastGame, int]:
    """A game's figures and its fingerprint. `quickly` leaves the further figures for later."""
    record, reading = game.record, None
    if quickly:
        play = GameState(record.board, record.moves)
        counts = figures(play)
    else:
        readings = MetricsOverTime(record)
        play, reading = readings.play, readings.final
        counts = reading.counts
    counts = counts if play.is_over else counts._replace(ms=game.ms)
    helped, known = record.helped, record.origin.mines_were_seen
    result = result_of(play.status, counts, helped or known)
    date = game.ended or int(record.started + game.ms / 1000)
    about = helped, known, game.imported, record.player, reading
    past = PastGame(game_id, date, record.mode, play.field, result, counts, *about)
    return past, _fingerprint(play)


def _fingerprint(play: GameState) -> int:
    """The same in any format, though formats differ in their marks, times and idle clicks."""
    cells = [move.cell for move in play.effective_moves if move.verb not in MARKS]
    text = f"{tuple(play.field)} {sorted(play.board.mined)} {cells}"
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest(), "big")


def pool_of(past: PastGame) -> int:
    if past.result.is_win or past.imported:
        return KEEP_FOREVER
    return RESTART_POOL if past.result is Result.RESTART else PLAYED_POOL


def insert(past: PastGame, fingerprint: int | None, replay: int) -> Statement:
    sql = f"INSERT OR IGNORE INTO games ({_COLUMNS}) SELECT {_PLACES}"
    values = *_values(past), fingerprint, replay
    if not past.imported:
        return sql, values
    # Another window may be importing the same game, from a file with another time.
    twins, key = duplicates_of(past, fingerprint)
    return f"{sql} WHERE NOT EXISTS ({twins})", (*values, *key)


def duplicates_of(past: PastGame, fingerprint: int | None) -> Statement:
    sql = "SELECT id FROM games WHERE fingerprint = ? AND abs(ms - ?) <= ?"
    return sql, (fingerprint, past.figures.ms, leeway_ms(past))


def leeway_ms(past: PastGame) -> float:
    """By how much two records of this game may differ in its time."""
    # The clock of an unfinished game ran on, which its file does not say.
    return math.inf if past.result in (Result.ABANDONED, Result.RESTART) else _SAME_MS


def logged_duplicates_of(past: PastGame) -> Statement:
    """Games of release 1.0 that lost their replays have no fingerprint: only figures and a date."""
    sql = f"""SELECT id, date FROM games INDEXED BY by_ms
        WHERE ({FIELD_KEY}, result, ms, bbbv, solved) = (?, ?, ?, ?, ?, ?, ?, ?)
        AND fingerprint IS NULL AND abs(date - ?) < 86400"""
    key = past.result.value, *past.figures[:3], past.date
    return f"{sql} UNION ALL {sql}", tuple(
        value for field in (past.field, UNKNOWN_FIELD) for value in (past.mode.value, *field, *key)
    )


def update(past: PastGame, fingerprint: int) -> Statement:
    sql = f"UPDATE games SET ({_COLUMNS}) = ({_PLACES[:-1]} replay) WHERE id = ?"
    return sql, (*_values(past), fingerprint, past.id)


def set_pool(game_id: str, pool: int) -> Statement:
    return "UPDATE games SET replay = ? WHERE id = ?", (pool, game_id)


def entries(past: PastGame, fingerprint: int, game: SavedGame) -> list[Statement]:
    """What puts a game that has a replay into the tables. A second time it does nothing."""
    if game.record.origin is not Origin.DAILY or game.imported:
        return [insert(past, fingerprint, pool_of(past))]
    ms, bbbv, solved = past.figures[:3]
    daily = game.day, game.late, past.result.is_win, ms, past.helped, solved, bbbv, past.id
    return [
        insert(past, fingerprint, KEEP_FOREVER),
        ("INSERT OR IGNORE INTO daily VALUES (?, ?, ?, ?, ?, ?, ?, ?)", daily),
    ]


def _values(past: PastGame) -> Row:
    counts, reading = past.figures, past.reading
    further = (*reading.board[1:], *reading[3:]) if reading else (None,) * 7
    return (
        *(past.id, past.date, past.mode.value, *past.field, past.result.value),
        *(past.helped, past.known, past.imported, past.player, *counts, *further),
        *(midnight(past.date), past.speed or 0.0, counts.clicks, counts.efficiency or 0.0),
        zlib.crc32(past.id.encode()),
    )
