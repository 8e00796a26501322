"""Position text (.mine), as JSMinesweeper saves it."""

from __future__ import annotations

import re

from minesweeper.core.board import Board
from minesweeper.core.play import Play
from minesweeper.core.position import Position
from minesweeper.core.record import Record
from minesweeper.core.text import rows
from minesweeper.core.tiles import COVERED


def recognises(text: str) -> bool:
    return re.match(r"\s*[0-9]+\s*[xX×]", text) is not None


def read(text: str) -> Record:
    """The board of a saved game, in which `F`, `?` and `M` give away every mine."""
    position = Position.parse(text)
    field = position.field
    signs = "".join(row for _, row in rows(text, field.height + 1)[1:]).upper()
    mines = [field.cell_at(index) for index, sign in enumerate(signs) if sign in "F?M"]
    board = Board(field.width, field.height, mines)
    shown = zip(position.tiles, board.numbers, strict=True)
    if board.field != field or any(COVERED > tile != number for tile, number in shown):
        raise ValueError(
            "this position does not tell where its mines are, so it is not a board: "
            "the analyze command reads it"
        )
    return Record(board)


def write(record: Record) -> bytes:
    """The position after the record's moves."""
    return f"{Play(record.board, record.moves).position}\n".encode()
