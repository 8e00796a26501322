"""This module decides which language the command line writes in."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from minesweeper.controller.language_setting import stored_language
from minesweeper.language import choice
from minesweeper.language.translation import in_english


@contextmanager
def game_language(asked: str | None) -> Iterator[None]:
    """Use the language that --language asks for, or else the player's own, inside the block."""
    before = choice.current_language()
    choice.set_language(asked or stored_language())
    try:
        yield
    finally:
        choice.set_language(before)


@contextmanager
def command_language(asked: str | None) -> Iterator[None]:
    """Write in English inside the block, as scripts expect, unless --language was given."""
    with nullcontext() if asked and choice.is_printable(asked) else in_english():
        yield


def use_english_if_unprintable() -> None:
    """Change to English if the terminal cannot show the game's language."""
    if not choice.is_printable(choice.current_language()):
        choice.set_language(choice.ENGLISH)
