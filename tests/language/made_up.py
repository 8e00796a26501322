"""This module makes up a language that is 40% longer than English, and has wide characters.

It has no Latin letters, so any English on a screen is text that was not translated.
"""

import re
from contextlib import contextmanager
from functools import cache
from string import ascii_letters
from unittest import mock

from minesweeper.language import choice
from shipping.translations import compiled, messages_in_source

CODE, NAME = "xx", "雷語"
_CYRILLIC = "авсдефгнијклмпорԛяѕтцѵшхуз"
_LETTERS = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_FIELD_OR_TAG = re.compile(r"(\{[^}]*\}|</?\w+>|%\(\w+\)s)")
_BY_CONTEXT = {
    "name of this language": NAME,
    "Windows code page": "cp1251",
    "decimal separator": ",",
    "thousands separator": ".",
    "letter case in the key line": "keep",
    "short weekdays": "一|二|三|四|五|六|日",
}


def lengthened(english):
    """Return a message in other letters, with a wide character for every five of its own."""
    count = 0

    def word(found):
        nonlocal count
        before, count = count, count + len(found[0]) + 1
        return found[0].translate(_LETTERS) + "雷" * (count // 5 - before // 5)

    parts = _FIELD_OR_TAG.split(english.replace("&", ""))
    parts[::2] = [re.sub("[A-Za-z]+", word, text) for text in parts[::2]]
    text = "".join(parts)
    if mnemonic := re.search("&(.)", english):
        return re.sub(r"(\.\.\.)?$", rf"(&{mnemonic[1].upper()})\1", text, count=1)
    return text


@cache
def compiled_catalogue():
    catalogue = messages_in_source()
    catalogue.locale, catalogue.fuzzy = "de", False
    for message in filter(lambda message: message.id, catalogue):
        if message.pluralizable:
            message.string = tuple(map(lengthened, message.id))
        elif (message.context, message.id) == ("date", "{year}-{mm}-{dd}"):
            message.string = "{dd}.{mm}.{year}"
        else:
            message.string = _BY_CONTEXT.get(message.context) or lengthened(message.id)
    return compiled(catalogue)


@contextmanager
def installed(folder, code=CODE):
    """Make it the game's only language besides English, for the length of the block."""
    (folder / f"{code}.mo").write_bytes(compiled_catalogue())
    choice._catalogue.cache_clear()
    try:
        with mock.patch.object(choice, "FOLDER", str(folder)):
            yield
    finally:
        choice._catalogue.cache_clear()
        choice.set_language(choice.ENGLISH)
