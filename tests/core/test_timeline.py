"""These tests cover seeking and stepping through a recorded game."""

import random

import pytest

from minesweeper import Board
from minesweeper.core.record.record import Move, Point, Record, Verb
from minesweeper.core.record.timeline import START_MS, Timeline
from minesweeper.core.rules.game_state import GameState
from tests.games import random_record


@pytest.mark.parametrize("seed", range(10))
def test_seeking_in_any_order_shows_the_game_as_it_was(seed):
    record, rng = random_record(seed), random.Random(seed)
    timeline = Timeline(record)
    for _ in range(30):
        ms = rng.randint(START_MS, timeline.end_ms)
        timeline.seek(ms)
        then = GameState(record.board, [move for move in record.moves if move.ms <= ms])
        assert (timeline.tiles, timeline.status) == (then.tiles, then.status)
        assert GameState(record.board, timeline.so_far.moves).tiles == then.tiles


def test_a_step_skips_useless_clicks_and_stops_at_the_ends():
    opens = [(0, (0, 0)), (500, (0, 0)), (1500, (4, 0))]
    moves = tuple(Move(ms, Verb.OPEN, cell) for ms, cell in opens)
    timeline = Timeline(Record(Board.parse("..*.."), moves))
    seen = []
    for step in (-1, 1, 1, 1, -1, -1):
        timeline.step(step)
        seen.append((timeline.status, timeline.seconds))
    ready, playing, won = ("ready", 0), ("playing", 1), ("won", 2)
    assert seen == [ready, playing, won, won, playing, ready]


def test_a_resting_pointer_stays_where_it_was():
    path = (Point(0, 8, 8), Point(100, 20, 8), Point(5000, 70, 8))
    timeline = Timeline(Record(Board.parse("..*.."), (Move(6000, Verb.OPEN, (0, 0)),), path))
    timeline.seek(4000)
    assert timeline.path == (path[1],)
