"""Decide whether a reviewed game is the player's own, and find the usual to compare it with."""

from __future__ import annotations

from minesweeper.coach.review.advice import PlayerProfile
from minesweeper.controller.statistics.usual import usual
from minesweeper.core.record.record import Record
from minesweeper.store import Store
from minesweeper.store.ini.settings import ANONYMOUS


def names_somebody_else(record: Record, store: Store) -> bool:
    """Tell whether a game has a name on it, other than the one that the player uses now."""
    return record.player not in ("", ANONYMOUS, store.settings.name)


def profile_for(record: Record, store: Store) -> PlayerProfile | None:
    """Return how the player does on a game's field and in its mode, or None if it is not theirs.

    A game with another name is still theirs if one of their past games has that name.
    """
    if names_somebody_else(record, store) and not store.players.is_own(record.player):
        return None
    found = usual(store.history, record.mode, record.board.field)
    parts = {part: round(ms) for part, ms in found.parts.items()} if found.parts else None
    return PlayerProfile(found.wins, parts, found.waiting)
