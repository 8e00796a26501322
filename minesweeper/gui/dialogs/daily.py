"""The daily board's calendar: the streak, each day's result, and the way to a missed day."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from datetime import date
from functools import partial
from tkinter import ttk

from minesweeper.controller.daily.calendar import WEEKDAYS, Calendar, DayCell, DayStatus
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.theme.palette import DISABLED, Palette
from minesweeper.gui.theme.style import BOLD

_MOST_WEEKS = 6
_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}
_TURNS = {"Prior": -1, "Next": 1}
_WORDS = {DayStatus.LOST: "lost", DayStatus.UNDER_WAY: "begun"}


class DailyCalendar(Dialog):
    def __init__(self, stack: DialogStack, calendar: Calendar) -> None:
        super().__init__(stack, "Daily Board")
        self._calendar = calendar
        top = ttk.Frame(self.body)
        top.pack(fill="x")
        current, longest = calendar.streaks
        ttk.Label(top, text=current, style="Heading.TLabel").pack(side="left")
        ttk.Label(top, text=longest, style="Faint.TLabel").pack(side="right")

        pager = ttk.Frame(self.body)
        pager.pack(fill="x", pady=(3 * self.gap // 2, self.gap // 2))
        self._turners = {}
        for months, sign in ((-1, "‹"), (1, "›")):
            button = ttk.Button(pager, text=sign, width=2, style="Small.TButton")
            button.configure(command=partial(self._change, calendar.turn, months))
            button.pack(side="left" if months < 0 else "right")
            self._turners[months] = button
        self._month = ttk.Label(pager, style="Bold.TLabel")
        self._month.pack(expand=True)

        self.days = _Month(self.body, stack.palette())
        self.days.pack()
        self.days.bind("<Button-1>", self._on_click)
        self.days.bind("<Double-ButtonRelease-1>", self._on_double_click)
        for keys, change in ((_STEPS, calendar.step), (_TURNS, calendar.turn)):
            for key, amount in keys.items():
                self.bind(f"<{key}>", partial(self._on_key, change, amount))

        self._heading = ttk.Label(self.body, style="Bold.TLabel")
        self._heading.pack(fill="x", pady=(self.gap, 0))
        self._remark = ttk.Label(self.body, width=1)
        self._remark.pack(fill="x")
        self._copy = self.button("Copy Result", self._copy_result, left=True)
        self._play = self.button("", self._play_day, default=True)
        self._play.configure(width=-10)
        self.button("Close", self.close)
        self._fill()

    def show(self, focus: tk.Widget | None = None) -> None:
        super().show(focus or self.days)

    def _fill(self) -> None:
        calendar = self._calendar
        self._month.configure(text=calendar.month)
        self.days.draw(calendar)
        self._heading.configure(text=calendar.heading)
        self._remark.configure(text=calendar.remark)
        self._play.configure(text=calendar.play_label or "Play")
        usable = {self._play: bool(calendar.play_label), self._copy: bool(calendar.shared_text)}
        usable |= {button: calendar.can_turn(months) for months, button in self._turners.items()}
        for button, can in usable.items():
            button.state(["!disabled" if can else "disabled"])

    def _change(self, change: Callable[[int], None], amount: int) -> None:
        change(amount)
        self._fill()

    def _on_key(self, change: Callable[[int], None], amount: int, _: object) -> None:
        self.days.focus_set()  # So that Enter plays the day, whichever button had the focus.
        self._change(change, amount)

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self.days.focus_set()
        if day := self.days.day_at(event.x, event.y):
            self._calendar.choose(day)
            self._fill()

    def _on_double_click(self, event: tk.Event[tk.Canvas]) -> None:
        if self.days.day_at(event.x, event.y):
            self._play_day()

    def _play_day(self) -> None:
        self.finish(self._calendar.play)

    def _copy_result(self) -> None:
        self._calendar.copy()
        self._remark.configure(text="The result is on the clipboard.")


class _Month(tk.Canvas):
    """Always as tall as the longest month, so that turning the page moves nothing."""

    def __init__(self, master: tk.Misc, palette: Palette) -> None:
        super().__init__(master, background=palette.ground, highlightthickness=0, takefocus=True)
        self._palette, self._gap = palette, pixels(self, 3)
        self._line = int(self.tk.call("font", "metrics", "TkDefaultFont", "-linespace"))
        widest = int(self.tk.call("font", "measure", "TkDefaultFont", "0000 s"))
        self._wide, self._tall = widest + 4 * self._gap, 2 * self._line + 4 * self._gap
        self._top = self._line + self._gap
        self.configure(width=7 * self._wide, height=self._top + _MOST_WEEKS * self._tall)
        self._open_days: dict[tuple[int, int], date] = {}

    def day_at(self, x: int, y: int) -> date | None:
        return self._open_days.get((x // self._wide, (y - self._top) // self._tall))

    def draw(self, calendar: Calendar) -> None:
        self.delete("all")
        self._open_days.clear()
        for column, name in enumerate(WEEKDAYS):
            x = (column + 0.5) * self._wide
            self.create_text(x, 0, text=name, anchor="n", fill=self._palette.faint)
        for row, week in enumerate(calendar.weeks):
            for column, square in enumerate(week):
                if square is not None:
                    self._draw_square(column, row, square, calendar)

    def _draw_square(self, column: int, row: int, square: DayCell, calendar: Calendar) -> None:
        gap, tag = self._gap, square.day.isoformat()
        left, top = column * self._wide, self._top + row * self._tall
        right, bottom = left + self._wide, top + self._tall
        paper, ink = self._colours(square)
        if square.status is not DayStatus.TO_COME:
            self._open_days[column, row] = square.day
            inset = gap * (1.5 if square.day == calendar.chosen else 1)
            tile = left + inset, top + inset, right - inset, bottom - inset
            edge = self._palette.line if paper == self._palette.card else paper
            self.create_rectangle(tile, fill=paper, outline=edge, tags=tag)
        if square.day == calendar.chosen:
            inset = gap / 3
            ring = left + inset, top + inset, right - inset, bottom - inset
            self.create_rectangle(ring, outline=self._palette.text, width=pixels(self, 2))
        is_today = square.day == calendar.today
        note = _WORDS.get(square.status, "today" * is_today)
        if square.status is DayStatus.WON:
            note = f"{square.ms // 1000} s" if square.ms < 10_000_000 else "won"
        x, y = (left + right) / 2, (top + bottom) / 2
        font = BOLD if note else "TkDefaultFont"
        self.create_text(x, y, text=square.day.day, anchor="s", fill=ink, font=font, tags=tag)
        self.create_text(x, y, text=note, anchor="n", fill=ink, tags=tag)

    def _colours(self, square: DayCell) -> tuple[str, str]:
        """Only the days that can make a streak are filled in full."""
        palette = self._palette
        if square.status is DayStatus.WON:
            on_time = palette.accent, palette.on_accent
            return (palette.selection, palette.text) if square.late else on_time
        inks = {
            DayStatus.LOST: palette.error,
            DayStatus.UNDER_WAY: palette.orange,
            DayStatus.TO_COME: DISABLED,
        }
        return palette.card, inks.get(square.status, palette.text)
