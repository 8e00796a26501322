"""Choose the game's language, and load its catalogue.

A language is a compiled catalogue, `catalogues/CODE.mo`. Nothing else lists the languages, so
adding one takes no change to the code. docs/languages.md explains how.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from glob import glob

from minesweeper.language import translation
from minesweeper.language.system import can_print, system_languages
from minesweeper.language.translation import NP_
from minesweeper.language.units import MONTHS

FOLDER = os.path.join(os.path.dirname(os.path.abspath(__file__)), "catalogues")
ENGLISH = "en"

# Translators: Write the name of your own language here, in that language.
_OWN_NAME = NP_("name of this language", "English")
# Translators: This is not shown. Give the name of the Windows code page for your language,
# such as cp1251 for Russian. Names in old replays and in winmine.ini are read with it.
_CODE_PAGE = NP_("Windows code page", "cp1252")
_TRADITIONAL_CHINESE = {"hant", "tw", "hk", "mo"}

_current = ENGLISH


def language_codes() -> list[str]:
    """Return the code of every language that the game has, English first."""
    return [ENGLISH, *sorted(name.removesuffix(".mo") for name in glob("*.mo", root_dir=FOLDER))]


def language_name(code: str) -> str:
    """Return a language's name in that language, such as "Deutsch", or its code if it has none."""
    name = _catalogue(code).pgettext("name of this language", _OWN_NAME)
    return code if name == _OWN_NAME and code != ENGLISH else name


def current_language() -> str:
    """Return the code of the language that messages are translated into."""
    return _current


def set_language(code: str) -> None:
    """Translate messages into one of `language_codes()` from now on."""
    global _current
    translation.use_catalogue(_catalogue(code))
    _current = code


def resolve_language(chosen: str) -> str:
    """Return `chosen` if the game has that language, and otherwise the best for this system."""
    return chosen if chosen in language_codes() else best_match(system_languages())


def best_match(tags: Iterable[str]) -> str:
    """Return the first of a user's languages that the game has, or else English."""
    codes = language_codes()
    for tag in tags:
        code, *details = re.split(r"[-_.@]", tag.lower())
        # The Chinese catalogue is Simplified. Systems list plain "zh" as a fallback for
        # Traditional Chinese too, so the search has to stop here.
        if code == "zh" and "hans" not in details and _TRADITIONAL_CHINESE.intersection(details):
            return ENGLISH
        if code in codes:
            return code
    return ENGLISH


def is_printable(code: str) -> bool:
    """Return whether standard output can show a language's script, judging by a few words."""
    return can_print(language_name(code) + _catalogue(code).pgettext("months", MONTHS))


def windows_code_page() -> str:
    """Return the encoding in which old Windows programs stored text in the current language.

    `in_english` does not change it, so a name reads the same in JSON as on the screen.
    """
    return _catalogue(_current).pgettext("Windows code page", _CODE_PAGE)


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return translation.ENGLISH
    with open(os.path.join(FOLDER, f"{code}.mo"), "rb") as file:
        return GNUTranslations(file)
