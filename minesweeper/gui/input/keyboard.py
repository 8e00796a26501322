"""This module turns Tk's key events into the keymap's key ids, and runs their commands."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from minesweeper.controller.input.commands import CURSOR_STEPS, Command
from minesweeper.controller.input.keymap import Keymap, key_id
from minesweeper.gui.desktop.system import turn_off_input_method
from minesweeper.gui.input.input_filter import InputFilter

SHIFT, CONTROL = 0x1, 0x4
_ALT_GR = 0x80
# For each windowing system: the modifier that we call Ctrl, and those that the system reserves.
_MODIFIERS = {
    "x11": (CONTROL, 0x8 | 0x40),  # Alt and Super.
    "win32": (CONTROL, 0x20000),  # Alt.
    "aqua": (0x8, CONTROL | 0x10),  # Command; Control and Option.
}
# What a US keyboard has on each key, by the key's code.
_US_KEYS = {
    "x11": dict(enumerate("1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM", 10)),
    "win32": {ord(key): key for key in "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    "aqua": dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM")),
}
# Tk's names for keys, where the keymap's differ.
_NAMES = {
    "Prior": "PageUp",
    "Next": "PageDown",
    "Add": "+",
    "Subtract": "-",
    "Multiply": "*",
    "Divide": "/",
    "Decimal": ".",
    "Equal": "=",
}


class Keyboard:
    """This class runs the first command of a pressed key that can run now.

    Tab moves the focus from the board to the buttons under it, unless the player has given Tab to a
    command. Space and Enter then press the button, and Escape returns to the board. So does a click
    on the board, or a key that acts at its cursor.
    """

    def __init__(
        self,
        board: tk.Canvas,
        keys: Keymap,
        run: Callable[[Command], bool],
        input_filter: InputFilter,
    ) -> None:
        self._board, self._keys, self._run, self._filter = board, keys, run, input_filter
        board.configure(takefocus=True)
        turn_off_input_method(board)
        board.bind("<ButtonPress>", lambda _event: board.focus_set(), add="+")
        window = board.winfo_toplevel()
        window.bind("<KeyPress>", self._on_key)
        window.bind("<FocusOut>", self._on_focus_out, add="+")

    def _on_key(self, event: tk.Event[tk.Misc]) -> str | None:
        key, focused = key_of(event), event.widget
        if isinstance(focused, ttk.Button) and key in ("Space", "Enter", "Escape"):
            if key == "Escape":
                self._board.focus_set()
            elif not self._filter.is_repeat:
                focused.invoke()
            return "break"
        for command in self._keys.commands(key):
            if (command.spec.repeats or not self._filter.is_repeat) and self._run(command):
                if command in CURSOR_STEPS or command is Command.MARK:
                    self._board.focus_set()
                return "break"
        return None

    def _on_focus_out(self, _event: object) -> None:
        """Give the board the focus when Tk leaves it with the window, as when a button has gone."""
        if self._board.tk.eval("focus") == ".":
            self._board.focus_set()


def key_of(event: tk.Event[tk.Misc]) -> str:
    """Return the keymap's id for a key event, such as "Ctrl+Z".

    Return "" for a key that no command can have, such as a modifier alone or a menu's Alt+G.
    """
    system = str(event.widget.tk.call("tk", "windowingsystem"))
    state = event.state if isinstance(event.state, int) else 0
    control, reserved = _MODIFIERS[system]
    if state & reserved or (state & SHIFT and event.keysym == "Tab"):
        return ""
    # Tk 9 gives a sign's own character as its name, where Tk 8.6 gave a word such as "ampersand".
    name = event.keysym.removeprefix("KP_") if len(event.keysym) > 1 else ""
    key = key_id(_NAMES.get(name, name)) or _printed_key(event, system, state)
    if not key or not state & control:
        return key
    return f"Ctrl+Shift+{key}" if state & SHIFT and key[0].isalpha() else f"Ctrl+{key}"


def us_letter(event: tk.Event[tk.Misc], system: str) -> str:
    """Return the US letter in the place of a key of another alphabet, or "" for any other key."""
    key = "" if 0 < event.keysym_num < 0x7F else _us_key(event, system)
    return key if key.isalpha() else ""


def _us_key(event: tk.Event[tk.Misc], system: str) -> str:
    return _US_KEYS[system].get(event.keycode >> 24 if system == "aqua" else event.keycode, "")


def _printed_key(event: tk.Event[tk.Misc], system: str, state: int) -> str:
    """Return the id of a letter, digit or sign, so that the keys work in any keyboard layout."""
    # With Ctrl, `char` is a control character. The keysym of an ASCII sign is its own code.
    sign = key_id(chr(event.keysym_num) if 0 < event.keysym_num < 0x7F else event.char)
    us_key = _us_key(event, system)
    if us_key == "Q" and sign in (";", ":"):  # The Greek layout has no letter on that key.
        return us_key
    if not sign:
        # This is an accent or a letter of another alphabet, so use the US key in its place.
        # On macOS an event with no key code would be taken for A, whose code is 0.
        is_letter = event.char.isalpha() or system != "aqua"
        return us_key.strip() if is_letter else ""
    # AZERTY has signs on the digit keys. They count as digits, except for the signs that zoom.
    is_digit = us_key.isdigit() and not state & (SHIFT | _ALT_GR) and sign not in "+-="
    return us_key if is_digit else sign
