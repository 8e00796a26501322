"""Measure how well a player does at each technique, and choose what Mixed asks next."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from statistics import median
from typing import NamedTuple

from minesweeper.coach.techniques import Technique
from minesweeper.language import format_number, format_share, format_time, pgettext

# Only this many of the latest answers count, so that an improvement shows.
LATEST = 50
# How long each technique takes anybody, compared with a 1-1. Slowness is judged against this.
_RELATIVE_TIMES = {
    Technique.SINGLE: 0.8,
    Technique.REDUCED: 1.5,
    Technique.SEVERAL: 3.0,
    Technique.COUNTING: 2.0,
    Technique.GUESS: 2.0,
}
# This lets a technique come up even if the player never misses it.
_BASE_WEIGHT = 0.2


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


def mixed_technique(skills: Mapping[Technique, Skill], random: Random) -> Technique:
    """Choose a technique at random, favouring those that the player misses or is slow at."""
    paces = {
        technique: max(skill.typical_ms, 1) / _RELATIVE_TIMES.get(technique, 1)
        for technique, skill in skills.items()
        if skill.typical_ms is not None
    }
    usual = median(paces.values()) if paces else 1
    weights = []
    for technique, (tried, solved, _ms) in skills.items():
        # Start from one miss in four, so that the first few answers do not decide too much.
        missed = (tried - solved + 1) / (tried + 4)
        slowness = min(max(paces.get(technique, usual) / usual, 0.6), 2.5)
        # Single numbers are only asked of a player who has missed some.
        is_wanted = technique is not Technique.SINGLE or solved < tried
        weights.append((_BASE_WEIGHT + missed) * slowness if is_wanted else 0)
    return random.choices(list(skills), weights)[0]
