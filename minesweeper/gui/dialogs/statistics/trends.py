"""Show the page that charts how the player's results change over time."""

from __future__ import annotations

import tkinter as tk

from minesweeper.coach.progress import Measure
from minesweeper.controller.history.progress import Progress
from minesweeper.gui.dialogs.framework.widgets import RadioRow
from minesweeper.gui.dialogs.statistics.chart import Chart
from minesweeper.gui.dialogs.statistics.page import Page, PageCallbacks
from minesweeper.gui.theme.palette import Palette
from minesweeper.language import NP_, _


class TrendsPage(Page):
    """This page has a chart, and a row of buttons that choose its measure."""

    title = NP_("statistics page", "Trends")

    def __init__(self, master: tk.Misc, palette: Palette, callbacks: PageCallbacks) -> None:
        super().__init__(master, palette, callbacks)
        self._progress: Progress | None = None
        names = {measure.name: measure.label for measure in Measure}
        self._measure = RadioRow(self, names, Measure.TIME.name, self._plot)
        for choice in self._measure.winfo_children():
            choice["style"] = "Small.Toolbutton"
        self._measure.pack(anchor="w", pady=(0, self.gap))
        self.chart = Chart(self, palette, callbacks.on_choice, callbacks.review)
        self.chart.pack(fill="both", expand=True)

    @property
    def game(self) -> str:
        return self.chart.chosen.game if self.chart.chosen and self.chart.is_chosen_by_key else ""

    def fill(self, progress: Progress) -> None:
        self._progress = progress
        self._plot()

    def _plot(self) -> None:
        if self._progress is not None:
            measure = Measure[self._measure.chosen]
            empty_text = _("No wins without help on this field in this period.")
            trend = self._progress.trend(measure)
            if measure is Measure.WIN_RATE:
                # Translators: {games} is such as "25 games" or "A point is about 10 games".
                basis = _("{games}, without restarts").format(games=trend.basis)
                trend = trend._replace(basis=basis)
                empty_text = _(
                    "No games played here in this period. "
                    "Imported games do not count towards the win rate."
                )
            self.chart.plot(trend, empty_text)
            self.callbacks.on_choice()
