"""This module names cells as on a chess board: c4 is column 3 and row 4, counted from the top."""

from __future__ import annotations

from string import ascii_lowercase

from minesweeper.core.rules.field import Cell


def place_name(cell: Cell) -> str:
    """Return a cell's name, such as "c4". The column after z is aa."""
    x, y = cell
    letters = ""
    while x >= 0:
        letters = ascii_lowercase[x % 26] + letters
        x = x // 26 - 1
    return f"{letters}{y + 1}"
