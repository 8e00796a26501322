"""Replays, from files or whole folders, into the history."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, suppress

from minesweeper.cli.console import BAD_INPUT, INTERRUPTED, warn
from minesweeper.controller.history.importing import Import
from minesweeper.store import Store

_BAR = 30


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a replay, or a folder of them")


def run(options: Namespace) -> Iterator[str]:
    with closing(Store()) as store:
        job = Import(store, options.paths)
        was_stopped = _work(job)
    for failure in sorted(map(str, job.failures)):
        warn(failure)
    if job.added or job.known or not (job.failures or job.refusal):
        yield f"Stopped. {job.summary}" if was_stopped else job.summary
    if job.refusal:
        raise ValueError(job.refusal)
    for notice in store.take_notices():
        warn(notice)
    if was_stopped or job.failures:
        raise SystemExit(INTERRUPTED if was_stopped else BAD_INPUT)


def _work(job: Import) -> bool:
    """True if Ctrl+C stopped it."""
    shown = ""
    try:
        with closing(job.steps()) as steps:
            for _ in steps:
                if job.total and job.total > 1:
                    bar = "#" * round(job.share * _BAR)
                    shown = f"[{bar:<{_BAR}}] {job.done:,} of {job.total:,} files. Ctrl+C stops."
                    _draw(shown)
    except KeyboardInterrupt:
        return True
    finally:
        _draw(" " * (len(shown) + 2) + "\r")
    return False


def _draw(line: str) -> None:
    """Over the last, and only where a person is watching."""
    with suppress(OSError):
        if sys.stderr is not None and sys.stderr.isatty():
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
