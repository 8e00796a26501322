"""Estimate from one game how long its player needs for a click, and to move the pointer.

Moving takes a fixed time for each doubling of the distance, which is the usual model of pointing
(Fitts's law). Both times come from the middle half of the game's easy steps, so that a few long
pauses do not change them. A short game has few such steps, and is filled up with typical ones.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import log2
from statistics import fmean
from typing import NamedTuple

from minesweeper.coach.timing.steps import Step, Waste

_TYPICAL_CLICK_MS = 250
# No hand is slower than this. A player who takes longer over most moves is reading the board.
_SLOWEST_CLICK_MS = 400
_SLOWEST_DOUBLING_MS = 300
# A time is estimated from at least this many steps.
_FEWEST_STEPS = 5


class HandSpeed(NamedTuple):
    """These are the two times that describe a player's hand, in milliseconds."""

    click_ms: float  # For a click on a cell that touches the last one.
    doubling_ms: float  # On top of that, for each doubling of the distance.

    def moving_ms(self, step: Step) -> float:
        """Return how long this player usually needs to cover a step's distance."""
        return self.doubling_ms * _doublings(step)


def hand_speed(steps: Sequence[Step]) -> HandSpeed:
    """Return the speed of the hand that played these steps."""
    plain = [step for step in steps if _shows_speed(step)]
    click_times = [step.ms / len(step.clicks) for step in plain if not _doublings(step)]
    click_ms = min(_middle_mean(click_times, _TYPICAL_CLICK_MS), _SLOWEST_CLICK_MS)
    doubling_times = [
        (step.ms - click_ms * len(step.clicks)) / _doublings(step)
        for step in plain
        if _doublings(step)
    ]
    # In real games, each doubling takes about as long as a click.
    doubling_ms = _middle_mean(doubling_times, typical=click_ms)
    return HandSpeed(click_ms, min(max(doubling_ms, 0), _SLOWEST_DOUBLING_MS))


def _shows_speed(step: Step) -> bool:
    """Tell whether a step was an easy move in which every click changed the board."""
    has_idle_click = any(click.waste is Waste.NO_EFFECT for click in step.clicks)
    return step.is_easy and bool(step.opened) and not has_idle_click


def _doublings(step: Step) -> float:
    return sum(log2(click.distance) for click in step.clicks if click.distance > 1)


def _middle_mean(values: list[float], typical: float) -> float:
    """Return the mean of the middle half of the values.

    A median would jump in steps of 10 ms, as many replays keep only hundredths of a second. Over
    200 clicks, one such jump would move two seconds from one part to another.
    """
    ordered = sorted(values + [typical] * (_FEWEST_STEPS - len(values)))
    quarter = len(ordered) // 4
    return fmean(ordered[quarter : len(ordered) - quarter])
