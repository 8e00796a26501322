"""The daily board: which one a date has, the streak, and the lines to share."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from minesweeper.core.metrics.daily import DailyResult
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import percent_of, seconds_text

Results = Mapping[date, DailyResult]

# Far from any seed that a player would type, so that nobody meets a day's board by accident.
_FIRST_SEED = 0xDA11_B0A2D << 24
_BAR_LENGTH = 10


class DailyKind(NamedTuple):
    level: str
    mode: Mode
    name: str


class Streak(NamedTuple):
    current: int
    best: int


_WEEK = (
    *[DailyKind("intermediate", Mode.NO_GUESS, "Intermediate")] * 5,
    DailyKind("intermediate", Mode.HARD, "Intermediate Hard"),
    DailyKind("expert", Mode.NO_GUESS, "Expert"),
)


def kind_of(day: date) -> DailyKind:
    return _WEEK[day.weekday()]


def board_of(day: date) -> Board:
    """The same for everyone, for good. It needs no guess from the centre."""
    from minesweeper.solver.deal.dealer import level_board

    level, mode, _ = kind_of(day)
    field = LEVELS[level]
    return level_board(field, field.centre, _FIRST_SEED + day.toordinal(), mode is Mode.HARD)


def streak(results: Results, today: date) -> Streak:
    """Days in a row whose board was won on its day. Today breaks nothing until it is lost."""
    on_time = {day.toordinal(): result.won for day, result in results.items() if not result.late}
    runs: dict[int, int] = {}  # For each day won, the length of the run so far.
    for day in sorted(on_time):
        if on_time[day]:
            runs[day] = runs.get(day - 1, 0) + 1
    last = today.toordinal()
    # Results after today mean that the clock was set back, which must cost nothing.
    if last not in on_time:
        last = last - 1 if last - 1 in on_time else max([last, *on_time])
    while last in runs and last + 1 in runs:
        last += 1
    return Streak(runs.get(last, 0), max(runs.values(), default=0))


def outcome(result: DailyResult) -> str:
    """A result in a sentence or two, which say nothing of where the mines are."""
    if result.won:
        ending = "Won in {time} s, with help." if result.helped else "Won in {time} s."
    else:
        ending = "Lost with {share}% cleared."
    said = ending.format(time=seconds_text(result.ms), share=percent_of(result.cleared))
    return f"{said} Played late." if result.late else said


def shared_text(day: date, results: Results) -> str:
    """Two lines about the result of `day`, with the streak as it stood then."""
    result = results[day]
    done = _BAR_LENGTH if result.won else min(int(result.cleared * _BAR_LENGTH), _BAR_LENGTH - 1)
    run = streak({then: old for then, old in results.items() if then <= day}, day).current
    boast = f" {run} days in a row." if run > 1 and not result.late else ""
    return (
        f"Minesweeper daily board, {day.isoformat()} ({kind_of(day).name})\n"
        f"{'■' * done}{'·' * (_BAR_LENGTH - done)} {outcome(result)}{boast}"
    )
