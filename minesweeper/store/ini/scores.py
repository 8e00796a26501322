"""Read and write the best times and game counts in the INI file."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple, TypeVar

from minesweeper.core.rules.field import CUSTOM, LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.ini import Ini
from minesweeper.core.text.plain_text import sanitise
from minesweeper.language import NO_VALUE, format_share
from minesweeper.store.ini.settings import ANONYMOUS

MAX_BEST_TIMES = 10
MERGED_KEY = "minesweeper", "merged"  # This lists the latest imports whose counts were added.

Number = TypeVar("Number", int, float)

_COUNTS = ("played", "won", "streak", "best_streak")


class Category(NamedTuple):
    """Each mode and level has its own times and counts. `str` gives their INI section."""

    mode: Mode
    level: str

    def __str__(self) -> str:
        return f"{self.mode.value} {self.level}"


CATEGORIES = tuple(Category(mode, level) for mode in Mode for level in (*LEVELS, CUSTOM))


class BestTime(NamedTuple):
    name: str
    ms: int
    date: str = ""
    game: str = ""  # The id of its replay, if it has one.


class Best(NamedTuple):
    """This is "your best": the player's fastest win without help on one field and in one mode."""

    ms: int
    date: int  # It is 0 for a time from winmine, which kept no date.
    game_id: str
    imported: bool


class LevelStats(NamedTuple):
    """This holds the counts and best times of one category."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    times: tuple[BestTime, ...] = ()

    @property
    def win_rate(self) -> str:
        """The share of games won, as text for the player."""
        return format_share(self.won / self.played) if self.played else NO_VALUE

    def after(self, won: bool) -> LevelStats:
        """Return the counts after one more game."""
        streak = self.streak + 1 if won else 0
        return LevelStats(
            self.played + 1, self.won + won, streak, max(streak, self.best_streak), self.times
        )

    def with_time(self, time: BestTime) -> LevelStats:
        """Return a copy with this time added, if it makes the top ten. The older wins a tie."""
        times = sorted((*self.times, time), key=lambda entry: entry.ms)
        return self._replace(times=tuple(times[:MAX_BEST_TIMES]))


def read_stats(ini: Ini, category: Category) -> LevelStats:
    """Read a category. A bad value is skipped, and marks the file as damaged."""
    section = str(category)
    played, won, streak, best = (_number(ini, section, key, int) or 0 for key in _COUNTS)
    times = []
    for rank in range(1, MAX_BEST_TIMES + 1):
        seconds = _number(ini, section, f"time{rank}", float)
        if seconds is not None:
            name = sanitise(ini.get(section, f"name{rank}") or "")
            date, game = (sanitise(ini.word(section, f"{k}{rank}") or "") for k in ("date", "game"))
            times.append(BestTime(name or ANONYMOUS, round(seconds * 1000), date, game.lower()))
    times.sort(key=lambda entry: entry.ms)
    return LevelStats(max(played, won), won, streak, max(best, streak), tuple(times))


def counted_games(ini: Ini) -> list[str]:
    """Return the ids of the games that are counted but may still have a save file."""
    return (ini.get("minesweeper", "counted") or "").lower().split()


def check_last_line(ini: Ini) -> None:
    """Mark the file as damaged if it was cut off among the scores, and drop a partial time.

    A missing final line end is fine in itself. It shows a cut only after a key that is never
    written last, or after a time with fewer than three decimals.
    """
    if ini.unfinished_last_key is None or ini.unfinished_last_key[0] not in map(str, CATEGORIES):
        return
    section, key = ini.unfinished_last_key
    ini.damaged |= key in _COUNTS[:-1]
    if key.startswith("time") and not re.search(r"[.,]\d{3}", ini.word(section, key) or ""):
        ini.remove(section, key)
        ini.damaged = True


def write_stats(ini: Ini, category: Category, stats: LevelStats) -> None:
    """Replace a category's counts and best times."""
    section = str(category)
    for key in _COUNTS:
        ini.set(section, key, getattr(stats, key))
    for rank in range(1, MAX_BEST_TIMES + 1):
        for key in ("time", "name", "date", "game"):
            ini.remove(section, f"{key}{rank}")
    for rank, time in enumerate(stats.times, 1):
        ini.set(section, f"time{rank}", f"{time.ms / 1000:.3f}")
        for key in ("name", "date", "game"):
            ini.set(section, f"{key}{rank}", getattr(time, key))


def _number(ini: Ini, section: str, key: str, kind: type[Number]) -> Number | None:
    """Return a key's number, or None if it is missing or bad. A bad one marks the file damaged."""
    text = ini.word(section, key)
    if text is None:
        return None
    with suppress(ValueError):
        if 0 <= (value := kind(text.replace(",", "."))) < 1e12:
            return value
    ini.damaged = True
    return None
