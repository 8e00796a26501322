"""Test minesweeper.ini against hand edits, damage, disk errors and other windows."""

import errno
import os
import subprocess
import sys
import time

import pytest

from minesweeper.cli import main
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from minesweeper.store.files import disk, folder
from minesweeper.store.notices import log_error
from tests.games import Clock, lose, start, store_settings, win
from tests.shared import ROOT
from tests.store.folders import settings_of
from tests.store.past import recovered_games

pytestmark = pytest.mark.usefixtures("repeatable_boards")

CLEAN = """\
[minesweeper]
version = 1
[settings]
level = expert
marks = no
zoom = 150
name = Zoë
[classic beginner]
played = 7
won = 3
streak = 1
best_streak = 2
time1 = 12.340
name1 = Zoë
date1 = 2026-01-31
"""


def store_with(home, data):
    home.mkdir(exist_ok=True)
    (home / "minesweeper.ini").write_bytes(data if isinstance(data, bytes) else data.encode())
    return Store()


def beginner(store=None):
    return (store or Store()).scores()[Mode.CLASSIC]["beginner"]


def copies(home):
    return [path.read_bytes() for path in home.glob("minesweeper.ini.damaged-*")]


@pytest.mark.parametrize(
    "name",
    ["100%", "%(x)s", "a = b", "; x", "# x", "[x]", "${x}", "José", "扫雷", "😀", '"q"', "a\\nb"],
)
def test_a_name_comes_back_as_typed(home, name):
    controller = start(home)
    win(controller)
    controller.name_best_time(name)
    assert (beginner().times[0].name, Store().settings.name) == (name, name)


def in_capitals(text):
    return text.upper().replace("ZOË", "Zoë")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r").encode(),
        in_capitals(CLEAN).encode(),
        CLEAN.rstrip().encode(),
        CLEAN.replace("\n", " \t\n\n   ").replace("[", "[ ").replace(" = ", "=").encode(),
        f"; mine\n{CLEAN}".replace("12.340", "12,34").encode(),
        CLEAN.replace("= 7", '= "7"').replace("expert", "'expert'").encode(),
    ],
    ids=[
        "bom",
        "utf-16",
        "utf-16-be",
        "ansi",
        "cr",
        "case",
        "no last line end",
        "spaces",
        "comment and comma",
        "quotes",
    ],
)
def test_the_file_reads_the_same_after_notepad(home, data):
    clean = store_with(home, CLEAN)
    expected = settings_of(clean), clean.scores()
    assert beginner(clean) == (7, 3, 1, 2, (("Zoë", 12340, "2026-01-31", ""),))
    store = store_with(home, data)
    assert (settings_of(store), store.scores()) == expected
    store_settings(store, marks=False)
    assert (settings_of(Store()), Store().scores()) == expected
    assert not store.take_notices() and not copies(home)


@pytest.mark.parametrize("bad", ["lots", "-5", "nan", "1e999", "9" * 5000], ids=lambda b: b[:5])
def test_a_bad_value_falls_back_alone(home, bad):
    store = store_with(home, CLEAN.replace("150", bad).replace("\nstreak = 1", f"\nstreak = {bad}"))
    assert (store.settings.zoom, store.settings.level) == (None, "expert")
    assert beginner(store)[:4] == (7, 3, 0, 2)


def test_a_damaged_file_is_copied_aside_and_the_rest_is_kept(home):
    damaged = CLEAN.encode().replace(b"marks = no", b"\xff\x00\xfe junk\nno equals sign")
    store = store_with(home, damaged)
    assert copies(home) == [damaged]
    assert ["damaged" in notice for notice in store.take_notices()] == [True]
    lose(start(home, field=start(home).custom_field))
    assert (beginner().played, Store().settings.name) == (7, "Zoë")
    assert copies(home) == [damaged] and not Store().take_notices()


def test_a_file_that_starts_with_zeros_is_not_taken_for_utf_32(home):
    assert beginner(store_with(home, bytes(16) + CLEAN.encode())).played == 7


def test_a_file_cut_anywhere_invents_no_record(home):
    for length in range(CLEAN.index("time1"), CLEAN.index("name1")):
        store = store_with(home, CLEAN[:length])
        store_settings(store, sound=True)
        assert [time.ms for time in beginner().times] in ([], [12340])
    store = store_with(home, CLEAN[: CLEAN.index("2.340")])
    assert "damaged" in store.take_notices()[0] and beginner(store) == (7, 3, 1, 2, ())


def test_a_file_in_the_way_is_blamed_and_not_its_folder(home):
    (home / "minesweeper.lock").mkdir(parents=True)
    store = Store()
    store_settings(store, sound=True)
    assert "minesweeper.lock cannot be written" in store.take_notices()[0]


def test_a_time_that_cannot_be_read_is_not_overwritten_without_a_copy(home):
    text = CLEAN.replace("12.340", "twelve").replace("expert", "beginner")
    store_with(home, text)
    win(start(home))
    assert copies(home) == [text.encode()]


@pytest.mark.parametrize("heading", ["classic expert]", ";[classic expert]", "[classic\0expert]"])
def test_keys_that_lost_their_heading_do_not_replace_those_above(home, heading):
    store = store_with(home, f"{CLEAN}{heading}\nplayed = 99\ntime1 = 199\n")
    assert (beginner(store).played, beginner(store).times[0].ms) == (7, 12340)
    assert copies(home)


def test_a_count_that_cannot_be_read_is_reported(home):
    store = store_with(home, CLEAN.replace("= 7", "= 1,234"))
    store.scores()
    assert "damaged" in store.take_notices()[0] and copies(home)


def test_an_unreadable_file_costs_no_replay(home):
    controller = start(home)
    win(controller)
    (home / "minesweeper.ini").unlink()
    (home / "minesweeper.ini").mkdir()
    controller.store.reset_statistics()
    assert list(home.glob("history/replays/*.gz"))
    assert main(["scores"]) == 2


def test_unknown_keys_survive_in_their_own_spelling(home):
    text = CLEAN.replace("marks", "MyKey = 50%\nmarks") + "[Other Tool]\nColour = Red\n"
    store_settings(store_with(home, text), sound=True)
    written = (home / "minesweeper.ini").read_text(encoding="utf-8")
    assert "MyKey = 50%" in written and "[Other Tool]\nColour = Red" in written


def test_a_file_from_a_newer_version_is_never_overwritten(home):
    text = CLEAN.replace("version = 1", "version = 2").replace("expert", "beginner")
    store_with(home, text)
    controller = start(home)
    win(controller)
    controller.name_best_time("x")
    controller.store.reset_statistics()
    controller.close()
    assert (home / "minesweeper.ini").read_bytes() == text.encode()
    assert ["newer version" in warning for warning in controller.warnings] == [True]


def test_with_no_folder_to_write_in_the_game_plays_on_and_says_so_once(tmp_path):
    (tmp_path / "file").write_bytes(b"")
    controller = start(tmp_path / "file" / "home")
    win(controller)
    assert ["Nothing can be saved" in warning for warning in controller.warnings] == [True]
    controller.new_game()
    lose(controller)
    assert controller.warnings == []
    assert beginner(controller.store)[:2] == (2, 1)


def test_a_full_disk_spoils_nothing_and_the_result_is_written_later(home, monkeypatch):
    text = CLEAN.replace("expert", "beginner")
    store_with(home, text)
    controller = start(home)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        win(controller)
    assert "No space left" in controller.warnings[0]
    assert (home / "minesweeper.ini").read_bytes() == text.encode()
    assert not list(home.glob("*.tmp"))
    controller.close()
    assert beginner()[:2] == (8, 4)


def test_two_windows_keep_each_others_settings(home):
    first, second = Store(), Store()
    store_settings(first, sound=True)
    store_settings(second, marks=False)
    assert (Store().settings.sound, Store().settings.marks) == (True, False)


LOSING_SCRIPT = """
import sys
from tests.games import lose, start
controller = start(sys.argv[1], field=start(sys.argv[1] + "-other").main_game.field)
for _ in range(int(sys.argv[2])):
    controller.new_game()
    controller.activity.open((4, 4))
    controller.activity.open(max(controller.activity.play.board.mines))
    print(flush=True)
"""


def start_losing_process(home, games):
    command = [sys.executable, "-c", LOSING_SCRIPT, str(home), str(games)]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)


@pytest.mark.parametrize("games", [6, pytest.param(25, marks=pytest.mark.slow)])
def test_processes_that_finish_games_at_once_lose_none(home, games):
    for process in [start_losing_process(home, games) for _ in range(3)]:
        process.communicate()
        assert process.returncode == 0
    assert beginner().played == len(recovered_games(Store())) == 3 * games


@pytest.mark.parametrize(
    "delays", [(0.004,), pytest.param((0.001, 0.004, 0.011, 0.023), marks=pytest.mark.slow)]
)
def test_a_kill_at_any_moment_loses_no_finished_game(home, delays):
    for delay in delays:
        before = beginner().played
        with start_losing_process(home, 100_000) as process:
            assert process.stdout.readline()
            time.sleep(delay)
            process.kill()
            finished = 1 + process.stdout.read().count(b"\n")
        recovered_games(Store())
        assert beginner().played - before in (finished, finished + 1)
    store = Store()
    games = recovered_games(store)
    assert len(games) == beginner().played and not store.take_notices() and not copies(home)
    assert all(store.history.replay(game.id).moves for game in games)


def test_only_the_ten_fastest_are_kept_and_resets_stay_apart(home):
    clock = Clock()
    controller = start(home, clock)
    for seconds in range(12, 0, -1):
        win(controller, clock, seconds)
        controller.new_game()
    win(controller, clock, 10)
    assert controller.activity.game.new_best is None
    assert [time.ms // 1000 for time in beginner().times] == list(range(1, 11))
    controller.store.reset_statistics()
    assert (beginner().played, len(beginner().times)) == (0, 10)
    assert all(controller.store.history.has_replay(time.game) for time in beginner().times)
    controller.store.reset_times()
    assert beginner().times == ()


def test_old_records_are_imported_once(home):
    for _ in range(2):
        Store().import_times({"beginner": ("Zoë", 14)})
    assert beginner().times == (("Zoë", 14000, "", ""),)


def test_an_ini_beside_the_launcher_makes_the_game_portable(tmp_path, monkeypatch):
    monkeypatch.delenv("MINESWEEPER_HOME")
    launcher = tmp_path / "minesweeper.pyw"
    launcher.write_bytes(b"")
    monkeypatch.setattr(sys, "argv", [str(launcher)])
    assert folder.data_folder() != str(tmp_path)
    (tmp_path / "minesweeper.ini").write_bytes(b"")
    assert folder.data_folder() == str(tmp_path)


def test_an_ini_beside_the_package_makes_the_game_portable(monkeypatch):
    monkeypatch.delenv("MINESWEEPER_HOME")
    monkeypatch.setattr(sys, "argv", [])
    monkeypatch.setattr(os.path, "isfile", lambda path: path == str(ROOT / "minesweeper.ini"))
    assert folder.data_folder() == str(ROOT)


def test_a_lock_has_one_holder(home):
    path = str(home / "x.lock")
    with disk.locked(path, patience=0):
        assert disk.try_lock(path) is None
    os.close(disk.try_lock(path))


def test_an_unexpected_error_is_logged(home):
    assert "errors.log" in log_error(KeyError("扫雷"))
    assert "KeyError: '扫雷'" in (home / "errors.log").read_text(encoding="utf-8")
