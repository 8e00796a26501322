"""Every past game, oldest first."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from minesweeper.cli.console import warn
from minesweeper.controller.history.exporting import csv_lines, json_lines
from minesweeper.controller.history.progress import ORDERS, field_name, game_texts
from minesweeper.store import Store
from minesweeper.store.history.history import History

_ROW = "{2:<16}  {0:<8}  {1:<20}  {3:<23}  {4:>8}  {5:>7}  {6:>5}  {7:>6}  {8:>10}"
_LINES_A_WRITE = 500


def add_arguments(parser: ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON list")
    form.add_argument("--csv", action="store_true", help="print CSV")


def run(options: Namespace) -> Iterator[str]:
    with closing(Store()) as store:
        for _ in store.recover():
            pass
        history = store.history
        lines = (json_lines if options.json else csv_lines if options.csv else _table)(history)
        while True:
            block = list(islice(lines, _LINES_A_WRITE))
            if history.database.trouble:  # Half a history must not pass for the whole.
                raise ValueError(history.database.trouble)
            if not block:
                break
            yield "\n".join(block)
        for notice in store.take_notices():
            warn(notice)


def _table(history: History) -> Iterator[str]:
    if not history.count():
        yield "No games played yet."
        return
    yield _ROW.format("Mode", "Field", *ORDERS.values())
    for game in history.games():
        yield _ROW.format(game.mode.value, field_name(game.field), *game_texts(game))
