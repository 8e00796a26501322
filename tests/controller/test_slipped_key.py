"""These tests check that Undo brings back a game that a slipped key has replaced."""

import pytest

from minesweeper.controller.input.commands import Command
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from tests.games import Clock, begin, run_if_available, start, win

pytestmark = pytest.mark.usefixtures("repeatable_boards")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def controller(home, clock):
    controller = start(home, clock)
    controller.choose_level("intermediate")
    begin(controller)
    yield controller
    controller.close()


def played_and_won(home):
    return Store(str(home)).scores()[Mode.CLASSIC]["intermediate"][:2]


@pytest.mark.parametrize(
    "slips", [[Command.BEGINNER], [Command.NEW], [Command.RETRY], [Command.EXPERT, Command.NEW]]
)
def test_undo_brings_the_game_back_uncounted_and_without_help(controller, home, clock, slips):
    clock.seconds += 5
    before = controller.activity.scene()
    for slip in slips:
        run_if_available(controller, slip)
    assert controller.activity.scene().tiles != before.tiles
    assert controller.caption().aside == "Ctrl+Z brings your last game back."
    clock.seconds += 60
    run_if_available(controller, Command.UNDO)
    assert controller.activity.scene() == before and played_and_won(home) == (0, 0)
    assert controller.next_level == Store(str(home)).settings.level == "intermediate"
    win(controller)
    assert played_and_won(home) == (1, 1) and controller.new_best.ms == 5000


@pytest.mark.parametrize("move", ["open", "review", "close"])
def test_the_game_counts_as_lost_once_it_cannot_come_back(controller, home, move):
    controller.activity.mark(min(controller.activity.play.board.mines), False)
    earlier = controller.activity
    controller.new_game()
    controller.activity.open(None)  # A click beside the board is no move.
    assert played_and_won(home) == (0, 0)
    {
        "open": lambda: begin(controller),
        "review": lambda: run_if_available(controller, Command.REVIEW),
        "close": controller.close,
    }[move]()
    assert played_and_won(home) == (1, 0)
    if move != "close":
        for command in (Command.BACK, Command.UNDO, Command.UNDO):
            if action := controller.actions().get(command):
                action.run()
        assert controller.main_game is not earlier


def test_the_flag_that_the_slipped_finger_meant_does_not_lose_the_game(controller, home):
    earlier = controller.activity
    run_if_available(controller, Command.BEGINNER)
    controller.activity.mark((0, 0), False)
    controller.activity.open((0, 0))  # A flagged cell does not open.
    run_if_available(controller, Command.UNDO)
    assert controller.activity is earlier and played_and_won(home) == (0, 0)


def test_a_finished_game_does_not_come_back(controller):
    win(controller)
    controller.new_game()
    assert Command.UNDO not in controller.actions()


def test_saving_a_retry_shows_the_mines_so_the_game_cannot_come_back(controller, home, tmp_path):
    run_if_available(controller, Command.RETRY)
    controller.activity.saver(str(tmp_path / "board.mbf"))
    assert played_and_won(home) == (1, 0) and Command.UNDO not in controller.actions()
