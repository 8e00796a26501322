"""The rows of controls that stand under the board during a replay or a lesson."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING

from minesweeper.controller.replay_activity import SPEEDS, Watching
from minesweeper.core.text import seconds_text
from minesweeper.core.timeline import START_MS
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.menus import paint_menu
from minesweeper.gui.theme.style import apply_style

if TYPE_CHECKING:
    from minesweeper.controller.lesson_activity import Learning
    from minesweeper.gui.window import Window

# A symbol is a row of shapes: an upright bar, a gap, or a triangle that points left or right.
_BACK, _PLAY, _PAUSE, _FORWARD = "|<", ">", "|_|", ">|"


class Bar(ttk.Frame):
    def __init__(self, window: Window) -> None:
        apply_style(window.root, window.looks.palette)
        margin = pixels(window.root, 8)
        super().__init__(window.root, padding=(margin, margin, margin, 0))
        self._window = window
        self._gap = pixels(self, 2)

    def refresh(self) -> None:
        """Show the activity's state."""

    def _button(self, row: ttk.Frame, text: str, action: Callable[[], None]) -> ttk.Button:
        # The keys belong to the window, so these never take the focus.
        button = ttk.Button(row, text=text, style="Small.TButton", takefocus=False)
        button.configure(command=lambda: self._do(action))
        return button

    def _do(self, action: Callable[[], None]) -> None:
        action()
        self._window.refresh()


class LessonBar(Bar):
    def __init__(self, window: Window, learning: Learning) -> None:
        super().__init__(window)
        self._learning = learning
        commands = window.commands
        back = self._button(self, "Back", lambda: commands.learn(learning.number - 1))
        back.state(["!disabled" if learning.number else "disabled"])
        self._next = self._button(self, "Skip", commands.next_lesson)
        self._next.configure(width=6)
        # Wider than the small boards, so that the lesson's words take few lines.
        progress = ttk.Label(self, text=learning.progress, style="Faint.TLabel", width=32)
        progress.pack(side="left", padx=self._gap)
        for button in (self._button(self, "Close", commands.escape), self._next, back):
            button.pack(side="right", padx=self._gap)

    def refresh(self) -> None:
        if self._learning.tutor.solved:
            self._next.configure(text="Finish" if self._learning.is_last else "Next")


class ReplayBar(Bar):
    def __init__(self, window: Window, watching: Watching) -> None:
        super().__init__(window)
        self._watching = watching
        self._shown: tuple[object, ...] = ()
        self._symbols: dict[tuple[str, str], tk.PhotoImage] = {}
        self.slider = Slider(self, window, watching)
        self.slider.pack(fill="x", padx=self._gap)
        row = ttk.Frame(self)
        row.pack(fill="x", pady=(self._gap, 0))
        self._back = self._button(row, "Back", lambda: watching.step(-1))
        self._run = self._button(row, "Play", watching.toggle_running)
        self._forward = self._button(row, "Forward", lambda: watching.step(1))
        self._speed = self._button(row, "", self._offer_speeds)
        self._speed.configure(width=3)
        self._speeds = tk.Menu(self, tearoff=False)
        for speed in SPEEDS:
            self._add_speed(speed)
        self._odds_shown = tk.BooleanVar(self)
        odds = ttk.Checkbutton(row, text="Odds", style="Small.Toolbutton", takefocus=False)
        odds.configure(variable=self._odds_shown, command=lambda: self._do(watching.toggle_odds))
        for widget in (self._back, self._run, self._forward, self._speed, odds):
            widget.pack(side="left", fill="y", padx=self._gap)
        for text, action in (("Close", window.commands.escape), ("Try It", window.commands.retry)):
            self._button(row, text, action).pack(side="right", padx=self._gap)

    def refresh(self) -> None:
        watching, ink = self._watching, self._window.looks.palette.text
        self.slider.refresh()
        state = watching.running, watching.speed, watching.odds_shown, ink
        if state != self._shown:
            self._shown = state
            self._back.configure(image=self._symbol(_BACK, ink))
            self._run.configure(image=self._symbol(_PAUSE if watching.running else _PLAY, ink))
            self._forward.configure(image=self._symbol(_FORWARD, ink))
            self._speed.configure(text=_speed_text(watching.speed))
            self._odds_shown.set(watching.odds_shown)

    def _add_speed(self, speed: float) -> None:
        def choose() -> None:
            self._do(lambda: self._watching.set_speed(speed))

        self._speeds.add_command(label=_speed_text(speed), command=choose)

    def _offer_speeds(self) -> None:
        paint_menu(self._speeds, self._window.looks.palette)
        self._speeds.tk_popup(self._speed.winfo_rootx(), self._speed.winfo_rooty())

    def _symbol(self, shapes: str, ink: str) -> tk.PhotoImage:
        if (shapes, ink) not in self._symbols:
            half = pixels(self, 6)
            slope = [step // 2 for step in range(2 * half - 2)]
            bar = pixels(self, 3 if shapes == _PAUSE else 2)
            # For each column of pixels, how much is left clear above and below.
            insets = {"|": [0] * bar, "_": [half] * bar, ">": slope, "<": slope[::-1]}
            columns = [inset for shape in shapes for inset in insets[shape]]
            image = tk.PhotoImage(master=self, width=3 * half, height=2 * half)
            for x, inset in enumerate(columns, (3 * half - len(columns)) // 2):
                if inset < half:
                    self.tk.call(image, "put", ink, "-to", x, inset, x + 1, 2 * half - inset)
            self._symbols[shapes, ink] = image
        return self._symbols[shapes, ink]


class Slider(tk.Canvas):
    """The replay's timeline: drag it to seek. It marks each guess, and says what the marks mean."""

    def __init__(self, master: tk.Misc, window: Window, watching: Watching) -> None:
        self._unit = pixels(master, 5)
        super().__init__(master, width=1, height=9 * self._unit, highlightthickness=0)
        self._window = window
        self._watching = watching
        self._drawn: tuple[object, ...] = ()
        self.bind("<Configure>", lambda _: self.refresh())
        self.bind("<ButtonPress-1>", self._on_drag)
        self.bind("<B1-Motion>", self._on_drag)

    def refresh(self) -> None:
        watching, unit = self._watching, self._unit
        backdrop = self.winfo_width(), watching.is_reviewed, self._window.looks.palette
        if backdrop != self._drawn:
            self._drawn = backdrop
            self._draw_backdrop()
        ms = watching.timeline.ms
        x = self._x(ms)
        self.coords("past", unit, 3 * unit, x, 3 * unit)
        self.coords("knob", x, 1.5 * unit, x, 4.5 * unit)
        self.itemconfigure("time", text=f"{seconds_text(max(ms, 0))} s")

    def _draw_backdrop(self) -> None:
        palette, unit, right = self._window.looks.palette, self._unit, self.winfo_width()
        self.delete("all")
        self.configure(background=palette.ground)
        self.create_line(unit, 3 * unit, right - unit, 3 * unit, width=unit, fill=palette.line)
        self.create_line(0, 0, 0, 0, width=unit, fill=palette.accent, tags="past")
        self.create_line(0, 0, 0, 0, width=unit + 1, fill=palette.text, tags="knob")
        self.create_text(unit, 7 * unit, anchor="w", fill=palette.text, tags="time")
        guesses = self._watching.guesses
        for guess in guesses:
            self._mark(self._x(guess.ms), unit, guess.forced)
        left = right - unit
        for forced, name in ((False, "needless guess"), (True, "forced guess")):
            if any(guess.forced == forced for guess in guesses):
                label = self.create_text(left, 7 * unit, anchor="e", text=name, fill=palette.faint)
                left = self.bbox(label)[0] - 2 * unit
                self._mark(left, 7 * unit, forced)
                left -= 3 * unit

    def _mark(self, x: float, y: float, forced: bool) -> None:
        """Told apart by shape as well as by colour."""
        palette, r = self._window.looks.palette, self._unit
        if forced:
            self.create_polygon(x - r, y, x, y - r, x + r, y, x, y + r, fill=palette.purple)
        else:
            self.create_polygon(x - r, y - r, x + r, y - r, x, y + r, fill=palette.orange)

    def _x(self, ms: int) -> float:
        share = (ms - START_MS) / (self._watching.timeline.end_ms - START_MS)
        return self._unit + share * (self.winfo_width() - 2 * self._unit)

    def _on_drag(self, event: tk.Event[tk.Canvas]) -> None:
        share = (event.x - self._unit) / max(self.winfo_width() - 2 * self._unit, 1)
        self._watching.seek(round(START_MS + share * (self._watching.timeline.end_ms - START_MS)))
        self._window.refresh()


def _speed_text(speed: float) -> str:
    return {0.25: "¼×", 0.5: "½×"}.get(speed, f"{speed:.0f}×")
