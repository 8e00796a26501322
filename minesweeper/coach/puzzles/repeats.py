"""Track a missed puzzle, which comes back until it has been solved on separate days."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.board_text import TURNS, turned
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.techniques import Technique

DAYS_TO_LEARN = 2
_TURN_ORDER = (0, 3, 2, 5, 6, 1, 4, 7)


class RepeatPuzzle(NamedTuple):
    """A puzzle that will be asked again, with the player's record on it."""

    drawing: str  # The puzzle as it was first shown.
    technique: str  # The id of a Technique.
    played: int = 0  # When its game ended, in seconds since 1970. It is 0 if it came from no game.
    answers: int = 0  # How often it has been answered.
    days_solved: int = 0  # On how many days it has been solved since it was last missed.
    last_solved: str = ""  # The last of those days, as YYYY-MM-DD.

    @property
    def is_learned(self) -> bool:
        return self.days_solved >= DAYS_TO_LEARN

    def is_due(self, today: str) -> bool:
        return not self.is_learned and self.last_solved != today

    def puzzle(self) -> Puzzle:
        """Return the puzzle, turned differently each time so that its place cannot be learned."""
        return Puzzle(
            Technique(self.technique), turned(self.drawing, _TURN_ORDER[self.answers % TURNS])
        )

    def after(self, solved: bool, today: str) -> RepeatPuzzle:
        """Return the record after one more answer. A miss starts the count of days again."""
        repeat = self._replace(answers=self.answers + 1)
        if not solved:
            return repeat._replace(days_solved=0, last_solved="")
        return repeat._replace(
            days_solved=self.days_solved + (today != self.last_solved), last_solved=today
        )
