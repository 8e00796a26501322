"""This module defines the options, and parses the values, that several commands share."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Collection

from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.language import N_, Message, _

GAME_FILE_HELP = N_("a board or a replay, or - for standard input")


def add_level_options(parser: ArgumentParser, modes: Collection[Mode] = tuple(Mode)) -> None:
    """Add the options that choose a board. The help for --mode lists `modes`."""
    add = parser.add_argument
    add("--level", type=_level, metavar="NAME", help=", ".join(LEVELS))
    add(
        "--size", type=_size, metavar="WxH", help=_("width by height, such as 30x16; needs --mines")
    )
    add(
        "--mines", type=whole_number_in(0), metavar="N", help=_("the number of mines; needs --size")
    )
    add(
        "--seed",
        type=whole_number_in(),
        metavar="N",
        help=_("the same seed and first click, the same board"),
    )
    add("--mode", type=_mode, metavar="ID", help=", ".join(mode.value for mode in modes))
    add(
        "--no-guess",
        action="store_true",
        help=_("a board that logic alone clears: --mode no-guess"),
    )


def mode_of(options: Namespace) -> Mode | None:
    """Return the mode that --mode or --no-guess asks for, or None if neither is given."""
    mode: Mode | None = options.mode
    if options.no_guess and mode is not None and mode is not Mode.NO_GUESS:
        raise ValueError(
            Message("--no-guess means --mode no-guess: give that or --mode {mode}", mode=mode.value)
        )
    return Mode.NO_GUESS if options.no_guess else mode


def field_of(options: Namespace) -> Field | None:
    """Return the field that --level, or --size with --mines, asks for, or else None."""
    if options.size is None and options.mines is None:
        return LEVELS.get(options.level)
    if options.level is not None:
        raise ValueError(Message("give either --level, or --size with --mines, but not both"))
    if options.mines is None:
        raise ValueError(Message("--size needs --mines, as in --size 30x16 --mines 99"))
    if options.size is None:
        raise ValueError(Message("--mines needs --size, as in --size 30x16 --mines 99"))
    width, height = options.size
    return Field(width, height, options.mines).checked()


def whole_number_in(lowest: int | None = None, highest: int | None = None) -> Callable[[str], int]:
    """Return an argparse type that takes a whole number within these limits."""

    def number(text: str) -> int:
        try:
            value = int(text)
        except ValueError:
            raise _refusal(_("expected a whole number, not {text}"), text) from None
        if (lowest is not None and value < lowest) or (highest is not None and value > highest):
            if highest is None:
                template = _("must be at least {lowest}, not {value}")
            else:
                template = _("must be from {lowest} to {highest}, not {value}")
            raise ArgumentTypeError(template.format(lowest=lowest, highest=highest, value=value))
        return value

    return number


def _refusal(template: str, text: str, **fields: object) -> ArgumentTypeError:
    """Return the error for a bad value. The template's `{text}` gets the value, in quotes."""
    return ArgumentTypeError(template.format(text=repr(text), **fields))


def _pair(text: str, separators: str, error_template: str) -> tuple[int, int]:
    """Parse two whole numbers with one of the separators between them."""
    found = re.fullmatch(rf"\s*(-?\d{{1,9}})\s*[{separators}]\s*(-?\d{{1,9}})\s*", text)
    if found is None:
        raise _refusal(error_template, text)
    return int(found[1]), int(found[2])


def _size(text: str) -> tuple[int, int]:
    return _pair(text, "xX×", _("expected WIDTHxHEIGHT, such as 30x16, not {text}"))


def cell(text: str) -> tuple[int, int]:
    """Parse a cell, such as "3,3"."""
    return _pair(text, ",", _("expected X,Y, such as 3,3, not {text}"))


def one_of(text: str, names: Collection[str]) -> str:
    """Return `text` in lower case if it is one of `names`, or raise ArgumentTypeError."""
    if text.lower() not in names:
        raise _refusal(_("expected one of {names}, not {text}"), text, names=", ".join(names))
    return text.lower()


def _level(text: str) -> str:
    return one_of(text, LEVELS)


def _mode(text: str) -> Mode:
    return Mode(one_of(text, [mode.value for mode in Mode]))
