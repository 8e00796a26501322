"""The Fastest Mine Sweepers dialog shows the record of each level, and one level's top ten."""

from __future__ import annotations

from functools import partial
from tkinter import ttk

from minesweeper.controller.controller import Controller
from minesweeper.controller.player_name import name_label, stored_name
from minesweeper.controller.review.series import GameToReview
from minesweeper.core.rules.field import LEVELS, level_label
from minesweeper.core.rules.mode import Mode
from minesweeper.gui.desktop.fonts import text_width
from minesweeper.gui.dialogs.files.open_save import import_times
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.messages import confirm
from minesweeper.gui.dialogs.framework.reviewing import review_and_return
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import (
    Column,
    RadioColumn,
    RadioRow,
    Table,
    mode_labels,
    set_enabled,
    shortened,
)
from minesweeper.language import _, format_stored_date, format_time, pgettext
from minesweeper.store.ini.scores import MAX_BEST_TIMES, Category
from minesweeper.store.ini.settings import ANONYMOUS

# A player's name is cut short at the width of these texts.
_WIDEST_HOLDER, _WIDEST_NAME = "0" * 16, "0" * 24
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
    """The three lines of winmine's dialog also choose whose top ten is listed under them."""

    def __init__(self, stack: DialogStack, controller: Controller, category: Category) -> None:
        super().__init__(stack, _("Fastest Mine Sweepers"))
        mode, level = category
        self._controller, self._store = controller, controller.store
        self._mode = RadioRow(self.body, mode_labels(), mode.value, self._fill)
        self._mode.pack(fill="x")
        levels = {name: level_label(name) for name in LEVELS}
        self._level = RadioColumn(
            self.body, levels, level if level in LEVELS else "beginner", self._fill
        )
        self._level.pack(fill="x", pady=3 * self.gap // 2)
        self._level.columnconfigure(0, weight=0)
        self._level.columnconfigure(2, weight=1)
        self._records = {}
        for row, name in enumerate(LEVELS):
            time = ttk.Label(self._level, style="Bold.TLabel", width=-14, anchor="e")
            holder = ttk.Label(self._level, width=-10)
            imported = ttk.Label(self._level, style="Faint.TLabel")
            time.grid(row=row, column=1, padx=(0, 2 * self.gap), sticky="e")
            holder.grid(row=row, column=2, sticky="w")
            imported.grid(row=row, column=3, sticky="e", padx=(self.gap, 0))
            self._records[name] = time, holder, imported
        self.top_ten = Table(self.body, _columns(), MAX_BEST_TIMES)
        self.top_ten.pack(fill="x")
        self.button(_("Reset..."), self._ask_reset, left=True)
        self.button(_("Import..."), self._import, left=True)
        self._rename = self.button(_("Rename..."), self._ask_name, left=True)
        self._review_button = self.button(pgettext("button", "Review"), self._review)
        self.button(_("OK"), self.close, default=True)
        self.top_ten.on_activate(self._review)
        self.top_ten.bind("<<TreeviewSelect>>", lambda _event: self._update_buttons())
        self._fill()

    @property
    def _category(self) -> Category:
        return Category(Mode(self._mode.chosen), self._level.chosen)

    def _fill(self) -> None:
        """Show the times of the chosen mode and level."""
        stats = self._store.scores()[Mode(self._mode.chosen)]
        for level, (time, holder, imported) in self._records.items():
            best = next(iter(stats[level].times), None)
            seconds = format_time(best.ms, unit=False) if best else _NO_RECORD
            time.configure(text=_("{seconds} seconds").format(seconds=seconds))
            holder.configure(text=self._fitted(best.name if best else ANONYMOUS, _WIDEST_HOLDER))
            imported.configure(text=self._imported_best(level))
        self.top_ten.clear()
        self._times = stats[self._level.chosen].times
        for rank, entry in enumerate(self._times, 1):
            name = self._fitted(entry.name, _WIDEST_NAME)
            self.top_ten.add(
                (rank, format_time(entry.ms, unit=False), "", name, format_stored_date(entry.date))
            )
        self._update_buttons()

    def _fitted(self, name: str, widest: str) -> str:
        """Return a stored name for display, no wider than the text `widest`."""
        return shortened(self, name_label(name), text_width(self, widest))

    def _imported_best(self, level: str) -> str:
        """Name the player's best time if it is an imported one, which this list leaves out."""
        best = self._store.best(self._category.mode, LEVELS[level])
        if best is None or not best.imported:
            return ""
        return _("Imported: {time}").format(time=format_time(best.ms))

    def _update_buttons(self) -> None:
        chosen = [self._times[self.top_ten.index(row)] for row in self.top_ten.selection()]
        has_replay = any(self._store.history.has_replay(best.game) for best in chosen)
        set_enabled(self._rename, chosen)
        set_enabled(self._review_button, has_replay)

    def _review(self) -> None:
        """Review the chosen time's game, and come back to the same list afterwards."""
        stack, controller, category = self.stack, self._controller, self._category

        def come_back(index: int) -> None:
            dialog = BestTimes(stack, controller, category)
            dialog.top_ten.selection_set(dialog.top_ten.get_children()[index : index + 1])
            dialog.show(dialog.top_ten)

        replay = self._store.history.replay
        games = [GameToReview(partial(replay, best.game)) for best in self._times]
        first = self.top_ten.index(self.top_ten.selection()[0])
        review_and_return(self, controller, games, first, come_back)

    def _ask_name(self) -> None:
        category = self._category
        best = self._times[self.top_ten.index(self.top_ten.selection()[0])]
        dialog = Dialog(self.stack, _("Rename"))
        question = _("Who took {seconds} seconds?").format(seconds=format_time(best.ms, unit=False))
        ttk.Label(dialog.body, text=question).pack(anchor="w")
        entry = ttk.Entry(dialog.body, width=26)
        entry.insert(0, name_label(best.name))
        entry.selection_range(0, "end")
        entry.pack(fill="x", pady=(self.gap, 0))

        def rename() -> None:
            self._store.rename_time(category, best, stored_name(entry.get()))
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
