"""This module writes the values that several commands print.

Scripts split a command's text at spaces and parse its numbers. So the text has ordinary spaces
and minus signs, where the window has no-break spaces and typographic minus signs.
"""

from __future__ import annotations

from minesweeper.language import format_time

_PLAIN_CHARACTERS = str.maketrans({"\N{NO-BREAK SPACE}": " ", "\N{MINUS SIGN}": "-"})


def for_scripts(text: str) -> str:
    """Return the game's own text with ordinary spaces and minus signs.

    Never pass it a player's name or a path, which must be printed as they are.
    """
    return text.translate(_PLAIN_CHARACTERS)


def time_text(ms: int) -> str:
    """Write a time, such as "12.34 s", with an ordinary space."""
    return for_scripts(format_time(ms))
