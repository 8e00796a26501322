"""This screen lists the languages that the terminal can show, each in its own name."""

from __future__ import annotations

from functools import partial

from minesweeper.language import _, pgettext
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Chooser, MenuItem
from minesweeper.terminal.screens.base import Screen, Screens, arrow_keys, back_key, space_key

_WIDTH = 30


class LanguageList(Screen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._language = self.controller.language
        self._chooser = Chooser(self._choices)
        self._chooser.index = list(self._language.choices()).index(self._language.chosen)

    def press(self, key: str) -> None:
        if key == "escape":
            self.screens.pop()
        else:
            self._chooser.press(key)

    def draw(self, canvas: Canvas) -> None:
        self._chooser.draw(canvas, _("Language"), _WIDTH)
        keys = [
            arrow_keys(pgettext("key line", "choose")),
            space_key(pgettext("key line", "select")),
        ]
        self.draw_keys(canvas, [*keys, back_key()])

    def _choices(self) -> list[MenuItem]:
        chosen = self._language.chosen
        return [
            MenuItem(name, partial(self._choose, code), "✓" if code == chosen else "")
            for code, name in self._language.choices().items()
        ]

    def _choose(self, code: str) -> None:
        self._language.choose(code)
        self.screens.notices.clear()  # They are in the language before.
        self.screens.pop()
