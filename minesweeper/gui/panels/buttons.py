"""The row of buttons beside the caption."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from minesweeper.controller.input.commands import Actions, Command
from minesweeper.gui.desktop.system import pixels

_LEAST_DIGITS = 6


class ButtonRow(tk.Frame):
    """A button never narrows while its row stands, so that the next click finds it in place."""

    def __init__(self, master: tk.Misc, run: Callable[[Command], object]) -> None:
        super().__init__(master)
        self._run = run
        self._buttons: dict[Command, ttk.Button] = {}
        self._widths: dict[Command, int] = {}

    def show(self, commands: Sequence[Command], actions: Actions) -> None:
        if list(commands) != list(self._buttons):
            for button in self._buttons.values():
                button.destroy()
            self._buttons, self._widths = {command: self._new(command) for command in commands}, {}
        for command, button in self._buttons.items():
            action = actions.get(command)
            if action is not None or not button.cget("text"):
                button.configure(text=(action and action.label) or command.label)
            button.state(["!disabled" if action else "disabled"])
            button.state(["selected" if action and action.checked else "!selected"])

    def lay_out(self, font: str, room: int, height: int) -> int:
        """Returns the width that the row takes, which is `room` at most if its labels allow."""
        if not self._buttons:
            return 0
        gap, least = pixels(self, 4), self._measure(font, "0" * _LEAST_DIGITS)
        labels = {
            c: self._measure(font, button.cget("text")) for c, button in self._buttons.items()
        }
        widths = {
            command: max(max(label, least) + 3 * gap, self._widths.get(command, 0))
            for command, label in labels.items()
        }
        self._widths = widths
        if sum(widths.values()) + gap * (len(widths) - 1) > room:
            gap //= 2
            spare = (room - sum(labels.values()) - gap * (len(widths) - 1)) // len(widths)
            widths = {command: label + max(spare, 2 * gap) for command, label in labels.items()}
        x = 0
        for command, button in self._buttons.items():
            button.place(x=x, width=widths[command], height=height)
            x += widths[command] + gap
        return x - gap

    def _measure(self, font: str, text: str) -> int:
        return int(self.tk.call("font", "measure", font, text))

    def _new(self, command: Command) -> ttk.Button:
        # The keys belong to the window, so these never take the focus.
        run = partial(self._run, command)
        return ttk.Button(self, style="Caption.TButton", takefocus=False, command=run)
