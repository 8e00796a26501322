"""Build the Records page: each record with its history, and the best time for each 3BV."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.statistics.trend import ChartPoint, Measure
from minesweeper.controller.statistics.selection import Selection
from minesweeper.controller.statistics.texts import FigureTile, day_text
from minesweeper.controller.statistics.trends import STORED_AS, latest_wins
from minesweeper.core.metrics.past_game import Flags
from minesweeper.language import NO_VALUE, pgettext

_MEASURES = Measure.TIME, Measure.SPEED, Measure.EFFICIENCY


class PersonalRecord(NamedTuple):
    """This is the record in one measure, with each win that has held it, oldest first."""

    measure: Measure
    tile: FigureTile
    history: list[ChartPoint]


class BestForBbbv(NamedTuple):
    """This is the fastest win on the boards that have one 3BV."""

    bbbv: int
    ms: int
    date: int
    game_id: str


class Records(NamedTuple):
    """This is everything that the Records page shows."""

    records: list[PersonalRecord]
    by_bbbv: list[BestForBbbv]  # The lowest 3BV first.
    last_win: int  # The date of the latest win, or 0.
    is_empty: bool


def records(selection: Selection, flags: Flags = Flags.ANY) -> Records:
    """Return the page. A record holds for all time, so the period does not apply."""
    found = [_record(selection, measure, flags) for measure in _MEASURES]
    by_bbbv = [
        BestForBbbv(bbbv, round(win.value), win.date, win.game_id)
        for bbbv, win in selection.query().best_for_each_bbbv(flags).items()
    ]
    best = selection.store.best(selection.mode, selection.field)
    last_win = max((win.date for win in latest_wins(selection, 1)), default=0)
    return Records(found, by_bbbv, last_win, is_empty=best is None)


def _record(selection: Selection, measure: Measure, flags: Flags) -> PersonalRecord:
    labels = {
        Measure.TIME: pgettext("figure", "Best time"),
        Measure.SPEED: pgettext("figure", "Best 3BV/s"),
        Measure.EFFICIENCY: pgettext("figure", "Best efficiency"),
    }
    wins = selection.query().personal_bests(STORED_AS[measure], flags)
    history = [ChartPoint(*win) for win in wins]
    if measure is Measure.TIME and flags is Flags.ANY:
        history = _with_best_times(selection, history)
    if not history:
        return PersonalRecord(measure, FigureTile(labels[measure], NO_VALUE), [])
    date, value, game_id = history[-1]
    tile = FigureTile(labels[measure], measure.text(value), day_text(date), game_id=game_id)
    return PersonalRecord(measure, tile, [point for point in history if point.date])


def _with_best_times(selection: Selection, history: list[ChartPoint]) -> list[ChartPoint]:
    """Add the best time if only Best Times has it, which outlives a reset of the history."""
    best = selection.store.best(selection.mode, selection.field)
    if best is None or (history and history[-1].value <= best.ms):
        return history
    earlier = [point for point in history if point.date < best.date]
    return [*earlier, ChartPoint(best.date, best.ms, best.game_id)]
