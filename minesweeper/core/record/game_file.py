"""This module reads and writes the text of a saved or past game. docs/storage.md has the format.

A later line adds to the earlier ones or overrides them, so a move is saved by appending it.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable
from itertools import chain
from typing import Any, NamedTuple

from minesweeper.core.checkpoint import with_checkpoints
from minesweeper.core.record.buttons import ButtonEvent, EventKind
from minesweeper.core.record.record import Move, Point, Press, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import CUSTOM, LEVELS, Cell, Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.core.text.plain_text import MAX_NAME, decode, sanitise
from minesweeper.language import Message

VERSION = 3
_TITLE = "minesweeper game"
_GZIP, _GZIP_SIGNATURE = 16 + zlib.MAX_WBITS, b"\x1f\x8b"
_MAX_MEGABYTES = 32
_MAX_FILE_NAME = 255
_PRESSES = {str(press.value): press for press in Press}
_LARGEST = 10**10  # No time or coordinate in a file may reach this.


class SavedGame(NamedTuple):
    """A saved game is a record, with what is needed to resume it or to list it in the history."""

    record: Record
    level: str = CUSTOM
    ms: int = 0  # The clock, which runs on after the last move.
    counted: bool = False  # It has ended once and been counted, and the ending was undone.
    day: str = ""  # The date of a daily board.
    late: bool = False  # That day had passed when the board was opened.
    start: Cell | None = None  # The cell that is marked as the one to begin at.
    seed: int | None = None
    undealt: int | None = None  # Before the first click: how many mines are still to be laid.
    ended: int = 0  # When it went into the history, in seconds since 1970.
    imported: bool = False
    source: str = ""  # The name of the file that an imported game came from, if it is known.

    @property
    def field(self) -> Field:
        """Return the game's field, counting any mines that are still to be laid."""
        field = self.record.board.field
        return field if self.undealt is None else field._replace(mines=self.undealt)


class NewerFormat(ValueError):
    """The file was written by a newer version of the game, so this one cannot read it."""


def dump(game: SavedGame, since: SavedGame | None = None) -> bytes:
    """Return a game's file. Given `since`, return only what to append to that game's file."""
    record = game.record
    lines = [] if since else [f"{_TITLE} {VERSION}"]
    if since is None or since.record.board != record.board:
        lines.append(f"board {'/'.join(str(record.board).split())}")
    written = _property_lines(since) if since else []
    lines += [line for line in _property_lines(game) if line not in written]
    new_points = record.path[len(since.record.path) :] if since else record.path
    if new_points:
        lines.append(_path_lines(new_points))
    new_buttons = record.buttons[len(since.record.buttons) :] if since else record.buttons
    lines += [f"button {ms} {x} {y} {kind._value_}" for ms, kind, x, y in new_buttons]
    new_moves = record.moves[len(since.record.moves) :] if since else record.moves
    for ms, verb, cell in new_moves:
        word = verb._value_  # .value is slow.
        lines.append(f"{word} {ms} {cell[0]} {cell[1]}" if cell else f"{word} {ms}")
    lines.append(f"clock {game.ms}")
    if game.ended:
        lines.append(f"ended {game.ended}")
    return ("\n".join(lines) + "\n").encode()


def _path_lines(path: tuple[Point, ...]) -> str:
    """Write the pointer's path. It is nearly all of a file, so one `%` formats all of it."""
    values: list[Any] = list(chain.from_iterable(path))
    values[3::4] = [press._value_ for press in values[3::4]]  # .value is slow.
    return "\n".join(["at %d %d %d %d"] * len(path)) % tuple(values)


def _property_lines(game: SavedGame) -> list[str]:
    """Return the lines that describe a game, such as its level, mode and player."""
    record = game.record
    values = {
        "level": game.level,
        "mode": record.mode.value,
        "origin": record.origin.value,
        "player": sanitise(record.player) or None,
        "started": f"{record.started:.3f}",
        "day": game.day or None,
        "start": game.start and f"{game.start[0]} {game.start[1]}",
        "seed": game.seed,
        "undealt": game.undealt,
        "source": sanitise(game.source) or None,
    }
    flags = {
        "helped": record.helped,
        "counted": game.counted,
        "late": game.late,
        "imported": game.imported,
    }
    lines = [f"{key} {value}" for key, value in values.items() if value is not None]
    return lines + [flag for flag, is_set in flags.items() if is_set]


def pack(game: SavedGame) -> bytes:
    """Return a game's file, compressed with gzip."""
    packer = zlib.compressobj(1, wbits=_GZIP)
    return packer.compress(dump(game)) + packer.flush()


def unpack(data: bytes) -> SavedGame:
    """Read a game from a file that may be gzipped. Raises ValueError with the cause."""
    return parse(_decompressed(data))[0]


def _decompressed(data: bytes) -> bytes:
    if not data.startswith(_GZIP_SIGNATURE):
        return data
    unpacker = zlib.decompressobj(_GZIP)
    try:
        data = unpacker.decompress(data, _MAX_MEGABYTES << 20)
    except zlib.error:
        raise ValueError(Message("it is damaged")) from None
    if unpacker.unconsumed_tail:
        raise ValueError(
            Message("it unpacks to more than the limit of {limit} MB", limit=_MAX_MEGABYTES)
        )
    if not unpacker.eof:
        raise ValueError(Message("it is cut short"))
    return data


def is_version_1_replay(data: bytes) -> bool:
    """Return whether this is a replay of release 1.0, which does not say when its game ended."""
    is_packed = data.startswith(_GZIP_SIGNATURE)
    return is_packed and _decompressed(data).startswith(f"{_TITLE} 1\n".encode())


def recognises(data: bytes) -> bool:
    """Return whether the data starts like a stored game, gzipped or not."""
    return data.startswith(_GZIP_SIGNATURE) or _TITLE in decode(data[:200]).lower()


def is_under_way(data: bytes) -> bool:
    """Return True if a quick look, without parsing, shows that the game has not ended."""
    titles = tuple(f"{_TITLE} {version}\n".encode() for version in range(2, VERSION + 1))
    return data.startswith(titles) and b"\nended " not in data


def parse(data: bytes) -> tuple[SavedGame, bool]:
    """Read a game, skipping any bad lines. Return it, and whether every line was good.

    Raises ValueError if not even the board can be read.
    """
    # Text after the last line end is dropped: the program was killed while it wrote that line.
    finished = decode(data, fallback="utf-8").replace("\r", "\n").split("\n")[:-1]
    lines = filter(None, map(str.strip, finished))
    title, _, version = " ".join(next(lines, "").lower().split()).rpartition(" ")
    is_ours = title == _TITLE and version.isdecimal()
    if is_ours and float(version) > VERSION:
        raise NewerFormat(Message("it is from a newer version of Minesweeper"))
    reader = _LineReader(is_whole=is_ours)
    for line in with_checkpoints(lines):
        reader.read_line(line)
    if reader.board is None:
        if is_ours:
            raise ValueError(Message("its board is damaged"))
        raise ValueError(Message("it is not a saved game"))
    return reader.game(reader.board), reader.is_whole


def _number(text: str) -> int:
    if not 0 <= (number := int(text)) < _LARGEST:
        raise ValueError(text)
    return number


def _cell(text: str) -> Cell:
    x, y = map(_number, text.split())
    return x, y


# A line's first word gives the field of the Record or SavedGame that it sets, and how to read it.
_PROPERTIES: dict[str, tuple[str, Callable[[str], object]]] = {
    "level": ("level", lambda text: text.lower() if text.lower() in LEVELS else CUSTOM),
    "mode": ("mode", lambda text: Mode(text.lower())),
    "origin": ("origin", lambda text: Origin(text.lower())),
    "player": ("player", lambda text: sanitise(text[:MAX_NAME])),
    "started": ("started", lambda text: float(text) if 0 <= float(text) < _LARGEST else 0.0),
    "day": ("day", sanitise),
    "source": ("source", lambda text: sanitise(text[:_MAX_FILE_NAME])),
    "start": ("start", _cell),
    "seed": ("seed", int),
    "undealt": ("undealt", _number),
    "clock": ("ms", _number),
    "ended": ("ended", _number),
    **{flag: (flag, lambda _: True) for flag in ("helped", "counted", "late", "imported")},
    # Version 1 had these in place of `mode` and `origin`.
    "no_guess": ("mode", lambda _: Mode.NO_GUESS),
    "known": ("origin", lambda _: Origin.RETRY),
}


class _LineReader:
    """A line reader builds a game from its file's lines, and notes any damage."""

    def __init__(self, is_whole: bool) -> None:
        self.is_whole = is_whole
        self.board: Board | None = None
        self._values: dict[str, Any] = {}
        self._moves: list[Move] = []
        self._path: list[Point] = []
        self._buttons: list[ButtonEvent] = []
        # How many moves were read before the first bad line that may have been a move.
        self._sure_moves: int | None = None
        self._is_board_stale = False  # The latest "board" line was bad.

    def read_line(self, line: str) -> None:
        """Take in one line. A bad line is skipped."""
        key, *rest = line.split(None, 1)
        key, text = key.lower(), "".join(rest)
        try:
            self._parse_line(key, text)
        except (ValueError, KeyError):
            self.is_whole = False
            if key not in ("at", "button") and key not in _PROPERTIES and self._sure_moves is None:
                self._sure_moves = len(self._moves)

    def _parse_line(self, key: str, text: str) -> None:
        if key == "at":
            ms, x, y, press = text.split()
            if len(text) > 40:
                raise ValueError(text)
            self._append_in_order(self._path, Point(_number(ms), int(x), int(y), _PRESSES[press]))
        elif key == "button":
            ms, x, y, kind = text.split()
            if max(abs(int(ms)), abs(int(x)), abs(int(y))) >= _LARGEST:
                raise ValueError(text)
            event = ButtonEvent(int(ms), EventKind(kind.lower()), int(x), int(y))
            self._append_in_order(self._buttons, event)
        elif key in _PROPERTIES:
            name, read = _PROPERTIES[key]
            self._values[name] = read(text)
        elif key == "board":
            self._is_board_stale = True
            board = Board.parse(text.replace("/", "\n"))
            if self.board is not None and board.field != self.board.field:
                raise ValueError(text)
            self.board, self._is_board_stale = board, False
        else:
            ms, *place = text.split(None, 1)
            cell = _cell(place[0]) if place else None
            if self.board is None or (cell and not self.board.field.holds(cell)):
                raise ValueError(text)
            self._append_in_order(self._moves, Move(_number(ms), Verb(key), cell))

    def _append_in_order(self, timed: list[Any], new: Move | Point | ButtonEvent) -> None:
        """Append a move, a point or a button event, and correct a time that is out of order.

        If the new time is earlier than both of the last two, the new one is wrong. If it is earlier
        than the last one only, that last one is wrong.
        """
        if timed and new.ms < timed[-1].ms:
            self.is_whole = False
            if len(timed) > 1 and new.ms < timed[-2].ms:
                new = new._replace(ms=timed[-1].ms)
            else:
                timed[-1] = timed[-1]._replace(ms=new.ms)
        timed.append(new)

    def game(self, board: Board) -> SavedGame:
        """Return the game that the lines describe."""
        values, moves = self._values, self._repaired_moves(board)
        record_values = {key: values.pop(key) for key in Record._fields if key in values}
        record = Record(board, tuple(moves), tuple(self._path), **record_values)
        game = SavedGame(record._replace(buttons=tuple(self._buttons)), **values)
        game.field.checked()
        start = game.start if game.start and board.field.holds(game.start) else None
        return game._replace(ms=max(game.ms, moves[-1].ms if moves else 0), start=start)

    def _repaired_moves(self, board: Board) -> list[Move]:
        """Return the moves, repaired so that a damaged line does not cost the player the game.

        The line may have held a flag, an undo or a new layout of mines. So a later move that loses
        only for the lack of that line is dropped, and a missing undo is put back.
        """
        if self._sure_moves is None:
            return self._moves
        state = GameState(board, self._moves[: self._sure_moves])
        kept = list(state.moves)
        for move in self._moves[self._sure_moves :]:
            if state.is_over and move.verb is not Verb.UNDO:
                if not self._values.get("counted"):
                    break
                kept.append(Move(move.ms, Verb.UNDO))
                state.apply(kept[-1])
            state.apply(move)
            if state.status == "lost" and (move.verb is Verb.CHORD or self._is_board_stale):
                state.apply(Move(move.ms, Verb.UNDO))
            else:
                kept.append(move)
        return kept
