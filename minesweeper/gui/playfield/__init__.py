"""This package draws the board, its header and its frame on a Canvas. See `docs/art.md`."""

from minesweeper.gui.playfield.art.sheets import icon_paths
from minesweeper.gui.playfield.layout import MIN_CELL
from minesweeper.gui.playfield.view import Playfield

__all__ = ["MIN_CELL", "Playfield", "icon_paths"]
