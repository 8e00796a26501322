"""This module reads MVF (.mvf), the replays of Minesweeper Clone up to 0.97, 2006 and 2007.

A file holds samples of the mouse's state. The events are worked out from how that changes.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt
from typing import NamedTuple

from minesweeper.core.record.buttons import EventKind
from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.formats.binary import ByteReader, FilePart, board_of, cut_short
from minesweeper.formats.replays import metadata
from minesweeper.formats.replays.events_in import Event, MouseReader
from minesweeper.formats.replays.player_names import player_name
from minesweeper.language import Message

SIGNATURE = b"\x11M"

_UNTITLED = b"\0\0"
_OLD_SIZES = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")
_MODES = {3: metadata.KNOWN, 4: metadata.HELPED}
_RIGHT, _MIDDLE, _LEFT = 1, 2, 4
_BUTTONS = (
    (_LEFT, EventKind.LEFT_DOWN, EventKind.LEFT_UP),
    (_RIGHT, EventKind.RIGHT_DOWN, EventKind.RIGHT_UP),
    (_MIDDLE, EventKind.MIDDLE_DOWN, EventKind.MIDDLE_UP),
)
# A sample is its time in milliseconds, the bits of the held buttons, and the pointer's x and y.
_Sample = tuple[int, int, int, int]


class _Variant(NamedTuple):
    """A variant says where the parts of the file are, which differs between versions of Clone."""

    body_at: int
    claimed_bytes: int  # The length of the header's own time and counts, which are skipped.
    sample_bytes: int
    mines_were_seen: bool = False


_UNTITLED_97 = _Variant(7, 13, 5)
# A file's title ends in a year, whose last digit tells the variant.
_TITLED = {
    b"5": _Variant(74, 13, 5),
    b"6": _Variant(71, 3, 6),
    b"7": _Variant(71, 3, 6),
    b"8": _Variant(74, 13, 5, mines_were_seen=True),
}


def read(data: bytes) -> Record:
    reader = ByteReader(data)
    start = reader.take(2)
    if start in _OLD_SIZES:
        return _read_old(data)
    if start == _UNTITLED:
        return _read_new(data, _UNTITLED_97)
    if start == SIGNATURE and (year := reader.take(26)[-1:]) in _TITLED:
        return _read_new(data, _TITLED[year])
    raise ValueError(Message("not an MVF replay of a known version of Minesweeper Clone"))


def _read_new(data: bytes, variant: _Variant) -> Record:
    """Read a replay of version 0.97 or later."""
    reader = ByteReader(data)
    reader.take(variant.body_at)
    month, day, year, hour, minute, second, mode = reader.unpack(">BBHBBBxB")
    reader.take(variant.claimed_bytes)
    question_marks = bool(reader.byte())
    mouse = MouseReader(_read_board(reader, first=1), question_marks=question_marks)
    reader.part = FilePart.EVENTS
    player = player_name(reader.take(reader.byte()))
    key, count = reader.number(2), reader.number(3)
    values = _unshuffle_samples(
        reader.take(count * variant.sample_bytes), key, variant.sample_bytes
    )
    mouse.feed(_events(map(_sample_97 if variant.sample_bytes == 5 else _sample_2006, values)))
    started = metadata.local_time(year, month, day or 1, hour, minute, second)  # 2007 may write 0.
    usual = metadata.KNOWN if variant.mines_were_seen else metadata.STANDARD
    return metadata.with_mode(mouse.record(player, started), _MODES.get(mode, usual))


def _read_board(reader: ByteReader, first: int) -> Board:
    """Read the size and the mines. `first` is the number of the first row and column."""
    reader.part = FilePart.BOARD
    width, height, mines = reader.unpack(">BBH")
    return board_of(width, height, [(x - first, y - first) for x, y in reader.pairs(mines)])


def _unshuffle_samples(data: bytes, key: int, size: int) -> Iterator[int]:
    """Yield each sample as a number, with its bits put back in order.

    Clone shuffles the bits. The order comes from the digits of some sines and cosines of `key`.
    """
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)
    digits = "".join(f"{round(abs(wave) * 1e8):08}"[:8] for wave in waves[:size])
    order = sorted(range(8 * size), key=digits.__getitem__)
    columns = []
    for place in range(size):
        meanings = [0]  # For each value of the byte at this place, the true bits that it holds.
        for bit in range(8 * place, 8 * place + 8):
            meanings += [bits | 1 << order.index(bit) for bits in meanings]
        columns.append(map(meanings.__getitem__, data[place::size]))
    return map(sum, zip(*columns, strict=True))


def _sample_97(bits: int) -> _Sample:
    ms = (bits >> 28 & 1023) * 1000 + (bits >> 21 & 127) * 10
    return ms, bits & 7, bits >> 12 & 511, bits >> 3 & 511


def _sample_2006(bits: int) -> _Sample:
    return bits >> 25 & 2**22 - 1, bits & 7, (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32


def _read_old(data: bytes) -> Record:
    """Read a replay of version 0.96 or older."""
    tail_at = len(data) - _tail_length(data)
    reader = ByteReader(data[: max(tail_at, 0)])
    board = _read_board(reader, first=0)
    (question_marks,) = reader.unpack(">?x")
    seconds, hundredths = struct.unpack_from(">HB", data, tail_at)
    end_ms = seconds * 1000 + hundredths * 10
    mouse = MouseReader(board, question_marks=question_marks)
    mouse.feed(_events(_old_samples(reader, end_ms)))
    # Nothing gives this variant's length, but the game ends before the file does.
    if not mouse.is_over:
        raise cut_short(FilePart.EVENTS)
    name = data[tail_at + 3 : tail_at + 103] if len(data) - tail_at > 103 else b""
    return mouse.record(player_name(name), 0.0)


def _tail_length(data: bytes) -> int:
    """Return the length of an old file's end: the time, perhaps a name, and a checksum."""
    if not data[-1:].isdigit() and not data[-22:-21].isdigit():
        return 125
    return 113 if data[-13:-10] == b"   " else 13


def _old_samples(reader: ByteReader, end_ms: int) -> Iterator[_Sample]:
    """Yield an old file's samples until their times stop making sense, then release the buttons."""
    data = reader.take((len(reader.data) - reader.at) // 8 * 8)
    ms = x = y = 0
    for seconds, hundredths, held, new_x, new_y in struct.iter_unpack(">BBBHHx", data):
        if not ms <= seconds * 1000 + hundredths * 10 <= end_ms:
            break
        ms, x, y = seconds * 1000 + hundredths * 10, new_x, new_y
        # These versions swap the bits of the left and the right button.
        left = _LEFT if held & _RIGHT else 0
        right = _RIGHT if held & _LEFT else 0
        yield ms, left | (held & _MIDDLE) | right, x, y
    yield ms, 0, x, y


def _events(samples: Iterable[_Sample]) -> Iterator[Event]:
    """Yield an event for each change from one sample to the next."""
    place, before = None, 0
    for ms, held, x, y in samples:
        if place is None:
            before = held & ~_LEFT
        elif place != (x, y):
            yield ms, EventKind.MOVE, x, y
        if held != before:
            yield from ((ms, down, x, y) for bit, down, _ in _BUTTONS if held & ~before & bit)
            yield from ((ms, up, x, y) for bit, _, up in _BUTTONS if before & ~held & bit)
        place, before = (x, y), held
