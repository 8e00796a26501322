"""Random boards, as board text."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from minesweeper import solver
from minesweeper.cli.options import add_level_options, cell, whole
from minesweeper.core.board import Board, dice
from minesweeper.core.field import LEVELS


def add_arguments(parser: ArgumentParser) -> None:
    add_level_options(parser)
    add = parser.add_argument
    add("--start", type=cell, metavar="X,Y", help="the first click, from 0 (default: centre)")
    add("--count", type=whole(1), default=1, metavar="N", help="how many boards (default: 1)")


def run(options: Namespace) -> Iterator[str]:
    field = options.field or LEVELS["beginner"]
    start = options.start or field.centre
    deal = solver.no_guess_board if options.no_guess else Board.random
    # Later seeds are drawn from the first. Counting up would make nearby seeds share boards.
    seed, roll = options.seed, dice(options.seed)
    for number in range(options.count):
        board = deal(field.width, field.height, field.mines, start=start, seed=seed)
        yield f"\n{board}" if number else str(board)
        seed = int(roll() * 2**53)
