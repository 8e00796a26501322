"""This module names cells as on a chess board: c4 is column 3 and row 4, counted from the top."""

from __future__ import annotations

import re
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


def cell_named(name: str) -> Cell | None:
    """Return the cell with this name in lower case, or None if the text is no such name."""
    found = re.fullmatch(r"([a-z]{1,2})([1-9][0-9]{0,2})", name)
    if found is None:
        return None
    column = 0
    for letter in found[1]:
        column = 26 * column + ascii_lowercase.index(letter) + 1
    return column - 1, int(found[2]) - 1
