"""This module holds the canvas that each part of the review's side panel is drawn on."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.gui.panels.buttons import GAP, ButtonSet, in_rows
from minesweeper.gui.panels.review.pen import Pen
from minesweeper.gui.theme.palette import Palette


class ClickArea(NamedTuple):
    """This is a stretch of a canvas's height that does something when it is clicked."""

    top: int
    bottom: int
    run: Callable[[], object]
    is_chosen: bool = False


class SideCanvas(tk.Canvas):
    """This canvas is filled from the top down, between `begin` and `finish`.

    `y` is how far down it has been filled, and `left` and `right` are its margins.
    """

    def __init__(self, master: tk.Misc, keys: Keymap, run: Callable[[Command], object]) -> None:
        super().__init__(master, width=1, height=1, highlightthickness=0)
        self.pen, self._keys = Pen(self), keys
        self.left = self.right = self.y = 0
        self.areas: list[ClickArea] = []
        self.heading_tops: list[int] = []
        self.buttons = ButtonSet(self, keys, run)
        self._actions = Actions()
        self._wanted: list[Command] = []
        self._windows: dict[Command, int] = {}

    def begin(self, palette: Palette, width: int, actions: Actions) -> None:
        self.pen.clear(palette)
        self.left, self.right, self.y = self.pen.px(8), width - self.pen.px(16), 0
        self.areas, self.heading_tops, self._actions, self._wanted = [], [], actions, []

    def finish(self) -> None:
        """Remove the buttons that were not asked for this time."""
        self.buttons.show(self._wanted, self._actions)
        for command in self._windows.keys() - set(self._wanted):
            self.delete(self._windows.pop(command))

    def skip(self, length: float) -> None:
        self.y += self.pen.px(length)

    def paragraph(self, text: str, colour: str = "", tag: str = "text") -> None:
        """Write text across the canvas, if there is any, with a little room above it."""
        if text:
            self.skip(4)
            width = self.right - self.left
            self.y = self.pen.text(self.left, self.y, text, None, colour, width=width, tag=tag)

    def heading(self, text: str, commands: Sequence[Command] = (), note: str = "") -> None:
        """Write a heading, then the keys that step through what is under it, then a note."""
        pen, palette = self.pen, self.pen.palette
        self.heading_tops.append(self.y)
        bottom = pen.text(self.left, self.y, text, pen.bold, tag="heading")
        x, middle = self.left + pen.bold.measure(text) + pen.px(8), (self.y + bottom) // 2
        for key in filter(None, map(self._keys.name, commands)):
            right = x + pen.sign.measure(key) + pen.px(8)
            pen.box(x, self.y + 1, right, bottom - 2, palette.ground, palette.line)
            pen.text(
                (x + right) // 2 + 1, middle, key, pen.sign, palette.faint, "center", tag="key"
            )
            x = right + pen.px(3)
        if note and x + pen.small.measure(note) > self.right:
            middle, bottom = middle + pen.line, bottom + pen.line
        pen.text(self.right, middle, note, pen.small, palette.faint, "e")
        self.y = bottom + pen.px(5)

    def button_rows(
        self,
        commands: Sequence[Command],
        left: int,
        right: int,
        labels: Sequence[Sequence[str]] = (),
    ) -> int:
        """Put buttons at `y`, in as many rows as they need. Return the x after the last one.

        `labels` holds the labels that the first buttons can have.
        """
        self._wanted += commands
        self.buttons.show([*self.buttons.buttons.keys() - set(commands), *commands], self._actions)
        gap, height = self.pen.px(GAP), self.buttons.height
        others = dict(zip(commands, labels, strict=False))
        widths = {
            command: self.buttons.width(command, right - left, others.get(command, ()))
            for command in commands
        }
        x = right
        for row in in_rows(widths, right - left, gap):
            x, self.y = left, self.y + gap
            for command, width in row.items():
                if command not in self._windows:
                    button = self.buttons.buttons[command]
                    self._windows[command] = self.create_window(0, 0, window=button, anchor="nw")
                self.coords(self._windows[command], x, self.y)
                self.itemconfigure(self._windows[command], width=width, height=height)
                x += width + gap
            self.y += height
        return x
