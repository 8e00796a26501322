"""Fastest Mine Sweepers: the record of each level, and a top ten."""

from __future__ import annotations

from tkinter import ttk
from typing import TYPE_CHECKING

from minesweeper.core.field import LEVELS
from minesweeper.core.mode import Mode
from minesweeper.core.text import seconds_text
from minesweeper.gui.dialogs.base import Dialog
from minesweeper.gui.dialogs.files import import_times
from minesweeper.gui.dialogs.messages import confirm
from minesweeper.gui.dialogs.parts import MODE_NAMES, Column, Replays, Rows, Switch, shortened
from minesweeper.store.scores import TOP
from minesweeper.store.settings import ANONYMOUS

if TYPE_CHECKING:
    from minesweeper.gui.window import Window

_HOLDER_DIGITS, _NAME_DIGITS = 20, 26
_COLUMNS = (
    Column("#", 4),
    Column("Seconds", 10),
    Column("Name", _NAME_DIGITS, "w"),
    Column("Date", 12, "w"),
)


def show_best_times(window: Window) -> None:
    BestTimes(window).show()


class BestTimes(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Fastest Mine Sweepers")
        mode, level = window.controller.table
        self._mode = Switch(self.body, MODE_NAMES, mode.value, self._fill)
        self._mode.pack(fill="x")
        records = ttk.Frame(self.body, padding=(self.gap // 2, 3 * self.gap // 2))
        records.pack(fill="x")
        self._records = {}
        for row, name in enumerate(LEVELS):
            ttk.Label(records, text=f"{name.title()}:").grid(row=row, column=0, sticky="w", pady=2)
            time = ttk.Label(records, style="Bold.TLabel", width=15, anchor="e")
            holder = ttk.Label(records, width=_HOLDER_DIGITS)
            time.grid(row=row, column=1, padx=(0, 2 * self.gap))
            holder.grid(row=row, column=2, sticky="w")
            self._records[name] = time, holder
        levels = {name: name.title() for name in LEVELS}
        self._level = Switch(
            self.body, levels, level if level in LEVELS else "beginner", self._fill
        )
        self._level.pack(fill="x", pady=(0, self.gap))
        self.top_ten = Rows(self.body, _COLUMNS, TOP)
        self.top_ten.pack(fill="x")
        self.button("Reset...", self._ask_reset, left=True)
        self.button("Import...", self._import, left=True)
        self._replays = Replays(self, self.top_ten)
        self.button("OK", self.close, default=True)
        self._fill()

    def _fill(self) -> None:
        tallies = self.window.store.scores()[Mode(self._mode.chosen)]
        for level, (time, holder) in self._records.items():
            best = next(iter(tallies[level].times), None)
            time.configure(text=f"{seconds_text(best.ms) if best else 999} seconds")
            holder.configure(text=shortened(self, best.name, _HOLDER_DIGITS) if best else ANONYMOUS)
        self._replays.clear()
        for rank, entry in enumerate(tallies[self._level.chosen].times, 1):
            name = shortened(self, entry.name, _NAME_DIGITS - 1)
            row = self.top_ten.add((rank, seconds_text(entry.ms), name, entry.date))
            self._replays.games[row] = entry.game

    def _ask_reset(self) -> None:
        def reset() -> None:
            self.window.store.reset_times()
            self._fill()

        confirm(self.window, "Erase the best times of every level, in both modes?", "Erase", reset)

    def _import(self) -> None:
        import_times(self.window)
        if self in self.window.dialogs:
            self._fill()
