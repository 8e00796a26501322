"""This module reads the text that Metasweeper copies, or saves as .board.

Its section [real] has the layout of mines, and [view] has what the player saw. A file can have
either or both.
"""

from __future__ import annotations

import re

from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import MAX_SIDE, Field
from minesweeper.core.rules.position import check_row_width
from minesweeper.core.rules.tiles import COVERED, FLAG, QUESTION
from minesweeper.core.text.plain_text import decode, numbered_lines
from minesweeper.formats.binary import decode_text
from minesweeper.formats.boards.partial_board import PartialBoard, first_contradiction
from minesweeper.language import Message, PluralMessage

_Lines = list[tuple[int, str]]

_MAX_LINES = 4 * MAX_SIDE
_FROM_EMOJI = str.maketrans("⬜🚩❓💥💣❌", "UF?X@#", "\ufe0f\u20e3")
_DIGITS = {str(number): number for number in range(COVERED)}
# A lost game is read as it was before the last click: its mines are covered, and its flags stay.
_SIGNS = {
    "[real]": {**dict.fromkeys(_DIGITS, 0), "*": 1, "@": 1},
    "[view]": {**_DIGITS, **dict.fromkeys("UX@*", COVERED), "?": QUESTION, "F": FLAG, "#": FLAG},
}


def recognises(data: bytes) -> bool:
    text = decode(data)
    return re.search(r"(?im)#\s?minesweeper-board|^[ \t]*\[(real|view)\]", text[:4096]) is not None


def read(data: bytes) -> Record | PartialBoard:
    """Return a Record if the text has only a layout, and otherwise a PartialBoard."""
    text = decode_text(data)
    keys, sections = _split_sections(text)
    first = next(iter(sections.values()))
    width, height = keys.get("columns", len(first[0][1])), keys.get("rows", len(first))
    field = Field(width, height, keys.get("mines", 0)).checked()
    cells = {name: _read_section(name, lines, field) for name, lines in sections.items()}
    if "[real]" not in cells:
        return PartialBoard(width, height, cells["[view]"], keys.get("mines"))
    mines = [field.cell_at(index) for index, is_mine in enumerate(cells["[real]"]) if is_mine]
    if keys.get("mines", len(mines)) != len(mines):
        raise ValueError(
            Message(
                "'mines:' says {mines}, but [real] has {found}", mines=field.mines, found=len(mines)
            )
        )
    board = Board(width, height, mines)
    if "[view]" not in cells:
        return Record(board)
    if (index := first_contradiction(cells["[view]"], board)) is not None:
        raise ValueError(
            Message(
                "[view] and [real] disagree about the cell at {cell}", cell=field.cell_at(index)
            )
        )
    return PartialBoard(width, height, cells["[view]"], len(mines), board)


def _split_sections(text: str) -> tuple[dict[str, int], dict[str, _Lines]]:
    """Return the numbers in the header, and the numbered lines of each section."""
    keys: dict[str, int] = {}
    sections: dict[str, _Lines] = {}
    section = None
    for number, line in numbered_lines(text, _MAX_LINES):
        key, colon, value = line.lower().partition(":")
        if key in sections:
            raise ValueError(
                Message(
                    "line {line} starts a second {key}: keep one board to a file",
                    line=number,
                    key=key,
                )
            )
        if key in _SIGNS:
            section = sections[key] = []
        elif _is_comment(line, in_view=section is not None and section is sections.get("[view]")):
            continue
        elif section is not None:
            section.append((number, line.translate(_FROM_EMOJI).upper()))
        elif colon and key in ("rows", "columns", "mines"):
            if not re.fullmatch(r"[0-9]{1,9}", value):
                raise ValueError(
                    Message(
                        "line {line}: {key} must be a whole number, not {text!r}",
                        line=number,
                        key=key,
                        text=value[:20],
                    )
                )
            keys[key] = int(value)
    if not sections or not all(sections.values()):
        raise ValueError(
            Message("the text is cut short: it needs rows of cells under [real] or [view]")
        )
    return keys, sections


def _is_comment(line: str, in_view: bool) -> bool:
    """Return whether a line is a comment. In [view], "#" is also a wrong flag in a row."""
    is_row = in_view and not line.translate(_FROM_EMOJI).upper().strip("".join(_SIGNS["[view]"]))
    return line.startswith("#") and not is_row


def _read_section(name: str, lines: _Lines, field: Field) -> bytes:
    """Return one byte for each cell: a tile for [view], and 1 for a mine for [real]."""
    if len(lines) != field.height:
        raise ValueError(
            PluralMessage(
                "the height is {count} row, but {name} has {found}",
                "the height is {count} rows, but {name} has {found}",
                field.height,
                name=name,
                found=len(lines),
            )
        )
    signs = _SIGNS[name]
    for number, row in lines:
        if stray := row.strip("".join(signs)):
            raise ValueError(
                Message(
                    "line {line}: {sign!r} is not a cell of {name}",
                    line=number,
                    sign=stray[0],
                    name=name,
                )
            )
        check_row_width(number, row, field.width)
    return bytes(signs[sign] for _number, row in lines for sign in row)
