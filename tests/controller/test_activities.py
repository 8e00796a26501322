"""These tests check that the player's own game waits under other activities, and comes back."""

import pytest

from minesweeper import Board
from minesweeper.controller.input.commands import Command
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from tests.games import Clock, begin, caption_text, lose, run_if_available, start, win

pytestmark = pytest.mark.usefixtures("repeatable_boards")

BOARD = Board.parse("*....\n.....\n...*.")
REPLAY = Record(BOARD, (Move(0, Verb.OPEN, (4, 0)), Move(900, Verb.OPEN, (0, 0))))


def try_a_replay(controller):
    controller.open(REPLAY)
    run_if_available(controller, Command.RETRY)
    controller.activity.open((4, 0))


def play_a_file(controller):
    controller.open(Record(BOARD))
    controller.activity.open((0, 0))
    run_if_available(controller, Command.RETRY)


OTHER_ACTIVITIES = [try_a_replay, play_a_file, lambda controller: controller.learn(0)]


@pytest.mark.parametrize("way_back", [Command.BACK, Command.NEW, Command.EXPERT])
@pytest.mark.parametrize("show_other", OTHER_ACTIVITIES)
def test_a_game_under_way_waits_and_comes_back(home, show_other, way_back):
    clock = Clock()
    controller = start(home, clock)
    begin(controller)
    mine = controller.activity
    show_other(controller)
    clock.seconds += 60
    while controller.depth:
        run_if_available(controller, way_back)
    assert controller.activity is mine and (mine.game.paused, mine.game.ms) == (True, 0)
    assert controller.store.scores()[Mode.CLASSIC]["beginner"].played == 0
    mine.resume()
    win(controller)
    assert controller.store.scores()[Mode.CLASSIC]["beginner"].won == 1
    controller.close()


def test_a_level_chosen_over_a_waiting_game_is_the_next_one(home):
    controller = start(home)
    begin(controller)
    try_a_replay(controller)
    run_if_available(controller, Command.EXPERT)
    assert "waited" in caption_text(controller)
    run_if_available(controller, Command.NEW)
    assert controller.activity.field == LEVELS["expert"]


def test_a_game_that_waits_when_the_program_closes_is_there_at_the_next_start(home):
    controller = start(home)
    begin(controller)
    board = controller.activity.play.board
    try_a_replay(controller)
    controller.close()
    later = start(home)
    assert later.activity.play.board == BOARD
    run_if_available(later, Command.NEW)
    assert later.activity.play.board == board and later.activity.game.paused
    later.close()


def test_going_back_and_forth_does_not_grow_the_stack(home):
    controller = start(home)
    lose(controller)
    for _ in range(5):
        run_if_available(controller, Command.REVIEW)
        run_if_available(controller, Command.RETRY)
        controller.activity.open(max(controller.activity.play.board.mines))
    assert controller.depth == 2
    controller.close()


def test_an_abandoned_game_can_be_reviewed_but_not_one_under_way(home):
    controller = start(home)
    begin(controller)
    board = controller.activity.play.board
    controller.activity.mark(min(board.mines), False)
    assert Command.REVIEW not in controller.actions()
    run_if_available(controller, Command.NEW)
    assert run_if_available(controller, Command.REVIEW) and controller.depth == 1
    controller.close()


def test_review_means_the_game_that_ended_last_whatever_covers_it(home):
    controller = start(home)
    for level in (Command.EXPERT, Command.INTERMEDIATE):
        run_if_available(controller, level)
        lose(controller)
    controller.learn(0)
    run_if_available(controller, Command.REVIEW)
    assert controller.activity.scene().field == LEVELS["intermediate"]
    controller.close()


def test_a_win_that_is_undone_and_redone_asks_for_no_name_again(home):
    controller = start(home)
    win(controller)
    controller.name_best_time("Zoë")
    run_if_available(controller, Command.UNDO)
    run_if_available(controller, Command.REDO)
    assert controller.new_best is None
