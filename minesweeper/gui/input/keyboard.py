"""The keyboard: Tk's key events, spelt as the keymap spells them, and run as commands."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Callable

from minesweeper.controller.commands import Command
from minesweeper.controller.keymap import Keymap
from minesweeper.gui.desktop.system import is_mac
from minesweeper.gui.input.board_input import CONTROL, SHIFT

_MOD1 = 0x8  # Command on macOS, Alt on X11, Num Lock on Windows.
_WINDOWS_ALT = 0x20000

_OTHER_ALPHABETS = ("Cyrillic_", "Ukrainian_", "Greek_", "hebrew_", "Arabic_", "Thai_")
_X11_LETTERS = {
    **dict(enumerate("QWERTYUIOP", 24)),
    **dict(enumerate("ASDFGHJKL", 38)),
    **dict(enumerate("ZXCVBNM", 52)),
}
_SPELLINGS = {
    **dict.fromkeys(("Return", "KP_Enter"), "Enter"),
    "plus": "+",
    "KP_Add": "+",
    "equal": "=",
    "minus": "-",
    "KP_Subtract": "-",
    "space": "Space",
    "Prior": "PageUp",
    "Next": "PageDown",
    "BackSpace": "Backspace",
}


class Keyboard:
    def __init__(self, root: tk.Tk, keys: Keymap, run: Callable[[Command], bool]) -> None:
        self._keys, self._run = keys, run
        root.bind("<KeyPress>", self._on_key)

    def _on_key(self, event: tk.Event[tk.Misc]) -> None:
        for command in self._keys.commands(key_of(event)):
            if self._run(command):
                return


def key_of(event: tk.Event[tk.Misc]) -> str:
    """Nothing for a key with Alt, which belongs to the menus."""
    modifiers, mac = event.state if isinstance(event.state, int) else 0, is_mac(event.widget)
    if modifiers & (0 if mac else _WINDOWS_ALT if sys.platform == "win32" else _MOD1):
        return ""
    key = _SPELLINGS.get(event.keysym) or event.keysym.removeprefix("KP_")
    if key == "??" or key.startswith(_OTHER_ALPHABETS) or not key.isascii():
        key = _latin_letter(event.keycode)
    elif len(event.char) == 1 and "!" <= event.char <= "~":
        key = event.char
    key = _SPELLINGS.get(key, key.upper() if len(key) == 1 else key)
    if not key or not modifiers & (_MOD1 if mac else CONTROL):
        return key
    return f"Ctrl+Shift+{key}" if modifiers & SHIFT and key.isalpha() else f"Ctrl+{key}"


def _latin_letter(keycode: int) -> str:
    """The Latin letter on a key, for when the layout has put another alphabet there."""
    if sys.platform == "win32":
        return chr(keycode) if ord("A") <= keycode <= ord("Z") else ""
    return _X11_LETTERS.get(keycode, "")
