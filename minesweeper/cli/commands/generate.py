"""The `generate` command prints random boards, or a daily board, as board text."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from datetime import date

from minesweeper.cli.options import add_level_options, cell, mode_of, whole_number_in
from minesweeper.coach.daily import board_of
from minesweeper.core.rules.board import seeded_random
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.language import Message, _
from minesweeper.solver.deal.dealer import NoHardBoard, deal

_NOT_WITH_DAILY = ("level", "size", "mines", "seed", "mode", "start", "count")


def add_arguments(parser: ArgumentParser) -> None:
    add_level_options(parser, [mode for mode in Mode if mode is not Mode.FAIR])
    add = parser.add_argument
    add("--start", type=cell, metavar="X,Y", help=_("the first click, from 0 (default: centre)"))
    add("--count", type=whole_number_in(1), metavar="N", help=_("how many boards (default: 1)"))
    add(
        "--daily",
        type=_day,
        metavar="YYYY-MM-DD",
        help=_("that day's board, started at the centre"),
    )


def run(options: Namespace) -> Iterator[str]:
    if options.daily is None:
        yield from _random_boards(options)
        return
    given = [f"--{name}" for name in _NOT_WITH_DAILY if getattr(options, name) is not None]
    if options.no_guess:
        given.append("--no-guess")
    if given:
        raise ValueError(
            Message(
                "a day has just one board: with --daily, leave out {options}",
                options=", ".join(given),
            )
        )
    yield str(board_of(options.daily))


def _random_boards(options: Namespace) -> Iterator[str]:
    field = options.field or LEVELS["beginner"]
    mode = mode_of(options) or Mode.CLASSIC
    if mode is Mode.FAIR:
        raise ValueError(
            Message(
                "--mode fair is only for playing, as its mines move: it starts as --mode classic"
            )
        )
    # Later seeds are drawn from the first. Counting up would make nearby seeds share boards.
    seed, next_random = options.seed, seeded_random(options.seed)
    for number in range(options.count or 1):
        try:
            board = deal(mode, field, options.start or field.centre, seed)
        except NoHardBoard as refusal:
            raise ValueError(Message("{error}: try --mode no-guess", error=refusal)) from None
        yield f"\n{board}" if number else str(board)
        seed = int(next_random() * 2**53)


def _day(text: str) -> date:
    """Parse a date, such as "2027-01-31"."""
    # `date.fromisoformat` takes other shapes too, but only in newer Pythons.
    found = re.fullmatch(r"\s*(\d{4})-(\d\d?)-(\d\d?)\s*", text)
    if found is None:
        template = _("expected YYYY-MM-DD, such as 2027-01-31, not {text}")
        raise ArgumentTypeError(template.format(text=repr(text)))
    try:
        return date(*map(int, found.groups()))
    except ValueError as error:
        template = _("there is no date {text}: {cause}")
        raise ArgumentTypeError(template.format(text=text.strip(), cause=error)) from None
