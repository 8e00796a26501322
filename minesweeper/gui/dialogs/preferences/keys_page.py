"""The Keys page of Preferences."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from minesweeper.controller.input.commands import (
    ANYWHERE,
    BOARD,
    CURSOR_CHOICES,
    FIXED_KEYS,
    REPLAY,
    Command,
)
from minesweeper.controller.input.keymap import Keymap, spelt
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.widgets import Column, RadioRow, Table
from minesweeper.gui.input.keyboard import key_of

_PLACES = {BOARD: "On the board", ANYWHERE: "Anywhere", REPLAY: "In a review"}
_COLUMNS = (Column("Command", 24, "w"), Column("Keys", 24, "w"), Column("Where", 15, "w"))
_ADVICE = "Choose a command, then Change or Add, and press the key."


class KeysPage(ttk.Frame):
    def __init__(self, master: tk.Misc, keys: Keymap) -> None:
        super().__init__(master)
        self._keys, gap = keys, pixels(self, 8)
        self._kept: tuple[str, ...] | None = None  # While a key is awaited: those it will join.
        self._disputed = ""  # A key that another command has, and that was pressed once.

        top = ttk.Frame(self)
        top.pack(fill="x")
        ttk.Label(top, text="Move the cursor with").pack(side="left", padx=(0, gap))
        names = {name: name for name in CURSOR_CHOICES}
        self._cursor = RadioRow(top, names, keys.cursor_choice, self._choose_cursor)
        self._cursor.pack(side="left", fill="x", expand=True)

        self.rows = Table(self, _COLUMNS, 9)
        self.rows.pack(fill="both", expand=True, pady=gap)
        self.rows.add_scrollbar()
        commands = [c for place in _PLACES for c in Command if c.row.place == place]
        commands.remove(Command.BACK)
        # These two are why most players come: one slip of a finger spoils a record.
        commands.sort(key=lambda command: command not in (Command.HINT, Command.ODDS))
        self._commands = {
            self.rows.add((c.long_label, "", _PLACES[c.row.place])): c for c in commands
        }
        self.rows.selection_set(next(iter(self._commands)))
        self.rows.bind("<KeyPress>", self._on_key)
        self.rows.bind("<Double-ButtonRelease-1>", lambda _: self._await_key(keeps=False))
        for event in ("<<TreeviewSelect>>", "<FocusOut>"):
            self.rows.bind(event, lambda _: self._kept is not None and self._say(_ADVICE))

        buttons = ttk.Frame(self)
        buttons.pack(fill="x")
        for text, action in (
            ("Change", partial(self._await_key, keeps=False)),
            ("Add", partial(self._await_key, keeps=True)),
            ("No Key", self._clear),
        ):
            ttk.Button(buttons, text=text, command=action).pack(side="left", padx=(0, gap))
        ttk.Button(buttons, text="Reset All", command=self._reset).pack(side="right")
        self.message = ttk.Label(self, wraplength=self.rows.winfo_reqwidth(), anchor="nw")
        self.message.pack(fill="x", pady=(gap, 0))
        self._say(_ADVICE)

    @property
    def _command(self) -> Command:
        return self._commands[self.rows.selection()[0]]

    def _await_key(self, keeps: bool) -> None:
        self.rows.focus_set()
        self._kept, self._disputed = self._keys.keys(self._command) * keeps, ""
        self._prompt(f"Press a key for {self._command.long_label}, or Escape to leave it.", "Bold")

    def _on_key(self, event: tk.Event[ttk.Treeview]) -> str | None:
        key = spelt(key_of(event))
        if self._kept is not None:
            self._take(self._kept, key)
        elif key in ("Enter", "Space"):
            self._await_key(keeps=False)
        elif key in ("Delete", "Backspace"):
            self._clear()
        else:
            return None
        return "break"

    def _take(self, kept: tuple[str, ...], key: str) -> None:
        command, shown = self._command, self._keys.shown(key)
        rivals = " and ".join(rival.long_label for rival in self._keys.rivals(command, key))
        if not key:
            return  # Perhaps Ctrl, on its way down.
        if FIXED_KEYS.get(key) is Command.BACK:
            self._say(_ADVICE)
        elif key in FIXED_KEYS:
            self._prompt(
                f"{shown} always means {FIXED_KEYS[key].long_label}. Press another.", "Error"
            )
        elif rivals and key != self._disputed:
            self._disputed = key
            self._prompt(f"{shown} is for {rivals}. Press it again to move it here.", "Error")
        else:
            self._keys.assign({command: (*kept, key)})
            moved = f"{shown} has moved from {rivals} to {command.long_label}."
            self._say(moved if rivals else f"{shown} is now for {command.long_label}.")

    def _clear(self) -> None:
        self._keys.assign({self._command: ()})
        fixed = self._keys.say(self._command, f"{{}} always means {self._command.long_label}.")
        self._say(fixed or f"{self._command.long_label} has no key now.")

    def _reset(self) -> None:
        self._keys.reset()
        self._say("Every command has its usual keys again.")

    def _choose_cursor(self) -> None:
        before = {command: self._keys.keys(command) for command in Command}
        self._keys.choose_cursor(self._cursor.chosen)
        moved = [
            self._keys.say(
                command,
                f"{command.long_label} is now on {{}}.",
                f"{command.long_label} has no key now.",
            )
            for command, keys in before.items()
            if command.row.place != BOARD and self._keys.keys(command) != keys
        ]
        self._say(" ".join(moved) or _ADVICE)

    def _prompt(self, text: str, style: str) -> None:
        self.message.configure(text=text, style=f"{style}.TLabel")

    def _say(self, text: str) -> None:
        """Also stops waiting for a key, and shows the keys in force."""
        self._kept = None
        self._prompt(text, "Faint")
        self._cursor.chosen = self._keys.cursor_choice
        for row, command in self._commands.items():
            self.tk.call(self.rows, "set", row, 1, "   ".join(self._keys.names(command)))
