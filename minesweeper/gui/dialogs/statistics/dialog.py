"""Show the Statistics dialog: a list of pages, one row of filters, and the chosen page."""

from __future__ import annotations

import tkinter as tk
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from time import monotonic
from tkinter import ttk
from typing import cast

from minesweeper.coach.puzzles.topics import Topic
from minesweeper.controller.controller import Controller
from minesweeper.controller.review.series import GameToReview
from minesweeper.controller.statistics.selection import (
    Period,
    Selection,
    fields_to_choose,
    first_selection,
    past_field_name,
    where_games_are,
)
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.gui.desktop.fonts import line_height
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.dropdown import Dropdown
from minesweeper.gui.dialogs.framework.reviewing import review_and_return
from minesweeper.gui.dialogs.framework.runner import SLICE_SECONDS, SlicedRunner
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import FlowRow, RadioColumn, set_enabled
from minesweeper.gui.dialogs.statistics.cards import Notice
from minesweeper.gui.dialogs.statistics.games import GamesPage
from minesweeper.gui.dialogs.statistics.losses import LossesPage
from minesweeper.gui.dialogs.statistics.overview import OverviewPage
from minesweeper.gui.dialogs.statistics.page import Page, PageState
from minesweeper.gui.dialogs.statistics.players import ask_about_new_names
from minesweeper.gui.dialogs.statistics.puzzles import PuzzlesPage
from minesweeper.gui.dialogs.statistics.records import RecordsPage
from minesweeper.gui.dialogs.statistics.speed import SpeedPage
from minesweeper.gui.dialogs.statistics.style import apply_statistics_style
from minesweeper.gui.theme.palette import Palette
from minesweeper.language import _, join_sentences, pgettext, translate

PAGES: dict[str, type[Page]] = {
    "overview": OverviewPage,
    "speed": SpeedPage,
    "losses": LossesPage,
    "records": RecordsPage,
    "games": GamesPage,
    "puzzles": PuzzlesPage,
}
_WIDTH_IN_LINES, _HEIGHT_IN_LINES = 50, 38  # The size of a page with its filters.
_REFRESH_SECONDS = 1.0  # How often a page follows the analysis of past games.


@dataclass
class DialogState:
    """This says what the dialog shows, so that it can open as it was after a review or practice."""

    selection: Selection
    page: str = "overview"  # This is a key of PAGES.
    page_states: dict[type, object] = field(default_factory=dict)
    geometry: str = ""  # The dialog's size and place, as the player left it.


class Statistics(Dialog):
    """This is the dialog. Without a `state`, it opens on the field of the player's games."""

    def __init__(
        self, stack: DialogStack, controller: Controller, state: DialogState | None = None
    ) -> None:
        super().__init__(stack, _("Statistics"), self._stop_work, resizable=True)
        self._controller, self.store = controller, controller.store
        self._state = state or DialogState(self._first_selection())
        self._recovery, self._analysis = SlicedRunner(self), SlicedRunner(self)
        self._has_rebuilt = False
        self._filled_at = 0.0
        self._pages: dict[str, Page] = {}
        self.page: Page | None = None
        self.drop_button_row()
        self.body.configure(padding=0)
        self._build()
        if state is None:
            self._recovery.run(self.store.recover(), partial(self._on_recovery_step, True))
        else:  # `show` needs the page at once, to go back to where the player was.
            self.refresh()

    def _first_selection(self) -> Selection:
        main_game = self._controller.main_game
        return first_selection(self.store, main_game.category.mode, main_game.field)

    def _build(self) -> None:
        palette, gap, line = self.stack.palette(), self.gap, line_height(self)
        apply_statistics_style(self, palette)
        side = ttk.Frame(self.body, style="Side.TFrame", padding=(gap, gap * 3 // 2))
        side.pack(side="left", fill="y")
        tk.Frame(self.body, width=1, background=palette.line).pack(side="left", fill="y")
        titles = {name: pgettext("statistics page", kind.title) for name, kind in PAGES.items()}
        self.page_list = RadioColumn(
            side, titles, self._state.page, self.refresh, "Page.Toolbutton"
        )
        self.page_list.pack(fill="x")

        main = ttk.Frame(self.body, padding=gap * 3 // 2)
        needed = max(kind.least_width(self) for kind in PAGES.values()) + 3 * gap
        main.configure(width=max(_WIDTH_IN_LINES * line, needed), height=_HEIGHT_IN_LINES * line)
        main.pack_propagate(False)
        main.pack(fill="both", expand=True)
        self.filter_row = FlowRow(main, row_gap=gap // 2)
        self.filter_row.pack(fill="x", pady=(0, gap))
        self.fields = Dropdown(self.filter_row, palette, self._choose_field)
        self.modes = Dropdown(self.filter_row, palette, self._choose_mode)
        self.periods = Dropdown(self.filter_row, palette, self._choose_period)
        self._page_area = ttk.Frame(main)
        self._page_area.pack(fill="both", expand=True)
        self.notice = Notice(self._page_area)

        # These stand under the list of pages, but are made last so that Tab reaches them last.
        transfers = ttk.Frame(self.body, style="Side.TFrame")
        transfers.pack(in_=side, side="bottom", fill="x")
        for text, action in (
            (_("Import..."), self._import),
            (_("Export..."), self._export),
            (_("Back Up..."), self._back_up),
        ):
            button = ttk.Button(transfers, text=text, command=action, width=-12)
            button.pack(fill="x", pady=(gap // 2, 0))
        ttk.Button(transfers, text=_("OK"), command=self.close).pack(fill="x", pady=(2 * gap, 0))

    def show(self, focus: tk.Widget | None = None) -> None:
        resumed = self.page.resume() if self.page else None
        super().show(focus or resumed or self.page_list.buttons[self._state.page])
        width, height = self.minsize()
        self.minsize(width, height * 6 // 5)  # Any less would leave the charts no room.

    def _place(self) -> None:
        super()._place()
        if self._state.geometry:
            self.geometry(self._state.geometry)

    def paint(self, palette: Palette) -> None:
        """Build everything again, as charts and menus keep the colours that they were made with."""
        super().paint(palette)
        for child in self.body.winfo_children():
            child.destroy()
        was_filled = self.page is not None
        self._pages, self.page = {}, None
        self._build()
        if was_filled:
            self.refresh()

    # What pages may ask for

    def refresh(self) -> None:
        """Show the chosen page with the chosen games. A page is built when it is first wanted."""
        name = self._state.page = self.page_list.chosen
        if name not in self._pages:
            self._pages[name] = PAGES[name](self._page_area, self)
        page = self._pages[name]
        if self.page is not None and self.page is not page:
            self.page.place_forget()
        self.page = page
        page.place(relwidth=1, relheight=1)
        self._show_filters(page)
        self._fill(page)
        if page.is_waiting:
            self._analysis.run(self._analysing(), self._on_analysis_step)
        else:
            self._analysis.stop()
        if self.store.history.needs_rebuild and not self._has_rebuilt:  # A query found damage.
            self._has_rebuilt = True
            self._recovery.run(self.store.recover(), partial(self._on_recovery_step, False))

    def kept_state(self, kind: type[PageState]) -> PageState:
        return cast(PageState, self._state.page_states.setdefault(kind, kind()))

    def review(
        self,
        games: Sequence[GameToReview],
        first: int = 0,
        on_return: Callable[[int], None] | None = None,
    ) -> None:
        def come_back(index: int) -> None:
            if on_return is not None:
                on_return(index)
            Statistics(self.stack, self._controller, self._state).show()

        self._state.geometry = self.geometry()
        review_and_return(self, self._controller, games, first, come_back)

    def reset(self) -> None:
        self._controller.reset_statistics()
        self.refresh()

    def practise(self, topic: Topic) -> None:
        def come_back() -> None:
            self.stack.on_closed()  # The window first takes back its own size and colours.
            Statistics(self.stack, self._controller, self._state).show()

        self._state.geometry = self.geometry()
        self.finish(lambda: self._controller.practise(topic, come_back))

    # What is shown

    def _choose_field(self, chosen: Field) -> None:
        self._go_to(self._state.selection._replace(field=chosen))

    def _choose_mode(self, chosen: Mode) -> None:
        self._go_to(self._state.selection._replace(mode=chosen))

    def _choose_period(self, chosen: Period) -> None:
        self._go_to(self._state.selection._replace(period=chosen))

    def _go_to(self, selection: Selection) -> None:
        self._state.selection = selection
        self.refresh()

    def _show_filters(self, page: Page) -> None:
        _store, mode, chosen, period = self._state.selection
        fields = [*fields_to_choose(self.store.history, mode), chosen]
        self.fields.set_choices({each: past_field_name(each) for each in fields}, chosen)
        self.modes.set_choices({each: each.label for each in Mode}, mode)
        period = period if page.uses_period else Period.EVER
        self.periods.set_choices({each: each.label for each in Period}, period)
        set_enabled(self.periods, page.uses_period)
        own: list[tk.Widget] = [self.fields, self.modes, self.periods] if page.uses_field else []
        self.filter_row.arrange([*own, *page.filters])

    def _fill(self, page: Page) -> None:
        """Fill the page, and cover it with the reason if it has nothing to show."""
        selection = self._state.selection
        if not page.uses_period:
            selection = selection._replace(period=Period.EVER)
        has_content = page.fill(selection)
        self._filled_at = monotonic()
        page.show_content(has_content)
        if text := translate(self.store.history.error):
            self.notice.show(page.area, text)
        elif has_content:
            self.notice.hide()
        elif text := page.empty_text():
            self.notice.show(page.area, text)
        else:
            text, elsewhere = where_games_are(selection)
            if not any(map(self.store.history.fields, Mode)):
                hint = _("Play a game, or use Import to add replays from any Minesweeper.")
                text = join_sentences(text, hint)
            action = None if elsewhere is None else partial(self._go_to, elsewhere)
            self.notice.show(page.area, text, action)

    # Work in the background

    def _on_recovery_step(self, is_opening: bool, has_ended: bool) -> None:
        if not has_ended:
            self.notice.show(self._page_area, _("Bringing over your past games…"))
        elif is_opening:  # Only now is it known where the games are.
            self._go_to(self._first_selection())
        else:
            self.refresh()

    def _analysing(self) -> Iterator[None]:
        analyser, selection = self._controller.analyser, self._state.selection
        analyser.prefer(selection.mode, selection.field, selection.period.since)
        while analyser.has_work and self.page is not None and self.page.is_waiting:
            analyser.work(SLICE_SECONDS)
            yield

    def _on_analysis_step(self, has_ended: bool) -> None:
        if self.page and (has_ended or monotonic() - self._filled_at >= _REFRESH_SECONDS):
            self._fill(self.page)

    def _stop_work(self) -> None:
        self._recovery.stop()
        self._analysis.stop()

    # Buttons

    def _import(self) -> None:
        from minesweeper.gui.dialogs.statistics.transfer import ImportDialog

        self._analysis.stop()
        ImportDialog(self.stack, self.store, self._show_imported).show()

    def _show_imported(self, added: Counter[tuple[Mode, Field]]) -> None:
        """Change the filters so that they show the imported games, and ask whose they are."""
        selection = self._state.selection
        if added:
            selection = selection._replace(period=Period.EVER)
            if (selection.mode, selection.field) not in added:
                mode, most_added = max(added, key=added.__getitem__)
                selection = selection._replace(mode=mode, field=most_added)
        self._go_to(selection)
        if added:
            self._recovery.later(partial(ask_about_new_names, self.stack, self.store, self.refresh))

    def _export(self) -> None:
        from minesweeper.gui.dialogs.statistics.transfer import export

        export(self.stack, self.store)

    def _back_up(self) -> None:
        from minesweeper.gui.dialogs.statistics.transfer import back_up

        back_up(self.stack, self.store)
