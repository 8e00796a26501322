import pytest

from minesweeper.coach.lessons.lessons import LESSONS
from minesweeper.controller.controller import Launch
from minesweeper.controller.practice.results import Results
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.field import LEVELS
from minesweeper.store import Store
from tests.terminal.support.player import Player


@pytest.mark.parametrize("size", [(80, 24), (50, 20)])
def test_a_puzzle_is_solved_another_missed_and_both_are_listed(size):
    player = Player(size=size)
    player.choose("Choose Puzzles")
    assert "▸ Suggested" in player.text
    player.choose("1-2-1")
    puzzle = player.controller.activity.current.puzzle
    player.now += 3
    for cell in sorted(puzzle.goal):
        assert "10 puzzles left" in player.text
        player.go_to(cell)
        player.press(" " if cell in puzzle.safe else "f")
    assert "Right, in 3.0" in player.text
    player.now += 1
    player.press(" ")
    puzzle = player.controller.activity.current.puzzle
    player.now += 1
    player.go_to(min(puzzle.goal - puzzle.safe))
    player.press(" ")
    assert "That one is a mine." in player.text and "✗" in player.text
    player.press("escape")
    assert "1-2-1 50% of 2 solved 3.0 s" in player.text
    assert f"Your rating is {Results(Store().practice).points:,}." in player.text


def test_the_suggested_set_is_one_step_from_the_list_and_the_sprint():
    player = Player()
    player.choose("Puzzles")
    assert "10 puzzles left" in player.text
    player.press("t")
    player.choose("Sprint")
    assert "You have one minute" in player.text
    player.press("escape")
    assert "10 puzzles left" in player.text
    player.press("escape")
    assert "Beginner" in player.text and "Lessons" in player.text


def test_the_lessons_can_be_skipped_and_their_list_keeps_the_place():
    player = Player()
    player.choose("Lessons")
    player.press(" ", "tab", "tab", "b", "tab", "tab")
    assert LESSONS[3].task in player.text
    player.go_to(*LESSONS[3].cells("o"))
    player.press(" ", "escape")
    assert f"{LESSONS[3].title} ✓ solved" in player.text
    assert f"▸ 5. {LESSONS[4].title}" in player.text


def test_a_correction_leaves_the_task_in_view():
    player = Player()
    player.press("f1", " ", " ")
    assert LESSONS[0].intro in player.text and "press Space" in player.text
    player.go_to(LESSONS[0].cells("o")[0])
    player.press("q")
    assert f"{LESSONS[0].task} No flag there: that cell is safe." in player.text


@pytest.mark.parametrize("size", [(80, 24), (40, 14)])
def test_the_lessons_can_be_solved_and_leave_the_game_alone(size):
    player = Player(Launch(field=LEVELS["intermediate"]), size=size)
    player.press(" ")
    board, scores = player.lines, Store().scores()
    player.press("?", " ", " ")
    for lesson in LESSONS:
        assert lesson.task in player.text and lesson.intro in player.text
        cells = {Verb.CHORD: lesson.look, Verb.OPEN: lesson.cells("o")}
        for cell in list(cells.get(lesson.verb, lesson.cells("!"))) * 9:
            if "Well done!" not in player.text:
                player.go_to(cell)
                player.press("q" if lesson.verb is Verb.FLAG else " ")
        assert lesson.learned in player.text
        player.press(" ")
    assert "Every lesson is solved." in player.text
    player.press("escape", "escape")
    assert (player.lines, Store().scores()) == (board, scores)
