"""This module lays out a review's buttons in as many rows as their labels need."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence

from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.gui.desktop.fonts import BUTTON_FONT, line_height, text_width
from minesweeper.gui.panels.buttons import CommandButton
from minesweeper.gui.panels.zoom import zoomed

GAP = 6  # Between two buttons, in pixels at 96 dpi.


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


def states_of(
    widget: tk.Misc, commands: Sequence[Command], actions: Actions, keys: Keymap
) -> tuple[object, ...]:
    """Return all that the look of these buttons depends on, to tell whether it has changed."""
    offered = [actions.get(command) for command in commands]
    looks = [(action.checked, action.label) if action else None for action in offered]
    bound = [keys.keys(command) for command in commands]
    return commands, looks, bound, line_height(widget, BUTTON_FONT)
