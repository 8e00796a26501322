"""What a replay says beside its moves: who played, when, and by which rules."""

from __future__ import annotations

import re
from datetime import datetime

from minesweeper import __version__
from minesweeper.core.mode import Mode, Origin
from minesweeper.core.record import Record, Verb
from minesweeper.core.text import MAX_NAME, harmless

# Plain "Minesweeper" could pass for Microsoft's.
PROGRAM = "Minesweeper (Python)"
VERSION = __version__

# The game modes that EVF and RMV share.
STANDARD, KNOWN, HELPED, NO_GUESS = 0, 1, 2, 5
_LAST_PLAYABLE_MODE = 10

_ARBITER_DATE = r"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)"


def player_name(raw: bytes) -> str:
    """A name in an unstated encoding, as harmless text."""
    for encoding in ("utf-8", "gb18030"):
        try:
            return clean_name(raw.decode(encoding))
        except UnicodeDecodeError:
            continue
    return clean_name(raw.decode("latin-1"))


def clean_name(name: str) -> str:
    return harmless(name.strip()[:MAX_NAME])


def start_time(seconds: float) -> float:
    """Seconds since 1970, or 0 for a value that not every platform's calendar can show."""
    return float(seconds) if 86_400 <= seconds < 2**32 else 0.0


def written_time(text: str) -> float:
    """A date in ISO's form, in Arbiter's or in seconds since 1970. Anything else gives 0."""
    try:
        if text.isdigit():
            return start_time(int(text))
        if arbiter := re.search(_ARBITER_DATE, text):
            day, month, year, hour, minute, second = map(int, arbiter.groups())
            return start_time(datetime(year, month, day, hour, minute, second).timestamp())
        return start_time(datetime.fromisoformat(text.replace("Z", "+00:00")).timestamp())
    except (ValueError, OverflowError, OSError):
        return 0.0


def with_mode(record: Record, mode: int) -> Record:
    return record._replace(
        mode=Mode.NO_GUESS if mode == NO_GUESS else Mode.CLASSIC,
        helped=mode == HELPED,
        origin=Origin.RETRY if mode == KNOWN else Origin.DEALT,
    )


def check_mode(mode: int) -> None:
    if mode > _LAST_PLAYABLE_MODE:
        raise ValueError(f"game mode {mode} has other rules, such as recursive chords")


def mode_of(record: Record) -> int:
    """A file has room for one mode, so it gets the one that is furthest from a ranked game."""
    if record.helped or any(move.verb is Verb.UNDO for move in record.moves):
        return HELPED
    if record.origin.is_known:
        return KNOWN
    return NO_GUESS if record.mode.needs_no_guess else STANDARD
