"""The `backup` command writes everything that the player has to one zip file."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing

from minesweeper.cli.console import warn
from minesweeper.cli.text import for_scripts
from minesweeper.controller.history.backing_up import Backup
from minesweeper.formats.errors import STANDARD_INPUT
from minesweeper.language import Message, _
from minesweeper.store import Store


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=_("the zip file to write; import reads it"))


def run(options: Namespace) -> Iterator[str]:
    if options.file == STANDARD_INPUT:
        raise ValueError(Message("a backup needs a file name, such as backup.zip"))
    with closing(Store()) as store:
        job = Backup(store, options.file)
        with closing(job.steps()) as steps:
            for _step in steps:
                pass
        store.history.report_missing_replays()
    for notice in store.take_notices():
        warn(notice)
    yield for_scripts(job.summary)
