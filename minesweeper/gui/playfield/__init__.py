"""Everything that is drawn on the Canvas. `docs/art.md` explains how."""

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
