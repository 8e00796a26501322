"""The text that Metasweeper copies or saves as .board: a layout, a view of it, or both."""

from __future__ import annotations

import re

from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import MAX_SIDE, Field
from minesweeper.core.rules.tiles import COVERED, FLAG, QUESTION
from minesweeper.core.text.plain_text import rows
from minesweeper.formats.boards.partial_board import PartialBoard, misfit

_Lines = list[tuple[int, str]]

_MOST_LINES = 4 * MAX_SIDE
_FROM_EMOJI = str.maketrans("⬜🚩❓💥💣❌", "UF?X@#", "\ufe0f\u20e3")
_DIGITS = {str(number): number for number in range(COVERED)}
# A lost game reads as it stood before the last click: mines covered, and wrong flags standing.
_SIGNS = {
    "[real]": {**dict.fromkeys(_DIGITS, 0), "*": 1, "@": 1},
    "[view]": {**_DIGITS, **dict.fromkeys("UX@*", COVERED), "?": QUESTION, "F": FLAG, "#": FLAG},
}


def recognises(text: str) -> bool:
    return re.search(r"(?im)#\s?minesweeper-board|^[ \t]*\[(real|view)\]", text[:4096]) is not None


def read(text: str) -> Record | PartialBoard:
    keys, sections = _parts(text)
    first = next(iter(sections.values()))
    width, height = keys.get("columns", len(first[0][1])), keys.get("rows", len(first))
    field = Field(width, height, keys.get("mines", 0)).checked()
    cells = {name: _cells(name, lines, field) for name, lines in sections.items()}
    if "[real]" not in cells:
        return PartialBoard(width, height, cells["[view]"], keys.get("mines"))
    mines = [field.cell_at(index) for index, is_mine in enumerate(cells["[real]"]) if is_mine]
    if keys.get("mines", len(mines)) != len(mines):
        raise ValueError(f"'mines:' says {field.mines}, but [real] has {len(mines)}")
    board = Board(width, height, mines)
    if "[view]" not in cells:
        return Record(board)
    if (index := misfit(cells["[view]"], board)) is not None:
        raise ValueError(f"[view] and [real] disagree about the cell at {field.cell_at(index)}")
    return PartialBoard(width, height, cells["[view]"], len(mines), board)


def _parts(text: str) -> tuple[dict[str, int], dict[str, _Lines]]:
    keys: dict[str, int] = {}
    sections: dict[str, _Lines] = {}
    section = None
    for number, line in rows(text, _MOST_LINES):
        key, colon, value = line.lower().partition(":")
        if key in sections:
            raise ValueError(f"line {number} starts a second {key}: keep one board to a file")
        if key in _SIGNS:
            section = sections[key] = []
        elif section is not None:
            section.append((number, line.translate(_FROM_EMOJI).upper()))
        elif colon and key in ("rows", "columns", "mines"):
            if not re.fullmatch(r"[0-9]{1,9}", value):
                raise ValueError(f"line {number}: {key} must be a whole number, not {value[:20]!r}")
            keys[key] = int(value)
    if not sections or not all(sections.values()):
        raise ValueError("the text is cut short: it needs rows of cells under [real] or [view]")
    return keys, sections


def _cells(name: str, lines: _Lines, field: Field) -> bytes:
    if len(lines) != field.height:
        raise ValueError(f"the height is {field.height} rows, but {name} has {len(lines)}")
    signs = _SIGNS[name]
    for number, row in lines:
        if stray := row.strip("".join(signs)):
            raise ValueError(f"line {number}: {stray[0]!r} is not a cell of {name}")
        if len(row) != field.width:
            raise ValueError(f"line {number} has {len(row)} cells, but the width is {field.width}")
    return bytes(signs[sign] for _, row in lines for sign in row)
