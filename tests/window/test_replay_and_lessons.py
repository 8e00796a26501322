import pytest

from minesweeper import Board
from minesweeper.controller.scene import Face
from minesweeper.core.record import Move, Point, Press, Record, Verb
from minesweeper.core.tiles import Highlight

# The click at 1 s is a forced guess, and the one at 2 s is a guess beside safe cells.
OPENS = ((0, (1, 0)), (1000, (2, 0)), (2000, (4, 1)), (4000, (0, 1)))
RECORD = Record(
    Board.parse("*...*\n.....\n*...*"),
    tuple(Move(ms, Verb.OPEN, cell) for ms, cell in OPENS),
    (Point(0, 24, 8), Point(900, 40, 8, Press.CELL), Point(1000, 40, 8)),
)


@pytest.fixture
def watching(open_desk):
    return open_desk(record=RECORD)


def test_a_replay_runs_by_the_clock_at_its_speed(watching, clock):
    desk = watching
    assert desk.board == "HHHHH HHHHH HHHHH"
    clock.seconds += 1.35
    desk.until(lambda: desk.shown.pressed == {(2, 0)})
    assert (desk.shown.face, desk.shown.seconds) == (Face.SURPRISED, 1)
    assert desk.shown.path[-1] == RECORD.path[1]
    desk.key(*["Up"] * 9)
    clock.seconds += 0.25
    desk.until(lambda: desk.shown.seconds == 3)
    desk.key("space")
    clock.seconds += 9
    desk.until(lambda: not desk.timers)
    assert desk.shown.seconds == 3


def test_stepping_seeking_and_the_odds(watching):
    desk = watching
    desk.key("Right", "Right", "Left")
    assert desk.board == "H1HHH HHHHH HHHHH"
    desk.press("Odds", desk.window.caption)
    desk.settle()
    assert desk.shown.odds[0, 0] == pytest.approx(0.2)
    slider = desk.window.timeline.slider
    slider.event_generate("<ButtonPress-1>", x=slider.winfo_width(), y=5)
    assert (desk.shown.face, desk.shown.counter) == (Face.COOL, 0)


def test_the_timeline_marks_the_guesses(watching):
    replay, slider = watching.controller.activity, watching.window.timeline.slider
    watching.until(lambda: replay.guesses and replay.ms_to_wake != 0)
    assert replay.guesses
    marks = [item for item in slider.find_all() if slider.type(item) == "polygon"]
    assert len(marks) == len(replay.guesses) + len({guess.forced for guess in replay.guesses})


def test_a_replays_board_can_be_played(watching):
    watching.key("F3")
    assert (
        watching.shown.highlights == {(1, 0): Highlight.START} and watching.window.timeline is None
    )
    assert watching.controller.activity.play.board == RECORD.board


def test_watching_never_disturbs_the_game_under_way(desk, clock):
    desk.lose()
    desk.key("F2")
    desk.click((4, 4))
    board = desk.board
    desk.key("Control+r", "o", "End", "Control+z", "h")
    desk.click((0, 0))
    desk.click("face")
    clock.seconds += 30
    desk.key("Escape")
    game = desk.controller.activity.game
    assert (desk.board, game.paused, game.ms, game.conditions.helped) == (board, True, 0, False)
