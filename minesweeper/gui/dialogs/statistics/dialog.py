"""The counts of each level, and under them a page on the chosen mode, field and period."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.coach.techniques import Technique
from minesweeper.controller.history.progress import Period, Progress, field_name, fields_to_choose
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import CUSTOM, LEVELS, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import sentence
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.messages import confirm, tell
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import MODE_NAMES, Column, RadioRow, Table
from minesweeper.gui.dialogs.statistics.games import GamesPage
from minesweeper.gui.dialogs.statistics.losses import LossesPage
from minesweeper.gui.dialogs.statistics.page import Dropdown, Page, PageCallbacks, SlicedRunner
from minesweeper.gui.dialogs.statistics.today import TodayPage
from minesweeper.gui.dialogs.statistics.trends import TrendsPage
from minesweeper.gui.theme.palette import Palette
from minesweeper.store import Store

if TYPE_CHECKING:
    from minesweeper.controller.history.importing import Import

_LEVEL_COLUMNS = (
    Column("Level", 20, "w"),
    Column("Played", 12),
    Column("Won", 12),
    Column("Won %", 12),
    Column("Streak", 12),
    Column("Best streak", 17),
)
_PAGES = {page.title: page for page in (TrendsPage, TodayPage, LossesPage, GamesPage)}
_PAGE_HEIGHT, _LEAST_PAGE_HEIGHT = 320, 230
_RESET = (
    "Erase the statistics and all past games, imported ones too, of every level and mode? "
    "The best times and the daily results are kept, with their replays."
)


class StatisticsFilter(NamedTuple):
    mode: Mode
    field: Field
    period: Period = Period.EVER
    page: str = TrendsPage.title


class Statistics(Dialog):
    """`review` is also given the view that led to the game, for coming back to."""

    def __init__(
        self,
        stack: DialogStack,
        store: Store,
        view: StatisticsFilter,
        review: Callable[[Record, StatisticsFilter], None],
        practise: Callable[[Technique], None],
    ) -> None:
        super().__init__(stack, "Statistics", self._stop_work, resizable=True)
        self._store, self._open_review = store, review
        self._field, self._period = view.field, view.period
        self._outlets = PageCallbacks(
            self._review, lambda technique: self.finish(lambda: practise(technique)), self._offer
        )
        self._pages: dict[str, Page] = {}
        self.page: Page | None = None
        self._build(view.mode, view.page)
        self._stepper = SlicedRunner(self)
        self._has_rebuilt = False
        self._stepper.run(store.recover(), self._on_catching_up)

    def _build(self, mode: Mode, page: str) -> None:
        palette, gap = self.stack.palette(), self.gap
        self._mode = RadioRow(self.body, MODE_NAMES, mode.value, self._fill)
        self._mode.pack(fill="x")
        self.levels = Table(self.body, _LEVEL_COLUMNS, len(LEVELS) + 1)
        self.levels.pack(fill="x", pady=(gap, 0))
        self.levels.bind("<<TreeviewSelect>>", lambda _: self._choose_level())
        bar = ttk.Frame(self.body)
        bar.pack(fill="x", pady=(3 * gap // 2, gap))
        self._tabs = RadioRow(bar, {title: title for title in _PAGES}, page, self._turn)
        self._tabs.columnconfigure(tuple(range(len(_PAGES))), uniform="")
        self._tabs.pack(side="left")
        self.fields = Dropdown(bar, palette, self._choose_field)
        self.periods = Dropdown(bar, palette, self._choose_period)
        self.periods.pack(side="right")
        self.fields.pack(side="right", padx=gap)
        self._sheet = ttk.Frame(self.body, height=pixels(self, _PAGE_HEIGHT))
        self._sheet.pack(fill="both", expand=True)
        self._status = ttk.Label(self._sheet, style="Faint.TLabel", justify="center")
        self.button(
            "Reset...", lambda: confirm(self.stack, _RESET, "Erase", self._reset), left=True
        )
        self.button("Import...", self._import, left=True)
        self.button("Export...", self._export, left=True)
        self._next_step = self.button("Review", self._take_next_step)
        self.button("OK", self.close, default=True)
        self._fill_counts()

    def show(self, focus: tk.Widget | None = None) -> None:
        super().show(focus)
        width, least = self.minsize()
        around = self.winfo_reqheight() - self._sheet.winfo_reqheight()
        self.minsize(width, min(around + pixels(self, _LEAST_PAGE_HEIGHT), least * 4 // 3))

    def paint(self, palette: Palette) -> None:
        super().paint(palette)
        self.fields.paint(palette)
        self.periods.paint(palette)
        if self.page is not None:
            self.page.leave()
            while self._pages:
                self._pages.popitem()[1].destroy()
            self.page = None
            self._turn()

    # What is shown

    @property
    def _chosen_mode(self) -> Mode:
        return Mode(self._mode.chosen)

    def _fill(self) -> None:
        self._fill_counts()
        self._turn()

    def _fill_counts(self) -> None:
        self.levels.clear()
        for level, tally in self._store.scores()[self._chosen_mode].items():
            counts = f"{tally.played:,}", f"{tally.won:,}", tally.win_rate
            self.levels.add((level.title(), *counts, tally.streak, tally.best_streak))
        self._show_choices()

    def _show_choices(self) -> None:
        fields = [*fields_to_choose(self._store.history, self._chosen_mode), self._field]
        self.fields.offer({field: field_name(field) for field in fields}, self._field)
        self.periods.offer({period: period.label for period in Period}, self._period)
        row = self.levels.get_children()[min(fields.index(self._field), len(LEVELS))]
        self.levels.focus(row)
        self.levels.selection_set(row)

    def _turn(self) -> None:
        """Show the chosen page, which is built when it is first wanted."""
        title, history = self._tabs.chosen, self._store.history
        if title not in self._pages:
            self._pages[title] = _PAGES[title](self._sheet, self.stack.palette(), self._outlets)
        if self.page is not None and self.page is not self._pages[title]:
            self.page.leave()
            self.page.place_forget()
        self.page = self._pages[title]
        self.page.place(relwidth=1, relheight=1)
        self.page.fill(Progress(history, self._chosen_mode, self._field, self._period))
        self._say(history.database.trouble)
        self._offer()
        if history.awaits_rebuild and not self._has_rebuilt:  # Damage has just come to light.
            self._has_rebuilt = True
            self._stepper.run(self._store.recover(), self._on_catching_up)

    def _say(self, text: str) -> None:
        """In place of the page."""
        self._status.configure(text=text, anchor="center", wraplength=pixels(self, 480))
        if text:
            self._status.place(relwidth=1, relheight=1)
            self._status.lift()
        else:
            self._status.place_forget()

    def _on_catching_up(self, has_ended: bool) -> None:
        if has_ended:
            self._fill()
        else:
            self._say("Bringing over your past games…")
            self._offer()

    def _offer(self) -> None:
        page = self.page
        if isinstance(page, LossesPage):
            label, is_usable = "Practise", page.technique is not None
        else:
            label = "Review"
            is_usable = page is not None and self._store.history.has_replay(page.game)
        self._next_step.configure(text=label, state="normal" if is_usable else "disabled")

    # Choices

    def _choose_level(self) -> None:
        for row in self.levels.selection():
            level = (*LEVELS, CUSTOM)[self.levels.index(row)]
            if level != CUSTOM and LEVELS[level] != self._field:
                self._choose_field(LEVELS[level])
            elif level == CUSTOM and self._field in LEVELS.values():
                others = fields_to_choose(self._store.history, self._chosen_mode)[len(LEVELS) :]
                settings = self._store.settings
                last = Field(settings.custom_width, settings.custom_height, settings.custom_mines)
                self._choose_field(last if last in others or not others else others[0])

    def _choose_field(self, field: Field) -> None:
        self._field = field
        self._show_choices()
        self._turn()

    def _choose_period(self, period: Period) -> None:
        self._period = period
        self._show_choices()
        self._turn()

    # Buttons

    def _take_next_step(self) -> None:
        if self.page is not None and self.page.technique is not None:
            self._outlets.practise(self.page.technique)
        elif self.page is not None:
            self._review(self.page.game)

    def _review(self, game: str) -> None:
        try:
            view = StatisticsFilter(self._chosen_mode, self._field, self._period, self._tabs.chosen)
            self._open_review(self._store.history.replay(game), view)
        except ValueError as error:
            tell(self.stack, "Review", sentence(error))
        else:
            self.close()

    def _reset(self) -> None:
        self._stop_work()
        self._store.reset_statistics()
        self._fill()

    def _import(self) -> None:
        from minesweeper.gui.dialogs.statistics.transfer import ImportDialog

        ImportDialog(self.stack, self._store, self._show_imported).show()

    def _show_imported(self, job: Import) -> None:
        """The new games must be seen, though they may be of another field, and years old."""
        if job.added:
            self._period = Period.EVER
            if (self._chosen_mode, self._field) not in job.added:
                (((mode, self._field), _),) = job.added.most_common(1)
                self._mode.chosen = mode.value
        self._fill()

    def _export(self) -> None:
        from minesweeper.gui.dialogs.statistics.transfer import export

        export(self.stack, self._store)

    def _stop_work(self) -> None:
        self._stepper.stop()
        if self.page is not None:
            self.page.leave()
