"""The chart of winning times."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Sequence

from minesweeper.core.past import PastGame
from minesweeper.core.text import seconds_text
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.theme.palette import Palette


class Chart(tk.Canvas):
    """A bar for each win, oldest first. The fastest stands out, and helped wins are grey."""

    def __init__(self, master: tk.Misc, palette: Palette) -> None:
        super().__init__(
            master,
            width=1,
            height=pixels(master, 130),
            background=palette.card,
            highlightthickness=1,
            highlightbackground=palette.line,
            takefocus=False,
        )
        self._palette = palette
        self._level = ""
        self._wins: Sequence[PastGame] = ()
        self.bind("<Configure>", lambda _: self._draw())

    def plot(self, level: str, wins: Sequence[PastGame]) -> None:
        self._level, self._wins = level, wins
        self._draw()

    def _draw(self) -> None:
        self.delete("all")
        palette, wins, unit = self._palette, self._wins, pixels(self, 8)
        width, height = self.winfo_width(), self.winfo_height()
        if not wins:
            words = f"No wins on {self._level} yet."
            self.create_text(width / 2, height / 2, text=words, fill=palette.faint)
            return
        left, right, top, bottom = 7 * unit, width - unit, 4 * unit, height - unit - 2
        count = "the one win" if len(wins) == 1 else f"the last {len(wins)} wins"
        title = f"{self._level}: {count}"
        self.create_text(unit, 1.6 * unit, anchor="w", text=title, fill=palette.text)
        ceiling = round_up(max(win.figures.ms for win in wins) / 1000)
        for share in (0, 0.5, 1):
            y = round(bottom - share * (bottom - top))
            self.create_line(left, y, right, y, fill=palette.hover)
            label = f"{share * ceiling:g} s"
            self.create_text(left - unit / 2, y, anchor="e", text=label, fill=palette.faint)
        fastest = min((w for w in wins if not w.helped), key=lambda w: w.figures.ms, default=None)
        if fastest is not None:
            label = f"fastest {seconds_text(fastest.figures.ms)} s"
            self.create_text(right, 1.6 * unit, anchor="e", text=label, fill=palette.orange)
        step = min((right - left) // len(wins), 3 * unit)
        for number, win in enumerate(wins):
            x = left + number * step + 1
            y = bottom - max(1, round(win.figures.ms / 1000 / ceiling * (bottom - top)))
            colour = palette.line if win.helped else palette.accent
            colour = palette.orange if win is fastest else colour
            self.create_rectangle(
                x, y, x + max(1, step * 3 // 4), bottom, fill=colour, width=0, tags="win"
            )


def round_up(seconds: float) -> float:
    """The top of an axis that reaches `seconds`: a round figure whose half is round too."""
    magnitude: float = 10 ** math.floor(math.log10(max(seconds, 1)))
    return next(n * magnitude for n in (1, 2, 3, 4, 6, 8, 10) if n * magnitude >= seconds)
