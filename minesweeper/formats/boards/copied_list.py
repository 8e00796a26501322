"""This module reads Metasweeper's other copied text: a position as a JSON list of rows.

The list does not say how many mines there are.
"""

from __future__ import annotations

import json
import re

from minesweeper.core.rules.field import MAX_SIDE, Field
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.core.text.plain_text import decode
from minesweeper.formats.binary import decode_text, parse_json
from minesweeper.formats.boards.partial_board import PartialBoard
from minesweeper.language import N_, Message, PluralMessage

_MAX_CHARACTERS = 20 * MAX_SIDE**2
# A lost game is read as it was before the last click: its mines are covered, and its flags stay.
_TILES = {
    **{number: number for number in range(COVERED)},
    **dict.fromkeys((10, 12, 15, 16), COVERED),
    **dict.fromkeys((11, 14), FLAG),
}


def recognises(data: bytes) -> bool:
    text = decode(data)
    return re.match(r"\s*\[\s*\[", text) is not None


def read(data: bytes) -> PartialBoard:
    text = decode_text(data)
    if len(text) > _MAX_CHARACTERS or text.count("[") > MAX_SIDE + 1:
        raise ValueError(
            Message("the list is over the limit of {limit} rows of {limit} cells", limit=MAX_SIDE)
        )
    lines = parse_json(text, N_("line {line}: the list of rows is cut short or damaged"))
    if lines is None:
        raise ValueError(Message("expected a list of rows, each a list of numbers"))
    for row_number, row in enumerate(lines, 1):
        if not isinstance(row, list) or len(row) != len(lines[0]):
            raise ValueError(
                PluralMessage(
                    "row {row_number} is not a list of {count} cell, as the first is",
                    "row {row_number} is not a list of {count} cells, as the first is",
                    len(lines[0]),
                    row_number=row_number,
                )
            )
        for cell in row:
            if type(cell) is not int or cell not in _TILES:
                raise ValueError(
                    Message(
                        "row {row_number}: {text} is not the code of a cell",
                        row_number=row_number,
                        text=json.dumps(cell)[:20],
                    )
                )
    width, height, _mines = Field(len(lines[0]), len(lines), 0).checked()
    return PartialBoard(width, height, bytes(_TILES[cell] for row in lines for cell in row))
