"""This package draws the board, its header and its frame on a Canvas. See `docs/art.md`."""

from minesweeper.gui.playfield.art.sheets import icon_paths
from minesweeper.gui.playfield.layout import MAX_CELL, MIN_CELL, cell_size_for, size_for
from minesweeper.gui.playfield.view import Playfield

__all__ = [
    "MAX_CELL",
    "MIN_CELL",
    "Playfield",
    "cell_size_for",
    "icon_paths",
    "size_for",
]
