"""Show a player's name, and read one that was typed.

A player without a name is stored as "Anonymous" in every language. Only the display translates it.
"""

from __future__ import annotations

from minesweeper.language import pgettext
from minesweeper.store.ini.settings import ANONYMOUS, player_name


def name_label(name: str) -> str:
    """Return a stored name as the player should see it."""
    return pgettext("player without a name", "Anonymous") if name == ANONYMOUS else name


def stored_name(typed: str) -> str:
    """Return the name to store for the text of an entry, which `name_label` may have filled."""
    name = player_name(typed)
    return ANONYMOUS if name == name_label(ANONYMOUS) else name
