"""Choose the one thing in a game that is most worth working on.

In order of priority, that is what lost the game, what put it at risk, or what slowed it down.
"""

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
from minesweeper.language import format_share, format_time

# Guesses before this time get no advice. Fast players start with a burst of clicks on purpose.
START_MS = 1000

_TECHNIQUE_PHRASES = {
    Technique.SINGLE: "final single numbers",
    Technique.REDUCED: "taking off known mines",
    Technique.SEVERAL: "combining numbers",
    Technique.COUNTING: "counting the mines",
    Technique.GUESS: "choosing a guess",
}
# Anything less is not worth mentioning: a risk, a share of the time, and a share of the clicks.
_SOME_RISK, _SOME_TIME, _SOME_CLICKS = 0.05, 0.05, 0.15
_FEWEST_CLICKS, _LEAST_WAIT_MS = 5, 1000
_SLIP = 0.7  # Nobody takes more risk than this knowingly.
_BREAK_MS = 60_000  # A pause this long was not spent on the board.
_MAX_ANALYSED = 12


class Advice(NamedTuple):
    text: str
    technique: Technique | None = None  # The technique whose puzzles would help.


def advise(metrics: MetricsOverTime, moments: Sequence[Moment]) -> Advice:
    """Return the most useful advice about a game. Its text is empty if there is none."""
    fatal = next((moment for moment in reversed(moments) if moment.is_fatal), None)
    moments = [moment for moment in moments if moment.pause_ms < _BREAK_MS]
    return (
        _on_loss(fatal)
        or _on_guesses(metrics.record, moments)
        or _on_pace(metrics, moments)
        or _on_details(moments)
        or _when_nothing_stands_out(metrics, moments)
    )


def is_spared(record: Record, guess: Moment) -> bool:
    """Return whether Fair Guesses made sure that this guess could not lose."""
    return record.mode is Mode.FAIR and guess.kind is MomentKind.FORCED and not guess.is_fatal


def _technique_phrase(technique: Technique) -> str:
    return _TECHNIQUE_PHRASES.get(technique, f"the {technique.label} pattern")


def _practise(technique: Technique) -> str:
    return f"Practise {_technique_phrase(technique)}."


def _when(moment: Moment) -> str:
    return format_time(moment.ms, 1)


def _on_loss(fatal: Moment | None) -> Advice | None:
    """Return advice about the losing move, unless it was only bad luck."""
    if fatal is None or (technique := fatal.technique) is None or fatal.is_first_click:
        return None
    if fatal.kind is MomentKind.FORCED:
        odds, best = fatal.analysis.odds, None if fatal.unavoidable else fatal.analysis.guess
        if not (odds and best) or (fatal.risk or 0) < odds[best] + _SOME_RISK:
            return None
        risk, least = format_share(fatal.risk or 0), format_share(odds[best])
        return Advice(
            f"That guess risked {risk}, and the best {least}. {_practise(technique)}", technique
        )
    if fatal.is_chord and fatal.analysis.move_cell is None:
        return Advice(
            "Chord only on flags that the numbers prove: this one was a guess.", technique
        )
    if fatal.is_chord:
        return Advice(
            f"To catch a flag like that, practise {_technique_phrase(technique)}.", technique
        )
    if fatal.kind is MomentKind.CERTAIN_MINE and technique is Technique.SINGLE:
        if fatal.analysis.move_cell and fatal.analysis.move_cell.pattern:
            return Advice("To spot a mine like that, follow one number to the next.", technique)
        return Advice("If that was a slip, a touch less speed may pay.", technique)
    if fatal.kind is MomentKind.CERTAIN_MINE:
        return Advice(
            f"To spot a mine like that, practise {_technique_phrase(technique)}.", technique
        )
    if technique is Technique.SINGLE:
        return Advice("Leave guesses for last: single numbers still showed a safe cell.", technique)
    return Advice(
        f"To find the safe cell next time, practise {_technique_phrase(technique)}.", technique
    )


def _on_guesses(record: Record, moments: Sequence[Moment]) -> Advice | None:
    """Return advice about the technique that would have saved the most risk."""
    chosen = [
        each
        for each in moments
        if each.is_guess
        and each.ms >= START_MS
        and not (each.unavoidable or is_spared(record, each))
    ]
    by_technique: dict[Technique, dict[Moment, float]] = {}
    for guess in sorted(chosen, key=lambda each: -(each.risk or 0))[:_MAX_ANALYSED]:
        if (excess := _excess_risk(guess)) >= _SOME_RISK and guess.technique is not None:
            by_technique.setdefault(guess.technique, {})[guess] = excess
    if not by_technique:
        return None
    # The lower the chance of surviving a technique's guesses, the more it would have saved.
    technique = min(
        by_technique, key=lambda each: prod(1 - risk for risk in by_technique[each].values())
    )
    worst = next(iter(by_technique[technique]))
    risk, when = format_share(worst.risk or 0), _when(worst)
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
    """Return how much riskier a guess was than the best move available."""
    if (
        guess.kind is MomentKind.FORCED
        and (odds := guess.analysis.odds)
        and (best := guess.analysis.guess)
    ):
        return (guess.risk or 0) - odds[best]
    return (guess.risk or 0) if guess.kind is MomentKind.NEEDLESS else 0


def _on_pace(metrics: MetricsOverTime, moments: Sequence[Moment]) -> Advice | None:
    """Return advice about pauses or wasted clicks, whichever cost more, if either cost much."""
    final, waits = metrics.final, Counter[Technique]()
    for moment in moments:
        if moment.kind is MomentKind.PAUSE and moment.technique is not None:
            waits[moment.technique] += moment.pause_ms
    technique, ms = (waits.most_common(1) or [(Technique.SINGLE, 0)])[0]
    wasted, clicks = final.wasted, final.counts.clicks
    waiting = ms / (final.counts.ms or 1) / _SOME_TIME if ms >= _LEAST_WAIT_MS else 0
    wasting = wasted / clicks / _SOME_CLICKS if wasted >= _FEWEST_CLICKS else 0
    if max(waiting, wasting) < 1:
        return None
    if wasting > waiting:
        return Advice(f"To gain time, click less: {wasted} of {clicks} clicks were not needed.")
    took = format_time(ms, 1)
    if technique is Technique.SINGLE:
        return Advice(f"To gain time, look ahead: pauses before easy moves took {took}.", technique)
    return Advice(
        f"To gain time, practise {_technique_phrase(technique)}: it took {took} of pauses.",
        technique,
    )


def _on_details(moments: Sequence[Moment]) -> Advice | None:
    """Return advice about a pattern that caused a wrong flag or a pause in a good game."""
    for kind, what in ((MomentKind.WRONG_FLAG, "wrong flag"), (MomentKind.PAUSE, "pause")):
        of_kind = sorted((m for m in moments if m.kind is kind), key=lambda m: -m.pause_ms)
        for moment in of_kind[:_MAX_ANALYSED]:
            is_about_it = kind is MomentKind.PAUSE or moment.analysis.move_cell
            if (
                is_about_it
                and moment.technique
                and moment.technique not in (Technique.SINGLE, Technique.GUESS)
            ):
                practise = _practise(moment.technique)
                text = f"Little to mend but the {what} at {_when(moment)}. {practise}"
                return Advice(text, moment.technique)
    return None


def _when_nothing_stands_out(metrics: MetricsOverTime, moments: Sequence[Moment]) -> Advice:
    kinds, status = {moment.kind for moment in moments}, metrics.play.status
    if (
        MomentKind.TANGLED in kinds
        or not metrics.play.is_over
        or len(metrics.play.effective_moves) == 1
    ):
        return Advice("")
    if not kinds <= {MomentKind.FORCED, MomentKind.PAUSE}:
        return Advice("Little to mend: no mistake cost much.")
    if status == "lost":
        return Advice("Nothing to mend: that was bad luck, not bad play.")
    return Advice("Nothing to mend: a clean, steady game.")
