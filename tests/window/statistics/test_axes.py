"""Test the axes of charts, without a window."""

import random
from datetime import datetime
from itertools import pairwise

import pytest

from minesweeper.gui.dialogs.charts.axes import Unit, date_axis, highest_ordinary, value_axis


def labels(axis):
    return [tick.label.replace("\xa0", " ") for tick in axis.ticks]


def label_width(label):
    return 7 * len(label) + 16


@pytest.mark.parametrize(
    ("low", "high", "unit", "expected"),
    [
        (52_850, 88_000, Unit.SECONDS, ["50 s", "60 s", "70 s", "80 s", "90 s"]),
        (2.41, 3.2, Unit.NUMBER, ["2.4", "2.6", "2.8", "3.0", "3.2"]),
        (0.61, 0.97, Unit.PERCENT, ["60%", "70%", "80%", "90%", "100%"]),
        (10_000, 10_000, Unit.SECONDS, ["9.0 s", "9.5 s", "10.0 s", "10.5 s", "11.0 s"]),
        (0, 0, Unit.NUMBER, ["0.0", "0.5", "1.0"]),
    ],
)
def test_values_are_round(low, high, unit, expected):
    assert labels(value_axis(low, high, unit, 4)) == expected


def test_an_axis_of_whole_numbers_has_no_fractions():
    assert labels(value_axis(30, 32, Unit.NUMBER, 10, whole=True)) == ["30", "31", "32"]


def test_any_values_are_covered_by_few_and_different_labels():
    rng = random.Random(1)
    for _ in range(500):
        low = rng.random() * 10 ** rng.randint(-2, 7)
        high, most_steps = low * (1 + rng.random() * 10 ** rng.randint(-3, 2)), rng.randint(2, 8)
        axis = value_axis(low, high, rng.choice(list(Unit)), most_steps)
        assert axis.low <= low * (1 + 1e-6) and high <= axis.high * (1 + 1e-6)
        assert 2 <= len(set(labels(axis))) == len(axis.ticks) <= most_steps + 1


def test_only_a_game_left_running_is_cut_off():
    assert highest_ordinary([60, 62, 70, 75, 110, 4000]) == 110
    assert highest_ordinary([60, 62, 70, 75, 110]) == 110
    assert highest_ordinary([10, 30]) == 30


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [
        ((2019, 3, 12, 13, 50), (2019, 3, 12, 16, 5), ["12 March 2019, 14:00", "15:00", "16:00"]),
        ((2019, 3, 3), (2019, 3, 20), ["4 March 2019", "11 March", "18 March"]),
        ((2019, 10, 20), (2020, 1, 15), ["November 2019", "December", "January 2020"]),
        ((2019, 12, 22), (2024, 8, 30), ["2020", "2021", "2022", "2023", "2024"]),
        ((2016, 6, 1), (2020, 6, 1), ["2017", "2018", "2019", "2020"]),
    ],
)
def test_dates_fall_on_hours_mondays_months_or_years(first, last, expected):
    dates = datetime(*first).timestamp(), datetime(*last).timestamp()
    assert labels(date_axis(*dates, 400, label_width)) == expected


def test_any_dates_get_labels_that_do_not_touch():
    rng = random.Random(2)
    for _ in range(300):
        first = rng.uniform(1e9, 1.8e9)
        last, width = first + rng.random() * 10 ** rng.randint(0, 9), rng.randint(500, 1500)
        axis = date_axis(first, last, width, label_width)
        assert axis.ticks and axis.low < first <= last < axis.high
        for before, after in pairwise(axis.ticks):
            room = (axis.share(after.value) - axis.share(before.value)) * width
            assert room + 1e-6 >= (label_width(before.label) + label_width(after.label)) / 2
        for first, second in pairwise(axis.ticks[:2]):  # The first label stays inside the axis.
            left = axis.share(second.value) * width - label_width(second.label) / 2
            assert left + 1e-6 >= label_width(first.label)


@pytest.mark.parametrize("dates", [(0, 0), (-5, 10**15), (10**15, 10**15)])
def test_an_absurd_date_from_a_file_still_gives_an_axis(dates):
    axis = date_axis(*dates, 600, label_width)
    assert axis.low < axis.high and axis.ticks
