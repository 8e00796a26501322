"""Choose the daily board for a date, count the streak, and write a result for sharing."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from minesweeper.core.metrics.past_game import DailyResult
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import LEVELS, level_label
from minesweeper.core.rules.mode import Mode
from minesweeper.language import (
    DateStyle,
    _,
    format_date,
    format_number,
    format_share,
    format_time,
    join_sentences,
    ngettext,
)

Results = Mapping[date, DailyResult]

# This is far from any seed that a player would type, so nobody gets a daily board by accident.
_FIRST_SEED = 0xDA11_B0A2D << 24
_BAR_LENGTH = 10
_SATURDAY, _SUNDAY = 5, 6


class DailyKind(NamedTuple):
    """The level and the mode that a day of the week is played in."""

    level: str
    mode: Mode
    name: str  # In the player's language, such as "Intermediate Hard".


class Streak(NamedTuple):
    """The current and the longest run of daily boards won on consecutive days."""

    current: int
    best: int


def kind_of(day: date) -> DailyKind:
    """Return the level and the mode of a date's board."""
    level = "expert" if day.weekday() == _SUNDAY else "intermediate"
    if day.weekday() == _SATURDAY:
        # Translators: A level played in Hard mode, as in "Intermediate Hard".
        return DailyKind(level, Mode.HARD, _("{level} Hard").format(level=level_label(level)))
    return DailyKind(level, Mode.NO_GUESS, level_label(level))


def board_of(day: date) -> Board:
    """Return the board for a date. It can be won from the centre without a guess.

    Every player gets the same board, in this release and in all later ones.
    """
    from minesweeper.solver.deal.dealer import level_board

    level, mode, _name = kind_of(day)
    field = LEVELS[level]
    return level_board(field, field.centre, _FIRST_SEED + day.toordinal(), mode is Mode.HARD)


def streak(results: Results, today: date) -> Streak:
    """Count the consecutive days whose board was won on that same day.

    Today's board does not end the streak while it is still unplayed.
    """
    on_time = {day.toordinal(): result.won for day, result in results.items() if not result.late}
    runs: dict[int, int] = {}  # For each day that was won, the length of the streak on that day.
    for day in sorted(on_time):
        if on_time[day]:
            runs[day] = runs.get(day - 1, 0) + 1
    last = today.toordinal()
    # Results dated after today mean that the clock was set back. That must not end the streak.
    if last not in on_time:
        last = last - 1 if last - 1 in on_time else max([last, *on_time])
    while last in runs and last + 1 in runs:
        last += 1
    return Streak(runs.get(last, 0), max(runs.values(), default=0))


def outcome(result: DailyResult) -> str:
    """Describe a result in a sentence or two that give away nothing about the mines."""
    if not result.won:
        text = _("Lost with {share} cleared.").format(share=format_share(result.cleared))
    elif result.helped:
        text = _("Won in {time}, with help.").format(time=format_time(result.ms))
    else:
        text = _("Won in {time}.").format(time=format_time(result.ms))
    return join_sentences(text, _("Played late.")) if result.late else text


def shared_text(day: date, results: Results) -> str:
    """Return two lines to share about the result of `day`, with the streak as it was then."""
    result = results[day]
    filled = _BAR_LENGTH if result.won else min(int(result.cleared * _BAR_LENGTH), _BAR_LENGTH - 1)
    bar, text = ("■" * filled).ljust(_BAR_LENGTH, "·"), outcome(result)
    days = streak({then: old for then, old in results.items() if then <= day}, day).current
    if days > 1 and not result.late:
        in_a_row = ngettext("{count} day in a row.", "{count} days in a row.", days)
        text = join_sentences(text, in_a_row.format(count=format_number(days)))
    # Translators: {kind} is a level, such as "Expert".
    heading = _("Minesweeper daily board, {date} ({kind})").format(
        date=format_date(day, DateStyle.NUMERIC), kind=kind_of(day).name
    )
    return f"{heading}\n{bar} {text}"
