"""Write the small texts that several pages of Statistics share."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from minesweeper.core.metrics.past_game import Flags
from minesweeper.language import NP_, DateStyle, format_date, format_number, ngettext, pgettext

_FLAGS_LABELS = {
    Flags.ANY: NP_("use of flags", "With or without flags"),
    Flags.WITH: NP_("use of flags", "With flags"),
    Flags.WITHOUT: NP_("use of flags", "Without flags"),
}


class FigureTile(NamedTuple):
    """This is one large figure, with a label above it and a note below."""

    label: str
    value: str
    note: str = ""
    is_good: bool | None = None  # Whether the note is good news, if it is either.
    game_id: str = ""  # The game that the figure comes from, if it is a single one.


def flags_label(flags: Flags) -> str:
    return pgettext("use of flags", _FLAGS_LABELS[flags])


def day_text(seconds: int) -> str:
    """Write a timestamp's day, without the year if it is this one. An unknown date, 0, is empty."""
    if not seconds:
        return ""
    day = date.fromtimestamp(seconds)
    is_this_year = day.year == date.today().year
    return format_date(day, DateStyle.DAY_AND_MONTH if is_this_year else DateStyle.FULL)


def recent_wins_text(wins: int) -> str:
    """Say how many of the latest wins a card is based on."""
    text = ngettext(
        "This is based on {count} recent win.", "This is based on {count} recent wins.", wins
    )
    return text.format(count=format_number(wins))


def waiting_text(games: int) -> str:
    """Say how many games are still to be analysed, or nothing if none is."""
    if not games:
        return ""
    text = ngettext("Still analysing {count} game…", "Still analysing {count} games…", games)
    return text.format(count=format_number(games))
