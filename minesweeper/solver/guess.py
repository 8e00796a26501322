"""The guess most likely to win the game."""

from __future__ import annotations

from minesweeper.core.field import Cell
from minesweeper.core.position import Position


def best_guess(position: Position, odds: dict[Cell, float]) -> Cell:
    """The cell to open when none is safe. `odds` are the position's probabilities."""
    return min(odds, key=lambda cell: (odds[cell], len(position.field.block(cell))))
