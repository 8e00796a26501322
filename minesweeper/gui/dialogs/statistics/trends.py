"""The page of trends."""

from __future__ import annotations

import tkinter as tk

from minesweeper.coach.progress import Measure
from minesweeper.controller.history.progress import Progress
from minesweeper.gui.dialogs.framework.widgets import RadioRow
from minesweeper.gui.dialogs.statistics.chart import Chart
from minesweeper.gui.dialogs.statistics.page import Page, PageCallbacks
from minesweeper.gui.theme.palette import Palette


class TrendsPage(Page):
    title = "Trends"

    def __init__(self, master: tk.Misc, palette: Palette, outlets: PageCallbacks) -> None:
        super().__init__(master, palette, outlets)
        self._progress: Progress | None = None
        names = {measure.name: measure.value for measure in Measure}
        self._measure = RadioRow(self, names, Measure.TIME.name, self._plot)
        for choice in self._measure.winfo_children():
            choice["style"] = "Small.Toolbutton"
        self._measure.pack(anchor="w", pady=(0, self.gap))
        self.chart = Chart(self, palette, outlets.on_choice, outlets.review)
        self.chart.pack(fill="both", expand=True)

    @property
    def game(self) -> str:
        return self.chart.chosen.game if self.chart.chosen and self.chart.is_held else ""

    def fill(self, progress: Progress) -> None:
        self._progress = progress
        self._plot()

    def _plot(self) -> None:
        if self._progress is not None:
            measure = Measure[self._measure.chosen]
            nothing = "No wins without help on this field in this period."
            trend = self._progress.trend(measure)
            if measure is Measure.WIN_RATE:
                trend = trend._replace(basis=f"{trend.basis}, without restarts")
                nothing = "No games played here in this period. Imported games tell no win rate."
            self.chart.plot(trend, nothing)
            self.outlets.on_choice()
