"""The Fastest Mine Sweepers dialog shows the record of each level, and one level's top ten."""

from __future__ import annotations

from collections.abc import Callable
from tkinter import ttk

from minesweeper.controller.player_name import name_label, stored_name
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import LEVELS, level_label
from minesweeper.core.rules.mode import Mode
from minesweeper.gui.desktop.fonts import text_width
from minesweeper.gui.dialogs.files.open_save import import_times
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.messages import confirm
from minesweeper.gui.dialogs.framework.review_button import ReviewButton
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import (
    Column,
    RadioRow,
    Table,
    mode_labels,
    shortened,
)
from minesweeper.language import _, format_time
from minesweeper.store import Store
from minesweeper.store.ini.scores import MAX_BEST_TIMES, Category
from minesweeper.store.ini.settings import ANONYMOUS

# A player's name is cut short at the width of these texts.
_WIDEST_HOLDER, _WIDEST_NAME = "0" * 20, "0" * 24
_NO_RECORD = "999"  # winmine shows this many seconds until a level has been won.


def _columns() -> list[Column]:
    return [
        Column("#", "10"),
        Column(_("Seconds"), "00000.00"),
        Column(""),
        Column(_("Name"), _WIDEST_NAME, "w"),
        Column(_("Date"), "0000-00-00", "w"),
    ]


class BestTimes(Dialog):
    def __init__(
        self, stack: DialogStack, store: Store, table: Category, review: Callable[[Record], None]
    ) -> None:
        super().__init__(stack, _("Fastest Mine Sweepers"))
        mode, level = table
        self._store = store
        self._mode = RadioRow(self.body, mode_labels(), mode.value, self._fill)
        self._mode.pack(fill="x")
        records = ttk.Frame(self.body, padding=(self.gap // 2, 3 * self.gap // 2))
        records.pack(fill="x")
        self._records = {}
        for row, name in enumerate(LEVELS):
            label = _("{level}:").format(level=level_label(name))
            ttk.Label(records, text=label).grid(row=row, column=0, sticky="w", pady=2)
            time = ttk.Label(records, style="Bold.TLabel", width=-15, anchor="e")
            holder = ttk.Label(records, width=len(_WIDEST_HOLDER))
            time.grid(row=row, column=1, padx=(0, 2 * self.gap))
            holder.grid(row=row, column=2, sticky="w")
            self._records[name] = time, holder
        levels = {name: level_label(name) for name in LEVELS}
        self._level = RadioRow(
            self.body, levels, level if level in LEVELS else "beginner", self._fill
        )
        self._level.pack(fill="x", pady=(0, self.gap))
        self.top_ten = Table(self.body, _columns(), MAX_BEST_TIMES)
        self.top_ten.pack(fill="x")
        self.button(_("Reset..."), self._ask_reset, left=True)
        self.button(_("Import..."), self._import, left=True)
        self._rename = self.button(_("Rename..."), self._ask_name, left=True)
        self._review = ReviewButton(self, store, review, self._chosen_game)
        self._review.watch(self.top_ten)
        self.button(_("OK"), self.close, default=True)
        self.top_ten.bind(
            "<<TreeviewSelect>>", lambda _event: self._update_rename_button(), add="+"
        )
        self._fill()

    def _fill(self) -> None:
        """Show the times of the chosen mode and level."""
        stats = self._store.scores()[Mode(self._mode.chosen)]
        for level, (time, holder) in self._records.items():
            best = next(iter(stats[level].times), None)
            seconds = format_time(best.ms, unit=False) if best else _NO_RECORD
            time.configure(text=_("{seconds} seconds").format(seconds=seconds))
            holder.configure(text=self._fitted(best.name if best else ANONYMOUS, _WIDEST_HOLDER))
        self.top_ten.clear()
        self._times = stats[self._level.chosen].times
        for rank, entry in enumerate(self._times, 1):
            name = self._fitted(entry.name, _WIDEST_NAME)
            self.top_ten.add((rank, format_time(entry.ms, unit=False), "", name, entry.date))
        self._update_rename_button()
        self._review.refresh()

    def _fitted(self, name: str, widest: str) -> str:
        """Return a stored name for display, no wider than the text `widest`."""
        return shortened(self, name_label(name), text_width(self, widest))

    def _chosen_game(self) -> str:
        selection = self.top_ten.selection()
        return self._times[self.top_ten.index(selection[0])].game if selection else ""

    def _update_rename_button(self) -> None:
        self._rename.state(["!disabled" if self.top_ten.selection() else "disabled"])

    def _ask_name(self) -> None:
        table = Category(Mode(self._mode.chosen), self._level.chosen)
        best = self._times[self.top_ten.index(self.top_ten.selection()[0])]
        dialog = Dialog(self.stack, _("Rename"))
        question = _("Who took {seconds} seconds?").format(seconds=format_time(best.ms, unit=False))
        ttk.Label(dialog.body, text=question).pack(anchor="w")
        entry = ttk.Entry(dialog.body, width=26)
        entry.insert(0, name_label(best.name))
        entry.selection_range(0, "end")
        entry.pack(fill="x", pady=(self.gap, 0))

        def rename() -> None:
            self._store.rename_time(table, best, stored_name(entry.get()))
            dialog.close()
            self._fill()

        dialog.button(_("OK"), rename, default=True)
        dialog.button(_("Cancel"), dialog.close)
        dialog.show(entry)

    def _ask_reset(self) -> None:
        def reset() -> None:
            self._store.reset_times()
            self._fill()

        confirm(
            self.stack, _("Erase the best times of every level, in every mode?"), _("Erase"), reset
        )

    def _import(self) -> None:
        import_times(self.stack, self._store)
        if self in self.stack.open:
            self._fill()
