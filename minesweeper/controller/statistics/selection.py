"""Describe which games Statistics shows, and find where the player has games."""

from __future__ import annotations

import time
from enum import Enum
from typing import NamedTuple

from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, Result, midnight
from minesweeper.core.rules.field import LEVELS, Field, field_name
from minesweeper.core.rules.mode import Mode
from minesweeper.language import NP_, _, format_number, join_sentences, ngettext, pgettext
from minesweeper.store import Store
from minesweeper.store.history.history import History
from minesweeper.store.history.query import GameQuery, Narrowing

ALL_BUT_RESTARTS = Result.WON, Result.HELPED, Result.LOST, Result.ABANDONED


class Period(Enum):
    """A period's value is its length in calendar days, including today. 0 means no limit."""

    TODAY = 1
    WEEK = 7
    MONTH = 30
    QUARTER = 91
    YEAR = 365
    EVER = 0

    @property
    def label(self) -> str:
        return pgettext("period", _PERIOD_LABELS[self])

    @property
    def since(self) -> int:
        """The midnight at which the period began."""
        return midnight(time.time(), self.value - 1) if self.value else 0


_PERIOD_LABELS = {
    Period.TODAY: NP_("period", "Today"),
    Period.WEEK: NP_("period", "Last 7 days"),
    Period.MONTH: NP_("period", "Last 30 days"),
    Period.QUARTER: NP_("period", "Last 3 months"),
    Period.YEAR: NP_("period", "Last 12 months"),
    Period.EVER: NP_("period", "All time"),
}


class Selection(NamedTuple):
    """This is what the row of filters chooses: the player's games of one mode, field and period."""

    store: Store
    mode: Mode
    field: Field
    period: Period = Period.EVER

    def query(self, period: Period | None = None) -> GameQuery:
        """Return a query on these games, or on those of the same mode and field in `period`."""
        return self.store.history.query(self.mode, self.field, (period or self.period).since)


class Elsewhere(NamedTuple):
    """This is what an empty page says, and the selection that has games, if there is one."""

    text: str
    selection: Selection | None


def first_selection(store: Store, mode: Mode, field: Field) -> Selection:
    """Return the field last played, or else the one with most games, or else the given one."""
    if last := store.history.last_played():
        return Selection(store, *last)
    fallback = Selection(store, mode, field)
    fullest = _fullest(fallback, Narrowing()) or _fullest(fallback, Narrowing(others=True))
    return fullest or fallback


def where_games_are(selection: Selection) -> Elsewhere:
    """Say why a page has nothing to show, and where there are games."""
    if _count(selection):
        # Translators: "Here" means on the chosen field and in the chosen mode.
        text = ngettext(
            "You have {count} game here, but no win without help.",
            "You have {count} games here, but no win without help.",
            _count(selection),
        )
        return Elsewhere(text.format(count=format_number(_count(selection))), None)
    ever = selection._replace(period=Period.EVER)
    if games := _count(ever):
        # Translators: "Here" means on the chosen field and in the chosen mode.
        text = ngettext(
            "You have no games here in this period, but {count} from before.",
            "You have no games here in this period, but {count} from before.",
            games,
        )
        return Elsewhere(text.format(count=format_number(games)), ever)
    # Translators: "Here" means on the chosen field and in the chosen mode.
    sentences = [_("You have no games here yet.")]
    if selection.query().count(Result.RESTART):
        # Translators: "Here" means on the chosen field and in the chosen mode.
        sentences = [_("You have only restarts here so far.")]
    if games := _count(selection, Narrowing(others=True)):
        text = ngettext(
            "The Games page can list {count} game by somebody else.",
            "The Games page can list {count} games by other people.",
            games,
        )
        sentences.append(text.format(count=format_number(games)))
    if fullest := _fullest(ever, Narrowing()):
        games = _count(fullest)
        # Translators: {field} is a level or a size, and {mode} is a mode such as "Classic".
        text = ngettext(
            "You have {count} game on {field} in {mode} mode.",
            "You have {count} games on {field} in {mode} mode.",
            games,
        )
        field, mode = past_field_name(fullest.field), fullest.mode.label
        sentences.append(text.format(count=format_number(games), field=field, mode=mode))
    return Elsewhere(join_sentences(*sentences), fullest)


def fields_to_choose(history: History, mode: Mode) -> list[Field]:
    """Return the levels' fields, and then every other field on which there is a game."""
    levels = list(LEVELS.values())
    others = [field for field in history.fields(mode) if field not in levels]
    return levels + sorted(others, key=lambda field: field == UNKNOWN_FIELD)


def past_field_name(field: Field) -> str:
    """Name a past game's field. Release 1.0 did not log the size of a custom one."""
    return _("Custom, size unknown") if field == UNKNOWN_FIELD else field_name(field)


def _count(selection: Selection, narrowing: Narrowing | None = None) -> int:
    return selection.query().narrowed(narrowing or Narrowing()).count(*ALL_BUT_RESTARTS)


def _fullest(selection: Selection, narrowing: Narrowing) -> Selection | None:
    """Return the mode and field with most games, or None if there are no games at all."""
    choices = [
        selection._replace(mode=mode, field=field)
        for mode in Mode
        for field in selection.store.history.fields(mode)
    ]
    fullest = max(choices, key=lambda choice: _count(choice, narrowing), default=None)
    return fullest if fullest and _count(fullest, narrowing) else None
