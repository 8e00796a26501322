"""What the main window is being used for: playing, watching a replay, or a lesson."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import NamedTuple

from minesweeper.controller.scene import Face, Scene
from minesweeper.core.field import Cell, Field
from minesweeper.core.play import Status
from minesweeper.core.record import Press

FACES: dict[Status, Face] = {
    "ready": Face.HAPPY,
    "playing": Face.HAPPY,
    "won": Face.COOL,
    "lost": Face.DEAD,
}
# How long the solver may run between two looks at the event queue.
WORK_SECONDS = 0.008


class Caption(NamedTuple):
    """The words under the board."""

    headline: str = ""
    text: str = ""
    aside: str = ""
    warning: str = ""
    is_idle: bool = False  # Only the level's name: nothing that has to be said.


class Activity(ABC):
    """The defaults do nothing. A method that returns a bool says whether the board changed."""

    reserved_lines = 2  # Under the board, for the caption.
    themed_as: Field | None = None  # The field that picks the theme, if not the one on show.

    @property
    def title(self) -> str:
        return "Minesweeper"

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def caption(self) -> Caption: ...

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def busy(self) -> bool:
        return False

    @property
    def ms_to_wake(self) -> int | None:
        """When `wake` is next due. None lets the window sleep."""
        return None

    def wake(self) -> Cell | None:
        """Returns the cell of a move that was made meanwhile."""
        return None

    def open(self, cell: Cell | None) -> bool:
        return False

    def chord(self, cell: Cell) -> bool:
        return False

    def mark(self, cell: Cell) -> bool:
        return False

    def point(self, x: int, y: int, press: Press) -> None:
        """The pointer has moved, to sixteenths of a cell."""
        return

    def leave(self) -> None:
        """Another activity is taking the window."""
        return
