"""The gettext calls, which look a message up in the catalogue that is in use.

The language can change while the game runs, so call them when the text is shown, never at import.
A label in a table is marked with `N_` or `NP_` instead, and translated where it is used.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations

ENGLISH = NullTranslations()

_catalogue = ENGLISH


def use_catalogue(catalogue: NullTranslations) -> None:
    """Translate every message with `catalogue` from now on."""
    global _catalogue
    _catalogue = catalogue


@contextmanager
def in_english() -> Iterator[None]:
    """Leave messages in English inside the block, for text that programs read."""
    before = _catalogue
    use_catalogue(ENGLISH)
    try:
        yield
    finally:
        use_catalogue(before)


def _(message: str) -> str:
    """Translate a message."""
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Translate a message in the form that fits `count`."""
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate a message that could mean several things. `context` says which is meant."""
    return _catalogue.pgettext(context, message)


def npgettext(context: str, singular: str, plural: str, count: int) -> str:
    """Translate a message that has a context, in the form that fits `count`."""
    return _catalogue.npgettext(context, singular, plural, count)


def N_(message: str) -> str:
    """Mark a message for the catalogues, and return it unchanged. Pass it to `_` to show it."""
    return message


def NP_(context: str, message: str) -> str:
    """Mark a message that has a context, and return it unchanged. `pgettext` shows it."""
    return message
