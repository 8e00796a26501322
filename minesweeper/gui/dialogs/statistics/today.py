"""Show the page that compares today with the player's usual results, and lists the records."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from minesweeper.coach.progress import Measure, change_text, verdict
from minesweeper.controller.history.progress import USUAL_DAYS, USUAL_WINS, Progress, date_text
from minesweeper.gui.dialogs.framework.widgets import Column, Table
from minesweeper.gui.dialogs.statistics.page import Page, PageCallbacks
from minesweeper.gui.theme.palette import Palette
from minesweeper.language import NO_VALUE, NP_, _, format_number, pgettext


class TodayPage(Page):
    """This page highlights where today is better than usual. A record opens its game's review."""

    title = NP_("statistics page", "Today and Records")

    def __init__(self, master: tk.Misc, palette: Palette, callbacks: PageCallbacks) -> None:
        super().__init__(master, palette, callbacks)
        self._games: dict[str, str] = {}
        self.verdict = ttk.Label(self, style="Heading.TLabel")
        self.verdict.grid(row=0, columnspan=2, sticky="w", pady=(0, self.gap))
        columns = (
            Column("", anchor="w"),
            Column(_("Today")),
            # Translators: This heads the player's typical results, beside those of today.
            Column(_("Usual")),
            Column(""),
        )
        self.comparison = Table(self, columns, 1 + len(Measure))
        self.comparison.configure(selectmode="none", takefocus=False)
        self.comparison.unbind("<FocusIn>")
        self.comparison.tag_configure("better", foreground=palette.accent)
        self.comparison.grid(row=1, column=0, sticky="nsew", padx=(0, self.gap))
        record = Column(pgettext("best result", "Record"), anchor="w")
        self.records = Table(self, (record, Column(""), Column(_("Date"), "0000-00-00")), 4)
        self.records.grid(row=1, column=1, sticky="nsew")
        self.opens(self.records, lambda: self.game and callbacks.review(self.game))
        explanation = _(
            "Usual is your last {wins} wins and {days} days of play before today. "
            "Time, 3BV/s and efficiency are medians of wins without help. Restarts are left out."
        ).format(wins=USUAL_WINS, days=USUAL_DAYS)
        note = ttk.Label(self, text=explanation, style="Faint.TLabel", wraplength=1, width=1)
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
        self.comparison.clear()
        a_day = format_number(usual.games_a_day) if usual.games_a_day else NO_VALUE
        self.comparison.add((_("Games"), format_number(today.games_a_day or 0), a_day))
        for measure in Measure:
            now, before = today.values[measure], usual.values[measure]
            texts = measure.text(now), measure.text(before), change_text(measure, now, before)
            row = self.comparison.add((measure.label, *texts))
            if _is_better(measure, now, before):
                self.comparison.item(row, tags="better")
        self.records.clear()
        self._games.clear()
        for label, value, game in progress.records():
            row = self.records.add((label, value, date_text(game.date, False) if game else ""))
            self._games[row] = game.id if game else ""


def _is_better(measure: Measure, today: float | None, usual: float | None) -> bool:
    """Return whether today's value beats the usual one by enough to show in the table."""
    if today is None or usual is None or measure.text(today) == measure.text(usual):
        return False
    return today > usual if measure.more_is_better else today < usual
