"""Find the deaths in the opening burst among the losses that older releases stored."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.store.history import schema
from minesweeper.store.history.database import Database, Statement
from minesweeper.store.history.replay_files import ReplayFiles
from minesweeper.store.history.summary import is_burst_death

_GAMES_PER_WRITE = 100
# Without a replay, a loss counts as a restart if it was no more than a few quick left clicks.
_MOST_CLICKS, _MOST_MS_A_CLICK = 5, 500
_UNCHECKED = """SELECT id, lefts, rights + chords, ms FROM games INDEXED BY unchecked_losses
    WHERE result = 'lost' AND burst_death IS NULL LIMIT ?"""
_KEEP_AS_LOSS = "UPDATE games SET burst_death = 0 WHERE id = ? AND result = 'lost'"
_MAKE_RESTART = f"""UPDATE games SET burst_death = 1, result = 'restart',
    replay = CASE replay WHEN {schema.PLAYED_POOL} THEN {schema.RESTART_POOL} ELSE replay END
    WHERE id = ?"""


def check_old_losses(database: Database, replays: ReplayFiles) -> Iterator[None]:
    """Turn each old loss that ended in its opening burst into a restart. Yield after each step."""
    while losses := database.read(_UNCHECKED, _GAMES_PER_WRITE):
        statements: list[Statement] = []
        for game_id, lefts, other_clicks, ms in losses:
            try:
                is_restart = is_burst_death(replays.load(game_id).record)
            except ValueError:
                is_quick = ms <= _MOST_MS_A_CLICK * (lefts - 1)
                is_restart = is_quick and lefts <= _MOST_CLICKS and not other_clicks
            else:
                yield
            statements.append((_MAKE_RESTART if is_restart else _KEEP_AS_LOSS, (game_id,)))
        if not database.write_all(statements):
            return
        yield
