"""This screen is the daily board's calendar. It shows each day's result, and opens any day."""

from __future__ import annotations

from datetime import date
from functools import partial

from minesweeper.controller.daily.calendar import Calendar, DayCell, DayStatus, weekday_names
from minesweeper.controller.input.commands import CURSOR_STEPS, Action, Actions, Command
from minesweeper.core.text.plain_text import sentence
from minesweeper.language import _, pgettext
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Panel
from minesweeper.terminal.drawing.style import ACCENT, BAD, FAINT, GOOD, PLAIN, STRONG, WARNING
from minesweeper.terminal.drawing.text import Line, Span, centred, pad_left, width
from minesweeper.terminal.screens.base import Screen, Screens
from minesweeper.terminal.screens.board import BoardScreen

_DAY_WIDTH = 5
_WIDTH = 7 * _DAY_WIDTH
_MOST_WEEKS = 6
_WEEKS_FROM = 3  # The streaks, the month and the weekdays take the lines above.
_STATUS_SIGNS = {
    DayStatus.TO_COME: (" ", FAINT),
    DayStatus.UNPLAYED: (" ", PLAIN),
    DayStatus.UNDER_WAY: ("~", WARNING),
    DayStatus.WON: ("+", GOOD),
    DayStatus.LOST: ("x", BAD),
}
_WON_LATE = "'", PLAIN


class CalendarScreen(Screen):
    def __init__(self, screens: Screens, calendar: Calendar) -> None:
        super().__init__(screens)
        self._calendar = calendar
        self._panel = Panel()
        self._copied: date | None = None
        self._refusal: tuple[date, str] | None = None  # Why a day's review did not open.

    def press(self, key: str) -> None:
        self.press_command(key)

    def actions(self) -> Actions:
        calendar = self._calendar
        actions = {Command.BACK: Action(self.screens.pop, label=pgettext("terminal", "Back"))}
        for command in (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN):
            across, down = CURSOR_STEPS[command]
            actions[command] = Action(partial(calendar.step, across + 7 * down))
        actions[Command.FAR_UP] = Action(partial(calendar.turn, -1), label=_("Earlier Month"))
        actions[Command.FAR_DOWN] = Action(partial(calendar.turn, 1))
        if calendar.play_label:
            actions[Command.OPEN] = Action(self._play, label=calendar.play_label)
        if calendar.can_review:
            actions[Command.REVIEW] = Action(self._review)
        if calendar.shared_text:
            actions[Command.COPY_RESULT] = Action(self._copy)
        return actions

    def _play(self) -> None:
        self.screens.pop()
        self._calendar.play()

    def _review(self) -> None:
        from minesweeper.controller.review.series import GameToReview, SeriesActivity

        replays, first = self._calendar.replays()
        games = [GameToReview(load) for load in replays]
        try:
            review = SeriesActivity(self.controller, games, first, self._calendar.choose_reviewed)
        except ValueError as error:
            self._refusal = self._calendar.chosen, sentence(error)
        else:
            self.controller.push(review)
            self.screens.push(BoardScreen(self.screens))

    def _copy(self) -> None:
        self._calendar.copy()
        self._copied = self._calendar.chosen

    def _click(self, day: date) -> None:
        """Choose a day, or play it if it was chosen already."""
        if day == self._calendar.chosen:
            self.run(Command.OPEN)
        self._calendar.choose(day)

    def draw(self, canvas: Canvas) -> None:
        calendar, weeks = self._calendar, self._calendar.weeks
        current, longest = calendar.streaks
        back, on = ("◂" if calendar.can_turn(-1) else " "), ("▸" if calendar.can_turn(1) else " ")
        # Translators: Keep the signs + ' x ~, and two spaces between the entries.
        legend = _("+ won  ' won late  x lost  ~ begun")
        beside, footer = longest, _in_lines(legend.split("  "))
        if width(current + longest) >= _WIDTH:
            beside, footer = "", [*footer, longest]
        lines: list[Line] = [
            [(current, STRONG), (pad_left(beside, _WIDTH - width(current)), FAINT)],
            [(f" {back}{centred(calendar.month, _WIDTH - 4)}{on}", ACCENT)],
            [(centred(name, _DAY_WIDTH), FAINT) for name in weekday_names()],
            *([self._day_span(day_cell) for day_cell in week] for week in weeks),
            *([] for _week in range(len(weeks), _MOST_WEEKS)),
            *([(centred(line, _WIDTH), FAINT)] for line in footer),
        ]
        notes: list[Line] = [[(calendar.heading, STRONG)], [(calendar.remark, PLAIN)]]
        if self._refusal and self._refusal[0] == calendar.chosen:
            notes.append([(self._refusal[1], WARNING)])
        if self._copied == calendar.chosen:
            # A terminal does not say whether it took the text, so it is shown as well.
            notes = [[(line, PLAIN)] for line in calendar.shared_text.splitlines()]
            notes.append([(_("Copied, if this terminal allows it."), FAINT)])
        row = next(
            n for n, week in enumerate(weeks) for s in week if s and s.day == calendar.chosen
        )
        self._panel.draw(
            canvas,
            _("Daily Board"),
            lines,
            _WIDTH,
            showing=_WEEKS_FROM + row,
            notes=notes,
            note_rows=3,
        )
        self._add_buttons(canvas, weeks)
        shown = (
            Command.OPEN,
            Command.REVIEW,
            Command.COPY_RESULT,
            Command.LEFT,
            Command.FAR_UP,
            Command.BACK,
        )
        self.draw_keys(canvas, self.keys_of(shown))

    def _add_buttons(self, canvas: Canvas, weeks: list[list[DayCell | None]]) -> None:
        pager = self._panel.row(1)._replace(width=_DAY_WIDTH)
        for months, x in ((-1, pager.x), (1, pager.x + _WIDTH - _DAY_WIDTH)):
            canvas.buttons.append((pager._replace(x=x), partial(self._calendar.turn, months)))
        for place, week in enumerate(weeks, _WEEKS_FROM):
            row = self._panel.row(place)
            for column, day_cell in enumerate(week):
                if day_cell is not None and day_cell.status is not DayStatus.TO_COME:
                    box = row._replace(x=row.x + column * _DAY_WIDTH, width=_DAY_WIDTH)
                    canvas.buttons.append((box, partial(self._click, day_cell.day)))

    def _day_span(self, day_cell: DayCell | None) -> Span:
        if day_cell is None:
            return " " * _DAY_WIDTH, PLAIN
        won_late = day_cell.late and day_cell.status is DayStatus.WON
        sign, style = _WON_LATE if won_late else _STATUS_SIGNS[day_cell.status]
        is_chosen = day_cell.day == self._calendar.chosen
        text = f"{day_cell.day.day:2}{sign}"
        style = style._replace(reverse=is_chosen, underline=day_cell.day == self._calendar.today)
        return f"[{text}]" if is_chosen else f" {text} ", style


def _in_lines(entries: list[str]) -> list[str]:
    """Put the legend's entries on one line, or on two if they do not fit."""
    whole, half = "  ".join(entries), len(entries) // 2
    if width(whole) <= _WIDTH:
        return [whole]
    return ["  ".join(entries[:half]), "  ".join(entries[half:])]
