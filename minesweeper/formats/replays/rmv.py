"""This module reads RMV (.rmv), the replays of Viennasweeper, in versions 1 and 2."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from minesweeper.core.record.buttons import EventKind
from minesweeper.core.record.record import Record
from minesweeper.formats.binary import ByteReader, FilePart, board_of, unknown_event
from minesweeper.formats.replays import metadata
from minesweeper.formats.replays.events_in import KIND_BY_CODE, Event, MouseReader
from minesweeper.formats.replays.player_names import player_name
from minesweeper.language import Message

SIGNATURE = b"*rmv"

# For each version, the layout of the sections' lengths, and the sections in their order.
_SECTIONS = {
    1: (">4x6HIH", "result program player board flags properties events checksum"),
    2: (">6x6HIH", "program player board flags properties extensions events checksum"),
}
_PARTS = {"board": FilePart.BOARD, "events": FilePart.EVENTS, "checksum": FilePart.CHECKSUM}
# Version 1 measures from the window's corner, not the board's.
_ORIGINS = {1: (12, 56), 2: (0, 0)}
_MOUSE_CODES = range(1, 8)
_CELL_CODES = frozenset((*range(9, 15), *range(18, 28)))
_END_CODES = (15, 16, 17)
_TIMESTAMP, _SHORT_MOVE = 0, 28
# A short move stores each step as a signed number of four bits.
_NIBBLES = (*range(8), *range(-8, 0))


def recognises(data: bytes) -> bool:
    return data.startswith(SIGNATURE)


def read(data: bytes) -> Record:
    version, sections = _split_sections(data)
    started, width, height, mines = sections["board"].unpack(">IBBH")
    board = board_of(width, height, sections["board"].pairs(mines))
    question_marks, mode = sections["properties"].unpack(">?xBx")
    metadata.check_mode(mode)
    (size,) = sections["properties"].unpack(">2xB") if version == 2 else (16,)
    mouse = MouseReader(board, size, question_marks)
    if (flags := sections["flags"]).data:
        cells = flags.pairs(flags.number(2))
        mouse.feed((0, EventKind.EARLY_FLAG, x * size, y * size) for x, y in cells)
    mouse.feed(_with_first_press(_read_events(sections["events"], version)))
    record = mouse.record(_read_player(sections["player"]), metadata.start_time(started))
    return metadata.with_mode(record, mode)


def _split_sections(data: bytes) -> tuple[int, dict[str, ByteReader]]:
    """Return the file's version, and a reader for each of its sections by name."""
    reader = ByteReader(data)
    if reader.take(len(SIGNATURE)) != SIGNATURE:
        raise ValueError(Message("not an RMV replay: it does not start with *rmv"))
    version = reader.number(2)
    if version not in _SECTIONS:
        raise ValueError(
            Message("its RMV version is {version}, where 1 and 2 are known", version=version)
        )
    layout, names = _SECTIONS[version]
    sections = {}
    for name, length in zip(names.split(), reader.unpack(layout), strict=True):
        reader.part = _PARTS.get(name, FilePart.HEADER)
        sections[name] = ByteReader(reader.take(length), reader.part)
    return version, sections


def _read_player(reader: ByteReader) -> str:
    """Return the player's name, or the nickname if there is no name."""
    count = reader.number(2) if reader.data else 0
    names = [player_name(reader.take(reader.byte())) for _ in range(min(count, 2))]
    return next(filter(None, names), "")


def _with_first_press(events: Iterator[Event]) -> Iterator[Event]:
    """Yield the events after the first press of the left button, which RMV does not record."""
    for ms, kind, x, y in islice(events, 1):
        yield ms, EventKind.LEFT_DOWN, x, y
        yield ms, kind, x, y
    yield from events


def _read_events(reader: ByteReader, version: int) -> Iterator[Event]:
    left, top = _ORIGINS[version]
    ms = x = y = 0
    while (code := reader.byte()) not in _END_CODES:
        if code == _SHORT_MOVE and version == 2:
            wait, step = reader.take(2)
            ms, x, y = ms + wait, x + _NIBBLES[step >> 4], y + _NIBBLES[step & 15]
            yield ms, EventKind.MOVE, x, y
        elif code in _MOUSE_CODES:
            ms_and_spare, x, y = reader.unpack(">Ihh")
            ms, x, y = ms_and_spare >> 8, x - left, y - top
            yield ms, KIND_BY_CODE[code], x, y
        elif code in _CELL_CODES:
            reader.take(2)
        elif code == _TIMESTAMP and version == 1:
            reader.take(4)
        else:
            raise unknown_event(code)
