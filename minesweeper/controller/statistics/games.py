"""Build the Games page: a sorted and filtered list of games, and the texts of each row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from minesweeper.coach.statistics.trend import Measure
from minesweeper.controller.statistics.selection import ALL_BUT_RESTARTS, Selection
from minesweeper.core.metrics.past_game import Flags, PastGame, Result
from minesweeper.language import (
    N_,
    NP_,
    DateStyle,
    _,
    format_date,
    format_share,
    format_time,
    join_sentences,
    pgettext,
)
from minesweeper.store.history.query import Narrowing, SortOrder

RESULT_CHOICES: list[tuple[tuple[Result, ...], str]] = [
    (ALL_BUT_RESTARTS, N_("All but restarts")),
    ((Result.WON, Result.HELPED), N_("Wins")),
    ((Result.LOST,), N_("Losses")),
    ((Result.ABANDONED,), N_("Abandoned games")),
    ((Result.RESTART,), N_("Restarts")),
    (tuple(Result), N_("All games")),
]
_RESULT_LABELS = {
    Result.WON: NP_("game result", "Won"),
    Result.HELPED: NP_("game result", "Won with help"),
    Result.LOST: NP_("game result", "Lost"),
    Result.ABANDONED: NP_("game result", "Abandoned"),
    # Translators: A game that was given up after only a few clicks.
    Result.RESTART: NP_("game result", "Restart"),
}
_IMPORTED_RESULT_LABELS = {
    Result.WON: NP_("game result", "Won, imported"),
    Result.HELPED: NP_("game result", "Won with help, imported"),
    Result.LOST: NP_("game result", "Lost, imported"),
    Result.ABANDONED: NP_("game result", "Abandoned, imported"),
    Result.RESTART: NP_("game result", "Restart, imported"),
}
_HEADINGS = {
    SortOrder.DATE: N_("Date"),
    SortOrder.RESULT: N_("Result"),
    SortOrder.TIME: N_("Seconds"),
    SortOrder.BBBV: N_("3BV"),
    SortOrder.SPEED: N_("3BV/s"),
    SortOrder.CLICKS: N_("Clicks"),
    SortOrder.EFFICIENCY: N_("Efficiency"),
}


class GameFilter(NamedTuple):
    """This chooses which games of the selection are listed."""

    results: Sequence[Result] = ALL_BUT_RESTARTS
    flags: Flags = Flags.ANY
    bbbv: tuple[int, int] | None = None  # The lowest and the highest 3BV.
    others: bool = False  # It lists other people's games in place of the player's own.


@dataclass(frozen=True)
class GameList:
    """These are the games that match a filter. A page is read only when it is asked for."""

    count: int
    pages: Iterator[list[PastGame]]


def game_list(
    selection: Selection, wanted: GameFilter, order: SortOrder, descending: bool
) -> GameList:
    """Return the games that match the filter, in this order."""
    query = selection.query().narrowed(Narrowing(wanted.flags, wanted.bbbv, wanted.others))
    return GameList(query.count(*wanted.results), query.pages(wanted.results, order, descending))


def game_origin(game: PastGame) -> str:
    """Say which file an imported game came from and who played it. It is empty for other games."""
    if not game.imported:
        return ""
    source = _("Imported from {file}.").format(file=game.source) if game.source else _("Imported.")
    player = _("Played by {name}.").format(name=game.player) if game.player else ""
    return join_sentences(source, player)


def date_text(date: int, with_time: bool = True) -> str:
    """Write a timestamp as a numeric local date, with or without the time of day."""
    local = datetime.fromtimestamp(date)
    day = format_date(local, DateStyle.NUMERIC)
    if not with_time:
        return day
    # Translators: {time} is a time of day, such as 14:05.
    return pgettext("date and time", "{date} {time}").format(date=day, time=f"{local:%H:%M}")


def game_headings() -> list[str]:
    """Return the translated headings of a list of games: one for each `SortOrder`."""
    return [_(_HEADINGS[order]) for order in SortOrder]


def game_texts(game: PastGame) -> tuple[str, ...]:
    """Return a game's row in a list of games, to go under `game_headings`."""
    counts, speed = game.counts, game.speed
    labels = _IMPORTED_RESULT_LABELS if game.imported else _RESULT_LABELS
    return (
        date_text(game.date),
        pgettext("game result", labels[game.result]),
        format_time(counts.ms, unit=False),
        str(counts.bbbv) if game.result.is_win else f"{counts.solved_bbbv}/{counts.bbbv}",
        "" if speed is None else Measure.SPEED.text(speed),
        str(counts.clicks),
        "" if counts.efficiency is None else format_share(counts.efficiency),
    )
