"""The `scores` command prints the best times and the statistics."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from minesweeper.cli.console import warn
from minesweeper.cli.text import for_scripts, time_text
from minesweeper.core.rules.mode import Mode
from minesweeper.language import _, join_sentences
from minesweeper.store import Store
from minesweeper.store.ini.scores import LevelStats


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(options: Namespace) -> Iterator[str]:
    store = Store()
    modes = store.scores()
    notices = store.take_notices()
    if not store.is_readable:
        raise ValueError(join_sentences(*notices))
    for notice in notices:
        warn(notice)
    if options.json:
        yield json.dumps(
            {
                mode.value: {level: _level_json(stats) for level, stats in levels.items()}
                for mode, levels in modes.items()
            }
        )
        return
    blocks = [
        _level_text(mode, level, stats)
        for mode, levels in modes.items()
        for level, stats in levels.items()
        if stats.played or stats.times
    ]
    yield "\n\n".join(blocks) or _("No games played yet.")


def _level_json(stats: LevelStats) -> dict[str, object]:
    times = [{"name": t.name, "seconds": t.ms / 1000, "date": t.date} for t in stats.times]
    counts = {key: getattr(stats, key) for key in ("played", "won", "streak", "best_streak")}
    return {**counts, "times": times}


def _level_text(mode: Mode, level: str, stats: LevelStats) -> str:
    """Return one level's counts, with its best times under them."""
    # Scripts look for the ids in this title, so it is not translated.
    title = f"{mode.value} {level}".capitalize()
    template = _(
        "{title}: {played} played, {won} won ({win_rate}), streak {streak}, best streak {best}"
    )
    counts = template.format(
        title=title,
        played=stats.played,
        won=stats.won,
        win_rate=for_scripts(stats.win_rate) if stats.played else "-",
        streak=stats.streak,
        best=stats.best_streak,
    )
    lines = [counts]
    # The name comes last, where wide characters cannot push the columns out of line.
    for rank, best in enumerate(stats.times, 1):
        lines.append(f"{rank:4}. {time_text(best.ms):>9}  {best.date:<10}  {best.name}")
    return "\n".join(lines)
