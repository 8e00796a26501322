"""This module parses the command line, and writes its help and its error messages."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from functools import partial
from typing import NoReturn

from minesweeper import __version__
from minesweeper.cli.commands import SUMMARIES, command_named
from minesweeper.cli.console import show
from minesweeper.cli.options import add_level_options, field_of, one_of, whole_number_in
from minesweeper.core.text.plain_text import sentence
from minesweeper.language import Message, _
from minesweeper.language.choice import language_codes

MIN_ZOOM, MAX_ZOOM = 50, 1000


class _Parser(ArgumentParser):
    """This parser raises ValueError for a mistake, so that `main` reports every error alike."""

    def error(self, message: str) -> NoReturn:
        raise ValueError(
            Message("{error} (see {program} --help)", error=message, program=self.prog)
        )

    def print_help(self, file: object = None) -> None:
        show(self.format_help().rstrip())


def split_language(words: list[str]) -> tuple[str | None, list[str]]:
    """Return the code that --language gives, if any, and the other arguments.

    It is read before the rest, since it may come before a command and changes the help.
    """
    parser = _Parser(prog="minesweeper", add_help=False, allow_abbrev=False)
    _add_language_option(parser)
    end = words.index("--") if "--" in words else len(words)
    options, others = parser.parse_known_args(words[:end])
    return options.language, others + words[end:]


def command_in(words: list[str]) -> str | None:
    """Return the command that the arguments start with, or None if they ask to play."""
    return words[0] if words and words[0] in SUMMARIES else None


def parse(words: list[str]) -> Namespace:
    """Return the parsed options, or raise ValueError.

    The result always has `command`. It also has `field` if the command takes the level options.
    """
    command = command_in(words)
    if command is not None:
        options = _command_parser(command).parse_args(words[1:])
    elif words[0].isalpha() and not os.path.exists(words[0]):
        raise ValueError(
            Message(
                "{word} is neither a file nor a command ({commands})",
                word=repr(words[0]),
                commands=", ".join(SUMMARIES),
            )
        )
    else:
        options = _play_parser().parse_args(words)
        if options.file in SUMMARIES and not os.path.exists(options.file):
            raise ValueError(
                Message(
                    "the command comes first, as in: minesweeper {command} ...",
                    command=options.file,
                )
            )
        if options.version:
            show(f"minesweeper {__version__}")
            raise SystemExit(0)
    options.command = command
    if "level" in options:
        options.field = field_of(options)
    return options


def _play_parser() -> _Parser:
    heading = _("commands (each has its own --help):")
    listing = "".join(f"  {name:<10}{_(summary)}\n" for name, summary in SUMMARIES.items())
    parser = _Parser(
        prog="minesweeper",
        usage="%(prog)s [FILE] [options]\n       %(prog)s COMMAND ...",
        description=_("Play Minesweeper. With no FILE and no level options, a saved game resumes."),
        epilog=f"{heading}\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        metavar="FILE",
        help=_("a board to play, a replay to review or a position to study"),
    )
    add_level_options(parser)
    add("--daily", action="store_true", help=_("play today's daily board"))
    add(
        "--zoom",
        type=_zoom,
        metavar="PERCENT",
        help=_("{lowest} to {highest}; 100 is winmine's").format(lowest=MIN_ZOOM, highest=MAX_ZOOM),
    )
    add("--theme", type=_theme, metavar="NAME", help=_("the window's look; auto follows the level"))
    add("--skin", metavar="FILE", help=_("a Minesweeper X skin (.bmp) for the window"))
    place = parser.add_mutually_exclusive_group().add_argument
    place("--terminal", action="store_true", help=_("play in this terminal, not in a window"))
    place("--plain", action="store_true", help=_("play line by line, as for a screen reader"))
    _add_language_option(parser)
    add("--version", action="store_true", help=_("show the version and exit"))
    return parser


def _command_parser(command: str) -> _Parser:
    parser = _Parser(
        prog=f"minesweeper {command}",
        description=sentence(_(SUMMARIES[command])),
        allow_abbrev=False,
    )
    command_named(command).add_arguments(parser)
    _add_language_option(parser)
    return parser


def _add_language_option(parser: ArgumentParser) -> None:
    codes = language_codes()
    parser.add_argument(
        "--language", type=partial(one_of, names=codes), metavar="CODE", help=", ".join(codes)
    )


def _zoom(text: str) -> int:
    return whole_number_in(MIN_ZOOM, MAX_ZOOM)(text.removesuffix("%"))


def _theme(text: str) -> str:
    from minesweeper.gui.theme.themes import THEMES

    return one_of(text, ("auto", *THEMES))
