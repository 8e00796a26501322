"""Let the player choose one value from a menu."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk
from typing import Generic, TypeVar

from minesweeper.gui.menus.colours import paint_menu
from minesweeper.gui.theme.palette import Palette

Value = TypeVar("Value")


class Dropdown(ttk.Button, Generic[Value]):
    """This button opens a menu. A ttk.Menubutton would not give the dialog its grab back."""

    def __init__(
        self, master: tk.Misc, palette: Palette, on_choice: Callable[[Value], None]
    ) -> None:
        super().__init__(master, command=self._open_menu, style="Dropdown.TButton")
        self.choices = tk.Menu(self, tearoff=False)
        self._on_choice = on_choice
        paint_menu(self.choices, palette)
        self.bind("<Down>", lambda _event: self.invoke())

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
