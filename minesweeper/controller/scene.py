"""This module describes what a front end should show: a scene, and a caption under it."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple

from minesweeper.controller.input.commands import Command
from minesweeper.core.record.record import POINTS_PER_CELL, Point, Press
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.game_state import Status, mines_left, picture
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.rich_text import RichText
from minesweeper.language import format_share


class Face(Enum):
    """This is the expression of the face above the board."""

    HAPPY = "happy"
    SURPRISED = "surprised"
    COOL = "cool"
    DEAD = "dead"


_FACES = {"won": Face.COOL, "lost": Face.DEAD}


class ClickMark(NamedTuple):
    """This marks one click of a replay. Its place is in sixteenths of a cell."""

    x: int
    y: int
    is_wasted: bool

    @property
    def cell(self) -> Cell:
        return self.x // POINTS_PER_CELL, self.y // POINTS_PER_CELL


class Traces(NamedTuple):
    """This is what a review draws over the cells to show how the game was played."""

    heat: tuple[tuple[Cell, float], ...] = ()  # Where time was spent, from 0 to 1.
    jumps: tuple[tuple[Cell, Cell], ...] = ()  # Each goes from the first cell to the second.
    route: tuple[tuple[int, int], ...] = ()  # The pointer's whole path, in sixteenths of a cell.
    clicks: tuple[ClickMark, ...] = ()


class Scene(NamedTuple):
    """A scene holds everything that is needed to draw the board, its counters and its face."""

    field: Field
    tiles: bytes  # One value from `core.rules.tiles` for each cell, row by row.
    counter: int  # The number of mines, less the number of flags.
    seconds: int = 0
    face: Face = Face.HAPPY
    face_pressed: bool = False
    pressed: frozenset[Cell] = frozenset()  # Covered and `?` cells among these look pushed in.
    hover: Cell | None = None
    cursor: Cell | None = None  # The cell that the keyboard acts on.
    highlights: Mapping[Cell, Highlight] = MappingProxyType({})
    odds: Mapping[Cell, float] = MappingProxyType({})
    paused: bool = False  # If this is set, the front end must hide the board.
    path: tuple[Point, ...] = ()  # In a replay, the pointer's recent path up to where it is now.
    mines: frozenset[int] = frozenset()  # The mines' indexes, once the game has ended.
    timer_hidden: bool = False
    # The marks on cells that the player clicked. No highlight on the same cell may hide them.
    clicks: Mapping[Cell, Highlight] = MappingProxyType({})
    traces: Traces = Traces()

    def with_face_of(self, status: Status) -> Scene:
        """Return this scene with the face that fits a game's status."""
        return self._replace(face=_FACES.get(status, Face.HAPPY))


def scene_of(
    board: Board, tiles: bytes | bytearray, status: Status, field: Field | None = None
) -> Scene:
    """Return the scene of a board with these tiles.

    Pass `field` if the mines are not laid yet, so that the counter can show how many will be.
    """
    field = field or board.field
    mines = board.mined if status in _FACES else frozenset()
    scene = Scene(field, picture(board, tiles), mines_left(field, tiles), mines=mines)
    return scene.with_face_of(status)


def odds_text(scene: Scene, cell: Cell | None) -> str:
    """Return a cell's chance of a mine as text, or "" if the scene shows no odds for it."""
    return format_share(scene.odds[cell]) if cell and cell in scene.odds else ""


def with_button_held(scene: Scene, cell: Cell | None, press: Press) -> Scene:
    """Return the scene while a mouse button is held over `cell`, which may be off the field."""
    cells = []
    if cell is not None and scene.field.holds(cell):
        cells = scene.field.block(cell) if press is Press.BLOCK else [cell]
    return scene._replace(pressed=frozenset(cells), face=Face.SURPRISED)


class AnimationTrigger(NamedTuple):
    """This says why a scene changed. A change that has no trigger is not animated."""

    origin: Cell | None  # The cell of the move, or None for a new game.


NEW_GAME = AnimationTrigger(None)


class Caption(NamedTuple):
    """A caption holds the translated text and the buttons that are shown under the board."""

    headline: str = ""
    words: RichText = ()
    plain: str = ""  # The words for a display without colour, if they differ.
    aside: str = ""  # A less important note, such as which key to press.
    warning: str = ""
    buttons: tuple[Command, ...] = ()
    status: str = ""  # A note beside the buttons, such as "Lesson 2 of 8".
    is_idle: bool = False  # The caption has no news, and only describes the game.
    is_optional: bool = False  # winmine would say nothing now, so the Classic theme may hide it.
