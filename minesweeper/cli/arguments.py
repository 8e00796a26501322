"""What may be typed, and what is said when it is wrong."""

from __future__ import annotations

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Collection
from typing import NoReturn

from minesweeper import __version__
from minesweeper.cli.console import show
from minesweeper.core.field import LEVELS, Field

MIN_ZOOM, MAX_ZOOM = 50, 1000

_SUMMARIES = {
    "scores": "print the best times and statistics",
    "analyze": "print a position's mine probabilities and a hint",
    "generate": "print random boards as board text",
    "info": "describe a board or a replay",
    "convert": "write a board or a replay in another format",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message} (see {self.prog} --help)")

    def print_help(self, file: object = None) -> None:
        show(self.format_help().rstrip())


def command_in(words: list[str]) -> str | None:
    """The command that the words start with, or None for playing."""
    return words[0] if words and words[0] in _SUMMARIES else None


def parse(words: list[str]) -> Namespace:
    """The options, with `command`, and with `field` where level options are taken."""
    command = command_in(words)
    if command is not None:
        options = _command_parser(command).parse_args(words[1:])
    elif words[0].isalpha() and not os.path.exists(words[0]):
        raise ValueError(f"{words[0]!r} is neither a file nor a command ({', '.join(_SUMMARIES)})")
    else:
        options = _play_parser().parse_args(words)
        if options.file in _SUMMARIES and not os.path.exists(options.file):
            raise ValueError(f"the command comes first, as in: minesweeper {options.file} ...")
        if options.version:
            show(f"minesweeper {__version__}")
            raise SystemExit(0)
    options.command = command
    if "level" in options:
        options.field = _field(options)
    return options


def _play_parser() -> _Parser:
    listing = "".join(f"  {name:<10}{summary}\n" for name, summary in _SUMMARIES.items())
    parser = _Parser(
        prog="minesweeper",
        usage="%(prog)s [FILE] [options]\n       %(prog)s COMMAND ...",
        description="Play Minesweeper. With no FILE and no level options, a saved game resumes.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="a board to play or a replay to watch")
    _add_level_options(parser)
    add("--zoom", type=_zoom, metavar="PERCENT", help=f"{MIN_ZOOM} to {MAX_ZOOM}; 100 is winmine's")
    add("--theme", type=_theme, metavar="NAME", help="the window's look; auto follows the level")
    add("--terminal", action="store_true", help="play in this terminal, not in a window")
    add("--version", action="store_true", help="show the version and exit")
    return parser


def _command_parser(command: str) -> _Parser:
    summary = _SUMMARIES[command]
    parser = _Parser(
        prog=f"minesweeper {command}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    game_file = "a board or a replay, or - for standard input"
    if command == "analyze":
        add("file", metavar="FILE", help="position text (.mine), or - for standard input")
    if command == "info":
        add("file", metavar="FILE", help=game_file)
    if command in ("scores", "analyze", "info"):
        add("--json", action="store_true", help="print JSON")
    if command == "convert":
        add("source", metavar="IN", help=game_file)
        add("target", metavar="OUT", help=".txt, .mbf, .rawvf, .evf, .mine, or - for board text")
    if command == "generate":
        _add_level_options(parser)
        add("--start", type=_start, metavar="X,Y", help="the first click, from 0 (default: centre)")
        add("--count", type=_whole(1), default=1, metavar="N", help="how many boards (default: 1)")
    return parser


def _add_level_options(parser: _Parser) -> None:
    add = parser.add_argument
    add("--level", type=_level, metavar="NAME", help=", ".join(LEVELS))
    add("--size", type=_size, metavar="WxH", help="width by height, such as 30x16; needs --mines")
    add("--mines", type=_whole(0), metavar="N", help="the number of mines; needs --size")
    add("--seed", type=_whole(), metavar="N", help="the same seed and first click, the same board")
    add("--no-guess", action="store_true", help="a board that logic alone can clear")


def _field(options: Namespace) -> Field | None:
    if options.size is None and options.mines is None:
        return LEVELS.get(options.level)
    if options.level is not None:
        raise ValueError("give either --level, or --size with --mines, but not both")
    if options.mines is None:
        raise ValueError("--size needs --mines, as in --size 30x16 --mines 99")
    if options.size is None:
        raise ValueError("--mines needs --size, as in --size 30x16 --mines 99")
    width, height = options.size
    return Field(width, height, options.mines).checked()


def _whole(lowest: int | None = None, highest: int | None = None) -> Callable[[str], int]:
    def number(text: str) -> int:
        try:
            value = int(text)
        except ValueError:
            raise ArgumentTypeError(f"expected a whole number, not {text!r}") from None
        if (lowest is not None and value < lowest) or (highest is not None and value > highest):
            limits = f"at least {lowest}" if highest is None else f"from {lowest} to {highest}"
            raise ArgumentTypeError(f"must be {limits}, not {value}")
        return value

    return number


def _zoom(text: str) -> int:
    return _whole(MIN_ZOOM, MAX_ZOOM)(text.removesuffix("%"))


def _pair(text: str, separators: str, shape: str) -> tuple[int, int]:
    found = re.fullmatch(rf"\s*(-?\d{{1,9}})\s*[{separators}]\s*(-?\d{{1,9}})\s*", text)
    if found is None:
        raise ArgumentTypeError(f"expected {shape}, not {text!r}")
    return int(found[1]), int(found[2])


def _size(text: str) -> tuple[int, int]:
    return _pair(text, "xX×", "WIDTHxHEIGHT, such as 30x16")


def _start(text: str) -> tuple[int, int]:
    return _pair(text, ",", "X,Y, such as 3,3")


def _one_of(text: str, names: Collection[str]) -> str:
    if text.lower() not in names:
        raise ArgumentTypeError(f"expected one of {', '.join(names)}, not {text!r}")
    return text.lower()


def _level(text: str) -> str:
    return _one_of(text, LEVELS)


def _theme(text: str) -> str:
    from minesweeper.gui.theme.themes import THEMES

    return _one_of(text, ("auto", *THEMES))
