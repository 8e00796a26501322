"""Work out "your usual" for the review: the time of a win, and each part of that time."""

from __future__ import annotations

from statistics import median
from typing import NamedTuple

from minesweeper.coach.statistics.trend import USUAL_WINS, usual_of
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.statistics.recent import recent_games
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store.history.history import History

_FEWEST_ANALYSED_WINS = 5


class Usual(NamedTuple):
    """These are the medians of the player's latest wins without help on one field and mode."""

    ms: float | None
    wins: int  # How many wins the time comes from.
    parts: dict[TimePart, float] | None  # None until enough of them have been analysed.
    waiting: int  # How many of them are still to be analysed.


def usual(history: History, mode: Mode, field: Field) -> Usual:
    """Return the player's usual time, and its parts as far as they are known."""
    query = history.query(mode, field)
    times = [win.ms for win in query.wins(USUAL_WINS)]
    recent = recent_games(query, [Result.WON], USUAL_WINS)
    accounts = [analysis.parts for analysis in recent.analyses.values() if analysis.parts]
    parts: dict[TimePart, float] | None = None
    if len(accounts) >= _FEWEST_ANALYSED_WINS:
        parts = {part: median(account[part] for account in accounts) for part in TimePart}
    return Usual(usual_of(times), len(times), parts, len(recent.waiting))
