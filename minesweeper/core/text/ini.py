"""This module reads and writes INI files, whatever their encoding, letter case and line ends."""

from __future__ import annotations

import io
import sys
from configparser import ConfigParser

from minesweeper.core.text.plain_text import decode, sanitise

_ANSI = "mbcs" if sys.platform == "win32" else "cp1252"


class Ini:
    """An Ini holds the contents of an INI file, and `bytes` gives the file back.

    Look sections and keys up by their lower-case names. They are written back as the file spelt
    them.
    """

    def __init__(self, data: bytes = b"") -> None:
        self.damaged = False  # Some line could not be read.
        # The section and key of the last line, if no line end follows it. It may be cut short.
        self.unfinished_last_key: tuple[str, str] | None = None
        # No section is called "\0", so a [DEFAULT] stays an ordinary one.
        self._parser = ConfigParser(
            interpolation=None, strict=False, delimiters=("=",), default_section="\0"
        )
        self._parser.optionxform = str  # type: ignore[assignment,method-assign]
        self._spellings: dict[tuple[str, str], str] = {}
        self._parser.read_file(self._readable_lines(_decoded_lines(data)))

    def has(self, section: str) -> bool:
        """Return whether the file has this section."""
        return self._parser.has_section(self._spelling(section))

    def get(self, section: str, key: str) -> str | None:
        """Return a key's value, or None if the key is missing."""
        return self._parser.get(
            self._spelling(section), self._spelling(section, key), fallback=None
        )

    def items(self, section: str) -> list[tuple[str, str]]:
        """Return a section's keys in lower case, each with its value."""
        pairs = self._parser.items(self._spelling(section)) if self.has(section) else []
        return [(key.lower(), value) for key, value in pairs]

    def word(self, section: str, key: str) -> str | None:
        """Return a value without any quotes around it. Use `get` for the player's own text."""
        value = self.get(section, key)
        return value and value.strip("\"' ")

    def set(self, section: str, key: str, value: object) -> None:
        if not self.has(section):
            self._parser.add_section(self._spelling(section))
        self._parser.set(
            self._spelling(section), self._spelling(section, key), sanitise(str(value))
        )

    def remove(self, section: str, key: str) -> None:
        if self.has(section):
            self._parser.remove_option(self._spelling(section), self._spelling(section, key))

    def __bytes__(self) -> bytes:
        text = io.StringIO()
        self._parser.write(text)
        return text.getvalue().encode()

    def _spelling(self, section: str, key: str = "") -> str:
        """Return the file's own spelling of a section, or of a key in that section."""
        return self._spellings.setdefault((section.lower(), key.lower()), key or section)

    def _readable_lines(self, lines: list[str]) -> list[str]:
        """Return the lines that configparser can read, and note whether any were damaged.

        One bad line would make configparser refuse the whole file.
        """
        kept = []
        section = None
        values: dict[tuple[str, str], str] = {}
        for line in map(str.strip, lines):
            self.unfinished_last_key = None
            if not line or line[0] in "#;":
                continue
            key, equals, value = map(str.strip, line.partition("="))
            if line[0] == "[" and "\0" not in line:
                name, bracket, _rest = line[1:].partition("]")
                section = " ".join(name.split()) or None
                self.damaged |= not (bracket and section)
                if section:
                    kept.append(f"[{self._spelling(section)}]")
            elif section and equals and key and "\0" not in line:
                # A repeated key probably belongs to a section whose heading was lost,
                # so the first value is kept.
                first = values.setdefault((section.lower(), key.lower()), value)
                self.damaged |= first != value
                kept.append(f"{self._spelling(section, key)}={first}")
                self.unfinished_last_key = section.lower(), key.lower()
            else:
                self.damaged = True
                if "[" in line or "]" in line:
                    section = None
        return kept


def _decoded_lines(data: bytes) -> list[str]:
    text = decode(data)
    if "=" in text and text.count("\0") < data.count(0):  # It is UTF-16 or UTF-32.
        return text.replace("\r", "\n").split("\n")
    # Each line is decoded by itself, so that one stray byte does not garble every name in the file.
    return [decode(line, _ANSI) for line in data.replace(b"\r", b"\n").split(b"\n")]
