"""This module loads the games that were under way when the program last closed."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack

from minesweeper.controller.activity import Activity, ActivityHost
from minesweeper.controller.game.activity import GameActivity
from minesweeper.core.record.record import Record

# The game for the bottom of the stack, if there is one, and those that go on top of it.
ResumedGames = tuple[GameActivity | None, list[Activity]]


def load_saved_games(host: ActivityHost) -> ResumedGames:
    """Load the newest saved game, and a recent daily board that was left unfinished.

    If the newest game is one that does not count, such as a retry, the player's own game may have
    been waiting under it. Then that is loaded too.
    """
    on_top: list[Activity] = []
    with ExitStack() as unlock:  # If the player cancels, the games stay saved for later.
        bottom = _newest(host, unlock, lambda record: True)
        if bottom and not bottom.game.conditions.origin.counts:
            own = _newest(host, unlock, lambda record: record.origin.counts)
            if own:
                bottom, on_top = own, [bottom]
        if host.store.saved_days():
            from minesweeper.controller.daily.activity import DailyActivity

            if daily := DailyActivity.recently_saved(host):
                on_top.append(daily)
        unlock.pop_all()
    return bottom, on_top


def _newest(
    host: ActivityHost, unlock: ExitStack, is_wanted: Callable[[Record], bool]
) -> GameActivity | None:
    """Load the newest saved game that is wanted, and that the front end can show."""
    found = host.store.resume(lambda record: is_wanted(record) and _fits(host, record))
    if found is None:
        return None
    save_file, saved = found
    unlock.callback(save_file.release)
    return GameActivity(host, saved, save_file)


def _fits(host: ActivityHost, record: Record) -> bool:
    try:
        host.check_fit(record.board.field)
    except ValueError:
        return False
    return True
