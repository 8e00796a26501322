"""Test that the replays and the list of games stay in step, whatever else touches the folder."""

import itertools
import os
import shutil
import threading
from contextlib import closing

import pytest

from minesweeper.core.metrics.past_game import Result
from minesweeper.store import Store
from tests.store.folders import SAMPLES, everything_in, games_in, play, run, run_until_killed


def replay_of(folder, game_id):
    return folder / "history" / "replays" / f"{game_id}.game.gz"


def as_release_1_1_kept_them(folder):
    for replay in folder.glob("history/replays/*"):
        replay.rename(folder / "history" / replay.name)
    shutil.rmtree(folder / "journals", ignore_errors=True)


@pytest.mark.parametrize("is_old", [False, True])
def test_a_replay_that_a_synced_folder_brought_is_listed(home, tmp_path, is_old):
    other = tmp_path / "other"
    play(home, [1])
    shutil.copytree(home, other)
    play(home, [2])
    play(other, [3])
    shutil.copytree(other / "history", home / "history", dirs_exist_ok=True)
    if is_old:
        as_release_1_1_kept_them(home)
    assert [game["seconds"] for game in games_in(home)] == [9.001, 9.002, 9.003]


def test_the_first_game_is_listed_after_a_sync_although_it_looks_like_a_reset(home, tmp_path):
    play(home, [1])
    play(tmp_path / "other", [2])
    shutil.copytree(tmp_path / "other" / "history", home / "history", dirs_exist_ok=True)
    as_release_1_1_kept_them(home)
    assert len(games_in(home)) == 2


def test_opening_the_store_does_not_list_the_replays(home, monkeypatch):
    play(home, [1])
    listed, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda path: listed.append(path) or listdir(path))
    steps = Store().recover()
    next(steps)
    assert str(home / "history" / "replays") not in listed
    list(steps)
    assert str(home / "history" / "replays") in listed


@pytest.mark.parametrize("then", ["rescan", "sync", "lost database", "damage"])
@pytest.mark.parametrize("how", ["remove", "reset"])
def test_a_removed_game_does_not_come_back(home, tmp_path, how, then):
    ids = play(home, [1, 2]) + play(home, [3], Result.LOST) + play(home, [4], day="2026-12-25")
    shutil.copytree(home / "history", tmp_path / "earlier")
    with closing(Store()) as store:
        store.reset_statistics() if how == "reset" else store.remove_games(ids[:3])
    play(home, [5])
    before = everything_in(home)
    assert len(before[0]) == (1 if how == "reset" else 2)
    if then != "rescan":
        shutil.copytree(tmp_path / "earlier", home / "history", dirs_exist_ok=True)
    if then == "lost database":
        (home / "history" / "games.db").unlink()
    if then == "damage":
        with (home / "history" / "games.db").open("r+b") as file:
            file.write(b"junk")
    assert everything_in(home) == before
    assert replay_of(home, ids[0]).exists() == (how == "reset")  # It is a best time's.
    assert not replay_of(home, ids[2]).exists()


@pytest.mark.parametrize("since", [[], [5]])
def test_games_that_release_1_1_had_reset_do_not_come_back(home, since):
    play(home, [1, 2])
    with closing(Store()) as store:
        store.reset_statistics()
    play(home, since)
    as_release_1_1_kept_them(home)
    for _start in range(2):
        assert len(games_in(home)) == len(since)


@pytest.mark.parametrize("sample", ["version-1", "version-2"])
def test_no_replay_stays_where_release_1_0_deletes_them(home, sample):
    shutil.copytree(SAMPLES / sample, home)
    replays = {file.name: file.read_bytes() for file in home.glob("history/*.game.gz")}
    assert all(game["replay"] for game in games_in(home))
    assert {file.name: file.read_bytes() for file in home.glob("history/replays/*")} == replays
    play(home, [1])
    assert not list(home.glob("history/*.game.gz"))


@pytest.mark.parametrize("changes", [(4,), pytest.param(range(1, 99), marks=pytest.mark.slow)])
def test_a_kill_while_the_replays_are_moved_loses_none(home, tmp_path, changes):
    play(home, range(6))
    before = everything_in(home)
    as_release_1_1_kept_them(home)
    for change in changes:
        copy = shutil.copytree(home, tmp_path / str(change))
        if not run_until_killed(copy, change, "history"):
            assert change > 6
            break
        assert everything_in(copy) == before and not list(copy.glob("history/*.gz"))


@pytest.mark.parametrize("kind", ["copy.game.gz", "copy.evf"])
def test_a_missing_replay_is_reported_and_its_file_restores_it(home, tmp_path, kind):
    (game_id, _other) = play(home, [1], day="2026-12-25") + play(home, [2])
    before, file = everything_in(home), tmp_path / kind
    if kind == "copy.evf":
        assert run(home, "convert", replay_of(home, game_id), file).code == 0
    else:
        shutil.copy(replay_of(home, game_id), file)
    replay_of(home, game_id).unlink()
    for _start in range(2):
        _code, output, errors = run(home, "history")
        assert "The replay of 1 past game is missing" in errors
        assert [line.endswith("replay missing") for line in output.splitlines()[1:]] == [1, 0]
    with closing(Store()) as store, pytest.raises(ValueError, match="replay is missing"):
        store.history.replay(game_id)
    _code, output, errors = run(home, "import", file)
    assert "Restored 1 replay." in output and not errors
    assert everything_in(home) == before and not run(home, "history").errors
    (home / "history" / "games.db").unlink()  # The restored replay can rebuild its game.
    assert [(game["date"], game["imported"]) for game in games_in(home)] == [
        (game["date"], False) for game in before[0]
    ]
    assert everything_in(home)[2] == before[2]


def test_the_window_mentions_a_missing_replay_only_once(home):
    replay_of(home, *play(home, [1])).unlink()
    for expected in (1, 0):
        with closing(Store()) as store:
            list(store.recover())
            assert len(store.take_notices()) == expected


def test_a_damaged_replay_is_restored_by_its_file(home, tmp_path):
    replay = replay_of(home, *play(home, [1]))
    shutil.copy(replay, tmp_path / "a.game.gz")
    replay.write_bytes(b"")
    assert "Restored 1 replay." in run(home, "import", tmp_path / "a.game.gz").output
    assert Store().history.replay(replay.name.partition(".")[0]).moves


def test_a_finished_games_replay_is_flushed_but_not_on_the_players_thread(home, monkeypatch):
    flushed = []

    def note(descriptor):
        is_main = threading.current_thread() is threading.main_thread()
        flushed.append((os.fstat(descriptor).st_ino, is_main))

    monkeypatch.setattr(os, "fsync", note)
    replay = replay_of(home, *play(home, [1]))
    files = [replay, replay.parent] if os.name == "posix" else [replay]
    for file, is_main in itertools.product(files, (False, True)):
        assert ((file.stat().st_ino, is_main) in flushed) != is_main


@pytest.mark.slow
@pytest.mark.parametrize("sample", ["version-1", "puzzles-version-1"])
def test_a_kill_at_any_point_of_an_upgrade_loses_nothing(tmp_path, sample):
    whole = everything_in(shutil.copytree(SAMPLES / sample, tmp_path / "whole"))
    for change in itertools.count(1):
        copy = shutil.copytree(SAMPLES / sample, tmp_path / str(change))
        if not run_until_killed(copy, change, "history"):
            break
        assert everything_in(copy) == whole, change
    assert change > 3
