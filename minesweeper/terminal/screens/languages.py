"""This screen lists the languages that the terminal can show, each in its own name."""

from __future__ import annotations

from functools import partial

from minesweeper.language import _, pgettext
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import MenuItem
from minesweeper.terminal.screens.base import Screens
from minesweeper.terminal.screens.list_screen import ListScreen

_WIDTH = 30


class LanguageList(ListScreen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._language = self.controller.language
        self.chooser.index = list(self._language.choices()).index(self._language.chosen)

    def draw(self, canvas: Canvas) -> None:
        self.draw_list(canvas, _("Language"), _WIDTH, verb=pgettext("key line", "select"))

    def choices(self) -> list[MenuItem]:
        chosen = self._language.chosen
        return [
            MenuItem(name, partial(self._choose, code), "✓" if code == chosen else "")
            for code, name in self._language.choices().items()
        ]

    def _choose(self, code: str) -> None:
        self._language.choose(code)
        self.screens.notices.clear()  # They are still in the old language.
        self.screens.pop()
