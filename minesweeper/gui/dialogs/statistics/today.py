"""The page of today against the usual, and of the records."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from minesweeper.coach.progress import Measure, change_text, verdict
from minesweeper.controller.history.progress import USUAL_DAYS, USUAL_WINS, Progress, date_text
from minesweeper.gui.dialogs.framework.widgets import Column, Table
from minesweeper.gui.dialogs.statistics.page import Page, PageCallbacks
from minesweeper.gui.theme.palette import Palette

_FORM = Column("", 9, "w"), Column("Today", 8), Column("Usual", 9), Column("", 17)
_RECORDS = Column("Record", 16, "w"), Column("", 8), Column("Date", 11)
_NOTE = (
    f"Usual is your last {USUAL_WINS} wins and {USUAL_DAYS} days of play before today. "
    "Time, 3BV/s and efficiency are medians of wins without help. Restarts are left out."
)


class TodayPage(Page):
    title = "Today and Records"

    def __init__(self, master: tk.Misc, palette: Palette, outlets: PageCallbacks) -> None:
        super().__init__(master, palette, outlets)
        self._games: dict[str, str] = {}
        self.verdict = ttk.Label(self, style="Heading.TLabel")
        self.verdict.grid(row=0, columnspan=2, sticky="w", pady=(0, self.gap))
        self.form = Table(self, _FORM, 1 + len(Measure))
        self.form.configure(selectmode="none", takefocus=False)
        self.form.unbind("<FocusIn>")
        self.form.tag_configure("better", foreground=palette.accent)
        self.form.grid(row=1, column=0, sticky="nsew", padx=(0, self.gap))
        self.records = Table(self, _RECORDS, 4)
        self.records.grid(row=1, column=1, sticky="nsew")
        self.opens(self.records, lambda: self.game and outlets.review(self.game))
        note = ttk.Label(self, text=_NOTE, style="Faint.TLabel", wraplength=1, width=1)
        note.grid(row=2, columnspan=2, sticky="new", pady=(self.gap, 0))
        note.bind("<Configure>", lambda event: note.configure(wraplength=event.width))
        self.columnconfigure((0, 1), weight=1)
        self.rowconfigure(1, weight=1)

    @property
    def game(self) -> str:
        return next((self._games.get(row, "") for row in self.records.selection()), "")

    def fill(self, progress: Progress) -> None:
        today, usual = progress.today(), progress.usual()
        self.verdict.configure(text=verdict(today, usual))
        self.form.clear()
        a_day = f"{usual.games_a_day:,.0f}" if usual.games_a_day else "–"
        self.form.add(("Games", f"{today.games_a_day or 0:,.0f}", a_day))
        for measure in Measure:
            now, before = today.values[measure], usual.values[measure]
            texts = measure.text(now), measure.text(before), change_text(measure, now, before)
            row = self.form.add((measure.value, *texts))
            if now and before and texts[0] != texts[1] and (now > before) == measure.more_is_better:
                self.form.item(row, tags="better")
        self.records.clear()
        self._games.clear()
        for label, value, game in progress.records():
            row = self.records.add((label, value, date_text(game.date, False) if game else ""))
            self._games[row] = game.id if game else ""
