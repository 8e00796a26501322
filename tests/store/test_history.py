"""Test what the history keeps, how it migrates from release 1.0, and how it handles failures."""

import itertools
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from random import Random

import pytest

from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, Result, midnight
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.store import Store
from minesweeper.store.history import database, history, query, schema
from minesweeper.store.history.query import SortOrder, WinMeasure
from minesweeper.store.ini.scores import Category
from minesweeper.store.repair import sources
from tests.games import Clock, begin, lose, start, win
from tests.shared import ROOT
from tests.store.past import (
    BEGINNER,
    DAY,
    EXPERT,
    add,
    damage_table,
    fill,
    played,
    recovered_games,
    simulated_games,
)

pytestmark = pytest.mark.usefixtures("repeatable_boards")
CATEGORY = Category(Mode.CLASSIC, "beginner")


def results(store=None):
    return [game.result.value for game in recovered_games(store or Store())]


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


# Migration from release 1.0


def make_release_1_home(home, more=b""):
    shutil.copytree(ROOT / "tests" / "samples" / "version-1", home)
    with (home / "history" / "games.log").open("ab") as log:
        log.write(more)


def log_lines(count):
    line = "\nno-guess expert lost {:x} {} 0 9000 170 50 60 9 3 ."
    return "".join(line.format(n, 1_700_000_000 + n) for n in range(count)).encode()


def test_the_log_is_migrated_with_full_metrics_where_there_is_a_replay(home):
    make_release_1_home(
        home,
        b"\nclassic custom won a1 1700000000 1 5000 9 9 9 0 0 ."
        b"\nclassic expert abandoned a2 1700000001 0 4000 170 3 1 0 0 7 ."
        b"\nclassic expert won a3 17000"
        b"\nclassic expert abandoned a4 1700000002 0 1 170 90 99 0 0 ."
        b"\nclassic expert lost a4 1700000003 0 2 170 90 99 0 0 .",
    )
    store = Store()
    custom, restart, twice, won, lost = recovered_games(store)
    assert (custom.field, custom.result, custom.metrics) == (UNKNOWN_FIELD, Result.HELPED, None)
    assert (restart.result, twice.result, lost.result) == (
        Result.RESTART,
        Result.LOST,
        Result.RESTART,
    )
    assert (won.date, won.counts) == (1798176884, (12340, 17, 17, 18, 0, 0))
    assert won.metrics == MetricsOverTime(store.history.replay(won.id)).final
    assert store.history.fields(Mode.CLASSIC) == [UNKNOWN_FIELD, BEGINNER, EXPERT]
    assert not (home / "history" / "games.log").exists() and not store.take_notices()


def test_a_custom_game_learns_its_field_from_its_replay(home):
    make_release_1_home(home)
    log = home / "history" / "games.log"
    log.write_bytes(log.read_bytes().replace(b"beginner", b"custom"))
    store = Store()
    recovered_games(store)
    assert store.history.query(Mode.CLASSIC, BEGINNER).count(*Result) == 2
    assert [
        ms
        for _, ms, _ in store.history.query(Mode.CLASSIC, BEGINNER).personal_bests(WinMeasure.TIME)
    ] == [12340]
    unknown = store.history.query(Mode.CLASSIC, UNKNOWN_FIELD)
    assert not unknown.count(*Result) and not unknown.personal_bests(WinMeasure.TIME)


def test_a_migration_stopped_at_any_step_or_run_twice_at_once_ends_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "_LINES_PER_STEP", 4)
    make_release_1_home(tmp_path / "whole", log_lines(10))
    expected = recovered_games(Store(str(tmp_path / "whole")))
    assert len(expected) == 12
    for steps in range(9):
        make_release_1_home(tmp_path / str(steps), log_lines(10))
        first = Store(str(tmp_path / str(steps))).recover()
        list(itertools.islice(first, steps))
        second = Store(str(tmp_path / str(steps)))
        assert recovered_games(second) == expected
        list(first)
        assert recovered_games(second) == expected


@pytest.mark.parametrize("kills", [(3,), pytest.param((2, 5, 9), marks=pytest.mark.slow)])
def test_a_migration_that_is_killed_loses_nothing(home, kills):
    make_release_1_home(home, log_lines(4000))
    script = "from minesweeper.store import Store\nfor _ in Store().recover(): print(flush=True)"
    for steps in kills:
        command = [sys.executable, "-c", script]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
            for _ in range(steps):
                assert process.stdout.readline()
            time.sleep(0.001 * steps)
            process.kill()
    store = Store()
    assert len(recovered_games(store)) == 4002 and not store.take_notices()
    assert store.history.query(Mode.NO_GUESS, EXPERT).count(Result.LOST) == 4000


def test_a_reset_during_the_migration_brings_nothing_back(home):
    make_release_1_home(home, log_lines(1000))
    store = Store()
    steps = store.recover()
    list(itertools.islice(steps, 3))
    store.reset_statistics()
    list(steps)
    assert not recovered_games(store)


# Failures


def play_two(home):
    """Win one game and lose one, and return the warnings that the player saw."""
    controller = start(home)
    win(controller)
    warning = list(controller.warnings)
    controller.new_game()
    lose(controller)
    warning += controller.warnings
    controller.close()
    return warning


def test_a_locked_database_gets_one_message_and_its_games_later(home, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.01)
    add(Store(), played(1, Result.ABANDONED), time.time() - DAY)
    with closing(sqlite3.connect(home / "history" / "games.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        (warning,) = play_two(home)
    assert "games.db" in warning and "locked" in warning
    assert results() == ["abandoned", "won", "restart"]


def test_without_sqlite3_the_game_plays_on_and_loses_nothing(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "sqlite3", None)
        (warning,) = play_two(home)
        assert Store().best_game(BEGINNER, Mode.CLASSIC) is not None
    assert "no sqlite3" in warning
    assert Store().scores()[Mode.CLASSIC]["beginner"][:2] == (2, 1)
    assert results() == ["won", "restart"]


@pytest.mark.parametrize("damage", ["junk", "cut", "pages"])
def test_a_damaged_database_is_moved_aside_and_rebuilt(home, damage):
    make_release_1_home(home, log_lines(3))
    shutil.rmtree(home / "saved")
    with closing(Store()) as store:
        add(store, played(1, Result.ABANDONED))
        before = recovered_games(store)
    path = home / "history" / "games.db"
    data, junk = path.read_bytes(), Random(0).randbytes(path.stat().st_size)
    data = {"junk": junk, "cut": data[:9000], "pages": data[:8192] + junk[8192:]}[damage]
    path.write_bytes(data)
    (warning,) = play_two(home)
    assert "damaged" in warning
    assert [copy.read_bytes() for copy in home.glob("history/*.damaged-*")] == [data]
    after = recovered_games(Store())
    assert len(after) == len(before) + 2 and set(before) < set(after)


@pytest.mark.parametrize("damage", ["an index", "a definition"])
def test_games_without_replays_are_saved_from_a_damaged_database(home, damage):
    games = list(simulated_games(450))
    with closing(Store()) as store:
        fill(store, games)
    path = home / "history" / "games.db"
    if damage == "an index":
        damage_table(home, "unread")
    else:
        path.write_bytes(path.read_bytes().replace(b"CREATE INDEX by_ms", b"CREATE IMDEX by_ms"))
    store = Store()
    assert set(recovered_games(store)) >= set(games) and "damaged" in store.take_notices()[0]
    assert store.history.query(Mode.CLASSIC, EXPERT).count(*Result) == 450


@pytest.mark.parametrize("plays_first", [False, True])
@pytest.mark.parametrize("is_deleted", [False, True])
def test_an_emptied_or_deleted_database_is_rebuilt(home, is_deleted, plays_first):
    with closing(Store()) as store:
        add(store, played(1), time.time() - DAY)
    path = home / "history" / "games.db"
    path.unlink() if is_deleted else path.write_bytes(b"")
    store = Store()
    if plays_first:
        add(store, played(2, Result.LOST))
    assert results(store) == ["won", "lost"][: 1 + plays_first]
    (warning,) = store.take_notices()
    assert "missing or empty" in warning


def test_what_release_1_had_reset_does_not_pass_for_a_lost_database(home):
    make_release_1_home(home)
    # Its Reset deleted the log, the counts and every replay but those of the best times.
    (home / "history" / "games.log").unlink()
    (home / "history" / "06636eae6f4e0a5724a6.game.gz").unlink()
    ini = home / "minesweeper.ini"
    ini.write_bytes(re.sub(rb"(played|won|streak) = \d+", rb"\1 = 0", ini.read_bytes()))
    store = Store()
    assert not recovered_games(store) and not store.take_notices()


def test_a_second_log_of_release_1_does_not_replace_the_first(home):
    make_release_1_home(home, log_lines(3))
    for _ in range(2):
        with closing(Store()) as store:
            before = recovered_games(store)
        (home / "history" / "games.log").write_bytes(log_lines(1).replace(b"lost 0", b"lost z"))
    (home / "history" / "games.db").write_bytes(b"junk" * 100)
    assert len(before) == 6 and set(recovered_games(Store())) == set(before)


def test_a_database_from_a_newer_version_is_left_alone(home):
    path = home / "history" / "games.db"
    path.parent.mkdir(parents=True)
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 3")
    data = path.read_bytes()
    (warning,) = play_two(home)
    assert "newer version" in warning and path.read_bytes() == data


def test_games_played_while_the_folder_refused_reach_the_history(tmp_path):
    (tmp_path / "blocked").write_bytes(b"")
    home = tmp_path / "blocked" / "home"
    controller = start(home)
    win(controller)
    controller.name_best_time("Zoë")
    controller.new_game()
    lose(controller)
    (tmp_path / "blocked").unlink()
    controller.close()
    store = Store(str(home))
    assert results(store) == ["won", "restart"] and recovered_games(store)[0].player == "Zoë"
    assert store.scores()[Mode.CLASSIC]["beginner"][:2] == (2, 1)


def test_a_game_that_only_the_history_refused_waits_for_the_next_start(home):
    home.mkdir()
    (home / "history").write_bytes(b"")
    play_two(home)
    (home / "history").unlink()
    assert results() == ["won", "restart"] and not list(home.glob("saved/*"))
    assert Store().scores()[Mode.CLASSIC]["beginner"][:2] == (2, 1)


AS_A_PLAYER = """
import encodings.utf_8_sig, os, sys
from minesweeper.store.history import history
from tests.games import lose, start
lose(start(sys.argv[1] + "-warm"))  # Loads all that is needed, while it can still be read.
os.setuid(54321)
controller = start(sys.argv[1])
lose(controller)
print(*controller.warnings, end="")
"""


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs root")
@pytest.mark.parametrize("root_was", ["this version", "version 1"])
def test_a_run_as_root_does_not_stop_the_counting(root_was):
    with tempfile.TemporaryDirectory() as top:
        os.chmod(top, 0o755)
        home = os.path.join(top, "home")
        os.mkdir(home)
        os.chown(home, 54321, -1)
        if root_was == "this version":
            play_two(home)
        else:
            os.close(os.open(os.path.join(home, "minesweeper.lock"), os.O_CREAT, 0o644))
        command = [sys.executable, "-c", AS_A_PLAYER, home]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert (done.stdout, done.stderr) == ("", "")
        store = Store(home)
        games = 3 if root_was == "this version" else 1
        assert store.scores()[Mode.CLASSIC]["beginner"].played == len(results(store)) == games
