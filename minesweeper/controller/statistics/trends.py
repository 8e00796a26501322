"""Work out the player's usual in each measure, and how it has changed over time."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.coach.statistics.trend import (
    USUAL_WINS,
    BoardAdjustment,
    ChartPoint,
    Measure,
    Trend,
    fit_adjustment,
    usual_of,
)
from minesweeper.controller.statistics.selection import Period, Selection
from minesweeper.core.metrics.past_game import Result
from minesweeper.language import _, format_number, format_share, join_sentences, ngettext
from minesweeper.store.history.query import Win

MAX_DOTS = 160
_MAX_LINE_POINTS = 30


def latest_wins(selection: Selection, limit: int = USUAL_WINS) -> list[Win]:
    """Return the wins that "your usual" comes from, oldest first. The period does not apply."""
    return selection.query(Period.EVER).wins(limit)


def usual_value(selection: Selection, measure: Measure) -> float | None:
    """Return the player's usual in one measure."""
    return usual_of(map(_value_reader(selection, measure), latest_wins(selection)))


def trend(selection: Selection, measure: Measure) -> Trend:
    """Return the period's wins in one measure, with a line for the usual as it was at the time."""
    query, value_of = selection.query(), _value_reader(selection, measure)
    shown, count = query.sampled_wins(MAX_DOTS), query.count(Result.WON)
    if first := query.first_win():
        shown = sorted({first, *shown, *query.wins(1)})
    dots = [
        ChartPoint(win.date, value, win.game_id)
        for win in shown
        if (value := value_of(win)) is not None
    ]
    line = []
    ever = selection.query(Period.EVER)
    for win in _evenly_spaced(shown):
        if (value := usual_of(map(value_of, ever.wins(USUAL_WINS, up_to=win)))) is not None:
            line.append(ChartPoint(win.date, value))
    if count > len(shown):
        text = ngettext(
            "The dots show some of your {count} win.",
            "The dots show some of your {count} wins.",
            count,
        )
        dots_note = text.format(count=format_number(count))
    else:
        dots_note = _("Each dot is a win.")
    notes = [dots_note, _("The line is your usual at the time.")]
    if measure is Measure.ADJUSTED_TIME:
        notes = [_adjustment_text(adjustment_for(selection)), *notes]
    return Trend(measure, dots, line, join_sentences(*notes) if dots else "")


def _evenly_spaced(wins: list[Win]) -> list[Win]:
    """Return the wins at which the line gets a point. They include the first and the last."""
    if len(wins) <= _MAX_LINE_POINTS:
        return wins
    step = (len(wins) - 1) / (_MAX_LINE_POINTS - 1)
    return [wins[round(place * step)] for place in range(_MAX_LINE_POINTS)]


def _value_reader(selection: Selection, measure: Measure) -> Callable[[Win], float | None]:
    """Return a function that gives a win's value, or None for a rate that is undefined."""
    if measure is Measure.ADJUSTED_TIME:
        adjustment = adjustment_for(selection)
        return lambda win: adjustment.adjusted(win.ms, win.bbbv)
    if measure is Measure.SPEED:
        return lambda win: win.speed or None
    if measure is Measure.EFFICIENCY:
        return lambda win: win.efficiency or None
    return lambda win: win.ms


def adjustment_for(selection: Selection) -> BoardAdjustment:
    """Return how the player's latest winning times depend on the board."""
    return fit_adjustment([(win.ms, win.bbbv) for win in latest_wins(selection)])


def _adjustment_text(adjustment: BoardAdjustment) -> str:
    if adjustment.explained is None:
        return ""
    text = _("3BV explains {share} of the variation in your times.")
    return text.format(share=format_share(round(adjustment.explained, 2)))
