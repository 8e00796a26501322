"""Word the notes on a repeat: where it comes from, what the player did, and when it returns."""

from __future__ import annotations

from datetime import date

from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.puzzles.repeats import RepeatPuzzle
from minesweeper.coach.review.moments import MomentKind
from minesweeper.core.rules.field import Cell
from minesweeper.language import DateStyle, _, format_date


def source_note(repeat: RepeatPuzzle) -> str:
    """Say where a repeat comes from."""
    if repeat.answers:
        return _("You have seen this one before, turned another way.")
    if repeat.played <= 0:
        return _("This is from one of your games.")
    day = date.fromtimestamp(repeat.played)
    if day == date.today():
        return _("This is from one of today’s games.")
    return _("This is from your game of {date}.").format(date=format_date(day, DateStyle.NUMERIC))


def game_note(puzzle: Puzzle, repeat: RepeatPuzzle, cell: Cell, is_crossed: bool) -> str:
    """Say what the player did to `cell` in the game. It is circled, unless it is crossed."""
    if repeat.mistake == MomentKind.WRONG_FLAG.value:
        if is_crossed:
            return _("In the game you flagged the crossed cell.")
        return _("In the game you flagged the circled cell.")
    if is_crossed:
        return _("In the game you opened the crossed cell.")
    if puzzle.odds.get(cell) == 1:
        return _("In the game you opened the circled mine.")
    return _("In the game you guessed the circled cell.")


def return_note(repeat: RepeatPuzzle | None) -> str:
    """Say whether and when an answered puzzle will come back."""
    if repeat is None:
        return ""
    if repeat.is_learned:
        return _("You solved it on two days, so it will not come back.")
    if repeat.days_solved:
        return _("It will come back on another day.")
    return _("This one will come back.")
