"""Tests of how numbers, shares, times, dates and lists are written."""

from datetime import date

import pytest

from minesweeper.language import (
    DateStyle,
    choice,
    format_date,
    format_list,
    format_number,
    format_share,
    format_time,
    whole_percent,
)


def test_a_number_is_grouped_and_rounded():
    assert format_number(1234567) == "1,234,567"
    assert format_number(2.476, 2) == "2.48"


@pytest.mark.parametrize(("value", "text"), [(0.24, "+0.2"), (-0.44, "−0.4"), (-0.04, "0.0")])
def test_a_difference_has_a_sign_unless_it_rounds_to_zero(value, text):
    assert format_number(value, 1, signed=True) == text


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0%"), (0.004, "0.4%"), (0.083, "8%"), (0.998, "99.8%"), (1, "100%"), (1.2, "120%")],
)
def test_a_share_is_never_rounded_to_a_certainty(share, text):
    assert format_share(share) == text


def test_only_certainty_shows_as_0_or_100_on_a_cell():
    assert [whole_percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == [0, 1, 50, 99, 100]


def test_a_time_stays_on_one_line_with_its_unit():
    assert format_time(1234567) == "1234.57\u00a0s"
    assert format_time(4630, 1, unit=False, signed=True) == "+4.6"


def test_a_list_has_and_before_its_last_item():
    lists = [format_list("abc"[:length]) for length in range(4)]
    assert lists == ["", "a", "a and b", "a, b and c"]


def test_spanish_has_another_and_before_an_i():
    assert format_list(["h2", "i2"]) == "h2 and i2"
    choice.set_language("es")
    assert format_list(["g2", "h2", "i2"]) == "g2, h2 e i2"
    assert format_list(["Ana", "Irene"]) == "Ana e Irene"
    assert format_list(["i2", "j2"]) == "i2 y j2"


def test_french_has_an_ordinal_for_the_first_of_a_month_alone():
    first = date(2026, 3, 1)
    assert format_date(first) == "1 March 2026"
    choice.set_language("fr")
    assert format_date(first) == "1er mars 2026"
    assert format_date(first, DateStyle.WITH_WEEKDAY) == "Dimanche 1er mars"
    assert format_date(first, DateStyle.NUMERIC) == "01/03/2026"
    assert format_date(date(2026, 3, 21), DateStyle.DAY_AND_MONTH) == "21 mars"


def test_each_style_of_date():
    assert [format_date(date(2026, 3, 5), style) for style in DateStyle] == [
        "5 March 2026",
        "2026-03-05",
        "5 March",
        "Thursday 5 March",
        "March 2026",
        "March",
        "Thursday",
        "Thu",
    ]
