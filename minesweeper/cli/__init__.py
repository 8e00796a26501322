"""This package is the command line: it starts the game, or runs a command that prints and exits.

Its parts are imported only when they are needed, so that the game starts quickly.
"""

from __future__ import annotations

import sys
from contextlib import nullcontext

from minesweeper.cli import play
from minesweeper.cli.console import BAD_INPUT, INTERRUPTED, show, warn
from minesweeper.language import translate
from minesweeper.language.translation import in_english


def main(argv: list[str] | None = None) -> int:
    """Run the game or a command, and return the exit code."""
    words = sys.argv[1:] if argv is None else argv
    try:
        return _run(words) if words else play.without_arguments()
    except SystemExit as stop:  # After --help, or when nobody reads the output any more.
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except ValueError as error:
        warn(translate(error))
        if sys.stderr is None:
            _show_without_console(words, translate(error))
        return BAD_INPUT


def _run(words: list[str]) -> int:
    """Parse the arguments, and start the game or run the command."""
    from minesweeper.cli.arguments import parse

    options = parse(words)
    if options.command is None:
        return play.with_options(options)
    from minesweeper.cli.commands import command_named

    is_for_programs = getattr(options, "json", False) or getattr(options, "csv", False)
    with in_english() if is_for_programs else nullcontext():
        for text in command_named(options.command).run(options):
            show(text)
    return 0


def _show_without_console(words: list[str], message: str) -> None:
    """Show an error in a dialog, unless it came from a command that only prints."""
    from minesweeper.cli.arguments import command_in

    if command_in(words) is None:
        play.show_error(message)
