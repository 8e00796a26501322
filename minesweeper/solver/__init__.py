"""This package gives hints, exact odds and boards that need no guess.

The three functions here are public; everything in the modules below is internal.

- odds/ counts the layouts that fit a position, picks guesses and judges moves.
- proof/ finds the easiest proof that a cell is safe, and explain/ puts it in words.
- moves/ has quick tests of the moves of a whole game, such as which ones were easy.
- deal/ deals boards that need no guess.
- work.py limits long work, and task.py lets a front end run it in slices.

Each function imports its own part when it is called. Otherwise the first click of a no-guess
game, which needs only deal/, would also wait for proof/ and explain/ to load.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position

if TYPE_CHECKING:
    from minesweeper.solver.explain.hints import Hint

__all__ = ["hint", "no_guess_board", "probabilities"]


def hint(position: Position) -> Hint:
    """Return the safe cell that is easiest to prove, or the best guess if no cell is safe.

    Flags are never trusted. Raise ValueError if the position is finished or impossible, or if it
    is too tangled to solve and nearby numbers prove no cell safe.

    >>> hint(Position.parse("3x2x1\\nHHH\\n11H")).cell
    (2, 0)
    """
    from minesweeper.solver.explain.hints import hint_near

    return hint_near(position, None)


def no_guess_board(
    width: int, height: int, mines: int, start: Cell, seed: int | None = None
) -> Board:
    """Return a board that logic alone clears from a first click at `start`.

    The 3×3 around `start` has no mines, and the same seed always gives the same board. Raise
    ValueError if the field is out of range or too dense.
    """
    from minesweeper.solver.deal import dealer

    return dealer.no_guess_board(width, height, mines, start, seed)


def probabilities(position: Position) -> dict[Cell, float]:
    """Return the exact chance of a mine in every covered cell.

    Flags are never trusted, and a chance is 0 or 1 only when it is certain. Raise ValueError if
    the position is impossible, or too tangled to solve within the work limit.

    >>> probabilities(Position.parse("4x1x1\\nH1HH"))
    {(0, 0): 0.5, (2, 0): 0.5, (3, 0): 0.0}
    """
    from minesweeper.solver.odds import chances

    return chances.probabilities(position)
