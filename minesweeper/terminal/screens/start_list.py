"""A list from which an activity is started, and to which it comes back."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Chooser, MenuItem
from minesweeper.terminal.drawing.text import Line
from minesweeper.terminal.screens.base import BACK, Key, Screen, Screens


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
        self.draw_keys(canvas, [Key("Arrows", "choose"), Key("Space", "start", " "), BACK])
