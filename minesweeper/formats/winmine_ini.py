"""This module reads the best times in the winmine.ini of Windows 3.1 to 98."""

from __future__ import annotations

import re

from minesweeper.core.rules.field import LEVELS
from minesweeper.core.text.ini import Ini
from minesweeper.formats.replays.player_names import clean_name
from minesweeper.language import Message

_SECTION = "minesweeper"
_NO_RECORD = 999


def read(text: str) -> dict[str, tuple[str, int]]:
    """Return the holder and the seconds of each level's best time, for the levels that have one."""
    ini = Ini(text.replace("\x1a", "\n").encode())  # DOS ended a file with Ctrl+Z.
    if not ini.has(_SECTION):
        raise ValueError(Message("not a winmine.ini: it has no [Minesweeper] section"))
    if ini.get(_SECTION, "version"):
        raise ValueError(
            Message("not a winmine.ini, but the game's own file of settings and times")
        )
    records = {}
    for number, level in enumerate(LEVELS, 1):
        key = f"Time{number}"
        time = ini.word(_SECTION, key.lower()) or str(_NO_RECORD)
        if not re.fullmatch(r"[0-9]{1,9}", time):
            raise ValueError(
                Message(
                    "{key} must be a whole number of seconds, not {text!r}",
                    key=key,
                    text=time[:20],
                )
            )
        if 0 < int(time) < _NO_RECORD:
            name = re.sub(r"""^(["'])(.*)\1$""", r"\2", ini.get(_SECTION, f"name{number}") or "")
            # "Anonymous" is a stored id, which the front ends translate.
            records[level] = clean_name(name) or "Anonymous", int(time)
    return records
