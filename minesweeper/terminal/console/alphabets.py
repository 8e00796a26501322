"""This module finds the US key that is in the same place as a letter of another alphabet.

A terminal sends only the character that was typed, so this needs a table for each layout.
"""

from __future__ import annotations

import unicodedata

_US = "qwertyuiop asdfghjkl zxcvbnm"
# The same keys in each alphabet's usual layout. A space stands for a key without a letter.
_LAYOUTS = {
    "Russian": "йцукенгшщз фывапролд ячсмить",
    "Ukrainian and Belarusian": "        ў   і               ",
    "Greek": " ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "Hebrew": "  קראטוןםפ שדגכעיחלך זסבהנמצ",
    "Arabic": "ضصثقفغعهخح شسيبلاتنم ئءؤر ىة",
    "Korean": "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
    "Thai": "ๆไำพะัีรนย ฟหกดเ้่าส ผปแอิืท",
}
_US_KEYS = {
    letter: us_key
    for layout in _LAYOUTS.values()
    for letter, us_key in zip(layout, _US, strict=True)
    if letter != " "
}
_GREEK_Q = ";"  # The Greek layout has no letter on that key.


class KeysByPlace:
    """This class turns a typed key into the lower-case key that commands are looked up by."""

    def __init__(self) -> None:
        self._types_latin = False  # Whether the last letter was a Latin one.

    def key_for(self, typed: str) -> str:
        key = typed.lower()
        if len(key) == 1 and key.isalpha():
            self._types_latin = key.isascii()
        if key == _GREEK_Q and not self._types_latin:
            return "q"
        # A Chinese or Japanese input method types wide letters, which NFKC makes plain.
        return _US_KEYS.get(key) or unicodedata.normalize("NFKC", key)
