"""How the game speaks: the gettext calls, and one way to write each kind of value.

Write a message as one whole sentence with named fields, and fill the fields in afterwards:

    _("You won in {time}.").format(time=format_time(ms))
"""

from minesweeper.language.message import Message, PluralMessage, translate
from minesweeper.language.os_errors import cause_of
from minesweeper.language.translation import N_, NP_, _, ngettext, npgettext, pgettext
from minesweeper.language.units import (
    NO_VALUE,
    DateStyle,
    format_date,
    format_list,
    format_number,
    format_share,
    format_stored_date,
    format_time,
    join_sentences,
    sentence_gap,
    whole_percent,
)

__all__ = [
    "NO_VALUE",
    "NP_",
    "N_",
    "DateStyle",
    "Message",
    "PluralMessage",
    "_",
    "cause_of",
    "format_date",
    "format_list",
    "format_number",
    "format_share",
    "format_stored_date",
    "format_time",
    "join_sentences",
    "ngettext",
    "npgettext",
    "pgettext",
    "sentence_gap",
    "translate",
    "whole_percent",
]
