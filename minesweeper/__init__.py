"""Minesweeper. These names and those in `minesweeper.solver` are public; the rest is internal."""

from minesweeper.core.rules.board import Board
from minesweeper.core.rules.game import Game
from minesweeper.core.rules.position import Position

__all__ = ["Board", "Game", "Position"]
__version__ = "1.2.0"
