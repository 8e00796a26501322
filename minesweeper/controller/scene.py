"""What the playfield should show. Play, replay and lessons all describe themselves this way."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple

from minesweeper.core.field import Cell, Field
from minesweeper.core.record import Point, Press
from minesweeper.core.tiles import Highlight


class Face(Enum):
    HAPPY = "happy"
    SURPRISED = "surprised"
    COOL = "cool"
    DEAD = "dead"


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


def pressing(scene: Scene, cell: Cell | None, press: Press) -> Scene:
    """The scene while a button is held over `cell`, which may be off the field."""
    cells = []
    if cell is not None and scene.field.holds(cell):
        cells = scene.field.block(cell) if press is Press.BLOCK else [cell]
    return scene._replace(pressed=frozenset(cells), face=Face.SURPRISED)


class Cue(NamedTuple):
    """Why a scene changed, for the effects to follow. A change without a cue is not animated."""

    origin: Cell | None  # The cell of the move, or None for a new game.


NEW_GAME = Cue(None)
