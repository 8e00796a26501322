"""This is the base of the screens that list lessons, puzzles or languages to choose from."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from minesweeper.language import pgettext
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Chooser, MenuItem
from minesweeper.terminal.drawing.text import Line
from minesweeper.terminal.screens.base import (
    Screen,
    Screens,
    arrow_keys,
    back_key,
    space_key,
)


class ListScreen(Screen):
    """This screen shows `choices` as a menu. Escape goes back to the screen before."""

    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self.chooser = Chooser(self.choices)

    @abstractmethod
    def choices(self) -> list[MenuItem]: ...

    def press(self, key: str) -> None:
        if key == "escape":
            self.screens.pop()
        else:
            self.chooser.press(key)

    def draw_list(
        self, canvas: Canvas, title: str, width: int, notes: Sequence[Line] = (), verb: str = ""
    ) -> None:
        """Draw the menu and the key line. `verb` says what Space does, if that is not "start"."""
        self.chooser.draw(canvas, title, width, notes)
        space = space_key(verb or pgettext("key line", "start"))
        self.draw_keys(canvas, [arrow_keys(pgettext("key line", "choose")), space, back_key()])
