"""Find out which colours and characters a terminal can show, and adapt text to them."""

from __future__ import annotations

import codecs
import unicodedata
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from minesweeper.language.system import with_plainer_signs


class Signs(Enum):
    """This says which characters beyond ASCII the terminal's font is likely to have."""

    ALL = "all"
    LINES = "lines"  # A console's font: lines and blocks, but no pictures.
    ASCII = "ascii"


# The words speak of a starred and a ticked cell, so those keep their shapes and a mine gives way.
_PICTURES = dict(zip("⚑✹✗✓☆○╭╮╰╯▸◂▴▾", "F@Xv*o┌┐└┘><^v", strict=True))
_LINES = dict(zip("╭╮╰╯├┤─│■·×–—‘’“”", "++++++-|#.x--''\"\"", strict=True))
_SPELLINGS = {
    Signs.ALL: {},
    Signs.LINES: str.maketrans(_PICTURES),
    Signs.ASCII: str.maketrans({**_PICTURES, **_LINES, "…": "...", "−": "-", "\xa0": " "}),
}


class Abilities(NamedTuple):
    """These are the colours, the characters and the encoding that a terminal supports."""

    colours: int = 256  # This is 256, 16 or 0.
    signs: Signs = Signs.ALL
    encoding: str = "utf-8"

    def spell(self, text: str) -> str:
        """Return `text` in characters that the terminal has, without any control characters."""
        if text.isascii() and text.isprintable():
            return text
        text = unicodedata.normalize("NFC", text).translate(_SPELLINGS[self.signs])
        text = with_plainer_signs(text, self.encoding)
        return (
            "".join(filter(_is_shown, text)).encode(self.encoding, "replace").decode(self.encoding)
        )


def _is_shown(character: str) -> bool:
    # Terminals disagree on the width of emoji that are joined or restyled, so drop the marks.
    is_selector = "\ufe00" <= character <= "\ufe0f"
    return not is_selector and unicodedata.category(character) not in ("Cc", "Cf", "Zl", "Zp")


def detect(environment: Mapping[str, str], encoding: str, windows: bool = False) -> Abilities:
    """Work out a terminal's abilities from the environment variables and the encoding."""
    term = environment.get("TERM", "")
    is_console = term.startswith(("linux", "cons", "ansi")) or term.endswith(
        ("-8color", "-16color")
    )
    if environment.get("NO_COLOR") or term == "dumb" or term.startswith(("vt1", "vt2")):
        colours = 0
    else:
        colours = 16 if is_console else 256
    if codecs.lookup(encoding).name != "utf-8":
        signs = Signs.ASCII
    elif is_console or (windows and "WT_SESSION" not in environment):
        signs = Signs.LINES
    else:
        signs = Signs.ALL
    return Abilities(colours, signs, encoding)
