"""How well a player does at each idea, and so what Mixed asks next."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from statistics import median
from typing import NamedTuple

from minesweeper.coach.techniques import Technique

# Only the latest answers count, so that getting better shows.
LATEST = 50
# What each idea takes beside a 1-1, for anybody. Slow means slow for the idea.
_USUAL_TIMES = {
    Technique.SINGLE: 0.8,
    Technique.REDUCED: 1.5,
    Technique.SEVERAL: 3.0,
    Technique.COUNTING: 2.0,
    Technique.GUESS: 2.0,
}
# An idea that is never missed still comes up.
_LEAST_NEED = 0.2


class Skill(NamedTuple):
    tried: int = 0
    solved: int = 0
    typical_ms: int | None = None  # The median, of those solved.

    @property
    def share_text(self) -> str:
        return f"{self.solved / self.tried:.0%} of {self.tried}" if self.tried else ""

    @property
    def time_text(self) -> str:
        return "" if self.typical_ms is None else f"{self.typical_ms / 1000:.1f} s"


def skill_of(answers: Sequence[int | None]) -> Skill:
    """An answer is the milliseconds that it took, or None if it was a miss. The latest is last."""
    latest = answers[-LATEST:]
    times = [ms for ms in latest if ms is not None]
    return Skill(len(latest), len(times), round(median(times)) if times else None)


def mixed_technique(skills: Mapping[Technique, Skill], random: Random) -> Technique:
    paces = {
        technique: max(skill.typical_ms, 1) / _USUAL_TIMES.get(technique, 1)
        for technique, skill in skills.items()
        if skill.typical_ms is not None
    }
    usual = median(paces.values()) if paces else 1
    weights = []
    for technique, (tried, solved, _) in skills.items():
        # As if one in four had been missed before, so that a first answer decides little.
        missed = (tried - solved + 1) / (tried + 4)
        slowness = min(max(paces.get(technique, usual) / usual, 0.6), 2.5)
        # Single numbers are for the player who has missed some.
        is_wanted = technique is not Technique.SINGLE or solved < tried
        weights.append((_LEAST_NEED + missed) * slowness * is_wanted)
    return random.choices(list(skills), weights)[0]
