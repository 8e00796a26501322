"""This module reads AVF (.avf), the replays of Minesweeper Arbiter."""

from __future__ import annotations

import re
import struct

from minesweeper.core.record.buttons import EventKind
from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Field
from minesweeper.formats.binary import ByteReader, FilePart, board_of, cut_short, unknown_event
from minesweeper.formats.replays.events_in import BATCH, MouseReader
from minesweeper.formats.replays.metadata import written_time
from minesweeper.formats.replays.player_names import player_name
from minesweeper.language import Message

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
    reader = ByteReader(data)
    board = _read_board(reader)
    # Filler of any length lies between the parts, so each is found by how it begins.
    summary_at = _skip_to(reader, rb"\[[0-3]\|", FilePart.SUMMARY)
    summary_end = _skip_to(reader, rb"\]", FilePart.SUMMARY)
    summary = data[summary_at:summary_end][:200].decode("latin-1")
    mouse = MouseReader(board, question_marks=data[summary_at - 2] == _QUESTION_MARKS_ON)
    reader.take(1)
    _skip_to(reader, rb"(?s).[\0\1]\x01", FilePart.EVENTS)
    _play_events(reader, mouse)
    return mouse.record(_read_player(reader), written_time(summary))


def _read_board(reader: ByteReader) -> Board:
    (level,) = reader.unpack(">5xB")
    if level == _CUSTOM:
        last_x, last_y, mines = reader.unpack(">BBH")
        field = Field(last_x + 1, last_y + 1, mines)
    elif level in _LEVELS:
        field = _LEVELS[level]
    else:
        raise ValueError(
            Message("not an AVF replay: its level is {level}, where 3 to 6 are known", level=level)
        )
    reader.part = FilePart.BOARD
    cells = [(column - 1, row - 1) for row, column in reader.pairs(field.mines)]
    return board_of(field.width, field.height, cells)


def _skip_to(reader: ByteReader, pattern: bytes, part: FilePart) -> int:
    """Move the reader to the next match of `pattern`, the start of `part`, and return where."""
    found = re.compile(pattern).search(reader.data, reader.at)
    if found is None:
        raise cut_short(part)
    reader.at, reader.part = found.start(), part
    return reader.at


def _play_events(reader: ByteReader, mouse: MouseReader) -> None:
    """Read the mouse events and feed them to `mouse`.

    An event takes 8 bytes, and the two bytes of each number are stored apart. For speed, each field
    is read for a whole batch of events at once.
    """
    while True:
        available = min(BATCH, (len(reader.data) - reader.at) // _EVENT_BYTES)
        seconds = _column(reader.data[reader.at : reader.at + available * _EVENT_BYTES], "H", 6, 2)
        # The seconds are counted from 1, and 0 ends the list.
        count = seconds.index(0) if 0 in seconds else available
        if not count:
            reader.take(_EVENT_BYTES)
            return
        data = reader.take(count * _EVENT_BYTES)
        codes, hundredths = data[::_EVENT_BYTES], data[4::_EVENT_BYTES]
        if unknown := codes.translate(None, bytes(_KINDS)):
            raise unknown_event(unknown[0])
        times = [s * 1000 + part * 10 for s, part in zip(seconds, hundredths, strict=False)]
        kinds = [_KINDS[code] for code in codes]
        mouse.feed_columns(times, kinds, _column(data, "h", 1, 3), _column(data, "h", 5, 7))


def _column(data: bytes, code: str, high: int, low: int) -> tuple[int, ...]:
    """Return one two-byte field of every event, from its bytes at `high` and `low`.

    `code` is the field's type for `struct`.
    """
    count = len(data) // _EVENT_BYTES
    joined = bytearray(2 * count)
    joined[::2], joined[1::2] = data[high::_EVENT_BYTES], data[low::_EVENT_BYTES]
    return struct.unpack(f">{count}{code}", joined)


def _read_player(reader: ByteReader) -> str:
    _skip_to(reader, b"cs=", FilePart.CLOSING_LINES)
    reader.take(len(b"cs=") + _CHECKSUM_BYTES)
    # The last two lines name the player and the program.
    lines = reader.data[reader.at :].rsplit(b"\r", 2)
    if len(lines) < 2 or lines[-2].startswith((b"RealTime: ", b"Skin: ")):
        raise cut_short(reader.part)
    return player_name(lines[-2])
