"""Options and kinds of value that playing and several commands share."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Collection

from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.mode import Mode

GAME_FILE = "a board or a replay, or - for standard input"


def add_level_options(parser: ArgumentParser, modes: Collection[Mode] = tuple(Mode)) -> None:
    add = parser.add_argument
    add("--level", type=_level, metavar="NAME", help=", ".join(LEVELS))
    add("--size", type=_size, metavar="WxH", help="width by height, such as 30x16; needs --mines")
    add("--mines", type=whole(0), metavar="N", help="the number of mines; needs --size")
    add("--seed", type=whole(), metavar="N", help="the same seed and first click, the same board")
    add("--mode", type=_mode, metavar="ID", help=", ".join(mode.value for mode in modes))
    add("--no-guess", action="store_true", help="a board that logic alone clears: --mode no-guess")


def mode_of(options: Namespace) -> Mode | None:
    mode: Mode | None = options.mode
    if options.no_guess and mode is not None and mode is not Mode.NO_GUESS:
        raise ValueError(f"--no-guess means --mode no-guess: give that or --mode {mode.value}")
    return Mode.NO_GUESS if options.no_guess else mode


def field_of(options: Namespace) -> Field | None:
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


def whole(lowest: int | None = None, highest: int | None = None) -> Callable[[str], int]:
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


def _pair(text: str, separators: str, shape: str) -> tuple[int, int]:
    found = re.fullmatch(rf"\s*(-?\d{{1,9}})\s*[{separators}]\s*(-?\d{{1,9}})\s*", text)
    if found is None:
        raise ArgumentTypeError(f"expected {shape}, not {text!r}")
    return int(found[1]), int(found[2])


def _size(text: str) -> tuple[int, int]:
    return _pair(text, "xX×", "WIDTHxHEIGHT, such as 30x16")


def cell(text: str) -> tuple[int, int]:
    return _pair(text, ",", "X,Y, such as 3,3")


def one_of(text: str, names: Collection[str]) -> str:
    if text.lower() not in names:
        raise ArgumentTypeError(f"expected one of {', '.join(names)}, not {text!r}")
    return text.lower()


def _level(text: str) -> str:
    return one_of(text, LEVELS)


def _mode(text: str) -> Mode:
    return Mode(one_of(text, [mode.value for mode in Mode]))
