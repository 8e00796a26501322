"""The facts and figures of boards and replays."""

from __future__ import annotations

import json
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from minesweeper.cli.console import BAD_INPUT, warn
from minesweeper.cli.options import GAME_FILE
from minesweeper.core.metrics.as_dict import facts
from minesweeper.core.metrics.basic import figures
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.core.text.plain_text import sanitise, seconds_text
from minesweeper.formats import FileError, load_content, records_in
from minesweeper.formats.replays.evfs import ReplaySet

_MODES = {Mode.NO_GUESS: "no-guess", Mode.HARD: "hard no-guess", Mode.FAIR: "fair guesses"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=GAME_FILE)
    parser.add_argument("--json", action="store_true", help="print JSON, a line for each game")


def run(options: Namespace) -> Iterator[str]:
    """Among several files, a bad one is named and the rest are still described."""
    has_failed, gap = False, ""
    for path in options.files:
        try:
            content = load_content(path)
            for number, record in enumerate(records_in(path, content), 1):
                if options.json:
                    yield json.dumps(facts(MetricsOverTime(record)))
                    continue
                if isinstance(content, ReplaySet) or len(options.files) > 1:
                    game = f", game {number}" if isinstance(content, ReplaySet) else ""
                    yield f"{gap}File:    {sanitise(path)}{game}"
                    gap = "\n"
                yield from _described(record)
        except FileError as error:
            warn(str(error))
            has_failed = True
    if has_failed:
        raise SystemExit(BAD_INPUT)


def _described(record: Record) -> Iterator[str]:
    play = GameState(record.board, record.moves)
    counts = figures(play)
    yield f"Board:   {play.field}"
    if not record.moves:
        yield f"3BV:     {counts.bbbv}"
        return
    result = f"{play.status} in" if play.is_over else "unfinished after"
    parts = (
        f"{result} {seconds_text(counts.ms)} s",
        _MODES.get(record.mode),
        "a daily board" * (record.origin is Origin.DAILY),
        "with help" * record.helped,
        "on a known board" * record.origin.mines_were_seen,
    )
    yield f"Result:  {', '.join(filter(None, parts))}"
    yield f"Figures: {counts.text()}"
    yield f"Clicks:  {counts.left} left, {counts.right} right, {counts.chords} chording"
    if record.player:
        yield f"Player:  {record.player}"
    if record.started:
        yield f"Date:    {time.strftime('%Y-%m-%d %H:%M', time.localtime(record.started))}"
