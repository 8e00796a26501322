"""These tests use a review in the window: its playback, graph and figures."""

from tkinter import ttk

import pytest

from minesweeper import Board
from minesweeper.controller.scene import Face
from minesweeper.core.metrics.catalogue import METRICS
from minesweeper.core.record.record import Move, Point, Press, Record, Verb
from minesweeper.core.rules.tiles import Highlight
from minesweeper.store import Store

# The click at 1 s is a forced guess.
OPENS = ((0, (1, 0)), (1000, (2, 0)), (2000, (4, 1)), (4000, (0, 1)))
RECORD = Record(
    Board.parse("*...*\n.....\n*...*"),
    tuple(Move(ms, Verb.OPEN, cell) for ms, cell in OPENS),
    (Point(0, 24, 8), Point(900, 40, 8, Press.CELL), Point(1000, 40, 8)),
)


@pytest.fixture
def watching(open_driver):
    return open_driver(record=RECORD)


def test_a_replay_runs_by_the_clock_at_its_speed(watching, clock):
    driver = watching
    assert driver.board == "HHHHH HHHHH HHHHH"
    clock.seconds += 1.35
    driver.until(lambda: driver.shown.pressed == {(2, 0)})
    assert (driver.shown.face, driver.shown.seconds) == (Face.SURPRISED, 1)
    assert driver.shown.path[-1] == RECORD.path[1]
    driver.key(*["Up"] * 9)
    clock.seconds += 0.25
    driver.until(lambda: driver.shown.seconds == 3)
    driver.key("space")
    clock.seconds += 9
    driver.until(lambda: not driver.timers)
    assert driver.shown.seconds == 3


def test_stepping_seeking_and_the_odds(watching):
    driver = watching
    driver.key("Right", "Right", "Left")
    assert driver.board == "H1HHH HHHHH HHHHH"
    driver.key("o")
    driver.settle()
    assert driver.shown.odds[0, 0] == pytest.approx(0.2)
    graph = driver.window.timeline.graph
    graph.event_generate("<ButtonPress-1>", x=graph.winfo_width(), y=5)
    assert (driver.shown.face, driver.shown.counter) == (Face.COOL, 0)


def test_a_replays_board_can_be_played(watching):
    watching.key("F3")
    assert (
        watching.shown.highlights == {(1, 0): Highlight.START} and watching.window.timeline is None
    )
    assert watching.controller.activity.play.board == RECORD.board


def test_watching_never_disturbs_the_game_under_way(driver, clock):
    driver.lose()
    driver.key("F2")
    driver.click((4, 4))
    board = driver.board
    driver.key("Control+r", "o", "End", "Control+z", "h")
    driver.click((0, 0))
    driver.click("face")
    clock.seconds += 30
    driver.key("Escape")
    game = driver.controller.activity.game
    assert (driver.board, game.paused, game.ms, game.conditions.helped) == (board, True, 0, False)


def badges(graph):
    return [graph.itemcget(item, "text") for item in graph.find_withtag("badge")]


def test_a_click_on_a_badge_stops_before_its_move(watching):
    driver, graph = watching, watching.window.timeline.graph
    driver.until(lambda: "survival" in driver.caption)
    assert badges(graph) == ["%"]
    x, y = graph.coords(graph.find_withtag("badge")[0])
    graph.event_generate("<ButtonPress-1>", x=x, y=y)
    graph.event_generate("<B1-Motion>", x=x + 1, y=y)
    driver.until(lambda: "Nothing was safe" in driver.caption)
    assert driver.caption.startswith("Forced guess, 20% risk.")
    assert driver.board == "H1HHH HHHHH HHHHH"


def test_the_summary_is_three_lines(watching):
    watching.until(lambda: "survival" in watching.caption)
    lines = watching.window.caption.text.get("1.0", "end").splitlines()
    assert [line.split()[0] for line in lines] == ["Won", "One", "Nothing"]


def test_the_badge_of_the_last_move_is_whole_and_under_the_graph(open_driver):
    driver = open_driver(record=RECORD._replace(moves=RECORD.moves[:2]))
    graph = driver.window.timeline.graph
    driver.key("m")
    driver.until(lambda: "Forced guess" in driver.caption)
    discs = [item for item in graph.find_all() if graph.type(item) == "image"]
    assert graph.bbox(*discs)[2] < graph.winfo_width() - 4


def test_the_controls_hold_still_through_every_moment_and_proof(watching):
    driver, places = watching, set()
    driver.until(lambda: "survival" in driver.caption)
    for key in "mhhmhhhmhhm":
        driver.key(key)
        driver.settle()
        buttons = driver.find(ttk.Button, driver.root)
        places.add(tuple((button.winfo_rootx(), button.winfo_rooty()) for button in buttons))
    assert len(places) == 1 and len(buttons) > 8


def test_the_figures_follow_the_replay_and_explain_themselves(watching):
    driver = watching
    driver.until(lambda: "survival" in driver.caption)
    size = driver.playfield.cell_size
    driver.press("Figures", driver.window.timeline)
    driver.settle()
    panel = driver.window.timeline.figures
    assert panel.itemcget("value0", "text") == "0.00\xa0s"
    driver.key("End")
    assert panel.itemcget("value0", "text") == "4.00\xa0s"
    x, y = panel.coords("value0")
    panel.event_generate("<Motion>", x=x, y=y)
    assert panel.itemcget("meaning", "text") == METRICS["seconds"].meaning
    driver.key("e", "e", "e")
    assert panel.itemcget("meaning", "text") == METRICS["bbbv"].meaning
    assert driver.playfield.cell_size == size
    driver.key("Escape")
    assert not panel.winfo_exists()


def test_the_graph_shows_the_best_game_and_the_gap(open_driver, monkeypatch):
    faster = RECORD._replace(moves=tuple(move._replace(ms=move.ms // 4) for move in RECORD.moves))
    monkeypatch.setattr(Store, "best_game", lambda *_: faster)
    driver = open_driver(record=RECORD)
    driver.until(lambda: "survival" in driver.caption)
    driver.key("End")
    graph = driver.window.timeline.graph
    assert graph.find_withtag("best")
    assert graph.itemcget("gap", "text") == "3.0\xa0s behind your best"
