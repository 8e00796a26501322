"""The page of how games are lost, which leads to the matching puzzles."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from minesweeper.coach.techniques import Technique
from minesweeper.controller.history.progress import Progress
from minesweeper.core.text.plain_text import share_text
from minesweeper.gui.dialogs.framework.widgets import Column, Table
from minesweeper.gui.dialogs.statistics.page import SLICE_SECONDS, Page, PageCallbacks, SlicedRunner
from minesweeper.gui.theme.palette import Palette

if TYPE_CHECKING:
    from minesweeper.controller.history.losses import HowILose, Share

_FIGURES = Column("Games", 7), Column("Share", 7)


class LossesPage(Page):
    title = "How I Lose"

    def __init__(self, master: tk.Misc, palette: Palette, outlets: PageCallbacks) -> None:
        super().__init__(master, palette, outlets)
        self._losses: HowILose | None = None
        self._stepper = SlicedRunner(self)
        self._shown: dict[Table, list[Share]] = {}
        self.headline = ttk.Label(self, style="Heading.TLabel")
        self.headline.grid(row=0, columnspan=2, sticky="w", pady=(0, self.gap))
        self.causes = Table(self, (Column("Lost by", 20, "w"), *_FIGURES), 4)
        self.missed = Table(self, (Column("Most often missed", 23, "w"), *_FIGURES), 4)
        self.causes.grid(row=1, column=0, sticky="nsew", padx=(0, self.gap))
        self.missed.grid(row=1, column=1, sticky="nsew")
        self.note = ttk.Label(self, style="Faint.TLabel")
        self.note.grid(row=2, columnspan=2, sticky="w", pady=(self.gap, 0))
        for rows, other in ((self.causes, self.missed), (self.missed, self.causes)):
            rows.bind("<<TreeviewSelect>>", partial(_choose_alone, rows, other))
            self.opens(rows, lambda: self.technique and outlets.practise(self.technique))
        self.columnconfigure((0, 1), weight=1)
        self.rowconfigure(1, weight=1)

    @property
    def technique(self) -> Technique | None:
        """That of the chosen row, or else the most missed."""
        chosen = [
            shares[rows.index(row)]
            for rows, shares in self._shown.items()
            for row in rows.selection()
        ]
        shares = (*chosen, *self._shown.get(self.missed, ()))
        return next((share.technique for share in shares if share.technique), None)

    def fill(self, progress: Progress) -> None:
        from minesweeper.controller.history.losses import HowILose  # It brings the solver.

        self.leave()
        self._shown.clear()
        losses = self._losses = HowILose(progress)
        self._show(losses)
        if losses.waiting:
            self._stepper.run(_judging(losses), lambda _: self._show(losses))

    def leave(self) -> None:
        self._stepper.stop()
        if self._losses is not None:
            self._losses.close()
        self._losses = None

    def _show(self, losses: HowILose) -> None:
        self.headline.configure(text=losses.headline)
        self.note.configure(text=losses.note)
        for rows, shares in ((self.causes, losses.causes), (self.missed, losses.missed)):
            if shares != self._shown.get(rows):
                chosen = [
                    self._shown[rows][rows.index(row)].label
                    for row in rows.selection()
                    if rows in self._shown
                ]
                rows.clear()
                for label, games, _ in shares:
                    row = rows.add(
                        (label, games, share_text(games / losses.judged) if games else "")
                    )
                    if label in chosen:
                        rows.selection_set(row)
                self._shown[rows] = shares
        self.outlets.on_choice()


def _judging(losses: HowILose) -> Iterator[None]:
    while losses.waiting:
        losses.work(SLICE_SECONDS)
        yield


def _choose_alone(rows: Table, other: Table, _: object) -> None:
    if rows.selection() and other.selection():
        other.selection_set(())
