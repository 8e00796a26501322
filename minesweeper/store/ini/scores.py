"""Best times and statistics, and their place in the INI file."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple, TypeVar

from minesweeper.core.rules.field import CUSTOM, LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.ini import Ini
from minesweeper.core.text.plain_text import sanitise, share_text
from minesweeper.store.ini.settings import ANONYMOUS

TOP = 10

Number = TypeVar("Number", int, float)

_COUNTS = ("played", "won", "streak", "best_streak")


class Category(NamedTuple):
    """Each mode and level has its own times and statistics."""

    mode: Mode
    level: str

    def __str__(self) -> str:
        return f"{self.mode.value} {self.level}"


TABLES = tuple(Category(mode, level) for mode in Mode for level in (*LEVELS, CUSTOM))


class BestTime(NamedTuple):
    name: str
    ms: int
    date: str = ""
    game: str = ""  # The id of its replay, if it has one.


class LevelStats(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    times: tuple[BestTime, ...] = ()

    @property
    def win_rate(self) -> str:
        return share_text(self.won / self.played) if self.played else "-"

    def after(self, won: bool) -> LevelStats:
        streak = self.streak + 1 if won else 0
        return LevelStats(
            self.played + 1, self.won + won, streak, max(streak, self.best_streak), self.times
        )

    def with_time(self, time: BestTime) -> LevelStats:
        """A tie goes behind the time that was there first."""
        times = sorted((*self.times, time), key=lambda entry: entry.ms)
        return self._replace(times=tuple(times[:TOP]))


def read_tally(ini: Ini, table: Category) -> LevelStats:
    """A bad value falls back alone, and marks the file as damaged so that a copy is kept."""
    section = str(table)
    played, won, streak, best = (_number(ini, section, key, int) or 0 for key in _COUNTS)
    times = []
    for rank in range(1, TOP + 1):
        seconds = _number(ini, section, f"time{rank}", float)
        if seconds is not None:
            name = sanitise(ini.get(section, f"name{rank}") or "")
            date, game = (sanitise(ini.word(section, f"{k}{rank}") or "") for k in ("date", "game"))
            times.append(BestTime(name or ANONYMOUS, round(seconds * 1000), date, game.lower()))
    times.sort(key=lambda entry: entry.ms)
    return LevelStats(max(played, won), won, streak, max(best, streak), tuple(times))


def counted_games(ini: Ini) -> list[str]:
    """The ids of those whose saved files may still exist."""
    return (ini.get("minesweeper", "counted") or "").lower().split()


def mend_loose_end(ini: Ini) -> None:
    """A file may end without a line end, but not where more always follows: then it was cut."""
    if ini.loose_end is None or ini.loose_end[0] not in map(str, TABLES):
        return
    section, key = ini.loose_end
    ini.damaged |= key in _COUNTS[:-1]
    if key.startswith("time") and not re.search(r"[.,]\d{3}", ini.word(section, key) or ""):
        ini.remove(section, key)
        ini.damaged = True


def write_tally(ini: Ini, table: Category, tally: LevelStats) -> None:
    section = str(table)
    for key in _COUNTS:
        ini.set(section, key, getattr(tally, key))
    for rank in range(1, TOP + 1):
        for key in ("time", "name", "date", "game"):
            ini.remove(section, f"{key}{rank}")
    for rank, time in enumerate(tally.times, 1):
        ini.set(section, f"time{rank}", f"{time.ms / 1000:.3f}")
        for key in ("name", "date", "game"):
            ini.set(section, f"{key}{rank}", getattr(time, key))


def _number(ini: Ini, section: str, key: str, kind: type[Number]) -> Number | None:
    text = ini.word(section, key)
    if text is None:
        return None
    with suppress(ValueError):
        if 0 <= (value := kind(text.replace(",", "."))) < 1e12:
            return value
    ini.damaged = True
    return None
