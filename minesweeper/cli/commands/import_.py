"""The `import` command adds replays, a backup or another data folder to the history."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, suppress

from minesweeper.cli.console import BAD_INPUT, INTERRUPTED, warn
from minesweeper.cli.text import for_scripts
from minesweeper.controller.history.importing import Import
from minesweeper.language import _, format_list, format_number, join_sentences, ngettext, translate
from minesweeper.store import Store

_BAR_WIDTH = 30


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help=_("a replay, a folder or a zip of them, or a backup"),
    )


def run(options: Namespace) -> Iterator[str]:
    with closing(Store()) as store:
        job = Import(store, options.paths)
        was_stopped = _run_with_progress(job)
        new_names = _accept_new_names(store) if job.added else []
    for failure in sorted(map(translate, job.failures)):
        warn(failure)
    if job.has_found_something or not (job.failures or job.refusal):
        summary = for_scripts(job.summary)
        yield join_sentences(_("Stopped."), summary) if was_stopped else summary
    if new_names:
        text = ngettext(
            "The games of this new name count as yours: {names}.",
            "The games of these new names count as yours: {names}.",
            len(new_names),
        )
        yield text.format(names=format_list(new_names))
    if job.refusal:
        raise ValueError(job.refusal)
    for notice in store.take_notices():
        warn(notice)
    if was_stopped or job.failures:
        raise SystemExit(INTERRUPTED if was_stopped else BAD_INPUT)


def _accept_new_names(store: Store) -> list[str]:
    """Count the names that nobody has been asked about as the player's own, and return them."""
    names = [player.name for player in store.players.names() if player.is_new and player.name]
    store.players.choose(dict.fromkeys(names, True))
    return names


def _run_with_progress(job: Import) -> bool:
    """Run the import under a progress bar, and return whether Ctrl+C stopped it."""
    shown = ""
    try:
        with closing(job.steps()) as steps:
            for _step in steps:
                if job.total and job.total > 1:
                    shown = _progress_line(job.share, job.done, job.total)
                    _draw_progress(shown)
    except KeyboardInterrupt:
        return True
    finally:
        # Erase the bar, and the "^C" that the terminal may have printed after it.
        _draw_progress(" " * (len(shown) + 2) + "\r")
    return False


def _progress_line(share: float, done: int, total: int) -> str:
    bar = "#" * round(share * _BAR_WIDTH)
    template = ngettext(
        "{done} of {total} file. Ctrl+C stops.", "{done} of {total} files. Ctrl+C stops.", total
    )
    text = template.format(done=format_number(done), total=format_number(total))
    return f"[{bar:<{_BAR_WIDTH}}] {text}"


def _draw_progress(line: str) -> None:
    """Write over the last progress line, but only if standard error is a terminal."""
    with suppress(OSError):
        if sys.stderr is not None and sys.stderr.isatty():
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
