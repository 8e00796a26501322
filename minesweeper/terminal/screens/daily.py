"""The daily board's calendar: the streak, each day's result, and the way to a missed day."""

from __future__ import annotations

from datetime import date
from functools import partial

from minesweeper.controller.daily.calendar import WEEKDAYS, Calendar, DayCell, DayStatus
from minesweeper.controller.input.commands import CURSOR_STEPS, Action, Actions, Command
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Panel
from minesweeper.terminal.drawing.style import ACCENT, BAD, FAINT, GOOD, PLAIN, STRONG, WARNING
from minesweeper.terminal.drawing.text import Line, Span
from minesweeper.terminal.screens.base import Screen, Screens

_DAY_WIDTH = 5
_WIDTH = 7 * _DAY_WIDTH
_MOST_WEEKS = 6
_WEEKS_FROM = 3  # The lines above them.
_LOOKS = {
    DayStatus.TO_COME: (" ", FAINT),
    DayStatus.UNPLAYED: (" ", PLAIN),
    DayStatus.UNDER_WAY: ("~", WARNING),
    DayStatus.WON: ("+", GOOD),
    DayStatus.LOST: ("x", BAD),
}
_WON_LATE = "'", PLAIN
_LEGEND = "+ won  ' won late  x lost  ~ begun"


class CalendarScreen(Screen):
    def __init__(self, screens: Screens, calendar: Calendar) -> None:
        super().__init__(screens)
        self._calendar = calendar
        self._panel = Panel()
        self._copied: date | None = None

    def press(self, key: str) -> None:
        self.press_command(key)

    def actions(self) -> Actions:
        calendar = self._calendar
        actions = {Command.BACK: Action(self.screens.pop, label="Back")}
        for command in (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN):
            across, down = CURSOR_STEPS[command]
            actions[command] = Action(partial(calendar.step, across + 7 * down))
        actions[Command.FAR_UP] = Action(partial(calendar.turn, -1), label="Earlier Month")
        actions[Command.FAR_DOWN] = Action(partial(calendar.turn, 1))
        if calendar.play_label:
            actions[Command.OPEN] = Action(self._play, label=calendar.play_label)
        if calendar.shared_text:
            actions[Command.COPY_RESULT] = Action(self._copy)
        return actions

    def _play(self) -> None:
        self.screens.pop()
        self._calendar.play()

    def _copy(self) -> None:
        self._calendar.copy()
        self._copied = self._calendar.chosen

    def _click(self, day: date) -> None:
        if day == self._calendar.chosen:
            self.run(Command.OPEN)
        self._calendar.choose(day)

    def draw(self, canvas: Canvas) -> None:
        calendar, weeks = self._calendar, self._calendar.weeks
        current, longest = calendar.streaks
        back, on = ("◂" if calendar.can_turn(-1) else " "), ("▸" if calendar.can_turn(1) else " ")
        lines: list[Line] = [
            [(current, STRONG), (longest.rjust(_WIDTH - len(current)), FAINT)],
            [(f" {back}{calendar.month.center(_WIDTH - 4)}{on}", ACCENT)],
            [(name.center(_DAY_WIDTH), FAINT) for name in WEEKDAYS],
            *([self._span(square) for square in week] for week in weeks),
            *[[]] * (_MOST_WEEKS - len(weeks)),
            [(_LEGEND.center(_WIDTH), FAINT)],
        ]
        notes: list[Line] = [[(calendar.heading, STRONG)], [(calendar.remark, PLAIN)]]
        if self._copied == calendar.chosen:
            # A terminal does not say whether it took the text, so it is shown as well.
            notes = [[(line, PLAIN)] for line in calendar.shared_text.splitlines()]
            notes.append([("Copied, if this terminal allows it.", FAINT)])
        row = next(
            n for n, week in enumerate(weeks) for s in week if s and s.day == calendar.chosen
        )
        self._panel.draw(
            canvas,
            "Daily Board",
            lines,
            _WIDTH,
            showing=_WEEKS_FROM + row,
            notes=notes,
            note_rows=3,
        )
        self._add_buttons(canvas, weeks)
        shown = (Command.OPEN, Command.COPY_RESULT, Command.LEFT, Command.FAR_UP, Command.BACK)
        self.draw_keys(canvas, self.keys_of(shown))

    def _add_buttons(self, canvas: Canvas, weeks: list[list[DayCell | None]]) -> None:
        pager = self._panel.row(1)._replace(width=_DAY_WIDTH)
        for months, x in ((-1, pager.x), (1, pager.x + _WIDTH - _DAY_WIDTH)):
            canvas.buttons.append((pager._replace(x=x), partial(self._calendar.turn, months)))
        for place, week in enumerate(weeks, _WEEKS_FROM):
            row = self._panel.row(place)
            for column, square in enumerate(week):
                if square is not None and square.status is not DayStatus.TO_COME:
                    box = row._replace(x=row.x + column * _DAY_WIDTH, width=_DAY_WIDTH)
                    canvas.buttons.append((box, partial(self._click, square.day)))

    def _span(self, square: DayCell | None) -> Span:
        if square is None:
            return " " * _DAY_WIDTH, PLAIN
        won_late = square.late and square.status is DayStatus.WON
        sign, style = _WON_LATE if won_late else _LOOKS[square.status]
        is_chosen = square.day == self._calendar.chosen
        text = f"{square.day.day:2}{sign}"
        style = style._replace(reverse=is_chosen, underline=square.day == self._calendar.today)
        return f"[{text}]" if is_chosen else f" {text} ", style
