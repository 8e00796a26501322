"""The Keys page of Preferences lets the player choose the keys of each command."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from minesweeper.controller.input.commands import (
    ANYWHERE,
    CURSOR_CHOICES,
    FIXED_KEYS,
    IN_REVIEW,
    ON_BOARD,
    Command,
    cursor_choice_label,
    place_label,
)
from minesweeper.controller.input.keymap import Keymap, key_id
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.widgets import Column, RadioRow, Table
from minesweeper.gui.dialogs.framework.wrapped_label import WrappedLabel
from minesweeper.gui.input.keyboard import key_of
from minesweeper.language import _, format_list, join_sentences, pgettext

_PLACES = ON_BOARD, ANYWHERE, IN_REVIEW  # The list shows the commands in this order.


def _instructions() -> str:
    return _("Choose a command, then Change or Add, and press the key.")


def _no_key_text(command: Command) -> str:
    return _("{command} has no key now.").format(command=command.long_label)


class KeysPage(ttk.Frame):
    def __init__(self, master: tk.Misc, keys: Keymap) -> None:
        super().__init__(master)
        self._keys, gap = keys, pixels(self, 8)
        # While the page waits for a key, this holds the keys that the command will keep.
        self._kept: tuple[str, ...] | None = None
        self._key_to_confirm = ""  # A key that another command has, and that was pressed once.

        top = ttk.Frame(self)
        top.pack(fill="x")
        ttk.Label(top, text=_("Move the cursor with")).pack(side="left", padx=(0, gap))
        names = {name: cursor_choice_label(name) for name in CURSOR_CHOICES}
        self._cursor = RadioRow(top, names, keys.cursor_choice, self._choose_cursor)
        self._cursor.pack(side="left", fill="x", expand=True)

        columns = (
            Column(_("Command"), anchor="w"),
            Column(_("Keys"), "Ctrl+Y   Ctrl+Shift+Z   0", "w"),
            Column(pgettext("where a key works", "Where"), anchor="w"),
        )
        self.rows = Table(self, columns, 9)
        self.rows.pack(fill="both", expand=True, pady=gap)
        self.rows.add_scrollbar()
        commands = [c for place in _PLACES for c in Command if c.spec.place == place]
        commands.remove(Command.BACK)
        # Hint and Odds come first, because pressing one by mistake costs a best time.
        commands.sort(key=lambda command: command not in (Command.HINT, Command.ODDS))
        self._commands = {
            self.rows.add((c.long_label, "", place_label(c.spec.place))): c for c in commands
        }
        self.rows.selection_set(next(iter(self._commands)))
        self.rows.bind("<KeyPress>", self._on_key)
        self.rows.bind("<Double-ButtonRelease-1>", lambda _event: self._await_key(keeps=False))
        for event in ("<<TreeviewSelect>>", "<FocusOut>"):
            self.rows.bind(
                event, lambda _event: self._kept is not None and self._finish(_instructions())
            )

        buttons = ttk.Frame(self)
        buttons.pack(fill="x")
        for text, action in (
            (_("Change"), partial(self._await_key, keeps=False)),
            (_("Add"), partial(self._await_key, keeps=True)),
            (_("No Key"), self._clear),
        ):
            ttk.Button(buttons, text=text, command=action).pack(side="left", padx=(0, gap))
        ttk.Button(buttons, text=_("Reset All"), command=self._reset).pack(side="right")
        self.message = WrappedLabel(self, wraplength=self.rows.winfo_reqwidth(), anchor="nw")
        self.message.pack(fill="x", pady=(gap, 0))
        self._finish(_instructions())

    @property
    def _command(self) -> Command:
        return self._commands[self.rows.selection()[0]]

    def _await_key(self, keeps: bool) -> None:
        """Wait for a key for the selected command. With `keeps`, its present keys stay."""
        self.rows.focus_set()
        self._kept = self._keys.keys(self._command) if keeps else ()
        self._key_to_confirm = ""
        prompt = _("Press a key for {command}, or Escape to leave it.")
        self._prompt(prompt.format(command=self._command.long_label), "Bold")

    def _on_key(self, event: tk.Event[ttk.Treeview]) -> str | None:
        key = key_id(key_of(event))
        if self._kept is not None:
            self._assign(self._kept, key)
        elif key in ("Enter", "Space"):
            self._await_key(keeps=False)
        elif key in ("Delete", "Backspace"):
            self._clear()
        else:
            return None
        return "break"

    def _assign(self, kept: tuple[str, ...], key: str) -> None:
        """Give the pressed key to the command. A key that is in use must be pressed twice."""
        command, shown = self._command, self._keys.shown(key)
        rivals = format_list(rival.long_label for rival in self._keys.rivals(command, key))
        if not key:
            return  # This may be Ctrl alone, pressed before the rest of a combination.
        if FIXED_KEYS.get(key) is Command.BACK:
            self._finish(_instructions())
        elif key in FIXED_KEYS:
            text = _("{key} always means {command}. Press another.")
            self._prompt(text.format(key=shown, command=FIXED_KEYS[key].long_label), "Error")
        elif rivals and key != self._key_to_confirm:
            self._key_to_confirm = key
            text = _("{key} is for {others}. Press it again to move it here.")
            self._prompt(text.format(key=shown, others=rivals), "Error")
        else:
            self._keys.assign({command: (*kept, key)})
            if rivals:
                text = _("{key} has moved from {others} to {command}.")
            else:
                text = _("{key} is now for {command}.")
            self._finish(text.format(key=shown, others=rivals, command=command.long_label))

    def _clear(self) -> None:
        command = self._command
        self._keys.assign({command: ()})
        fixed = _("{key} always means {command}.")
        self._finish(
            self._keys.say(command, fixed, _no_key_text(command), command=command.long_label)
        )

    def _reset(self) -> None:
        self._keys.reset()
        self._finish(_("Every command has its usual keys again."))

    def _choose_cursor(self) -> None:
        """Apply the chosen cursor keys, and say which other commands had to give way."""
        before = {command: self._keys.keys(command) for command in Command}
        self._keys.choose_cursor(self._cursor.chosen)
        moved = [
            self._keys.say(
                command,
                _("{command} is now on {key}."),
                _no_key_text(command),
                command=command.long_label,
            )
            for command, keys in before.items()
            if command.spec.place != ON_BOARD and self._keys.keys(command) != keys
        ]
        self._finish(join_sentences(*moved) or _instructions())

    def _prompt(self, text: str, style: str) -> None:
        self.message.configure(text=text, style=f"{style}.TLabel")

    def _finish(self, text: str) -> None:
        """Stop waiting for a key, show `text`, and list the keys as they now are."""
        self._kept = None
        self._prompt(text, "Faint")
        self._cursor.chosen = self._keys.cursor_choice
        for row, command in self._commands.items():
            self.rows.set_text(row, 1, "   ".join(self._keys.names(command)))
