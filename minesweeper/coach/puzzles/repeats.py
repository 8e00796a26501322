"""A missed puzzle, which comes back until it has been solved on separate days."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.board_text import TURNS, turned
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.techniques import Technique

DAYS_TO_LEARN = 2
_TURNS = (0, 3, 2, 5, 6, 1, 4, 7)


class RepeatPuzzle(NamedTuple):
    drawing: str  # As it was first seen.
    technique: str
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
        return Puzzle(Technique(self.technique), turned(self.drawing, _TURNS[self.answers % TURNS]))

    def after(self, solved: bool, today: str) -> RepeatPuzzle:
        card = self._replace(answers=self.answers + 1)
        if not solved:
            return card._replace(days_solved=0, last_solved="")
        return card._replace(
            days_solved=self.days_solved + (today != self.last_solved), last_solved=today
        )
