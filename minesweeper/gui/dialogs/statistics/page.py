"""Define the base class of Statistics' pages, a dropdown, and a runner for long work."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from time import perf_counter
from tkinter import ttk
from typing import Generic, NamedTuple, TypeVar

from minesweeper.coach.techniques import Technique
from minesweeper.controller.history.progress import Progress
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.widgets import Table
from minesweeper.gui.menus.colours import paint_menu
from minesweeper.gui.theme.palette import Palette

SLICE_SECONDS = 0.02

Value = TypeVar("Value")


class PageCallbacks(NamedTuple):
    """A page calls these to open a review, start puzzles or report a new selection."""

    review: Callable[[str], None]  # This takes a game's id.
    practise: Callable[[Technique], None]
    on_choice: Callable[[], None]  # This is called when a page's `game` or `technique` changes.


class Page(ttk.Frame):
    """This is the base class of the pages. Each shows one view of a `Progress`."""

    title: str  # This is marked with NP_("statistics page", ...), and translated where it is shown.

    def __init__(self, master: tk.Misc, palette: Palette, callbacks: PageCallbacks) -> None:
        self.gap = pixels(master, 8)
        super().__init__(master)
        self.palette, self.callbacks = palette, callbacks

    @property
    def game(self) -> str:
        """The id of the selected game, or an empty string."""
        return ""

    @property
    def technique(self) -> Technique | None:
        """The technique that the Practise button would open, if any."""
        return None

    def fill(self, progress: Progress) -> None:
        """Show the games of another mode, field or period."""
        raise NotImplementedError

    def stop_work(self) -> None:
        """Stop any background work, because the page is being hidden or closed."""

    def opens(self, rows: Table, action: Callable[[], object]) -> None:
        """Report the table's selection, and call `action` on a double click or Enter."""
        rows.bind("<<TreeviewSelect>>", lambda _: self.callbacks.on_choice(), add=True)
        rows.on_activate(action)


class Dropdown(ttk.Button, Generic[Value]):
    """This button opens a menu. A ttk.Menubutton would not give the dialog its grab back."""

    def __init__(
        self, master: tk.Misc, palette: Palette, on_choice: Callable[[Value], None]
    ) -> None:
        super().__init__(master, command=self._open_menu)
        self.choices = tk.Menu(self, tearoff=False)
        self._on_choice = on_choice
        self.paint(palette)

    def paint(self, palette: Palette) -> None:
        paint_menu(self.choices, palette)

    def set_choices(self, names: Mapping[Value, str], chosen: Value) -> None:
        """Fill the menu with these values and labels, and show the chosen one on the button."""
        self.configure(text=f"{names[chosen]} ▾")
        self.choices.delete(0, "end")
        for number, (value, name) in enumerate(names.items()):
            starts_column = number > 0 and number % 20 == 0
            self.choices.add_command(
                label=name, command=partial(self._on_choice, value), columnbreak=starts_column
            )

    def _open_menu(self) -> None:
        self.choices.tk_popup(self.winfo_rootx(), self.winfo_rooty() + self.winfo_height())


class SlicedRunner:
    """This runs long work in short slices, so that the window keeps responding."""

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._timer: str | None = None

    def run(self, steps: Iterator[None], after_slice: Callable[[bool], None]) -> None:
        """Run the first slice now. After each one, tell `after_slice` whether the work is done."""
        self.stop()
        deadline = perf_counter() + SLICE_SECONDS
        has_ended = not any(perf_counter() >= deadline for _ in steps)
        if not has_ended:
            # With a delay of 0, Tk would never be idle, and so would never draw.
            self._timer = self._widget.after(2, self.run, steps, after_slice)
        after_slice(has_ended)

    def stop(self) -> None:
        if self._timer is not None:
            self._widget.after_cancel(self._timer)
        self._timer = None
