"""Widgets that the best times and the statistics share."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Mapping, Sequence
from tkinter import ttk
from typing import Literal, NamedTuple

from minesweeper.core.record.record import Record
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import MAX_NAME, sentence
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.messages import tell
from minesweeper.store import Store

MODE_NAMES = {mode.value: mode.label for mode in Mode}


def shortened(widget: tk.Misc, text: str, digits: int) -> str:
    """`text`, cut with an ellipsis if it is wider than that many digits."""

    def width(words: str) -> int:
        return int(widget.tk.call("font", "measure", "TkDefaultFont", words))

    room, text = width("0" * digits), text[:MAX_NAME]
    while width(text) > room:
        text = text.removesuffix("…")[:-1] + "…"
    return text


class RadioRow(ttk.Frame):
    """A row of choices, of which one is on."""

    def __init__(
        self, master: tk.Misc, names: Mapping[str, str], chosen: str, on_change: Callable[[], None]
    ) -> None:
        super().__init__(master)
        self._chosen = tk.StringVar(self, chosen)
        for column, (value, name) in enumerate(names.items()):
            choice = ttk.Radiobutton(self, text=name, value=value, style="Toolbutton")
            choice.configure(variable=self._chosen, command=on_change)
            choice.grid(row=0, column=column, sticky="ew")
            self.columnconfigure(column, weight=1, uniform="choices")

    @property
    def chosen(self) -> str:
        return self._chosen.get()

    @chosen.setter
    def chosen(self, value: str) -> None:
        self._chosen.set(value)


class Column(NamedTuple):
    heading: str
    digits: int  # Its width, in the widths of a digit.
    anchor: Literal["w", "e"] = "e"


class Table(ttk.Treeview):
    def __init__(self, master: tk.Misc, columns: Sequence[Column], height: int) -> None:
        ids = [str(number) for number in range(len(columns))]
        super().__init__(master, columns=ids, show="headings", height=height, selectmode="browse")
        digit = int(self.tk.call("font", "measure", "TkDefaultFont", "0"))
        for name, (heading, digits, anchor) in zip(ids, columns, strict=True):
            self.heading(name, text=heading, anchor=anchor)
            self.column(name, width=digits * digit, anchor=anchor)
        self.bind("<FocusIn>", self._start_at_the_top)

    def add_scrollbar(self) -> ttk.Scrollbar:
        """A slim one, inside the list's right edge."""
        bar = ttk.Scrollbar(self.master, style="Slim.Vertical.TScrollbar", command=self.yview)
        bar.place(in_=self, relx=1, x=-1, y=1, relheight=1, height=-2, anchor="ne")
        self.configure(yscrollcommand=bar.set)
        return bar

    def clear(self) -> None:
        self.delete(*self.get_children())

    def add(self, values: Iterable[object]) -> str:
        row = self.insert("", "end")
        # One by one, since tkinter's quoting of a whole row mangles backslashes and braces.
        for column, value in enumerate(values):
            self.tk.call(self, "set", row, column, str(value))
        return row

    def _start_at_the_top(self, _: object) -> None:
        """Without a focused row the arrow keys do nothing."""
        if not self.focus() and (rows := self.selection() or self.get_children()):
            self.focus(rows[0])
            if not self.selection():
                self.selection_set(rows[0])


class ReplayOpener:
    """Lets the rows of a list open their games: by a double click, Enter or a button."""

    def __init__(
        self, dialog: Dialog, rows: Table, store: Store, review: Callable[[Record], None]
    ) -> None:
        self.games: dict[str, str] = {}  # The id of each row's game.
        self._dialog, self._store, self._review = dialog, store, review
        self._rows = rows
        self._button = dialog.button("Review", self._open)
        self._button.state(["disabled"])
        rows.bind("<<TreeviewSelect>>", lambda _: self._offer())
        rows.bind("<Double-ButtonRelease-1>", self._on_double_click)
        rows.bind("<Return>", lambda _: self._open())

    def clear(self) -> None:
        self._rows.clear()
        self.games.clear()
        self._offer()

    def selected(self) -> str | None:
        return next((self.games.get(row) for row in self._rows.selection()), None)

    def _offer(self) -> None:
        has_replay = self._store.history.has_replay(self.selected() or "")
        self._button.state(["!disabled" if has_replay else "disabled"])

    def _on_double_click(self, event: tk.Event[ttk.Treeview]) -> None:
        if self._rows.identify_row(event.y):
            self._open()

    def _open(self) -> str | None:
        game = self.selected()
        if game is None:
            return None
        try:
            self._review(self._store.history.replay(game))
        except ValueError as error:
            tell(self._dialog.stack, "Review", sentence(error))
        else:
            self._dialog.close()
        return "break"
