"""This module converts what a replay says besides its moves: its date and its mode."""

from __future__ import annotations

import re
from datetime import datetime

from minesweeper import __version__
from minesweeper.core.record.record import Record, Verb
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.language import Message

# Plain "Minesweeper" could pass for Microsoft's.
PROGRAM = "Minesweeper (Python)"
VERSION = __version__

# EVF and RMV share these numbers for game modes. KNOWN means that the mines had been seen.
STANDARD, KNOWN, HELPED, NO_GUESS, FAIR = 0, 1, 2, 5, 8
# In these two, every guess that could be safe is forgiven, even a needless one. That is help.
FORGIVING_NO_GUESS, FORGIVING = 9, 10
_RULES = {
    NO_GUESS: Mode.NO_GUESS,
    6: Mode.NO_GUESS,  # As 5, but a needless guess always loses.
    7: Mode.FAIR,  # As 8, but a needless guess always loses.
    FAIR: Mode.FAIR,
    FORGIVING_NO_GUESS: Mode.NO_GUESS,
    FORGIVING: Mode.FAIR,
}
_LAST_PLAYABLE_MODE = 10

_ARBITER_DATE = r"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)"


def start_time(seconds: float) -> float:
    """Return the seconds since 1970, or 0 if some platform could not show them as a date."""
    return float(seconds) if 86_400 <= seconds < 2**32 else 0.0


def local_time(year: int, month: int, day: int, hour: int, minute: int, second: int) -> float:
    """Convert a local date and time to seconds since 1970, or to 0 if there is no such date."""
    try:
        return start_time(datetime(year, month, day, hour, minute, second).timestamp())
    except (ValueError, OverflowError, OSError):
        return 0.0


def written_time(text: str) -> float:
    """Read a date in ISO's form, in Arbiter's, or as seconds since 1970. Anything else gives 0."""
    if arbiter := re.search(_ARBITER_DATE, text):
        day, month, year, hour, minute, second = map(int, arbiter.groups())
        return local_time(year, month, day, hour, minute, second)
    try:
        if text.isdigit():
            return start_time(int(text))
        return start_time(datetime.fromisoformat(text.replace("Z", "+00:00")).timestamp())
    except (ValueError, OverflowError, OSError):
        return 0.0


def with_mode(record: Record, mode: int, conditions: str = "") -> Record:
    """Return the record with the mode, help and origin that a file states.

    `mode` is the file's mode number, and `conditions` is any text that `conditions_of` wrote.
    """
    words = re.findall(r"[a-z-]+", conditions[:100])
    rules = next((each for each in Mode if each.value in words), _RULES.get(mode, Mode.CLASSIC))
    origin = Origin.DAILY if "daily" in words else Origin.DEALT
    known = mode == KNOWN or "known" in words
    helped = mode in (HELPED, FORGIVING_NO_GUESS, FORGIVING)
    return record._replace(mode=rules, helped=helped, origin=Origin.RETRY if known else origin)


def check_mode(mode: int) -> None:
    """Raise ValueError if a file's mode number stands for rules that this game cannot play."""
    if mode > _LAST_PLAYABLE_MODE:
        raise ValueError(
            Message("game mode {mode} has other rules, such as recursive chords", mode=mode)
        )


def mode_of(record: Record) -> int:
    """Return the mode number to write for a game.

    A file has room for only one, so it gets the one that is furthest from a ranked game.
    """
    if record.helped or any(move.verb is Verb.UNDO for move in record.moves):
        return HELPED
    if record.origin.mines_were_seen:
        return KNOWN
    if record.mode is Mode.CLASSIC:
        return STANDARD
    return NO_GUESS if record.mode.needs_no_guess else FAIR


def conditions_of(record: Record) -> str:
    """Return what the mode number leaves out, such as "hard, daily". Only this game reads it."""
    mode = mode_of(record)
    conditions = {
        record.mode.value: record.mode is not _RULES.get(mode, Mode.CLASSIC),
        "daily": record.origin is Origin.DAILY,
        "known": record.origin.mines_were_seen and mode != KNOWN,
    }
    return ", ".join(word for word, applies in conditions.items() if applies)
