"""What a cell shows, as one byte. An open cell's byte is its number, 0 to 8."""

from __future__ import annotations

from enum import Enum

COVERED = 9
FLAG = 10
QUESTION = 11
EXPLODED = 12
# Only in the picture of a lost game.
MINE = 13
WRONG_FLAG = 14


class Highlight(Enum):
    """Why a front end should draw the eye to a cell."""

    LOOK = "look"  # A number worth looking at.
    SAFE = "safe"
    GUESS = "guess"  # The best guess, where nothing is safe.
    MINE = "mine"  # A proven mine.
    WRONG = "wrong"  # A misplaced flag, or a mistaken move.
    START = "start"  # The first click of a board that is played again.
    # Groups of cells, which an explanation names by these very words.
    BLUE = "blue"
    ORANGE = "orange"
    PURPLE = "purple"
