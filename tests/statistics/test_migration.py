"""Test the migration of a database that release 1.1 wrote, also when it is killed."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from minesweeper.controller.history.exporting import json_lines
from minesweeper.controller.statistics.losses import losses
from minesweeper.controller.statistics.records import records
from minesweeper.controller.statistics.selection import Selection
from minesweeper.core.metrics.past_game import Flags
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from minesweeper.store.history import database
from tests.players import analyse_all
from tests.shared import ROOT
from tests.store.past import BEGINNER, add, played, recovered_games

# Its history.json is what release 1.1 printed for it, without the dates and the paths.
SAMPLE = ROOT / "tests" / "samples" / "database-version-1"
# This process dies without any cleaning up, just before the statement with the given number.
# It prints the first word of each statement that it runs.
KILLED = """
import os, sqlite3, sys
from minesweeper.store import Store
connect, left = sqlite3.connect, int(sys.argv[2])
def count_down(sql):
    global left
    left -= 1
    if not left:
        os._exit(9)
    print(sql.split()[0].rstrip(";"))
def traced(*arguments, **keywords):
    connection = connect(*arguments, **keywords)
    connection.execute("PRAGMA cache_size = 1")  # Make it write to the file before it commits.
    connection.set_trace_callback(count_down)
    return connection
sqlite3.connect = traced
list(Store(sys.argv[1]).recover())
"""


def version_of(home):
    with closing(sqlite3.connect(home / "history" / "games.db")) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def assert_is_whole(store):
    results = [game.result.value for game in recovered_games(store) if not game.imported]
    assert results[:7] == ["won", "won", "won", "helped", "lost", "abandoned", "restart"]
    # Two deaths in the opening burst follow. The second has no replay, and nor has the last loss.
    assert results[7:] == ["restart", "restart", "lost"]
    printed = json.loads("".join(json_lines(store.history)))
    for game in printed:
        game["replay"] = bool(game["replay"])
        del game["date"]
    assert printed == json.loads((SAMPLE / "history.json").read_text(encoding="utf-8"))
    selection = Selection(store, Mode.CLASSIC, BEGINNER)
    assert selection.query().played_here() == (7, 4, 3)
    history = records(selection, Flags.WITHOUT).records[0].history
    assert [point.value for point in history] == [9000, 8000]
    assert not store.take_notices()


def test_every_game_and_verdict_survives(home):
    shutil.copytree(SAMPLE, home)
    assert version_of(home) == 1
    with closing(Store()) as store:
        assert_is_whole(store)
        analyse_all(store)
        page = losses(Selection(store, Mode.CLASSIC, BEGINNER))
    assert page.judged == 2 and "1-2" in [group.label for group in page.techniques]
    assert version_of(home) == 2


def test_a_migrated_database_has_the_same_tables_as_a_new_one(tmp_path):
    def structure(folder):
        with closing(Store(str(tmp_path / folder))) as store:
            add(store, played(1))
            recovered_games(store)
            read = store.history.database.read
            rest = read("SELECT name, sql FROM sqlite_master WHERE name NOT LIKE '%puzzle%'")
            columns = read("PRAGMA table_info(games)")
        rest = {name: sql for name, sql in rest if name not in ("games", "daily")}
        return columns, rest

    shutil.copytree(SAMPLE, tmp_path / "old")
    assert structure("old") == structure("new")


@pytest.fixture
def commit_number(tmp_path):
    """Return the number of the statement that commits the migration."""
    folder = shutil.copytree(SAMPLE, tmp_path / "whole")
    printed = subprocess.check_output([sys.executable, "-c", KILLED, str(folder), "0"], cwd=ROOT)
    return printed.split().index(b"COMMIT") + 1


def kill_and_check(home, statement):
    """Return the database's version after the kill, or None if the process finished first."""
    shutil.copytree(SAMPLE, home)
    done = subprocess.run([sys.executable, "-c", KILLED, str(home), str(statement)], cwd=ROOT)
    assert done.returncode in (0, 9)
    with closing(Store(str(home))) as store:
        version = version_of(home)
        assert_is_whole(store)
    return version if done.returncode else None


@pytest.mark.parametrize(("offset", "version"), [(-40, 1), (0, 1), (1, 2)])
def test_a_kill_leaves_one_version_or_the_other(home, commit_number, offset, version):
    assert kill_and_check(home, commit_number + offset) == version


@pytest.mark.slow
def test_a_kill_before_any_statement_loses_nothing(tmp_path):
    versions = []
    while version := kill_and_check(tmp_path / str(len(versions)), len(versions) + 1):
        versions.append(version)
    assert set(versions) == {1, 2}


def test_a_second_window_may_migrate_first(home, monkeypatch):
    shutil.copytree(SAMPLE, home)
    upgrade_script = database.upgrade_script

    def after_the_other_window(schema):
        monkeypatch.setattr(database, "upgrade_script", upgrade_script)
        with closing(Store()) as other:
            assert other.history.count() == 11
        return upgrade_script(schema)

    monkeypatch.setattr(database, "upgrade_script", after_the_other_window)
    with closing(Store()) as store:
        assert store.history.count() == 11
        assert_is_whole(store)


def test_a_read_only_database_is_shown_and_left_as_it_is(home, monkeypatch):
    shutil.copytree(SAMPLE, home)
    monkeypatch.setattr(database.os, "access", lambda path, mode: False)
    with closing(Store()) as store:
        assert store.history.count() == 11 and store.best(Mode.CLASSIC, BEGINNER)
    assert version_of(home) == 1
