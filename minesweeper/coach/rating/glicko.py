"""Rate the player by Glickman's Glicko system, with each answer as a game against a puzzle.

A puzzle's difficulty is its rating, which is taken as exact and never changes.
"""

from __future__ import annotations

from math import log, log10, sqrt
from typing import NamedTuple

_Q = log(10) / 400
# The deviation never falls below this, so that the rating keeps up with a player who improves.
_MIN_DEVIATION = 70
# It stays higher until the first three misses, because puzzles that were all solved do not show how
# strong the player is. Otherwise a strong player would get easy puzzles for a hundred answers.
_EARLY_DEVIATIONS = 200, 130, 100
# Without a limit, a new player's first lucky answer to a hard puzzle could double the rating.
_MAX_CHANGE = 200
# Mixed puzzles are chosen so that the player solves this share.
_TARGET_SHARE = 0.75


class Rating(NamedTuple):
    """A rating, and how uncertain it is. The defaults start a new player on the easiest puzzles."""

    points: float = 700
    deviation: float = 350
    misses: int = 0

    def chance(self, difficulty: float) -> float:
        """Return the chance that the player solves a puzzle of this difficulty."""
        return 1 / (1 + 10 ** ((difficulty - self.points) / 400))

    def after(self, difficulty: int, solved: bool) -> Rating:
        """Return the rating after one more answer."""
        chance = self.chance(difficulty)
        variance = 1 / (1 / self.deviation**2 + _Q**2 * chance * (1 - chance))
        change = _Q * variance * (solved - chance)
        points = self.points + max(-_MAX_CHANGE, min(change, _MAX_CHANGE))
        misses = self.misses + (not solved)
        least = _EARLY_DEVIATIONS[misses] if misses < len(_EARLY_DEVIATIONS) else _MIN_DEVIATION
        return Rating(points, max(sqrt(variance), least), misses)

    @property
    def target(self) -> float:
        """The difficulty at which the player solves three puzzles in four."""
        return self.points - 400 * log10(_TARGET_SHARE / (1 - _TARGET_SHARE))
