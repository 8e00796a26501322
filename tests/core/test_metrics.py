"""These tests compare the metrics with `ms_toollib`, and with replaying each moment afresh."""

import json
import random

import pytest

from minesweeper import Board
from minesweeper.core.metrics.basic import counts_of
from minesweeper.core.metrics.board import board_metrics
from minesweeper.core.metrics.catalogue import METRICS, defined_metrics
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Move, Point, Press, Record, Verb
from minesweeper.core.rules.game_state import GameState
from tests.formats.games import WON, load, random_game
from tests.shared import SHARED, needs_shared


@pytest.fixture
def toollib():
    return pytest.importorskip("ms_toollib")


def grid(board):
    """Return the board as `ms_toollib` takes it: rows of numbers, with -1 for a mine."""
    cells = [-1 if index in board.mined else number for index, number in enumerate(board.numbers)]
    return [cells[start : start + board.width] for start in range(0, len(cells), board.width)]


@needs_shared
def test_the_samples_give_their_published_metrics():
    expected = json.loads((SHARED / "samples" / "figures.json").read_text(encoding="utf-8"))
    for name, values in expected.items():
        metrics = MetricsOverTime(load(str(SHARED / "replays" / name))).final
        values |= {"efficiency": values.pop("ioe"), "path": values.pop("path_floored")}
        values["stnb"] = values["stnb"] or None  # The library's 0 means that there is none.
        is_board = values["seconds"] is None
        for key in metrics.board._fields if is_board else values.keys() - {"source"}:
            assert METRICS[key].value(metrics) == pytest.approx(values[key], abs=1e-6), (name, key)


@needs_shared
@pytest.mark.parametrize("every", [10, pytest.param(1, marks=pytest.mark.slow)])
def test_real_games_are_counted_as_ms_toollib_counts_them(toollib, every):
    paths = sorted((SHARED / "samples" / "archive").glob("*.avf"))[::every]
    assert paths
    for path in map(str, paths):
        video, ours = toollib.AvfVideo(path), MetricsOverTime(load(path)).final
        video.parse()
        video.analyse()
        video.current_time = 1e9
        theirs = video.left, video.right, video.double, video.ce, video.path, video.stnb
        assert (*ours.counts[3:], ours.effective, ours.path, ours.stnb) == pytest.approx(theirs)
        assert ours.board == (video.bbbv, video.op, video.isl, video.zini)


def test_zini_breaks_ties_column_by_column():
    assert board_metrics(Board.parse("*....\n...*.\n.*...\n.....")) == (12, 1, 1, 8)


def test_random_boards_measure_as_in_ms_toollib(toollib):
    rng = random.Random(1)
    for seed in range(150):
        width, height = rng.randint(2, 20), rng.randint(2, 16)
        board = Board.random(width, height, int(width * height * rng.random() ** 2), seed=seed)
        theirs = toollib.Board(grid(board))
        assert board_metrics(board) == (theirs.bbbv, theirs.op, theirs.isl, theirs.zini), board


@pytest.mark.parametrize("games", [100, pytest.param(400, marks=pytest.mark.slow)])
def test_clumsy_starts_are_counted_as_ms_toollib_counts_them(toollib, games):
    buttons = {Verb.OPEN: ("lc", "lr"), Verb.CHORD: ("mc", "mr")}
    forgotten = 0
    for seed in range(games):
        rng, play = random.Random(seed), GameState(Board.random(3, 3, 2, seed=seed))
        theirs = toollib.MinesweeperBoard(grid(play.board))
        while not play.is_over:
            cell, verb = (rng.randrange(3), rng.randrange(3)), rng.choice([*buttons, None, None])
            if play.status == "ready" and verb is Verb.OPEN and rng.random() < 0.7:
                cell = None
            elif play.status == "ready" and play.next_mark(cell, False) is Verb.CLEAR:
                verb = None  # After a left click on an early flag, the library holds the button.
            play.apply(Move(0, verb or play.next_mark(cell, False), cell))
            for event in buttons.get(verb, ("rc", "rr")):
                theirs.step(event, cell[::-1] if cell else (3, 3))
        ours = MetricsOverTime(Record(play.board, tuple(play.moves))).final
        assert ours.counts == counts_of(play)
        expected = theirs.left, theirs.right, theirs.double, theirs.ce
        assert (*ours.counts[3:], ours.effective) == expected, play.moves
        forgotten += ours.counts.clicks < len(play.moves)
    assert forgotten > games / 5


def test_each_moment_has_the_counts_of_the_game_so_far():
    for seed in range(15):
        record = random_game(seed)
        over_time, play = MetricsOverTime(record), GameState(record.board)
        for made, move in enumerate(record.moves, 1):
            play.apply(move)
            metrics = over_time.after(made)
            if play.first_click:  # Before it, whether a click counts depends on what follows.
                assert metrics.counts == counts_of(play)
            assert 0 <= metrics.wasted <= metrics.counts.clicks


def test_a_time_between_moves_has_its_own_clock_and_path():
    before = Point(0, 40, 8), Point(0, 8, 8, Press.CELL)
    path = *before, Point(0, 8, 8), Point(100, 11, 12), Point(200, -5, 12), Point(300, 41, 12)
    idle = Move(250, Verb.CHORD, (0, 0))
    over_time = MetricsOverTime(WON._replace(moves=(WON.moves[0], idle, WON.moves[1]), path=path))
    taken = [over_time.at(ms) for ms in (-1, 0, 250, 9000)]
    assert [(r.seconds, r.counts.solved_bbbv, r.wasted, r.path) for r in taken] == [
        (0, 0, 0, 0),
        (0, 1, 0, 0),
        (0.25, 1, 1, 5),
        (0.5, 2, 1, 35),
    ]
    assert (taken[2].estimated_seconds, over_time.pace) == (0.5, [(0, 1), (500, 2)])


def test_only_defined_metrics_are_listed_and_each_fits_a_row():
    over_time = MetricsOverTime(WON)
    assert METRICS.keys() - {metric.id for metric in defined_metrics(over_time.final)} == {
        "stnb",
        "path",
    }
    assert [METRICS["bbbv_per_second"].text(over_time.at(ms)) for ms in (10, 500)] == ["–", "4.00"]
    assert max(len(metric.meaning) for metric in METRICS.values()) <= 50
