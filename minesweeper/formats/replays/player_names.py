"""Players' names, which most replays store in the writer's Windows code page without naming it."""

from __future__ import annotations

import re
import unicodedata

from minesweeper.core.text.plain_text import MAX_NAME, sanitise

_MOST_BYTES = 4 * MAX_NAME
# The 3,755 everyday characters of GB2312.
_EVERYDAY_CHINESE = rb"[\xb0-\xd7][\xa1-\xfe]"
_WORD_BREAK = r"[^A-Za-z\x80-\U0010ffff]|[’´`–\xa0]"


def player_name(raw: bytes) -> str:
    """The name as harmless text. Most bytes fit several encodings, so the likeliest name wins."""
    raw = raw.strip()
    unicode, chinese = _decoded(raw, "utf-8"), _decoded(raw, "gb18030")
    if unicode and not (_decoded(raw, "gb2312") and _is_jumble(unicode)):
        return clean_name(unicode)
    for code_page in ("cp1252", "cp1250"):
        latin = _decoded(raw[:_MOST_BYTES], code_page)
        if latin and _is_spelt_in_latin(latin, code_page):
            return clean_name(latin)
    return clean_name(chinese or raw.decode("cp1252", "replace"))


def clean_name(name: str) -> str:
    return sanitise(name.strip()[:MAX_NAME])


def _decoded(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        return ""


def _is_jumble(name: str) -> bool:
    """Some Chinese names are valid UTF-8 too, where they mix alphabets and stray accents."""
    signs = name[:MAX_NAME].replace(" ", "")
    if not all("\x80" <= sign < "\u0800" for sign in signs):
        return False
    alphabets = {unicodedata.name(sign, "?").split()[0] for sign in signs}
    return len(alphabets) > 1 or not signs.isalpha()


def _is_spelt_in_latin(name: str, code_page: str) -> bool:
    """Whether every accented letter stands in a word, as `ö` in `Jörg` and not as in `ÍõÐ¡`."""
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
    """A capital within a word is a plain one that starts a new part, as in `McGrègor`."""
    parts = re.split(r"(?<=[a-z])(?=[A-Z])|(?=[A-Z][a-z])", word)
    return word.replace("ß", "").isupper() or all(part[1:] == part[1:].lower() for part in parts)
