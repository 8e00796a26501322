"""Test the rating and the choice of puzzles, with simulated players of known strength."""

from collections import Counter
from random import Random
from statistics import mean

import pytest

from minesweeper.coach.rating.choosing import deal_for, grade_for, mixed_kind, weakest_kind
from minesweeper.coach.rating.difficulty import TYPICAL_DIFFICULTY, difficulty_of, grades_of
from minesweeper.coach.rating.glicko import Rating
from minesweeper.coach.rating.skill import LATEST, Skill, skill_of
from minesweeper.coach.techniques import Technique


def typical_difficulty(kind, rating, random):
    return grades_of(kind)[grade_for(kind, rating)] + random.randint(-60, 60)


def dealt_difficulty(kind, rating, random):
    return difficulty_of(deal_for(kind, rating, random))


def simulate(strength, count, random, difficulty_for=typical_difficulty):
    """Return the rating after `count` mixed puzzles, and whether each one was solved."""
    rating, answers, results = Rating(), {}, []
    for _ in range(count):
        skills = {kind: skill_of(times) for kind, times in answers.items()}
        kind = mixed_kind(skills, rating, random)
        difficulty = difficulty_for(kind, rating, random)
        is_solved = random.random() < 1 / (1 + 10 ** ((difficulty - strength) / 400))
        answers.setdefault(kind, []).append(4000 if is_solved else None)
        rating = rating.after(difficulty, is_solved)
        results.append(is_solved)
    return rating, results


def test_the_update_is_glickos():
    # By hand: E = 0.6401, d² = 130,986, 1 / (1/200² + 1/d²) = 30,643.
    assert Rating(1500, 200, 5).after(1400, True) == pytest.approx((1563.5, 175.05, 5), abs=0.1)
    assert Rating(1500, 200).after(1400, False).points == pytest.approx(1387.1, abs=0.1)


def test_one_surprising_answer_does_not_throw_the_rating_far():
    assert Rating().after(1400, True).points == 900
    assert Rating(1200, 300).after(600, False).points == 1000


def test_fifty_puzzles_put_players_in_the_order_of_their_strength():
    random, in_order = Random(1), 0
    for _ in range(40):
        ratings = [simulate(strength, 50, random)[0].points for strength in (700, 1000, 1300, 1600)]
        in_order += ratings == sorted(ratings)
    print("in order:", in_order)
    assert in_order >= 38


@pytest.mark.parametrize("strength", [750, 900, 1150, 1400, 1650, 1800])
def test_about_three_mixed_puzzles_in_four_are_solved(strength):
    _rating, results = simulate(strength, 600, Random(1))
    assert 0.68 < mean(results[20:]) < 0.82


def test_the_rating_catches_up_with_a_strong_player_within_fifty_puzzles():
    random = Random(1)
    assert mean(simulate(1800, 50, random)[0].points for _ in range(20)) > 1650


@pytest.mark.slow
def test_dealt_puzzles_order_players_and_are_solved_about_three_times_in_four():
    runs = [simulate(each, 50, Random(each), dealt_difficulty) for each in (850, 1150, 1450)]
    ratings = [rating.points for rating, _results in runs]
    assert ratings == sorted(ratings)
    assert 0.65 < mean(each for _rating, results in runs for each in results[10:]) < 0.85


@pytest.mark.parametrize(("points", "least", "most"), [(600, 0.6, 0.75), (1800, 0.65, 0.82)])
def test_the_weakest_and_the_strongest_players_are_dealt_puzzles_that_suit_them(
    points, least, most
):
    rating, random = Rating(points, 70), Random(1)
    kinds = [mixed_kind({}, rating, random) for _ in range(6)]
    chances = [rating.chance(dealt_difficulty(kind, rating, random)) for kind in kinds]
    assert least < mean(chances) < most


def test_the_strongest_players_get_long_proofs_without_flags():
    random = Random(1)
    for _ in range(6):
        puzzle = deal_for(Technique.COUNTING, Rating(1750, 70), random)
        assert max(puzzle.argument([cell]).proof.effort for cell in puzzle.goal) >= 7
        assert not puzzle.has_flags


def test_a_new_player_starts_with_the_easiest():
    random = Random(1)
    assert weakest_kind({}, Rating()) is Technique.SINGLE
    assert {mixed_kind({}, Rating(), random) for _ in range(2000)} == {Technique.SINGLE}
    assert deal_for(Technique.SINGLE, Rating(), random).has_flags


def test_some_puzzles_come_without_flags_once_their_technique_is_in_reach():
    random = Random(1)
    puzzles = [deal_for(Technique.REDUCED, Rating(1300, 70), random) for _ in range(10)]
    assert 0 < sum(not puzzle.has_flags for puzzle in puzzles) < 6


def test_most_puzzles_come_without_flags_for_the_strongest_players():
    random = Random(1)
    puzzles = [deal_for(Technique.REDUCED, Rating(1700, 70), random) for _ in range(20)]
    assert sum(not puzzle.has_flags for puzzle in puzzles) > 10


def test_a_skill_is_that_of_the_latest_answers():
    assert skill_of([]) == Skill() and Skill().share_text == Skill().time_text == ""
    skill = skill_of([2000, None, 90_000, 3100])
    assert (skill.share_text, skill.time_text) == ("75% of 4", "3.1\xa0s")
    assert skill_of([None] * 99 + [1000] * LATEST) == Skill(LATEST, LATEST, 1000)


@pytest.mark.parametrize("weak", [Skill(20, 10, 3000), Skill(20, 18, 9000)], ids=["misses", "slow"])
def test_the_choice_leans_towards_a_weak_technique(weak):
    skills = dict.fromkeys(TYPICAL_DIFFICULTY, Skill(20, 18, 3000))
    rating, random = Rating(1170, 70), Random(1)
    usual = Counter(mixed_kind(skills, rating, random) for _ in range(500))
    skills[Technique.ONE_TWO] = weak
    counts = Counter(mixed_kind(skills, rating, random) for _ in range(500))
    assert counts[Technique.ONE_TWO] > 1.15 * usual[Technique.ONE_TWO]
    assert weakest_kind(skills, rating) is Technique.ONE_TWO
