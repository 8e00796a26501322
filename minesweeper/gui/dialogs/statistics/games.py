"""Show the page that lists every game."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from functools import partial
from tkinter import ttk

from minesweeper.coach.progress import games_text
from minesweeper.controller.history.progress import Progress, game_headings, game_texts
from minesweeper.core.metrics.past_game import PastGame, Result
from minesweeper.gui.dialogs.framework.widgets import Column, RadioRow, Table
from minesweeper.gui.dialogs.statistics.page import Page, PageCallbacks
from minesweeper.gui.theme.palette import Palette
from minesweeper.language import NP_, _, pgettext
from minesweeper.store.history.query import SortOrder

_LEFT_ALIGNED = SortOrder.DATE, SortOrder.RESULT
_FILTERS = {
    "all": tuple(Result),
    "won": (Result.WON, Result.HELPED),
    "lost": (Result.LOST,),
    "abandoned": (Result.ABANDONED, Result.RESTART),
}
# The first click on a heading puts the best games on top, which for these means ascending.
_SMALLEST_FIRST = SortOrder.RESULT, SortOrder.TIME, SortOrder.CLICKS


class GamesPage(Page):
    """This page loads more games as it is scrolled, so that a long history opens quickly."""

    title = NP_("statistics page", "Games")

    def __init__(self, master: tk.Misc, palette: Palette, callbacks: PageCallbacks) -> None:
        super().__init__(master, palette, callbacks)
        self._progress: Progress | None = None
        self._order, self._descending = SortOrder.DATE, True
        self._pages: Iterator[list[PastGame]] = iter(())
        self._games: dict[str, str] = {}
        bar = ttk.Frame(self)
        bar.pack(fill="x", pady=(0, self.gap))
        labels = {
            "all": pgettext("games to list", "All"),
            "won": pgettext("games to list", "Won"),
            "lost": pgettext("games to list", "Lost"),
            "abandoned": pgettext("games to list", "Abandoned"),
        }
        self._filter = RadioRow(bar, labels, "all", self._list)
        for choice in self._filter.winfo_children():
            choice["style"] = "Small.Toolbutton"
        self._filter.pack(side="left")
        self._restarts = tk.BooleanVar(self, False)
        restarts = ttk.Checkbutton(bar, text=_("Show restarts"), variable=self._restarts)
        restarts.configure(command=self._list)
        restarts.pack(side="left", padx=2 * self.gap)
        self.total = ttk.Label(bar, style="Faint.TLabel")
        self.total.pack(side="right")
        samples = {
            SortOrder.DATE: "0000-00-00 00:00",
            SortOrder.RESULT: pgettext("game result", "Abandoned, imported"),
            SortOrder.BBBV: "000/000",
        }
        columns = [
            Column(
                heading, samples.get(order, f"{heading} ▾"), "w" if order in _LEFT_ALIGNED else "e"
            )
            for order, heading in zip(SortOrder, game_headings(), strict=True)
        ]
        # An empty last column makes room for the scroll bar.
        self.rows = Table(self, [*columns, Column("")], 1)
        self.rows.column(str(len(columns)), stretch=False, minwidth=0)
        self.rows.tag_configure("unwon", foreground=palette.faint)
        self.rows.pack(fill="both", expand=True)
        self._bar = self.rows.add_scrollbar()
        self.rows.configure(yscrollcommand=self._on_scroll)
        self.opens(self.rows, lambda: callbacks.review(self.game))
        for number, order in enumerate(SortOrder):
            self.rows.heading(str(number), command=partial(self._sort, order))

    @property
    def game(self) -> str:
        return next((self._games[row] for row in self.rows.selection()), "")

    def fill(self, progress: Progress) -> None:
        self._progress = progress
        self._list()

    def _sort(self, order: SortOrder) -> None:
        """Sort by a column, or reverse the order if it is already sorted by that column."""
        is_same_column = order == self._order
        self._descending = not self._descending if is_same_column else order not in _SMALLEST_FIRST
        self._order = order
        self._list()

    def _list(self) -> None:
        """Start the list again with the current filter and order."""
        if self._progress is None:
            return
        hidden = None if self._restarts.get() else Result.RESTART
        results = [result for result in _FILTERS[self._filter.chosen] if result is not hidden]
        for number, (order, heading) in enumerate(zip(SortOrder, game_headings(), strict=True)):
            arrow = (" ▾" if self._descending else " ▴") if order == self._order else ""
            self.rows.heading(str(number), text=heading + arrow)
        self.total.configure(text=games_text(self._progress.query.count(*results)))
        self._pages = self._progress.games(results, self._order, self._descending)
        self.rows.clear()
        self._games.clear()
        self._add_page()
        self.rows.yview_moveto(0)
        self.callbacks.on_choice()

    def _add_page(self) -> None:
        for game in next(self._pages, ()):
            tags = "" if game.result.is_win else "unwon"
            self._games[self.rows.insert("", "end", values=game_texts(game), tags=tags)] = game.id

    def _on_scroll(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        if float(last) > 0.95 and self.rows.winfo_height() > 1:
            self._add_page()
