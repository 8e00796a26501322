"""Test importing and exporting the history, mostly through the command line."""

import csv
import io
import json
import os
import sqlite3
import time
from contextlib import closing
from itertools import islice

import pytest

from minesweeper import formats
from minesweeper.cli import main
from minesweeper.controller.history.exporting import Export
from minesweeper.controller.history.importing import Import
from minesweeper.core.metrics.basic import counts_of
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from minesweeper.store.history import database
from tests.games import Clock, start, win
from tests.store.past import add, damage_table, played, recovered_games

JANUARY = time.mktime((2020, 1, 31, 12, 30, 0, 0, 0, -1))


def write(path, record):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(formats.encode(str(path), record))
    return str(path)


@pytest.fixture
def run(capsys):
    def run(*words):
        return main(list(map(str, words))), *capsys.readouterr()

    return run


def test_a_folder_goes_in_once_with_its_dates_and_its_bad_files_are_listed(tmp_path, run):
    old = played(1, field=Field(8, 8, 10), started=JANUARY, player="Jörg")
    write(tmp_path / "in" / "a.evf", old)
    write(tmp_path / "in" / "deep" / "same game.RAWVF", old)
    write(tmp_path / "in" / "deep" / "b.evf", played(2, Result.LOST, started=JANUARY + 60))
    (tmp_path / "in" / "bad.avf").write_bytes(b"junk")
    (tmp_path / "in" / "notes.txt").write_bytes(b"junk")
    (tmp_path / "in" / "deep" / "same game.RAWVF").rename(tmp_path / "in" / "deep" / "same.TXT")
    (tmp_path / "in" / "photo.jpg").write_bytes(b"junk")
    (tmp_path / "in" / "._a.evf").write_bytes(b"junk")
    code, out, err = run("import", tmp_path / "in", tmp_path / "gone.avf")
    assert (code, out) == (
        2,
        "Added 2 games. 1 was in the history already. 2 files cannot be used.\n"
        "The games of this new name count as yours: Jörg.\n",
    )
    gone, bad = err.splitlines()
    assert "bad.avf: " in bad and gone.endswith("gone.avf: no such file")
    assert run("import", tmp_path / "in" / "deep")[:2] == (
        0,
        "Added 0 games. 2 were in the history already.\n",
    )
    first, second = json.loads(run("history", "--json")[1])
    assert (first["date"], first["imported"], first["width"]) == ("2020-01-31 12:30:00", True, 8)
    assert (first["player"], first["mode"], second["status"]) == ("Jörg", "classic", "lost")
    assert not any(t.played or t.times for t in Store().scores()[Mode.CLASSIC].values())


def test_a_game_has_the_keys_of_info_and_its_replay_can_be_read(home, run):
    clock = Clock()
    win(start(home, clock), clock, 5)
    (game,) = json.loads(run("history", "--json")[1])
    info = json.loads(run("info", game["replay"], "--json")[1])
    assert info.items() <= game.items() and (game["seconds"], game["imported"]) == (5, False)


@pytest.mark.parametrize("result", [Result.WON, Result.ABANDONED])
def test_a_game_played_here_is_known_in_any_file_but_a_slower_copy_is_new(tmp_path, run, result):
    store, record = Store(), played(1, result, 9004, flags=True)
    game = add(store, record)
    files = [write(tmp_path / name, record) for name in ("a.evf", "a.rawvf")]
    assert "Added 0" in run("import", *files, store.history.replays.path(game))[1]
    if result is Result.WON:
        assert "Added 1" in run("import", write(tmp_path / "b.evf", played(1, ms=9500)))[1]


@pytest.mark.parametrize("level", ["beginner", "custom"])
def test_a_win_whose_replay_release_1_deleted_gets_it_back_and_is_not_doubled(home, run, level):
    record = played(1, started=JANUARY)
    counts = " ".join(map(str, counts_of(GameState(record.board, record.moves))))
    (home / "history").mkdir(parents=True)
    log = f"\nclassic {level} won a {int(JANUARY) + 9} 0 {counts} ."
    (home / "history" / "games.log").write_text(log)
    assert run("import", write(home / "a.evf", record))[1].startswith("Added 0 games. 1 was")
    (game,) = json.loads(run("history", "--json")[1])
    assert (game["imported"], game["date"], game["width"]) == (False, "2020-01-31 12:30:09", 9)
    assert next(formats.load_games(game["replay"])).board == record.board


def test_a_game_with_no_date_gets_the_date_of_its_file(tmp_path, run):
    path = write(tmp_path / "a.rawvf", played(1))
    os.utime(path, (JANUARY, JANUARY))
    run("import", path)
    assert recovered_games(Store())[0].date == JANUARY


def test_a_file_or_folder_without_a_replay_is_reported(tmp_path, run):
    (tmp_path / "empty").mkdir()
    (tmp_path / "board.txt").write_text("*..\n...\n")
    for name, cause in (("empty", "holds no replay"), ("board.txt", "Game > Open")):
        code, out, err = run("import", tmp_path / name)
        assert (code, out, err.count("\n")) == (2, "", 1) and cause in err.partition(name)[2]


def test_a_replay_in_a_folder_is_never_passed_over_in_silence(tmp_path, run):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "notes.txt").write_text("My best games")
    code, _, err = run("import", tmp_path / "in")
    assert code == 2 and "holds no replay" in err
    (tmp_path / "in" / "cut.txt").write_bytes(formats.encode("a.rawvf", played(1))[:100])
    (tmp_path / "in" / "x.mvr").write_bytes(b"junk")
    cut, mvr = run("import", tmp_path / "in")[2].splitlines()
    assert "cut short" in cut and "Minesweeper X" in mvr


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_loop_of_symbolic_links_is_followed_once(tmp_path, run):
    write(tmp_path / "in" / "a.evf", played(1))
    (tmp_path / "in" / "again").symlink_to(tmp_path / "in")
    assert run("import", tmp_path / "in") == (0, "Added 1 game.\n", "")


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_stopped_import_keeps_what_went_in_and_a_second_adds_the_rest(tmp_path, is_killed):
    for seed in range(6):
        write(tmp_path / "in" / f"{seed}.evf", played(seed))
    first = Import(Store(), [str(tmp_path / "in")])
    steps = first.steps()
    while first.done < 2:
        next(steps)
    if not is_killed:
        steps.close()
    assert (first.total, len(recovered_games(Store()))) == (6, 2)
    second = Import(Store(), [str(tmp_path / "in")])
    list(second.steps())
    steps.close()
    assert (second.added.total(), second.known, len(recovered_games(Store()))) == (4, 2, 6)


def test_two_windows_that_import_at_once_add_each_game_once(tmp_path):
    for seed in range(5):
        write(tmp_path / "a" / f"{seed}.evf", played(seed))
        write(tmp_path / "b" / f"{seed}.evf", played(seed, ms=9000 + seed))
    jobs = [Import(Store(), [str(tmp_path / name)]).steps() for name in "ab"]
    while [step for job in jobs for step in islice(job, 1)]:
        pass
    store = Store()
    assert [store.history.has_replay(game.id) for game in recovered_games(store)] == [True] * 5


def test_a_locked_database_refuses_in_one_line(tmp_path, home, run, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.01)
    add(Store(), played(1))
    path = write(tmp_path / "a.evf", played(2))
    with closing(sqlite3.connect(home / "history" / "games.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        for words in (["import", path], ["history", "--json"], ["history"]):
            code, out, err = run(*words)
            assert (code, out, err.count("\n")) == (2, "", 1) and "locked" in err


def test_the_command_that_finds_damage_prints_the_rescued_games(home, run):
    damage_table(home, "games")
    code, out, err = run("history", "--json")
    assert (code, len(json.loads(out))) == (0, 1) and "damaged" in err


@pytest.mark.parametrize(
    "damage", ["mode = 'classac'", "lefts = x'07'", "date = 1e18", "path = 'a'"]
)
def test_a_damaged_row_is_rebuilt_from_its_replay(run, damage):
    store = Store()
    bad = add(store, played(1), 1_700_000_000)
    add(store, played(2, Result.LOST))
    assert store.history.database.write(f"UPDATE games SET {damage} WHERE id = ?", bad)
    store.close()
    code, out, err = run("history", "--json")
    assert (code, [game["status"] for game in json.loads(out)]) == (0, ["won", "lost"])
    assert "damaged" in err and "No game is missing" in err


def test_an_empty_history_is_still_a_list_and_a_table(run, home):
    assert json.loads(run("history", "--json")[1]) == []
    assert run("history", "--csv")[1].startswith("date,mode,imported,width,")
    assert run("history")[1] == "No games played yet.\n" and not home.exists()


@pytest.mark.parametrize("games", [0, 1])
@pytest.mark.parametrize("name", ["a.csv", "a.json"])
def test_an_export_that_is_imported_says_what_to_import_instead(tmp_path, name, games):
    store = Store()
    for _ in range(games):
        add(store, played(1))
    list(Export(store, str(tmp_path / name)).steps())
    with pytest.raises(formats.FileError, match=r"own export of figures.*import a backup"):
        formats.load_games(str(tmp_path / name))


@pytest.mark.parametrize("name", ["A;=1+1", 'A;"=1+1', "A,B; @C;-1", "=1;=2"])
def test_a_name_stays_text_in_a_spreadsheet_that_splits_at_semicolons(run, name):
    add(Store(), played(1, player=name))
    _headings, row = csv.reader(io.StringIO(run("history", "--csv")[1]), delimiter=";")
    assert len(row) > 1
    assert not any(cell.lstrip('" ').startswith(("=", "+", "-", "@")) for cell in row)


def test_names_stay_text_in_a_spreadsheet_and_exact_in_json(tmp_path, run):
    risky = ["=1+1", "+1", "-a", "@b", "007", "1-2", "True", "#N/A", "$5", ".5", "May 5", "1e+5"]
    plain = ['Zoë, "Z"', "王小明", "2pac", "May", "Mark 5"]
    names = risky + plain
    store = Store()
    for name in names:
        add(store, played(1, player=name))
    for file in ("a.csv", "a.JSON"):
        list(Export(store, str(tmp_path / file)).steps())
    assert [game["player"] for game in json.loads((tmp_path / "a.JSON").read_bytes())] == names
    text = (tmp_path / "a.csv").read_text(encoding="utf-8")
    assert text == "\ufeff" + run("history", "--csv")[1]
    guarded = [f"'{name}" for name in risky] + plain
    assert [row["player"] for row in csv.DictReader(io.StringIO(text))] == guarded


def test_an_export_leaves_a_read_only_file_alone(tmp_path, monkeypatch):
    path = tmp_path / "a.csv"
    path.write_text("mine")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may write anything.
    with pytest.raises(formats.FileError, match="read-only"):
        list(Export(Store(), str(path)).steps())
    assert path.read_text() == "mine"


def test_what_version_1_did_not_log_is_null(home, run):
    (home / "history").mkdir(parents=True)
    (home / "history" / "games.log").write_bytes(
        b"\nclassic custom won a 1700000000 0 5000 9 9 9 0 0 ."
    )
    (game,) = json.loads(run("history", "--json")[1])
    assert [game[key] for key in ("width", "zini", "no_flags", "replay")] == [None] * 4
    assert (game["bbbv_per_second"], game["won"]) == (1.8, True)
    assert "Custom, size unknown" in run("history")[1]
