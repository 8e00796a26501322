"""The other text that Metasweeper copies: a view as a JSON list of rows, with no mine total."""

from __future__ import annotations

import json
import re

from minesweeper.core.rules.field import MAX_SIDE, Field
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.formats.boards.partial_board import PartialBoard

_MOST_CHARACTERS = 20 * MAX_SIDE**2
# A lost game reads as it stood before the last click: mines covered, and wrong flags standing.
_TILES = {
    **{number: number for number in range(COVERED)},
    **dict.fromkeys((10, 12, 15, 16), COVERED),
    **dict.fromkeys((11, 14), FLAG),
}


def recognises(text: str) -> bool:
    return re.match(r"\s*\[\s*\[", text) is not None


def read(text: str) -> PartialBoard:
    if len(text) > _MOST_CHARACTERS or text.count("[") > MAX_SIDE + 1:
        raise ValueError(f"the list is over the limit of {MAX_SIDE} rows of {MAX_SIDE} cells")
    try:
        lines = json.loads(text.rstrip("\x1a"), parse_int=lambda digits: int(digits[:9]))
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}: the list of rows is cut short or damaged") from None
    except RecursionError:
        raise ValueError("expected a list of rows, each a list of numbers") from None
    for y, row in enumerate(lines, 1):
        if not isinstance(row, list) or len(row) != len(lines[0]):
            raise ValueError(f"row {y} is not a list of {len(lines[0])} cells, as the first is")
        for cell in row:
            if type(cell) is not int or cell not in _TILES:
                raise ValueError(f"row {y}: {json.dumps(cell)[:20]} is not the code of a cell")
    width, height, _ = Field(len(lines[0]), len(lines), 0).checked()
    return PartialBoard(width, height, bytes(_TILES[cell] for row in lines for cell in row))
