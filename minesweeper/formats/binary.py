"""This module has what the readers share: reading bytes in turn, and decoding text."""

from __future__ import annotations

import json
import struct
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.text.plain_text import decode
from minesweeper.language import N_, Message


class FilePart(Enum):
    """A file part says what a reader was reading when the bytes ran out."""

    HEADER = auto()
    BOARD = auto()
    SUMMARY = auto()
    EVENTS = auto()
    CHECKSUM = auto()
    CLOSING_LINES = auto()


_CUT_SHORT = {
    FilePart.HEADER: N_("the file is cut short or damaged: it ends within the header"),
    FilePart.BOARD: N_("the file is cut short or damaged: it ends within the board"),
    FilePart.SUMMARY: N_("the file is cut short or damaged: it ends within the game's summary"),
    FilePart.EVENTS: N_("the file is cut short or damaged: it ends within the mouse events"),
    FilePart.CHECKSUM: N_("the file is cut short or damaged: it ends within the checksum"),
    FilePart.CLOSING_LINES: N_(
        "the file is cut short or damaged: it ends within the closing lines"
    ),
}


def cut_short(part: FilePart) -> ValueError:
    """Return the error for a file that ends within `part`."""
    return ValueError(Message(_CUT_SHORT[part]))


def unknown_event(code: int) -> ValueError:
    """Return the error for a mouse event whose code the format does not define."""
    return ValueError(
        Message("the file is damaged: the mouse events hold the unknown code {code}", code=code)
    )


def is_binary(text: str) -> bool:
    """Return whether decoded data has control characters that no text file would have."""
    return any(chr(code) in text for code in range(9))


def decode_text(data: bytes, code_page: str = "cp1252") -> str:
    """Decode a text file, in `code_page` if not Unicode. Binary data raises ValueError."""
    text = decode(data, code_page)
    if is_binary(text):
        raise ValueError(Message("expected text, but it holds binary data"))
    return text


def parse_json(text: str, complaint: str) -> Any:
    """Return the value in JSON text, or None if it is nested too deeply to be read.

    Bad JSON raises ValueError, with `complaint` as its template and {line} as the place.
    """
    try:
        # DOS ended a file with Ctrl+Z. Converting a huge number in full would take very long.
        return json.loads(text.rstrip("\x1a"), parse_int=lambda digits: int(digits[:9]))
    except json.JSONDecodeError as error:
        raise ValueError(Message(complaint, line=error.lineno)) from None
    except RecursionError:
        return None


class ByteReader:
    """A byte reader takes big-endian values from the data, one after another.

    If the data ends too soon, it raises a ValueError that names `part`. So set `part` as the
    reading moves on.
    """

    def __init__(self, data: bytes, part: FilePart = FilePart.HEADER) -> None:
        self.data = data
        self.part = part
        self.at = 0

    def take(self, count: int) -> bytes:
        """Read the next `count` bytes."""
        start, self.at = self.at, self.at + count
        if self.at > len(self.data):
            raise cut_short(self.part)
        return self.data[start : self.at]

    def byte(self) -> int:
        try:
            value = self.data[self.at]
        except IndexError:
            raise cut_short(self.part) from None
        self.at += 1
        return value

    def number(self, size: int) -> int:
        """Read an unsigned number of `size` bytes."""
        return int.from_bytes(self.take(size), "big")

    def unpack(self, layout: str) -> tuple[Any, ...]:
        """Read the values of a `struct` layout."""
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def string(self) -> bytes:
        """Read the bytes up to the next zero, and skip the zero."""
        end = self.data.find(0, self.at)
        if end < 0:
            raise cut_short(self.part)
        return self.take(end + 1 - self.at)[:-1]

    def pairs(self, count: int) -> list[Cell]:
        """Read `count` pairs of bytes, such as the cells of a list of mines."""
        data = self.take(2 * count)
        return list(zip(data[::2], data[1::2], strict=True))


def board_of(width: int, height: int, mines: Sequence[Cell]) -> Board:
    """Return the board with these mines. Raises ValueError if one is listed twice."""
    board = Board(width, height, mines)
    if len(board.mined) < len(mines):
        [(cell, _count)] = Counter(mines).most_common(1)
        raise ValueError(Message("the mine at {cell} is listed twice", cell=cell))
    return board
