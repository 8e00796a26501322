"""An INI file as Notepad leaves it: any encoding, letter case, spacing and line ends."""

from __future__ import annotations

import io
import sys
from configparser import ConfigParser

from minesweeper.core.text.plain_text import decode, sanitise

_ANSI = "mbcs" if sys.platform == "win32" else "cp1252"


class Ini:
    """Look-ups take lower-case names. Whatever the file holds is written back in its spelling."""

    def __init__(self, data: bytes = b"") -> None:
        self.damaged = False
        self.loose_end: tuple[str, str] | None = None  # A last key with no line end after it.
        # No section is called "\0", so a [DEFAULT] stays an ordinary one.
        self._parser = ConfigParser(
            interpolation=None, strict=False, delimiters=("=",), default_section="\0"
        )
        self._parser.optionxform = str  # type: ignore[assignment,method-assign]
        self._spellings: dict[tuple[str, str], str] = {}
        self._parser.read_file(self._readable(_lines(data)))

    def has(self, section: str) -> bool:
        return self._parser.has_section(self._spelt(section))

    def get(self, section: str, key: str) -> str | None:
        return self._parser.get(self._spelt(section), self._spelt(section, key), fallback=None)

    def word(self, section: str, key: str) -> str | None:
        """A value that is not the player's own text, so quotes around it mean nothing."""
        value = self.get(section, key)
        return value and value.strip("\"' ")

    def set(self, section: str, key: str, value: object) -> None:
        if not self.has(section):
            self._parser.add_section(self._spelt(section))
        self._parser.set(self._spelt(section), self._spelt(section, key), sanitise(str(value)))

    def remove(self, section: str, key: str) -> None:
        if self.has(section):
            self._parser.remove_option(self._spelt(section), self._spelt(section, key))

    def __bytes__(self) -> bytes:
        text = io.StringIO()
        self._parser.write(text)
        return text.getvalue().encode()

    def _spelt(self, section: str, key: str = "") -> str:
        """The file's own spelling of a section, or of a key in it."""
        return self._spellings.setdefault((section.lower(), key.lower()), key or section)

    def _readable(self, lines: list[str]) -> list[str]:
        """The lines that configparser can take: one bad line would make it refuse them all."""
        kept = []
        section = None
        values: dict[tuple[str, str], str] = {}
        for line in map(str.strip, lines):
            self.loose_end = None
            if not line or line[0] in "#;":
                continue
            key, equals, value = map(str.strip, line.partition("="))
            if line[0] == "[" and "\0" not in line:
                name, bracket, _ = line[1:].partition("]")
                section = " ".join(name.split()) or None
                self.damaged |= not (bracket and section)
                if section:
                    kept.append(f"[{self._spelt(section)}]")
            elif section and equals and key and "\0" not in line:
                # A key that comes twice has lost its heading, and must not replace the first.
                first = values.setdefault((section.lower(), key.lower()), value)
                self.damaged |= first != value
                kept.append(f"{self._spelt(section, key)}={first}")
                self.loose_end = section.lower(), key.lower()
            else:
                self.damaged = True
                if "[" in line or "]" in line:
                    section = None
        return kept


def _lines(data: bytes) -> list[str]:
    text = decode(data)
    if "=" in text and text.count("\0") < data.count(0):  # The zeros were parts of its letters.
        return text.replace("\r", "\n").split("\n")
    # Line by line, so that one stray byte does not garble every name in the file.
    return [decode(line, _ANSI) for line in data.replace(b"\r", b"\n").split(b"\n")]
