"""This module draws the buttons under the board, each of which runs a command and shows its key."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.gui.desktop.fonts import BUTTON_FONT, KEY_FONT, text_width
from minesweeper.gui.panels.zoom import zoomed
from minesweeper.language import pgettext

_LEAST_DIGITS = 5  # A button has room for a label of at least this many digits.


class CommandButton(ttk.Button):
    """This button runs a command, and shows the command's key after its label.

    Tab gives it the focus, but a click does not, so that Space goes on opening cells. Where the key
    is left out for lack of room, a tip shows it while the button has the pointer or the focus.
    """

    def __init__(
        self, master: tk.Misc, command: Command, keys: Keymap, run: Callable[[Command], object]
    ) -> None:
        super().__init__(master, text=command.label, command=partial(run, command))
        self.configure(style="Caption.TButton")
        self.command, self._keys = command, keys
        window = self.winfo_toplevel()
        self.key_label = ttk.Label(self, style="Key.TLabel")
        self.tip = ttk.Label(window, style="Tip.TLabel")
        # `Keyboard`, which listens on the window, must see Space before ttk does.
        self.bindtags((str(self), str(window), "TButton", "all"))
        for widget in (self, self.key_label):
            widget.bind("<ButtonPress-1>", self._on_press)
        self.key_label.bind("<ButtonRelease-1>", self._on_release_over_key)
        self.key_label.bind("<Enter>", lambda _event: self.state(["active"]))
        self.key_label.bind("<Leave>", lambda _event: self.state(["!active", "!pressed"]))
        for sequence in ("<Enter>", "<FocusIn>"):
            self.bind(sequence, self._show_tip)
        for sequence in ("<Leave>", "<FocusOut>", "<Unmap>"):
            self.bind(sequence, lambda _event: self.tip.place_forget())
        self.show_key(True)

    @property
    def key_width(self) -> int:
        """Return the width that the key adds to the button when it is shown."""
        key = self._keys.name(self.command)
        return text_width(self, key, KEY_FONT) + zoomed(self, 6) if key else 0

    def show_key(self, is_shown: bool, padding: int | None = None) -> None:
        """Show or hide the key. Call this again when the zoom or the player's keys have changed."""
        side = zoomed(self, 5) if padding is None else padding
        room = self.key_width if is_shown else 0
        self.configure(padding=(side, 0, side + room, 0))
        if room:
            self.key_label.configure(text=self._keys.name(self.command), padding=(1, 0))
            self.key_label.place(relx=1, x=-side - 2, rely=0.5, anchor="e", bordermode="outside")
        else:
            self.key_label.place_forget()

    def destroy(self) -> None:
        self.tip.destroy()
        super().destroy()

    def _on_press(self, _event: object) -> str:
        if self.instate(["!disabled"]):
            self.state(["pressed"])
        return "break"  # ttk would also give the button the focus.

    def _on_release_over_key(self, _event: object) -> None:
        if self.instate(["pressed"]):
            self.state(["!pressed"])
            self.invoke()

    def _show_tip(self, _event: object) -> None:
        key = self._keys.name(self.command)
        if not key or self.key_label.winfo_manager():
            return
        # Translators: The tip over a button, as in "Undo (Ctrl+Z)".
        template = pgettext("button tip", "{command} ({key})")
        self.tip.configure(text=template.format(command=self.command.long_label, key=key))
        window = self.winfo_toplevel()
        furthest = window.winfo_width() - self.tip.winfo_reqwidth()
        x = min(self.winfo_rootx() - window.winfo_rootx(), furthest)
        self.tip.place(x=max(x, 0), y=self.winfo_rooty() - window.winfo_rooty() - 2, anchor="sw")
        self.tip.lift()


class ButtonRow(tk.Frame):
    """This row has one button for each command.

    While the commands stay the same, a button never gets narrower when its label changes. That
    keeps it under the pointer for the next click.
    """

    def __init__(self, master: tk.Misc, keys: Keymap, run: Callable[[Command], object]) -> None:
        super().__init__(master)
        self._keys, self._run = keys, run
        self._buttons: dict[Command, CommandButton] = {}
        self._labels: dict[Command, set[str]] = {}  # Every label that each button has had.

    def show(self, commands: Sequence[Command], actions: Actions) -> None:
        """Show a button for each command, greyed if the command has no action."""
        if list(commands) != list(self._buttons):
            self._replace_buttons(commands)
        for command, button in self._buttons.items():
            if action := actions.get(command):
                button.configure(text=action.label or command.label)
            self._labels[command].add(button.cget("text"))
            button.state(["!disabled" if action else "disabled"])
            button.state(["selected" if action and action.checked else "!selected"])

    def lay_out(self, room: int, height: int) -> int:
        """Position the buttons and return the row's width, squeezing it into `room` if possible.

        The padding gives way first, and then the keys, starting with the longest.
        """
        if not self._buttons:
            return 0
        gap, count = zoomed(self, 3), len(self._buttons)
        labels = {
            command: max(text_width(self, text, BUTTON_FONT) for text in texts)
            for command, texts in self._labels.items()
        }
        keys = {command: button.key_width for command, button in self._buttons.items()}
        spare = room - sum(labels.values()) - gap * (count - 1)
        least_padding = 2 * gap + 2
        while any(keys.values()) and sum(keys.values()) + count * least_padding > spare:
            keys[max(keys, key=keys.__getitem__)] = 0
        padding = (spare - sum(keys.values())) // count
        if padding >= 7 * gap:
            least = text_width(self, "0" * _LEAST_DIGITS, BUTTON_FONT)
            labels = {command: max(width, least) for command, width in labels.items()}
        padding = max(least_padding, min(padding, 5 * gap))
        x = 0
        for command, button in self._buttons.items():
            width = labels[command] + keys[command] + padding
            button.show_key(keys[command] > 0, max(padding // 2 - 4, 0))
            button.place(x=x, width=width, height=height)
            x += width + gap
        return x - gap

    def _replace_buttons(self, commands: Sequence[Command]) -> None:
        """Make the row hold these buttons. One that stays keeps the focus."""
        old, self._buttons = self._buttons, {}
        for command in commands:
            button = old.pop(command, None) or CommandButton(self, command, self._keys, self._run)
            button.lift()  # Tab follows the stacking order.
            self._buttons[command] = button
        for button in old.values():
            button.destroy()
        self._labels = {command: set() for command in commands}
