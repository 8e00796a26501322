"""This module holds `Game`, the public class with which a program plays a board."""

from __future__ import annotations

from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.game_state import GameState, Status
from minesweeper.core.rules.position import Position


class Game:
    """A game plays the given board as it is, so the first click may hit a mine.

    A move that the rules do not allow does nothing. A cell off the board raises ValueError.

    >>> game = Game(Board.parse("*..\\n...\\n..*"))
    >>> game.open(2, 0)
    >>> game.status
    'playing'
    """

    def __init__(self, board: Board) -> None:
        if not isinstance(board, Board):
            raise TypeError(f"expected a Board, as from Board.parse, not {type(board).__name__}")
        self._state = GameState(board)

    @property
    def board(self) -> Board:
        return self._state.board

    @property
    def status(self) -> Status:
        """Return "ready", "playing", "won" or "lost"."""
        return self._state.status

    @property
    def position(self) -> Position:
        """Return what the player sees. A mine that was hit shows as covered."""
        return self._state.position

    def open(self, x: int, y: int) -> None:
        """Open a cell, unless it is flagged."""
        self._state.apply(Move(0, Verb.OPEN, (x, y)))

    def mark(self, x: int, y: int) -> None:
        """Cycle a covered cell through flag, question mark and no mark."""
        self._state.apply(Move(0, self._state.next_mark((x, y), question_marks=True), (x, y)))

    def chord(self, x: int, y: int) -> None:
        """Open the unflagged cells around a number, if it has that many flags around it."""
        self._state.apply(Move(0, Verb.CHORD, (x, y)))

    def undo(self) -> None:
        """Take back the last move that changed something, even one that ended the game."""
        self._state.apply(Move(0, Verb.UNDO))

    def redo(self) -> None:
        """Make the last undone move again."""
        self._state.apply(Move(0, Verb.REDO))
