"""What a replay says beside its moves: when it was played, and by which rules."""

from __future__ import annotations

import re
from datetime import datetime

from minesweeper import __version__
from minesweeper.core.record.record import Record, Verb
from minesweeper.core.rules.mode import Mode, Origin

# Plain "Minesweeper" could pass for Microsoft's.
PROGRAM = "Minesweeper (Python)"
VERSION = __version__

# The game modes that EVF and RMV share.
STANDARD, KNOWN, HELPED, NO_GUESS, FORGIVING = 0, 1, 2, 5, 9
# Metasweeper has three kinds of board that needs no guess, and three of forgiven guesses.
_RULES = {**dict.fromkeys((5, 6, 7), Mode.NO_GUESS), **dict.fromkeys((8, 9, 10), Mode.FAIR)}
_LAST_PLAYABLE_MODE = 10

_ARBITER_DATE = r"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)"


def start_time(seconds: float) -> float:
    """Seconds since 1970, or 0 for a value that not every platform's calendar can show."""
    return float(seconds) if 86_400 <= seconds < 2**32 else 0.0


def local_time(year: int, month: int, day: int, hour: int, minute: int, second: int) -> float:
    """Seconds since 1970, or 0 if there is no such date."""
    try:
        return start_time(datetime(year, month, day, hour, minute, second).timestamp())
    except (ValueError, OverflowError, OSError):
        return 0.0


def written_time(text: str) -> float:
    """A date in ISO's form, in Arbiter's or in seconds since 1970. Anything else gives 0."""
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
    """The record under a file's mode, and under any words that `conditions_of` added to it."""
    words = re.findall(r"[a-z-]+", conditions[:100])
    rules = next((each for each in Mode if each.value in words), _RULES.get(mode, Mode.CLASSIC))
    origin = Origin.DAILY if "daily" in words else Origin.DEALT
    known = mode == KNOWN or "known" in words
    return record._replace(
        mode=rules, helped=mode == HELPED, origin=Origin.RETRY if known else origin
    )


def check_mode(mode: int) -> None:
    if mode > _LAST_PLAYABLE_MODE:
        raise ValueError(f"game mode {mode} has other rules, such as recursive chords")


def mode_of(record: Record) -> int:
    """A file has room for one mode, so it gets the one that is furthest from a ranked game."""
    if record.helped or any(move.verb is Verb.UNDO for move in record.moves):
        return HELPED
    if record.origin.mines_were_seen:
        return KNOWN
    if record.mode is Mode.CLASSIC:
        return STANDARD
    return NO_GUESS if record.mode.needs_no_guess else FORGIVING


def conditions_of(record: Record) -> str:
    """What that one mode leaves unsaid, in words that only this program reads."""
    mode = mode_of(record)
    unsaid = {
        record.mode.value: record.mode is not _RULES.get(mode, Mode.CLASSIC),
        "daily": record.origin is Origin.DAILY,
        "known": record.origin.mines_were_seen and mode != KNOWN,
    }
    return ", ".join(word for word, holds in unsaid.items() if holds)
