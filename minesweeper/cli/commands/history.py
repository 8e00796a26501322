"""The `history` command prints every past game, oldest first."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from minesweeper.cli.console import warn
from minesweeper.cli.text import for_scripts
from minesweeper.controller.history.exporting import csv_lines, json_lines
from minesweeper.controller.statistics.games import game_headings, game_texts
from minesweeper.controller.statistics.selection import past_field_name
from minesweeper.language import _, join_sentences, pgettext
from minesweeper.store import Store
from minesweeper.store.history.history import History

# Fields 0 and 1 are the mode and the field. The date, field 2, is printed before them.
_ROW = "{2:<16}  {0:<8}  {1:<20}  {3:<23}  {4:>8}  {5:>7}  {6:>5}  {7:>6}  {8:>10}"
_LINES_PER_WRITE = 500


def add_arguments(parser: ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=_("print one JSON list"))
    form.add_argument("--csv", action="store_true", help=_("print CSV"))


def run(options: Namespace) -> Iterator[str]:
    with closing(Store()) as store:
        for _step in store.recover():
            pass
        history = store.history
        if not (store.is_readable or history.count() or history.error):
            # A folder that cannot be read must not look like an empty one.
            raise ValueError(join_sentences(*store.take_notices()))
        history.report_missing_replays()
        if options.json:
            lines = json_lines(history)
        elif options.csv:
            lines = csv_lines(history)
        else:
            lines = _table(history)
        while True:
            block = list(islice(lines, _LINES_PER_WRITE))
            if history.error:  # Part of a history must not look like all of it.
                raise ValueError(history.error)
            if not block:
                break
            yield "\n".join(block)
        for notice in store.take_notices():
            warn(notice)


def _table(history: History) -> Iterator[str]:
    """Yield the history as lines of a table for people to read."""
    if not history.count():
        yield _("No games played yet.")
        return
    yield _ROW.format(pgettext("column", "Mode"), pgettext("column", "Field"), *game_headings())
    missing = set(history.missing_replays)
    for game in history.games():
        row = _ROW.format(game.mode.value, past_field_name(game.field), *game_texts(game))
        remark = _("replay missing") if game.id in missing else ""
        yield for_scripts(f"{row}  {remark}" if remark else row)
