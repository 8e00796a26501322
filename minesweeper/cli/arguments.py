"""What may be typed, and what is said when it is wrong."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from typing import NoReturn

from minesweeper import __version__
from minesweeper.cli.commands import SUMMARIES, command_named
from minesweeper.cli.console import show
from minesweeper.cli.options import add_level_options, field_of, one_of, whole

MIN_ZOOM, MAX_ZOOM = 50, 1000


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message} (see {self.prog} --help)")

    def print_help(self, file: object = None) -> None:
        show(self.format_help().rstrip())


def command_in(words: list[str]) -> str | None:
    """The command that the words start with, or None for playing."""
    return words[0] if words and words[0] in SUMMARIES else None


def parse(words: list[str]) -> Namespace:
    """The options, with `command`, and with `field` where level options are taken."""
    command = command_in(words)
    if command is not None:
        options = _command_parser(command).parse_args(words[1:])
    elif words[0].isalpha() and not os.path.exists(words[0]):
        raise ValueError(f"{words[0]!r} is neither a file nor a command ({', '.join(SUMMARIES)})")
    else:
        options = _play_parser().parse_args(words)
        if options.file in SUMMARIES and not os.path.exists(options.file):
            raise ValueError(f"the command comes first, as in: minesweeper {options.file} ...")
        if options.version:
            show(f"minesweeper {__version__}")
            raise SystemExit(0)
    options.command = command
    if "level" in options:
        options.field = field_of(options)
    return options


def _play_parser() -> _Parser:
    listing = "".join(f"  {name:<10}{summary}\n" for name, summary in SUMMARIES.items())
    parser = _Parser(
        prog="minesweeper",
        usage="%(prog)s [FILE] [options]\n       %(prog)s COMMAND ...",
        description="Play Minesweeper. With no FILE and no level options, a saved game resumes.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        metavar="FILE",
        help="a board to play, a replay to review or a position to study",
    )
    add_level_options(parser)
    add("--daily", action="store_true", help="play today's daily board")
    add("--zoom", type=_zoom, metavar="PERCENT", help=f"{MIN_ZOOM} to {MAX_ZOOM}; 100 is winmine's")
    add("--theme", type=_theme, metavar="NAME", help="the window's look; auto follows the level")
    add("--skin", metavar="FILE", help="a Minesweeper X skin (.bmp) for the window")
    add("--terminal", action="store_true", help="play in this terminal, not in a window")
    add("--version", action="store_true", help="show the version and exit")
    return parser


def _command_parser(command: str) -> _Parser:
    summary = SUMMARIES[command]
    parser = _Parser(
        prog=f"minesweeper {command}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        allow_abbrev=False,
    )
    command_named(command).add_arguments(parser)
    return parser


def _zoom(text: str) -> int:
    return whole(MIN_ZOOM, MAX_ZOOM)(text.removesuffix("%"))


def _theme(text: str) -> str:
    from minesweeper.gui.theme.themes import THEMES

    return one_of(text, ("auto", *THEMES))
