"""Sum up a game in three lines: how it ended, how much was luck, and what to work on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from minesweeper.coach.review.advice import START_MS, Advice, advise, is_spared
from minesweeper.coach.review.moments import Moment, MomentKind
from minesweeper.coach.review.position_analysis import PositionAnalysis
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
from minesweeper.core.rules.game_state import Status
from minesweeper.core.rules.tiles import COVERED
from minesweeper.language import format_share, format_time, ngettext
from minesweeper.solver.explain.names import spelled

_CAUSES = {
    MomentKind.FORCED: "a forced guess",
    MomentKind.NEEDLESS: "a guess that could have waited",
    MomentKind.CERTAIN_MINE: "a mine that the numbers showed",
    MomentKind.WRONG_FLAG: "a chord on a wrong flag",
    MomentKind.TANGLED: "a move too tangled to judge",
}


class Summary(NamedTuple):
    ending: str
    luck: str
    advice: Advice

    @property
    def lines(self) -> list[str]:
        return list(filter(None, (self.ending, self.luck, self.advice.text)))


def summarise(metrics: MetricsOverTime, moments: Sequence[Moment]) -> Summary:
    losses = [moment for moment in moments if moment.is_fatal]
    fatal = losses[-1] if metrics.play.status == "lost" else None
    advice = advise(metrics, moments)
    return Summary(_ending(metrics, fatal), _luck_line(metrics.record, moments), advice)


def luck_of(record: Record, moments: Sequence[Moment]) -> float:
    """Return the chance of surviving all the guesses that were made.

    In Fair Guesses a forced guess cannot lose, so it does not count.
    """
    guesses = (each for each in moments if each.is_guess and not is_spared(record, each))
    return prod((1 - (guess.risk or 0) for guess in guesses), start=1.0)


def outcome(status: Status, ms: int) -> str:
    """Say how and when a game ended. This can be shown before any move has been judged."""
    verb = {"won": "Won in", "lost": "Lost after"}.get(status, "Left after")
    return f"{verb} {format_time(ms)}."


def _ending(metrics: MetricsOverTime, fatal: Moment | None) -> str:
    play, counts = metrics.play, metrics.final.counts
    time = format_time(counts.ms)
    if play.status == "won":
        return f"Won in {time}, with help." if metrics.record.helped else f"Won in {time}."
    if play.status == "ready" or play.last_cell is None:
        return "Left with no cell open."
    done = format_share(
        sum(tile < COVERED for tile in play.tiles) / max(play.field.area - play.field.mines, 1)
    )
    if fatal is None:
        if PositionAnalysis(play.position, play.last_cell).guess:
            return f"Left after {time}, {done} cleared, facing a forced guess."
        return f"Left after {time}, {done} cleared."
    if fatal.is_first_click:
        return "Lost on the very first click."
    kind = MomentKind.WRONG_FLAG if fatal.is_chord else fatal.kind
    cause = "an unavoidable 50/50" if fatal.is_coin_toss else _CAUSES[kind]
    return f"Lost after {time}, {done} cleared, to {cause}."


def _luck_line(record: Record, moments: Sequence[Moment]) -> str:
    kinds, luck = Counter(moment.kind for moment in moments), format_share(luck_of(record, moments))
    forced, guesses = (
        kinds[MomentKind.FORCED],
        kinds[MomentKind.FORCED] + kinds[MomentKind.NEEDLESS],
    )
    if tangled := kinds[MomentKind.TANGLED]:
        return ngettext(
            "The luck is unknown, with {count} move too tangled to judge.",
            "The luck is unknown, with {count} moves too tangled to judge.",
            tangled,
        ).format(count=spelled(tangled))
    if not guesses:
        return "Luck played no part: there were no guesses."
    if luck_of(record, moments) == 1:
        return "Luck played no part: in Fair Guesses, a forced guess never loses."
    if guesses == 1:
        guess = "forced guess" if forced else "guess"
        return f"One {guess} put the chance of survival at {luck}."
    early = sum(each.is_guess and each.ms < START_MS for each in moments)
    which = f"{_some(forced, guesses)} forced"
    if early > 1:
        which = f"{_some(early, guesses)} in the first second"
    many = spelled(guesses).capitalize()
    return f"{many} guesses, {which}, put the chance of survival at {luck}."


def _some(count: int, of: int) -> str:
    """Write `count` as a part of `of`: "none", "both", "all" or the number."""
    return {0: "none", of: "both" if of == 2 else "all"}.get(count, spelled(count))
