"""AVF (.avf), the replays of Minesweeper Arbiter. Read only."""

from __future__ import annotations

import re
import struct

from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Field
from minesweeper.formats.binary import ByteReader, board_of, cut_short
from minesweeper.formats.replays.events_in import BATCH, EventKind, MouseReader
from minesweeper.formats.replays.metadata import written_time
from minesweeper.formats.replays.player_names import player_name

_LEVELS = {3: Field(8, 8, 10), 4: Field(16, 16, 40), 5: Field(30, 16, 99)}
_CUSTOM = 6
_QUESTION_MARKS_ON = 17
_CHECKSUM_BYTES = 17
_EVENT_BYTES = 8
_KINDS = {
    1: EventKind.MOVE,
    3: EventKind.LEFT_DOWN,
    5: EventKind.LEFT_UP,
    21: EventKind.LEFT_UP,
    9: EventKind.RIGHT_DOWN,
    17: EventKind.RIGHT_UP,
    145: EventKind.RIGHT_UP,
    33: EventKind.MIDDLE_DOWN,
    65: EventKind.MIDDLE_UP,
    193: EventKind.MIDDLE_UP,
    11: EventKind.SHIFT_LEFT_DOWN,
}


def read(data: bytes) -> Record:
    cursor = ByteReader(data, "the header")
    board = _board(cursor)
    # Filler of any length lies between the parts, so each is found by how it begins.
    summary_at = _skip_to(cursor, rb"\[[0-3]\|", "the game's summary")
    summary_end = _skip_to(cursor, rb"\]", "the game's summary")
    summary = data[summary_at:summary_end][:200].decode("latin-1")
    mouse = MouseReader(board, question_marks=data[summary_at - 2] == _QUESTION_MARKS_ON)
    cursor.take(1)
    _skip_to(cursor, rb"(?s).[\0\1]\x01", "the mouse events")
    _play_events(cursor, mouse)
    return mouse.record(_player(cursor), written_time(summary))


def _board(cursor: ByteReader) -> Board:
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


def _skip_to(cursor: ByteReader, pattern: bytes, part: str) -> int:
    found = re.compile(pattern).search(cursor.data, cursor.at)
    if found is None:
        raise ValueError(f"the file is cut short or damaged: it lacks {part}")
    cursor.at, cursor.part = found.start(), part
    return cursor.at


def _play_events(cursor: ByteReader, mouse: MouseReader) -> None:
    """Each takes 8 bytes, with the halves of its numbers apart. Whole columns are read at once."""
    while True:
        held = min(BATCH, (len(cursor.data) - cursor.at) // _EVENT_BYTES)
        seconds = _column(cursor.data[cursor.at : cursor.at + held * _EVENT_BYTES], "H", 6, 2)
        # The seconds are counted from 1, and 0 ends the list.
        count = seconds.index(0) if 0 in seconds else held
        if not count:
            cursor.take(_EVENT_BYTES)
            return
        data = cursor.take(count * _EVENT_BYTES)
        codes, hundredths = data[::_EVENT_BYTES], data[4::_EVENT_BYTES]
        if unknown := codes.translate(None, bytes(_KINDS)):
            raise cursor.unknown_event(unknown[0])
        times = [s * 1000 + part * 10 for s, part in zip(seconds, hundredths, strict=False)]
        kinds = [_KINDS[code] for code in codes]
        mouse.feed_columns(times, kinds, _column(data, "h", 1, 3), _column(data, "h", 5, 7))


def _column(data: bytes, code: str, high: int, low: int) -> tuple[int, ...]:
    count = len(data) // _EVENT_BYTES
    joined = bytearray(2 * count)
    joined[::2], joined[1::2] = data[high::_EVENT_BYTES], data[low::_EVENT_BYTES]
    return struct.unpack(f">{count}{code}", joined)


def _player(cursor: ByteReader) -> str:
    _skip_to(cursor, b"cs=", "the closing lines")
    cursor.take(len(b"cs=") + _CHECKSUM_BYTES)
    # The last two lines name the player and the program.
    lines = cursor.data[cursor.at :].rsplit(b"\r", 2)
    if len(lines) < 2 or lines[-2].startswith((b"RealTime: ", b"Skin: ")):
        raise cut_short(cursor.part)
    return player_name(lines[-2])
