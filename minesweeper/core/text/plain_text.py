"""This module decodes text as people really save it, and makes it safe to show."""

from __future__ import annotations

import codecs
import re
from itertools import islice

from minesweeper.language import pgettext, translate

MAX_NAME = 100  # The most characters that a player's name can have.


def decode(data: bytes, fallback: str = "cp1252") -> str:
    """Decode text in any of Notepad's encodings. Unreadable bytes become U+FFFD."""
    if 0 in data:  # Only UTF-16 and UTF-32 put zero bytes into text.
        from json import detect_encoding  # Importing it would slow down every start.

        if not (encoding := detect_encoding(data)).startswith("utf-8"):
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode(fallback, "replace")


def numbered_lines(text: str, limit: int) -> list[tuple[int, str]]:
    """Return the first `limit` lines that are not blank, each as `(line number, text)`.

    All white space is removed from the text.
    """
    # Splitting a huge file into lines or words would take 30 times its size in memory.
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    found = []
    number, counted = 1, 0
    for line in islice(re.finditer(r"\S.*", text), limit):
        number += text.count("\n", counted, line.start())
        counted = line.start()
        row = line[0]
        for space in filter(str.isspace, set(row)):
            row = row.replace(space, "")
        found.append((number, row))
    return found


# Control characters, line separators, and the marks that reverse the direction of what follows.
_UNSAFE = {
    **dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029), " "),
    **dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF), ""),
}


def sanitise(text: str) -> str:
    """Return `text` on one line, without any character that a terminal or a file would act on."""
    # The round trip joins the surrogate pairs that Tk hands over, and replaces lone halves.
    whole = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return whole.translate(_UNSAFE).strip()


def sentence(message: object) -> str:
    """Return an error's message in the player's language, with a capital and a full stop."""
    text = translate(message).rstrip(".。")
    # Translators: This puts the full stop after an error's message.
    return pgettext("full stop", "{sentence}.").format(sentence=text[:1].upper() + text[1:])
