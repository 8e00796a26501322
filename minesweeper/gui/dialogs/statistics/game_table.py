"""List games in a table that reads them as it is scrolled, so that a long history opens quickly."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import overload

from minesweeper.controller.review.series import GameToReview
from minesweeper.controller.statistics.games import GameList, game_headings, game_texts
from minesweeper.core.metrics.past_game import PastGame
from minesweeper.gui.dialogs.framework.widgets import Column, Table
from minesweeper.gui.theme.palette import Palette
from minesweeper.language import pgettext
from minesweeper.store.history.query import SortOrder

_LEFT_ALIGNED = SortOrder.DATE, SortOrder.RESULT
# A column first sorts the best games to the top, which for these means ascending.
_SMALLEST_FIRST = SortOrder.RESULT, SortOrder.TIME, SortOrder.CLICKS
_ROWS_AT_A_TIME = 30


@dataclass
class Sorting:
    """This is the order of the list."""

    order: SortOrder = SortOrder.DATE
    descending: bool = True

    def choose(self, order: SortOrder) -> None:
        """Sort by a column, or reverse the order if the list is sorted by that column already."""
        is_same_column = order is self.order
        self.descending = not self.descending if is_same_column else order not in _SMALLEST_FIRST
        self.order = order


class LoadedGames:
    """These are the games of a list, as far as they have been read from the history."""

    def __init__(self, found: GameList) -> None:
        self.count, self._pages = found.count, found.pages
        self.loaded: list[PastGame] = []

    def load(self, count: int) -> None:
        """Read on until this many games are loaded, or the list ends."""
        while len(self.loaded) < count and (page := next(self._pages, None)):
            self.loaded += page


class ListedGames(Sequence[GameToReview]):
    """This lets a review step through a list, which is read as the review gets there."""

    def __init__(self, games: LoadedGames, to_review: Callable[[str], GameToReview]) -> None:
        self._games, self._to_review = games, to_review

    def __len__(self) -> int:
        return self._games.count

    @overload
    def __getitem__(self, index: int) -> GameToReview: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[GameToReview]: ...

    def __getitem__(self, index: int | slice) -> GameToReview | Sequence[GameToReview]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        index, loaded = range(len(self))[index], self._games.loaded
        # Stepping back from the first game must not read a whole long history to find its last.
        if index <= len(loaded):
            self._games.load(index + 1)
        if index >= len(loaded):
            return GameToReview(lambda: None)
        return self._to_review(loaded[index].id)


def _columns() -> list[Column]:
    samples = {
        SortOrder.DATE: "0000-00-00 00:00",
        SortOrder.RESULT: pgettext("game result", "Abandoned, imported"),
        SortOrder.BBBV: "000/000",
    }
    columns = [
        Column(heading, samples.get(order, f"{heading} ▾"), "w" if order in _LEFT_ALIGNED else "e")
        for order, heading in zip(SortOrder, game_headings(), strict=True)
    ]
    return [*columns, Column("")]  # The empty last column makes room for the scroll bar.


def table_width(widget: tk.Misc) -> int:
    """Return how wide a `GameTable` must be in the player's language."""
    return sum(column.width(widget) for column in _columns())


class GameTable(Table):
    """Any rows can be selected. A heading, or Left and Right, sort the list; Space reverses it."""

    def __init__(
        self, master: tk.Misc, palette: Palette, sorting: Sorting, on_sort: Callable[[], None]
    ) -> None:
        super().__init__(master, _columns(), 1)
        self.column(str(len(SortOrder)), stretch=False, minwidth=0)
        self._sorting, self._on_sort = sorting, on_sort
        self.games = LoadedGames(GameList(0, iter(())))
        self._rows = 0
        self._bar = self.add_scrollbar()
        self.configure(selectmode="extended", yscrollcommand=self._on_scroll)
        self.tag_configure("unwon", foreground=palette.faint)
        for number, order in enumerate(SortOrder):
            self.heading(str(number), command=partial(self._sort, order))
        self.bind("<Left>", partial(self._sort_by_neighbour, -1))
        self.bind("<Right>", partial(self._sort_by_neighbour, 1))
        self.bind("<space>", partial(self._sort_by_neighbour, 0))
        self.bind("<Shift-Up>", partial(self._extend_selection, -1))
        self.bind("<Shift-Down>", partial(self._extend_selection, 1))
        for sequence in ("<<SelectAll>>", "<Control-a>"):
            self.bind(sequence, self._select_all)

    @property
    def count(self) -> int:
        """The number of games in the list, loaded or not."""
        return self.games.count

    @property
    def top_row(self) -> int:
        return round(self.yview()[0] * self._rows)

    def show(self, found: GameList) -> None:
        """Start again with another list."""
        arrow = "▾" if self._sorting.descending else "▴"
        for number, (order, heading) in enumerate(zip(SortOrder, game_headings(), strict=True)):
            is_sorted = order is self._sorting.order
            self.heading(str(number), text=f"{heading} {arrow}" if is_sorted else heading)
        self.games, self._rows = LoadedGames(found), 0
        self.clear()
        self._add_rows(_ROWS_AT_A_TIME)
        self.yview_moveto(0)
        if self.focus_lastfor() is self:
            self.return_to(0, 0)

    def selected_games(self) -> list[PastGame]:
        return [self.games.loaded[int(row)] for row in self.selection()]

    def return_to(self, index: int, top_row: int) -> None:
        """Select a row. Scroll to where the list stood before, if the row is in sight there."""
        self._add_rows(index + _ROWS_AT_A_TIME)
        if self._rows:
            row = str(min(index, self._rows - 1))
            self.selection_set(row)
            self.focus(row)
            self.yview_moveto(top_row / self._rows)
            if self.winfo_height() > 1:
                self.see(row)
            else:  # The table does not know yet how many rows it has room for.
                self.bind("<Expose>", partial(self._scroll_once, row, top_row))

    def _scroll_once(self, row: str, top_row: int, _event: object) -> None:
        self.unbind("<Expose>")
        if self.exists(row):
            self.yview_moveto(top_row / self._rows)
            self.see(row)

    def _add_rows(self, count: int) -> None:
        """Add rows until the table has this many. A row's id is its index."""
        self.games.load(count)
        for game in self.games.loaded[self._rows : count]:
            tags = "" if game.result.is_win else "unwon"
            self.insert("", "end", str(self._rows), values=game_texts(game), tags=tags)
            self._rows += 1

    def _on_scroll(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        if float(last) > 0.95 and self.winfo_height() > 1:
            self._add_rows(self._rows + _ROWS_AT_A_TIME)

    def _sort(self, order: SortOrder) -> None:
        self._sorting.choose(order)
        self._on_sort()

    def _sort_by_neighbour(self, step: int, _event: object) -> str:
        orders = list(SortOrder)
        self._sort(orders[(orders.index(self._sorting.order) + step) % len(orders)])
        return "break"

    def _extend_selection(self, step: int, _event: object) -> str:
        here = self.focus()
        if here and self.exists(there := str(int(here) + step)):
            if there in self.selection():
                self.selection_remove(here)
            self.selection_add(there)
            self.focus(there)
            self.see(there)
        return "break"

    def _select_all(self, _event: object) -> str:
        self._add_rows(self.count)
        self.selection_set(self.get_children())
        return "break"
