"""This module models the calendar of daily results, for both front ends to draw."""

from __future__ import annotations

from calendar import monthcalendar, monthrange
from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum
from functools import partial
from typing import NamedTuple

from minesweeper.coach.daily import kind_of, outcome, shared_text, streak
from minesweeper.core.record.record import Record
from minesweeper.language import DateStyle, _, format_date, ngettext, pgettext
from minesweeper.store import Store
from minesweeper.store.history.daily import daily_games, daily_results, days_under_way

_FIRST_DAY = date(1970, 1, 1)


class DayStatus(Enum):
    """This says how far the player has got with a day's board."""

    TO_COME = "to come"
    UNPLAYED = "unplayed"
    UNDER_WAY = "under way"
    WON = "won"
    LOST = "lost"


class DayCell(NamedTuple):
    """This is one day in the calendar. `late` says that its board was played on a later day."""

    day: date
    status: DayStatus
    late: bool = False
    ms: int = 0


class Calendar:
    """A calendar shows one month, in which one day is chosen."""

    def __init__(
        self,
        store: Store,
        today: date,
        chosen: date,
        play: Callable[[date], object],
        copy: Callable[[str], object],
    ) -> None:
        """`play` should show a day's board, and `copy` should put text on the clipboard."""
        self.today, self.chosen = today, chosen
        self._play, self._copy = play, copy
        self._results = daily_results(store)
        self._history, self._games = store.history, dict(sorted(daily_games(store).items()))
        self._under_way = days_under_way(store)
        # After the clock was set back, the days already begun stay within reach.
        self._last_day = max(today, chosen, *self._results, *self._under_way)

    # Choosing

    def choose(self, day: date) -> None:
        """Choose a day, or the nearest one that the calendar reaches."""
        self.chosen = min(max(day, _FIRST_DAY), self._last_day)

    def step(self, days: int) -> None:
        """Move the choice by some days.

        A step past either end does nothing. Stopping at the end would make Down move sideways.
        """
        wanted = self.chosen.toordinal() + days
        if _FIRST_DAY.toordinal() <= wanted <= self._last_day.toordinal():
            self.chosen = date.fromordinal(wanted)

    def can_turn(self, months: int) -> bool:
        """Return whether the calendar reaches the month that is this many months away."""
        return (
            _month_number(_FIRST_DAY)
            <= _month_number(self.chosen) + months
            <= _month_number(self._last_day)
        )

    def turn(self, months: int) -> None:
        """Move the choice by some months, to the same day of the month if that exists."""
        if self.can_turn(months):
            year, month = divmod(_month_number(self.chosen) + months, 12)
            self.choose(date(year, month + 1, min(self.chosen.day, monthrange(year, month + 1)[1])))

    # What there is to show

    @property
    def month(self) -> str:
        """Return the month's heading, such as "March 2026"."""
        return format_date(self.chosen, DateStyle.MONTH_AND_YEAR)

    @property
    def weeks(self) -> list[list[DayCell | None]]:
        """Return the month's weeks, from Monday to Sunday, with None for days of other months."""
        return [
            [self._day_cell(self.chosen.replace(day=number)) if number else None for number in week]
            for week in monthcalendar(self.chosen.year, self.chosen.month)
        ]

    @property
    def streaks(self) -> tuple[str, str]:
        """Return the labels for the current streak and for the longest one."""
        current, best = streak(self._results, self.today)
        return (
            ngettext("Streak: {count} day", "Streak: {count} days", current).format(count=current),
            ngettext("Longest: {count} day", "Longest: {count} days", best).format(count=best),
        )

    @property
    def heading(self) -> str:
        """Return the chosen day and the kind of board that it has."""
        day = format_date(self.chosen, DateStyle.WITH_WEEKDAY)
        # Translators: {kind} is the kind of daily board, such as "Expert".
        return _("{day}: {kind}").format(day=day, kind=kind_of(self.chosen).name)

    @property
    def remark(self) -> str:
        """Return the chosen day's result, or a sentence on why it has none."""
        if self.chosen in self._results:
            return outcome(self._results[self.chosen])
        if self.chosen in self._under_way:
            return _("Your first try is under way.")
        if self.chosen == self.today:
            return _("Today’s board is waiting.")
        if self.chosen > self.today:
            return _("That day has not come yet.")
        return _("Missed. Playing it now will not mend the streak.")

    # What can be done with the chosen day

    @property
    def play_label(self) -> str:
        """Return the label of the button that plays the chosen day, or "" for a future day."""
        return {
            DayStatus.TO_COME: "",
            DayStatus.UNPLAYED: pgettext("daily board", "Play"),
            DayStatus.UNDER_WAY: pgettext("daily board", "Resume"),
        }.get(self._day_cell(self.chosen).status, pgettext("daily board", "Play Again"))

    def play(self) -> None:
        self._play(self.chosen)

    @property
    def can_review(self) -> bool:
        return self.chosen in self._games

    def replays(self) -> tuple[Sequence[Callable[[], Record]], int]:
        """Return a loader for each day's first try, oldest first, and the chosen day's index."""
        games = [partial(self._history.replay, each) for each in self._games.values()]
        return games, list(self._games).index(self.chosen)

    def choose_reviewed(self, index: int) -> None:
        """Choose the day of the game with this index in `replays`."""
        self.choose(list(self._games)[index])

    @property
    def shared_text(self) -> str:
        """Return the chosen day's result as text to share, or "" if it has none."""
        return shared_text(self.chosen, self._results) if self.chosen in self._results else ""

    def copy(self) -> None:
        self._copy(self.shared_text)

    def _day_cell(self, day: date) -> DayCell:
        if result := self._results.get(day):
            return DayCell(
                day, DayStatus.WON if result.won else DayStatus.LOST, result.late, result.ms
            )
        if day in self._under_way:
            return DayCell(day, DayStatus.UNDER_WAY)
        return DayCell(day, DayStatus.TO_COME if day > self.today else DayStatus.UNPLAYED)


def weekday_names() -> list[str]:
    """Return the translated headings of the calendar's columns, from Monday to Sunday."""
    days = (date.fromisocalendar(2001, 1, weekday) for weekday in range(1, 8))
    return [format_date(day, DateStyle.SHORT_WEEKDAY) for day in days]


def _month_number(day: date) -> int:
    """Number the months without a break between years, so that they can be added and compared."""
    return 12 * day.year + day.month - 1
