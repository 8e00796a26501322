"""The `convert` command writes a board, a position or a replay in another format."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from minesweeper.cli.options import GAME_FILE_HELP
from minesweeper.controller.files.saving import save, shows_mines
from minesweeper.core.text.plain_text import sanitise
from minesweeper.formats import FileError, load_content, records_in
from minesweeper.formats.boards.partial_board import PartialBoard
from minesweeper.formats.errors import as_file_error
from minesweeper.formats.replays.evfs import ReplaySet
from minesweeper.language import Message, _


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="IN", help=_(GAME_FILE_HELP))
    add("target", metavar="OUT", help=_(".txt, .mbf, .rawvf, .evf, .mine, or - for board text"))


def run(options: Namespace) -> Iterator[str]:
    source, target = options.source, options.target
    content = load_content(source)
    records = records_in(source, content)
    if target == "-":
        for number, record in enumerate(records):
            yield f"\n{record.board}" if number else str(record.board)
    elif isinstance(content, PartialBoard) and not shows_mines(target):
        with as_file_error(source):
            position = content.position()
        save(target, position)
    elif isinstance(content, ReplaySet) and len(content) > 1:
        for record, path in zip(records, _numbered_paths(target, len(content)), strict=False):
            save(path, record)
            yield sanitise(path)
    else:
        save(target, next(records))


def _numbered_paths(target: str, count: int) -> list[str]:
    """Return a numbered path for each game in a set of replays.

    Raise FileError if one exists already. The user did not name these files, so none is replaced.
    """
    stem, extension = os.path.splitext(target)
    digits = len(str(count))
    paths = [f"{stem}-{number:0{digits}}{extension}" for number in range(1, count + 1)]
    if taken := next(filter(os.path.lexists, paths), None):
        raise FileError(
            taken, Message("it exists already: choose another name for the run's games")
        )
    return paths
