"""Minesweeper. These names and those in `minesweeper.solver` are public; the rest is internal."""

from minesweeper.core.board import Board
from minesweeper.core.game import Game
from minesweeper.core.position import Position

__all__ = ["Board", "Game", "Position"]
__version__ = "1.0.0"
