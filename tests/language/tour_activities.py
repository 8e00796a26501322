"""Lead a controller through every activity, for the tour of every screen.

Each function yields a name whenever there is something to look at, after it has checked that the
screen shows what the name says. `run` runs a command in the front end and returns whether it could.
"""

from minesweeper.coach.lessons.lessons import LESSONS
from minesweeper.coach.puzzles.kinds import Decision
from minesweeper.coach.puzzles.topics import TOPICS, Mix
from minesweeper.coach.techniques import Technique
from minesweeper.controller.daily.activity import DailyActivity
from minesweeper.controller.input.commands import Command
from minesweeper.controller.practice.sprint import SprintActivity
from minesweeper.controller.scene import Face
from minesweeper.core.rules.mode import Mode
from tests.games import begin, caption_text, lose, wait_until_idle
from tests.reviews import slow_win

_HINT_STAGES = 3
_MISSED_TOPICS = Mix.MIXED, Technique.GUESS, Decision.FIFTY_FIFTY  # Each has its own verdicts.


def activities(controller, run, wait):
    """Visit each activity. `wait` moves the controller's clock on by some seconds."""

    def press(command):
        """Run a command, and check that the board or the text under it changes."""
        before = controller.activity.scene(), caption_text(controller)
        assert run(command), f"{command} is not available"
        wait_until_idle(controller)
        assert (controller.activity.scene(), caption_text(controller)) != before, command

    yield from _game(controller, press)
    yield from _review_of_a_loss(controller)
    yield from _review_of_a_win(controller, run, press)
    controller.new_game()
    for number, lesson in enumerate(LESSONS):
        controller.learn(number)
        assert controller.activity.tutor.lesson is lesson
        yield f"lesson-{number + 1}"
    yield from _puzzles(controller, press, wait)
    yield from _set_of_puzzles(controller, press, wait)
    controller.new_game()
    controller.daily()
    wait_until_idle(controller)
    assert isinstance(controller.activity, DailyActivity)
    yield "daily"


def _game(controller, press):
    controller.choose_mode(Mode.CLASSIC)
    assert controller.store.settings.mode is Mode.CLASSIC
    yield "mode-chosen"
    controller.open(slow_win()._replace(moves=()))
    begin(controller)
    game = controller.activity
    for stage in range(1, _HINT_STAGES + 1):
        press(Command.HINT)
        assert game.advisor.advice
        yield f"game-hint-{stage}"
    press(Command.ODDS)
    assert game.scene().odds
    yield "game-odds"
    press(Command.PAUSE)
    assert game.scene().paused
    yield "game-paused"
    press(Command.PAUSE)
    assert not game.scene().paused
    yield "game-resumed"


def _review_of_a_loss(controller):
    controller.new_game()
    lose(controller)
    assert controller.activity.scene().face is Face.DEAD
    yield "lost"
    review = _review(controller, controller.activity.game.record, why_lost=True)
    assert review.timeline.final.status == "lost"
    assert review.review_model().card
    yield "review-of-a-loss"


def _review_of_a_win(controller, run, press):
    controller.new_game()
    review = _review(controller, slow_win())
    assert not review.review_model().card
    yield "review"
    for name, command in ("moment", Command.NEXT_MOMENT), ("reason", Command.HINT):
        press(command)
        assert review.navigator.shown
        yield f"review-{name}"
    for number in 1, 2:
        press(Command.NEXT_PART)
        assert review.review_model().part
        yield f"review-time-{number}"
    press(Command.PATH)
    assert review.path_shown
    assert review.scene().traces.clicks
    yield "review-path"
    press(Command.PATH)
    press(Command.STEP_BACK)  # A finished game has no odds.
    press(Command.ODDS)
    assert review.scene().odds
    yield "review-odds"
    run(Command.NEXT_FIGURE)
    assert review.review_model().explained is not None
    yield "review-figures"
    press(Command.ADVICE)  # This comes last, because it leaves the review.
    assert isinstance(controller.activity, SprintActivity)
    yield "sprint-from-the-advice"


def _review(controller, record, why_lost=False):
    """Open a review, and return it once its analysis is done."""
    controller.review(record, why_lost)
    while controller.activity.ms_to_wake == 0:
        controller.activity.wake()
    return controller.activity


def _puzzles(controller, press, wait):
    for topic in TOPICS:
        puzzles = _practise(controller, topic)
        assert isinstance(puzzles, SprintActivity) if topic is Mix.SPRINT else puzzles.current
        assert topic.label in puzzles.title
        yield f"puzzles-{topic.value}"
        if topic is Mix.MIXED:
            for number in 1, 2:
                press(Command.HINT)
                yield f"puzzle-hint-{number}"
            press(Command.NEXT)
            assert puzzles.takes_moves
            yield "puzzle-after-a-skip"
        if topic in _MISSED_TOPICS:
            wait(2)
            _answer(puzzles, is_right=False)
            assert not puzzles.takes_moves
            yield f"puzzles-{topic.value}-missed"
            press(Command.HINT)
            yield f"puzzles-{topic.value}-explained"


def _set_of_puzzles(controller, press, wait):
    puzzles = _practise(controller, Technique.SINGLE)
    solved = 0
    while puzzles.current is not None:
        wait(2)
        _answer(puzzles, is_right=True)
        assert Command.OPEN in puzzles.actions()  # It goes on from an answered puzzle.
        assert puzzles.takes_moves
        if (solved := solved + 1) == 1:
            yield "puzzle-solved"
        press(Command.NEXT)
    assert Command.CHOOSE_PUZZLES in puzzles.caption().buttons
    yield "end-of-a-set"


def _practise(controller, topic):
    """Open a topic, and return its activity once the first position is there."""
    controller.new_game()
    controller.practise(topic)
    wait_until_idle(controller)
    return controller.activity


def _answer(activity, is_right):
    """Answer the puzzle on screen. It must be one with a `goal` if the answer is to be right."""
    puzzle = activity.current.puzzle
    if not is_right:
        activity.open(min(puzzle.covered - puzzle.answers))
        return
    for cell in puzzle.goal - puzzle.safe:
        activity.mark(cell, False)
    for cell in puzzle.goal & puzzle.safe:
        activity.open(cell)
