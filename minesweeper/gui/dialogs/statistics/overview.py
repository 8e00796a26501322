"""Show the page with the main figures, the trend, and what would gain the player most."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from minesweeper.coach.statistics.findings import Finding
from minesweeper.controller.statistics.overview import overview
from minesweeper.controller.statistics.selection import Selection
from minesweeper.gui.dialogs.statistics.cards import Card, Paragraph, TileRow
from minesweeper.gui.dialogs.statistics.page import Page
from minesweeper.gui.dialogs.statistics.trend_card import TrendCard
from minesweeper.language import NP_, _, join_sentences


class OverviewPage(Page):
    title = NP_("statistics page", "Overview")

    def build(self) -> None:
        gap = self.gap
        self.tiles = TileRow(self.content_frame, self.review_game)
        self.tiles.pack(fill="x")
        self.remarks = Paragraph(self.content_frame)
        self.remarks.pack(fill="x", padx=gap // 2, pady=gap * 3 // 4)
        self.trend = TrendCard(self, _("Winning times"))
        self.advice = advice = Card(self.content_frame, _("What would gain you most"))
        advice.pack(side="bottom", fill="x", pady=(gap, 0))
        self.trend.pack(fill="both", expand=True)
        self.findings = ttk.Frame(advice, style="OnCard.TFrame")
        self.findings.pack(fill="x")
        self.findings.columnconfigure(1, weight=1)
        self._shown: list[Finding] = []

    def fill(self, selection: Selection) -> bool:
        model = overview(selection)
        self.is_waiting = model.waiting > 0
        self.tiles.show(model.tiles)
        self.remarks.configure(text=join_sentences(model.today, model.win_rate_note))
        self.trend.show(model.trend)
        self.advice.show_note(model.note)
        if model.findings != self._shown:
            self._show_findings(model.findings)
        return not model.is_empty

    def resume(self) -> tk.Widget | None:
        return self.trend.resume()

    def _show_findings(self, findings: list[Finding]) -> None:
        self._shown = findings
        for old in self.findings.winfo_children():
            old.destroy()
        self.findings.configure(height=1)  # An emptied frame would keep its size.
        for row, finding in enumerate(findings):
            size = ttk.Label(self.findings, text=finding.size, style="Bold.OnCard.TLabel")
            size.grid(row=row, column=0, sticky="w")
            text = Paragraph(self.findings, "OnCard.TLabel", finding.text)
            text.grid(row=row, column=1, sticky="ew", padx=2 * self.gap, pady=2)
            buttons = []
            if finding.examples:
                buttons.append((_("Show Me"), partial(self.review_examples, finding.examples)))
            if finding.topic is not None:
                buttons.append((_("Practise"), partial(self.host.practise, finding.topic)))
            for column, (label, action) in enumerate(buttons, 2):
                button = ttk.Button(
                    self.findings, text=label, command=action, style="Small.TButton"
                )
                button.grid(row=row, column=column, sticky="ew", padx=(self.gap // 2, 0), pady=2)
