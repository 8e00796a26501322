"""The dialogs that are open, and what they all need to know of the window under them."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import Protocol

from minesweeper.gui.theme.palette import Palette


class Modal(Protocol):
    def close(self) -> None: ...

    def take_over(self) -> None:
        """Take the keyboard and the pointer."""


class Covered(Protocol):
    """The input of the window under a dialog."""

    def let_go(self) -> None: ...

    def ignore_echo_of(self, click: tk.Event[tk.Misc]) -> None: ...


class DialogStack:
    def __init__(
        self,
        root: tk.Tk,
        palette: Callable[[], Palette],
        covered: Covered,
        on_closed: Callable[[], None],
    ) -> None:
        self.root, self.palette, self.covered = root, palette, covered
        self.on_closed = on_closed
        self.open: list[Modal] = []  # The one on top is last.
        self.has_ended = False  # The program has, perhaps while a file chooser was waiting.

    @property
    def top(self) -> tk.Tk | tk.Toplevel:
        return next((each for each in self.open[-1:] if isinstance(each, tk.Toplevel)), self.root)

    def end(self) -> None:
        self.has_ended = True
        while self.open:
            self.open[-1].close()
