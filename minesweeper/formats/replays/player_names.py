"""This module decodes players' names.

Most replays store the name in the Windows code page of the computer that wrote them, without saying
which that is. The code page of the game's language is tried first.
"""

from __future__ import annotations

import re
import unicodedata

from minesweeper.core.text.plain_text import MAX_NAME, sanitise
from minesweeper.language.choice import windows_code_page

_WESTERN = "cp1252"
_MAX_BYTES = 4 * MAX_NAME
# The 3,755 everyday characters of GB2312.
_EVERYDAY_CHINESE = rb"[\xb0-\xd7][\xa1-\xfe]"
_WORD_BREAK = r"[^A-Za-z\x80-\U0010ffff]|[’´`–\xa0]"


def player_name(raw: bytes) -> str:
    """Decode a name as safe text. Most bytes fit several encodings, so the likeliest is used."""
    raw = raw.strip()
    unicode, chinese = _decoded(raw, "utf-8"), _decoded(raw, "gb18030")
    if unicode and not (_decoded(raw, "gb2312") and _looks_misdecoded(unicode)):
        return clean_name(unicode)
    if (own := windows_code_page()) != _WESTERN and (name := _decoded(raw, own)):
        return clean_name(name)
    for code_page in (_WESTERN, "cp1250"):
        latin = _decoded(raw[:_MAX_BYTES], code_page)
        if latin and _is_spelt_in_latin(latin, code_page):
            return clean_name(latin)
    return clean_name(chinese or raw.decode(_WESTERN, "replace"))


def clean_name(name: str) -> str:
    """Cut a name to the longest allowed length, and remove its control characters."""
    return sanitise(name.strip()[:MAX_NAME])


def _decoded(raw: bytes, encoding: str) -> str:
    """Decode the bytes, or return "" if they are not valid in this encoding."""
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        return ""


def _looks_misdecoded(name: str) -> bool:
    """Return whether a name mixes alphabets or has stray accents.

    Some Chinese names are also valid UTF-8, and look like that when they are decoded as it.
    """
    signs = name[:MAX_NAME].replace(" ", "")
    if not all("\x80" <= sign < "\u0800" for sign in signs):
        return False
    alphabets = {unicodedata.name(sign, "?").split()[0] for sign in signs}
    return len(alphabets) > 1 or not signs.isalpha()


def _is_spelt_in_latin(name: str, code_page: str) -> bool:
    """Return whether every accented letter is in a real word, as in `Jörg` but not `ÍõÐ¡`."""
    return all(
        word.isalpha()
        and re.search("[A-Za-z]", word)
        and not re.search(r"[^A-Za-z]{4}", word)
        and not re.match(_EVERYDAY_CHINESE, word.encode(code_page))
        and _has_usual_capitals(word)
        for word in re.split(_WORD_BREAK, name)
        if not word.isascii()
    )


def _has_usual_capitals(word: str) -> bool:
    """Return whether a word is all capitals, or has them only as `Jörg` and `McGrègor` do."""
    parts = re.split(r"(?<=[a-z])(?=[A-Z])|(?=[A-Z][a-z])", word)
    return word.replace("ß", "").isupper() or all(part[1:] == part[1:].lower() for part in parts)
