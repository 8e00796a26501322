"""The text that a saved or past game is stored as. docs/storage.md describes it.

A later line adds to or overrides the earlier ones, so a move is saved by appending it.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable
from itertools import chain
from typing import Any, NamedTuple

from minesweeper.core.record.record import Move, Point, Press, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import CUSTOM, LEVELS, Cell, Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.core.text.plain_text import MAX_NAME, decode, sanitise

VERSION = 2
_TITLE = "minesweeper game"
_GZIP, _GZIP_SIGNATURE = 16 + zlib.MAX_WBITS, b"\x1f\x8b"
_MOST_MEGABYTES = 32
_PRESSES = {str(press.value): press for press in Press}
_LARGEST = 10**10  # Of any time or place.


class SavedGame(NamedTuple):
    record: Record
    level: str = CUSTOM
    ms: int = 0  # The clock, which runs on after the last move.
    counted: bool = False  # It has had its first ending, which was then undone.
    day: str = ""  # The date of a daily board.
    late: bool = False  # That day had passed when the board was opened.
    start: Cell | None = None  # The cell that is marked as the one to begin at.
    seed: int | None = None
    undealt: int | None = None  # The mines to lay at the first click. Until then the board is bare.
    ended: int = 0  # When it went into the history, in seconds since 1970.
    imported: bool = False

    @property
    def field(self) -> Field:
        field = self.record.board.field
        return field if self.undealt is None else field._replace(mines=self.undealt)


class NewerFormat(ValueError):
    """The file is for a later version to read."""


def dump(game: SavedGame, since: SavedGame | None = None) -> bytes:
    """The whole file, or only the lines to add to one that holds `since`."""
    record = game.record
    lines = [] if since else [f"{_TITLE} {VERSION}"]
    if since is None or since.record.board != record.board:
        lines.append(f"board {'/'.join(str(record.board).split())}")
    stated = _statements(since) if since else []
    lines += [line for line in _statements(game) if line not in stated]
    path = record.path[len(since.record.path) :] if since else record.path
    lines += [_path_lines(path)] if path else []
    for ms, verb, cell in record.moves[len(since.record.moves) if since else 0 :]:
        lines.append(f"{verb.value} {ms}" + (f" {cell[0]} {cell[1]}" if cell else ""))
    lines.append(f"clock {game.ms}")
    lines += [f"ended {game.ended}"] if game.ended else []
    return "\n".join([*lines, ""]).encode()


def _path_lines(path: tuple[Point, ...]) -> str:
    """Formatted in one go, as they are nearly all of a file."""
    values: list[Any] = list(chain.from_iterable(path))
    values[3::4] = [press._value_ for press in values[3::4]]  # .value is slow.
    return "\n".join(["at %d %d %d %d"] * len(path)) % tuple(values)


def _statements(game: SavedGame) -> list[str]:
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
    }
    flags = {"helped": record.helped} | {
        key: getattr(game, key) for key in ("counted", "late", "imported")
    }
    stated = [f"{key} {value}" for key, value in values.items() if value is not None]
    return stated + [flag for flag, is_so in flags.items() if is_so]


def pack(game: SavedGame) -> bytes:
    packer = zlib.compressobj(1, wbits=_GZIP)
    return packer.compress(dump(game)) + packer.flush()


def unpack(data: bytes) -> SavedGame:
    """The game in a file that may be gzipped. Raises ValueError with the cause."""
    if data.startswith(_GZIP_SIGNATURE):
        unpacker = zlib.decompressobj(_GZIP)
        try:
            data = unpacker.decompress(data, _MOST_MEGABYTES << 20)
        except zlib.error:
            raise ValueError("it is damaged") from None
        if unpacker.unconsumed_tail:
            raise ValueError(f"it unpacks to more than the limit of {_MOST_MEGABYTES} MB")
        if not unpacker.eof:
            raise ValueError("it is cut short")
    return parse(data)[0]


def recognises(data: bytes) -> bool:
    return data.startswith(_GZIP_SIGNATURE) or _TITLE in decode(data[:200]).lower()


def is_under_way(data: bytes) -> bool:
    """Whether a file can be seen, without the cost of parsing it, to hold no ending."""
    return data.startswith(f"{_TITLE} {VERSION}\n".encode()) and b"\nended " not in data


def parse(data: bytes) -> tuple[SavedGame, bool]:
    """The game without its bad lines, and whether there were none.

    Raises ValueError if not even the board can be read.
    """
    # What follows the last line end is an append that a kill cut short.
    *finished, _ = decode(data, fallback="utf-8").replace("\r", "\n").split("\n")
    lines = filter(None, map(str.strip, finished))
    title, _, version = " ".join(next(lines, "").lower().split()).rpartition(" ")
    is_ours = title == _TITLE and version.isdecimal()
    if is_ours and float(version) > VERSION:
        raise NewerFormat("it is from a newer version of Minesweeper")
    reader = _Reader(is_whole=is_ours)
    for line in lines:
        reader.take(line)
    if reader.board is None:
        raise ValueError("its board is damaged" if is_ours else "it is not a saved game")
    return reader.game(reader.board), reader.is_whole


def _number(text: str) -> int:
    if not 0 <= (number := int(text)) < _LARGEST:
        raise ValueError(text)
    return number


def _cell(text: str) -> Cell:
    x, y = map(_number, text.split())
    return x, y


# For a line's first word: the field of the Record or the SavedGame that it sets, and to what.
_STATEMENTS: dict[str, tuple[str, Callable[[str], object]]] = {
    "level": ("level", lambda text: text.lower() if text.lower() in LEVELS else CUSTOM),
    "mode": ("mode", lambda text: Mode(text.lower())),
    "origin": ("origin", lambda text: Origin(text.lower())),
    "player": ("player", lambda text: sanitise(text[:MAX_NAME])),
    "started": ("started", lambda text: float(text) if 0 <= float(text) < _LARGEST else 0.0),
    "day": ("day", sanitise),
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


class _Reader:
    def __init__(self, is_whole: bool) -> None:
        self.is_whole = is_whole
        self.board: Board | None = None
        self._values: dict[str, Any] = {}
        self._moves: list[Move] = []
        self._path: list[Point] = []
        self._sure_moves: int | None = None  # How many came before a bad line that may be one.
        self._is_board_stale = False

    def take(self, line: str) -> None:
        key, *rest = line.split(None, 1)
        key, text = key.lower(), "".join(rest)
        try:
            self._take(key, text)
        except (ValueError, KeyError):
            self.is_whole = False
            if key != "at" and key not in _STATEMENTS and self._sure_moves is None:
                self._sure_moves = len(self._moves)

    def _take(self, key: str, text: str) -> None:
        if key == "at":
            ms, x, y, press = text.split()
            if len(text) > 40:
                raise ValueError(text)
            self._add(self._path, Point(_number(ms), int(x), int(y), _PRESSES[press]))
        elif key in _STATEMENTS:
            name, read = _STATEMENTS[key]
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
            self._add(self._moves, Move(_number(ms), Verb(key), cell))

    def _add(self, timed: list[Any], new: Move | Point) -> None:
        """Of two times that are out of order, the one that also defies the time before is wrong."""
        if timed and new.ms < timed[-1].ms:
            self.is_whole = False
            if len(timed) > 1 and new.ms < timed[-2].ms:
                new = new._replace(ms=timed[-1].ms)
            else:
                timed[-1] = timed[-1]._replace(ms=new.ms)
        timed.append(new)

    def game(self, board: Board) -> SavedGame:
        values, moves = self._values, self._playable(board)
        about = {key: values.pop(key) for key in Record._fields if key in values}
        game = SavedGame(Record(board, tuple(moves), tuple(self._path), **about), **values)
        game.field.checked()
        start = game.start if game.start and board.field.holds(game.start) else None
        return game._replace(ms=max(game.ms, moves[-1].ms if moves else 0), start=start)

    def _playable(self, board: Board) -> list[Move]:
        """A lost line may have been a flag, an undo or a new layout. It must not lose the game."""
        if self._sure_moves is None:
            return self._moves
        play = GameState(board, self._moves[: self._sure_moves])
        kept = list(play.moves)
        for move in self._moves[self._sure_moves :]:
            if play.is_over and move.verb is not Verb.UNDO:
                if not self._values.get("counted"):
                    break
                kept.append(Move(move.ms, Verb.UNDO))
                play.apply(kept[-1])
            play.apply(move)
            if play.status == "lost" and (move.verb is Verb.CHORD or self._is_board_stale):
                play.apply(Move(move.ms, Verb.UNDO))
            else:
                kept.append(move)
        return kept
