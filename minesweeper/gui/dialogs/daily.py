"""The daily board's calendar shows the streak and each day's result, and opens any past day."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from datetime import date
from functools import partial
from tkinter import ttk

from minesweeper.controller.controller import Controller
from minesweeper.controller.daily.calendar import Calendar, DayCell, DayStatus, weekday_names
from minesweeper.controller.review.series import GameToReview
from minesweeper.gui.desktop.fonts import line_height, text_width
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.reviewing import review_and_return
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import set_enabled
from minesweeper.gui.theme.palette import Palette
from minesweeper.gui.theme.style import BOLD
from minesweeper.language import _, format_time, pgettext

_MOST_WEEKS = 6
_DAY_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}
_MONTH_STEPS = {"Prior": -1, "Next": 1}
_LONGEST_TIME_MS = 9_999_999  # A longer time would not fit in a day's box.


class DailyCalendar(Dialog):
    def __init__(self, stack: DialogStack, controller: Controller, calendar: Calendar) -> None:
        super().__init__(stack, _("Daily Board"))
        self._controller, self._calendar = controller, calendar
        top = ttk.Frame(self.body)
        top.pack(fill="x")
        current, longest = calendar.streaks
        ttk.Label(top, text=current, style="Heading.TLabel").pack(side="left")
        ttk.Label(top, text=longest, style="Faint.TLabel").pack(side="right")

        pager = ttk.Frame(self.body)
        pager.pack(fill="x", pady=(3 * self.gap // 2, self.gap // 2))
        self._month_buttons = {}
        for months, sign in ((-1, "‹"), (1, "›")):
            button = ttk.Button(pager, text=sign, width=2, style="Small.TButton")
            button.configure(command=partial(self._change, calendar.turn, months))
            button.pack(side="left" if months < 0 else "right")
            self._month_buttons[months] = button
        self._month = ttk.Label(pager, style="Bold.TLabel")
        self._month.pack(expand=True)

        self.days = _MonthGrid(self.body, stack.palette())
        self.days.pack()
        self.days.bind("<Button-1>", self._on_click)
        self.days.bind("<Double-ButtonRelease-1>", self._on_double_click)
        for keys, change in ((_DAY_STEPS, calendar.step), (_MONTH_STEPS, calendar.turn)):
            for key, amount in keys.items():
                self.bind(f"<{key}>", partial(self._on_key, change, amount))

        self._heading = ttk.Label(self.body, style="Bold.TLabel")
        self._heading.pack(fill="x", pady=(self.gap, 0))
        self._remark = ttk.Label(self.body, width=1)
        self._remark.pack(fill="x")
        self._copy = self.button(_("Copy Result"), self._copy_result, left=True)
        self._review = self.button(pgettext("button", "Review"), self._review_day, left=True)
        self._play = self.button("", self._play_day, default=True)
        self._play.configure(width=-10)
        self.button(_("Close"), self.close)
        self._fill()

    def show(self, focus: tk.Widget | None = None) -> None:
        super().show(focus or self.days)

    def _fill(self) -> None:
        calendar = self._calendar
        self._month.configure(text=calendar.month)
        self.days.draw(calendar)
        self._heading.configure(text=calendar.heading)
        self._remark.configure(text=calendar.remark)
        self._play.configure(text=calendar.play_label or _("Play"))
        set_enabled(self._play, calendar.play_label)
        set_enabled(self._copy, calendar.shared_text)
        set_enabled(self._review, calendar.can_review)
        for months, button in self._month_buttons.items():
            set_enabled(button, calendar.can_turn(months))

    def _change(self, change: Callable[[int], None], amount: int) -> None:
        change(amount)
        self._fill()

    def _on_key(self, change: Callable[[int], None], amount: int, _event: object) -> None:
        self.days.focus_set()  # So that Enter plays the day, whichever button had the focus.
        self._change(change, amount)

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self.days.focus_set()
        if day := self.days.day_at(event.x, event.y):
            self._calendar.choose(day)
            self._fill()

    def _on_double_click(self, event: tk.Event[tk.Canvas]) -> None:
        if not self.days.day_at(event.x, event.y):
            return
        if self._calendar.can_review:
            self._review_day()
        else:
            self._play_day()

    def _review_day(self) -> None:
        stack, controller, calendar = self.stack, self._controller, self._calendar

        def come_back(index: int) -> None:
            calendar.choose_reviewed(index)
            DailyCalendar(stack, controller, calendar).show()

        replays, first = calendar.replays()
        games = [GameToReview(load) for load in replays]
        review_and_return(self, controller, games, first, come_back)

    def _play_day(self) -> None:
        self.finish(self._calendar.play)

    def _copy_result(self) -> None:
        self._calendar.copy()
        self._remark.configure(text=_("The result is on the clipboard."))


def _notes() -> dict[DayStatus, str]:
    """Return the word that goes under a day's number. An unplayed day has one only today."""
    return {
        # Translators: These four stand in a small box of the calendar, so keep them short.
        DayStatus.WON: pgettext("calendar day", "won"),
        DayStatus.LOST: pgettext("calendar day", "lost"),
        DayStatus.UNDER_WAY: pgettext("calendar day", "begun"),
        DayStatus.UNPLAYED: pgettext("calendar day", "today"),
    }


def _time_note(ms: int) -> str:
    return format_time(ms - ms % 1000, 0)  # Rounded down, as the game's clock shows it.


def _note(day_cell: DayCell, today: date) -> str:
    """Return what is written under a day's number: the winning time, a word, or nothing."""
    if day_cell.status is DayStatus.WON and day_cell.ms <= _LONGEST_TIME_MS:
        return _time_note(day_cell.ms)
    if day_cell.status is DayStatus.UNPLAYED and day_cell.day != today:
        return ""
    return _notes().get(day_cell.status, "")


class _MonthGrid(tk.Canvas):
    """This draws a month's days. It is always six weeks tall, so the dialog keeps its size."""

    def __init__(self, master: tk.Misc, palette: Palette) -> None:
        super().__init__(master, background=palette.ground, highlightthickness=1, takefocus=True)
        self.configure(highlightbackground=palette.ground, highlightcolor=palette.accent)
        self._palette, self._gap = palette, pixels(self, 3)
        self._line = line_height(self)
        widest = max(
            text_width(self, note) for note in (*_notes().values(), _time_note(_LONGEST_TIME_MS))
        )
        self._day_width, self._day_height = widest + 4 * self._gap, 2 * self._line + 4 * self._gap
        self._top = self._line + self._gap
        self.configure(width=7 * self._day_width, height=self._top + _MOST_WEEKS * self._day_height)
        self._open_days: dict[tuple[int, int], date] = {}

    def day_at(self, x: int, y: int) -> date | None:
        """Return the day at a point, or None if there is none that can be chosen."""
        return self._open_days.get((x // self._day_width, (y - self._top) // self._day_height))

    def draw(self, calendar: Calendar) -> None:
        self.delete("all")
        self._open_days.clear()
        for column, name in enumerate(weekday_names()):
            x = (column + 0.5) * self._day_width
            self.create_text(x, 1, text=name, anchor="n", fill=self._palette.faint)
        for row, week in enumerate(calendar.weeks):
            for column, day_cell in enumerate(week):
                if day_cell is not None:
                    self._draw_day(column, row, day_cell, calendar)

    def _draw_day(self, column: int, row: int, day_cell: DayCell, calendar: Calendar) -> None:
        gap, tag = self._gap, day_cell.day.isoformat()
        left, top = column * self._day_width, self._top + row * self._day_height
        right, bottom = left + self._day_width, top + self._day_height
        background, foreground = self._colours(day_cell)
        if day_cell.status is not DayStatus.TO_COME:
            self._open_days[column, row] = day_cell.day
            inset = gap * (1.5 if day_cell.day == calendar.chosen else 1)
            tile = left + inset, top + inset, right - inset, bottom - inset
            edge = self._palette.line if background == self._palette.card else background
            self.create_rectangle(tile, fill=background, outline=edge, tags=tag)
        if day_cell.day == calendar.chosen:
            inset = gap / 3
            ring = left + inset, top + inset, right - inset, bottom - inset
            self.create_rectangle(ring, outline=self._palette.text, width=pixels(self, 2))
        note = _note(day_cell, calendar.today)
        x, y = (left + right) / 2, (top + bottom) / 2
        font = BOLD if note else "TkDefaultFont"
        self.create_text(
            x, y, text=day_cell.day.day, anchor="s", fill=foreground, font=font, tags=tag
        )
        self.create_text(x, y, text=note, anchor="n", fill=foreground, tags=tag)

    def _colours(self, day_cell: DayCell) -> tuple[str, str]:
        """Return a day's background and text colours.

        Only a win that counts towards a streak gets the full accent colour.
        """
        palette = self._palette
        if day_cell.status is DayStatus.WON:
            on_time = palette.accent, palette.on_accent
            return (palette.selection, palette.text) if day_cell.late else on_time
        foregrounds = {
            DayStatus.LOST: palette.error,
            DayStatus.UNDER_WAY: palette.orange,
            DayStatus.TO_COME: palette.disabled,
        }
        return palette.card, foregrounds.get(day_cell.status, palette.text)
