"""Random boards, or a day's board, as board text."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from datetime import date

from minesweeper.cli.options import add_level_options, cell, mode_of, whole
from minesweeper.coach.daily import board_of
from minesweeper.core.rules.board import seeded_random
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.solver.deal.dealer import NoHardBoard, deal

_NOT_WITH_DAILY = ("level", "size", "mines", "seed", "mode", "start", "count")


def add_arguments(parser: ArgumentParser) -> None:
    add_level_options(parser, [mode for mode in Mode if mode is not Mode.FAIR])
    add = parser.add_argument
    add("--start", type=cell, metavar="X,Y", help="the first click, from 0 (default: centre)")
    add("--count", type=whole(1), metavar="N", help="how many boards (default: 1)")
    add("--daily", type=_day, metavar="YYYY-MM-DD", help="that day's board, started at the centre")


def run(options: Namespace) -> Iterator[str]:
    if options.daily is None:
        yield from _random_boards(options)
        return
    given = [f"--{name}" for name in _NOT_WITH_DAILY if getattr(options, name) is not None]
    given += ["--no-guess"] * options.no_guess
    if given:
        raise ValueError(f"a day has just one board: with --daily, leave out {', '.join(given)}")
    yield str(board_of(options.daily))


def _random_boards(options: Namespace) -> Iterator[str]:
    field = options.field or LEVELS["beginner"]
    mode = mode_of(options) or Mode.CLASSIC
    if mode is Mode.FAIR:
        raise ValueError(
            "--mode fair is only for playing, as its mines move: it starts as --mode classic"
        )
    # Later seeds are drawn from the first. Counting up would make nearby seeds share boards.
    seed, roll = options.seed, seeded_random(options.seed)
    for number in range(options.count or 1):
        try:
            board = deal(mode, field, options.start or field.centre, seed)
        except NoHardBoard as refusal:
            raise ValueError(f"{refusal}: try --mode no-guess") from None
        yield f"\n{board}" if number else str(board)
        seed = int(roll() * 2**53)


def _day(text: str) -> date:
    # `date.fromisoformat` takes other shapes too, but only in newer Pythons.
    found = re.fullmatch(r"\s*(\d{4})-(\d\d?)-(\d\d?)\s*", text)
    if found is None:
        raise ArgumentTypeError(f"expected YYYY-MM-DD, such as 2027-01-31, not {text!r}")
    try:
        return date(*map(int, found.groups()))
    except ValueError as error:
        raise ArgumentTypeError(f"there is no date {text.strip()}: {error}") from None
