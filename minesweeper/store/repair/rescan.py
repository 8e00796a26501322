"""Compare the list of past games with the replays on the disk, and mend the differences.

They differ when a synced folder has replaced the database with another computer's copy, or when
something else has deleted replays.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import suppress

from minesweeper.core.text.ini import Ini
from minesweeper.store.history import schema
from minesweeper.store.history.database import Statement
from minesweeper.store.history.summary import summarise
from minesweeper.store.ini.scores import CATEGORIES, counted_games, read_stats
from minesweeper.store.repair.sources import Sources
from minesweeper.store.statistics.removals import KEPT

_ROWS_PER_STEP = 2000


def move_old_replays(sources: Sources) -> Iterator[None]:
    """Move the replays of releases 1.0 and 1.1 to the folder that release 1.0 does not prune."""
    for game_id in sources.replays.in_old_folder():
        sources.replays.move_from_old_folder(game_id)
        yield


def note_old_resets(sources: Sources, ini: Ini) -> None:
    """Mark as removed the games that Reset erased in release 1.0 or 1.1, which kept no such list.

    Reset kept the replays of best times and daily boards. Those are older than every game that
    was played since, and the counts in the INI file are about listed games only.
    """
    database, old = sources.database, set(sources.replays.in_old_folder())
    if not old:
        return
    all_stats = [read_stats(ini, category) for category in CATEGORIES]
    kept = {best.game for stats in all_stats for best in stats.times}
    kept.update(game_id for (game_id,) in database.read("SELECT game FROM daily"))
    listed = sources.listed_ids()
    if any(stats.played for stats in all_stats) and listed.isdisjoint(counted_games(ini)):
        return
    # An id starts with the time at which its game began.
    firsts = database.read("SELECT id FROM games WHERE NOT imported ORDER BY id LIMIT 1")
    unlisted = (kept & old) - listed - sources.removals.ids()
    if not database.error:
        erased = [game_id for game_id in unlisted if not firsts or game_id < firsts[0][0]]
        sources.removals.note(erased, KEPT)


def rescan(sources: Sources) -> Generator[None, None, list[str]]:
    """List the replays that the database lacks, and return the games whose replays are missing."""
    database, replays = sources.database, sources.replays
    pools: dict[str, int] = {}
    last, sql = 0, "SELECT rowid, id, replay FROM games WHERE rowid > ? ORDER BY rowid LIMIT ?"
    while rows := database.read(sql, last, _ROWS_PER_STEP):
        pools.update((game_id, pool) for _rowid, game_id, pool in rows)
        last = rows[-1][0]
        yield
    if database.error:
        return []
    on_disk, removed = set(replays.recorded()), sources.removals.reasons()
    yield
    for game_id in on_disk.intersection(removed):
        if removed[game_id] != KEPT:
            replays.remove(game_id)
    on_disk.difference_update(removed)
    yield from sources.add_replays(sorted(on_disk.difference(pools)))
    yield from _reconnect(
        sources, [game for game in on_disk if pools.get(game) == schema.NO_REPLAY]
    )
    absent = {game for game, pool in pools.items() if pool}.difference(on_disk, removed)
    missing = []
    for game_id in sorted(absent):  # Another window may have pruned or removed it meanwhile.
        if is_replay_missing(sources, game_id):
            missing.append(game_id)
        yield
    return missing


def is_replay_missing(sources: Sources, game_id: str) -> bool:
    """Return whether a listed game should have a replay, and has none."""
    if sources.replays.path(game_id):
        return False
    return bool(sources.database.read("SELECT 1 FROM games WHERE id = ? AND replay", game_id))


def _reconnect(sources: Sources, ids: list[str]) -> Iterator[None]:
    """Note that these games, which were listed without a replay, have one again."""
    statements: list[Statement] = []
    for game_id in ids:
        with suppress(ValueError):
            game = sources.replays.load(game_id)
            past, _fingerprint = summarise(game_id, game, counts_only=True)
            pool = schema.KEEP_FOREVER if game.day else schema.pool_of(past)
            statements.append(schema.set_pool(game_id, pool))
        yield
    if statements:
        sources.database.write_all(statements)
