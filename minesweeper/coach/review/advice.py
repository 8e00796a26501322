"""Choose the one piece of advice that would gain a player most, and say how much.

A mistake that lost the game comes first. Otherwise every risk and every use of time is given a
worth, and the greatest wins. docs/review.md explains the weights.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple

from minesweeper.coach.puzzles.topics import TOPIC_OF_PART, Topic
from minesweeper.coach.review.moments import Moment, MomentKind
from minesweeper.coach.review.pauses import Search, pauses_before_easy_moves
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimeAccount, TimePart
from minesweeper.coach.timing.jumps import jumps_of
from minesweeper.coach.timing.steps import Waste
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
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
_THINKING = {
    Technique.REDUCED: N_("Patterns hidden by known mines took you {time} of thought."),
    Technique.SEVERAL: N_("Moves that need several numbers took you {time} of thought."),
    Technique.COUNTING: N_("Counting the mines took you {time} of thought."),
    Technique.GUESS: N_("Making up your mind to guess took you {time}."),
}
_SEARCH_TIPS = {
    Search.ONE_NUMBER: N_("Look for the next move while you click."),
    Search.CHAIN: N_("When you find a mine, check the other numbers that touch it."),
    Search.NEW_AREA: N_("Pick the next area before you finish the one that you are in."),
}
_OVER_USUAL = {
    TimePart.WASTED: N_("Wasted clicks took {time} more than your usual."),
    TimePart.MOVING: N_("Moving took {time} more than your usual. Finish one area at a time."),
    TimePart.LOOKING: N_("Looking for easy moves took {time} more than your usual."),
    TimePart.THINKING: N_("Patterns and guesses took {time} more than your usual."),
}

# A player already wins if they have this many wins, or if they won this game at this many 3BV/s.
_ENOUGH_WINS, _PRACTISED_SPEED = 5, 1.0
# To such a player, 1% off their time is worth as much as this many more wins in 100.
_WORTH_OF_TIME = 4
# Practice can win back about this share of the time that pauses take, and of other lost time.
_PAUSES_WON_BACK, _OTHERS_WON_BACK = 0.3, 0.7
# An early guess may have been needed anyway, so it counts for this share of its risk.
_WORTH_OF_WAITING = 0.2
# A cell with more risk than this is a poor guess at any time.
_LIKELY_MINE = 0.55
# Anything less is not worth mentioning.
_LEAST_RISK, _LEAST_MS = 0.05, 500
# The opening burst takes risks on purpose, so only a click as risky as this gets advice.
_RASH_START = 0.4
# A step with this many idle clicks is time spent looking, and clicking less would not shorten it.
_FIDGETING = 6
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
        for ms, advice in _on_speed(metrics.record, account, player):
            candidates.append(_Candidate(_WORTH_OF_TIME * ms / playing_ms, advice))
    best = max(candidates, key=lambda each: each.worth, default=None)
    return best.advice if best else _when_nothing_stands_out(metrics, moments)


def practise_sentence(technique: Technique) -> str:
    """Return the sentence that tells a player to practise a technique."""
    template = _PRACTISE.get(technique, N_("Practise the {pattern} pattern."))
    return _(template).format(pattern=technique.label)


def _already_wins(metrics: MetricsOverTime, player: PlayerProfile | None) -> bool:
    counts = metrics.final.counts
    is_fast = counts.solved_bbbv >= _PRACTISED_SPEED * counts.ms / 1000
    return is_fast or (player is not None and player.wins >= _ENOUGH_WINS)


def _with_practice(text: str, moment: Moment) -> Advice:
    technique = moment.technique
    practice = practise_sentence(technique) if technique else ""
    return Advice(join_sentences(text, practice), technique, move=moment.move)


def _on_loss(fatal: Moment) -> Advice | None:
    """Return advice about the losing move, unless it was only bad luck."""
    if fatal.is_first_click or fatal.kind is MomentKind.TANGLED:
        return None
    if fatal.is_in_burst and (fatal.risk or 0) < _RASH_START:
        return Advice(_("A quick start sometimes ends like this, and costs only a restart."))
    if fatal.is_slip:
        text = _("If that was a slip, a touch less speed would have kept the game alive.")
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
    if fatal.kind is MomentKind.FORCED and fatal.excess_risk < _LEAST_RISK:
        return None
    return _on_guess(fatal)


def _on_guesses(moments: Sequence[Moment]) -> Iterator[_Candidate]:
    """Yield advice on the riskiest guesses. Those that missed the same technique add up."""
    guesses = [
        moment
        for moment in moments
        if moment.is_guess
        and not (moment.unavoidable or moment.is_spared)
        and (moment.risk or 0) >= (_RASH_START if moment.is_in_burst else _LEAST_RISK)
    ]
    survival: dict[Technique | None, float] = {}
    worst: dict[Technique | None, Moment] = {}
    for guess in nlargest(_MOST_ANALYSED, guesses, key=lambda each: each.risk or 0):
        if (saved := _risk_to_save(guess)) >= _LEAST_RISK:
            survival[guess.technique] = survival.get(guess.technique, 1) * (1 - saved)
            worst.setdefault(guess.technique, guess)
    for technique, guess in worst.items():
        yield _Candidate(1 - survival[technique], _on_guess(guess))


def _risk_to_save(guess: Moment) -> float:
    risk = guess.risk or 0
    # Even if a guess had been needed later, it would seldom have been worse than a coin toss.
    return max(_WORTH_OF_WAITING * risk, risk - 0.5) if guess.is_early else guess.excess_risk


def _on_guess(guess: Moment) -> Advice:
    """Return advice on one guess, with its size as a chance of losing."""
    risk = guess.risk or 0
    fields = {"time": format_time(guess.ms, 1), "risk": format_share(risk)}
    field, tiles = guess.position.field, guess.position.tiles
    if guess.is_in_burst and touches_number(field, tiles, guess.cell):
        text = _("The quick click at {time} risked {risk}. Keep such clicks away from the numbers.")
        return Advice(text.format(**fields), move=guess.move)
    if guess.kind is MomentKind.FORCED:
        text = _("The guess at {time} risked {risk}, where the best risked {least}.")
        least = format_share(risk - guess.excess_risk)
        return _with_practice(text.format(least=least, **fields), guess)
    if guess.is_slip:
        text = _("The click at {time} risked {risk}, and looks like a lucky slip.")
    elif guess.is_early and risk > _LIKELY_MINE:
        text = _("The guess at {time} risked {risk}: that cell was more likely a mine than not.")
    elif guess.is_early:
        text = _(
            "The guess at {time} risked {risk}, and was early. It might still have been needed, "
            "but open the safe cells first."
        )
    elif not guess.is_avoidable:
        text = _("The guess at {time} risked {risk}, and could have waited.")
    elif guess.technique is Technique.SINGLE:
        text = _("Opening the easy cells first would have saved you the {risk} risk at {time}.")
    else:
        text = _("The guess at {time} risked {risk}, and was avoidable.")
        return _with_practice(text.format(**fields), guess)
    technique = None if guess.is_slip else guess.technique
    return Advice(text.format(**fields), technique, move=guess.move)


def _on_speed(
    record: Record, account: TimeAccount, player: PlayerProfile | None
) -> Iterator[tuple[float, Advice]]:
    """Yield each piece of advice on speed, with the ms that following it could gain."""
    yield from _on_pauses(record)
    for ms, advice in (
        *_on_waste(account),
        _on_jumps(record, account),
        *_on_thinking(record, account),
    ):
        if ms >= _LEAST_MS:
            yield _OTHERS_WON_BACK * ms, advice
    usual = player.usual_parts if player and player.usual_parts else {}
    for part, template in _OVER_USUAL.items():
        if part in usual and (ms := account.parts[part] - usual[part]) >= _LEAST_MS:
            yield ms, Advice(_(template).format(time=format_time(ms, 1)), part=part)


def _on_pauses(record: Record) -> Iterator[tuple[float, Advice]]:
    """Count all the pauses before easy moves, and give a tip for the kind that took longest."""
    pauses, times = pauses_before_easy_moves(record), Counter[Search]()
    for pause in pauses:
        times[pause.search] += pause.ms
    if (ms := times.total()) >= _LEAST_MS:
        text = ngettext(
            "{count} pause before an easy move took {time}.",
            "{count} pauses before easy moves took {time}.",
            len(pauses),
        ).format(count=len(pauses), time=format_time(ms, 1))
        text = join_sentences(text, _(_SEARCH_TIPS[times.most_common(1)[0][0]]))
        yield _PAUSES_WON_BACK * ms, Advice(text, part=TimePart.LOOKING)


def _on_waste(account: TimeAccount) -> Iterator[tuple[int, Advice]]:
    counts, times = Counter[Waste](), Counter[Waste]()
    fidgeting_ms = 0
    for step, parts in account.steps:
        wastes = [click.waste for click in step.clicks if click.waste]
        for waste in wastes:
            counts[waste] += 1
            times[waste] += parts[TimePart.WASTED] // len(wastes)
        if wastes.count(Waste.NO_EFFECT) >= _FIDGETING:
            fidgeting_ms += parts[TimePart.WASTED]
    idle, unused = Waste.NO_EFFECT, Waste.UNUSED_FLAG
    text = ngettext(
        "{count} click that changed nothing took {time}.",
        "{count} clicks that changed nothing took {time}.",
        counts[idle],
    ).format(count=counts[idle], time=format_time(times[idle], 1))
    text = join_sentences(text, _("Click only where something will open."))
    yield times[idle] - fidgeting_ms, Advice(text, part=TimePart.WASTED)
    text = ngettext(
        "{count} flag that no chord used took {time}.",
        "{count} flags that no chord used took {time}.",
        counts[unused],
    ).format(count=counts[unused], time=format_time(times[unused], 1))
    text = join_sentences(text, _("To be faster, flag a mine only when you will chord beside it."))
    yield times[unused], Advice(text, part=TimePart.WASTED)


def _on_jumps(record: Record, account: TimeAccount) -> tuple[int, Advice]:
    jumps = [jump for jump in jumps_of(record, account) if jump.left_behind]
    ms = sum(jump.ms for jump in jumps)
    text = ngettext(
        "{count} jump away from easy cells took {time}. Finish an area before you leave it.",
        "{count} jumps away from easy cells took {time}. Finish an area before you leave it.",
        len(jumps),
    ).format(count=len(jumps), time=format_time(ms, 1))
    return ms, Advice(text, part=TimePart.MOVING)


def _on_thinking(record: Record, account: TimeAccount) -> Iterator[tuple[int, Advice]]:
    for technique, ms in account.thinking_by_technique.items():
        if technique is Technique.GUESS and record.mode is Mode.FAIR:
            continue  # A forced guess cannot lose there, so there is nothing to practise.
        template = _THINKING.get(technique, N_("The {pattern} pattern took you {time} of thought."))
        text = _(template).format(pattern=technique.label, time=format_time(ms, 1))
        text = join_sentences(text, practise_sentence(technique))
        yield ms, Advice(text, technique, TimePart.THINKING)


def _when_nothing_stands_out(metrics: MetricsOverTime, moments: Sequence[Moment]) -> Advice:
    """Return a true word of praise or comfort, or no advice."""
    play, kinds = metrics.play, {moment.kind for moment in moments}
    if MomentKind.TANGLED in kinds or not play.is_over or len(play.effective_moves) == 1:
        return Advice("")
    if play.status == "lost":
        return Advice(_("That was bad luck, not bad play."))
    if not any(moment.risk for moment in moments):
        return Advice(_("Every cell that you opened was proven safe."))
    if not kinds & {MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE}:
        return Advice(_("You guessed only when you had to."))
    return Advice("")
