"""Work out the player's usual in each measure, and how it has changed over time."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from itertools import starmap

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
from minesweeper.store.history.query import Win, WinMeasure

MAX_DOTS = 160
_MAX_LINE_POINTS = 24
_FEWEST_DAYS = 7  # With this many days, the wins of one day stand above each other in the chart.
STORED_AS = {
    Measure.TIME: WinMeasure.TIME,
    Measure.ADJUSTED_TIME: WinMeasure.TIME,
    Measure.SPEED: WinMeasure.SPEED,
    Measure.EFFICIENCY: WinMeasure.EFFICIENCY,
}


def latest_wins(selection: Selection, limit: int = USUAL_WINS) -> list[Win]:
    """Return the wins that "your usual" comes from, oldest first. The period does not apply."""
    return selection.query(Period.EVER).wins(limit)


def usual_value(selection: Selection, measure: Measure) -> float | None:
    """Return the player's usual in one measure."""
    return usual_in(latest_wins(selection), measure)


def usual_in(wins: list[Win], measure: Measure) -> float | None:
    """Return the usual in one measure, from the latest wins if they have been read already."""
    stored, value_of = STORED_AS[measure], _converter(measure, wins)
    return usual_of(value_of(getattr(win, stored.value), win.bbbv) for win in wins)


def trend(selection: Selection, measure: Measure) -> Trend:
    """Return the period's wins in one measure, with a line for the usual as it was at the time."""
    query, stored = selection.query(), STORED_AS[measure]
    latest = latest_wins(selection) if measure is Measure.ADJUSTED_TIME else []
    value_of = _converter(measure, latest)
    shown, count = query.sampled_wins(MAX_DOTS), query.count(Result.WON)
    if first := query.first_win():
        shown = sorted({first, *shown, *query.wins(1)})
    dots = [
        ChartPoint(win.date, value, win.game_id)
        for win in shown
        if (value := value_of(getattr(win, stored.value), win.bbbv)) is not None
    ]
    line = []
    ever = selection.query(Period.EVER)
    for win in _evenly_spaced(_last_of_each_day(shown)):
        figures = ever.figures_up_to(win, stored, USUAL_WINS)
        if (value := usual_of(starmap(value_of, figures))) is not None:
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
        notes = [_adjustment_text(adjustment_for(latest)), *notes]
    return Trend(measure, dots, line, join_sentences(*notes) if dots else "")


def _last_of_each_day(wins: list[Win]) -> list[Win]:
    """Keep one win a day if there are many days, so that the line has no upright jumps."""
    days = {date.fromtimestamp(win.date): win for win in wins}
    return list(days.values()) if len(days) >= _FEWEST_DAYS else wins


def _evenly_spaced(wins: list[Win]) -> list[Win]:
    """Return the wins at which the line gets a point. They include the first and the last."""
    if len(wins) <= _MAX_LINE_POINTS:
        return wins
    step = (len(wins) - 1) / (_MAX_LINE_POINTS - 1)
    return [wins[round(place * step)] for place in range(_MAX_LINE_POINTS)]


def _converter(measure: Measure, latest: list[Win]) -> Callable[[float, int], float | None]:
    """Return a function that turns a win's stored figure and 3BV into its value in this measure.

    Only the adjusted time uses the `latest` wins.
    """
    if measure is Measure.ADJUSTED_TIME:
        return adjustment_for(latest).adjusted
    if measure is Measure.TIME:
        return lambda ms, _bbbv: ms
    return lambda rate, _bbbv: rate or None  # A rate that is undefined is stored as 0.


def adjustment_for(wins: list[Win]) -> BoardAdjustment:
    """Return how the player's latest winning times depend on the board."""
    return fit_adjustment([(win.ms, win.bbbv) for win in wins])


def _adjustment_text(adjustment: BoardAdjustment) -> str:
    if adjustment.explained is None:
        return ""
    text = _("3BV explains {share} of the variation in your times.")
    return text.format(share=format_share(round(adjustment.explained, 2)))
