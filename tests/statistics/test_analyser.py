"""Test that past games are analysed once, in the background and newest first."""

import os
import time

from minesweeper.controller.statistics.analyser import Analyser
from minesweeper.controller.statistics.losses import losses
from minesweeper.controller.statistics.overview import overview
from minesweeper.controller.statistics.selection import Selection
from minesweeper.controller.statistics.speed import speed
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from minesweeper.store.statistics import analyses
from tests.games import Clock, begin, start, win
from tests.players import analyse_all
from tests.store.past import BEGINNER, add, played


def add_wins(store, count, days_ago=1, **about):
    """Add wins a minute apart, and return their ids, newest first."""
    first = time.time() - days_ago * 86_400
    return [add(store, played(seed, **about), first - 60 * seed) for seed in range(count)]


def analysed(store):
    rows = store.history.database.read("SELECT id FROM games WHERE analysis IS NOT NULL")
    return {game_id for (game_id,) in rows}


def test_the_newest_come_first_and_the_pages_say_what_is_still_coming():
    store = Store()
    ids, analyser = add_wins(store, 3), Analyser(store.history)
    selection = Selection(store, Mode.CLASSIC, BEGINNER)
    analyser.work(60)
    assert analysed(store) == {ids[0]} and len(speed(selection).blocks) == 1
    for page in (overview, speed, losses):
        assert page(selection).waiting == 2 and "Still analysing 2 games…" in page(selection).note
    assert analyse_all(store) == 2 and analyse_all(Store()) == 0
    assert [page(selection).waiting for page in (overview, speed, losses)] == [0, 0, 0]


def test_the_games_on_the_page_come_before_newer_ones():
    store = Store()
    add_wins(store, 1)
    older, analyser = add_wins(store, 2, days_ago=2, mode=Mode.FAIR), Analyser(store.history)
    analyser.prefer(Mode.FAIR, BEGINNER)
    analyser.work(60)
    assert analysed(store) == {older[0]}


def test_a_new_method_redoes_the_games_that_still_have_a_replay(monkeypatch):
    store = Store()
    ids, selection = add_wins(store, 2), Selection(store, Mode.CLASSIC, BEGINNER)
    analyse_all(store)
    before = speed(selection).blocks
    os.remove(store.history.replays.path(ids[0]))
    monkeypatch.setattr(analyses, "METHOD", analyses.METHOD + 1)
    assert speed(selection).waiting == 2 and analyse_all(store) == 2
    assert speed(selection).blocks == before and not speed(selection).waiting


def test_a_database_that_refuses_ends_the_work(monkeypatch):
    store = Store()
    add(store, played(1, Result.LOST))
    monkeypatch.setattr(store.history.database, "write_all", lambda statements: False)
    assert analyse_all(store) == 0


def test_the_controller_analyses_a_game_once_no_clock_runs(home, repeatable_boards):
    clock = Clock()
    controller = start(home, clock)
    while controller.has_background_work:
        controller.do_background_work()
    win(controller, clock, 5)
    controller.new_game()
    begin(controller)
    assert not controller.has_background_work
    controller.new_game()
    while controller.has_background_work:
        controller.do_background_work()
    assert len(analysed(controller.store)) == 1
