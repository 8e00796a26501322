"""Merge another data folder's settings, best times and counts into this folder's INI file."""

from __future__ import annotations

from collections.abc import Mapping

from minesweeper.core.text.ini import Ini
from minesweeper.store.ini.scores import (
    CATEGORIES,
    MERGED_KEY,
    BestTime,
    Category,
    LevelStats,
    read_stats,
    write_stats,
)

_REMEMBERED_IMPORTS = 20
_ABOUT_THE_COMPUTER = "window_x", "window_y", "dark_desktop"


def merge_scores(
    ours: Ini, theirs: Ini, new_games: Mapping[Category, LevelStats], key: str
) -> None:
    """Add their best times, and the counts of the games that we lack.

    `key` identifies the other folder's games. It is stored with the counts, so that repeating an
    import that was killed before it had added the games does not count them twice.
    """
    merged = (ours.get(*MERGED_KEY) or "").split()
    if new_games and key not in merged:
        ours.set(*MERGED_KEY, " ".join([*merged, key][-_REMEMBERED_IMPORTS:]))
    for category in CATEGORIES:
        here, there = read_stats(ours, category), read_stats(theirs, category)
        new = LevelStats() if key in merged else new_games.get(category, LevelStats())
        stats = _with_counts(here, there, new)
        for best in there.times:
            if not any(_is_same(best, other) for other in here.times):
                stats = stats.with_time(best)
        if stats != here:
            write_stats(ours, category, stats)


def fill_in_counts(theirs: Ini, games: Mapping[Category, LevelStats]) -> None:
    """Give a missing or damaged INI file the counts of its folder's games, where it has fewer.

    A game is only counted by the import that adds it, so a later, whole backup would be too late.
    """
    for category, counts in games.items():
        there = read_stats(theirs, category)
        if there.played < counts.played or there.won < counts.won:
            write_stats(theirs, category, counts._replace(times=there.times))


def merge_settings(ours: Ini, theirs: Ini, is_unused: bool) -> None:
    """Add their finished lessons. If our folder is unused, also take the settings that it lacks."""
    for section in ("settings", "keys") if is_unused else ():
        for key, value in theirs.items(section):
            if ours.get(section, key) is None and key not in _ABOUT_THE_COMPUTER:
                ours.set(section, key, value)
    done, also_done = (
        (ini.word("settings", "lessons_done") or "").split() for ini in (ours, theirs)
    )
    if missing := [lesson for lesson in also_done if lesson not in done]:
        ours.set("settings", "lessons_done", " ".join(done + missing))


def _with_counts(here: LevelStats, there: LevelStats, new: LevelStats) -> LevelStats:
    """Return our counts with the new games added. The two folders may share earlier games."""
    played = max(here.played + min(new.played, there.played), there.played)
    won = max(here.won + min(new.won, there.won), there.won)
    # Their streak is the current one only if they have all our games and more.
    streak = there.streak if here.played < played == there.played else here.streak
    return LevelStats(played, won, streak, max(here.best_streak, there.best_streak), here.times)


def _is_same(one: BestTime, other: BestTime) -> bool:
    """Return whether two entries are the same win, which may have been renamed."""
    if one.game and other.game:
        return one.game == other.game
    return (one.ms, one.date) == (other.ms, other.date)
