"""This module reads and writes MBF (.mbf, .abf): the size of a board, then a list of its mines."""

from __future__ import annotations

import struct

from minesweeper.core.record.record import Record
from minesweeper.formats.binary import ByteReader, board_of
from minesweeper.language import PluralMessage

_HEADER = ">BBH"


def read(data: bytes) -> Record:
    reader = ByteReader(data)
    width, height, mines = reader.unpack(_HEADER)
    length = reader.at + 2 * mines
    if len(data) != length:
        raise ValueError(
            PluralMessage(
                "not an MBF board, or a damaged one: its header asks for {count} byte, but it"
                " has {found}",
                "not an MBF board, or a damaged one: its header asks for {count} bytes, but "
                "it has {found}",
                length,
                found=len(data),
            )
        )
    return Record(board_of(width, height, reader.pairs(mines)))


def write(record: Record) -> bytes:
    field = record.board.field
    mines = (bytes(field.cell_at(index)) for index in sorted(record.board.mined))
    return struct.pack(_HEADER, *field) + b"".join(mines)
