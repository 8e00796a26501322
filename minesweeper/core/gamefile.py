"""The text that a saved or past game is stored as. docs/storage.md describes it.

A later line adds to or overrides the earlier ones, so a move is saved by appending it.
"""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.board import Board
from minesweeper.core.field import CUSTOM, LEVELS
from minesweeper.core.mode import Mode, Origin
from minesweeper.core.record import Move, Point, Press, Record, Verb
from minesweeper.core.text import decode, harmless
from minesweeper.store.scores import Table

VERSION = 1
_TITLE = "minesweeper game"
_FLAGS = ("no_guess", "known", "helped")


class SavedGame(NamedTuple):
    record: Record
    level: str
    ms: int = 0  # The clock, which runs on after the last move.
    counted: bool = False  # It has had its first ending, which was then undone.

    @property
    def table(self) -> Table:
        return Table(self.record.mode, self.level)


class NewerFormat(ValueError):
    """The file is for a later version to read."""


def dump(game: SavedGame, since: SavedGame | None = None) -> bytes:
    """The whole file, or only the lines to add to one that holds `since`."""
    record = game.record
    lines = []
    if since is None:
        since = SavedGame(Record(record.board), game.level)
        lines += [
            f"{_TITLE} {VERSION}",
            f"board {'/'.join(str(record.board).split())}",
            f"level {game.level}",
            f"player {harmless(record.player)}",
            f"started {record.started:.3f}",
        ]
    lines += [flag for flag in _flags(record) if flag not in _flags(since.record)]
    lines += ["counted"] * (game.counted > since.counted)
    for ms, x, y, press in record.path[len(since.record.path) :]:
        lines.append(f"at {ms} {x} {y} {press.value}")
    for ms, verb, cell in record.moves[len(since.record.moves) :]:
        lines.append(f"{verb.value} {ms}" + (f" {cell[0]} {cell[1]}" if cell else ""))
    lines.append(f"clock {game.ms}")
    return "".join(f"{line}\n" for line in lines).encode()


def _flags(record: Record) -> list[str]:
    holds = record.mode.needs_no_guess, record.origin.is_known, record.helped
    return [flag for flag, is_so in zip(_FLAGS, holds, strict=True) if is_so]


def parse(data: bytes) -> tuple[SavedGame, bool]:
    """The game as far as it can be read, and whether that was all of it.

    Raises ValueError if not even the board can be read.
    """
    # What follows the last line end is an append that a kill cut short.
    *finished, _ = decode(data).replace("\r", "\n").split("\n")
    lines = [line.strip() for line in finished if line.strip()]
    title, _, version = lines[0].lower().rpartition(" ") if lines else ("", "", "")
    if title != _TITLE or not version.isdecimal():
        raise ValueError("it is not a saved game")
    if int(version) > VERSION:
        raise NewerFormat("it is from a newer version of Minesweeper")
    reader = _Reader()
    try:
        for line in lines[1:]:
            reader.take(line)
    except ValueError:
        return reader.game(), False
    return reader.game(), True


class _Reader:
    def __init__(self) -> None:
        self._board: Board | None = None
        self._level = CUSTOM
        self._player = ""
        self._started = 0.0
        self._ms = 0
        self._flags: set[str] = set()
        self._moves: list[Move] = []
        self._path: list[Point] = []

    def take(self, line: str) -> None:
        key, _, rest = line.partition(" ")
        key = key.lower()
        if key == "at":
            ms, x, y, press = map(int, rest.split())
            self._path.append(Point(ms, x, y, Press(press)))
        elif key == "clock":
            self._ms = max(self._ms, int(rest))
        elif key == "board" and self._board is None:
            self._board = Board.parse(rest.replace("/", "\n"))
        elif key == "level":
            self._level = rest.lower() if rest.lower() in LEVELS else CUSTOM
        elif key == "player":
            self._player = harmless(rest)
        elif key == "started":
            self._started = float(rest) if 0 <= float(rest) < 1e10 else 0.0
        elif key in (*_FLAGS, "counted"):
            self._flags.add(key)
        else:
            self._take_move(Verb(key), *map(int, rest.split() or "?"))

    def _take_move(self, verb: Verb, ms: int, *place: int) -> None:
        cell = None
        if place:
            x, y = place
            cell = x, y
        in_order = ms >= (self._moves[-1].ms if self._moves else 0)
        if self._board is None or not in_order or (cell and not self._board.field.holds(cell)):
            raise ValueError("impossible move")
        self._moves.append(Move(ms, verb, cell))
        self._ms = max(self._ms, ms)

    def game(self) -> SavedGame:
        if self._board is None:
            raise ValueError("its board is damaged")
        record = Record(
            self._board,
            tuple(self._moves),
            tuple(self._path),
            self._player,
            self._started,
            Mode.NO_GUESS if "no_guess" in self._flags else Mode.CLASSIC,
            "helped" in self._flags,
            Origin.RETRY if "known" in self._flags else Origin.DEALT,
        )
        return SavedGame(record, self._level, self._ms, "counted" in self._flags)
