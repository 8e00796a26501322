"""The best times in the winmine.ini of Windows 3.1 to 98. Read only."""

from __future__ import annotations

import re

from minesweeper.core.field import LEVELS
from minesweeper.formats.details import clean_name

_NO_RECORD = 999


def read(text: str) -> dict[str, tuple[str, int]]:
    # Not configparser: Windows ignores stray lines, and does not continue a value on indented ones.
    text = text.replace("\r", "\n").replace("\x1a", "\n")
    heading = re.search(r"(?im)^[ \t]*\[[ \t]*minesweeper[ \t]*\]", text)
    if heading is None:
        raise ValueError("not a winmine.ini: it has no [Minesweeper] section")
    section = re.split(r"\n[ \t]*\[", text[heading.end() :], maxsplit=1)[0]
    records = {}
    for number, level in enumerate(LEVELS, 1):
        time = _value(section, f"Time{number}") or str(_NO_RECORD)
        if not re.fullmatch(r"[0-9]{1,9}", time):
            raise ValueError(f"Time{number} must be a whole number of seconds, not {time[:20]!r}")
        if 0 < int(time) < _NO_RECORD:
            records[level] = clean_name(_value(section, f"Name{number}")) or "Anonymous", int(time)
    return records


def _value(section: str, key: str) -> str:
    """As Windows reads it: the first of its name, without the quotes around it."""
    line = re.search(rf"(?im)^[ \t]*{key}[ \t]*=(.*)", section)
    value = line[1].strip() if line else ""
    is_quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
    return value[1:-1] if is_quoted else value
