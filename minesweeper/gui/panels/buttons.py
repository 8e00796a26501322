"""This module draws the row of buttons in the caption panel."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from minesweeper.controller.input.commands import Actions, Command
from minesweeper.gui.desktop.fonts import text_width
from minesweeper.gui.desktop.system import pixels

_LEAST_DIGITS = 6  # A button has room for at least this many digits.


class ButtonRow(tk.Frame):
    """This row has one button for each command.

    While the commands stay the same, a button never gets narrower when its label changes. That
    keeps it under the pointer for the next click.
    """

    def __init__(self, master: tk.Misc, run: Callable[[Command], object]) -> None:
        super().__init__(master)
        self._run = run
        self._buttons: dict[Command, ttk.Button] = {}
        self._widths: dict[Command, int] = {}

    def show(self, commands: Sequence[Command], actions: Actions) -> None:
        """Show a button for each command, greyed if the command has no action."""
        if list(commands) != list(self._buttons):
            for button in self._buttons.values():
                button.destroy()
            self._buttons = {command: self._make_button(command) for command in commands}
            self._widths = {}
        for command, button in self._buttons.items():
            action = actions.get(command)
            if action is not None or not button.cget("text"):
                button.configure(text=(action and action.label) or command.label)
            button.state(["!disabled" if action else "disabled"])
            button.state(["selected" if action and action.checked else "!selected"])

    def lay_out(self, font: str, room: int, height: int) -> int:
        """Position the buttons and return the row's width, squeezing it into `room` if possible."""
        if not self._buttons:
            return 0
        gap, least = pixels(self, 4), text_width(self, "0" * _LEAST_DIGITS, font)
        label_widths = {
            command: text_width(self, button.cget("text"), font)
            for command, button in self._buttons.items()
        }
        widths = {
            command: max(max(label, least) + 3 * gap, self._widths.get(command, 0))
            for command, label in label_widths.items()
        }
        self._widths = widths
        if sum(widths.values()) + gap * (len(widths) - 1) > room:
            gap //= 2
            spare = (room - sum(label_widths.values()) - gap * (len(widths) - 1)) // len(widths)
            widths = {
                command: label + max(spare, 2 * gap) for command, label in label_widths.items()
            }
        x = 0
        for command, button in self._buttons.items():
            button.place(x=x, width=widths[command], height=height)
            x += widths[command] + gap
        return x - gap

    def _make_button(self, command: Command) -> ttk.Button:
        # These buttons never take the focus, so that the game's keys keep working.
        run = partial(self._run, command)
        return ttk.Button(self, style="Caption.TButton", takefocus=False, command=run)
