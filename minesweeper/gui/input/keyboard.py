"""The keyboard: the menus' keys, and those that act on the board, a replay or a lesson."""

from __future__ import annotations

import sys
import tkinter as tk
from typing import TYPE_CHECKING

from minesweeper.core.timeline import START_MS
from minesweeper.gui.desktop.system import is_mac
from minesweeper.gui.input.board_input import CONTROL, SHIFT
from minesweeper.gui.input.gesture import Action

if TYPE_CHECKING:
    from minesweeper.controller.replay_activity import Watching
    from minesweeper.gui.window import Window

_MOD1 = 0x8  # Command on macOS, Alt on X11, Num Lock on Windows.
_WINDOWS_ALT = 0x20000

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_OTHER_ALPHABETS = ("Cyrillic_", "Ukrainian_", "Greek_", "hebrew_", "Arabic_", "Thai_")
_X11_LETTERS = {
    **dict(enumerate("QWERTYUIOP", 24)),
    **dict(enumerate("ASDFGHJKL", 38)),
    **dict(enumerate("ZXCVBNM", 52)),
}
_SAME_AS = {
    **dict.fromkeys(("plus", "equal", "Add"), "+"),
    **dict.fromkeys(("minus", "Subtract"), "-"),
    **dict.fromkeys(("Return", "Enter"), "space"),
}


class Keys:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._items = {item.key: item for item in window.menus.items if item.key}
        mac = is_mac(window.root)
        self._command = _MOD1 if mac else CONTROL
        self._alt = 0 if mac else _WINDOWS_ALT if sys.platform == "win32" else _MOD1
        window.root.bind("<KeyPress>", self._on_key)

    def _on_key(self, event: tk.Event[tk.Misc]) -> None:
        modifiers = event.state if isinstance(event.state, int) else 0
        if modifiers & self._alt or self._window.dialogs:
            return
        key = event.keysym.removeprefix("KP_")
        if key == "??" or key.startswith(_OTHER_ALPHABETS) or not key.isascii():
            key = _latin_letter(event.keycode)
        key = _SAME_AS.get(key, key.upper() if len(key) == 1 else key)
        if modifiers & self._command:
            key = "Ctrl+Y" if key == "Z" and modifiers & SHIFT else f"Ctrl+{key}"
        commands = self._window.commands
        if key in self._items:
            self._window.menus.run(self._items[key])
            return
        if key == "Escape":
            commands.escape()
        elif commands.watching:
            _steer_replay(commands.watching, key)
        elif key == "space" and commands.is_paused:
            commands.go_on()
        elif key == "space" and commands.learning and commands.learning.tutor.solved:
            commands.next_lesson()
        elif key in _ARROWS:
            self._window.hand.move_cursor(*_ARROWS[key])
        elif key in ("space", "F", "Q"):
            self._window.hand.key(Action.OPEN if key == "space" else Action.MARK)
        self._window.refresh()


def _latin_letter(keycode: int) -> str:
    """The Latin letter on a key, for when the layout has put another alphabet there."""
    if sys.platform == "win32":
        return chr(keycode) if ord("A") <= keycode <= ord("Z") else ""
    return _X11_LETTERS.get(keycode, "")


def _steer_replay(watching: Watching, key: str) -> None:
    if key == "space":
        watching.toggle_running()
    elif key in ("Left", "Right"):
        watching.step(1 if key == "Right" else -1)
    elif key in ("Up", "Down"):
        watching.shift_speed(1 if key == "Up" else -1)
    elif key in ("Home", "End"):
        watching.seek(START_MS if key == "Home" else watching.timeline.end_ms)
