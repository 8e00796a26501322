"""Board text (.txt): a row a line, `*` for a mine and `.` for a safe cell."""

from __future__ import annotations

from collections import Counter

from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import MAX_SIDE
from minesweeper.core.text.plain_text import rows

# Lower than this, equal blocks of rows are likelier one board with stray blank lines.
_LOWEST_OF_SEVERAL = 5


def recognises(text: str) -> bool:
    return any(not row.strip("*.") for _, row in rows(text, 1))


def read(text: str) -> Record:
    _refuse_several(text)
    return Record(Board.parse(text))


def write(record: Record) -> bytes:
    return f"{record.board}\n".encode()


def _refuse_several(text: str) -> None:
    """The output of `generate --count` must not read as one tall board."""
    lines = rows(text, 2 * MAX_SIDE)
    # Rows with no blank line between them have the same number of blank lines above them.
    heights = list(Counter(number - place for place, (number, _) in enumerate(lines)).values())
    if len(heights) > 1 and heights[0] == heights[1] >= _LOWEST_OF_SEVERAL:
        raise ValueError(
            f"a second board seems to start at line {lines[heights[0]][0]}: "
            "keep one board to a file, with no blank line inside it"
        )
