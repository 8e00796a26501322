"""Build a game's time account, in which every millisecond belongs to exactly one part."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from minesweeper.coach.review.moments import Moment, MomentKind, moments_of
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.hand_speed import HandSpeed, hand_speed
from minesweeper.coach.timing.pauses import BREAK_MS
from minesweeper.coach.timing.steps import Step, Waste, steps_of
from minesweeper.core.record.record import Record
from minesweeper.language import N_, NP_, _, pgettext

# A player who clicks to no effect more often than this in one step is fidgeting while they look.
_MOST_IDLE_CLICKS = 20


class TimePart(Enum):
    """This is one use of a game's time. The values are stored and printed, so they never change."""

    CLICKING = "clicking"
    WASTED = "wasted"
    MOVING = "moving"
    LOOKING = "looking"
    THINKING = "thinking"
    AWAY = "away"

    @property
    def label(self) -> str:
        return pgettext("use of time", _LABELS[self])

    @property
    def meaning(self) -> str:
        """One sentence that says what this part counts."""
        return _(_MEANINGS[self])


_LABELS = {
    TimePart.CLICKING: NP_("use of time", "Clicking"),
    TimePart.WASTED: NP_("use of time", "Wasted clicks"),
    TimePart.MOVING: NP_("use of time", "Moving"),
    TimePart.LOOKING: NP_("use of time", "Looking for an easy move"),
    TimePart.THINKING: NP_("use of time", "Patterns and guesses"),
    TimePart.AWAY: NP_("use of time", "Away from the board"),
}
_MEANINGS = {
    TimePart.CLICKING: N_("This is the time that your useful clicks took, flags included."),
    TimePart.WASTED: N_(
        "This is the time for clicks that changed nothing, flags that you took back, "
        "and flags that no chord used."
    ),
    TimePart.MOVING: N_("This is the time that you needed to get from one click to the next."),
    TimePart.LOOKING: N_("This is the time before moves that single numbers showed."),
    TimePart.THINKING: N_("This is the time before moves that took a pattern, a count or a guess."),
    TimePart.AWAY: N_("This is every stretch of over a minute in which you opened nothing."),
}

PartTimes = dict[TimePart, int]  # Milliseconds, with an entry for every part.


class TimedStep(NamedTuple):
    """This is a step together with how its time divides into the parts."""

    step: Step
    parts: PartTimes


class TimeAccount(NamedTuple):
    """This says where the time of one game went."""

    steps: list[TimedStep]
    speed: HandSpeed
    parts: PartTimes  # They add up to the game's time.
    thinking_by_technique: dict[Technique, int]  # They add up to the thinking part.


def time_account(record: Record, moments: Iterable[Moment] | None = None) -> TimeAccount:
    """Return a game's time account. It depends on nothing but the record.

    Pass the game's `moments` if they are at hand, so that its moves are not judged twice.
    """
    guesses = {
        moment.move
        for moment in (moments_of(record) if moments is None else moments)
        if moment.is_guess or moment.kind is MomentKind.TANGLED
    }
    steps = steps_of(record, guesses)
    speed = hand_speed(steps)
    timed = [TimedStep(step, _divide(step, speed)) for step in steps]
    totals = {part: sum(each.parts[part] for each in timed) for part in TimePart}
    thinking = Counter[Technique]()
    for step, parts in timed:
        if parts[TimePart.THINKING]:
            thinking[step.technique] += parts[TimePart.THINKING]
    return TimeAccount(timed, speed, totals, dict(thinking))


def _divide(step: Step, speed: HandSpeed) -> PartTimes:
    """Give each part its share of a step in turn, until the step's time is used up."""
    parts = dict.fromkeys(TimePart, 0)
    if step.ms > BREAK_MS:
        return parts | {TimePart.AWAY: step.ms}
    wasted_clicks = sum(click.waste is not None for click in step.clicks)
    idle_clicks = sum(click.waste is Waste.NO_EFFECT for click in step.clicks)
    fidgets = max(idle_clicks - _MOST_IDLE_CLICKS, 0)
    shares = {
        TimePart.CLICKING: speed.click_ms * (len(step.clicks) - wasted_clicks),
        TimePart.WASTED: speed.click_ms * (wasted_clicks - fidgets),
        TimePart.MOVING: speed.moving_ms(step),
    }
    left = step.ms
    for part, ms in shares.items():
        parts[part] = min(round(ms), left)
        left -= parts[part]
    parts[_part_for_the_rest(step)] += left
    return parts


def _part_for_the_rest(step: Step) -> TimePart:
    if step.is_in_burst:
        return TimePart.MOVING  # The player is not reading the board yet.
    return TimePart.LOOKING if step.is_easy else TimePart.THINKING
