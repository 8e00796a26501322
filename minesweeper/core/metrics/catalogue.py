"""Each figure's id, label and meaning, and how its value is written."""

from __future__ import annotations

from operator import attrgetter
from typing import NamedTuple

from minesweeper.core.metrics.basic import SHORTEST_FOR_RATES_MS
from minesweeper.core.metrics.over_time import Metrics

UNDEFINED = "–"


class MetricSpec(NamedTuple):
    id: str  # As in the JSON of `info`.
    label: str
    meaning: str
    attribute: str  # Of a Reading.
    form: str = "{}"
    is_rate: bool = False

    def value(self, reading: Metrics) -> float | None:
        value: float | None = attrgetter(self.attribute)(reading)
        return value

    def text(self, reading: Metrics) -> str:
        value = self.value(reading)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value is None or (self.is_rate and reading.counts.ms < SHORTEST_FOR_RATES_MS):
            return UNDEFINED
        return self.form.format(value)


_TABLE = (
    MetricSpec("seconds", "Time", "From the first cell opened.", "seconds", "{:.2f} s"),
    MetricSpec(
        "estimated_seconds",
        "Estimated time",
        "What the whole board would take at this pace.",
        "estimated_seconds",
        "{:.2f} s",
    ),
    MetricSpec("bbbv", "3BV", "The fewest left clicks that clear the board.", "board.bbbv"),
    MetricSpec("solved_bbbv", "Solved 3BV", "How much of the 3BV is done.", "counts.solved_bbbv"),
    MetricSpec(
        "bbbv_per_second",
        "3BV/s",
        "Speed: solved 3BV per second.",
        "counts.bbbv_per_second",
        "{:.2f}",
        is_rate=True,
    ),
    MetricSpec("openings", "Openings", "Blank areas, each cleared by one click.", "board.openings"),
    MetricSpec(
        "islands", "Islands", "Groups of numbers that no opening uncovers.", "board.islands"
    ),
    MetricSpec("zini", "ZiNi", "About the fewest clicks with flags and chords.", "board.zini"),
    MetricSpec(
        "clicks", "Clicks", "Left clicks, right clicks and chords together.", "counts.clicks"
    ),
    MetricSpec("left", "Left clicks", "Clicks to open a cell.", "counts.left"),
    MetricSpec("right", "Right clicks", "Clicks to set or take off a flag.", "counts.right"),
    MetricSpec(
        "chords", "Chords", "Clicks on a number to open the cells around it.", "counts.chords"
    ),
    MetricSpec(
        "effective_clicks",
        "Effective clicks",
        "Clicks that opened a cell or flagged a new mine.",
        "effective",
    ),
    MetricSpec("wasted", "Wasted clicks", "Clicks that brought the end no nearer.", "wasted"),
    MetricSpec(
        "efficiency",
        "Efficiency",
        "Solved 3BV per click (IOE). It can pass 100%.",
        "counts.efficiency",
        "{:.0%}",
    ),
    MetricSpec(
        "correctness",
        "Correctness",
        "The share of clicks that were effective.",
        "correctness",
        "{:.0%}",
    ),
    MetricSpec(
        "throughput", "Throughput", "Solved 3BV per effective click.", "throughput", "{:.2f}"
    ),
    MetricSpec("rqp", "RQP", "Time divided by 3BV/s. Lower is better.", "rqp", "{:.2f}"),
    MetricSpec(
        "stnb",
        "STNB",
        "Speed, comparable across levels. Higher is better.",
        "stnb",
        "{:.1f}",
        is_rate=True,
    ),
    MetricSpec(
        "path", "Path", "How far the pointer moved, at 16 pixels a cell.", "path", "{:.0f} px"
    ),
    MetricSpec("no_flags", "No flags", "Whether no mine was ever flagged (NF).", "no_flags"),
)
FIGURES = {figure.id: figure for figure in _TABLE}


def figures_of(whole_game: Metrics) -> list[MetricSpec]:
    """Those worth a row for a game: no STNB without a constant, and no path without a pointer."""
    return [figure for figure in _TABLE if figure.value(whole_game) is not None]
