"""This module lets the player type one line of text."""

from __future__ import annotations

from minesweeper.terminal.drawing.canvas import Canvas, ScreenArea
from minesweeper.terminal.drawing.style import CHOSEN, TYPED
from minesweeper.terminal.drawing.text import clip, pad, width


class Entry:
    """An entry starts with its text selected, so that typing replaces it."""

    def __init__(self, text: str, max_length: int) -> None:
        self.text = text
        self._max_length = max_length
        self.select()

    def select(self) -> None:
        self._is_selected, self._caret = True, len(self.text)

    def press(self, key: str) -> None:
        before, after = self.text[: self._caret], self.text[self._caret :]
        if key in ("up", "down") or (key == " " and (self._is_selected or not before)):
            return  # The key was meant for the board, so it must not change the selected text.
        is_edit = len(key) == 1 or key in ("backspace", "delete")
        if key == "ctrl+u" or (is_edit and self._is_selected):
            before = after = ""
        if len(key) == 1:
            before += key if len(before + after) < self._max_length else ""
        elif key == "backspace":
            before = before[:-1]
        elif key == "delete":
            after = after[1:]
        self.text, self._is_selected = before + after, False
        moves = {
            "left": len(before) - 1,
            "right": len(before) + 1,
            "home": 0,
            "end": len(self.text),
        }
        self._caret = min(max(moves.get(key, len(before)), 0), len(self.text))

    def draw(self, canvas: Canvas, box: ScreenArea, has_focus: bool = True) -> None:
        spell = canvas.abilities.spell
        before, after = spell(self.text[: self._caret]), spell(self.text[self._caret :])
        while width(before) >= box.width:
            before = before[1:]
        shown = clip(before + after, box.width)
        canvas.put(box.x, box.y, pad(shown, box.width), TYPED)
        if has_focus:
            canvas.caret = box.x + width(before), box.y
            if self._is_selected:
                canvas.put(box.x, box.y, shown, CHOSEN)
