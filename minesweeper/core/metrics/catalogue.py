"""This module lists every metric, with its id, its label, its meaning and how it is written."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from minesweeper.core.metrics.basic import SHORTEST_FOR_RATES_MS
from minesweeper.core.metrics.over_time import Metrics
from minesweeper.language import (
    N_,
    NO_VALUE,
    NP_,
    _,
    format_number,
    format_share,
    format_time,
    pgettext,
)


class MetricSpec(NamedTuple):
    """A metric spec says how to look up one metric, and how to show it to the player."""

    id: str  # The key in the JSON of `info`. It is never translated.
    english_label: str
    english_meaning: str
    attribute: str  # Where a `Metrics` keeps the value, such as "counts.clicks".
    write: Callable[[float], str] = format_number
    is_rate: bool = False  # A rate is not shown until the game has run for a moment.

    @property
    def label(self) -> str:
        """Return the metric's translated name."""
        return pgettext("metric", self.english_label)

    @property
    def meaning(self) -> str:
        """Return a short, translated explanation of the metric."""
        return _(self.english_meaning)

    def value(self, metrics: Metrics) -> float | None:
        """Return the metric's value, or None if it is undefined."""
        value: float | None = attrgetter(self.attribute)(metrics)
        return value

    def text(self, metrics: Metrics) -> str:
        """Return the value as the player reads it, or a dash if there is none to show."""
        value = self.value(metrics)
        if value is None or (self.is_rate and metrics.counts.ms < SHORTEST_FOR_RATES_MS):
            return NO_VALUE
        return self.write(value)


def _write_seconds(seconds: float) -> str:
    return format_time(seconds * 1000)


def _write_ratio(ratio: float) -> str:
    return format_number(ratio, 2)


def _write_score(score: float) -> str:
    return format_number(score, 1)


def _write_pixels(pixels: float) -> str:
    # Translators: A distance on the screen, in pixels.
    return _("{number} px").format(number=format_number(pixels))


def _write_yes_or_no(value: float) -> str:
    return pgettext("metric's value", "yes") if value else pgettext("metric's value", "no")


_TABLE = (
    MetricSpec(
        "seconds",
        NP_("metric", "Time"),
        N_("From the first cell opened."),
        "seconds",
        _write_seconds,
    ),
    MetricSpec(
        "estimated_seconds",
        NP_("metric", "Estimated time"),
        N_("What the whole board would take at this pace."),
        "estimated_seconds",
        _write_seconds,
    ),
    MetricSpec(
        "bbbv",
        NP_("metric", "3BV"),
        N_("The fewest left clicks that clear the board."),
        "board.bbbv",
    ),
    MetricSpec(
        "solved_bbbv",
        NP_("metric", "Solved 3BV"),
        N_("How much of the 3BV is done."),
        "counts.solved_bbbv",
    ),
    MetricSpec(
        "bbbv_per_second",
        NP_("metric", "3BV/s"),
        N_("Speed: solved 3BV per second."),
        "counts.bbbv_per_second",
        _write_ratio,
        is_rate=True,
    ),
    MetricSpec(
        "openings",
        NP_("metric", "Openings"),
        N_("Blank areas, each cleared by one click."),
        "board.openings",
    ),
    MetricSpec(
        "islands",
        NP_("metric", "Islands"),
        N_("Groups of numbers that no opening uncovers."),
        "board.islands",
    ),
    MetricSpec(
        "zini",
        NP_("metric", "ZiNi"),
        N_("About the fewest clicks with flags and chords."),
        "board.zini",
    ),
    MetricSpec(
        "clicks",
        NP_("metric", "Clicks"),
        N_("Left clicks, right clicks and chords together."),
        "counts.clicks",
    ),
    MetricSpec("left", NP_("metric", "Left clicks"), N_("Clicks to open a cell."), "counts.left"),
    MetricSpec(
        "right",
        NP_("metric", "Right clicks"),
        N_("Clicks to set or take off a flag."),
        "counts.right",
    ),
    MetricSpec(
        "chords",
        NP_("metric", "Chords"),
        N_("Clicks on a number to open the cells around it."),
        "counts.chords",
    ),
    MetricSpec(
        "effective_clicks",
        NP_("metric", "Effective clicks"),
        N_("Clicks that opened a cell or flagged a new mine."),
        "effective",
    ),
    MetricSpec(
        "wasted",
        NP_("metric", "Wasted clicks"),
        N_("Clicks that brought the end no nearer."),
        "wasted",
    ),
    MetricSpec(
        "efficiency",
        NP_("metric", "Efficiency"),
        N_("Solved 3BV per click (IOE). It can pass 100%."),
        "counts.efficiency",
        format_share,
    ),
    MetricSpec(
        "correctness",
        NP_("metric", "Correctness"),
        N_("The share of clicks that were effective."),
        "correctness",
        format_share,
    ),
    MetricSpec(
        "throughput",
        NP_("metric", "Throughput"),
        N_("Solved 3BV per effective click."),
        "throughput",
        _write_ratio,
    ),
    MetricSpec(
        "rqp",
        NP_("metric", "RQP"),
        N_("Time divided by 3BV/s. Lower is better."),
        "rqp",
        _write_ratio,
    ),
    MetricSpec(
        "stnb",
        NP_("metric", "STNB"),
        N_("Speed, comparable across levels. Higher is better."),
        "stnb",
        _write_score,
        is_rate=True,
    ),
    MetricSpec(
        "path",
        NP_("metric", "Path"),
        N_("How far the pointer moved, at 16 pixels a cell."),
        "path",
        _write_pixels,
    ),
    MetricSpec(
        "no_flags",
        NP_("metric", "No flags"),
        N_("Whether no mine was ever flagged (NF)."),
        "no_flags",
        _write_yes_or_no,
    ),
)
METRICS = {metric.id: metric for metric in _TABLE}


def defined_metrics(whole_game: Metrics) -> list[MetricSpec]:
    """Return the metrics that are defined for a game.

    STNB exists only for three fields, and the path only for a game played with a pointer.
    """
    return [metric for metric in _TABLE if metric.value(whole_game) is not None]
