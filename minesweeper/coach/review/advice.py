"""The one thing in a game that is most worth working on: what lost it, risked it or slowed it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from minesweeper.coach.review.moments import Moment, MomentKind
from minesweeper.coach.techniques import Technique
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
from minesweeper.core.rules.mode import Mode
from minesweeper.solver.explain.cell_names import percent

# Fast players begin with a burst of clicks, on purpose: a loss there costs them nothing.
START_MS = 1000

_TOPICS = {
    Technique.SINGLE: "reading single numbers",
    Technique.REDUCED: "taking off known mines",
    Technique.SEVERAL: "combining numbers",
    Technique.COUNTING: "counting the mines",
    Technique.GUESS: "choosing a guess",
}
# Less than these is not worth a player's attention: a risk, and shares of the time and clicks.
_SOME_RISK, _SOME_TIME, _SOME_CLICKS = 0.05, 0.05, 0.15
_FEWEST_CLICKS, _LEAST_WAIT_MS = 5, 1000
_SLIP = 0.7  # Nobody takes more risk than this knowingly.
_BREAK_MS = 60_000  # A pause this long was not spent on the board.
_MOST_STUDIED = 12


class Advice(NamedTuple):
    text: str
    technique: Technique | None = None  # Whose puzzles it leads to.


def advise(readings: MetricsOverTime, moments: Sequence[Moment]) -> Advice:
    fatal = next((moment for moment in reversed(moments) if moment.is_fatal), None)
    moments = [moment for moment in moments if moment.pause_ms < _BREAK_MS]
    return (
        _on_loss(fatal)
        or _on_guesses(readings.record, moments)
        or _on_pace(readings, moments)
        or _on_details(moments)
        or _on_nothing(readings, moments)
    )


def is_spared(record: Record, guess: Moment) -> bool:
    """Whether Fair Guesses took the risk out of it."""
    return record.mode is Mode.FAIR and guess.kind is MomentKind.FORCED and not guess.is_fatal


def _topic(technique: Technique) -> str:
    return _TOPICS.get(technique, f"the {technique.label} pattern")


def _practise(technique: Technique) -> str:
    return f"Practise {_topic(technique)}."


def _when(moment: Moment) -> str:
    return f"{moment.ms / 1000:.1f}\xa0s"


def _on_loss(fatal: Moment | None) -> Advice | None:
    if fatal is None or (technique := fatal.technique) is None or fatal.is_first_click:
        return None
    if fatal.kind is MomentKind.FORCED:
        odds, best = fatal.insight.odds, None if fatal.unavoidable else fatal.insight.guess
        if not (odds and best) or (fatal.risk or 0) < odds[best] + _SOME_RISK:
            return None
        risk, least = percent(fatal.risk or 0), percent(odds[best])
        return Advice(
            f"That guess risked {risk}, and the best {least}. {_practise(technique)}", technique
        )
    if fatal.is_chord and fatal.insight.own is None:
        return Advice(
            "Chord only on flags that the numbers prove: this one was a guess.", technique
        )
    if fatal.is_chord:
        return Advice(f"To catch a flag like that, practise {_topic(technique)}.", technique)
    if fatal.kind is MomentKind.CERTAIN_MINE and technique is Technique.SINGLE:
        if fatal.insight.own and fatal.insight.own.pattern:
            return Advice("To spot a mine like that, follow one number to the next.", technique)
        return Advice("If that was a slip, a touch less speed may pay.", technique)
    if fatal.kind is MomentKind.CERTAIN_MINE:
        return Advice(f"To spot a mine like that, practise {_topic(technique)}.", technique)
    if technique is Technique.SINGLE:
        return Advice("Leave guesses for last: single numbers still showed a safe cell.", technique)
    return Advice(f"To find the safe cell next time, practise {_topic(technique)}.", technique)


def _on_guesses(record: Record, moments: Sequence[Moment]) -> Advice | None:
    """The idea that would have saved the most risk."""
    chosen = [
        each
        for each in moments
        if each.is_guess
        and each.ms >= START_MS
        and not (each.unavoidable or is_spared(record, each))
    ]
    by_technique: dict[Technique, dict[Moment, float]] = {}
    for guess in sorted(chosen, key=lambda each: -(each.risk or 0))[:_MOST_STUDIED]:
        if (excess := _excess_risk(guess)) >= _SOME_RISK and guess.technique is not None:
            by_technique.setdefault(guess.technique, {})[guess] = excess
    if not by_technique:
        return None
    technique = min(
        by_technique, key=lambda each: prod(1 - risk for risk in by_technique[each].values())
    )
    worst = next(iter(by_technique[technique]))
    risk, when = percent(worst.risk or 0), _when(worst)
    if technique is Technique.GUESS:
        return Advice(
            f"The {risk} guess at {when} was not the safest. {_practise(technique)}", technique
        )
    if technique is Technique.SINGLE and (worst.risk or 0) > _SLIP:
        return Advice(f"The click at {when} risked {risk}, and looks like a lucky slip.", technique)
    if technique is Technique.SINGLE:
        return Advice(
            f"The {risk} guess at {when} could have waited. Take the easy cells first.", technique
        )
    return Advice(f"The {risk} guess at {when} was avoidable. {_practise(technique)}", technique)


def _excess_risk(guess: Moment) -> float:
    """Over that of the best move there was."""
    if (
        guess.kind is MomentKind.FORCED
        and (odds := guess.insight.odds)
        and (best := guess.insight.guess)
    ):
        return (guess.risk or 0) - odds[best]
    return (guess.risk or 0) * (guess.kind is MomentKind.NEEDLESS)


def _on_pace(readings: MetricsOverTime, moments: Sequence[Moment]) -> Advice | None:
    """Pauses or wasted clicks, whichever took more of the game."""
    reading, waits = readings.final, Counter[Technique]()
    for moment in moments:
        if moment.kind is MomentKind.PAUSE and moment.technique is not None:
            waits[moment.technique] += moment.pause_ms
    technique, ms = (waits.most_common(1) or [(Technique.SINGLE, 0)])[0]
    wasted, clicks = reading.wasted, reading.counts.clicks
    waiting = ms / (reading.counts.ms or 1) / _SOME_TIME if ms >= _LEAST_WAIT_MS else 0
    wasting = wasted / clicks / _SOME_CLICKS if wasted >= _FEWEST_CLICKS else 0
    if max(waiting, wasting) < 1:
        return None
    if wasting > waiting:
        return Advice(f"To gain time, click less: {wasted} of {clicks} clicks were not needed.")
    took = f"{ms / 1000:.1f}\xa0s"
    if technique is Technique.SINGLE:
        return Advice(f"To gain time, look ahead: pauses before easy moves took {took}.", technique)
    return Advice(
        f"To gain time, practise {_topic(technique)}: it took {took} of pauses.", technique
    )


def _on_details(moments: Sequence[Moment]) -> Advice | None:
    """In a good game, a pattern that caused a wrong flag or a pause."""
    for kind, what in ((MomentKind.WRONG_FLAG, "wrong flag"), (MomentKind.PAUSE, "pause")):
        of_kind = sorted((m for m in moments if m.kind is kind), key=lambda m: -m.pause_ms)
        for moment in of_kind[:_MOST_STUDIED]:
            is_about_it = kind is MomentKind.PAUSE or moment.insight.own
            if (
                is_about_it
                and moment.technique
                and moment.technique not in (Technique.SINGLE, Technique.GUESS)
            ):
                practise = _practise(moment.technique)
                text = f"Little to mend but the {what} at {_when(moment)}. {practise}"
                return Advice(text, moment.technique)
    return None


def _on_nothing(readings: MetricsOverTime, moments: Sequence[Moment]) -> Advice:
    kinds, status = {moment.kind for moment in moments}, readings.play.status
    if (
        MomentKind.TANGLED in kinds
        or not readings.play.is_over
        or len(readings.play.effective_moves) == 1
    ):
        return Advice("")
    if not kinds <= {MomentKind.FORCED, MomentKind.PAUSE}:
        return Advice("Little to mend: no mistake cost much.")
    if status == "lost":
        return Advice("Nothing to mend: that was bad luck, not bad play.")
    return Advice("Nothing to mend: a clean, steady game.")
