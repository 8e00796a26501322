"""Test how the log of release 1.0 is migrated into the database."""

import itertools
import subprocess
import sys
import time

import pytest

from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, Result
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from minesweeper.store.history.query import WinMeasure
from minesweeper.store.repair import sources
from tests.shared import ROOT
from tests.store.folders import log_lines, make_release_1_home
from tests.store.past import (
    BEGINNER,
    EXPERT,
    recovered_games,
)

pytestmark = pytest.mark.usefixtures("repeatable_boards")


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
