"""Test that damage to the database is found, and that everything readable is rescued."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import islice
from random import Random

import pytest

from minesweeper.core.metrics.past_game import Result
from minesweeper.store import Store
from minesweeper.store.history import database
from minesweeper.store.practice import StoredAnswer
from minesweeper.store.repair.sqlite_pages import PageReader
from tests.store.folders import SAMPLES, answer, everything_in, games_in, play, run
from tests.store.past import add, fill, played, simulated_games

PAGE = 4096


def database_in(folder):
    return folder / "history" / "games.db"


def overwrite(folder, offset, data):
    with database_in(folder).open("r+b") as file:
        file.seek(offset)
        file.write(data)


def zero_page(folder, number):
    overwrite(folder, (number - 1) * PAGE, bytes(PAGE))


def sql(folder, statement, *values):
    with closing(sqlite3.connect(database_in(folder))) as connection, connection:
        return connection.execute(statement, values).fetchall()


def root_page(folder, name):
    return sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def child_page(folder, parent, place):
    """Return the number of one of a page's children, and how many rows that child holds."""
    data = database_in(folder).read_bytes()
    page = data[(parent - 1) * PAGE :]
    cell = int.from_bytes(page[12 + 2 * place : 14 + 2 * place], "big")
    child = int.from_bytes(page[cell : cell + 4], "big")
    return child, int.from_bytes(data[(child - 1) * PAGE :][3:5], "big")


def without_replays(folder, count):
    with closing(Store(str(folder))) as store:
        fill(store, simulated_games(count))


@pytest.mark.parametrize("count", [300, pytest.param(2451, marks=pytest.mark.slow)])
def test_a_bad_page_costs_only_its_own_games_and_the_player_is_told_how_many(home, count):
    without_replays(home, count)
    page, lost = child_page(home, root_page(home, "games"), 2)
    zero_page(home, page)
    code, output, errors = run(home, "history", "--json")
    assert (code, len(json.loads(output))) == (0, count - lost)
    assert f" {lost} games could not be rescued." in errors and "At least" not in errors
    assert run(home, "history", "--json") == (0, output, "")


@pytest.mark.parametrize("page", ["first", "games", "by_date", "checksums", "daily"])
def test_a_bad_page_that_holds_no_game_costs_nothing(home, page):
    without_replays(home, 200)
    play(home, [1], day="2026-12-25")
    answer(home, 900, None)
    before = everything_in(home)
    zero_page(home, 1 if page == "first" else root_page(home, page))
    assert "No game is missing." in run(home, "history").errors
    assert everything_in(home) == before


def test_two_windows_that_find_the_same_damage_rebuild_once(home):
    without_replays(home, 400)
    zero_page(home, root_page(home, "by_lot"))
    with closing(Store()) as slow, closing(Store()) as quick:
        steps = slow.recover()
        list(islice(steps, 2))  # It has taken its copy of the damaged file.
        slow.history.database.close()
        list(quick.recover())
        list(steps)
    assert len(list(home.glob("history/*.damaged-*"))) == 1 and len(games_in(home)) == 400


def test_a_file_that_was_cut_short_does_not_claim_to_know_what_was_lost(home):
    without_replays(home, 300)
    data = database_in(home).read_bytes()
    database_in(home).write_bytes(data[: len(data) // 2])
    errors = run(home, "history").errors
    assert "At least" in errors or "may be missing" in errors
    assert 0 < len(games_in(home)) < 300


def test_the_rescue_works_in_a_folder_whose_path_is_no_valid_address(tmp_path, monkeypatch):
    home = tmp_path / "a #1 %41 é"
    without_replays(home, 50)
    zero_page(home, root_page(home, "by_date"))
    # This is what a UNC path gives.
    monkeypatch.setattr("pathlib.Path.as_uri", lambda _path: "file://server/share/games.db")
    assert len(games_in(home)) == 50


def test_rows_that_were_deleted_are_not_rescued(home):
    without_replays(home, 300)
    with closing(sqlite3.connect(database_in(home))) as old:
        old.executescript("PRAGMA secure_delete = OFF; DELETE FROM games")
    zero_page(home, root_page(home, "by_date"))
    assert games_in(home) == []


def test_the_page_reader_reads_what_sqlite_wrote(tmp_path):
    rng = Random(1)
    values = None, 0, 1, -5, 300, 2**20, -(2**30), 2**40, 2**60, 1.5, "Zoë", b"\0x"
    rows = [(*rng.sample(values, 4), "x" * rng.randrange(12_000)) for _row in range(60)]
    with closing(sqlite3.connect(tmp_path / "a.db")) as connection, connection:
        connection.execute("CREATE TABLE t (a, b, c, d, e, f)")
        connection.executemany("INSERT INTO t VALUES (?, ?, ?, ?, ?, 7)", rows)
    reader = PageReader((tmp_path / "a.db").read_bytes())
    found = sorted(each for page in reader.pages() for each in page if len(each.values) == 6)
    assert [each.values[:5] for each in found] == rows and reader.bad_pages == 0


@pytest.mark.parametrize("is_damaged", [False, True])
def test_the_answers_in_a_database_of_release_1_1_are_kept(home, is_damaged):
    shutil.copytree(SAMPLES / "version-2", home)
    sql(home, "CREATE TABLE IF NOT EXISTS puzzle_answers (idea, date, ms)")
    sql(home, "CREATE INDEX IF NOT EXISTS puzzle_answers_by_idea ON puzzle_answers (idea)")
    sql(home, "DELETE FROM puzzle_answers")
    for number in range(30):
        sql(home, "INSERT INTO puzzle_answers VALUES ('single', 1800000000, ?)", 500 + number)
    if is_damaged:
        zero_page(home, root_page(home, "puzzle_answers_by_idea"))
    assert len(games_in(home)) == 3
    database_in(home).unlink()
    assert [each["ms"] for each in everything_in(home)[3]] == list(range(500, 530))


def test_a_damaged_column_name_in_a_database_of_release_1_1_is_mended(home, tmp_path):
    before = games_in(shutil.copytree(SAMPLES / "version-2", tmp_path / "whole"))
    data = database_in(shutil.copytree(SAMPLES / "version-2", home)).read_bytes()
    overwrite(home, data.index(b"rights INTEGER"), b"R")
    assert games_in(home) == before


def test_an_answer_given_while_the_database_is_locked_is_kept(home, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.01)
    play(home, [1])
    given = StoredAnswer("single", 1_800_000_000, 700)
    with closing(sqlite3.connect(database_in(home))) as other, closing(Store()) as store:
        other.execute("BEGIN EXCLUSIVE")
        store.practice.add_answer(given)
    assert Store().practice.answers() == [given]


@pytest.fixture
def played_home(home):
    play(home, range(20))
    play(home, range(20, 30), Result.LOST)
    play(home, [30], day="2026-12-25")
    return home


def check_flips(home, copy, flips):
    """Flip each (offset, bit) in a copy of the database, and check what the next start lists."""
    before, data = everything_in(home), database_in(home).read_bytes()
    shutil.copytree(home, copy)
    for offset, bit in flips:
        for file in (copy / "history").glob("games.db*"):
            file.unlink()
        database_in(copy).write_bytes(data)
        overwrite(copy, offset, bytes([data[offset] ^ 1 << bit]))
        code, output, errors = run(copy, "history", "--json")
        games = [{**game, "replay": bool(game["replay"])} for game in json.loads(output or "[]")]
        assert (code, games) == (0, before[0]), (offset, bit, errors)
        assert not errors or "rebuilt" in errors, (offset, bit)
        assert "could not be rescued" not in errors, (offset, bit)
        assert everything_in(copy) == before, (offset, bit)


def test_a_flip_in_the_header_a_definition_or_a_row_is_mended(played_home, tmp_path):
    data = database_in(played_home).read_bytes()
    ((game_id,),) = sql(played_home, "SELECT id FROM games WHERE rowid = 5")
    row = data.index(game_id.encode(), (root_page(played_home, "games") - 1) * PAGE)
    leaf = row - row % PAGE
    header = [(0, 0), (16, 3), (18, 2), (47, 3), (61, 0), (63, 1)]
    definitions = [(data.index(b" zini INTEGER") + 2, 1), (data.index(b"by_date ON") + 1, 1)]
    rows = [(leaf + 4, 0), (row + 19, 0), (row + 26, 0), (data.index(b"2026-12-25") + 9, 0)]
    check_flips(played_home, tmp_path / "copy", header + definitions + rows)


def test_a_changed_value_that_no_index_holds_is_mended(played_home):
    before = games_in(played_home)
    sql(played_home, "UPDATE games SET zini = zini + 1 WHERE rowid = 3")
    assert games_in(played_home) == before


def test_a_rebuild_keeps_the_order_of_games_that_ended_in_the_same_second(home):
    with closing(Store()) as store:
        for ms in (9000, 8000, 7000):
            add(store, played(ms, ms=ms), date=1_700_000_000)
    before, records = games_in(home), sql(home, "SELECT * FROM bests")
    sql(home, "UPDATE games SET zini = zini + 1 WHERE rowid = 1")
    assert "rebuilt" in run(home, "history").errors
    assert games_in(home) == before and sql(home, "SELECT * FROM bests") == records
    assert not run(home, "history").errors


@pytest.mark.slow
def test_none_of_350_bit_flips_loses_or_changes_a_game(played_home, tmp_path):
    # Most of a small database is unused zeros, where a flip would test nothing.
    used = [place for place, byte in enumerate(database_in(played_home).read_bytes()) if byte]
    rng = Random(20)
    flips = [(place, rng.randrange(8)) for place in rng.sample(used, 350)]
    check_flips(played_home, tmp_path / "copy", flips)


def copy_puzzle_sample(folder):
    """Copy a folder in which release 1.1 has played three games and answered 30 puzzles."""
    shutil.copytree(SAMPLES / "puzzles-version-1", folder)


def progress_in(folder):
    with closing(Store(str(folder))) as store:
        return store.practice.answers(), store.practice.cards()


def test_the_puzzles_and_daily_result_of_release_1_1_open_whole(home):
    copy_puzzle_sample(home)
    answers = sql(home, "SELECT idea, date, ms, NULL FROM puzzle_answers ORDER BY rowid")
    cards = dict(sql(home, "SELECT drawing, answers FROM puzzle_cards"))
    days = sql(home, "SELECT * FROM daily")
    assert (len(answers), len(cards), len(days)) == (30, 8, 1)
    assert everything_in(home)[2] == days
    found_answers, found_cards = progress_in(home)
    assert found_answers == answers
    assert {drawing: card["answers"] for drawing, card in found_cards.items()} == cards


@pytest.mark.parametrize(
    ("page", "kept"), [("puzzle_answers", 0), ("puzzle_answers_by_idea", 30), ("by_ms", 30)]
)
def test_the_player_is_told_if_damage_has_cost_answers_of_release_1_1(home, page, kept):
    copy_puzzle_sample(home)
    zero_page(home, root_page(home, page))
    errors = run(home, "history").errors
    assert len(progress_in(home)[0]) == kept
    assert ("puzzle progress may have been lost" in errors) == (kept < 30)


@pytest.mark.parametrize(("page", "is_lost"), [("puzzle_answers", True), ("by_ms", False)])
def test_an_import_says_if_damage_has_cost_answers_of_release_1_1(home, tmp_path, page, is_lost):
    copy_puzzle_sample(old := tmp_path / "old")
    zero_page(old, root_page(old, page))
    assert ("some puzzle progress may be missing" in run(home, "import", old).errors) == is_lost


def test_damage_after_the_migration_invents_no_puzzle_progress(home):
    copy_puzzle_sample(home)
    games_in(home)
    before = progress_in(home)
    sql(home, "UPDATE puzzle_answers SET ms = 7")
    sql(home, "UPDATE puzzle_cards SET drawing = drawing || 'H'")
    games_in(home)
    assert progress_in(home) == before


@pytest.mark.parametrize(("table", "column"), [("days", "won"), ("bests", "score")])
def test_a_wrong_total_or_record_is_corrected(home, table, column):
    play(home, range(3))
    before = sql(home, f"SELECT * FROM {table}")
    sql(home, f"UPDATE {table} SET {column} = {column} + 64")
    assert not run(home, "history").errors
    assert sql(home, f"SELECT * FROM {table}") == before
