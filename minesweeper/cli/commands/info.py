"""The `info` command describes boards and replays."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from datetime import datetime

from minesweeper.cli.console import BAD_INPUT, warn
from minesweeper.cli.options import GAME_FILE_HELP
from minesweeper.cli.text import for_scripts, time_text
from minesweeper.core.metrics.as_dict import metrics_dict
from minesweeper.core.metrics.basic import counts_of
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.core.text.plain_text import sanitise
from minesweeper.formats import FileError, load_content, records_in
from minesweeper.formats.replays.evfs import ReplaySet
from minesweeper.language import NP_, DateStyle, _, format_date, pgettext, translate

# A result says nothing about the mode if it is Classic.
_MODE_NOTES = {
    Mode.NO_GUESS: NP_("note on a result", "no-guess"),
    Mode.HARD: NP_("note on a result", "hard no-guess"),
    Mode.FAIR: NP_("note on a result", "fair guesses"),
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_(GAME_FILE_HELP))
    parser.add_argument("--json", action="store_true", help=_("print JSON, a line for each game"))


def run(options: Namespace) -> Iterator[str]:
    """Describe each file. A bad file is reported, and the others are still described."""
    has_failed, gap = False, ""
    for path in options.files:
        try:
            content = load_content(path)
            for number, record in enumerate(records_in(path, content), 1):
                if options.json:
                    yield json.dumps(metrics_dict(MetricsOverTime(record)))
                    continue
                is_set = isinstance(content, ReplaySet)
                if is_set or len(options.files) > 1:
                    # Translators: Pad each label of `info` with spaces, so that the values line up.
                    line = _("File:    {path}, game {number}") if is_set else _("File:    {path}")
                    yield gap + line.format(path=sanitise(path), number=number)
                    gap = "\n"
                yield from _description(record)
        except FileError as error:
            warn(translate(error))
            has_failed = True
    if has_failed:
        raise SystemExit(BAD_INPUT)


def _description(record: Record) -> Iterator[str]:
    """Yield the lines that describe one board or replay."""
    play = GameState(record.board, record.moves)
    counts = counts_of(play)
    yield _("Board:   {field}").format(field=translate(play.field.description))
    if not record.moves:
        yield _("3BV:     {number}").format(number=counts.bbbv)
        return
    yield _("Result:  {result}").format(result=_result(record, play, counts.ms))
    yield _("Figures: {figures}").format(figures=for_scripts(counts.text()))
    clicks = _("Clicks:  {left} left, {right} right, {chords} chording")
    yield clicks.format(left=counts.left, right=counts.right, chords=counts.chords)
    if record.player:
        yield _("Player:  {name}").format(name=record.player)
    if record.started:
        started = datetime.fromtimestamp(record.started)
        day = format_date(started, DateStyle.NUMERIC)
        yield _("Date:    {day} {time}").format(day=day, time=f"{started:%H:%M}")


def _result(record: Record, play: GameState, ms: int) -> str:
    """Return how a game ended, and a list of notes on how it was played."""
    if play.status == "won":
        ending = pgettext("result", "won in {time}")
    elif play.status == "lost":
        ending = pgettext("result", "lost in {time}")
    else:
        ending = pgettext("result", "unfinished after {time}")
    items = [ending.format(time=time_text(ms))]
    if record.mode in _MODE_NOTES:
        items.append(pgettext("note on a result", _MODE_NOTES[record.mode]))
    if record.origin is Origin.DAILY:
        items.append(pgettext("note on a result", "a daily board"))
    if record.helped:
        items.append(pgettext("note on a result", "with help"))
    if record.origin.mines_were_seen:
        items.append(pgettext("note on a result", "on a known board"))
    return pgettext("list separator", ", ").join(items)
