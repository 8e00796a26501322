"""Put together the whole review of a game."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.review.advice import PlayerProfile
from minesweeper.coach.review.groups import MomentGroup, groups_of
from minesweeper.coach.review.moments import Moment, moments_of
from minesweeper.coach.review.summary import Summary, summarise
from minesweeper.coach.timing.account import TimeAccount, time_account
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record


class GameReview(NamedTuple):
    """This is what the review knows about a game. Explanations are made when they are shown."""

    metrics: MetricsOverTime
    moments: list[Moment]
    groups: list[MomentGroup]
    account: TimeAccount
    summary: Summary


def review_of(record: Record, player: PlayerProfile | None = None) -> GameReview:
    """Review a game. With `player`, the advice takes their other games into account."""
    metrics, moments = MetricsOverTime(record), list(moments_of(record))
    account = time_account(record, moments)
    return GameReview(
        metrics,
        moments,
        groups_of(record, moments),
        account,
        summarise(metrics, moments, account, player),
    )
