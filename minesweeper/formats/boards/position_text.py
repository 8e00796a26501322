"""Position text (.mine), as JSMinesweeper saves it."""

from __future__ import annotations

import re

from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import MAX_SIDE, Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.position import Position, tiles_of
from minesweeper.core.text.plain_text import rows
from minesweeper.formats.boards.partial_board import PartialBoard, misfit

_ROW = r"[0-8HFMhfm?]+"


def recognises(text: str) -> bool:
    return any(re.match(rf"[0-9]+[xX×]|{_ROW}$", row) for _, row in rows(text, 1))


def read(text: str) -> PartialBoard:
    """A saved game gives away its board: `F`, `?` and `M` are then all the mines."""
    lines = rows(text, MAX_SIDE + 2)
    if lines[1:] and all(re.fullmatch(_ROW, row) for _, row in lines[:2]):  # No first line.
        width, height, _ = Field(len(lines[0][1]), len(lines), 0).checked()
        return PartialBoard(width, height, tiles_of(lines, width))
    position = Position.parse(text)
    field, tiles = position.field, position.tiles
    signs = "".join(row for _, row in lines[1:]).upper()
    mines = [field.cell_at(index) for index, sign in enumerate(signs) if sign in "F?M"]
    board = Board(field.width, field.height, mines)
    fits = board.field == field and misfit(tiles, board) is None
    return PartialBoard(field.width, field.height, tiles, field.mines, board if fits else None)


def write(record: Record) -> bytes:
    """The position after the record's moves."""
    return f"{GameState(record.board, record.moves).position}\n".encode()
