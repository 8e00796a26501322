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
    """A highlight is a mark on a cell. Each has one meaning, one shape and one word.

    docs/hints.md lists them. None is a question mark, because the player can place that.
    """

    LOOK = "look"  # An open number worth reading: "the framed number".
    SAFE = "safe"  # A cell that is proven safe: "the ticked cell".
    GUESS = "guess"  # The best guess, where nothing is safe: "the starred cell".
    MINE = "mine"  # A proven mine: "the cell with the mine sign".
    WRONG = "wrong"  # A wrong flag or a mistaken click: "the crossed cell".
    MOVE = "move"  # The cell that the player clicked, with no blame: "the circled cell".
    START = "start"  # The first click of a board that is played again: "the arrow".
    # An explanation uses these to tell groups of cells apart, as in "the blue cells".
    BLUE = "blue"
    ORANGE = "orange"
    PURPLE = "purple"
