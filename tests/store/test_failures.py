"""Test that no game is lost when the database is locked, damaged, missing or refused."""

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

from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from minesweeper.store.history import database
from tests.games import lose, start, win
from tests.shared import ROOT
from tests.store.folders import log_lines, make_release_1_home
from tests.store.past import (
    BEGINNER,
    DAY,
    EXPERT,
    add,
    damage_table,
    fill,
    played,
    recovered_games,
    results,
    simulated_games,
)

pytestmark = pytest.mark.usefixtures("repeatable_boards")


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
