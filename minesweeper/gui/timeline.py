"""A replay's controls under the board: its timeline, and the buttons that move along it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from minesweeper.controller.commands import Command
from minesweeper.controller.track import Track
from minesweeper.core.text import seconds_text
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.theme.palette import Palette
from minesweeper.gui.theme.style import apply_style

# A symbol is a row of shapes: an upright bar, a gap, or a triangle that points left or right.
_PAUSE = "|_|"
_SYMBOLS = {
    Command.STEP_BACK: "|<",
    Command.RUN: ">",
    Command.STEP_ON: ">|",
    Command.SLOWER: "<<",
    Command.FASTER: ">>",
}


class TimelineBar(ttk.Frame):
    def __init__(
        self, master: tk.Misc, run: Callable[[Command], object], refresh: Callable[[], None]
    ) -> None:
        self._unit = unit = pixels(master, 5)
        super().__init__(master, padding=(2 * unit, unit, 2 * unit, 0))
        self._refresh = refresh
        self._track: Track | None = None
        self._drawn: tuple[object, ...] = ()
        self._symbols: dict[tuple[str, str], tk.PhotoImage] = {}
        self.slider = tk.Canvas(self, width=1, height=9 * unit, highlightthickness=0)
        self.slider.pack(fill="x")
        self.slider.bind("<Configure>", lambda _: refresh())
        self.slider.bind("<ButtonPress-1>", self._on_drag)
        self.slider.bind("<B1-Motion>", self._on_drag)
        self._buttons = {}
        for command in _SYMBOLS:
            # The keys belong to the window, so these never take the focus.
            button = ttk.Button(self, text=command.label, style="Small.TButton", takefocus=False)
            button.configure(command=partial(run, command))
            button.pack(side="left", padx=(0, unit))
            self._buttons[command] = button

    def show(self, track: Track, palette: Palette) -> None:
        self._track, slider, unit = track, self.slider, self._unit
        drawn = slider.winfo_width(), track.guesses, track.running, palette
        if drawn != self._drawn:
            self._drawn = drawn
            apply_style(self, palette)
            self._draw_backdrop(track, palette)
            symbols = _SYMBOLS | ({Command.RUN: _PAUSE} if track.running else {})
            for command, button in self._buttons.items():
                button.configure(image=self._symbol(symbols[command], palette.text))
        x = self._x(track, track.ms)
        slider.coords("past", unit, 3 * unit, x, 3 * unit)
        slider.coords("knob", x, 1.5 * unit, x, 4.5 * unit)
        slider.itemconfigure("time", text=f"{seconds_text(max(track.ms, 0))} s, {track.speed}")

    def _symbol(self, shapes: str, ink: str) -> tk.PhotoImage:
        if (shapes, ink) not in self._symbols:
            half = pixels(self, 6)
            slope = [step // 2 for step in range(2 * half - 2)]
            bar = pixels(self, 3 if shapes == _PAUSE else 2)
            # For each column of pixels, how much is left clear above and below.
            insets = {"|": [0] * bar, "_": [half] * bar, ">": slope, "<": slope[::-1]}
            columns = [inset for shape in shapes for inset in insets[shape]]
            image = tk.PhotoImage(master=self, width=4 * half, height=2 * half)
            for x, inset in enumerate(columns, (4 * half - len(columns)) // 2):
                if inset < half:
                    self.tk.call(image, "put", ink, "-to", x, inset, x + 1, 2 * half - inset)
            self._symbols[shapes, ink] = image
        return self._symbols[shapes, ink]

    def _draw_backdrop(self, track: Track, palette: Palette) -> None:
        slider, unit, left = self.slider, self._unit, self.slider.winfo_width() - self._unit
        slider.delete("all")
        slider.configure(background=palette.ground)
        slider.create_line(unit, 3 * unit, left, 3 * unit, width=unit, fill=palette.line)
        slider.create_line(0, 0, 0, 0, width=unit, fill=palette.accent, tags="past")
        slider.create_line(0, 0, 0, 0, width=unit + 1, fill=palette.text, tags="knob")
        slider.create_text(unit, 7 * unit, anchor="w", fill=palette.text, tags="time")
        for ms, forced in track.guesses:
            self._mark(self._x(track, ms), unit, forced, palette)
        for forced, name in ((False, "needless guess"), (True, "forced guess")):
            if any(was_forced == forced for _, was_forced in track.guesses):
                label = slider.create_text(left, 7 * unit, anchor="e", text=name)
                slider.itemconfigure(label, fill=palette.faint)
                left = slider.bbox(label)[0] - 2 * unit
                self._mark(left, 7 * unit, forced, palette)
                left -= 3 * unit

    def _mark(self, x: float, y: float, forced: bool, palette: Palette) -> None:
        """Told apart by shape as well as by colour."""
        r = self._unit
        if forced:
            self.slider.create_polygon(x - r, y, x, y - r, x + r, y, x, y + r, fill=palette.purple)
        else:
            self.slider.create_polygon(x - r, y - r, x + r, y - r, x, y + r, fill=palette.orange)

    def _x(self, track: Track, ms: int) -> float:
        return self._unit + track.share(ms) * (self.slider.winfo_width() - 2 * self._unit)

    def _on_drag(self, event: tk.Event[tk.Canvas]) -> None:
        if self._track is not None:
            length = max(self.slider.winfo_width() - 2 * self._unit, 1)
            self._track.seek_share((event.x - self._unit) / length)
            self._refresh()
