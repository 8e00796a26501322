"""This module holds the widgets that several dialogs share."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from tkinter import ttk
from typing import Literal, NamedTuple

from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import MAX_NAME
from minesweeper.gui.desktop.fonts import text_width
from minesweeper.gui.desktop.system import pixels

_MARGIN = "00"  # A table's column is this much wider than its text.
_ARROW_STEPS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}


def mode_labels() -> dict[str, str]:
    """Return each mode's translated label by its id, as a `RadioRow` takes them."""
    return {mode.value: mode.label for mode in Mode}


def shortened(widget: tk.Misc, text: str, room: int) -> str:
    """Return `text`, cut short with an ellipsis if it is wider than `room` pixels."""
    text = text[:MAX_NAME]
    while len(text) > 1 and text_width(widget, text) > room:
        text = text.removesuffix("…")[:-1] + "…"
    return text


def set_enabled(widget: ttk.Widget, is_enabled: object) -> None:
    """Grey a widget out unless `is_enabled` is true."""
    widget.state(["!disabled" if is_enabled else "disabled"])


def follow_text(entry: ttk.Entry, text: tk.StringVar, on_change: Callable[[], None]) -> None:
    """Call `on_change` whenever the entry's text changes, until the entry is destroyed.

    A trace that is never removed would keep the whole dialog in memory.
    """
    trace = text.trace_add("write", lambda *_trace: on_change())
    entry.bind("<Destroy>", lambda _event: text.trace_remove("write", trace))


class RadioRow(ttk.Frame):
    """This is a row of buttons of which one is chosen. `names` maps each id to its label.

    Tab stops at the chosen button only, and the arrow keys move the choice.
    """

    def __init__(
        self,
        master: tk.Misc,
        names: Mapping[str, str],
        chosen: str,
        on_change: Callable[[], None],
        style: str = "Toolbutton",
    ) -> None:
        super().__init__(master)
        self._chosen, self._on_change = tk.StringVar(self), on_change
        self.buttons: dict[str, ttk.Radiobutton] = {}
        for value, name in names.items():
            button = ttk.Radiobutton(self, text=name, value=value, style=style)
            button.configure(variable=self._chosen, command=partial(self._choose, value))
            for key, step in _ARROW_STEPS.items():
                button.bind(f"<{key}>", partial(self._on_arrow, step))
            self.buttons[value] = button
        self.chosen = chosen
        self._lay_out()

    @property
    def chosen(self) -> str:
        return self._chosen.get()

    @chosen.setter
    def chosen(self, value: str) -> None:
        self._chosen.set(value)
        for each, button in self.buttons.items():
            button.configure(takefocus=each == value)

    def _lay_out(self) -> None:
        for column, button in enumerate(self.buttons.values()):
            button.grid(row=0, column=column, sticky="ew")
            self.columnconfigure(column, weight=1, uniform="choices")

    def _choose(self, value: str) -> None:
        self.chosen = value
        # A click does not move the focus here, and keys would go on to a page that is now hidden.
        self.buttons[value].focus_set()
        self._on_change()

    def _on_arrow(self, step: int, _event: object) -> str:
        values = list(self.buttons)
        self._choose(values[(values.index(self.chosen) + step) % len(values)])
        return "break"


class RadioColumn(RadioRow):
    """This is a `RadioRow` that runs from top to bottom."""

    def _lay_out(self) -> None:
        for row, button in enumerate(self.buttons.values()):
            button.grid(row=row, column=0, sticky="ew")
        self.columnconfigure(0, weight=1)


class FlowRow(ttk.Frame):
    """This lays widgets out in a row, and goes on in a second one if they do not fit."""

    def __init__(self, master: tk.Misc, row_gap: int) -> None:
        super().__init__(master)
        self._gap, self._row_gap = pixels(self, 6), row_gap
        self._widgets: Sequence[tk.Widget] = ()
        self.bind("<Configure>", lambda _event: self._place_widgets())

    def arrange(self, widgets: Sequence[tk.Widget]) -> None:
        """Show these children, and no others."""
        for child in self.place_slaves():
            if child not in widgets:
                child.place_forget()
        self._widgets = widgets
        for widget in widgets:
            widget.bind("<Configure>", lambda _event: self._place_widgets())
        self._place_widgets()

    def _place_widgets(self) -> None:
        height = max((widget.winfo_reqheight() for widget in self._widgets), default=1)
        x, y, room = 0, 0, self.winfo_width()
        for widget in self._widgets:
            if x and room > 1 and x + widget.winfo_reqwidth() > room:
                x, y = 0, y + height + self._row_gap
            widget.place(x=x, y=y + height // 2, anchor="w")
            x += widget.winfo_reqwidth() + self._gap
        self.configure(height=y + height)


class Column(NamedTuple):
    """A column of a `Table` is as wide as its heading, its sample and the text in its rows."""

    heading: str
    sample: str = ""  # The widest text to expect, so that the column need not grow later.
    anchor: Literal["w", "e"] = "e"

    def width(self, widget: tk.Misc) -> int:
        """Return the width that the column starts with, in pixels."""
        widest = max(text_width(widget, self.heading), text_width(widget, self.sample))
        return widest + text_width(widget, _MARGIN)


class Table(ttk.Treeview):
    """A table shows rows of text under headings, and lets the player select one row."""

    def __init__(self, master: tk.Misc, columns: Sequence[Column], height: int) -> None:
        ids = [str(number) for number in range(len(columns))]
        super().__init__(master, columns=ids, show="headings", height=height, selectmode="browse")
        self._margin = text_width(self, _MARGIN)
        self._widths = [column.width(self) for column in columns]
        for name, (heading, _sample, anchor), width in zip(ids, columns, self._widths, strict=True):
            self.heading(name, text=heading, anchor=anchor)
            self.column(name, width=width, anchor=anchor)
        self.bind("<FocusIn>", self._start_at_the_top)

    def on_activate(self, action: Callable[[], object]) -> None:
        """Call `action` when a row is double-clicked, or Enter is pressed on the selected row."""

        def activate(event: tk.Event[ttk.Treeview]) -> str | None:
            is_key = event.type == tk.EventType.KeyPress
            if self.selection() and (is_key or self.identify_region(event.x, event.y) == "cell"):
                action()
                return "break"
            return None

        for sequence in ("<Double-ButtonRelease-1>", "<Return>", "<KP_Enter>"):
            self.bind(sequence, activate)

    def add_scrollbar(self) -> ttk.Scrollbar:
        """Add a slim scroll bar inside the table's right edge."""
        bar = ttk.Scrollbar(self.master, style="Slim.Vertical.TScrollbar", command=self.yview)
        bar.place(in_=self, relx=1, x=-1, y=1, relheight=1, height=-2, anchor="ne")
        self.configure(yscrollcommand=bar.set)
        return bar

    def clear(self) -> None:
        self.delete(*self.get_children())

    def add(self, values: Iterable[object]) -> str:
        """Add a row at the end, and return its id."""
        row = self.insert("", "end")
        for column, value in enumerate(values):
            self.set_text(row, column, str(value))
        return row

    def set_text(self, row: str, column: int, text: str) -> None:
        """Fill one cell, and widen its column if the text would not fit."""
        # Cell by cell, since tkinter's quoting of a whole row mangles backslashes and braces.
        self.tk.call(self, "set", row, column, text)
        needed = text_width(self, text) + self._margin // 2
        if needed > self._widths[column]:
            self._widths[column] = needed + self._margin // 2
            for number, width in enumerate(self._widths):
                self.column(number, width=width, minwidth=width)
            # A Treeview that is on the screen asks for a new size only when it is configured.
            self.configure(height=self.cget("height"))

    def _start_at_the_top(self, _: object) -> None:
        """Give a row the focus, because the arrow keys do nothing until one has it."""
        if not self.focus() and (rows := self.selection() or self.get_children()):
            self.focus(rows[0])
            if not self.selection():
                self.selection_set(rows[0])
