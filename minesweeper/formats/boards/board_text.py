"""This module reads and writes board text (.txt), with `*` for a mine and `.` for a safe cell."""

from __future__ import annotations

from collections import Counter

from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import MAX_SIDE
from minesweeper.core.text.plain_text import decode, numbered_lines
from minesweeper.formats.binary import decode_text
from minesweeper.language import Message

# Blocks with fewer rows than this are probably one board with stray blank lines in it.
_MIN_SEPARATE_HEIGHT = 5


def recognises(data: bytes) -> bool:
    text = decode(data)
    return any(not row.strip("*.") for _number, row in numbered_lines(text, 1))


def read(data: bytes) -> Record:
    text = decode_text(data)
    _refuse_several(text)
    return Record(Board.parse(text))


def write(record: Record) -> bytes:
    return f"{record.board}\n".encode()


def _refuse_several(text: str) -> None:
    """Raise ValueError if the text holds several boards, as `generate --count` prints them.

    They would otherwise be read as one tall board.
    """
    lines = numbered_lines(text, 2 * MAX_SIDE)
    # Rows with no blank line between them have the same number of blank lines above them.
    heights = list(Counter(number - place for place, (number, _row) in enumerate(lines)).values())
    if len(heights) > 1 and heights[0] == heights[1] >= _MIN_SEPARATE_HEIGHT:
        raise ValueError(
            Message(
                "a second board seems to start at line {line}: keep one board to a file, with"
                " no blank line inside it",
                line=lines[heights[0]][0],
            )
        )
