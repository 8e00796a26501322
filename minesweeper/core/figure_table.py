"""Each figure's id, label and meaning, and how its value is written."""

from __future__ import annotations

from operator import attrgetter
from typing import NamedTuple

from minesweeper.core.figures import SHORTEST_FOR_RATES_MS
from minesweeper.core.readings import Reading

UNDEFINED = "–"


class Figure(NamedTuple):
    id: str  # As in the JSON of `info`.
    label: str
    meaning: str
    attribute: str  # Of a Reading.
    form: str = "{}"
    is_rate: bool = False

    def value(self, reading: Reading) -> float | None:
        value: float | None = attrgetter(self.attribute)(reading)
        return value

    def text(self, reading: Reading) -> str:
        value = self.value(reading)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value is None or (self.is_rate and reading.counts.ms < SHORTEST_FOR_RATES_MS):
            return UNDEFINED
        return self.form.format(value)


_TABLE = (
    Figure("seconds", "Time", "From the first cell opened.", "seconds", "{:.2f} s"),
    Figure(
        "estimated_seconds",
        "Estimated time",
        "What the whole board would take at this pace.",
        "estimated_seconds",
        "{:.2f} s",
    ),
    Figure("bbbv", "3BV", "The fewest left clicks that clear the board.", "board.bbbv"),
    Figure("solved_bbbv", "Solved 3BV", "How much of the 3BV is done.", "counts.solved_bbbv"),
    Figure(
        "bbbv_per_second",
        "3BV/s",
        "Speed: solved 3BV per second.",
        "counts.bbbv_per_second",
        "{:.2f}",
        is_rate=True,
    ),
    Figure("openings", "Openings", "Blank areas, each cleared by one click.", "board.openings"),
    Figure("islands", "Islands", "Groups of numbers that no opening uncovers.", "board.islands"),
    Figure("zini", "ZiNi", "About the fewest clicks with flags and chords.", "board.zini"),
    Figure("clicks", "Clicks", "Left clicks, right clicks and chords together.", "counts.clicks"),
    Figure("left", "Left clicks", "Clicks to open a cell.", "counts.left"),
    Figure("right", "Right clicks", "Clicks to set or take off a flag.", "counts.right"),
    Figure("chords", "Chords", "Clicks on a number to open the cells around it.", "counts.chords"),
    Figure(
        "effective_clicks",
        "Effective clicks",
        "Clicks that opened a cell or flagged a new mine.",
        "effective",
    ),
    Figure("wasted", "Wasted clicks", "Clicks that brought the end no nearer.", "wasted"),
    Figure(
        "efficiency",
        "Efficiency",
        "Solved 3BV per click (IOE). It can pass 100%.",
        "counts.efficiency",
        "{:.0%}",
    ),
    Figure(
        "correctness",
        "Correctness",
        "The share of clicks that were effective.",
        "correctness",
        "{:.0%}",
    ),
    Figure("throughput", "Throughput", "Solved 3BV per effective click.", "throughput", "{:.2f}"),
    Figure("rqp", "RQP", "Time divided by 3BV/s. Lower is better.", "rqp", "{:.2f}"),
    Figure(
        "stnb",
        "STNB",
        "Speed, comparable across levels. Higher is better.",
        "stnb",
        "{:.1f}",
        is_rate=True,
    ),
    Figure("path", "Path", "How far the pointer moved, at 16 pixels a cell.", "path", "{:.0f} px"),
    Figure("no_flags", "No flags", "Whether no mine was ever flagged (NF).", "no_flags"),
)
FIGURES = {figure.id: figure for figure in _TABLE}


def figures_of(whole_game: Reading) -> list[Figure]:
    """Those worth a row for a game: no STNB without a constant, and no path without a pointer."""
    return [figure for figure in _TABLE if figure.value(whole_game) is not None]
