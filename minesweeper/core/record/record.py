"""This module defines the record of a game. Undo, replay, resume, review and export read it."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from minesweeper.core.record.buttons import ButtonEvent
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.mode import Mode, Origin

# Pointer positions are in sixteenths of a cell: winmine's pixels, whatever the zoom.
POINTS_PER_CELL = 16


class Verb(Enum):
    """A verb says what a move does. The value is the word that a stored game uses."""

    OPEN = "open"
    CHORD = "chord"
    # A mark names its outcome, so a record reads the same whether Marks was on or off.
    FLAG = "flag"
    QUESTION = "question"
    CLEAR = "clear"
    UNDO = "undo"
    REDO = "redo"


MARKS = frozenset({Verb.FLAG, Verb.QUESTION, Verb.CLEAR})


class Move(NamedTuple):
    """A move is one action, whether or not it changed anything.

    `ms` is the game's clock, which reads 0 until the first cell opens.
    """

    ms: int
    verb: Verb
    cell: Cell | None = None  # None for undo, redo, and a click off the board.


class Press(Enum):
    """A press says what the held buttons push down under the pointer: a cell or its 3×3."""

    NONE = 0
    CELL = 1
    BLOCK = 2


class Point(NamedTuple):
    """A point says where the pointer was, from the field's top left. It may be off the field."""

    ms: int
    x: int
    y: int
    press: Press = Press.NONE

    @property
    def cell(self) -> Cell:
        return self.x // POINTS_PER_CELL, self.y // POINTS_PER_CELL


class Record(NamedTuple):
    """A record holds everything that is needed to store or replay a game.

    The times in `moves`, `path` and `buttons` never decrease.
    """

    board: Board
    moves: tuple[Move, ...] = ()
    path: tuple[Point, ...] = ()
    player: str = ""
    started: float = 0.0  # Seconds since 1970, or 0 if unknown.
    mode: Mode = Mode.CLASSIC
    helped: bool = False  # By a hint, the odds or an undo.
    origin: Origin = Origin.DEALT
    buttons: tuple[ButtonEvent, ...] = ()  # Empty for a game that was played without a mouse.
