"""Test what the history keeps, and what its queries answer."""

import itertools
import time
from random import Random

import pytest

from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.metrics.past_game import Result, midnight
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.store import Store
from minesweeper.store.history import history, query, schema
from minesweeper.store.history.query import SortOrder, WinMeasure
from minesweeper.store.ini.scores import Category
from tests.games import Clock, begin, lose, start, win
from tests.store.past import (
    BEGINNER,
    DAY,
    EXPERT,
    add,
    fill,
    played,
    recovered_games,
    results,
    simulated_games,
)

pytestmark = pytest.mark.usefixtures("repeatable_boards")
CATEGORY = Category(Mode.CLASSIC, "beginner")


def test_every_ending_is_kept_with_its_figures_and_its_replay(home):
    clock = Clock()
    controller = start(home, clock)
    win(controller, clock, 3)
    won = controller.activity.game.record
    controller.new_game()
    begin(controller)
    clock.seconds += 2
    lose(controller)
    controller.new_game()
    begin(controller)
    controller.new_game()
    controller.close()  # Until now, Undo could have brought the third game back.
    store = Store()
    assert results(store) == ["won", "lost", "restart"]
    first = next(store.history.games())
    assert store.history.replay(first.id)._replace(started=0) == won._replace(started=0)
    assert first.metrics == MetricsOverTime(won).final
    assert [game.result.value for game in store.history.with_replays()] == ["lost", "won"]
    assert not store.take_notices() and not list(home.glob("history/waiting/*"))


def test_restarts_push_out_no_played_game_and_nothing_pushes_out_a_win(monkeypatch):
    monkeypatch.setattr(history, "KEPT_REPLAYS", {schema.PLAYED_POOL: 2, schema.RESTART_POOL: 1})
    store = Store()
    order = [Result.WON, Result.HELPED, Result.LOST, Result.ABANDONED, Result.LOST]
    order += [Result.RESTART] * 4
    ids = [add(store, played(1, result)) for result in order]
    assert [game.result for game in store.history.games()] == order
    assert [int(store.history.has_replay(game)) for game in ids] == [1, 1, 0, 1, 1, 0, 0, 0, 1]
    with pytest.raises(ValueError, match="no replay"):
        store.history.replay(ids[2])


def test_a_huge_board_gets_its_metrics_later():
    store = Store()
    record = played(1, Result.LOST, field=Field(40, 40, 300))
    add(store, record)
    assert next(store.history.games()).metrics is None
    assert recovered_games(store)[0].metrics == MetricsOverTime(record).final


def test_a_renamed_time_renames_its_replay_and_its_row_but_not_the_player(home):
    win(start(home))
    store = Store()
    store.import_times({"beginner": ("Old", 50)})
    store.import_times({"beginner": ("Older", 60)})
    ours, old, _ = store.scores()[Mode.CLASSIC]["beginner"].times
    store.rename_time(CATEGORY, ours, "Zoë")
    store.rename_time(CATEGORY, old, "Ann")
    store = Store()
    assert [t.name for t in store.scores()[Mode.CLASSIC]["beginner"].times] == [
        "Zoë",
        "Ann",
        "Older",
    ]
    assert store.history.replay(ours.game).player == recovered_games(store)[0].player == "Zoë"
    assert store.settings.name == "Anonymous"


@pytest.mark.parametrize("launch", [{}, {"field": Field(10, 9, 12), "custom": True}])
def test_a_win_knows_the_best_before_it(home, launch):
    clock = Clock()
    controller, found = start(home, clock, **launch), []
    for seconds in (5, 7, 3, 4):
        win(controller, clock, seconds)
        best = controller.activity.game.best_before
        found.append(best and best.ms)
        controller.new_game()
    assert found == [None, 5000, 5000, 3000]


def test_the_best_game_is_the_fastest_without_help_and_outlives_a_reset(home):
    clock = Clock()
    win(start(home, clock), clock, 8)
    store = Store()
    add(store, played(1, Result.HELPED, 1000))
    add(store, played(2, ms=7000))
    assert store.best_game(BEGINNER, Mode.CLASSIC).moves[-1].ms == 7000
    assert store.best_game(BEGINNER, Mode.FAIR) is None
    store.reset_statistics()
    assert not recovered_games(store) and len(list(home.glob("history/replays/*.gz"))) == 1
    assert not store.history.query(Mode.CLASSIC, BEGINNER).personal_bests(WinMeasure.TIME)
    assert store.best_game(BEGINNER, Mode.CLASSIC).moves[-1].ms == 8000


def test_a_days_first_result_is_kept_forever():
    store = Store()
    for game_id, result in (("a", Result.LOST), ("b", Result.WON)):
        record = played(1, result, origin=Origin.DAILY)
        store.history.add(game_id, SavedGame(record, day="2026-12-25", ended=1_800_000_000))
    store.reset_statistics()
    assert store.history.database.read("SELECT day, won, game FROM daily") == [
        ("2026-12-25", 0, "a")
    ]
    assert store.history.has_replay("a") and not store.history.has_replay("b")


# Queries


@pytest.mark.parametrize("few", [0, 1000], ids=["by index", "sorted afresh"])
def test_every_order_filter_and_period_agrees_with_plain_sorting(monkeypatch, few):
    monkeypatch.setattr(query, "_MAX_SORTED_WITHOUT_INDEX", few)
    store, games = Store(), list(simulated_games(400, days=40))
    fill(store, [*games, *(g._replace(id=f"f{g.id}", mode=Mode.FAIR) for g in games[:50])])
    keys = {
        SortOrder.DATE: lambda game: game.date,
        SortOrder.TIME: lambda game: game.counts.ms,
        SortOrder.BBBV: lambda game: game.counts.bbbv,
        SortOrder.SPEED: lambda game: game.speed or 0,
        SortOrder.CLICKS: lambda game: game.counts.clicks,
        SortOrder.EFFICIENCY: lambda game: game.counts.efficiency,
    }
    filters = list(Result), [Result.WON, Result.HELPED]
    cases = itertools.product((0, midnight(time.time(), 20)), filters, keys, (False, True))
    for since, wanted, order, descending in cases:
        some = store.history.query(Mode.CLASSIC, EXPERT, since)
        expected = [game for game in games if game.date >= since and game.result in wanted]
        expected.sort(key=lambda game: (keys[order](game), game.date), reverse=descending)
        assert list(itertools.chain(*some.pages(wanted, order, descending))) == expected
        assert some.count(*wanted) == len(expected)


def test_the_personal_bests_are_those_that_beat_all_before():
    store, games = Store(), list(simulated_games(3000))
    wins = [game for game in games if game.result is Result.WON]
    equalled = min(wins, key=lambda game: game.counts.ms)._replace(id="x", date=int(time.time()))
    fill(store, Random(0).sample([*games, equalled], len(games) + 1))  # Imports come in any order.
    found = store.history.query(Mode.CLASSIC, EXPERT)
    for measure, value, sign in (
        (WinMeasure.TIME, lambda g: g.counts.ms, -1),
        (WinMeasure.SPEED, lambda g: g.speed, 1),
        (WinMeasure.EFFICIENCY, lambda g: g.counts.efficiency, 1),
    ):
        expected = [
            game.id
            for at, game in enumerate(wins)
            if all(sign * value(game) > sign * value(other) for other in wins[:at])
        ]
        assert [game for _, _, game in found.personal_bests(measure)] == expected


def test_the_latest_wins_and_losses_are_the_newest_ones():
    store = Store()
    wins = [add(store, played(1, ms=9000 - day), 1.7e9 + day * DAY) for day in range(3)]
    losses = [add(store, played(1, Result.LOST), 1.7e9 + day * DAY) for day in range(3)]
    found = store.history.query(Mode.CLASSIC, BEGINNER)
    assert [win.game_id for win in found.wins(2)] == wins[1:]
    assert [loss.game_id for loss in found.recent([Result.LOST], 2)] == [losses[2], losses[1]]


@pytest.mark.parametrize("descending", [False, True])
def test_sorting_by_result_starts_with_the_wins_unless_it_is_reversed(descending):
    store = Store()
    for result in (Result.LOST, Result.WON, Result.ABANDONED):
        add(store, played(1, result))
    found = store.history.query(Mode.CLASSIC, BEGINNER)
    (page,) = found.pages(list(Result), SortOrder.RESULT, descending)
    expected = [Result.WON, Result.LOST, Result.ABANDONED]
    assert [game.result for game in page] == (expected[::-1] if descending else expected)
