"""Choose the one piece of advice that would gain a player most, and say how much.

A mistake that lost the game comes first. Otherwise every risk and every use of time is given a
worth, and the greatest wins. docs/review.md explains the weights.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from math import prod
from typing import NamedTuple

from minesweeper.coach.puzzles.topics import TOPIC_OF_PART, Topic
from minesweeper.coach.review.moments import LEAST_RISK, Moment, MomentKind
from minesweeper.coach.review.speed_advice import Saving, savings
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimeAccount, TimePart
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.rules.game_state import touches_number
from minesweeper.core.rules.mode import Mode
from minesweeper.language import N_, _, format_share, format_time, join_sentences, ngettext

_PRACTISE = {
    Technique.SINGLE: N_("Practise reading single numbers."),
    Technique.REDUCED: N_("Practise taking known mines off the numbers."),
    Technique.SEVERAL: N_("Practise combining several numbers."),
    Technique.COUNTING: N_("Practise counting the mines."),
    Technique.GUESS: N_("Practise choosing a guess."),
}

# A player already wins if they have this many wins, or if they won this game at this many 3BV/s.
_ENOUGH_WINS, _PRACTISED_SPEED = 5, 1.0
# To such a player, 1% off their time is worth as much as this many more wins in 100.
_WORTH_OF_TIME = 4
# An early guess may have been needed anyway, so it counts for this share of its risk.
_WORTH_OF_WAITING = 0.2
# A cell with more risk than this is a poor guess at any time.
_LIKELY_MINE = 0.55
# The opening burst takes risks on purpose, so only a click as risky as this gets advice.
_RASH_START = 0.4
# A mine there costs only a restart, so such a click counts for this share of its risk.
_WORTH_OF_START = 0.1
_MOST_ANALYSED = 8


class PlayerProfile(NamedTuple):
    """This is what the advice needs to know about a player, on the game's field and in its mode."""

    wins: int = 0
    usual_parts: Mapping[TimePart, int] | None = None  # In ms.


class Advice(NamedTuple):
    """This is what to work on, with the places that show it."""

    text: str
    technique: Technique | None = None  # The technique whose puzzles would help.
    part: TimePart | None = None  # The part of the time account that it is about.
    move: int | None = None  # The index of the move that it is about.

    @property
    def topic(self) -> Topic | None:
        """What to practise, if any practice would help."""
        return TOPIC_OF_PART.get(self.part, self.technique)


class _Candidate(NamedTuple):
    worth: float  # As a chance of winning.
    advice: Advice


def advise(
    metrics: MetricsOverTime,
    moments: Sequence[Moment],
    account: TimeAccount,
    player: PlayerProfile | None = None,
) -> Advice:
    """Return the most useful advice about a game. Its text is empty if there is none."""
    fatal = next((moment for moment in reversed(moments) if moment.is_fatal), None)
    if fatal is not None and (advice := _on_loss(fatal)):
        return advice
    candidates = list(_on_guesses(moments))
    if metrics.play.status == "won" and _already_wins(metrics, player):
        playing_ms = max(metrics.final.counts.ms - account.parts[TimePart.AWAY], 1)
        usual = player.usual_parts if player and player.usual_parts else {}
        for saving in savings(metrics.record, account, usual):
            worth = _WORTH_OF_TIME * saving.won_back * saving.ms / playing_ms
            candidates.append(_Candidate(worth, _on_speed(saving)))
    best = max(candidates, key=lambda each: each.worth, default=None)
    return best.advice if best else _when_nothing_stands_out(metrics, moments)


def _practise_sentence(technique: Technique) -> str:
    """Return the sentence that tells a player to practise a technique."""
    template = _PRACTISE.get(technique, N_("Practise the {pattern} pattern."))
    return _(template).format(pattern=technique.label)


def _already_wins(metrics: MetricsOverTime, player: PlayerProfile | None) -> bool:
    counts = metrics.final.counts
    is_fast = counts.solved_bbbv >= _PRACTISED_SPEED * counts.ms / 1000
    return is_fast or (player is not None and player.wins >= _ENOUGH_WINS)


def _with_practice(text: str, moment: Moment) -> Advice:
    technique = moment.technique
    practice = _practise_sentence(technique) if technique else ""
    return Advice(join_sentences(text, practice), technique, move=moment.move)


def _on_loss(fatal: Moment) -> Advice | None:
    """Return advice about the losing move, unless it was only bad luck."""
    if (
        fatal.is_first_click
        or fatal.kind is MomentKind.TANGLED
        or (fatal.is_guess and fatal.was_seen)
    ):
        return None
    if fatal.is_in_burst:
        if _is_rash_start(fatal):
            return _on_guess(fatal)
        return Advice(_("A quick start sometimes ends like this, and costs only a restart."))
    if fatal.is_slip:
        text = _("That may have been a slip, as the cell beside it was safe. Aim before you click.")
        return Advice(text, move=fatal.move)
    if fatal.is_chord and fatal.kind is MomentKind.NEEDLESS and not fatal.analysis.move_cell:
        text = _("Chord only on flags that the numbers prove: this one risked {risk}.")
        return Advice(text.format(risk=format_share(fatal.risk or 0)), move=fatal.move)
    if fatal.is_chord and fatal.kind is not MomentKind.FORCED:
        return _with_practice(_("Check the flags around a number before you chord on it."), fatal)
    if fatal.kind is MomentKind.CERTAIN_MINE:
        if fatal.technique is Technique.SINGLE:
            text = _("Before you open a cell, check whether a number needs a mine there.")
            return Advice(text, Technique.SINGLE, move=fatal.move)
        return _with_practice(_("That mine was not easy to see."), fatal)
    if fatal.kind is MomentKind.FORCED and fatal.excess_risk < LEAST_RISK:
        return None
    return _on_guess(fatal)


def _is_rash_start(click: Moment) -> bool:
    field, tiles = click.position.field, click.position.tiles
    return (click.risk or 0) >= _RASH_START and touches_number(field, tiles, click.cell)


def _on_guesses(moments: Sequence[Moment]) -> Iterator[_Candidate]:
    """Yield advice on the riskiest guesses. Those that missed the same technique add up."""
    guesses = [
        moment
        for moment in moments
        if moment.is_guess
        and not (moment.is_fifty_fifty or moment.is_spared or moment.was_seen)
        and (_is_rash_start(moment) if moment.is_in_burst else (moment.risk or 0) >= LEAST_RISK)
    ]
    alike: dict[Technique | None, list[Moment]] = {}
    for guess in nlargest(_MOST_ANALYSED, guesses, key=lambda each: each.risk or 0):
        if _risk_to_save(guess) < LEAST_RISK:
            continue
        if guess.is_in_burst:
            yield _Candidate(_WORTH_OF_START * (guess.risk or 0), _on_guess(guess))
        else:
            alike.setdefault(guess.technique, []).append(guess)
    for group in alike.values():
        worth = 1 - prod(1 - _risk_to_save(guess) for guess in group)
        yield _Candidate(worth, _on_guess(max(group, key=_risk_to_save), _in_all(group)))


def _risk_to_save(guess: Moment) -> float:
    """Return what better play would have been worth at a guess, as a chance of winning."""
    risk = guess.risk or 0
    if not guess.is_early:
        return guess.excess_risk
    if guess.mode is Mode.FAIR:
        return risk  # Had it been needed later, it could not have lost.
    # Even if a guess had been needed later, it would seldom have been worse than a coin toss.
    return max(_WORTH_OF_WAITING * risk, risk - 0.5)


def _in_all(alike: Sequence[Moment]) -> str:
    """Say what several avoidable guesses risked together, after the worst has been named."""
    if len(alike) == 1 or not all(guess.is_avoidable for guess in alike):
        return ""
    risk = format_share(1 - prod(1 - (guess.risk or 0) for guess in alike))
    return ngettext(
        "With {count} more guess like it, the risk came to {risk}.",
        "With {count} more guesses like it, the risk came to {risk}.",
        len(alike) - 1,
    ).format(count=len(alike) - 1, risk=risk)


def _on_guess(guess: Moment, in_all: str = "") -> Advice:
    """Return advice on one guess, with its size as a chance of losing."""
    risk = guess.risk or 0
    fields = {"time": format_time(guess.ms, 1), "risk": format_share(risk)}
    if guess.is_in_burst:
        text = _("The quick click at {time} risked {risk}. Keep such clicks away from the numbers.")
        return Advice(text.format(**fields), move=guess.move)
    if guess.kind is MomentKind.FORCED:
        if guess.unavoidable:
            text = _("The guess at {time} risked {risk}, where a cell nearby risked {least}.")
        else:
            text = _("The guess at {time} risked {risk}, where the best risked {least}.")
        least = format_share(risk - guess.excess_risk)
        return _with_practice(text.format(least=least, **fields), guess)
    if guess.is_slip:
        text = _("The click at {time} risked {risk}, and looks like a lucky slip.")
    elif guess.is_early and guess.mode is Mode.FAIR:
        text = _(
            "The guess at {time} risked {risk}. Fair Guesses protects only a forced guess, "
            "so open the safe cells first."
        )
    elif guess.is_early and risk > _LIKELY_MINE:
        text = _(
            "The guess at {time} risked {risk}. Open the safe cells first, "
            "and then guess where a mine is least likely."
        )
    elif guess.is_early:
        text = _(
            "The guess at {time} risked {risk}, and was early. It might still have been needed, "
            "but open the safe cells first."
        )
    elif not guess.is_avoidable:
        text = _("The guess at {time} risked {risk}, and could have waited.")
    elif guess.technique is Technique.SINGLE:
        text = _("Opening the safe cells first would have saved you the {risk} risk at {time}.")
    else:
        text = _("The guess at {time} risked {risk}, and was avoidable.")
        return _with_practice(join_sentences(text.format(**fields), in_all), guess)
    technique = None if guess.is_slip else guess.technique
    return Advice(join_sentences(text.format(**fields), in_all), technique, move=guess.move)


def _on_speed(saving: Saving) -> Advice:
    tip = _practise_sentence(saving.technique) if saving.technique else saving.tip
    return Advice(join_sentences(saving.finding, tip), saving.technique, saving.part)


def _when_nothing_stands_out(metrics: MetricsOverTime, moments: Sequence[Moment]) -> Advice:
    """Return a true word of praise or comfort, or no advice."""
    play, kinds = metrics.play, {moment.kind for moment in moments}
    if MomentKind.TANGLED in kinds or not play.is_over or len(play.effective_moves) == 1:
        return Advice("")
    if any(moment.is_guess and moment.was_seen for moment in moments):
        return Advice("")
    if play.status == "lost":
        return Advice(_("That was bad luck, not bad play."))
    if not any(moment.risk for moment in moments):
        return Advice(_("Every cell that you opened was proven safe."))
    if not kinds & {MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE}:
        return Advice(_("You guessed only when you had to."))
    return Advice("")
