from tkinter import ttk

import pytest

from minesweeper import Board
from minesweeper.controller.scene import Face
from minesweeper.core.figure_table import FIGURES
from minesweeper.core.record import Move, Point, Press, Record, Verb
from minesweeper.core.tiles import Highlight
from minesweeper.store import Store

# The click at 1 s is a forced guess.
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
    desk.key("o")
    desk.settle()
    assert desk.shown.odds[0, 0] == pytest.approx(0.2)
    graph = desk.window.timeline.graph
    graph.event_generate("<ButtonPress-1>", x=graph.winfo_width(), y=5)
    assert (desk.shown.face, desk.shown.counter) == (Face.COOL, 0)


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


def badges(graph):
    return [graph.itemcget(item, "text") for item in graph.find_withtag("badge")]


def test_a_click_on_a_badge_stops_before_its_move(watching):
    desk, graph = watching, watching.window.timeline.graph
    desk.until(lambda: "survival" in desk.caption)
    assert badges(graph) == ["%"]
    x, y = graph.coords(graph.find_withtag("badge")[0])
    graph.event_generate("<ButtonPress-1>", x=x, y=y)
    graph.event_generate("<B1-Motion>", x=x + 1, y=y)
    desk.until(lambda: "Nothing was safe" in desk.caption)
    assert desk.caption.startswith("Forced guess, 20% risk.")
    assert desk.board == "H1HHH HHHHH HHHHH"


def test_the_summary_is_three_lines(watching):
    watching.until(lambda: "survival" in watching.caption)
    lines = watching.window.caption.text.get("1.0", "end").splitlines()
    assert [line.split()[0] for line in lines] == ["Won", "One", "Nothing"]


def test_the_badge_of_the_last_move_is_whole_and_under_the_graph(open_desk):
    desk = open_desk(record=RECORD._replace(moves=RECORD.moves[:2]))
    graph = desk.window.timeline.graph
    desk.key("m")
    desk.until(lambda: "Forced guess" in desk.caption)
    discs = [item for item in graph.find_all() if graph.type(item) == "image"]
    assert graph.bbox(*discs)[2] < graph.winfo_width() - 4


def test_the_controls_hold_still_through_every_moment_and_proof(watching):
    desk, places = watching, set()
    desk.until(lambda: "survival" in desk.caption)
    for key in "mhhmhhhmhhm":
        desk.key(key)
        desk.settle()
        buttons = desk.find(ttk.Button, desk.root)
        places.add(tuple((button.winfo_rootx(), button.winfo_rooty()) for button in buttons))
    assert len(places) == 1 and len(buttons) > 8


def test_the_figures_follow_the_replay_and_explain_themselves(watching):
    desk = watching
    desk.until(lambda: "survival" in desk.caption)
    size = desk.playfield.cell_size
    desk.press("Figures", desk.window.timeline)
    desk.settle()
    panel = desk.window.timeline.figures
    assert panel.itemcget("value0", "text") == "0.00 s"
    desk.key("End")
    assert panel.itemcget("value0", "text") == "4.00 s"
    x, y = panel.coords("value0")
    panel.event_generate("<Motion>", x=x, y=y)
    assert panel.itemcget("meaning", "text") == FIGURES["seconds"].meaning
    desk.key("e", "e", "e")
    assert panel.itemcget("meaning", "text") == FIGURES["bbbv"].meaning
    assert desk.playfield.cell_size == size
    desk.key("Escape")
    assert not panel.winfo_exists()


def test_the_graph_shows_the_best_game_and_the_gap(open_desk, monkeypatch):
    faster = RECORD._replace(moves=tuple(move._replace(ms=move.ms // 4) for move in RECORD.moves))
    monkeypatch.setattr(Store, "best_game", lambda *_: faster)
    desk = open_desk(record=RECORD)
    desk.until(lambda: "survival" in desk.caption)
    desk.key("End")
    graph = desk.window.timeline.graph
    assert graph.find_withtag("best")
    assert graph.itemcget("gap", "text") == "3.0 s behind your best"
