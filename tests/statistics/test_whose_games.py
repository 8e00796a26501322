"""Test which games count: other people's, removed ones, restarts, and imported bests."""

import shutil
import time
from contextlib import closing

import pytest

from minesweeper import formats
from minesweeper.controller.history.importing import Import
from minesweeper.controller.statistics.games import GameFilter, game_list, game_origin
from minesweeper.controller.statistics.losses import losses
from minesweeper.controller.statistics.overview import counts_text, overview
from minesweeper.controller.statistics.records import records
from minesweeper.controller.statistics.selection import (
    Period,
    Selection,
    first_selection,
    where_games_are,
)
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from minesweeper.store.history import history, schema
from minesweeper.store.history.query import SortOrder
from minesweeper.store.history.summary import summarise
from tests.games import Clock, caption_text, lose, start, win
from tests.players import analyse_all
from tests.store.past import BEGINNER, DAY, EXPERT, add, fill, played, recovered_games

pytestmark = pytest.mark.usefixtures("repeatable_boards")


@pytest.fixture
def import_game(tmp_path):
    def run(store, record, name="download.evf"):
        (tmp_path / name).write_bytes(formats.encode(name, record))
        job = Import(store, [str(tmp_path / name)])
        list(job.steps())
        assert job.added.total() == 1

    return run


def beginner(store):
    return Selection(store, Mode.CLASSIC, BEGINNER)


def bests(store):
    """Return the best time as the Overview shows it, and as the Records page does."""
    return overview(beginner(store)).tiles[0].value, records(beginner(store)).records[0].tile.value


def listed(store, **wanted):
    found = game_list(beginner(store), GameFilter(**wanted), SortOrder.DATE, True)
    return [game for page in found.pages for game in page]


def test_another_persons_game_is_listed_but_counts_for_nothing(home, import_game):
    with closing(Store()) as store:
        own = add(store, played(1, ms=9000))
        import_game(store, played(2, ms=3000, player="Rival"), "rival.evf")
        assert store.players.names() == [("Rival", 1, True, True)]
        assert bests(store) == ("3.00\xa0s",) * 2
        store.players.choose({"Rival": False})
        import_game(store, played(3, ms=2000, player="Rival"))
        assert store.players.names() == [("Rival", 2, False, False)]
    for is_rebuilt in (False, True):
        if is_rebuilt:
            (home / "history" / "games.db").unlink()
        with closing(Store()) as store:
            recovered_games(store)
            assert bests(store) == ("9.00\xa0s",) * 2
            assert [dot.game for dot in overview(beginner(store)).trend.dots] == [own]
            assert [game.id for game in store.history.with_replays()] == [own]
            assert store.best_game(BEGINNER, Mode.CLASSIC).moves[-1].ms == 9000
            assert [game.id for game in listed(store)] == [own]
            origins = map(game_origin, listed(store, others=True))
            assert "Imported from rival.evf. Played by Rival." in origins
    store = Store()
    store.players.choose({"Rival": True})
    assert bests(store) == ("2.00\xa0s",) * 2 and not listed(store, others=True)


def test_the_records_follow_a_removal_and_the_game_stays_gone(home, tmp_path):
    clock = Clock()
    controller = start(home, clock)
    for seconds in (5, 7):
        controller.new_game()
        win(controller, clock, seconds)
    store = controller.store
    fastest = store.best(Mode.CLASSIC, BEGINNER).game_id
    shutil.copytree(home / "history", tmp_path / "synced")
    assert store.remove_games([fastest])
    assert bests(store) == ("7.00\xa0s",) * 2 and not store.history.has_replay(fastest)
    assert [time.ms for time in store.scores()[Mode.CLASSIC]["beginner"].times] == [7000]
    assert beginner(store).query().played_here() == (1, 1, 0)
    controller.close()
    shutil.copytree(tmp_path / "synced", home / "history", dirs_exist_ok=True)
    assert [game.counts.ms for game in recovered_games(Store())] == [7000]


def test_a_removed_game_can_be_imported_again(import_game):
    store = Store()
    import_game(store, played(1))
    store.remove_games([game.id for game in listed(store)])
    import_game(store, played(1))
    assert len(recovered_games(Store())) == 1


def test_a_win_is_compared_with_an_imported_best(home, import_game):
    clock = Clock()
    controller = start(home, clock)
    import_game(controller.store, played(1, ms=13_410))
    win(controller, clock, 20)
    assert "Your fastest played here. 6.59 s behind your best." in caption_text(controller)
    assert controller.new_best.rank == 1
    controller.new_game()
    win(controller, clock, 13)
    assert "Your fastest yet, by 0.41 s." in caption_text(controller)


def test_a_win_in_one_click_is_the_best_on_every_page():
    store = Store()
    add(store, played(1, ms=2500), time.time() - 60)
    add(store, played(2, ms=0))
    assert bests(store) == ("0.00\xa0s",) * 2
    assert [point.value for point in records(beginner(store)).records[0].history] == [2500, 0]
    assert [dot.value for dot in overview(beginner(store)).trend.dots] == [2500, 0]


def test_a_best_time_outlives_a_reset_on_every_page(home):
    clock = Clock()
    controller = start(home, clock)
    win(controller, clock, 5)
    controller.store.reset_statistics()
    add(controller.store, played(1, ms=9000))
    assert bests(controller.store) == ("5.00\xa0s",) * 2


def test_a_death_in_the_opening_burst_is_a_restart_except_in_the_counts(home, monkeypatch):
    monkeypatch.setitem(history.KEPT_REPLAYS, schema.PLAYED_POOL, 2)
    controller = start(home)
    store = controller.store
    real_loss = add(store, played(1, Result.LOST), time.time() - 60)
    for _ in range(6):
        controller.new_game()
        lose(controller)
    analyse_all(store)
    assert store.history.has_replay(real_loss) and losses(beginner(store)).judged == 1
    page = overview(beginner(store))
    assert page.tiles[2].note == "of 1 game"
    assert page.win_rate_note == "The win rate leaves out 6 restarts."
    assert "restarts included: played 6, won 0" in counts_text(beginner(store))


def test_statistics_open_where_the_games_are():
    store = Store()
    assert first_selection(store, Mode.FAIR, EXPERT)[1:3] == (Mode.FAIR, EXPERT)
    past, _fingerprint = summarise("a", history.SavedGame(played(1), ended=DAY * 9000))
    fill(store, [past._replace(id=name, field=EXPERT, imported=True) for name in "ab"])
    fill(store, [past._replace(id="c", mode=Mode.HARD, imported=True)])
    expert = first_selection(store, Mode.FAIR, BEGINNER)
    assert expert[1:3] == (Mode.CLASSIC, EXPERT)
    assert overview(beginner(store)).is_empty
    text = "You have no games here yet. You have 2 games on Expert in Classic mode."
    assert where_games_are(beginner(store)) == (text, expert)
    assert where_games_are(expert._replace(period=Period.WEEK)).selection == expert
    add(store, played(1))
    assert first_selection(store, Mode.FAIR, EXPERT) == beginner(store)
