"""Choose the one piece of advice with which a game's summary ends.

The first of these that applies is the advice:

1. If a mistake lost the game, the advice is about that mistake.
2. Otherwise it is about the fault that cost most. A fault is a risky guess or a loss of time.
3. If there was no fault either, it is a word of praise or comfort, or nothing at all.

To compare a guess with a loss of time, both get a cost on one scale: a chance of winning, from 0
to 1. An avoidable guess with a risk of 20% costs 0.2, and so does a loss of time if practice could
win back 5% of the game's time there.

`guess_advice.py` and `speed_advice.py` find the faults and put them into words. A *technique* is
a way of reading the numbers, such as the 1-2-1 pattern, for which the game has puzzles.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from minesweeper.coach.puzzles.topics import TOPIC_OF_PART, Topic
from minesweeper.coach.review.guess_advice import MoveAdvice, advice_on_loss, costly_guesses
from minesweeper.coach.review.moments import Moment, MomentKind
from minesweeper.coach.review.speed_advice import savings
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimeAccount, TimePart
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.language import _, join_sentences

# A beginner should learn to win before they hurry. So advice on speed needs this many past wins,
# or else a win at this speed. (A board's 3BV is the fewest left clicks that clear it.)
_WINS_FOR_SPEED_ADVICE = 5
_BBBV_PER_SECOND_FOR_SPEED_ADVICE = 1.0
# To a player who wins anyway, 1% off their time is worth as much as 4 more wins in 100 games.
# This is a judgement, not a measurement.
_WINS_PER_SHARE_OF_TIME = 4


class PlayerProfile(NamedTuple):
    """This describes the player's latest wins, on the game's field and in its mode."""

    wins: int = 0
    # The median ms that those wins spent on each part of the time, such as moving or looking.
    # It is None until enough of them have been analysed.
    usual_parts: Mapping[TimePart, int] | None = None
    unanalysed_wins: int = 0  # How many of them `usual_parts` does not cover yet.


class Advice(NamedTuple):
    """This tells the player what to work on, and tells the review where to show it."""

    text: str  # Whole sentences in the player's language. It is empty if there is no advice.
    technique: Technique | None = None  # The way of reading numbers whose puzzles would help.
    part: TimePart | None = None  # For advice on speed, the part of the time that it is about.
    move: int | None = None  # The move that it names, as an index in the record's moves.

    @property
    def topic(self) -> Topic | None:
        """The practice that the review offers with this advice, if any would help."""
        return TOPIC_OF_PART.get(self.part, self.technique)


class _Fault(NamedTuple):
    """This is something that the player could have done better, with the advice about it."""

    cost: float  # As a chance of winning.
    advice: Advice


def advise(
    metrics: MetricsOverTime,
    moments: Sequence[Moment],
    account: TimeAccount,
    player: PlayerProfile | None = None,
) -> Advice:
    """Return the most useful advice about a game.

    `metrics` holds the game and its figures, `moments` its guesses, mistakes and long pauses, and
    `account` says where its time went. Without `player`, the game is judged on its own.
    """
    # A player who undoes a loss can hit several mines in one game. The last one counts.
    losing_move = next((moment for moment in reversed(moments) if moment.is_fatal), None)
    if losing_move is not None and (on_move := advice_on_loss(losing_move)):
        return _as_advice(on_move)
    player = player or PlayerProfile()
    faults = [_Fault(cost, _as_advice(on_move)) for cost, on_move in costly_guesses(moments)]
    if _is_ready_for_speed_advice(metrics, player):
        faults += _losses_of_time(metrics, account, player)
    if faults:
        return max(faults, key=lambda fault: fault.cost).advice
    return Advice(_praise_or_comfort(metrics, moments))


def _as_advice(on_move: MoveAdvice) -> Advice:
    return Advice(on_move.text, on_move.technique, move=on_move.move)


def _is_ready_for_speed_advice(metrics: MetricsOverTime, player: PlayerProfile) -> bool:
    """Tell whether this game is a win by a player who has learnt how to win."""
    counts = metrics.final.counts
    is_fast = counts.solved_bbbv >= _BBBV_PER_SECOND_FOR_SPEED_ADVICE * counts.ms / 1000
    return metrics.play.status == "won" and (is_fast or player.wins >= _WINS_FOR_SPEED_ADVICE)


def _losses_of_time(
    metrics: MetricsOverTime, account: TimeAccount, player: PlayerProfile
) -> Iterator[_Fault]:
    """Yield each way in which the game lost time, with that time as a chance of winning."""
    ms_at_the_board = max(metrics.final.counts.ms - account.parts[TimePart.AWAY], 1)
    for saving in savings(metrics.record, account, player.usual_parts or {}):
        ms_that_practice_saves = saving.won_back * saving.ms
        cost = _WINS_PER_SHARE_OF_TIME * ms_that_practice_saves / ms_at_the_board
        text = join_sentences(saving.finding, saving.tip)
        yield _Fault(cost, Advice(text, saving.technique, saving.part, saving.move))


def _praise_or_comfort(metrics: MetricsOverTime, moments: Sequence[Moment]) -> str:
    """Return a kind word about a game with no fault, or "" if none is sure to be true."""
    play, kinds = metrics.play, {moment.kind for moment in moments}
    ended_at_first_click = len(play.effective_moves) == 1
    has_unjudged_move = MomentKind.TANGLED in kinds  # The solver gave up on it.
    # An undone move had shown what the cell held, so the guess was neither skill nor luck.
    knew_outcome_of_guess = any(moment.is_guess and moment.was_seen for moment in moments)
    if not play.is_over or ended_at_first_click or has_unjudged_move or knew_outcome_of_guess:
        return ""
    if play.status == "lost":
        return _("That was bad luck, not bad play.")
    if not any(moment.risk for moment in moments):
        return _("Every cell that you opened was proven safe.")
    if not kinds & {MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE}:
        return _("You guessed only when you had to.")
    return ""
