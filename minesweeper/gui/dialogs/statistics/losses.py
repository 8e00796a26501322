"""Show the page on why games were lost, which leads to the matching puzzles."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from minesweeper.coach.techniques import Technique
from minesweeper.controller.history.progress import Progress
from minesweeper.gui.dialogs.framework.widgets import Column, Table
from minesweeper.gui.dialogs.statistics.page import SLICE_SECONDS, Page, PageCallbacks, SlicedRunner
from minesweeper.gui.theme.palette import Palette
from minesweeper.language import NP_, _, format_share, pgettext

if TYPE_CHECKING:
    from minesweeper.controller.history.losses import HowILose, LossGroup


class LossesPage(Page):
    """This page counts losses by cause and by missed technique, judging new ones as it goes."""

    title = NP_("statistics page", "How I Lose")

    def __init__(self, master: tk.Misc, palette: Palette, callbacks: PageCallbacks) -> None:
        super().__init__(master, palette, callbacks)
        self._losses: HowILose | None = None
        self._runner = SlicedRunner(self)
        self._shown: dict[Table, list[LossGroup]] = {}
        self.headline = ttk.Label(self, style="Heading.TLabel")
        self.headline.grid(row=0, columnspan=2, sticky="w", pady=(0, self.gap))
        numbers = Column(_("Games")), Column(pgettext("percentage of all", "Share"))
        # Translators: This heads a column of reasons for losing, such as "Wrong flag".
        self.causes = Table(self, (Column(_("Lost by"), anchor="w"), *numbers), 4)
        self.missed = Table(self, (Column(_("Most often missed"), anchor="w"), *numbers), 4)
        self.causes.grid(row=1, column=0, sticky="nsew", padx=(0, self.gap))
        self.missed.grid(row=1, column=1, sticky="nsew")
        self.note = ttk.Label(self, style="Faint.TLabel")
        self.note.grid(row=2, columnspan=2, sticky="w", pady=(self.gap, 0))
        for rows, other in ((self.causes, self.missed), (self.missed, self.causes)):
            rows.bind("<<TreeviewSelect>>", partial(_deselect_other, rows, other))
            self.opens(rows, lambda: self.technique and callbacks.practise(self.technique))
        self.columnconfigure((0, 1), weight=1)
        self.rowconfigure(1, weight=1)

    @property
    def technique(self) -> Technique | None:
        """The technique of the selected row, or else the one that was missed most often."""
        chosen = [
            groups[rows.index(row)]
            for rows, groups in self._shown.items()
            for row in rows.selection()
        ]
        groups = (*chosen, *self._shown.get(self.missed, ()))
        return next((group.technique for group in groups if group.technique), None)

    def fill(self, progress: Progress) -> None:
        from minesweeper.controller.history.losses import HowILose  # This loads the solver.

        self.stop_work()
        self._shown.clear()
        losses = self._losses = HowILose(progress)
        self._show(losses)
        if losses.waiting:
            self._runner.run(_judging(losses), lambda _has_ended: self._show(losses))

    def stop_work(self) -> None:
        self._runner.stop()
        if self._losses is not None:
            self._losses.close()
        self._losses = None

    def _show(self, losses: HowILose) -> None:
        """Update the labels and tables, and keep the selected row selected."""
        self.headline.configure(text=losses.headline)
        self.note.configure(text=losses.note)
        for rows, groups in ((self.causes, losses.causes), (self.missed, losses.missed)):
            if groups != self._shown.get(rows):
                chosen = [
                    self._shown[rows][rows.index(row)].label
                    for row in rows.selection()
                    if rows in self._shown
                ]
                rows.clear()
                for label, games, _technique in groups:
                    row = rows.add(
                        (label, games, format_share(games / losses.judged) if games else "")
                    )
                    if label in chosen:
                        rows.selection_set(row)
                self._shown[rows] = groups
        self.callbacks.on_choice()


def _judging(losses: HowILose) -> Iterator[None]:
    while losses.waiting:
        losses.work(SLICE_SECONDS)
        yield


def _deselect_other(rows: Table, other: Table, _event: object) -> None:
    """Clear the other table's selection, so that only one row on the page is selected."""
    if rows.selection() and other.selection():
        other.selection_set(())
