"""Show the page with the records, their history, and the best time for each 3BV."""

from __future__ import annotations

import tkinter as tk
from dataclasses import dataclass
from functools import partial

from minesweeper.coach.statistics.trend import Measure
from minesweeper.controller.statistics.games import date_text
from minesweeper.controller.statistics.overview import counts_text
from minesweeper.controller.statistics.records import BestForBbbv, records
from minesweeper.controller.statistics.selection import Selection
from minesweeper.controller.statistics.texts import flags_label
from minesweeper.core.metrics.past_game import Flags
from minesweeper.gui.dialogs.charts.axes import Unit
from minesweeper.gui.dialogs.charts.points import Plot, PlottedPoint
from minesweeper.gui.dialogs.framework.dropdown import Dropdown
from minesweeper.gui.dialogs.statistics.cards import Paragraph, TileRow
from minesweeper.gui.dialogs.statistics.page import Page
from minesweeper.gui.dialogs.statistics.trend_card import GameChartCard, TrendCard
from minesweeper.language import NP_, _, format_time

_MEASURES = Measure.TIME, Measure.SPEED, Measure.EFFICIENCY


@dataclass
class _Choices:
    """These are the page's filter, and the measure that its chart shows."""

    flags: Flags = Flags.ANY
    measure: Measure = Measure.TIME


class RecordsPage(Page):
    """This page is also the one place that shows the INI file's counts."""

    title = NP_("statistics page", "Records")
    uses_period = False

    def build(self) -> None:
        gap, content = self.gap, self.content_frame
        self._choices = self.host.kept_state(_Choices)
        self.flags = Dropdown(self.host.filter_row, self.palette, self._choose_flags)
        self.filters = [self.flags]
        self.tiles = TileRow(content, self.review_game)
        self.tiles.grid(row=0, sticky="ew")
        self.history = TrendCard(self, _("How your record improved"))
        labels = {measure.name: measure.label for measure in _MEASURES}
        self.history.add_switch(labels, self._choices.measure.name, self._choose_measure)
        self.history.grid(row=1, sticky="nsew", pady=gap)
        self.by_bbbv = GameChartCard(self, _("Best time for each 3BV"))
        self.by_bbbv.grid(row=2, sticky="nsew")
        content.columnconfigure(0, weight=1)
        content.rowconfigure((1, 2), weight=1, uniform="cards")
        self.counts = Paragraph(self.footer)

    def fill(self, selection: Selection) -> bool:
        flags, measure = self._choices.flags, self._choices.measure
        self.flags.set_choices({each: flags_label(each) for each in Flags}, flags)
        self._show_counts(counts_text(selection))
        model = records(selection, flags)
        self.tiles.show([record.tile for record in model.records])
        histories = {record.measure: record.history for record in model.records}
        self.history.show_records(measure, histories[measure], model.last_win)
        points = [
            PlottedPoint(best.bbbv, best.ms, partial(_point_text, best)) for best in model.by_bbbv
        ]
        plot = Plot(Unit.SECONDS, points, is_by_date=False)
        self.by_bbbv.plot(plot, [best.game_id for best in model.by_bbbv])
        # With a filter for flags, the empty tiles are the answer: the games are not elsewhere.
        return not model.is_empty or flags is not Flags.ANY

    def resume(self) -> tk.Widget | None:
        return self.history.resume() or self.by_bbbv.resume()

    def _show_counts(self, text: str) -> None:
        self.counts.configure(text=text)
        if text:
            self.counts.pack(fill="x", padx=self.gap // 2, pady=(self.gap, 0))
        else:
            self.counts.pack_forget()
            self.footer.configure(height=1)  # An emptied frame would keep its size.

    def _choose_flags(self, flags: Flags) -> None:
        self._choices.flags = flags
        self.host.refresh()

    def _choose_measure(self, name: str) -> None:
        self._choices.measure = Measure[name]
        self.host.refresh()


def _point_text(best: BestForBbbv) -> str:
    value = _("{time} at a 3BV of {bbbv}").format(time=format_time(best.ms), bbbv=best.bbbv)
    return f"{value}\n{date_text(best.date)}"
