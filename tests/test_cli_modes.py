"""These tests cover the command line's options for the modes and the daily board."""

from datetime import date

import pytest

from minesweeper import Board
from minesweeper.cli import main
from minesweeper.coach.daily import board_of
from minesweeper.core.rules.field import LEVELS
from minesweeper.solver.deal.dealer import hard_board, no_guess_board

BEGINNER = LEVELS["beginner"]


@pytest.mark.parametrize(
    ("words", "board"),
    [
        ("--seed 7 --mode classic", Board.random(*BEGINNER, (4, 4), 7)),
        ("--seed 5 --mode no-guess", no_guess_board(*BEGINNER, (4, 4), 5)),
        ("--seed 5 --mode no-guess --no-guess", no_guess_board(*BEGINNER, (4, 4), 5)),
        ("--seed 7 --mode HARD --start 0,1", hard_board(BEGINNER, (0, 1), 7)),
        ("--daily 2026-12-27", board_of(date(2026, 12, 27))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_generate_prints_the_board_of_a_mode_or_a_day(capsys, words, board):
    assert main(["generate", *words.split()]) == 0
    assert Board.parse(capsys.readouterr().out) == board


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--mode fair", "only for playing"),
        ("--mode easy", "expected one of classic, fair, no-guess, hard"),
        ("--mode hard --no-guess", "give that or --mode hard"),
        ("--mode hard --size 30x16 --mines 300", "no hard board was found for 30x16 with 300"),
        ("--daily 20261227", "expected YYYY-MM-DD"),
        ("--daily 2027-02-29", "there is no date 2027-02-29"),
        ("--daily 2026-12-27 --seed 0 --no-guess", "leave out --seed, --no-guess"),
        ("--daily 2026-12-27 --start 0,0", "leave out --start"),
    ],
)
def test_generate_refuses_in_one_line(capsys, words, message):
    assert main(["generate", *words.split()]) == 2
    printed, said = capsys.readouterr()
    assert (printed, said.count("\n")) == ("", 1)
    assert message in said


@pytest.mark.parametrize("other", ["--seed 1", "--mode hard", "--level expert", "board.txt"])
def test_playing_the_daily_board_takes_no_other_board(capsys, other):
    assert main(["--daily", *other.split()]) == 2
    assert "a day has just one board" in capsys.readouterr().err
