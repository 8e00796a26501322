"""What this terminal can show, and how text is spelled for it."""

from __future__ import annotations

import codecs
import unicodedata
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple


class Signs(Enum):
    ALL = "all"
    LINES = "lines"  # A console's font: lines and blocks, but no pictures.
    ASCII = "ascii"


_PICTURES = dict(zip("⚑✹✗✓╭╮╰╯▸◂▴▾", "F*X+┌┐└┘><^v", strict=True))
_LINES = dict(zip("╭╮╰╯├┤─│■·×–—‘’“”", "++++++-|#.x--''\"\"", strict=True))
_SPELLINGS = {
    Signs.ALL: {},
    Signs.LINES: str.maketrans(_PICTURES),
    Signs.ASCII: str.maketrans({**_PICTURES, **_LINES, "…": "...", "−": "-", "\xa0": " "}),
}


class Abilities(NamedTuple):
    colours: int = 256  # Or 16, or 0.
    signs: Signs = Signs.ALL
    encoding: str = "utf-8"

    def spell(self, text: str) -> str:
        """`text` as it can be shown, with nothing in it that the terminal would act on."""
        if text.isascii() and text.isprintable():
            return text
        text = unicodedata.normalize("NFC", text).translate(_SPELLINGS[self.signs])
        return (
            "".join(filter(_is_shown, text)).encode(self.encoding, "replace").decode(self.encoding)
        )


def _is_shown(character: str) -> bool:
    # Terminals disagree on the width of emoji that are joined or restyled, so those come apart.
    is_selector = "\ufe00" <= character <= "\ufe0f"
    return not is_selector and unicodedata.category(character) not in ("Cc", "Cf", "Zl", "Zp")


def detect(environment: Mapping[str, str], encoding: str, windows: bool = False) -> Abilities:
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
