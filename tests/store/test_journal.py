"""Test that the journals keep small facts through damage, failed writes and synced folders."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from minesweeper.store import Store
from minesweeper.store.files import disk
from tests.store.folders import SAMPLES, run

SAMPLE_1_1 = Path(__file__).parents[1] / "samples" / "version-2"


def files_of(folder):
    return sorted((folder / "journals").glob("*.log"))


def test_two_windows_see_each_others_facts_in_order(tmp_path):
    one, two = (Store(str(tmp_path)).journals["answers"] for _window in range(2))
    for number in range(6):
        (one, two)[number % 2].append({"ms": number})
    assert one.values() == two.values() == [{"ms": number} for number in range(6)]


def test_the_latest_value_counts_even_if_the_clock_went_back(tmp_path, monkeypatch):
    Store(str(tmp_path)).journals["names"].put("Zoë\n", True)
    monkeypatch.setattr("time.time_ns", lambda: 5000)
    Store(str(tmp_path)).journals["names"].put("Zoë\n", False)
    assert Store(str(tmp_path)).journals["names"].as_dict() == {"Zoë\n": False}


def test_copying_one_folder_over_another_keeps_the_facts_of_both(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    Store(str(here)).journals["answers"].append(1)
    disk.wait_for_syncs()
    shutil.copytree(here, there)
    Store(str(here)).journals["answers"].append(2)
    Store(str(there)).journals["answers"].append(3)
    disk.wait_for_syncs()
    shutil.copytree(there, here, dirs_exist_ok=True)
    assert Store(str(here)).journals["answers"].values() == [1, 2, 3]


def test_facts_that_a_full_disk_refused_are_written_later(tmp_path, monkeypatch):
    def half_written(path, data):
        with open(path, "ab") as file:
            file.write(data[:12])
        raise OSError(errno.ENOSPC, "No space left on device", path)

    store = Store(str(tmp_path))
    store.journals["answers"].append(1)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "append", half_written)
        store.journals["answers"].append(2)
    assert store.journals["answers"].values() == [1, 2]
    assert "No space left" in store.take_notices()[0]
    store.close()
    later = Store(str(tmp_path))
    assert later.journals["answers"].values() == [1, 2]
    assert later.take_notices() == []


def test_retries_on_a_full_disk_leave_no_empty_files(tmp_path, monkeypatch):
    def only_created(path, data):
        open(path, "ab").close()
        raise OSError(errno.ENOSPC, "No space left on device", path)

    store = Store(str(tmp_path))
    store.journals["answers"].append(1)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "append", only_created)
        for answer in (2, 3, 4):
            store.journals["answers"].append(answer)
    store.close()
    assert len(files_of(tmp_path)) == 2
    assert Store(str(tmp_path)).journals["answers"].values() == [1, 2, 3, 4]


def test_a_damaged_line_costs_only_itself_and_is_reported_once(tmp_path):
    store = Store(str(tmp_path))
    for ms in (111, 222, 333):
        store.journals["answers"].append({"ms": ms})
    store.close()
    (file,) = files_of(tmp_path)
    file.write_bytes(file.read_bytes().replace(b":222", b":223"))
    for expected in (1, 0):
        store = Store(str(tmp_path))
        assert store.journals["answers"].values() == [{"ms": 111}, {"ms": 333}]
        assert len([text for text in store.take_notices() if "1 line of" in text]) == expected


def test_a_newer_releases_journal_is_reported_and_left_as_it_is(tmp_path):
    shutil.copytree(SAMPLES / "version-3" / "journals", tmp_path / "journals")
    assert run(tmp_path, "history").errors == ""
    newer = tmp_path / "journals" / "answers.0123.v2.log"
    newer.write_bytes(b"unknown\n")
    errors = run(tmp_path, "history").errors
    assert f"{newer.name} cannot be read: it is from a newer version" in errors
    assert newer.read_bytes() == b"unknown\n"


def test_many_old_files_are_combined_into_one(tmp_path):
    for number in range(45):
        Store(str(tmp_path)).journals["answers"].append(number)
    disk.wait_for_syncs()
    for file in files_of(tmp_path):
        os.utime(file, (10**9, 10**9))
    Store(str(tmp_path)).journals.tidy()
    assert len(files_of(tmp_path)) == 1
    assert Store(str(tmp_path)).journals["answers"].values() == list(range(45))


def test_the_puzzle_progress_of_release_1_1_is_carried_over_once(tmp_path):
    shutil.copytree(SAMPLE_1_1, tmp_path, dirs_exist_ok=True)
    with closing(sqlite3.connect(tmp_path / "history" / "games.db")) as old, old:
        old.executescript("""
            DROP TABLE IF EXISTS puzzle_answers; DROP TABLE IF EXISTS puzzle_cards;
            CREATE TABLE puzzle_answers (idea, date, ms);
            CREATE TABLE puzzle_cards (drawing, idea, played, answers, days_solved, last_solved);
            INSERT INTO puzzle_answers VALUES ('b', 7, NULL), ('b', 7, NULL), ('a', 7, 900);
            INSERT INTO puzzle_cards VALUES ('1H', 'b', 5, 2, 1, '2026-01-02')""")
    for _start in range(2):
        store = Store(str(tmp_path))
        store.history.carry_old_practice()
        answers = store.journals["answers"].values()
        assert [(each["technique"], each["ms"]) for each in answers] == [
            ("b", None),
            ("b", None),
            ("a", 900),
        ]
        assert store.journals["cards"].as_dict()["1H"]["days_solved"] == 1
        store.close()
