"""What the pages share, and two small widgets."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from time import perf_counter
from tkinter import ttk
from typing import Generic, NamedTuple, TypeVar

from minesweeper.coach.techniques import Technique
from minesweeper.controller.history.progress import Progress
from minesweeper.gui.desktop.system import is_x11, pixels
from minesweeper.gui.dialogs.framework.widgets import Table
from minesweeper.gui.theme.palette import Palette

SLICE_SECONDS = 0.02

Value = TypeVar("Value")


class PageCallbacks(NamedTuple):
    """Where a page leads."""

    review: Callable[[str], None]  # Takes a game's id.
    practise: Callable[[Technique], None]
    on_choice: Callable[[], None]  # The page's `game` or `idea` has changed.


class Page(ttk.Frame):
    title: str

    def __init__(self, master: tk.Misc, palette: Palette, outlets: PageCallbacks) -> None:
        self.gap = pixels(master, 8)
        super().__init__(master)
        self.palette, self.outlets = palette, outlets

    @property
    def game(self) -> str:
        """The id of the chosen one, if any."""
        return ""

    @property
    def technique(self) -> Technique | None:
        return None

    def fill(self, progress: Progress) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """Stop any work."""

    def opens(self, rows: Table, action: Callable[[], object]) -> None:
        """Let a double click on a row, or Enter, do that."""

        def act(event: tk.Event[ttk.Treeview]) -> str | None:
            is_key = event.type == tk.EventType.KeyPress
            if rows.selection() and (is_key or rows.identify_region(event.x, event.y) == "cell"):
                action()
                return "break"
            return None

        rows.bind("<<TreeviewSelect>>", lambda _: self.outlets.on_choice(), add=True)
        for sequence in ("<Double-ButtonRelease-1>", "<Return>", "<KP_Enter>"):
            rows.bind(sequence, act)


class Dropdown(ttk.Button, Generic[Value]):
    """Not a Menubutton, which does not give the dialog its grab back."""

    def __init__(
        self, master: tk.Misc, palette: Palette, on_choice: Callable[[Value], None]
    ) -> None:
        super().__init__(master, command=self._drop)
        self.choices = tk.Menu(self, tearoff=False)
        self._on_choice = on_choice
        self.paint(palette)

    def paint(self, palette: Palette) -> None:
        if is_x11(self):  # The other systems draw their own menus.
            self.choices.configure(background=palette.card, foreground=palette.text, relief="solid")
            self.choices.configure(activebackground=palette.selection, activeborderwidth=0)
            self.choices.configure(activeforeground=palette.text, borderwidth=1)

    def offer(self, names: Mapping[Value, str], chosen: Value) -> None:
        self.configure(text=f"{names[chosen]} ▾")
        self.choices.delete(0, "end")
        for number, (value, name) in enumerate(names.items()):
            starts_column = number > 0 and number % 20 == 0
            self.choices.add_command(
                label=name, command=partial(self._on_choice, value), columnbreak=starts_column
            )

    def _drop(self) -> None:
        self.choices.tk_popup(self.winfo_rootx(), self.winfo_rooty() + self.winfo_height())


class SlicedRunner:
    """Runs long work in slices between the window's events."""

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._timer: str | None = None

    def run(self, steps: Iterator[None], after_slice: Callable[[bool], None]) -> None:
        """The first slice is run at once. `after_slice` is told whether the work has ended."""
        self.stop()
        deadline = perf_counter() + SLICE_SECONDS
        has_ended = not any(perf_counter() >= deadline for _ in steps)
        if not has_ended:
            # Not 0, or Tk would never be idle, and never draw.
            self._timer = self._widget.after(2, self.run, steps, after_slice)
        after_slice(has_ended)

    def stop(self) -> None:
        if self._timer is not None:
            self._widget.after_cancel(self._timer)
        self._timer = None
