"""AVF (.avf), the replays of Minesweeper Arbiter. Read only."""

from __future__ import annotations

import re

from minesweeper.core.board import Board
from minesweeper.core.field import Field
from minesweeper.core.record import Record
from minesweeper.formats.binary import Cursor, board_of, cut_short
from minesweeper.formats.details import player_name, written_time
from minesweeper.formats.mouse import Kind, Mouse

_LEVELS = {3: Field(8, 8, 10), 4: Field(16, 16, 40), 5: Field(30, 16, 99)}
_CUSTOM = 6
_QUESTION_MARKS_ON = 17
_CHECKSUM_BYTES = 17
_KINDS = {
    1: Kind.MOVE,
    3: Kind.LEFT_DOWN,
    5: Kind.LEFT_UP,
    21: Kind.LEFT_UP,
    9: Kind.RIGHT_DOWN,
    17: Kind.RIGHT_UP,
    145: Kind.RIGHT_UP,
    33: Kind.MIDDLE_DOWN,
    65: Kind.MIDDLE_UP,
    193: Kind.MIDDLE_UP,
    11: Kind.SHIFT_LEFT_DOWN,
}


def read(data: bytes) -> Record:
    cursor = Cursor(data, "the header")
    board = _board(cursor)
    # Filler of any length lies between the parts, so each is found by how it begins.
    summary_at = _skip_to(cursor, rb"\[[0-3]\|", "the game's summary")
    summary_end = _skip_to(cursor, rb"\]", "the game's summary")
    summary = data[summary_at:summary_end][:200].decode("latin-1")
    mouse = Mouse(board, question_marks=data[summary_at - 2] == _QUESTION_MARKS_ON)
    cursor.take(1)
    _skip_to(cursor, rb"(?s).[\0\1]\x01", "the mouse events")
    _play_events(cursor, mouse)
    return mouse.record(_player(cursor), written_time(summary))


def _board(cursor: Cursor) -> Board:
    (level,) = cursor.unpack(">5xB")
    if level == _CUSTOM:
        last_x, last_y, mines = cursor.unpack(">BBH")
        field = Field(last_x + 1, last_y + 1, mines)
    elif level in _LEVELS:
        field = _LEVELS[level]
    else:
        raise ValueError(f"not an AVF replay: its level is {level}, where 3 to 6 are known")
    cursor.part = "the list of mines"
    cells = [(column - 1, row - 1) for row, column in cursor.pairs(field.mines)]
    return board_of(field.width, field.height, cells)


def _skip_to(cursor: Cursor, pattern: bytes, part: str) -> int:
    found = re.compile(pattern).search(cursor.data, cursor.at)
    if found is None:
        raise ValueError(f"the file is cut short or damaged: it lacks {part}")
    cursor.at, cursor.part = found.start(), part
    return cursor.at


def _play_events(cursor: Cursor, mouse: Mouse) -> None:
    while True:
        code, x_high, s_low, x_low, hundredths, y_high, s_high, y_low = cursor.take(8)
        if s_low == s_high == 0:
            return
        if code not in _KINDS:
            raise cursor.unknown_event(code)
        ms = (s_high * 256 + s_low - 1) * 1000 + hundredths * 10
        mouse.feed(ms, _KINDS[code], _signed(x_high, x_low), _signed(y_high, y_low))


def _signed(high: int, low: int) -> int:
    return (high if high < 128 else high - 256) * 256 + low


def _player(cursor: Cursor) -> str:
    _skip_to(cursor, b"cs=", "the closing lines")
    cursor.take(len(b"cs=") + _CHECKSUM_BYTES)
    # The last two lines name the player and the program.
    lines = cursor.data[cursor.at :].rsplit(b"\r", 2)
    if len(lines) < 2 or lines[-2].startswith((b"RealTime: ", b"Skin: ")):
        raise cut_short(cursor.part)
    return player_name(lines[-2])
