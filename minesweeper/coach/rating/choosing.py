"""Choose the next puzzle for a player: its kind, its difficulty, and whether it has flags."""

from __future__ import annotations

from collections.abc import Mapping
from math import exp, sqrt
from random import Random
from statistics import median

from minesweeper.coach.puzzles.dealing import deal_puzzle
from minesweeper.coach.puzzles.kinds import Decision, Grade, Kind
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.rating.difficulty import TYPICAL_DIFFICULTY, difficulty_of, grades_of
from minesweeper.coach.rating.glicko import Rating
from minesweeper.coach.rating.skill import Skill
from minesweeper.coach.techniques import Technique

Skills = Mapping[Kind, Skill]

# Mixed asks for a kind that is this far from the target about a third as often as one right on it.
_SPREAD = 110
_CLOSE_ENOUGH = 60
_MAX_DEALS = 4
_MIN_TIMES = 5  # Fewer times than this say little about a player's speed.
_SHARE_WITHOUT_FLAGS = 0.25
_EXPERTS_SHARE_WITHOUT_FLAGS = 0.75  # For a player who finds every usual puzzle too easy.
# How long each kind takes anybody, compared with a 1-1. Slowness is judged against this.
_RELATIVE_TIMES: dict[Kind, float] = {
    Technique.ONE_TWO: 1.3,
    Technique.ONE_TWO_ONE: 1.6,
    Technique.ONE_TWO_TWO_ONE: 1.6,
    Technique.REDUCED: 1.8,
    Technique.SEVERAL: 3.0,
    Technique.COUNTING: 2.5,
    Technique.GUESS: 2.0,
    Decision.FIFTY_FIFTY: 2.0,
}


def mixed_kind(skills: Skills, rating: Rating, random: Random) -> Kind:
    """Choose a kind near the player's level, favouring those that they miss or are slow at."""
    if rating == Rating():
        return Technique.SINGLE
    target = _target_within_range(rating)
    weights = []
    for kind, weakness in _weaknesses(skills).items():
        gap = grades_of(kind)[grade_for(kind, rating)] - target
        weights.append(sqrt(weakness) * exp(-((gap / _SPREAD) ** 2)))
    return random.choices(list(TYPICAL_DIFFICULTY), weights)[0]


def weakest_kind(skills: Skills, rating: Rating) -> Kind:
    """Return the kind that the player does worst at, of those that are not too hard yet.

    A kind that they have never tried counts as weak. Among equals, the easiest comes first.
    """
    weaknesses = _weaknesses(skills)
    # While the rating is uncertain, the player gets the benefit of the doubt.
    reach = rating.points + rating.deviation / 2
    in_reach = [kind for kind, typical in TYPICAL_DIFFICULTY.items() if typical <= reach]
    return max(in_reach, key=weaknesses.__getitem__, default=Technique.SINGLE)


def grade_for(kind: Kind, rating: Rating) -> Grade:
    """Return the grade of a kind that is nearest to the player's level."""
    grades = grades_of(kind)
    return min(grades, key=lambda grade: abs(grades[grade] - rating.target))


def deal_for(kind: Kind, rating: Rating, random: Random) -> Puzzle:
    """Deal a few puzzles of a kind, and return the one that suits the player's rating best."""
    grade = grade_for(kind, rating)
    if grade is Grade.HARD:  # These are rare, so dealing several would keep the player waiting.
        return deal_puzzle(kind, random, has_flags=False, grade=grade)
    is_in_reach = rating.points >= TYPICAL_DIFFICULTY[kind] and grade is not Grade.EASY
    is_expert = rating.target > max(TYPICAL_DIFFICULTY.values())
    share = _EXPERTS_SHARE_WITHOUT_FLAGS if is_expert else _SHARE_WITHOUT_FLAGS
    has_flags = not (is_in_reach and random.random() < share)
    best = deal_puzzle(kind, random, has_flags, grade)
    # Puzzles of one click hardly differ in difficulty, and take the longest to deal.
    if best.takes_one_click:
        return best
    gap = abs(difficulty_of(best) - rating.target)
    for _deal in range(_MAX_DEALS - 1):
        if gap <= _CLOSE_ENOUGH:
            break
        other = deal_puzzle(kind, random, has_flags, grade)
        if (other_gap := abs(difficulty_of(other) - rating.target)) < gap:
            best, gap = other, other_gap
    return best


def _target_within_range(rating: Rating) -> float:
    """Return the target difficulty, or the nearest one that puzzles typically have."""
    typical = [each for kind in TYPICAL_DIFFICULTY for each in grades_of(kind).values()]
    return min(max(rating.target, min(typical)), max(typical))


def _weaknesses(skills: Skills) -> dict[Kind, float]:
    """Score each kind by the share missed, and more if the player is slow at it."""
    paces = {
        kind: max(skill.typical_ms, 1) / _RELATIVE_TIMES.get(kind, 1)
        for kind, skill in skills.items()
        if skill.typical_ms is not None
    }
    usual = median(paces.values()) if paces else 1
    scores = {}
    for kind in TYPICAL_DIFFICULTY:
        tried, solved, _ms = skills.get(kind, Skill())
        # Start from one miss in two, so that the first few answers do not decide too much.
        missed = (tried - solved + 1) / (tried + 2)
        slowness = paces.get(kind, usual) / usual if solved >= _MIN_TIMES else 1
        scores[kind] = missed * sqrt(min(max(slowness, 1), 4))
    return scores
