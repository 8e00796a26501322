"""Check that each lesson needs the technique that it teaches, and that no move can lose one."""

import re
from itertools import combinations
from random import Random

import pytest

from minesweeper.coach.lessons.lessons import LESSONS, RULES
from minesweeper.coach.lessons.tutor import Tutor
from minesweeper.coach.techniques import Technique, easiest_technique
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.tiles import COVERED, Highlight
from minesweeper.solver import hint, probabilities
from tests.solver.support.proof_checker import all_numbers, around, proves

NUMBERS, FLAGS, CHORDING, ONE_ONE, ONE_TWO, ONE_TWO_ONE, *_LATER = LESSONS
REDUCED, COUNTING, GUESSING, FIRST_WIN = _LATER
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)


def settles(lesson, numbers, cell, use_count=False):
    """Return whether these numbers decide a cell, given the lesson's flags."""
    position = Tutor(lesson).play.position
    flags = set(lesson.cells("F"))
    covered = set(lesson.cells("F*!.o"))
    only_flags = [at for at in all_numbers(position) if around(at) & covered <= flags]
    return proves(position, [*numbers, *only_flags], cell, use_count, cell in lesson.board.mines)


def fewest_numbers(lesson, cell):
    numbers = all_numbers(Tutor(lesson).play.position)
    for size in range(1, 4):
        if any(settles(lesson, some, cell) for some in combinations(numbers, size)):
            return size
    return None


@each_lesson
def test_a_lesson_starts_as_it_is_drawn(lesson):
    tutor = Tutor(lesson)
    assert str(tutor.play.position).split()[1:] == re.sub("[.*o!]", "H", lesson.drawing).split()
    assert tutor.play.field[:2] == (9, 6)
    assert (tutor.message, tutor.solved) == (lesson.intro, False)
    assert set(lesson.look) <= set(all_numbers(tutor.play.position))
    assert all(probabilities(tutor.play.position)[flag] == 1 for flag in lesson.cells("F"))


@pytest.mark.parametrize(
    ("lesson", "needed"),
    [(FLAGS, 1), (ONE_ONE, 2), (ONE_TWO, 2), (ONE_TWO_ONE, 3), (REDUCED, 2)],
    ids=lambda value: getattr(value, "title", value),
)
def test_the_marked_numbers_solve_a_lesson_and_fewer_cannot(lesson, needed):
    goal = lesson.cells("o!")
    assert all(settles(lesson, lesson.look, cell) for cell in goal)
    assert max(fewest_numbers(lesson, cell) for cell in goal) == needed


@pytest.mark.parametrize("lesson", [NUMBERS, CHORDING])
def test_the_marked_number_has_its_flag_and_frees_the_goal(lesson):
    (number,) = lesson.look
    assert len(around(number) & set(lesson.cells("F"))) == 1
    assert number in lesson.cells("1")
    assert around(number) & set(lesson.cells("*!.o")) == set(lesson.cells("o"))


@pytest.mark.parametrize(
    ("lesson", "name"), [(ONE_ONE, "1-1"), (ONE_TWO, "1-2"), (ONE_TWO_ONE, "1-2-1")]
)
def test_the_easiest_hint_in_a_pattern_lesson_is_that_pattern(lesson, name):
    assert f"the {name} pattern" in hint(Tutor(lesson).play.position).text


def test_the_counting_lesson_needs_the_count():
    numbers = all_numbers(Tutor(COUNTING).play.position)
    for cell in COUNTING.cells("o"):
        assert settles(COUNTING, COUNTING.look, cell, use_count=True)
        assert not settles(COUNTING, numbers, cell)


def test_the_lesson_on_known_mines_is_a_1_2_only_once_they_are_taken_off():
    position = Tutor(REDUCED).play.position
    assert easiest_technique(position, probabilities(position)) is Technique.REDUCED
    flags = set(REDUCED.cells("F"))
    shown = [position.tiles[position.field.index_of(cell)] for cell in REDUCED.look]
    assert shown == [2, 3] and [len(around(cell) & flags) for cell in REDUCED.look] == [1, 1]


def test_the_guessing_lesson_wants_the_guess_that_a_hint_would_make():
    position = Tutor(GUESSING).play.position
    odds, found = probabilities(position), hint(position)
    assert found.kind == "guess" and found.cell in GUESSING.cells("o")
    for corner in GUESSING.cells("o"):
        tutor = Tutor(GUESSING)
        assert odds[corner] == min(odds.values())
        assert tutor.act(Verb.OPEN, corner) and tutor.solved


def test_the_last_lesson_is_won_with_what_the_others_taught():
    tutor = Tutor(FIRST_WIN)
    while not tutor.solved:
        found = hint(tutor.play.position)
        assert "1-1 pattern" in found.text or "already touches" in found.text
        assert tutor.act(Verb.OPEN, found.cell)
    assert (tutor.play.status, tutor.message) == ("won", FIRST_WIN.learned)


@pytest.mark.parametrize("lesson", LESSONS[:-2], ids=lambda lesson: lesson.title)
def test_the_moves_asked_for_solve_a_lesson(lesson):
    tutor = Tutor(lesson)
    for cell in lesson.look if lesson.verb is Verb.CHORD else lesson.cells("o!"):
        assert not tutor.solved
        assert tutor.act(lesson.verb, cell)
    assert (tutor.solved, tutor.message) == (True, lesson.learned)


@pytest.mark.parametrize(
    ("lesson", "verb", "cell", "answer"),
    [
        (FLAGS, Verb.OPEN, (8, 2), "The framed 2 touches only two covered cells"),
        (NUMBERS, Verb.OPEN, (0, 0), "a guess"),
        (NUMBERS, Verb.FLAG, (3, 2), "The framed 1 already touches one flagged mine"),
        (NUMBERS, Verb.FLAG, (1, 0), "Nothing proves"),
        (CHORDING, Verb.OPEN, (4, 2), "Chord on the framed number"),
        (GUESSING, Verb.OPEN, (4, 2), "risk is 33%. Away from the framed number it is only 7%"),
        (GUESSING, Verb.OPEN, (6, 4), "no cell is safer. But it has eight neighbours"),
        (ONE_ONE, Verb.CHORD, (0, 3), "needs one flag"),
        (
            ONE_ONE,
            Verb.FLAG,
            (2, 2),
            "The framed 1 on the left has its mine in one of the two blue",
        ),
    ],
)
def test_a_wrong_move_is_answered_and_not_made(lesson, verb, cell, answer):
    tutor = Tutor(lesson)
    before = tutor.play.position
    assert not tutor.act(verb, cell)
    assert answer in tutor.message
    assert "blue" not in tutor.plain_message
    assert Highlight.LOOK in tutor.highlights.values()
    assert tutor.play.position == before


@each_lesson
@pytest.mark.parametrize("games", [1, pytest.param(4, marks=pytest.mark.slow)])
def test_random_moves_never_lose_and_end_by_solving(lesson, games):
    for seed in range(games):
        random, tutor = Random(seed), Tutor(lesson)
        width, height, _ = tutor.play.field
        for _ in range(20_000):
            verb = random.choice([Verb.OPEN, Verb.FLAG, Verb.CHORD])
            before = bytes(tutor.play.tiles)
            made = tutor.act(verb, (random.randrange(width), random.randrange(height)))
            assert made == (tutor.play.tiles != before)
            assert tutor.play.status != "lost"
            assert len(tutor.plain_message) <= 300
            if tutor.solved:
                break
        assert tutor.solved
        is_open = [
            tutor.play.tiles[tutor.play.field.index_of(c)] < COVERED for c in lesson.cells("o")
        ]
        assert (any if lesson.is_guess else all)(is_open)


def test_no_text_names_a_control():
    texts = [*RULES, *(text for each in LESSONS for text in (each.task, each.intro, each.learned))]
    assert not re.search(r"(?i)click|button|\bkey|press|mouse", " ".join(texts))


@pytest.mark.parametrize(("cell", "mark"), [((4, 2), Highlight.WRONG), ((6, 4), Highlight.GUESS)])
def test_a_refused_guess_is_marked_wrong_only_if_another_cell_is_safer(cell, mark):
    tutor = Tutor(GUESSING)
    assert not tutor.act(Verb.OPEN, cell)
    assert tutor.highlights[cell] is mark


def test_an_unproven_flag_is_told_the_chance_of_a_mine():
    tutor = Tutor(GUESSING)
    assert not tutor.act(Verb.FLAG, (4, 2))
    assert "its chance is 33%" in tutor.message
