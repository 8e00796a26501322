"""This is the base of the screens that list activities. Leaving an activity returns to its list."""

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


class StartList(Screen):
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

    def draw_list(self, canvas: Canvas, title: str, width: int, notes: Sequence[Line]) -> None:
        self.chooser.draw(canvas, title, width, notes)
        keys = [
            arrow_keys(pgettext("key line", "choose")),
            space_key(pgettext("key line", "start")),
        ]
        self.draw_keys(canvas, [*keys, back_key()])
