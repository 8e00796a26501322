"""Show the page on where the time goes in games that were won."""

from __future__ import annotations

import tkinter as tk
from dataclasses import dataclass
from datetime import date
from functools import partial
from tkinter import ttk

from minesweeper.coach.statistics.trend import Measure
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.statistics.selection import Selection
from minesweeper.controller.statistics.speed import Thinking, TimeBlock, speed
from minesweeper.controller.statistics.trends import trend
from minesweeper.gui.dialogs.charts.bars import Bar, BarList
from minesweeper.gui.dialogs.charts.columns import ColumnChart, StackedColumn
from minesweeper.gui.dialogs.framework.widgets import set_enabled
from minesweeper.gui.dialogs.statistics.cards import Card, Legend, TileRow
from minesweeper.gui.dialogs.statistics.page import Page
from minesweeper.gui.dialogs.statistics.trend_card import TrendCard
from minesweeper.gui.theme.time_colours import PARTS_IN_ORDER, part_colour
from minesweeper.language import (
    NP_,
    DateStyle,
    _,
    format_date,
    format_number,
    format_time,
    ngettext,
)

_MEASURES = Measure.SPEED, Measure.EFFICIENCY, Measure.ADJUSTED_TIME


@dataclass
class _Choices:
    """These are the measure that the trend shows, and the row to return to after a review."""

    measure: Measure = Measure.SPEED
    reviewed: int | None = None  # The row of thinking times whose examples are being reviewed.


class SpeedPage(Page):
    title = NP_("statistics page", "Speed")

    def build(self) -> None:
        gap, content = self.gap, self.content_frame
        self._choices = self.host.kept_state(_Choices)
        self._thinking: list[Thinking] = []
        self.tiles = TileRow(content)
        self._account_card = account = Card(content, _("Where the time goes in a win"))
        self.legend = Legend(account)
        self.legend.pack(side="bottom", fill="x", pady=(gap // 2, 0))
        self.account = ColumnChart(account, self.palette)
        self.account.pack(fill="both", expand=True)
        self._thinking_card = thinking = Card(content, _("Thinking time in a win"))
        self.techniques = BarList(thinking, self.palette, self._show_examples)
        self.techniques.pack(fill="both", expand=True)
        buttons = ttk.Frame(thinking, style="OnCard.TFrame")
        buttons.pack(side="bottom", anchor="e", pady=(gap // 2, 0), before=self.techniques)
        self._buttons: list[ttk.Button] = []
        for text, action in ((_("Show Me"), self._show_examples), (_("Practise"), self._practise)):
            button = ttk.Button(buttons, text=text, command=action, style="Small.TButton")
            button.pack(side="left", padx=(gap // 2, 0))
            self._buttons.append(button)
        self.trend = TrendCard(self, _("Your pace over time"))
        labels = {measure.name: measure.label for measure in _MEASURES}
        self.trend.add_switch(labels, self._choices.measure.name, self._choose_measure)

        self.tiles.grid(row=0, columnspan=2, sticky="ew")
        account.grid(row=1, column=0, sticky="nsew", padx=(0, gap), pady=gap)
        thinking.grid(row=1, column=1, sticky="nsew", pady=gap)
        self.trend.grid(row=2, columnspan=2, sticky="nsew")
        content.columnconfigure(0, weight=3, uniform="cards")
        content.columnconfigure(1, weight=2, uniform="cards")
        content.rowconfigure(1, weight=7, uniform="cards")
        content.rowconfigure(2, weight=5, uniform="cards")

    def fill(self, selection: Selection) -> bool:
        model = speed(selection)
        self.is_waiting = model.waiting > 0
        used = [part for part in PARTS_IN_ORDER if any(b.parts.get(part) for b in model.blocks)]
        self.legend.show({part.label: part_colour(part, self.palette) for part in used})
        self.account.plot([self._stack(block, used, model.blocks) for block in model.blocks])
        self._account_card.show_note(model.note)
        self._thinking = model.thinking
        colour = part_colour(TimePart.THINKING, self.palette)
        self.techniques.show(
            [
                Bar(each.technique.label, each.ms_a_game, format_time(each.ms_a_game), colour)
                for each in model.thinking
            ]
        )
        self._thinking_card.show_note(model.thinking_note)
        for button in self._buttons:
            set_enabled(button, model.thinking)
        self.tiles.show(model.tiles)
        self.trend.show(trend(selection, self._choices.measure))
        return not model.is_empty

    def resume(self) -> tk.Widget | None:
        row, self._choices.reviewed = self._choices.reviewed, None
        if row is not None and row < len(self._thinking):
            self.techniques.choose(row)
            return self.techniques
        return self.trend.resume()

    def _stack(
        self, block: TimeBlock, parts: list[TimePart], blocks: list[TimeBlock]
    ) -> StackedColumn:
        """Return a block of wins as a column, which lists its parts under the pointer."""
        last = date.fromtimestamp(block.last)
        is_one_year = (
            date.fromtimestamp(blocks[0].first).year == date.fromtimestamp(blocks[-1].last).year
        )
        label = format_date(
            last, DateStyle.DAY_AND_MONTH if is_one_year else DateStyle.MONTH_AND_YEAR
        )
        colours = [(part_colour(part, self.palette), block.parts.get(part, 0)) for part in parts]
        return StackedColumn(colours, label, partial(_describe, block, parts))

    def _choose_measure(self, name: str) -> None:
        self._choices.measure = Measure[name]
        self.host.refresh()

    def _chosen(self) -> Thinking:
        """Return the chosen technique's row, or else the one that takes longest."""
        return self._thinking[self.techniques.chosen or 0]

    def _show_examples(self) -> None:
        self._choices.reviewed = self.techniques.chosen or 0
        self.review_examples(self._chosen().examples)

    def _practise(self) -> None:
        self.host.practise(self._chosen().technique)


def _describe(block: TimeBlock, parts: list[TimePart]) -> str:
    """Return the lines that a column shows under the pointer, with its top part first."""
    heading = ngettext(
        "{count} win up to {date}", "The mean of {count} wins up to {date}", block.games
    ).format(count=format_number(block.games), date=format_date(date.fromtimestamp(block.last)))
    lines = [
        _("{part}: {time}").format(part=part.label, time=format_time(block.parts.get(part, 0), 1))
        for part in reversed(parts)
    ]
    return "\n".join([heading, *lines])
