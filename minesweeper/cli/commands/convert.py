"""A board or a replay, written in another format."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from minesweeper.cli.options import GAME_FILE
from minesweeper.controller.files import save
from minesweeper.formats import load


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="IN", help=GAME_FILE)
    add("target", metavar="OUT", help=".txt, .mbf, .rawvf, .evf, .mine, or - for board text")


def run(options: Namespace) -> Iterator[str]:

    record = load(options.source)
    if options.target == "-":
        yield str(record.board)
    else:
        save(options.target, record)
