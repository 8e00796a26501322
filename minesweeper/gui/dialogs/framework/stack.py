"""Keep track of the open dialogs, and of what they need to know about the main window."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import Protocol

from minesweeper.gui.desktop.system import is_x11
from minesweeper.gui.input.input_filter import InputFilter
from minesweeper.gui.theme.palette import Palette


class OwnerInput(Protocol):
    """Dialogs use this to filter the main window's input, and to release its held buttons."""

    input_filter: InputFilter

    def forget_buttons(self) -> None: ...


class DialogStack:
    """This holds the open dialogs, in the order in which they were opened."""

    def __init__(
        self,
        root: tk.Tk,
        palette: Callable[[], Palette],
        owner_input: OwnerInput,
        on_closed: Callable[[], None],
    ) -> None:
        self.root, self.palette, self.owner_input = root, palette, owner_input
        self.on_closed = on_closed
        self.open = owner_input.input_filter.modals  # The one on top is last.
        self.has_ended = False  # The program can end while a file chooser is still waiting.
        root.bind("<FocusIn>", self._on_focus, add="+")
        if is_x11(root):  # Under a grab Tk keeps that event to itself, and drops every key.
            root.protocol("WM_TAKE_FOCUS", self._on_focus)

    @property
    def top(self) -> tk.Tk | tk.Toplevel:
        """Return the dialog on top, or the main window if none is open."""
        windows = (each for each in reversed(self.open) if isinstance(each, tk.Toplevel))
        return next(windows, self.root)

    def repaint(self) -> None:
        """Give every open dialog the current palette."""
        for dialog in self.open:
            dialog.paint(self.palette())

    def close_all(self) -> None:
        while self.open:
            self.open[-1].close()

    def end(self) -> None:
        """Close every dialog because the program is ending."""
        self.has_ended = True
        self.close_all()

    def _on_focus(self, *_: object) -> None:
        """Give the keyboard back to the top dialog, as after a click on the window's title bar."""
        if self.open:
            self.open[-1].take_over()
