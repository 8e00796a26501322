"""Choose round values and readable dates for the axes of a chart."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from enum import Enum
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from minesweeper.language import DateStyle, format_date, format_number, format_time, pgettext

_MINUTE, _DAY = 60, 86_400
_MONTH = 30 * _DAY
_MINUTE_STEPS = 1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720
_DAY_STEPS = 1, 2, 7, 14
_MONTH_STEPS = 1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 6000, 24_000
_MOST_DATES = 8
# Windows has no local time before 1970 or after 3000, and a day's margin covers every time zone.
_FIRST_DATE, _LAST_DATE = 2 * _DAY, 32_000_000_000
_OUTLIER = 2.5  # A time this many times the upper quartile is drawn at the top edge.


class Unit(Enum):
    """This is what an axis counts in. The value is the size of one unit in the plotted values."""

    SECONDS = 1000.0  # The values are in milliseconds.
    NUMBER = 1.0
    PERCENT = 0.01  # The values are shares.

    def label(self, number: float, decimals: int) -> str:
        """Write a number of these units."""
        if self is Unit.SECONDS:
            return format_time(number * self.value, decimals)
        text = format_number(number, decimals)
        if self is Unit.PERCENT:  # format_share would round a tick at 2.5% to a whole percentage.
            return pgettext("percentage", "{number}%").format(number=text)
        return text


class Tick(NamedTuple):
    """A tick is a labelled value on an axis."""

    value: float
    label: str


class Axis(NamedTuple):
    """An axis runs from `low` to `high`, which always differ."""

    low: float
    high: float
    ticks: list[Tick]

    def share(self, value: float) -> float:
        """Return how far along the axis a value lies, from 0 to 1."""
        return min(max((value - self.low) / (self.high - self.low), 0), 1)


def value_axis(low: float, high: float, unit: Unit, most_steps: int, whole: bool = False) -> Axis:
    """Return an axis that covers `low` to `high`, and begins and ends on round values.

    Its step is 1, 2 or 5 times a power of ten. With `whole`, the step is at least one unit.
    """
    low, high = low / unit.value, high / unit.value
    if math.isclose(low, high):
        margin = high / 10 or 1
        low, high = max(low - margin, 0), high + margin
    most_steps = max(most_steps, 2)
    smallest = math.floor(math.log10((high - low) / most_steps))
    for exponent in count(max(smallest, 0) if whole else smallest):
        for factor in (1, 2, 5):
            step = factor * 10.0**exponent
            first = math.floor(low / step + 1e-9)
            last = max(math.ceil(high / step - 1e-9), first + 1)
            if last - first <= most_steps:
                decimals = max(0, -exponent)
                numbers = (index * step for index in range(first, last + 1))
                ticks = [Tick(each * unit.value, unit.label(each, decimals)) for each in numbers]
                return Axis(ticks[0].value, ticks[-1].value, ticks)
    raise AssertionError("a large enough step always fits")


def highest_ordinary(times: Sequence[float]) -> float:
    """Return the longest time to make room for, so that a game left running squashes no others."""
    upper_quartile = sorted(times)[len(times) * 3 // 4]
    return max(ms for ms in times if ms <= _OUTLIER * upper_quartile)


def date_axis(first: float, last: float, width: float, label_width: Callable[[str], float]) -> Axis:
    """Return an axis from one date to another, `width` pixels long. Dates are in Unix time.

    Its ticks fall on whole minutes, hours, days, months or years: the finest whose labels fit.
    """
    first, last = (min(max(date, _FIRST_DATE), _LAST_DATE) for date in (first, last))
    margin = max((last - first) / 60, (10 * _MINUTE - (last - first)) / 2)
    low, high = max(first - margin, _FIRST_DATE), last + margin
    # The margin gets no label for a date that has not come yet.
    for ticks in _date_ticks(low, min(high, max(last, time.time()))):
        axis = Axis(low, high, ticks)
        if _labels_fit(axis, width, label_width):
            return axis
    return Axis(low, high, [])


def _labels_fit(axis: Axis, width: float, label_width: Callable[[str], float]) -> bool:
    """Return whether no two labels touch, once those at the ends are moved inside the axis."""
    spans = []
    for value, label in axis.ticks:
        room = label_width(label)
        left = min(max(axis.share(value) * width - room / 2, 0), width - room)
        spans.append((left, left + room))
    return all(before[1] <= after[0] for before, after in pairwise(spans))


def _date_ticks(low: float, high: float) -> Iterator[list[Tick]]:
    """Yield the possible ticks between two dates, from the finest step to the coarsest."""
    start, end = datetime.fromtimestamp(low), datetime.fromtimestamp(high)
    midnight = start.replace(hour=0, minute=0, second=0, microsecond=0)
    shortest_step = (high - low) / _MOST_DATES
    is_this_year = start.year == end.year == datetime.now().year
    day_style = DateStyle.DAY_AND_MONTH if is_this_year else DateStyle.FULL

    def between(moments: Iterator[datetime]) -> list[datetime]:
        return [each for each in takewhile(lambda each: each <= end, moments) if each >= start]

    for minutes in _MINUTE_STEPS:
        if minutes * _MINUTE >= shortest_step:
            moments = between(midnight + timedelta(minutes=n) for n in count(0, minutes))
            yield _clock_ticks(moments, day_style)
    for days in _DAY_STEPS:
        if days * _DAY >= shortest_step:
            monday = midnight - timedelta(midnight.weekday())
            moments = between(monday + timedelta(n) for n in count(0, days))
            yield [
                Tick(
                    each.timestamp(), format_date(each, DateStyle.DAY_AND_MONTH if n else day_style)
                )
                for n, each in enumerate(moments)
            ]
    for months in _MONTH_STEPS:
        if months * _MONTH >= shortest_step:
            numbers = count(12 * start.year // months * months or months, months)
            moments = between(datetime(n // 12, n % 12 + 1, 1) for n in numbers)
            yield [
                Tick(each.timestamp(), _month_label(each, months, n == 0 and not is_this_year))
                for n, each in enumerate(moments)
            ]


def _clock_ticks(moments: list[datetime], day_style: DateStyle) -> list[Tick]:
    """Label ticks with the time of day. The first tick of each day also names the day."""
    ticks, day = [], None
    for moment in moments:
        label = f"{moment:%H:%M}"
        if moment.date() != day:
            day = moment.date()
            template = pgettext("date and time of day", "{date}, {time}")
            label = template.format(date=format_date(day, day_style), time=label)
        ticks.append(Tick(moment.timestamp(), label))
    return ticks


def _month_label(moment: datetime, step: int, needs_year: bool) -> str:
    if step >= 12:
        return str(moment.year)
    with_year = needs_year or moment.month == 1
    return format_date(moment, DateStyle.MONTH_AND_YEAR if with_year else DateStyle.MONTH)
