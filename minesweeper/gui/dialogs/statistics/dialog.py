"""Statistics: the counts of each level, a chart of winning times, and the past games."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from itertools import islice
from tkinter import ttk

from minesweeper.core.field import LEVELS, Field
from minesweeper.core.mode import Mode
from minesweeper.core.past import PastGame, Result
from minesweeper.core.record import Record
from minesweeper.core.text import seconds_text
from minesweeper.gui.dialogs.base import Dialog
from minesweeper.gui.dialogs.statistics.chart import Chart
from minesweeper.gui.dialogs.messages import confirm
from minesweeper.gui.dialogs.parts import MODE_NAMES, Column, Replays, Rows, Switch
from minesweeper.gui.dialogs.stack import DialogStack
from minesweeper.store import Store
from minesweeper.store.scores import Table

_LEVEL_COLUMNS = (
    Column("Level", 15, "w"),
    Column("Played", 9),
    Column("Won", 9),
    Column("Won %", 9),
    Column("Streak", 9),
    Column("Best streak", 13),
)
_GAME_COLUMNS = (
    Column("Ended", 17, "w"),
    Column("Result", 13, "w"),
    Column("Seconds", 9),
    Column("3BV", 9),
    Column("3BV/s", 8),
    Column("Clicks", 7),
    Column("Efficiency", 10),
    Column("", 2),  # Under the scroll bar.
)
# The list grows by a page as it is scrolled, so a long history costs nothing to open.
_PAGE = 50
_CHARTED_WINS = 100


class Statistics(Dialog):
    def __init__(
        self, stack: DialogStack, store: Store, table: Table, review: Callable[[Record], None]
    ) -> None:
        super().__init__(stack, "Statistics")
        mode, self._level = table
        self._store = store
        self._older: Iterator[PastGame] = iter(())
        self._level_of_row: dict[str, str] = {}
        self._mode = Switch(self.body, MODE_NAMES, mode.value, self._fill)
        self._mode.pack(fill="x")
        self.levels = Rows(self.body, _LEVEL_COLUMNS, 4)
        self.levels.pack(fill="x", pady=self.gap)
        self.levels.bind("<<TreeviewSelect>>", lambda _: self._choose_level())
        self.chart = Chart(self.body, stack.palette())
        self.chart.pack(fill="x")
        self.games = Rows(self.body, _GAME_COLUMNS, 6)
        self._scrollbar = ttk.Scrollbar(
            self.body, style="Slim.Vertical.TScrollbar", command=self.games.yview
        )
        self._scrollbar.place(
            in_=self.games, relx=1, x=-1, y=1, relheight=1, height=-2, anchor="ne"
        )
        self.games.pack(fill="x", pady=(self.gap, 0))
        self.games.configure(yscrollcommand=self._on_scroll)
        self.button("Reset...", self._ask_reset, left=True)
        self._replays = Replays(self, self.games, store, review)
        self.button("OK", self.close, default=True)
        self._fill()

    def _fill(self) -> None:
        self.levels.clear()
        self._level_of_row.clear()
        for level, tally in self._store.scores()[Mode(self._mode.chosen)].items():
            counts = tally.played, tally.won, tally.win_rate, tally.streak, tally.best_streak
            row = self.levels.add((level.title(), *counts))
            self._level_of_row[row] = level
            if level == self._level:
                self.levels.focus(row)
                self.levels.selection_set(row)
        self._fill_history()

    def _choose_level(self) -> None:
        for row in self.levels.selection():
            if self._level_of_row[row] != self._level:
                self._level = self._level_of_row[row]
                self._fill_history()

    def _fill_history(self) -> None:
        field = LEVELS.get(self._level, Field(0, 0, 0))
        shelf = self._store.history.shelf(Mode(self._mode.chosen), field)
        wins = next(shelf.pages([Result.WON], "date", True), [])
        self.chart.plot(self._level.title(), wins[::-1])
        self._older = (past for page in shelf.pages(list(Result), "date", True) for past in page)
        self._replays.clear()
        self._add_page()

    def _add_page(self) -> None:
        for past in islice(self._older, _PAGE):
            self._replays.games[self.games.add(_game_row(past))] = past.id

    def _on_scroll(self, first: float, last: float) -> None:
        self._scrollbar.set(first, last)
        if float(first) > 0 and float(last) > 0.95:
            self._add_page()

    def _ask_reset(self) -> None:
        def reset() -> None:
            self._store.reset_statistics()
            self._fill()

        question = (
            "Erase the statistics and the past games of every level, in every mode? "
            "The best times and their replays are kept."
        )
        confirm(self.stack, question, "Erase", reset)


def _game_row(past: PastGame) -> tuple[object, ...]:
    figures = past.figures
    speed, efficiency = figures.bbbv_per_second, figures.efficiency
    return (
        time.strftime("%Y-%m-%d %H:%M", time.localtime(past.date)),
        past.result.value.title() + ", helped" * past.helped,
        seconds_text(figures.ms),
        figures.bbbv if past.result.is_win else f"{figures.solved_bbbv}/{figures.bbbv}",
        "" if speed is None else f"{speed:.2f}",
        figures.clicks,
        "" if efficiency is None else f"{efficiency:.0%}",
    )
