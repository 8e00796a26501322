"""A missed puzzle, which comes back until it has been solved on separate days."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.drawing import TURNS, turned
from minesweeper.coach.ideas import Idea
from minesweeper.coach.puzzles.puzzle import Puzzle

DAYS_TO_LEARN = 2
_TURNS = (0, 3, 2, 5, 6, 1, 4, 7)


class Card(NamedTuple):
    drawing: str  # As it was first seen.
    idea: str
    played: int = 0  # When the game that it comes from ended, in seconds since 1970; or 0.
    answers: int = 0
    days_solved: int = 0  # Since it was last missed.
    last_solved: str = ""  # A date.

    @property
    def is_learned(self) -> bool:
        return self.days_solved >= DAYS_TO_LEARN

    def is_due(self, today: str) -> bool:
        return not self.is_learned and self.last_solved != today

    def puzzle(self) -> Puzzle:
        """Another way round each time, so that the idea is remembered and not the place."""
        return Puzzle(Idea(self.idea), turned(self.drawing, _TURNS[self.answers % TURNS]))

    def after(self, solved: bool, today: str) -> Card:
        card = self._replace(answers=self.answers + 1)
        if not solved:
            return card._replace(days_solved=0, last_solved="")
        return card._replace(
            days_solved=self.days_solved + (today != self.last_solved), last_solved=today
        )
