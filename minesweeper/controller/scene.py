"""What a front end should show: the board as a scene, and the words under it as a caption."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple

from minesweeper.controller.input.commands import Command
from minesweeper.core.record.record import Point, Press
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.game_state import Status, mines_left, picture
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.plain_text import percent_of
from minesweeper.core.text.rich_text import RichText


class Face(Enum):
    HAPPY = "happy"
    SURPRISED = "surprised"
    COOL = "cool"
    DEAD = "dead"


_FACES = {"won": Face.COOL, "lost": Face.DEAD}


class Scene(NamedTuple):
    field: Field
    tiles: bytes  # One of `core.tiles` for each index.
    counter: int
    seconds: int = 0
    face: Face = Face.HAPPY
    face_pressed: bool = False
    pressed: frozenset[Cell] = frozenset()  # Only covered and `?` cells among these sink.
    hover: Cell | None = None
    cursor: Cell | None = None  # The keyboard's.
    highlights: Mapping[Cell, Highlight] = MappingProxyType({})
    odds: Mapping[Cell, float] = MappingProxyType({})
    paused: bool = False  # Nothing of the board may show.
    path: tuple[Point, ...] = ()  # A replay's pointer: its recent path, ending where it is now.
    mines: frozenset[int] = frozenset()  # By index, once the game has ended.
    timer_hidden: bool = False

    def with_face_of(self, status: Status) -> Scene:
        return self._replace(face=_FACES.get(status, Face.HAPPY))


def scene_of(
    board: Board, tiles: bytes | bytearray, status: Status, field: Field | None = None
) -> Scene:
    """`field` is for a board whose mines are not laid yet."""
    field = field or board.field
    mines = board.mined if status in _FACES else frozenset()
    scene = Scene(field, picture(board, tiles), mines_left(field, tiles), mines=mines)
    return scene.with_face_of(status)


def risk_at(scene: Scene, cell: Cell | None) -> str:
    """The odds of one cell, if they are on show."""
    return f"{percent_of(scene.odds[cell])}%" if cell and cell in scene.odds else ""


def pressing(scene: Scene, cell: Cell | None, press: Press) -> Scene:
    """The scene while a button is held over `cell`, which may be off the field."""
    cells = []
    if cell is not None and scene.field.holds(cell):
        cells = scene.field.block(cell) if press is Press.BLOCK else [cell]
    return scene._replace(pressed=frozenset(cells), face=Face.SURPRISED)


class AnimationTrigger(NamedTuple):
    """Why a scene changed, for the effects to follow. A change without a cue is not animated."""

    origin: Cell | None  # The cell of the move, or None for a new game.


NEW_GAME = AnimationTrigger(None)


class Caption(NamedTuple):
    headline: str = ""
    words: RichText = ()
    plain: str = ""  # The words for a display without colour, where they differ.
    aside: str = ""
    warning: str = ""
    buttons: tuple[Command, ...] = ()
    status: str = ""  # Beside the buttons, such as "Lesson 2 of 8".
    is_idle: bool = False  # It only describes the game.
    is_optional: bool = False  # winmine would say nothing now, so its own look may leave it out.
    lines: tuple[str, ...] = ()  # Sentences that each start a line, after the words.
