"""The command line. Its parts are imported as they are needed, so that the game starts promptly."""

from __future__ import annotations

import sys

from minesweeper.cli import play
from minesweeper.cli.console import BAD_INPUT, INTERRUPTED, show, warn


def main(argv: list[str] | None = None) -> int:
    """Run the game or a command, and return the exit code."""
    words = sys.argv[1:] if argv is None else argv
    try:
        return _run(words) if words else play.plain()
    except SystemExit as stop:  # After --help, or when nobody reads the output any more.
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except ValueError as error:
        warn(str(error))
        if sys.stderr is None:
            _show_without_console(words, str(error))
        return BAD_INPUT


def _run(words: list[str]) -> int:
    from minesweeper.cli.arguments import parse

    options = parse(words)
    if options.command is None:
        return play.as_asked(options)
    from minesweeper.cli.commands import command_named

    for text in command_named(options.command).run(options):
        show(text)
    return 0


def _show_without_console(words: list[str], message: str) -> None:
    from minesweeper.cli.arguments import command_in

    if command_in(words) is None:
        play.show_error(message)
