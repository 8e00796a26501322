"""This module reads EVF (.evf), Metasweeper's replays, in versions 0 to 4. It writes version 4."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator

from minesweeper.core.metrics.basic import bbbv
from minesweeper.core.record.record import POINTS_PER_CELL, Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Field
from minesweeper.formats.binary import ByteReader, FilePart, unknown_event
from minesweeper.formats.replays import metadata
from minesweeper.formats.replays.events_in import KIND_BY_CODE, Event, MouseReader
from minesweeper.formats.replays.events_out import mouse_events_of
from minesweeper.formats.replays.player_names import clean_name, player_name
from minesweeper.language import Message, PluralMessage

_NEWEST_VERSION = 4
_WON, _NO_FLAGS, _CONVERTED = 0x80, 0x10, 0x08
# Height, width, mines, cell size, mode and 3BV.
_GAME = ">BBHBHH"
# This game adds the conditions that the mode cannot express to its name, in brackets.
_OUR_PROGRAM = rf"{re.escape(metadata.PROGRAM)} \S+(?: \[(.*)\])?"
_MAX_MS = 2**32 - 1
_MAX_WAIT_MS, _MAX_PAUSE_MS = 2**8 - 1, 2**16 - 1
_NO_COUNTRY = b"XX"
_END_WITH_CHECKSUM, _END = 0, 255
# Version 4 has events that are not from the mouse. `_SKIPPED` gives the bytes to skip for each.
_PAUSE, _NAMED_VALUE = 255, 201
_SKIPPED = {
    **dict.fromkeys((81, 82, 83, 99), 0),
    **dict.fromkeys(range(100, 122), 2),
    200: 10,
    _NAMED_VALUE: 2,
}


def read(data: bytes) -> Record:
    reader = ByteReader(data)
    version = reader.byte()
    if version > _NEWEST_VERSION:
        raise ValueError(
            Message(
                "not an EVF replay, or a newer one: its version is {version}, where 0 to "
                "{newest} are known",
                version=version,
                newest=_NEWEST_VERSION,
            )
        )
    summary = reader.byte()
    if version >= 3:
        reader.take(1)  # These settings do not affect the moves.
    height, width, mines, cell_size, mode, _ = reader.unpack(_GAME)
    field = Field(width, height, mines).checked()
    metadata.check_mode(mode)
    if version < 4:
        program, player, started = _read_old_header(reader, version)
        events = _read_old_events(reader)
    else:
        program, player, started = _read_new_header(reader, bool(summary & _CONVERTED))
        events = _read_new_events(reader)
    mouse = MouseReader(_read_board(reader, field), cell_size)
    reader.part = FilePart.EVENTS
    mouse.feed(_without_jumps(events, width * cell_size, height * cell_size))
    record = mouse.record(player_name(player), metadata.start_time(started / 1e6))
    ours = re.fullmatch(_OUR_PROGRAM, program.decode("latin-1"))
    if ours is None:
        return metadata.with_mode(record, mode)
    if mode == metadata.FORGIVING_NO_GUESS:  # Release 1.1 wrote Fair Guesses as this.
        mode = metadata.FAIR
    return metadata.with_mode(record, mode, ours[1] or "")


def _read_old_header(reader: ByteReader, version: int) -> tuple[bytes, bytes, int]:
    """Return the program, the player and the start in microseconds, for versions 0 to 3."""
    reader.take(3)
    strings = [reader.string() for _number in range(8 if version >= 2 else 7)]
    program, player, start = strings[0], strings[1], strings[4]
    return program, player, int(start) if len(start) < 20 and start.isdigit() else 0


def _read_new_header(reader: ByteReader, converted: bool) -> tuple[bytes, bytes, int]:
    """Return the program, the player and the start in microseconds, for version 4."""
    (start,) = reader.unpack(">6xQ8x")
    strings = [reader.string() for _number in range(6 if converted else 4)]
    program, player = strings[0], strings[-3]
    reader.take(reader.number(2))  # The device's id.
    return program, player, start


def _read_board(reader: ByteReader, field: Field) -> Board:
    reader.part = FilePart.BOARD
    bits = "".join(f"{byte:08b}" for byte in reader.take((field.area + 7) // 8))
    mines = [field.cell_at(index) for index in range(field.area) if bits[index] == "1"]
    if len(mines) != field.mines:
        raise ValueError(
            PluralMessage(
                "the header says {count} mine, but the board has {found}",
                "the header says {count} mines, but the board has {found}",
                field.mines,
                found=len(mines),
            )
        )
    return Board(field.width, field.height, mines)


def _read_old_events(reader: ByteReader) -> Iterator[Event]:
    """Yield the events of versions 0 to 3, which store each time and position in full."""
    while (code := reader.byte()) in KIND_BY_CODE:
        ms_high, ms_low, x, y = reader.unpack(">BHHH")
        yield ms_high << 16 | ms_low, KIND_BY_CODE[code], x, y
    if code == _END_WITH_CHECKSUM:
        reader.part = FilePart.CHECKSUM
        reader.take(32)
    elif code != _END:
        raise unknown_event(code)


def _read_new_events(reader: ByteReader) -> Iterator[Event]:
    """Yield the events of version 4, which stores the change from the event before."""
    for _ in range(reader.number(2)):
        reader.string()  # The name of a custom statistic.
    ms = x = y = 0
    while (code := reader.byte()) != _END_WITH_CHECKSUM:
        if code in KIND_BY_CODE:
            wait, dx, dy = reader.unpack(">Bhh")
            ms, x, y = ms + wait, x + dx, y + dy
            yield ms, KIND_BY_CODE[code], x, y
        elif code == _PAUSE:
            ms += reader.number(2)
        elif code in _SKIPPED:
            ms += reader.take(1 + _SKIPPED[code])[0]
            if code == _NAMED_VALUE:
                reader.string()
        else:
            raise unknown_event(code)
    reader.part = FilePart.CHECKSUM
    reader.take(reader.number(2))


def _without_jumps(events: Iterator[Event], right: int, bottom: int) -> Iterator[Event]:
    """Yield the events, with a pointer that left the board placed just past the nearest edge.

    EVF stores every position off the board as the bottom right corner, which would draw a streak
    across the path.
    """
    x, y = right, bottom
    for ms, kind, new_x, new_y in events:
        if new_x != right or new_y != bottom:
            x, y = new_x, new_y
        elif 0 <= x < right and 0 <= y < bottom:  # It has just left, by the nearest edge.
            exits = (x, -1, y), (y, x, -1), (right - x, right, y), (bottom - y, x, bottom)
            _, x, y = min(exits)
        yield ms, kind, x, y


def write(record: Record) -> bytes:
    replay = mouse_events_of(record, KIND_BY_CODE.values())
    if replay.events[-1][0] - replay.events[0][0] > _MAX_MS:
        raise ValueError(Message("EVF holds games of up to 49 days: save this one as .rawvf"))
    board = record.board
    # The bits for "official" and "fair" stay clear, whatever the game.
    summary = (_WON if replay.won else 0) | (0 if replay.has_flags else _NO_FLAGS)
    mode = metadata.mode_of(record)
    start = round(metadata.start_time(record.started) * 1e6)
    program = f"{metadata.PROGRAM} {metadata.VERSION}"
    if conditions := metadata.conditions_of(record):
        program += f" [{conditions}]"
    parts = [
        bytes([_NEWEST_VERSION, summary, 0]),
        struct.pack(
            _GAME, board.height, board.width, len(board.mines), POINTS_PER_CELL, mode, bbbv(board)
        ),
        struct.pack(">I2sQQ", replay.ms, _NO_COUNTRY, start, start + replay.ms * 1000),
        # The ids of the contest and of the player are empty.
        *(f"{string}\0".encode() for string in (program, clean_name(record.player), "", "")),
        bytes(2),  # There is no device id.
        _mine_bitmap(board),
        bytes(2),  # There are no custom statistics.
        *_packed_events(replay.events, board.field),
        bytes([_END_WITH_CHECKSUM]),
        bytes(2),  # The checksum is empty.
    ]
    return b"".join(parts)


def _packed_events(events: list[Event], field: Field) -> Iterator[bytes]:
    """Yield each event as its change from the one before. The first is at time 0."""
    codes = {kind: code for code, kind in KIND_BY_CODE.items()}
    right, bottom = field.width * POINTS_PER_CELL, field.height * POINTS_PER_CELL
    last_ms, last_x, last_y = events[0][0], 0, 0
    for ms, kind, x, y in events:
        if not (0 <= x < right and 0 <= y < bottom):
            x, y = right, bottom
        wait = ms - last_ms
        while wait > _MAX_WAIT_MS:
            pause = min(wait, _MAX_PAUSE_MS)
            yield struct.pack(">BH", _PAUSE, pause)
            wait -= pause
        yield struct.pack(">BBhh", codes[kind], wait, x - last_x, y - last_y)
        last_ms, last_x, last_y = ms, x, y


def _mine_bitmap(board: Board) -> bytes:
    bitmap = bytearray((board.field.area + 7) // 8)
    for index in board.mined:
        bitmap[index // 8] |= 0x80 >> index % 8
    return bytes(bitmap)
