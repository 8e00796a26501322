"""Fastest Mine Sweepers: the record of each level, and a top ten."""

from __future__ import annotations

from collections.abc import Callable
from tkinter import ttk

from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import seconds_text
from minesweeper.gui.dialogs.files.open_save import import_times
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.messages import confirm
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import (
    MODE_NAMES,
    Column,
    RadioRow,
    ReplayOpener,
    Table,
    shortened,
)
from minesweeper.store import Store
from minesweeper.store.ini.scores import TOP, Category
from minesweeper.store.ini.settings import ANONYMOUS, player_name

_HOLDER_DIGITS, _NAME_DIGITS = 20, 26
_COLUMNS = (
    Column("#", 4),
    Column("Seconds", 10),
    Column("", 2),
    Column("Name", _NAME_DIGITS, "w"),
    Column("Date", 12, "w"),
)


class BestTimes(Dialog):
    def __init__(
        self, stack: DialogStack, store: Store, table: Category, review: Callable[[Record], None]
    ) -> None:
        super().__init__(stack, "Fastest Mine Sweepers")
        mode, level = table
        self._store = store
        self._mode = RadioRow(self.body, MODE_NAMES, mode.value, self._fill)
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
        self._level = RadioRow(
            self.body, levels, level if level in LEVELS else "beginner", self._fill
        )
        self._level.pack(fill="x", pady=(0, self.gap))
        self.top_ten = Table(self.body, _COLUMNS, TOP)
        self.top_ten.pack(fill="x")
        self.button("Reset...", self._ask_reset, left=True)
        self.button("Import...", self._import, left=True)
        self._rename = self.button("Rename...", self._ask_name, left=True)
        self._replays = ReplayOpener(self, self.top_ten, store, review)
        self.button("OK", self.close, default=True)
        self.top_ten.bind("<<TreeviewSelect>>", lambda _: self._offer_rename(), add="+")
        self._fill()

    def _fill(self) -> None:
        tallies = self._store.scores()[Mode(self._mode.chosen)]
        for level, (time, holder) in self._records.items():
            best = next(iter(tallies[level].times), None)
            time.configure(text=f"{seconds_text(best.ms) if best else 999} seconds")
            holder.configure(text=shortened(self, best.name, _HOLDER_DIGITS) if best else ANONYMOUS)
        self._replays.clear()
        self._times = tallies[self._level.chosen].times
        self._offer_rename()
        for rank, entry in enumerate(self._times, 1):
            name = shortened(self, entry.name, _NAME_DIGITS - 1)
            row = self.top_ten.add((rank, seconds_text(entry.ms), "", name, entry.date))
            self._replays.games[row] = entry.game

    def _offer_rename(self) -> None:
        self._rename.state(["!disabled" if self.top_ten.selection() else "disabled"])

    def _ask_name(self) -> None:
        table = Category(Mode(self._mode.chosen), self._level.chosen)
        best = self._times[self.top_ten.index(self.top_ten.selection()[0])]
        dialog = Dialog(self.stack, "Rename")
        ttk.Label(dialog.body, text=f"Who took {seconds_text(best.ms)} seconds?").pack(anchor="w")
        entry = ttk.Entry(dialog.body, width=_NAME_DIGITS)
        entry.insert(0, best.name)
        entry.selection_range(0, "end")
        entry.pack(fill="x", pady=(self.gap, 0))

        def rename() -> None:
            self._store.rename_time(table, best, player_name(entry.get()))
            dialog.close()
            self._fill()

        dialog.button("OK", rename, default=True)
        dialog.button("Cancel", dialog.close)
        dialog.show(entry)

    def _ask_reset(self) -> None:
        def reset() -> None:
            self._store.reset_times()
            self._fill()

        confirm(self.stack, "Erase the best times of every level, in every mode?", "Erase", reset)

    def _import(self) -> None:
        import_times(self.stack, self._store)
        if self in self.stack.open:
            self._fill()
