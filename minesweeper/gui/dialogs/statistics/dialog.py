"""Show the counts of each level, and under them a page about one mode, field and period."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.coach.techniques import Technique
from minesweeper.controller.history.progress import (
    Period,
    Progress,
    fields_to_choose,
    past_field_name,
)
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import CUSTOM, LEVELS, Field, level_label
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import sentence
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.messages import confirm, tell
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import Column, RadioRow, Table, mode_labels
from minesweeper.gui.dialogs.statistics.games import GamesPage
from minesweeper.gui.dialogs.statistics.losses import LossesPage
from minesweeper.gui.dialogs.statistics.page import Dropdown, Page, PageCallbacks, SlicedRunner
from minesweeper.gui.dialogs.statistics.today import TodayPage
from minesweeper.gui.dialogs.statistics.trends import TrendsPage
from minesweeper.gui.theme.palette import Palette
from minesweeper.language import N_, _, format_number, pgettext, translate
from minesweeper.store import Store

if TYPE_CHECKING:
    from minesweeper.controller.history.importing import Import

_PAGES: dict[str, type[Page]] = {
    "trends": TrendsPage,
    "today": TodayPage,
    "losses": LossesPage,
    "games": GamesPage,
}
_PAGE_HEIGHT, _MIN_PAGE_HEIGHT = 320, 230
_RESET = N_(
    "Erase the statistics and all past games, imported ones too, of every level and mode? "
    "The best times and the daily results are kept, with their replays."
)


def _level_columns() -> tuple[Column, ...]:
    # These columns are wider than their text, because they set the width of the pages below.
    count = "0" * 10
    return (
        Column(_("Level"), "0" * 18, "w"),
        Column(pgettext("number of games", "Played"), count),
        Column(pgettext("number of games", "Won"), count),
        Column(_("Won %"), count),
        # Translators: The number of games won in a row.
        Column(_("Streak"), count),
        Column(_("Best streak"), "0" * 15),
    )


class StatisticsFilter(NamedTuple):
    """This says which games the dialog shows, and on which page."""

    mode: Mode
    field: Field
    period: Period = Period.EVER
    page: str = "trends"  # This is a key of _PAGES.


class Statistics(Dialog):
    """This is the dialog. It passes its filter to `review`, so it can be reopened as it was."""

    def __init__(
        self,
        stack: DialogStack,
        store: Store,
        view: StatisticsFilter,
        review: Callable[[Record, StatisticsFilter], None],
        practise: Callable[[Technique], None],
    ) -> None:
        super().__init__(stack, _("Statistics"), self._stop_work, resizable=True)
        self._store, self._open_review = store, review
        self._field, self._period = view.field, view.period
        self._callbacks = PageCallbacks(
            self._review,
            lambda technique: self.finish(lambda: practise(technique)),
            self._update_action_button,
        )
        self._pages: dict[str, Page] = {}
        self.page: Page | None = None
        self._build(view.mode, view.page)
        self._runner = SlicedRunner(self)
        self._has_rebuilt = False
        self._runner.run(store.recover(), self._on_recovery_step)

    def _build(self, mode: Mode, page: str) -> None:
        palette, gap = self.stack.palette(), self.gap
        self._mode = RadioRow(self.body, mode_labels(), mode.value, self._fill)
        self._mode.pack(fill="x")
        self.levels = Table(self.body, _level_columns(), len(LEVELS) + 1)
        self.levels.pack(fill="x", pady=(gap, 0))
        self.levels.bind("<<TreeviewSelect>>", lambda _event: self._choose_level())
        bar = ttk.Frame(self.body)
        bar.pack(fill="x", pady=(3 * gap // 2, gap))
        titles = {name: pgettext("statistics page", kind.title) for name, kind in _PAGES.items()}
        self._tabs = RadioRow(bar, titles, page, self._show_page)
        self._tabs.columnconfigure(tuple(range(len(_PAGES))), uniform="")
        self._tabs.pack(side="left")
        self.fields = Dropdown(bar, palette, self._choose_field)
        self.periods = Dropdown(bar, palette, self._choose_period)
        self.periods.pack(side="right")
        self.fields.pack(side="right", padx=gap)
        self._page_area = ttk.Frame(self.body, height=pixels(self, _PAGE_HEIGHT))
        self._page_area.pack(fill="both", expand=True)
        self._status = ttk.Label(self._page_area, style="Faint.TLabel", justify="center")
        self.button(
            _("Reset..."),
            lambda: confirm(self.stack, _(_RESET), _("Erase"), self._reset),
            left=True,
        )
        self.button(_("Import..."), self._import, left=True)
        self.button(_("Export..."), self._export, left=True)
        self._action_button = self.button(pgettext("button", "Review"), self._review_or_practise)
        self.button(_("OK"), self.close, default=True)
        self._fill_counts()

    def show(self, focus: tk.Widget | None = None) -> None:
        super().show(focus)
        width, least = self.minsize()
        around = self.winfo_reqheight() - self._page_area.winfo_reqheight()
        self.minsize(width, min(around + pixels(self, _MIN_PAGE_HEIGHT), least * 4 // 3))

    def paint(self, palette: Palette) -> None:
        super().paint(palette)
        self.fields.paint(palette)
        self.periods.paint(palette)
        if self.page is not None:
            self.page.stop_work()
            while self._pages:
                self._pages.popitem()[1].destroy()
            self.page = None
            self._show_page()

    # What is shown

    @property
    def _chosen_mode(self) -> Mode:
        return Mode(self._mode.chosen)

    def _fill(self) -> None:
        self._fill_counts()
        self._show_page()

    def _fill_counts(self) -> None:
        self.levels.clear()
        for level, stats in self._store.scores()[self._chosen_mode].items():
            counts = format_number(stats.played), format_number(stats.won), stats.win_rate
            self.levels.add((level_label(level), *counts, stats.streak, stats.best_streak))
        self._show_choices()

    def _show_choices(self) -> None:
        """Make the dropdowns and the selected level match the current field and period."""
        fields = [*fields_to_choose(self._store.history, self._chosen_mode), self._field]
        self.fields.set_choices({field: past_field_name(field) for field in fields}, self._field)
        self.periods.set_choices({period: period.label for period in Period}, self._period)
        row = self.levels.get_children()[min(fields.index(self._field), len(LEVELS))]
        self.levels.focus(row)
        self.levels.selection_set(row)

    def _show_page(self) -> None:
        """Show the chosen page, which is built when it is first wanted."""
        name, history = self._tabs.chosen, self._store.history
        if name not in self._pages:
            self._pages[name] = _PAGES[name](self._page_area, self.stack.palette(), self._callbacks)
        if self.page is not None and self.page is not self._pages[name]:
            self.page.stop_work()
            self.page.place_forget()
        self.page = self._pages[name]
        self.page.place(relwidth=1, relheight=1)
        self.page.fill(Progress(history, self._chosen_mode, self._field, self._period))
        self._show_status(translate(history.error))
        self._update_action_button()
        if history.needs_rebuild and not self._has_rebuilt:  # The page's queries found damage.
            self._has_rebuilt = True
            self._runner.run(self._store.recover(), self._on_recovery_step)

    def _show_status(self, text: str) -> None:
        """Cover the page with a message, or uncover it if `text` is empty."""
        self._status.configure(text=text, anchor="center", wraplength=pixels(self, 480))
        if text:
            self._status.place(relwidth=1, relheight=1)
            self._status.lift()
        else:
            self._status.place_forget()

    def _on_recovery_step(self, has_ended: bool) -> None:
        if has_ended:
            self._fill()
        else:
            self._show_status(_("Bringing over your past games…"))
            self._update_action_button()

    def _update_action_button(self) -> None:
        """Label the button Review or Practise, and enable it if there is something to open."""
        page = self.page
        if isinstance(page, LossesPage):
            label, is_usable = _("Practise"), page.technique is not None
        else:
            label = pgettext("button", "Review")
            is_usable = page is not None and self._store.history.has_replay(page.game)
        self._action_button.configure(text=label, state="normal" if is_usable else "disabled")

    # Choices

    def _choose_level(self) -> None:
        """Switch to the selected level. For Custom, prefer the player's last custom field."""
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
        self._show_page()

    def _choose_period(self, period: Period) -> None:
        self._period = period
        self._show_choices()
        self._show_page()

    # Buttons

    def _review_or_practise(self) -> None:
        if self.page is not None and self.page.technique is not None:
            self._callbacks.practise(self.page.technique)
        elif self.page is not None:
            self._review(self.page.game)

    def _review(self, game: str) -> None:
        try:
            view = StatisticsFilter(self._chosen_mode, self._field, self._period, self._tabs.chosen)
            self._open_review(self._store.history.replay(game), view)
        except ValueError as error:
            tell(self.stack, _("Review"), sentence(error))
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
        """Change the filter so that it shows the imported games, whatever their field and age."""
        if job.added:
            self._period = Period.EVER
            if (self._chosen_mode, self._field) not in job.added:
                mode, self._field = max(job.added, key=job.added.__getitem__)
                self._mode.chosen = mode.value
        self._fill()

    def _export(self) -> None:
        from minesweeper.gui.dialogs.statistics.transfer import export

        export(self.stack, self._store)

    def _stop_work(self) -> None:
        self._runner.stop()
        if self.page is not None:
            self.page.stop_work()
