"""MVF (.mvf), the replays of Minesweeper Clone: 0.96 and older, 0.97, 2006 and 2007. Read only.

A file holds no events, but samples of the mouse's state.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt
from typing import NamedTuple

from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.formats.binary import ByteReader, board_of, cut_short
from minesweeper.formats.replays import metadata
from minesweeper.formats.replays.events_in import Event, EventKind, MouseReader
from minesweeper.formats.replays.player_names import player_name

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
# Milliseconds, the buttons held, and the pixel.
_Sample = tuple[int, int, int, int]


class _Variant(NamedTuple):
    body_at: int
    claimed_bytes: int  # The time and the counts that the header claims.
    sample_bytes: int
    mines_were_seen: bool = False


_UNTITLED_97 = _Variant(7, 13, 5)
# By the last digit of the year in the title.
_TITLED = {
    b"5": _Variant(74, 13, 5),
    b"6": _Variant(71, 3, 6),
    b"7": _Variant(71, 3, 6),
    b"8": _Variant(74, 13, 5, mines_were_seen=True),
}


def read(data: bytes) -> Record:
    cursor = ByteReader(data, "the header")
    start = cursor.take(2)
    if start in _OLD_SIZES:
        return _read_old(data)
    if start == _UNTITLED:
        return _read_new(data, _UNTITLED_97)
    if start == SIGNATURE and (year := cursor.take(26)[-1:]) in _TITLED:
        return _read_new(data, _TITLED[year])
    raise ValueError("not an MVF replay of a known version of Minesweeper Clone")


def _read_new(data: bytes, variant: _Variant) -> Record:
    cursor = ByteReader(data, "the header")
    cursor.take(variant.body_at)
    month, day, year, hour, minute, second, mode = cursor.unpack(">BBHBBBxB")
    cursor.take(variant.claimed_bytes)
    question_marks = bool(cursor.byte())
    mouse = MouseReader(_board(cursor, first=1), question_marks=question_marks)
    cursor.part = "the mouse events"
    player = player_name(cursor.take(cursor.byte()))
    key, count = cursor.number(2), cursor.number(3)
    values = _unshuffled(cursor.take(count * variant.sample_bytes), key, variant.sample_bytes)
    mouse.feed(_events(map(_sample_97 if variant.sample_bytes == 5 else _sample_2006, values)))
    started = metadata.local_time(year, month, day or 1, hour, minute, second)  # 2007 may write 0.
    usual = metadata.KNOWN if variant.mines_were_seen else metadata.STANDARD
    return metadata.with_mode(mouse.record(player, started), _MODES.get(mode, usual))


def _board(cursor: ByteReader, first: int) -> Board:
    cursor.part = "the list of mines"
    width, height, mines = cursor.unpack(">BBH")
    return board_of(width, height, [(x - first, y - first) for x, y in cursor.pairs(mines)])


def _unshuffled(data: bytes, key: int, size: int) -> Iterator[int]:
    """Each sample's bits are stored in an order that the digits of some sines and cosines give."""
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
    tail_at = len(data) - _tail_bytes(data)
    cursor = ByteReader(data[: max(tail_at, 0)], "the header")
    board = _board(cursor, first=0)
    (question_marks,) = cursor.unpack(">?x")
    seconds, hundredths = struct.unpack_from(">HB", data, tail_at)
    end_ms = seconds * 1000 + hundredths * 10
    mouse = MouseReader(board, question_marks=question_marks)
    mouse.feed(_events(_old_samples(cursor, end_ms)))
    # Nothing gives this variant's length, but the game ends before the file does.
    if not mouse.is_over:
        raise cut_short("the mouse events")
    name = data[tail_at + 3 : tail_at + 103] if len(data) - tail_at > 103 else b""
    return mouse.record(player_name(name), 0.0)


def _tail_bytes(data: bytes) -> int:
    """The tail holds the time, in later versions the name, and a checksum."""
    if not data[-1:].isdigit() and not data[-22:-21].isdigit():
        return 125
    return 113 if data[-13:-10] == b"   " else 13


def _old_samples(cursor: ByteReader, end_ms: int) -> Iterator[_Sample]:
    data = cursor.take((len(cursor.data) - cursor.at) // 8 * 8)
    ms = x = y = 0
    for seconds, hundredths, held, new_x, new_y in struct.iter_unpack(">BBBHHx", data):
        if not ms <= seconds * 1000 + hundredths * 10 <= end_ms:
            break
        ms, x, y = seconds * 1000 + hundredths * 10, new_x, new_y
        yield ms, _LEFT * (held & 1) | held & _MIDDLE | _RIGHT * (held >> 2 & 1), x, y
    yield ms, 0, x, y


def _events(samples: Iterable[_Sample]) -> Iterator[Event]:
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
