"""Sum up a game in three lines: how it ended, how much was luck, and what to work on."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from minesweeper.coach.review.advice import Advice, PlayerProfile, advise
from minesweeper.coach.review.moments import Moment, MomentKind
from minesweeper.coach.review.position_analysis import PositionAnalysis
from minesweeper.coach.timing.account import TimeAccount
from minesweeper.coach.timing.pauses import BREAK_MS, pauses_of
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
from minesweeper.core.rules.game_state import Status
from minesweeper.core.rules.mode import Mode
from minesweeper.language import N_, _, format_share, format_time, join_sentences, ngettext

_CAUSES = {
    MomentKind.FORCED: N_("With {share} cleared, a forced guess hit a mine."),
    MomentKind.NEEDLESS: N_("With {share} cleared, a guess that could have waited hit a mine."),
    MomentKind.CERTAIN_MINE: N_("With {share} cleared, you opened a mine that the numbers showed."),
    MomentKind.WRONG_FLAG: N_("With {share} cleared, a chord trusted a wrong flag."),
    MomentKind.TANGLED: N_("With {share} cleared, a move too tangled to judge hit a mine."),
}
_COIN_TOSS_RISKS = 0.45, 0.55


class Summary(NamedTuple):
    """This is a game in a few sentences."""

    ending: str  # The result, followed by the details.
    luck: str  # It may be empty.
    advice: Advice
    details: str = ""  # How the game ended, and any undone loss or break.

    @property
    def lines(self) -> list[str]:
        return list(filter(None, (self.ending, self.luck, self.advice.text)))


def summarise(
    metrics: MetricsOverTime,
    moments: Sequence[Moment],
    account: TimeAccount,
    player: PlayerProfile | None = None,
) -> Summary:
    """Return a game's summary. With `player`, the advice takes their other games into account."""
    record, play = metrics.record, metrics.play
    losses = [moment for moment in moments if moment.is_fatal]
    fatal = losses.pop() if losses and play.status == "lost" else None
    details = join_sentences(_how_it_ended(metrics, fatal), _undone(losses), _breaks(record))
    ending = join_sentences(outcome(play.status, metrics.final.counts.ms), details)
    advice = advise(metrics, moments, account, player)
    # After a mistake, it goes without saying that a game with no guess took no luck.
    is_all_mistake = fatal and fatal.risk == 1 and not any(each.is_guess for each in moments)
    return Summary(ending, "" if is_all_mistake else _luck_line(record, moments), advice, details)


def luck_of(moments: Sequence[Moment]) -> float:
    """Return the chance of surviving all the guesses that were made.

    A forced guess in Fair Guesses does not count, and nor does one whose outcome had been seen.
    """
    return prod((1 - (guess.risk or 0) for guess in _risky_guesses(moments)), start=1.0)


def outcome(status: Status, ms: int) -> str:
    """Say how and when a game ended. This can be shown before any move has been judged."""
    templates = {"won": _("Won in {time}."), "lost": _("Lost after {time}.")}
    return templates.get(status, _("Left after {time}.")).format(time=format_time(ms))


def _risky_guesses(moments: Sequence[Moment]) -> list[Moment]:
    return [
        moment
        for moment in moments
        if moment.is_guess and not (moment.is_spared or moment.was_seen)
    ]


def _how_it_ended(metrics: MetricsOverTime, fatal: Moment | None) -> str:
    play = metrics.play
    if play.status == "won":
        return _("You had help.") if metrics.record.helped else ""
    if play.status == "ready" or play.last_cell is None:
        return _("No cell was open.")
    if fatal is None:
        if PositionAnalysis(play.position, play.last_cell).guess:
            template = _("You had cleared {share}, and were facing a forced guess.")
        else:
            template = _("You had cleared {share}.")
    elif fatal.is_first_click:
        return _("The very first click hit a mine.")
    elif fatal.is_in_burst:
        return _("One of your quick opening clicks hit a mine.")
    elif fatal.is_fifty_fifty and not fatal.was_seen:
        template = _("With {share} cleared, an unavoidable 50/50 went against you.")
    else:
        template = _(_CAUSES[fatal.cause])
    return template.format(share=format_share(metrics.final.counts.cleared))


def _undone(losses: Sequence[Moment]) -> str:
    if len(losses) == 1:
        time = format_time(losses[0].ms, 1)
        return _("At {time} you hit a mine, and undid that move.").format(time=time)
    template = ngettext(
        "You hit a mine {count} time, and undid it.",
        "You hit a mine {count} times, and undid those moves.",
        len(losses),
    )
    return template.format(count=len(losses)) if losses else ""


def _breaks(record: Record) -> str:
    breaks = [ms for ms in pauses_of(record).values() if ms > BREAK_MS]
    if len(breaks) == 1:
        return _("The time includes a break of {time}.").format(time=format_time(breaks[0], 1))
    template = ngettext(
        "The time includes {count} break, of {time} in all.",
        "The time includes {count} breaks, of {time} in all.",
        len(breaks),
    )
    return template.format(count=len(breaks), time=format_time(sum(breaks), 1)) if breaks else ""


def _luck_line(record: Record, moments: Sequence[Moment]) -> str:
    if tangled := sum(moment.kind is MomentKind.TANGLED for moment in moments):
        return ngettext(
            "The luck is unknown, with {count} move too tangled to judge.",
            "The luck is unknown, with {count} moves too tangled to judge.",
            tangled,
        ).format(count=tangled)
    if any(moment.is_guess and moment.was_seen for moment in moments):
        return ""  # A count of guesses would not match the list of moments.
    guesses = _risky_guesses(moments)
    if not guesses:
        if record.mode is Mode.FAIR and any(moment.is_guess for moment in moments):
            return _("Luck played no part: in Fair Guesses, a forced guess never loses.")
        return _("Luck played no part: there were no guesses.")
    luck = ngettext(
        "You made {count} guess, and the chance of surviving it was {luck}.",
        "You made {count} guesses, and the chance of surviving them all was {luck}.",
        len(guesses),
    ).format(count=len(guesses), luck=format_share(luck_of(moments)))
    low, high = _COIN_TOSS_RISKS
    tosses = [guess for guess in guesses if low <= (guess.risk or 0) <= high]
    is_told = (
        len(tosses) == 1 and tosses[0].is_fatal and (len(guesses) == 1 or tosses[0].is_fifty_fifty)
    )
    if not tosses or is_told:
        return luck
    if len(tosses) == 1:
        # Translators: A coin toss is a guess with a risk of about 50%.
        toss = _("The guess at {time} was a coin toss.").format(time=format_time(tosses[0].ms, 1))
    elif len(tosses) == len(guesses):
        toss = _("Each one was a coin toss.")
    else:
        toss = ngettext(
            "Of those, {count} was a coin toss.", "Of those, {count} were coin tosses.", len(tosses)
        ).format(count=len(tosses))
    return join_sentences(luck, toss)
