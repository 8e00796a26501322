"""This module reads MGB (.mgb), Minegauler's boards: a JSON object with the size and the mines."""

from __future__ import annotations

import json
import re
from collections import Counter

from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import MAX_SIDE
from minesweeper.core.text.plain_text import decode
from minesweeper.formats.binary import decode_text, parse_json
from minesweeper.language import N_, Message

_MAX_LISTS = 2 * MAX_SIDE**2  # JSON with more lists than this would only use up memory.


def recognises(data: bytes) -> bool:
    return re.match(r'(?s)\s*\{.*"(x_size|mine_coords)"', decode(data[:4096])) is not None


def read(data: bytes) -> Record:
    values = _read_object(decode_text(data))
    width, height, cells = values.get("x_size"), values.get("y_size"), values.get("mine_coords")
    if type(width) is not int or type(height) is not int or not isinstance(cells, list):
        raise ValueError(
            Message(
                "not a Minegauler board: it needs the numbers x_size and y_size, and the list "
                "mine_coords"
            )
        )
    mines = []
    for cell in cells:
        if not isinstance(cell, list) or list(map(type, cell)) != [int, int]:
            text = json.dumps(cell)[:20]
            raise ValueError(Message("{text} in mine_coords is not an x and a y", text=text))
        mines.append((cell[0], cell[1]))
    board = Board(width, height, mines)
    if len(board.mines) < len(mines):
        [(cell, _count)] = Counter(mines).most_common(1)
        raise ValueError(
            Message(
                "the cell at {cell} holds more than one mine, which is another kind of game",
                cell=cell,
            )
        )
    return Record(board)


def _read_object(text: str) -> dict[str, object]:
    """Return the keys and values of the file, or none if it is JSON of another shape."""
    if text.count("[") + text.count("{") > _MAX_LISTS:
        raise ValueError(
            Message("the list is over the limit of {limit} rows of {limit} cells", limit=MAX_SIDE)
        )
    values = parse_json(text, N_("line {line}: the Minegauler board is cut short or damaged"))
    return values if isinstance(values, dict) else {}
