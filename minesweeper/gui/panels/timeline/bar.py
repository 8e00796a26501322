"""This module draws the bar under a review's board: the pace graph and the playback buttons."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from minesweeper.controller.input.commands import Command
from minesweeper.controller.review.timeline_model import TimelineModel
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.panels.timeline.figures import FiguresPanel
from minesweeper.gui.panels.timeline.graph import PaceGraph
from minesweeper.gui.panels.timeline.symbols import PAUSE, playback_icon
from minesweeper.gui.theme.palette import Palette
from minesweeper.gui.theme.style import apply_style
from minesweeper.language import NP_, pgettext

_SYMBOLS = {Command.STEP_BACK: "|<", Command.RUN: ">", Command.STEP_ON: ">|"}
_LABELS = {
    Command.FIGURES: NP_("timeline button", "Figures"),
    # Translators: This goes to the next notable move of the game under review.
    Command.NEXT_MOMENT: NP_("timeline button", "Moment ›"),
    Command.PREVIOUS_MOMENT: NP_("timeline button", "‹"),
}


class TimelineBar(tk.Frame):
    """This bar shows a `TimelineModel`, and opens the figures panel when the model has figures.

    It calls `before_resize` first, so that the window can grow and the board need not shrink.
    """

    def __init__(
        self,
        master: tk.Misc,
        run: Callable[[Command], object],
        refresh: Callable[[], None],
        before_resize: Callable[[], None],
    ) -> None:
        super().__init__(master)
        self._run, self._refresh, self._before_resize = run, refresh, before_resize
        self._drawn: tuple[object, ...] = ()
        self._symbols: dict[tuple[str, str], tk.PhotoImage] = {}
        self.figures: FiguresPanel | None = None
        self.graph = PaceGraph(self, refresh)
        self.graph.pack(fill="x", pady=(pixels(self, 4), 0))
        self._row = row = tk.Frame(self)
        gap = pixels(self, 2)
        row.pack(fill="x", padx=pixels(self, 12) - gap, pady=(gap, 0))
        self._buttons = {command: self._button(row, command) for command in (*_SYMBOLS, *_LABELS)}
        speed = self._buttons[Command.FASTER] = self._button(row, Command.FASTER)
        speed.configure(width=4, padding=0, command=self._next_speed)
        for command, button in self._buttons.items():
            button.pack(side="right" if command in _LABELS else "left", padx=gap, fill="y")
        self._track: TimelineModel | None = None

    def show(self, timeline_model: TimelineModel, palette: Palette) -> None:
        """Bring the graph, the buttons and the figures up to date."""
        self._track = timeline_model
        drawn = timeline_model.running, timeline_model.speed, bool(timeline_model.marks), palette
        if drawn != self._drawn:
            self._drawn = drawn
            apply_style(self, palette)
            self._update_buttons(timeline_model, palette)
            for frame in (self, self._row):
                frame.configure(background=palette.ground)
        self.graph.show(timeline_model, palette)
        self._show_figures(timeline_model, palette)

    def destroy(self) -> None:
        if self.figures is not None:
            self.figures.destroy()
        super().destroy()

    def _button(self, row: tk.Misc, command: Command) -> ttk.Button:
        label, run = command.label, partial(self._run, command)
        if command in _LABELS:
            label = pgettext("timeline button", _LABELS[command])
        # These buttons never take the focus, so that the game's keys keep working.
        button = ttk.Button(row, text=label, style="Small.TButton", takefocus=False, command=run)
        button.configure(padding=(pixels(self, 4), pixels(self, 2)))
        return button

    def _update_buttons(self, timeline_model: TimelineModel, palette: Palette) -> None:
        symbols = _SYMBOLS | ({Command.RUN: PAUSE} if timeline_model.running else {})
        for command, shapes in symbols.items():
            if (shapes, palette.text) not in self._symbols:
                self._symbols[shapes, palette.text] = playback_icon(self, shapes, palette.text)
            self._buttons[command].configure(image=self._symbols[shapes, palette.text])
        self._buttons[Command.FASTER].configure(text=timeline_model.speed)
        for command in (Command.NEXT_MOMENT, Command.PREVIOUS_MOMENT):
            self._buttons[command].state(["!disabled" if timeline_model.marks else "disabled"])

    def _next_speed(self) -> None:
        if self._track is not None:
            self._track.next_speed()
            self._refresh()

    def _show_figures(self, timeline_model: TimelineModel, palette: Palette) -> None:
        if bool(timeline_model.figures) != (self.figures is not None):
            self._before_resize()
        if timeline_model.figures:
            if self.figures is None:
                self.figures = FiguresPanel(self.master)
                self.figures.grid(row=0, column=1, rowspan=3, sticky="ns")
            self.figures.show(timeline_model, palette)
        elif self.figures is not None:
            self.figures.destroy()
            self.figures = None
