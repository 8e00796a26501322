"""Track a missed puzzle, which comes back until it has been solved on separate days."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from minesweeper.coach.board_text import TURNS, cells_of, turned
from minesweeper.coach.puzzles.kinds import KINDS
from minesweeper.coach.puzzles.puzzle import SIDE, Puzzle
from minesweeper.core.rules.field import Cell

DAYS_TO_LEARN = 2
_TURN_ORDER = (0, 3, 2, 5, 6, 1, 4, 7)


class RepeatPuzzle(NamedTuple):
    """A puzzle that will be asked again, with the player's record on it.

    The names of the fields are stored, so they never change.
    """

    drawing: str  # The puzzle as it was first shown.
    technique: str  # The id of its kind.
    played: int = 0  # When its game ended, in seconds since 1970. It is 0 if it came from no game.
    answers: int = 0  # How often it has been answered.
    days_solved: int = 0  # On how many days it has been solved since it was last missed.
    last_solved: str = ""  # The last of those days, as YYYY-MM-DD.
    # The rest says which mistake it was cut from. Release 1.1 did not store that.
    game: str = ""  # The game's id.
    move: int = 0  # The index of the move in that game.
    mistake: str = ""  # The id of the MomentKind.
    cell: int = 0  # The index in the puzzle of the cell that the player opened or flagged.

    @staticmethod
    def from_stored(drawing: str, stored: Mapping[str, Any]) -> RepeatPuzzle | None:
        """Return the repeat that `as_stored` described, or None if it is not one."""
        blank = RepeatPuzzle(drawing, "")
        repeat = blank._replace(
            **{name: stored[name] for name in blank.as_stored() & stored.keys()}
        )
        is_whole = list(map(type, repeat)) == list(map(type, blank))
        return repeat if is_whole and repeat.technique in KINDS else None

    def as_stored(self) -> dict[str, object]:
        """Return every field but the drawing, which is the key that they are stored under."""
        return {name: value for name, value in self._asdict().items() if name != "drawing"}

    @property
    def is_learned(self) -> bool:
        return self.days_solved >= DAYS_TO_LEARN

    def is_due(self, today: str) -> bool:
        return not self.is_learned and self.last_solved != today

    def puzzle(self) -> Puzzle:
        """Return the puzzle, turned differently each time so that its place cannot be learned."""
        return Puzzle(KINDS[self.technique], self._turned(self.drawing))

    def mistaken_cell(self) -> Cell | None:
        """Return where the game's mistake is in `puzzle()`, or None if that is not known."""
        rows = (range(y * SIDE, (y + 1) * SIDE) for y in range(SIDE))
        marked = " ".join("".join("x" if at == self.cell else "." for at in row) for row in rows)
        return next(iter(cells_of(self._turned(marked), "x")), None) if self.game else None

    def after(self, solved: bool, today: str) -> RepeatPuzzle:
        """Return the record after one more answer. A miss starts the count of days again."""
        repeat = self._replace(answers=self.answers + 1)
        if not solved:
            return repeat._replace(days_solved=0, last_solved="")
        return repeat._replace(
            days_solved=self.days_solved + (today != self.last_solved), last_solved=today
        )

    def _turned(self, drawing: str) -> str:
        return turned(drawing, _TURN_ORDER[self.answers % TURNS])
