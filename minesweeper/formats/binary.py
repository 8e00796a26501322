"""What the binary formats share: a cursor over bytes, and lists of mines."""

from __future__ import annotations

import struct
from collections import Counter
from collections.abc import Sequence
from typing import Any

from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell


def cut_short(part: str) -> ValueError:
    return ValueError(f"the file is cut short or damaged: it ends within {part}")


class ByteReader:
    """Reads big-endian values in turn. `part` names what is being read, should the bytes end."""

    def __init__(self, data: bytes, part: str) -> None:
        self.data = data
        self.part = part
        self.at = 0

    def take(self, count: int) -> bytes:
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
        return int.from_bytes(self.take(size), "big")

    def unpack(self, layout: str) -> tuple[Any, ...]:
        """The values of a `struct` layout."""
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def string(self) -> bytes:
        """The bytes up to the next zero, which is skipped."""
        end = self.data.find(0, self.at)
        if end < 0:
            raise cut_short(self.part)
        return self.take(end + 1 - self.at)[:-1]

    def pairs(self, count: int) -> list[Cell]:
        data = self.take(2 * count)
        return list(zip(data[::2], data[1::2], strict=True))

    def unknown_event(self, code: int) -> ValueError:
        return ValueError(f"the file is damaged: {self.part} hold the unknown code {code}")


def board_of(width: int, height: int, mines: Sequence[Cell]) -> Board:
    """The board with these mines, none of which may be listed twice."""
    board = Board(width, height, mines)
    if len(board.mines) < len(mines):
        [(repeated, _)] = Counter(mines).most_common(1)
        raise ValueError(f"the mine at {repeated} is listed twice")
    return board
