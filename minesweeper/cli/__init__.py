"""This package is the command line: it starts the game, or runs a command that prints and exits.

Its parts are imported only when they are needed, so that the game starts quickly.
"""

from __future__ import annotations

import sys

from minesweeper.cli import play
from minesweeper.cli.console import BAD_INPUT, INTERRUPTED, show, warn
from minesweeper.cli.language import command_language, game_language
from minesweeper.language import translate
from minesweeper.language.translation import in_english


def main(argv: list[str] | None = None) -> int:
    """Run the game or a command, and return the exit code."""
    words, language = sys.argv[1:] if argv is None else argv, None
    try:
        if words:
            from minesweeper.cli.arguments import split_language

            language, words = split_language(words)
        with game_language(language):
            return _run(words, language) if words else play.without_arguments(language)
    except SystemExit as stop:  # After --help, or when nobody reads the output any more.
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except ValueError as error:
        with game_language(language):
            _report(error, words, language)
        return BAD_INPUT


def _run(words: list[str], language: str | None) -> int:
    """Parse the arguments, and start the game or run the command."""
    from minesweeper.cli.arguments import parse

    with command_language(language):
        options = parse(words)
    if options.command is None:
        return play.with_options(options, language)
    from minesweeper.cli.commands import command_named

    is_for_programs = getattr(options, "json", False) or getattr(options, "csv", False)
    with in_english() if is_for_programs else command_language(language):
        for text in command_named(options.command).run(options):
            show(text)
    return 0


def _report(error: ValueError, words: list[str], language: str | None) -> None:
    """Print an error. Without a console, show it in a dialog, unless it came from a command."""
    from minesweeper.cli.arguments import command_in

    with command_language(language):
        warn(translate(error))
    if sys.stderr is None and command_in(words) is None:
        play.show_error(translate(error))
