"""Measure how well a player does at each kind of puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from minesweeper.language import format_number, format_share, format_time, pgettext

# Only this many of the latest answers count, so that an improvement shows.
LATEST = 50


class Skill(NamedTuple):
    """A player's results in the latest puzzles of one technique."""

    tried: int = 0
    solved: int = 0
    typical_ms: int | None = None  # The median time of the solved puzzles.

    @property
    def share_text(self) -> str:
        """The share solved, such as "75% of 4". It is empty before the first answer."""
        if not self.tried:
            return ""
        return pgettext("puzzles solved", "{share} of {count}").format(
            share=format_share(self.solved / self.tried), count=format_number(self.tried)
        )

    @property
    def time_text(self) -> str:
        return "" if self.typical_ms is None else format_time(self.typical_ms, 1)


def skill_of(answers: Sequence[int | None]) -> Skill:
    """Summarise answers, given oldest first. Each is its time in ms, or None for a miss."""
    latest = answers[-LATEST:]
    times = [ms for ms in latest if ms is not None]
    return Skill(len(latest), len(times), round(median(times)) if times else None)
