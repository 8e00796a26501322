"""The one thing in a game that is most worth working on: what lost it, risked it or slowed it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from minesweeper.coach.ideas import Idea
from minesweeper.coach.review.moments import Kind, Moment
from minesweeper.core.mode import Mode
from minesweeper.core.readings import Readings
from minesweeper.core.record import Record
from minesweeper.solver.explain.voices import percent

# Fast players begin with a burst of clicks, on purpose: a loss there costs them nothing.
START_MS = 1000

_TOPICS = {
    Idea.SINGLE: "reading single numbers",
    Idea.REDUCED: "taking off known mines",
    Idea.SEVERAL: "combining numbers",
    Idea.COUNTING: "counting the mines",
    Idea.GUESS: "choosing a guess",
}
# Less than these is not worth a player's attention: a risk, and shares of the time and clicks.
_SOME_RISK, _SOME_TIME, _SOME_CLICKS = 0.05, 0.05, 0.15
_FEWEST_CLICKS, _LEAST_WAIT_MS = 5, 1000
_SLIP = 0.7  # Nobody takes more risk than this knowingly.
_BREAK_MS = 60_000  # A pause this long was not spent on the board.
_MOST_STUDIED = 12


class Advice(NamedTuple):
    text: str
    idea: Idea | None = None  # Whose puzzles it leads to.


def advise(readings: Readings, moments: Sequence[Moment]) -> Advice:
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
    return record.mode is Mode.FAIR and guess.kind is Kind.FORCED and not guess.is_fatal


def _topic(idea: Idea) -> str:
    return _TOPICS.get(idea, f"the {idea.label} pattern")


def _practise(idea: Idea) -> str:
    return f"Practise {_topic(idea)}."


def _when(moment: Moment) -> str:
    return f"{moment.ms / 1000:.1f}\xa0s"


def _on_loss(fatal: Moment | None) -> Advice | None:
    if fatal is None or (idea := fatal.idea) is None or fatal.is_first_click:
        return None
    if fatal.kind is Kind.FORCED:
        odds, best = fatal.insight.odds, None if fatal.unavoidable else fatal.insight.guess
        if not (odds and best) or (fatal.risk or 0) < odds[best] + _SOME_RISK:
            return None
        risk, least = percent(fatal.risk or 0), percent(odds[best])
        return Advice(f"That guess risked {risk}, and the best {least}. {_practise(idea)}", idea)
    if fatal.is_chord and fatal.insight.own is None:
        return Advice("Chord only on flags that the numbers prove: this one was a guess.", idea)
    if fatal.is_chord:
        return Advice(f"To catch a flag like that, practise {_topic(idea)}.", idea)
    if fatal.kind is Kind.CERTAIN_MINE and idea is Idea.SINGLE:
        if fatal.insight.own and fatal.insight.own.pattern:
            return Advice("To spot a mine like that, follow one number to the next.", idea)
        return Advice("If that was a slip, a touch less speed may pay.", idea)
    if fatal.kind is Kind.CERTAIN_MINE:
        return Advice(f"To spot a mine like that, practise {_topic(idea)}.", idea)
    if idea is Idea.SINGLE:
        return Advice("Leave guesses for last: single numbers still showed a safe cell.", idea)
    return Advice(f"To find the safe cell next time, practise {_topic(idea)}.", idea)


def _on_guesses(record: Record, moments: Sequence[Moment]) -> Advice | None:
    """The idea that would have saved the most risk."""
    chosen = [
        each
        for each in moments
        if each.is_guess
        and each.ms >= START_MS
        and not (each.unavoidable or is_spared(record, each))
    ]
    by_idea: dict[Idea, dict[Moment, float]] = {}
    for guess in sorted(chosen, key=lambda each: -(each.risk or 0))[:_MOST_STUDIED]:
        if (excess := _excess_risk(guess)) >= _SOME_RISK and guess.idea is not None:
            by_idea.setdefault(guess.idea, {})[guess] = excess
    if not by_idea:
        return None
    idea = min(by_idea, key=lambda each: prod(1 - risk for risk in by_idea[each].values()))
    worst = next(iter(by_idea[idea]))
    risk, when = percent(worst.risk or 0), _when(worst)
    if idea is Idea.GUESS:
        return Advice(f"The {risk} guess at {when} was not the safest. {_practise(idea)}", idea)
    if idea is Idea.SINGLE and (worst.risk or 0) > _SLIP:
        return Advice(f"The click at {when} risked {risk}, and looks like a lucky slip.", idea)
    if idea is Idea.SINGLE:
        return Advice(
            f"The {risk} guess at {when} could have waited. Take the easy cells first.", idea
        )
    return Advice(f"The {risk} guess at {when} was avoidable. {_practise(idea)}", idea)


def _excess_risk(guess: Moment) -> float:
    """Over that of the best move there was."""
    if guess.kind is Kind.FORCED and (odds := guess.insight.odds) and (best := guess.insight.guess):
        return (guess.risk or 0) - odds[best]
    return (guess.risk or 0) * (guess.kind is Kind.NEEDLESS)


def _on_pace(readings: Readings, moments: Sequence[Moment]) -> Advice | None:
    """Pauses or wasted clicks, whichever took more of the game."""
    reading, waits = readings.final, Counter[Idea]()
    for moment in moments:
        if moment.kind is Kind.PAUSE and moment.idea is not None:
            waits[moment.idea] += moment.pause_ms
    idea, ms = (waits.most_common(1) or [(Idea.SINGLE, 0)])[0]
    wasted, clicks = reading.wasted, reading.counts.clicks
    waiting = ms / (reading.counts.ms or 1) / _SOME_TIME if ms >= _LEAST_WAIT_MS else 0
    wasting = wasted / clicks / _SOME_CLICKS if wasted >= _FEWEST_CLICKS else 0
    if max(waiting, wasting) < 1:
        return None
    if wasting > waiting:
        return Advice(f"To gain time, click less: {wasted} of {clicks} clicks were not needed.")
    took = f"{ms / 1000:.1f}\xa0s"
    if idea is Idea.SINGLE:
        return Advice(f"To gain time, look ahead: pauses before easy moves took {took}.", idea)
    return Advice(f"To gain time, practise {_topic(idea)}: it took {took} of pauses.", idea)


def _on_details(moments: Sequence[Moment]) -> Advice | None:
    """In a good game, a pattern that caused a wrong flag or a pause."""
    for kind, what in ((Kind.WRONG_FLAG, "wrong flag"), (Kind.PAUSE, "pause")):
        of_kind = sorted((m for m in moments if m.kind is kind), key=lambda m: -m.pause_ms)
        for moment in of_kind[:_MOST_STUDIED]:
            is_about_it = kind is Kind.PAUSE or moment.insight.own
            if is_about_it and moment.idea and moment.idea not in (Idea.SINGLE, Idea.GUESS):
                text = f"Little to mend but the {what} at {_when(moment)}. {_practise(moment.idea)}"
                return Advice(text, moment.idea)
    return None


def _on_nothing(readings: Readings, moments: Sequence[Moment]) -> Advice:
    kinds, status = {moment.kind for moment in moments}, readings.play.status
    if Kind.TANGLED in kinds or not readings.play.is_over or len(readings.play.standing) == 1:
        return Advice("")
    if not kinds <= {Kind.FORCED, Kind.PAUSE}:
        return Advice("Little to mend: no mistake cost much.")
    if status == "lost":
        return Advice("Nothing to mend: that was bad luck, not bad play.")
    return Advice("Nothing to mend: a clean, steady game.")
