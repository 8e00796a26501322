"""This module reads and writes position text (.mine), as JSMinesweeper saves it."""

from __future__ import annotations

import re

from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import MAX_SIDE, Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.position import Position, tiles_of
from minesweeper.core.text.plain_text import decode, numbered_lines
from minesweeper.formats.binary import decode_text
from minesweeper.formats.boards.partial_board import PartialBoard, first_contradiction

_ROW = r"[0-8HFMhfm?]+"


def recognises(data: bytes) -> bool:
    text = decode(data)
    return any(re.match(rf"[0-9]+[xX×]|{_ROW}$", row) for _number, row in numbered_lines(text, 1))


def read(data: bytes) -> PartialBoard:
    """Read a position. If its `F`, `?` and `M` cells are exactly the mines, keep that board too."""
    text = decode_text(data)
    lines = numbered_lines(text, MAX_SIDE + 2)
    if len(lines) > 1 and all(re.fullmatch(_ROW, row) for _number, row in lines[:2]):
        # The text starts with its rows, without the line that gives the size and the mines.
        width, height, _mines = Field(len(lines[0][1]), len(lines), 0).checked()
        return PartialBoard(width, height, tiles_of(lines, width))
    position = Position.parse(text)
    field, tiles = position.field, position.tiles
    signs = "".join(row for _number, row in lines[1:]).upper()
    mines = [field.cell_at(index) for index, sign in enumerate(signs) if sign in "F?M"]
    board = Board(field.width, field.height, mines)
    fits = board.field == field and first_contradiction(tiles, board) is None
    return PartialBoard(field.width, field.height, tiles, field.mines, board if fits else None)


def write(record: Record) -> bytes:
    """Write the position that the record's moves lead to."""
    return f"{GameState(record.board, record.moves).position}\n".encode()
