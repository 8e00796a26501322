"""The public face of the rules."""

from __future__ import annotations

from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.game_state import GameState, Status
from minesweeper.core.rules.position import Position


class Game:
    """A game on a given board, which is played as it is: the first click may be a mine.

    A move that the rules do not allow does nothing. A cell off the board raises ValueError.

    >>> game = Game(Board.parse("*..\\n...\\n..*"))
    >>> game.open(2, 0)
    >>> game.status
    'playing'
    """

    def __init__(self, board: Board) -> None:
        if not isinstance(board, Board):
            raise TypeError(f"expected a Board, as from Board.parse, not {type(board).__name__}")
        self._play = GameState(board)

    @property
    def board(self) -> Board:
        return self._play.board

    @property
    def status(self) -> Status:
        """One of "ready", "playing", "won" and "lost"."""
        return self._play.status

    @property
    def position(self) -> Position:
        """What the player sees. Position text has no mines, so one that was hit is covered."""
        return self._play.position

    def open(self, x: int, y: int) -> None:
        """Open a cell, unless it is flagged."""
        self._play.apply(Move(0, Verb.OPEN, (x, y)))

    def mark(self, x: int, y: int) -> None:
        """Cycle a covered cell through flag, question mark and no mark."""
        self._play.apply(Move(0, self._play.next_mark((x, y), question_marks=True), (x, y)))

    def chord(self, x: int, y: int) -> None:
        """Open the rest around a number that has its count of flags."""
        self._play.apply(Move(0, Verb.CHORD, (x, y)))

    def undo(self) -> None:
        """Take back the last move that changed something, even one that ended the game."""
        self._play.apply(Move(0, Verb.UNDO))

    def redo(self) -> None:
        """Make the last undone move again."""
        self._play.apply(Move(0, Verb.REDO))
