"""The page that lists every game."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from functools import partial
from tkinter import ttk

from minesweeper.coach.progress import games_text
from minesweeper.controller.history.progress import ORDERS, Progress, game_texts
from minesweeper.core.metrics.past_game import PastGame, Result
from minesweeper.gui.dialogs.framework.widgets import Column, RadioRow, Table
from minesweeper.gui.dialogs.statistics.page import Page, PageCallbacks
from minesweeper.gui.theme.palette import Palette

_DIGITS = {"date": 16, "result": 21, "ms": 10, "efficiency": 11}
_FILTERS = {
    "All": tuple(Result),
    "Won": (Result.WON, Result.HELPED),
    "Lost": (Result.LOST,),
    "Abandoned": (Result.ABANDONED, Result.RESTART),
}
_SMALLEST_FIRST = "result", "ms", "clicks"  # So a first click on any heading brings up the best.


class GamesPage(Page):
    """The list grows by a page as it is scrolled, so a long history costs nothing to open."""

    title = "Games"

    def __init__(self, master: tk.Misc, palette: Palette, outlets: PageCallbacks) -> None:
        super().__init__(master, palette, outlets)
        self._progress: Progress | None = None
        self._order, self._descending = "date", True
        self._pages: Iterator[list[PastGame]] = iter(())
        self._games: dict[str, str] = {}
        bar = ttk.Frame(self)
        bar.pack(fill="x", pady=(0, self.gap))
        self._filter = RadioRow(bar, {name: name for name in _FILTERS}, "All", self._list)
        for choice in self._filter.winfo_children():
            choice["style"] = "Small.Toolbutton"
        self._filter.pack(side="left")
        self._restarts = tk.BooleanVar(self, False)
        restarts = ttk.Checkbutton(bar, text="Show restarts", variable=self._restarts)
        restarts.configure(command=self._list)
        restarts.pack(side="left", padx=2 * self.gap)
        self.total = ttk.Label(bar, style="Faint.TLabel")
        self.total.pack(side="right")
        columns = [
            Column(heading, _DIGITS.get(order, 8), "w" if order in ("date", "result") else "e")
            for order, heading in ORDERS.items()
        ]
        self.rows = Table(self, [*columns, Column("", 2)], 1)  # The last is under the scroll bar.
        self.rows.column(str(len(columns)), stretch=False, minwidth=0)
        self.rows.tag_configure("unwon", foreground=palette.faint)
        self.rows.pack(fill="both", expand=True)
        self._bar = self.rows.add_scrollbar()
        self.rows.configure(yscrollcommand=self._on_scroll)
        self.opens(self.rows, lambda: outlets.review(self.game))
        for number, order in enumerate(ORDERS):
            self.rows.heading(str(number), command=partial(self._sort, order))

    @property
    def game(self) -> str:
        return next((self._games[row] for row in self.rows.selection()), "")

    def fill(self, progress: Progress) -> None:
        self._progress = progress
        self._list()

    def _sort(self, order: str) -> None:
        turns = order == self._order
        self._descending = not self._descending if turns else order not in _SMALLEST_FIRST
        self._order = order
        self._list()

    def _list(self) -> None:
        if self._progress is None:
            return
        hidden = None if self._restarts.get() else Result.RESTART
        results = [result for result in _FILTERS[self._filter.chosen] if result is not hidden]
        for number, (order, heading) in enumerate(ORDERS.items()):
            arrow = (" ▾" if self._descending else " ▴") if order == self._order else ""
            self.rows.heading(str(number), text=heading + arrow)
        self.total.configure(text=games_text(self._progress.query.count(*results)))
        self._pages = self._progress.games(results, self._order, self._descending)
        self.rows.clear()
        self._games.clear()
        self._add_page()
        self.rows.yview_moveto(0)
        self.outlets.on_choice()

    def _add_page(self) -> None:
        for game in next(self._pages, ()):
            tags = "" if game.result.is_win else "unwon"
            self._games[self.rows.insert("", "end", values=game_texts(game), tags=tags)] = game.id

    def _on_scroll(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        if float(last) > 0.95 and self.rows.winfo_height() > 1:
            self._add_page()
