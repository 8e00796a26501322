"""Work out "your usual" for the review: how long each part of a win's time takes."""

from __future__ import annotations

from statistics import median
from typing import NamedTuple

from minesweeper.coach.statistics.trend import USUAL_WINS
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.statistics.recent import recent_games
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store.history.history import History

FEWEST_WINS = 5  # With fewer analysed wins than this, a player has no usual.


class Usual(NamedTuple):
    """These are the medians of the player's latest wins without help on one field and mode."""

    wins: int  # How many wins there are, up to USUAL_WINS.
    parts: dict[TimePart, float] | None  # None until enough of them have been analysed.
    waiting: int  # How many of them are still to be analysed.


def usual(history: History, mode: Mode, field: Field) -> Usual:
    """Return the player's usual time for each part, as far as their wins have been analysed."""
    recent = recent_games(history.query(mode, field), [Result.WON], USUAL_WINS)
    accounts = [analysis.parts for analysis in recent.analyses.values() if analysis.parts]
    parts: dict[TimePart, float] | None = None
    if len(accounts) >= FEWEST_WINS:
        parts = {part: median(account[part] for account in accounts) for part in TimePart}
    return Usual(len(recent.games), parts, len(recent.waiting))
