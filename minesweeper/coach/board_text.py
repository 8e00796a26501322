"""Read and write the text form of a board that lessons and puzzles use, called a drawing.

A drawing shows the mines, and also which cells are open or flagged. White space separates its rows.
A digit is an open cell, `.` a covered safe cell, `*` a covered mine and `F` a flagged mine. A
lesson also uses `o` for a safe cell to open and `!` for a mine to flag.
"""

from __future__ import annotations

from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG

OPEN_SIGNS = "012345678"
_MINE_SIGNS = "*F!"
TURNS = 8  # Four quarter turns, and their mirror images.


def cells_of(drawing: str, signs: str) -> list[Cell]:
    """Return the cells that are drawn with any of the characters in `signs`."""
    rows = enumerate(drawing.split())
    return [(x, y) for y, row in rows for x, sign in enumerate(row) if sign in signs]


def board_of(drawing: str) -> Board:
    """Return the board that has the drawing's size and mines."""
    rows = drawing.split()
    return Board(len(rows[0]), len(rows), cells_of(drawing, _MINE_SIGNS))


def position_in(drawing: str) -> Position:
    """Return what a player sees of the drawing: its numbers, flags and covered cells."""
    rows = drawing.split()
    signs = "".join(rows)
    field = Field(len(rows[0]), len(rows), sum(map(signs.count, _MINE_SIGNS)))
    tiles = (
        int(sign) if sign in OPEN_SIGNS else FLAG if sign == "F" else COVERED for sign in signs
    )
    return Position(field, bytes(tiles))


def drawn(board: Board, tiles: bytes | bytearray) -> str:
    """Return the drawing of a board with these tiles.

    Open cells get their numbers from `board`. A wrong flag is drawn as a covered cell.
    """

    def sign(index: int) -> str:
        if index in board.mined:
            return "F" if tiles[index] == FLAG else "*"
        return str(board.numbers[index]) if tiles[index] < COVERED else "."

    signs = "".join(map(sign, range(len(tiles))))
    return " ".join(signs[at : at + board.width] for at in range(0, len(signs), board.width))


def turned(drawing: str, turn: int) -> str:
    """Return the drawing rotated or mirrored. `turn` is below TURNS, and 0 changes nothing."""
    rows = drawing.split()
    if turn & 1:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    if turn & 2:
        rows = [row[::-1] for row in rows]
    return " ".join(rows[::-1] if turn & 4 else rows)
