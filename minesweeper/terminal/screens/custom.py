"""This screen asks for the height, the width and the mines of a custom field."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.core.rules.field import EntryError, Field, custom_field
from minesweeper.language import _, pgettext, translate
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.entry import Entry
from minesweeper.terminal.drawing.panel import Panel
from minesweeper.terminal.drawing.style import ACCENT, BAD, PLAIN
from minesweeper.terminal.drawing.text import Line
from minesweeper.terminal.drawing.text import width as text_width
from minesweeper.terminal.screens.base import (
    Screen,
    Screens,
    back_key,
    enter_key,
    tab_key,
)

_ENTRY_IDS = ("height", "width", "mines")  # `EntryError` names an entry by these.
_STEPS = {"up": -1, "backtab": -1, "down": 1, "tab": 1}
_INDENT, _DIGITS = 6, 4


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
            self._focus((self._index + _STEPS[key]) % len(_ENTRY_IDS))
        else:
            self._entries[self._index].press(key)

    def draw(self, canvas: Canvas) -> None:
        labels = _("Height"), _("Width"), _("Mines")
        entry_column = _INDENT + max(map(text_width, labels)) + 3
        lines: list[Line] = [
            [(f"    ▸ {label}", ACCENT) if index == self._index else (f"      {label}", PLAIN)]
            for index, label in enumerate(labels)
        ]
        notes = [[(self._error, BAD)]]
        room = entry_column + _DIGITS + 1 + _INDENT
        self._panel.draw(canvas, _("Custom Field"), lines, room, notes=notes, note_rows=2)
        for index, entry in enumerate(self._entries):
            row = self._panel.row(index)
            box = row._replace(x=row.x + entry_column, width=_DIGITS + 1)
            entry.draw(canvas, box, has_focus=index == self._index)
            canvas.buttons.append((row, partial(self._focus, index)))
        keys = [enter_key(pgettext("key line", "play")), tab_key(pgettext("key line", "next"))]
        self.draw_keys(canvas, [*keys, back_key()])

    def _focus(self, index: int) -> None:
        self._index = index
        self._entries[index].select()

    def _submit(self) -> None:
        try:
            field = custom_field(*(entry.text for entry in self._entries))
        except EntryError as error:
            self._error = translate(error)
            self._focus(_ENTRY_IDS.index(error.entry))
        else:
            self.screens.pop()
            self._start(field)
