"""MBF (.mbf, .abf): the size of a board and a list of its mines."""

from __future__ import annotations

import struct

from minesweeper.core.record.record import Record
from minesweeper.formats.binary import ByteReader, board_of

_HEADER = ">BBH"


def read(data: bytes) -> Record:
    cursor = ByteReader(data, "the header")
    width, height, mines = cursor.unpack(_HEADER)
    length = cursor.at + 2 * mines
    if len(data) != length:
        raise ValueError(
            f"not an MBF board, or a damaged one: its header asks for {length} bytes, "
            f"but it has {len(data)}"
        )
    return Record(board_of(width, height, cursor.pairs(mines)))


def write(record: Record) -> bytes:
    field = record.board.field
    mines = (bytes(field.cell_at(index)) for index in sorted(record.board.mined))
    return struct.pack(_HEADER, *field) + b"".join(mines)
