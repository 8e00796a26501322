"""Test writing a backup, and importing a backup or another computer's data folder."""

import gzip
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from types import SimpleNamespace

import pytest

from minesweeper.controller.history.backing_up import Backup
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.record.game_file import SavedGame
from minesweeper.store import Store
from minesweeper.store.history import database
from tests.games import begin, start
from tests.store.folders import (
    SAMPLES,
    answer,
    everything_in,
    games_in,
    play,
    run,
    run_until_killed,
    settings_of,
)
from tests.store.past import fill, played, simulated_games


@pytest.fixture
def old(tmp_path):
    """Return the data folder of the old computer, which has some of everything."""
    folder = tmp_path / "old"
    play(folder, [1], Result.LOST)
    play(folder, [2, 3])
    play(folder, [4], day="2026-12-25")
    answer(folder, 900, None)
    with closing(Store(str(folder))) as store:
        store.settings.name, store.settings.sound = "Zoë", True
        store.settings.lessons_done = "one"
        store.import_times({"expert": ("Old", 99)})
    (replay,) = (SAMPLES.parent / "released" / "files").glob("won.evf")
    assert run(folder, "import", replay).code == 0
    return folder


@pytest.fixture
def backup(old, tmp_path):
    code, output, errors = run(old, "backup", tmp_path / "backup.zip")
    assert (code, errors) == (0, "") and output.startswith("Wrote 5 games,")
    return tmp_path / "backup.zip"


@pytest.fixture(params=["backup", "folder", "zipped folder"])
def source(request, old, tmp_path):
    if request.param == "zipped folder":
        return shutil.make_archive(str(tmp_path / "by hand"), "zip", tmp_path, "old")
    return old if request.param == "folder" else request.getfixturevalue("backup")


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def beginner(folder):
    return everything_in(folder)[1]["classic"]["beginner"]


def test_an_empty_folder_becomes_the_same_and_a_second_import_changes_nothing(home, old, source):
    before, untouched = everything_in(old), files_in(old)
    assert run(home, "import", source) == (
        0,
        "Added 5 games. Added 3 best times. Added 2 puzzle answers. Your settings were restored.\n",
        "",
    )
    assert files_in(old) == untouched
    assert everything_in(home) == before and settings_of(Store()) == settings_of(Store(str(old)))
    assert [game["imported"] for game in before[0]].count(False) == 4
    files = files_in(home)
    assert run(home, "import", source).output == "Added 0 games. 5 were in the history already.\n"
    assert files_in(home) == files


def test_a_folder_in_use_gains_what_it_lacks_and_keeps_its_settings(home, source):
    play(home, [7])
    answer(home, 111)
    with closing(Store()) as store:
        store.settings.name, store.settings.lessons_done = "Ann", "two"
    for _import in range(2):
        assert run(home, "import", source).code == 0
        games, scores, days, answers = everything_in(home)
        counts = scores["classic"]["beginner"]
        assert (len(games), len(days), len(answers)) == (6, 1, 3)
        assert [counts[key] for key in ("played", "won", "streak", "best_streak")] == [4, 3, 1, 2]
        assert [time["seconds"] for time in counts["times"]] == [9.002, 9.003, 9.007]
    settings = Store().settings
    assert (settings.name, settings.sound, settings.lessons_done) == ("Ann", False, "two one")


def test_games_that_two_computers_share_are_counted_once(home, old, backup):
    run(home, "import", backup)
    play(home, [7])
    play(old, [8, 9], Result.LOST)
    run(home, "import", old)
    run(old, "import", home)
    assert [(beginner(each)["played"], beginner(each)["won"]) for each in (home, old)] == [
        (6, 3)
    ] * 2
    assert games_in(home) == games_in(old)


def test_a_game_that_ended_just_before_a_kill_is_imported_but_none_under_way(home, old):
    controller = start(old)
    begin(controller)
    controller.close()
    with closing(Store(str(old))) as store:
        file, record = store.new_save_file(), played(9)
        store.save(file, SavedGame(record, "beginner", record.moves[-1].ms, ended=1_700_000_500))
        file.release()
    assert run(home, "import", old).output.startswith("Added 6 games.")
    assert everything_in(home) == everything_in(old) and not list(home.glob("saved/*"))


def test_importing_the_data_folder_itself_changes_nothing(old):
    before = everything_in(old)
    assert run(old, "import", old).code == 0
    assert everything_in(old) == before


@pytest.mark.parametrize("sample", ["version-1", "version-2"])
def test_a_folder_of_an_older_release_is_imported_as_it_would_open(home, tmp_path, sample):
    opened = shutil.copytree(SAMPLES / sample, tmp_path / "opened")
    source = shutil.copytree(SAMPLES / sample, tmp_path / "source")
    assert run(home, "import", source).code == 0
    assert everything_in(home) == everything_in(opened) and games_in(home)


def test_games_without_replays_and_whose_names_are_whose_are_in_the_backup(home, old, tmp_path):
    with closing(Store(str(old))) as store:
        fill(store, simulated_games(120))
        store.players.choose({name.name: False for name in store.players.names()})
    run(old, "backup", tmp_path / "a.zip")
    run(home, "import", tmp_path / "a.zip")
    assert everything_in(home) == everything_in(old)
    assert [game.is_own for game in Store().history.games() if game.imported] == [False]


def test_a_backup_undoes_a_reset(old, backup):
    before = everything_in(old)
    with closing(Store(str(old))) as store:
        store.reset_statistics()
    run(old, "import", backup)
    assert everything_in(old) == before


def test_a_backup_after_a_reset_keeps_the_best_times_replays_unlisted(home, old, tmp_path):
    with closing(Store(str(old))) as store:
        store.reset_statistics()
    run(old, "backup", tmp_path / "a.zip")
    run(home, "import", tmp_path / "a.zip")
    assert everything_in(home) == everything_in(old) and not games_in(home)
    assert len(list(home.glob("history/replays/*"))) == 3


def test_an_own_game_replaces_the_imported_copy_of_it(home, old, backup):
    run(home, "import", *old.glob("history/replays/*"))
    run(home, "import", backup)
    assert [game["imported"] for game in games_in(home)].count(False) == 4
    assert len(games_in(home)) == 5


def test_an_own_game_that_has_lost_its_replay_takes_that_of_its_imported_copy(home, old):
    before = games_in(old)
    run(home, "import", *old.glob("history/replays/*"))
    shutil.rmtree(old / "history" / "replays")
    assert run(home, "import", old).errors == ""
    assert [(game["imported"], game["replay"]) for game in games_in(home)] == [
        (game["imported"], True) for game in before
    ]


def test_a_backup_restores_a_missing_replay(old, backup):
    before = everything_in(old)
    next(old.glob("history/replays/*")).unlink()
    assert "Restored 1 replay." in run(old, "import", backup).output
    assert everything_in(old) == before


def test_games_can_be_played_during_a_backup_and_none_under_way_is_in_it(home, old, tmp_path):
    controller = start(old)
    begin(controller)
    with closing(Store(str(old))) as store:
        job = Backup(store, str(tmp_path / "a.zip"))
        for _step in job.steps():
            if 0 < job.share < 0.3:
                play(old, [8])
    controller.close()
    assert not run(home, "import", tmp_path / "a.zip").errors
    assert (len(games_in(old)), len(games_in(home)), beginner(home)["played"]) == (6, 5, 3)
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert not [name for name in archive.namelist() if name.startswith("saved")]


def test_a_backup_that_cannot_have_the_games_fails_and_keeps_the_old_one(old, backup, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.01)
    data = backup.read_bytes()
    with closing(sqlite3.connect(old / "history" / "games.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        code, _output, errors = run(old, "backup", backup)
    assert code == 2 and "locked" in errors
    assert backup.read_bytes() == data and not list(backup.parent.glob("*.tmp"))


@pytest.mark.parametrize(
    ("target", "cause"),
    [("history/games.db", "not a zip"), ("nowhere/a.zip", "does not exist"), ("history", "folder")],
)
def test_a_bad_target_is_refused(old, target, cause):
    code, _output, errors = run(old, "backup", old / target)
    assert code == 2 and cause in errors and len(games_in(old)) == 5


@pytest.mark.parametrize("newer", ["minesweeper-backup.txt", "minesweeper.ini"])
def test_a_backup_from_a_newer_release_is_refused(home, backup, tmp_path, newer):
    with zipfile.ZipFile(backup) as old, zipfile.ZipFile(tmp_path / "new.zip", "w") as new:
        for name in old.namelist():
            data = old.read(name)
            new.writestr(name, data.replace(b" 1\n", b" 9\n", 1) if name == newer else data)
    code, _output, errors = run(home, "import", tmp_path / "new.zip")
    assert code == 2 and "newer version" in errors and not games_in(home)


@pytest.mark.parametrize("newer", ["minesweeper.ini", "games.db"])
def test_an_import_into_a_newer_releases_folder_names_the_cause_once(old, backup, newer):
    if newer == "games.db":
        with closing(sqlite3.connect(old / "history" / newer)) as connection:
            connection.execute("PRAGMA user_version = 9")
    else:
        (old / newer).write_bytes((old / newer).read_bytes().replace(b"= 1", b"= 9", 1))
    before = files_in(old)
    code, _output, errors = run(old, "import", backup)
    assert (code, errors.count("newer version")) == (2, 1) and newer in errors
    assert files_in(old) == before


def test_a_backup_that_would_fill_the_disk_is_refused(home, backup, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: SimpleNamespace(free=1000))
    code, _output, errors = run(home, "import", backup)
    assert code == 2 and "more space" in errors and not games_in(home)


def test_a_damaged_member_is_named_and_the_rest_is_imported(home, old, backup):
    replay = next(old.glob("history/replays/*"))
    packed = replay.read_bytes()
    backup.write_bytes(backup.read_bytes().replace(packed, packed[::-1]))
    code, _output, errors = run(home, "import", backup)
    assert code == 2 and f"{replay.name}: the zip is damaged" in errors
    assert [game["replay"] for game in games_in(home)].count(True) == 4


@pytest.mark.parametrize("pattern", ["*.ini", "journals/answers.*", "history/replays/*"])
def test_a_file_that_was_damaged_before_it_was_zipped_is_named(home, old, tmp_path, pattern):
    file = next(old.glob(pattern))
    file.write_bytes(file.read_bytes()[:30] + b"\0\0\0\n" + file.read_bytes()[34:])
    source = shutil.make_archive(str(tmp_path / "by hand"), "zip", tmp_path, "old")
    code, output, errors = run(home, "import", source)
    assert code == 2 and output.startswith("Added 5 games.")
    assert errors.count("\n") == 1 and f"{file.name}: it is " in errors


def complaints(outcome, source):
    """Return what an import said about each file of `source`, without a name's random part."""
    lines = outcome.errors.replace(f"minesweeper: {source}/", "").splitlines()
    assert outcome.code == (2 if lines else 0)
    return [re.sub(r"[0-9a-f]{16,}", "ID", line) for line in lines]


def without(pattern, backup):
    """Return a copy of a backup that lacks the files whose names match."""
    path = backup.with_name("part.zip")
    with zipfile.ZipFile(backup) as whole, zipfile.ZipFile(path, "w") as part:
        for name in whole.namelist():
            if not re.search(pattern, name):
                part.writestr(name, whole.read(name))
    return path


NO_DATABASE = (
    "history/games.db: it is missing or empty, so only games that have a replay were imported"
)
NO_INI = "minesweeper.ini: it is missing or empty, so no best times or settings were imported"
NO_REPLAY = "history/replays/ID.game.gz: it is missing, so its game has no replay"
NO_ANSWERS = (
    "journals/answers.ID.v1.log: it is missing or empty, so some puzzle progress was not imported"
)


@pytest.mark.parametrize(
    ("pattern", "games", "expected"),
    [
        ("games.db", 5, [NO_DATABASE]),
        ("history/", 0, [NO_DATABASE]),
        ("minesweeper.ini", 5, [NO_INI]),
        ("replays/", 5, [NO_REPLAY] * 5),
        ("answers", 5, [NO_ANSWERS]),
        ("names", 5, ["journals/names.ID.v1.log: it is missing or empty"]),
        ("backup.txt", 5, []),
        ("backup.txt|games.db|minesweeper.ini", 5, [NO_DATABASE, NO_INI]),
    ],
)
def test_what_a_backup_lacks_is_named(home, backup, pattern, games, expected):
    part = without(pattern, backup)
    assert complaints(run(home, "import", part), part) == expected
    assert len(games_in(home)) == games


@pytest.mark.parametrize("own_games", [[], [7]])
@pytest.mark.parametrize("part", ["no INI file", "half an INI file", "history folder"])
def test_the_counts_are_right_after_a_part_and_then_the_whole(home, old, backup, part, own_games):
    play(home, own_games)
    if part == "half an INI file":
        (old / "minesweeper.ini").write_bytes(b"[minesweeper]\nversion = 1\n[classic beg")
    source = {"no INI file": without("ini$", backup), "history folder": old / "history"}
    for path in source.get(part, old), backup, backup:
        run(home, "import", path)
        counts = [beginner(home)[key] for key in ("played", "won", "streak", "best_streak")]
        assert counts == ([4, 3, 1, 2] if own_games else [3, 2, 2, 2])
    assert len(beginner(home)["times"]) == 2 + len(own_games)


@pytest.mark.parametrize(
    ("patterns", "expected"),
    [
        (["history/games.db"], [NO_DATABASE]),
        (["*.ini"], [NO_INI]),
        (["history/replays/*"], [NO_REPLAY]),
        (["history/games.db", "*.ini"], [NO_DATABASE, NO_INI]),
    ],
)
def test_what_a_data_folder_lacks_is_named(home, old, patterns, expected):
    for pattern in patterns:
        next(old.glob(pattern)).unlink()
    assert complaints(run(home, "import", old), old) == expected
    assert [game["imported"] for game in games_in(home)].count(False) == 4


@pytest.mark.parametrize(
    ("name", "expected"), [("history/games.db", NO_DATABASE), ("minesweeper.ini", NO_INI)]
)
def test_an_emptied_file_is_named(home, old, name, expected):
    (old / name).write_bytes(b"")
    assert complaints(run(home, "import", old), old) == [expected]


def test_a_backup_of_a_new_folder_lacks_nothing(home, tmp_path):
    run(tmp_path / "new", "backup", tmp_path / "a.zip")
    assert run(home, "import", tmp_path / "a.zip") == (0, "Added 0 games.\n", "")


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_folder_whose_first_game_is_under_way_lacks_nothing(home, tmp_path, is_zipped):
    controller = start(new := tmp_path / "new")
    begin(controller)
    controller.close()
    assert [file.name for file in new.iterdir()] == ["saved"]
    source = shutil.make_archive(str(new), "zip", tmp_path, "new") if is_zipped else new
    assert run(home, "import", source) == (0, "Added 0 games.\n", "")


def test_replays_that_a_player_keeps_in_a_folder_named_saved_are_imported(home, old, tmp_path):
    (saved := tmp_path / "replays" / "saved").mkdir(parents=True)
    replay = next(old.glob("history/replays/*"))
    (saved / "best.game").write_bytes(gzip.decompress(replay.read_bytes()))
    assert run(home, "import", saved.parent).code == 0
    assert [game["imported"] for game in games_in(home)] == [True]


def test_a_history_folder_by_itself_need_not_have_the_files_outside_it(home, old):
    next(old.glob("history/replays/*")).unlink()
    outcome = run(home, "import", old / "history")
    assert complaints(outcome, old / "history") == [NO_REPLAY.removeprefix("history/")]


def test_a_best_times_replay_is_missed_after_a_reset_too(home, old):
    with closing(Store(str(old))) as store:
        store.reset_statistics()
    next(old.glob("history/replays/*")).unlink()
    assert complaints(run(home, "import", old), old) == [NO_REPLAY]


@pytest.mark.parametrize("ending", ["v2.log", "v10.log", "v2 (conflicted copy).log"])
@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_newer_releases_journal_is_named(home, old, tmp_path, ending, is_zipped):
    (old / "journals" / f"answers.1.{ending}").write_bytes(b"unknown\n")
    source = shutil.make_archive(str(tmp_path / "a"), "zip", old) if is_zipped else old
    outcome = run(home, "import", source)
    assert complaints(outcome, source) == [
        f"journals/answers.1.{ending}: it is from a newer version of Minesweeper"
    ]
    assert "Added 2 puzzle answers." in outcome.output


def test_an_unlisted_replay_of_a_newer_release_is_named(home, old):
    (old / "history" / "waiting" / "1.game.gz").write_bytes(gzip.compress(b"minesweeper game 9\n"))
    (complaint,) = complaints(run(home, "import", old), old)
    assert complaint.startswith("history/waiting/1.game.gz: ") and "newer version" in complaint


def test_a_folder_that_cannot_be_read_is_not_listed_as_empty(home):
    (home / "minesweeper.ini").mkdir(parents=True)
    code, output, errors = run(home, "history")
    assert (code, output) == (2, "") and "minesweeper.ini cannot be read" in errors


ALL_CHANGES = pytest.param(range(1, 200), marks=pytest.mark.slow)


@pytest.mark.parametrize("changes", [(3,), ALL_CHANGES])
def test_a_killed_backup_leaves_the_old_one(old, backup, changes):
    data, before = backup.read_bytes(), everything_in(old)
    for change in changes:
        if not run_until_killed(old, change, "backup", backup):
            assert change > 3 and not list(backup.parent.glob("*.tmp"))
            break
        assert backup.read_bytes() == data and everything_in(old) == before


@pytest.mark.parametrize("changes", [(25,), ALL_CHANGES])
def test_a_killed_import_is_finished_by_the_next(home, backup, tmp_path, changes):
    play(home, [7])
    whole = shutil.copytree(home, tmp_path / "whole")
    run(whole, "import", backup)
    for change in changes:
        copy = shutil.copytree(home, tmp_path / str(change))
        if not run_until_killed(copy, change, "import", backup):
            assert change > 25
            break
        assert games_in(copy) and not list(copy.glob("importing-*"))
        assert run(copy, "import", backup).code == 0
        assert everything_in(copy) == everything_in(whole), change
