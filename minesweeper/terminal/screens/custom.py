"""The form for a custom field."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.core.rules.field import EntryError, Field, custom_field
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.entry import Entry
from minesweeper.terminal.drawing.panel import Panel
from minesweeper.terminal.drawing.style import ACCENT, BAD, PLAIN
from minesweeper.terminal.drawing.text import Line
from minesweeper.terminal.screens.base import BACK, Key, Screen, Screens

_LABELS = ("Height", "Width", "Mines")
_STEPS = {"up": -1, "backtab": -1, "down": 1, "tab": 1}
_WIDTH, _ENTRY_COLUMN, _DIGITS = 26, 15, 4


class CustomScreen(Screen):
    def __init__(self, screens: Screens, start: Callable[[Field], None]) -> None:
        super().__init__(screens)
        width, height, mines = self.controller.custom_field
        self._entries = [Entry(str(value), _DIGITS) for value in (height, width, mines)]
        self._start = start
        self._index = 0
        self._error = ""
        self._panel = Panel()

    def press(self, key: str) -> None:
        if key == "escape":
            self.screens.pop()
        elif key in ("enter", " "):
            self._submit()
        elif key in _STEPS:
            self._focus((self._index + _STEPS[key]) % len(_LABELS))
        else:
            self._entries[self._index].press(key)

    def draw(self, canvas: Canvas) -> None:
        lines: list[Line] = [
            [(f"    ▸ {label}", ACCENT) if index == self._index else (f"      {label}", PLAIN)]
            for index, label in enumerate(_LABELS)
        ]
        notes = [[(self._error, BAD)]]
        self._panel.draw(canvas, "Custom Field", lines, _WIDTH, notes=notes, note_rows=2)
        for index, entry in enumerate(self._entries):
            row = self._panel.row(index)
            box = row._replace(x=row.x + _ENTRY_COLUMN, width=_DIGITS + 1)
            entry.draw(canvas, box, has_focus=index == self._index)
            canvas.buttons.append((row, partial(self._focus, index)))
        self.draw_keys(canvas, [Key("Enter", "play", "enter"), Key("Tab", "next", "tab"), BACK])

    def _focus(self, index: int) -> None:
        self._index = index
        self._entries[index].select()

    def _submit(self) -> None:
        try:
            field = custom_field(*(entry.text for entry in self._entries))
        except EntryError as error:
            self._error = str(error)
            self._focus(_LABELS.index(error.label))
        else:
            self.screens.pop()
            self._start(field)
