"""The one way to write a number, a share, a time, a date and a list, in the player's language."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING

from minesweeper.language.translation import NP_, pgettext

if TYPE_CHECKING:
    from datetime import date

NO_VALUE = "–"  # Stands where a figure does not exist yet.


def format_number(
    value: float, decimals: int = 0, *, signed: bool = False, grouped: bool = True
) -> str:
    """Write a number, such as "1,234" or "2.48".

    `signed` writes a difference, as "+0.2" or "−0.4". A difference that rounds to zero has no sign.
    """
    digits = f"{abs(value):{',' if grouped else ''}.{decimals}f}"
    separators = {
        # Translators: The character between a number's whole part and its decimals.
        ord("."): pgettext("decimal separator", "."),
        # Translators: The character between groups of three digits, as in 12,000.
        ord(","): pgettext("thousands separator", ","),
    }
    text = digits.translate(separators)
    if round(value, decimals) == 0:
        return text
    if value < 0:
        return f"−{text}"
    return f"+{text}" if signed else text


def whole_percent(chance: float) -> int:
    """Round a chance to a whole percentage that fits on a cell. Only certainty gives 0 or 100."""
    if chance <= 0:
        return 0
    if chance >= 1:
        return 100
    return min(99, max(1, round(chance * 100)))


def format_share(share: float) -> str:
    """Write a share or a chance as a percentage, such as "33%".

    Decimals are added only where rounding would claim a certainty, as in "0.4%" and "99.8%".
    """
    decimals = 0
    while 0 < share < 1 and round(share * 100, decimals) in (0, 100):
        decimals += 1
    number = format_number(share * 100, decimals)
    return pgettext("percentage", "{number}%").format(number=number)


def format_time(ms: float, decimals: int = 2, *, unit: bool = True, signed: bool = False) -> str:
    """Write milliseconds as seconds, such as "12.34 s". A line never breaks before the unit.

    A game's result has two decimals, as players compare it. A part of a game has one.
    Leave the unit out under a column heading that names it.
    """
    number = format_number(ms / 1000, decimals, signed=signed, grouped=False)
    if not unit:
        return number
    return pgettext("seconds", "{number}\u00a0s").format(number=number)


def format_list(items: Iterable[str]) -> str:
    """Write items as a list in a sentence, such as "a, b and c"."""
    *others, last = list(items) or [""]
    if not others:
        return last
    # Translators: What stands between the items of a list, except before the last one.
    separator = pgettext("list separator", ", ")
    patterns = pgettext("list", "{others} and {last}").split("|")
    # A language may give a second pattern for an item that starts with i, as in Spanish "h2 e i2".
    pattern = patterns[-1] if last.lower().startswith("i") else patterns[0]
    return pattern.format(others=separator.join(others), last=last)


def sentence_gap() -> str:
    """Return what stands between two sentences: a space, or nothing in Chinese and Japanese."""
    # Translators: Two whole sentences in a row. Leave out the space if your language has none.
    template = pgettext("two sentences", "{first} {second}")
    return template.format(first="", second="")


def join_sentences(*sentences: str) -> str:
    """Put whole sentences one after another. Empty ones are left out."""
    return sentence_gap().join(filter(None, sentences))


class DateStyle(Enum):
    """How much of a date is written."""

    FULL = auto()  # 12 March 2026
    NUMERIC = auto()  # 2026-03-12, for a column of dates
    DAY_AND_MONTH = auto()  # 12 March
    WITH_WEEKDAY = auto()  # Thursday 12 March
    MONTH_AND_YEAR = auto()  # March 2026
    MONTH = auto()  # March
    WEEKDAY = auto()  # Thursday
    SHORT_WEEKDAY = auto()  # Thu


# Translators: The twelve months standing alone, with | between them.
MONTHS = NP_(
    "months",
    "January|February|March|April|May|June|July|August|September|October|November|December",
)
_DATE_TEMPLATES = {
    DateStyle.FULL: NP_("date", "{day} {month_in_date} {year}"),
    # Translators: {dd} and {mm} are the day and the month as two digits each.
    DateStyle.NUMERIC: NP_("date", "{year}-{mm}-{dd}"),
    DateStyle.DAY_AND_MONTH: NP_("date", "{day} {month_in_date}"),
    DateStyle.WITH_WEEKDAY: NP_("date", "{weekday} {day} {month_in_date}"),
    DateStyle.MONTH_AND_YEAR: NP_("date", "{month} {year}"),
    DateStyle.MONTH: NP_("date", "{month}"),
    DateStyle.WEEKDAY: NP_("date", "{weekday}"),
    DateStyle.SHORT_WEEKDAY: NP_("date", "{short_weekday}"),
}


def format_date(day: date, style: DateStyle = DateStyle.FULL) -> str:
    """Write a date. The names come from the catalogue, whatever the system's locale is."""
    months = pgettext("months", MONTHS)
    # Translators: The twelve months as they are written beside a day's number, as in 12 March.
    months_in_date = pgettext(
        "months in a date",
        "January|February|March|April|May|June|July|August|September|October|November|December",
    )
    weekdays = pgettext("weekdays", "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday")
    # Translators: These head the columns of a calendar, so use three letters at most.
    short_weekdays = pgettext("short weekdays", "Mon|Tue|Wed|Thu|Fri|Sat|Sun")
    # Translators: The number of a month's first day in a date, as in 1 March. French has 1er.
    first_day = pgettext("first day of a month", "1")
    return pgettext("date", _DATE_TEMPLATES[style]).format(
        year=day.year,
        day=first_day if day.day == 1 else day.day,
        mm=f"{day.month:02}",
        dd=f"{day.day:02}",
        month=months.split("|")[day.month - 1],
        month_in_date=months_in_date.split("|")[day.month - 1],
        weekday=weekdays.split("|")[day.weekday()],
        short_weekday=short_weekdays.split("|")[day.weekday()],
    )


def format_stored_date(text: str) -> str:
    """Write a stored date, such as "2026-03-12", for a column. Any other text is left as it is."""
    from datetime import date  # The first window shows no date, and starts 2 ms sooner without it.

    try:
        return format_date(date.fromisoformat(text), DateStyle.NUMERIC)
    except ValueError:
        return text
