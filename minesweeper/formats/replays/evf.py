"""EVF (.evf), the replays of Metasweeper. Versions 0 to 4 are read, and version 3 is written."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator

from minesweeper.core.metrics.basic import bbbv
from minesweeper.core.record.record import POINTS_PER_CELL, Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Field
from minesweeper.formats.binary import ByteReader
from minesweeper.formats.replays import metadata
from minesweeper.formats.replays.events_in import CODES, Event, MouseReader
from minesweeper.formats.replays.events_out import script_of
from minesweeper.formats.replays.player_names import clean_name, player_name

_NEWEST_VERSION, _WRITTEN_VERSION = 4, 3
_WON, _NO_FLAGS, _CONVERTED = 0x80, 0x10, 0x08
# Height, width, mines, cell size, mode and 3BV.
_GAME = ">BBHBHH"
# What the mode cannot say follows the name of the program.
_OUR_PROGRAM = rf"{re.escape(metadata.PROGRAM)} \S+ \[(.*)\]"
_MAX_MS = 2**24 - 1
_END_WITH_CHECKSUM, _END = 0, 255
# Version 4's codes beside the mouse's. Those that do not concern us have bytes to skip.
_PAUSE, _NAMED_VALUE = 255, 201
_SKIPPED = {
    **dict.fromkeys((81, 82, 83, 99), 0),
    **dict.fromkeys(range(100, 122), 2),
    200: 10,
    _NAMED_VALUE: 2,
}


def read(data: bytes) -> Record:
    cursor = ByteReader(data, "the header")
    version = cursor.byte()
    if version > _NEWEST_VERSION:
        raise ValueError(
            f"not an EVF replay, or a newer one: its version is {version}, "
            f"where 0 to {_NEWEST_VERSION} are known"
        )
    summary = cursor.byte()
    cursor.take(1 if version >= 3 else 0)  # Settings, none of which bears on the moves.
    height, width, mines, cell_size, mode, _ = cursor.unpack(_GAME)
    field = Field(width, height, mines).checked()
    metadata.check_mode(mode)
    if version < 4:
        program, player, started = _old_header(cursor, version)
        events = _old_events(cursor)
    else:
        program, player, started = _new_header(cursor, bool(summary & _CONVERTED))
        events = _new_events(cursor)
    mouse = MouseReader(_board(cursor, field), cell_size)
    cursor.part = "the mouse events"
    mouse.feed(_without_jumps(events, width * cell_size, height * cell_size))
    record = mouse.record(player_name(player), metadata.start_time(started / 1e6))
    ours = re.fullmatch(_OUR_PROGRAM, program.decode("latin-1"))
    return metadata.with_mode(record, mode, ours[1] if ours else "")


def _old_header(cursor: ByteReader, version: int) -> tuple[bytes, bytes, int]:
    """The program, the player, and the start in microseconds."""
    cursor.take(3)
    program, player, _, _, start, *_ = (cursor.string() for _ in range(8 if version >= 2 else 7))
    return program, player, int(start) if len(start) < 20 and start.isdigit() else 0


def _new_header(cursor: ByteReader, converted: bool) -> tuple[bytes, bytes, int]:
    (start,) = cursor.unpack(">6xQ8x")
    program, *_, player, _, _ = (cursor.string() for _ in range(6 if converted else 4))
    cursor.take(cursor.number(2))  # The device's id.
    return program, player, start


def _board(cursor: ByteReader, field: Field) -> Board:
    cursor.part = "the map of mines"
    bits = "".join(f"{byte:08b}" for byte in cursor.take((field.area + 7) // 8))
    mines = [field.cell_at(index) for index in range(field.area) if bits[index] == "1"]
    if len(mines) != field.mines:
        raise ValueError(f"the header says {field.mines} mines, but the board has {len(mines)}")
    return Board(field.width, field.height, mines)


def _old_events(cursor: ByteReader) -> Iterator[Event]:
    while (code := cursor.byte()) in CODES:
        ms_high, ms_low, x, y = cursor.unpack(">BHHH")
        yield ms_high << 16 | ms_low, CODES[code], x, y
    if code == _END_WITH_CHECKSUM:
        cursor.part = "the checksum"
        cursor.take(32)
    elif code != _END:
        raise cursor.unknown_event(code)


def _new_events(cursor: ByteReader) -> Iterator[Event]:
    for _ in range(cursor.number(2)):
        cursor.string()  # The name of a custom statistic.
    ms = x = y = 0
    while (code := cursor.byte()) != _END_WITH_CHECKSUM:
        if code in CODES:
            wait, dx, dy = cursor.unpack(">Bhh")
            ms, x, y = ms + wait, x + dx, y + dy
            yield ms, CODES[code], x, y
        elif code == _PAUSE:
            ms += cursor.number(2)
        elif code in _SKIPPED:
            ms += cursor.take(1 + _SKIPPED[code])[0]
            if code == _NAMED_VALUE:
                cursor.string()
        else:
            raise cursor.unknown_event(code)
    cursor.part = "the checksum"
    cursor.take(cursor.number(2))


def _without_jumps(events: Iterator[Event], right: int, bottom: int) -> Iterator[Event]:
    """Anywhere off the board is stored as its far corner, which would streak across the path."""
    x, y = right, bottom
    for ms, kind, new_x, new_y in events:
        if new_x != right or new_y != bottom:
            x, y = new_x, new_y
        elif 0 <= x < right and 0 <= y < bottom:  # It has just left, by the nearest edge.
            exits = (x, -1, y), (y, x, -1), (right - x, right, y), (bottom - y, x, bottom)
            _, x, y = min(exits)
        yield ms, kind, x, y


def write(record: Record) -> bytes:
    script = script_of(record)
    if script.ms > _MAX_MS:
        raise ValueError("EVF holds games of up to 4.6 hours: save this one as .rawvf")
    board = record.board
    # The bits for "official" and "fair" stay clear, whatever the game.
    summary = _WON * script.won | _NO_FLAGS * (not script.has_flags)
    mode = metadata.mode_of(record)
    start = round(metadata.start_time(record.started) * 1e6)
    program = f"{metadata.PROGRAM} {metadata.VERSION}"
    if conditions := metadata.conditions_of(record):
        program += f" [{conditions}]"
    player = clean_name(record.player)
    strings = program, player, "", "", start, start + script.ms * 1000, "", ""
    parts = [
        bytes([_WRITTEN_VERSION, summary, 0]),
        struct.pack(
            _GAME, board.height, board.width, len(board.mines), POINTS_PER_CELL, mode, bbbv(board)
        ),
        script.ms.to_bytes(3, "big"),
        *(f"{string}\0".encode() for string in strings),
        _bitmap(board),
    ]
    codes = {kind: code for code, kind in CODES.items()}
    right, bottom = board.width * POINTS_PER_CELL, board.height * POINTS_PER_CELL
    for ms, kind, x, y in script.events:
        spot = (x, y) if 0 <= x < right and 0 <= y < bottom else (right, bottom)
        parts.append(struct.pack(">IHH", codes[kind] << 24 | ms, *spot))
    return b"".join([*parts, bytes([_END])])


def _bitmap(board: Board) -> bytes:
    bitmap = bytearray((board.field.area + 7) // 8)
    for index in board.mined:
        bitmap[index // 8] |= 0x80 >> index % 8
    return bytes(bitmap)
