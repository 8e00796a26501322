"""This module defines the tiles: the byte that says what a cell shows.

An open cell's tile is its number, 0 to 8, so `tile < COVERED` means that the cell is open.
"""

from __future__ import annotations

from enum import Enum

COVERED = 9
FLAG = 10
QUESTION = 11
EXPLODED = 12
# These two appear only when a lost game is drawn.
MINE = 13
WRONG_FLAG = 14


class Highlight(Enum):
    """A highlight says why a front end should draw attention to a cell."""

    LOOK = "look"  # A number worth looking at.
    SAFE = "safe"
    GUESS = "guess"  # The best guess, where nothing is safe.
    MINE = "mine"  # A proven mine.
    WRONG = "wrong"  # A misplaced flag, or a mistaken move.
    START = "start"  # The first click of a board that is played again.
    # An explanation uses these to tell groups of cells apart, as in "the blue cells".
    BLUE = "blue"
    ORANGE = "orange"
    PURPLE = "purple"
