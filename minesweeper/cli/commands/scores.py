"""The best times and statistics."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from minesweeper.cli.console import warn
from minesweeper.core.text.plain_text import seconds_text
from minesweeper.store import Store
from minesweeper.store.ini.scores import LevelStats


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(options: Namespace) -> Iterator[str]:
    store = Store()
    modes = store.scores()
    notices = store.take_notices()
    if not store.is_readable:
        raise ValueError(" ".join(notices))
    for notice in notices:
        warn(notice)
    if options.json:
        yield json.dumps(
            {
                mode.value: {level: _tally_json(tally) for level, tally in levels.items()}
                for mode, levels in modes.items()
            }
        )
        return
    blocks = [
        _tally_text(f"{mode.value} {level}".capitalize(), tally)
        for mode, levels in modes.items()
        for level, tally in levels.items()
        if tally.played or tally.times
    ]
    yield "\n\n".join(blocks) or "No games played yet."


def _tally_json(tally: LevelStats) -> dict[str, object]:
    times = [{"name": t.name, "seconds": t.ms / 1000, "date": t.date} for t in tally.times]
    counts = {key: getattr(tally, key) for key in ("played", "won", "streak", "best_streak")}
    return {**counts, "times": times}


def _tally_text(title: str, tally: LevelStats) -> str:
    lines = [
        f"{title}: {tally.played} played, {tally.won} won ({tally.win_rate}), "
        f"streak {tally.streak}, best streak {tally.best_streak}"
    ]
    # The name comes last, where wide characters cannot bend the columns.
    for rank, best in enumerate(tally.times, 1):
        lines.append(f"{rank:4}. {seconds_text(best.ms):>7} s  {best.date:<10}  {best.name}")
    return "\n".join(lines)
