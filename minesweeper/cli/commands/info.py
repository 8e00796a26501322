"""The facts and figures of a board or a replay."""

from __future__ import annotations

import json
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from minesweeper.cli.options import GAME_FILE
from minesweeper.core.figures import figures
from minesweeper.core.play import Play
from minesweeper.core.record import Record
from minesweeper.core.text import seconds_text
from minesweeper.formats import load

_FIGURES = "solved_bbbv", "bbbv_per_second", "clicks", "left", "right", "chords", "efficiency"
_CONDITIONS = {"no_guess": "no-guess", "helped": "with help", "known": "on a known board"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=GAME_FILE)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(options: Namespace) -> Iterator[str]:

    record = load(options.file)
    play = Play(record.board, record.moves)
    counts = figures(play)
    if options.json:
        facts = {**play.field._asdict(), "bbbv": counts.bbbv, "seconds": None, "won": None}
        if record.moves:
            facts |= {"seconds": counts.ms / 1000, "won": play.status == "won"}
            facts |= {"status": play.status, "player": record.player}
            facts |= {key: getattr(counts, key) for key in _FIGURES}
            facts |= _conditions(record)
        yield json.dumps(facts)
        return
    yield f"Board:   {play.field}"
    if not record.moves:
        yield f"3BV:     {counts.bbbv}"
        return
    result = f"{play.status} in" if play.is_over else "unfinished after"
    conditions = [words for key, words in _CONDITIONS.items() if _conditions(record)[key]]
    yield f"Result:  {', '.join([f'{result} {seconds_text(counts.ms)} s', *conditions])}"
    yield f"Figures: {counts}"
    yield f"Clicks:  {counts.left} left, {counts.right} right, {counts.chords} chording"
    if record.player:
        yield f"Player:  {record.player}"
    if record.started:
        yield f"Date:    {time.strftime('%Y-%m-%d %H:%M', time.localtime(record.started))}"


def _conditions(record: Record) -> dict[str, bool]:
    no_guess, known = record.mode.needs_no_guess, record.origin.is_known
    return {"no_guess": no_guess, "helped": record.helped, "known": known}
