"""These tests cover which moves a replay's button presses make."""

import pytest

from minesweeper.core.metrics.basic import counts_of
from minesweeper.core.record.record import Move, Point, Press, Verb
from minesweeper.formats.replays import events_in
from minesweeper.formats.replays.events_in import EventKind, MouseReader
from tests.formats.games import BOARD, played
from tests.formats.replays import clicks

START = "lc 0 0, lr 0 0, "
FLAGGED = START + "rc 2 0, rr 2 0, "


def record_of(events, **options):
    reader = MouseReader(BOARD, **options)
    reader.feed((ms, EventKind(kind), x, y) for ms, kind, x, y in events)
    return reader.record("", 0)


@pytest.mark.parametrize(
    ("events", "status", "left_right_chords"),
    [
        (FLAGGED + "lc 1 0, rc 1 0, lr 1 0, rr 1 0", "won", (1, 1, 1)),
        (FLAGGED + "rc 1 0, lc 1 0, rr 1 0, lr 1 0", "won", (1, 1, 1)),
        (FLAGGED + "mc 0 0, mr 1 0", "won", (1, 1, 1)),
        (FLAGGED + "m 1 0, m 1 0", "won", (1, 1, 1)),
        (FLAGGED + "sc 1 0, lr 1 0", "won", (1, 1, 1)),
        (FLAGGED + "cc 1 0, rr 1 0", "won", (1, 1, 1)),
        (FLAGGED + "rc 1 0, cc 1 0, lr 1 0", "won", (1, 1, 1)),
        (START + "rc 2 0, lc 1 0, lr 1 0", "won", (1, 1, 1)),
        ("pf 2 0, l 0 0, l 0 0, l 1 0, r 1 0, r 1 0", "won", (1, 1, 1)),
        (START + "rc 2 1, rr 2 1, mc 1 0, mr 1 0", "lost", (1, 1, 1)),
        # The left button has chorded, so its release on the mine opens nothing.
        (START + "lc 1 0, rc 1 0, rr 1 0, lr 2 0", "playing", (1, 0, 1)),
        (START + "lc 1 0, rc 1 0, rr 1 0, lr 1 0, lc 2 1, lr 2 1", "won", (2, 0, 1)),
        (START + "sc 1 0, lr 1 0, lc 2 1, lr 2 1", "won", (2, 0, 1)),
        (START + "lc 2 0, lr 2 1", "won", (2, 0, 0)),
        (START + "lr 2 0, rr 2 0", "playing", (1, 0, 0)),
        (START + "rc 2 1, rc 2 1, rr 2 1, lc 2 1, lr 2 1", "playing", (2, 1, 0)),
        (START + "lc 2 0, lr 3 0, rc -1 0, rr -1 0", "playing", (2, 1, 0)),
        (START + "rc 5 5, lc 5 5, lr 5 5, rr 5 5", "playing", (1, 0, 0)),
        (START + "rc 0 0, rr 0 0, lc 1 0, rc 1 0, lr 1 0", "playing", (1, 1, 1)),
        (START + "lc 2 0, lr 2 0, lc 2 1, lr 2 1", "lost", (2, 0, 0)),
    ],
)
def test_buttons_make_moves(events, status, left_right_chords):
    play = played(record_of(clicks(events)))
    assert (play.status, counts_of(play)[3:]) == (status, left_right_chords)


@pytest.mark.parametrize(
    ("question_marks", "verbs"),
    [(False, [Verb.FLAG, Verb.CLEAR, Verb.FLAG]), (True, [Verb.FLAG, Verb.QUESTION, Verb.CLEAR])],
)
def test_right_clicks_cycle_the_mark(question_marks, verbs):
    record = record_of(clicks(", ".join(["rc 2 0, rr 2 0"] * 3)), question_marks=question_marks)
    assert [move.verb for move in record.moves] == verbs


def test_the_clock_starts_at_the_first_click_that_opens_something():
    record = record_of(clicks("rc 2 0, rr 2 0, lc 2 0, lr 2 0, lc 0 0, lr 0 0, lc 2 1, lr 2 1"))
    assert [move.ms for move in record.moves] == [0, 0, 0, 200]


def test_time_never_runs_backwards():
    record = record_of(
        [(50, "lc", 8, 8), (60, "lr", 8, 8), (500, "lc", 40, 24), (10, "lr", 40, 24)]
    )
    assert record.moves[-1] == Move(440, Verb.OPEN, (2, 1))


def test_the_path_is_in_sixteenths_of_a_cell_and_shows_what_is_pressed():
    record = record_of(
        clicks("lc 0 0, lr 0 0, lc 1 0, rc 1 1, rr 1 1, mv -1 0", size=40), cell_size=40
    )
    assert record.path == (
        Point(0, 8, 8, Press.CELL),
        Point(0, 8, 8),
        Point(100, 24, 8, Press.CELL),
        Point(200, 24, 24, Press.BLOCK),
        Point(300, 24, 24),
        Point(400, -8, 8),
    )


def test_a_long_path_is_thinned_over_its_whole_length(monkeypatch):
    monkeypatch.setattr(events_in, "MAX_POINTS", 100)
    motions = [(100 + ms, "mv", 8, 8) for ms in range(5000)]
    path = record_of([*clicks("lc 0 0, lr 0 0"), *motions]).path
    assert 50 <= len(path) <= 100
    assert {point.ms // 500 for point in path} == set(range(10))


def test_the_record_does_not_depend_on_where_the_events_are_cut_into_batches(monkeypatch):
    events = clicks(
        "pf 2 0, mv 1 1, lc 0 0, lr 0 0, mv 1 0, rc 1 0, lc 1 0, mv 1 1, lr 1 1, mv 0 0"
    )
    events[5] = (0, *events[5][1:])
    whole = record_of(events)
    assert [point.ms for point in whole.path] == [0, 0, 0, 100, 100, 300, 400, 500]
    for size in 1, 2, 3:
        monkeypatch.setattr(events_in, "BATCH", size)
        assert record_of(events) == whole


def test_too_many_clicks_are_refused(monkeypatch):
    monkeypatch.setattr(events_in, "MAX_BUTTON_EVENTS", 3)
    with pytest.raises(ValueError, match="limit of 3 button presses"):
        record_of(clicks("rc 2 0, rr 2 0, rc 2 0, rr 2 0"))
