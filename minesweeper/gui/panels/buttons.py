"""This module draws the buttons around the board. Each runs a command and shows its key."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.gui.desktop.fonts import BUTTON_FONT, KEY_FONT, line_height, text_width
from minesweeper.gui.panels.zoom import zoomed
from minesweeper.language import pgettext

GAP = 6  # Between two buttons of a review, in pixels at 96 dpi.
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


class ButtonSet:
    """These are the buttons on one panel. A button is kept while it is wanted, with its focus."""

    def __init__(self, master: tk.Misc, keys: Keymap, run: Callable[[Command], object]) -> None:
        self._master, self._keys, self._run = master, keys, run
        self.buttons: dict[Command, CommandButton] = {}

    @property
    def height(self) -> int:
        return line_height(self._master, BUTTON_FONT) + zoomed(self._master, 10)

    def show(self, commands: Sequence[Command], actions: Actions) -> None:
        """Have a button for each command, greyed if the command has no action."""
        for command in self.buttons.keys() - set(commands):
            self.buttons.pop(command).destroy()
        for command in commands:
            if command not in self.buttons:
                self.buttons[command] = CommandButton(self._master, command, self._keys, self._run)
            button, action = self.buttons[command], actions.get(command)
            if action is not None:
                button.configure(text=action.label or command.label)
            button.state(["!disabled" if action else "disabled"])
            button.state(["selected" if action and action.checked else "!selected"])
            button.lift()  # Tab follows the stacking order.

    def width(self, command: Command, room: int, other_labels: Sequence[str] = ()) -> int:
        """Return a button's width, and show its key if that fits into `room`.

        It has room for `other_labels` too, so that nothing moves when its label changes.
        """
        button, padding = self.buttons[command], zoomed(self._master, 22)
        labels = button.cget("text"), *other_labels
        bare = max(text_width(button, text, BUTTON_FONT) for text in labels) + padding
        has_key = bare + button.key_width <= room
        button.show_key(has_key)
        return bare + button.key_width if has_key else min(bare, room)

    def width_without_key(self, command: Command) -> int:
        """Hide a button's key, which a tip then shows, and return the width of its label."""
        button = self.buttons[command]
        button.show_key(False, 0)
        return text_width(button, button.cget("text"), BUTTON_FONT) + zoomed(button, 14)


class ButtonRow(tk.Frame):
    """This is the caption's row of buttons, with one for each command.

    While the commands stay the same, a button never gets narrower when its label changes. That
    keeps it under the pointer for the next click.
    """

    def __init__(self, master: tk.Misc, keys: Keymap, run: Callable[[Command], object]) -> None:
        super().__init__(master)
        self._set = ButtonSet(self, keys, run)
        self._labels: dict[Command, set[str]] = {}  # Every label that each button has had.
        self._measured: dict[tuple[object, str], int] = {}  # Widths, by font and label.

    def show(self, commands: Sequence[Command], actions: Actions) -> None:
        """Show a button for each command, greyed if the command has no action."""
        self._set.show(commands, actions)
        if list(commands) != list(self._labels):
            self._labels = {command: set() for command in commands}
        for command, labels in self._labels.items():
            labels.add(self._set.buttons[command].cget("text"))

    def lay_out(self, room: int, height: int, limit: int | None) -> tuple[int, int]:
        """Position the buttons, squeezing them into `room` if possible, and return their size.

        If even the bare labels are wider than `limit`, they go on in another row.
        """
        if not self._labels:
            return 0, 0
        gap, least_padding = self._gap_and_least_padding()
        least = {command: self._label_width(command) + least_padding for command in self._labels}
        rows = [
            self._squeeze(list(row), room, gap, least_padding)
            for row in ([least] if limit is None else in_rows(least, limit, gap))
        ]
        widest = max(row_width(row, gap) for row in rows)
        for number, row in enumerate(rows):
            x, y = (widest - row_width(row, gap)) // 2, number * (height + gap)
            for command, width in row.items():
                self._set.buttons[command].place(x=x, y=y, width=width, height=height)
                x += width + gap
        return widest, len(rows) * (height + gap) - gap

    def count_rows(
        self, commands: Sequence[Command], font: tuple[str, int, str], limit: int
    ) -> int:
        """Return how many rows `lay_out` would need for these commands, without showing them."""
        gap, least_padding = self._gap_and_least_padding()
        least = {}
        for command in commands:
            key = font, command.label
            if key not in self._measured:  # Tk would load the font again for every question.
                self._measured[key] = int(self.tk.call("font", "measure", *key))
            least[command] = self._measured[key] + least_padding
        return len(in_rows(least, limit, gap))

    def _gap_and_least_padding(self) -> tuple[int, int]:
        gap = zoomed(self, 3)
        return gap, 2 * gap + 2

    def _label_width(self, command: Command) -> int:
        return max(text_width(self, text, BUTTON_FONT) for text in self._labels[command])

    def _squeeze(
        self, commands: list[Command], room: int, gap: int, least_padding: int
    ) -> dict[Command, int]:
        """Return the widths of one row's buttons, and show the keys that fit into `room`.

        The padding gives way first, and then the keys, starting with the longest.
        """
        buttons, count = self._set.buttons, len(commands)
        labels = {command: self._label_width(command) for command in commands}
        keys = {command: buttons[command].key_width for command in commands}
        spare = room - row_width(labels, gap)
        while any(keys.values()) and sum(keys.values()) + count * least_padding > spare:
            keys[max(keys, key=keys.__getitem__)] = 0
        padding = (spare - sum(keys.values())) // count
        if padding >= 7 * gap:
            least = text_width(self, "0" * _LEAST_DIGITS, BUTTON_FONT)
            labels = {command: max(width, least) for command, width in labels.items()}
        padding = max(least_padding, min(padding, 5 * gap))
        for command in commands:
            buttons[command].show_key(keys[command] > 0, max(padding // 2 - 4, 0))
        return {command: labels[command] + keys[command] + padding for command in commands}


def in_rows(widths: dict[Command, int], room: int, gap: int) -> list[dict[Command, int]]:
    """Split buttons of these widths into rows that each fit into `room`."""
    rows: list[dict[Command, int]] = []
    for command, width in widths.items():
        if not rows or row_width(rows[-1], gap) + gap + width > room:
            rows.append({})
        rows[-1][command] = width
    return rows


def row_width(widths: dict[Command, int], gap: int) -> int:
    return sum(widths.values()) + gap * (len(widths) - 1)


def button_states(commands: Sequence[Command], actions: Actions, keys: Keymap) -> object:
    """Return a value that changes whenever the label, key or state of one of these buttons does."""
    offered = [actions.get(command) for command in commands]
    looks = [(action.checked, action.label) if action else None for action in offered]
    return commands, looks, [keys.keys(command) for command in commands]
