"""The calendar of daily results, as either front end shows it: a month, and a chosen day."""

from __future__ import annotations

from calendar import day_abbr, day_name, month_name, monthcalendar, monthrange
from collections.abc import Callable
from datetime import date
from enum import Enum
from typing import NamedTuple

from minesweeper.coach.daily import kind_of, outcome, shared_text, streak
from minesweeper.store import Store
from minesweeper.store.history.daily import daily_results, days_under_way

WEEKDAYS = tuple(day_abbr)
_FIRST_DAY = date(1970, 1, 1)


class DayStatus(Enum):
    TO_COME = "to come"
    UNPLAYED = "unplayed"
    UNDER_WAY = "under way"
    WON = "won"
    LOST = "lost"


class DayCell(NamedTuple):
    day: date
    status: DayStatus
    late: bool = False
    ms: int = 0


class Calendar:
    """`play` puts a day's board before the player, and `copy` fills the clipboard."""

    def __init__(
        self,
        store: Store,
        today: date,
        chosen: date,
        play: Callable[[date], object],
        copy: Callable[[str], object],
    ) -> None:
        self.today, self.chosen = today, chosen
        self._play, self._copy = play, copy
        self._results = daily_results(store)
        self._under_way = days_under_way(store)
        # After the clock was set back, the days already begun stay within reach.
        self._last = max(today, chosen, *self._results, *self._under_way)

    # Choosing

    def choose(self, day: date) -> None:
        self.chosen = min(max(day, _FIRST_DAY), self._last)

    def step(self, days: int) -> None:
        """Nothing happens past the last day, so that a step down never slides sideways."""
        wanted = self.chosen.toordinal() + days
        if _FIRST_DAY.toordinal() <= wanted <= self._last.toordinal():
            self.chosen = date.fromordinal(wanted)

    def can_turn(self, months: int) -> bool:
        return _month_of(_FIRST_DAY) <= _month_of(self.chosen) + months <= _month_of(self._last)

    def turn(self, months: int) -> None:
        if self.can_turn(months):
            year, month = divmod(_month_of(self.chosen) + months, 12)
            self.choose(date(year, month + 1, min(self.chosen.day, monthrange(year, month + 1)[1])))

    # What there is to show

    @property
    def month(self) -> str:
        return f"{month_name[self.chosen.month]} {self.chosen.year}"

    @property
    def weeks(self) -> list[list[DayCell | None]]:
        """From Monday to Sunday, with None for the days of other months."""
        return [
            [self._square(self.chosen.replace(day=number)) if number else None for number in week]
            for week in monthcalendar(self.chosen.year, self.chosen.month)
        ]

    @property
    def streaks(self) -> tuple[str, str]:
        current, best = streak(self._results, self.today)
        return f"Streak: {days_text(current)}", f"Longest: {days_text(best)}"

    @property
    def heading(self) -> str:
        day = self.chosen
        return f"{day_name[day.weekday()]} {day_text(day)}: {kind_of(day).name}"

    @property
    def remark(self) -> str:
        if self.chosen in self._results:
            return outcome(self._results[self.chosen])
        if self.chosen in self._under_way:
            return "Your first try is under way."
        if self.chosen == self.today:
            return "Today’s board is waiting."
        if self.chosen > self.today:
            return "That day has not come yet."
        return "Missed. Playing it now will not mend the streak."

    # What can be done with the chosen day

    @property
    def play_label(self) -> str:
        """Empty if the day cannot be played."""
        labels = {DayStatus.TO_COME: "", DayStatus.UNPLAYED: "Play", DayStatus.UNDER_WAY: "Resume"}
        return labels.get(self._square(self.chosen).status, "Play Again")

    def play(self) -> None:
        self._play(self.chosen)

    @property
    def shared_text(self) -> str:
        """Empty if the day has no result."""
        return shared_text(self.chosen, self._results) if self.chosen in self._results else ""

    def copy(self) -> None:
        self._copy(self.shared_text)

    def _square(self, day: date) -> DayCell:
        if result := self._results.get(day):
            return DayCell(
                day, DayStatus.WON if result.won else DayStatus.LOST, result.late, result.ms
            )
        if day in self._under_way:
            return DayCell(day, DayStatus.UNDER_WAY)
        return DayCell(day, DayStatus.TO_COME if day > self.today else DayStatus.UNPLAYED)


def day_text(day: date) -> str:
    return f"{day.day} {month_name[day.month]}"


def days_text(days: int) -> str:
    return "1 day" if days == 1 else f"{days} days"


def _month_of(day: date) -> int:
    return 12 * day.year + day.month - 1
