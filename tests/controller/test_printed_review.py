"""Test that the `review` command and plain play use the history as the window does."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from minesweeper.cli import main
from minesweeper.controller.controller import Controller, Launch
from minesweeper.controller.files.saving import save
from minesweeper.plain.conversation import Conversation
from minesweeper.store import Store
from minesweeper.store.history import database
from tests.controller.test_review_activity import analysed
from tests.games import start
from tests.reviews import SLOW_MOVE, slow_win
from tests.statistics.test_analyser import analyse_all
from tests.store.past import add


def quick_win():
    """Return `slow_win` without its long look, which is 4.6 s quicker."""
    moves = (move._replace(ms=400 * at) for at, move in enumerate(slow_win().moves))
    return slow_win()._replace(moves=tuple(moves))


def add_wins(is_analysed=True):
    with closing(Store()) as store:
        for _ in range(5):
            add(store, quick_win())
        if is_analysed:
            analyse_all(store)


def plainly(text):
    return text.replace("\xa0", " ").replace("−", "-")


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def printed(tmp_path, capsys):
    """Provide a function that runs the program on a replay, and returns its output and errors."""

    def printed(*arguments, record=None):
        path = str(tmp_path / "game.evf")
        save(path, record or slow_win())
        assert main([*arguments, path]) == 0
        return tuple(map(plainly, capsys.readouterr()))

    return printed


@pytest.mark.parametrize("way", ["review", "--plain"])
@pytest.mark.parametrize("is_whole", [True, False])
def test_the_advice_and_the_usual_are_those_of_the_window(home, printed, way, is_whole):
    record = slow_win()._replace(moves=slow_win().moves[: None if is_whole else SLOW_MOVE + 1])
    add_wins()
    controller = analysed(start(home, record=record))
    window = controller.activity.review_model()
    controller.close()
    assert ("4.6\xa0s more than your usual" in window.overview.advice) is is_whole
    text, errors = printed(way, record=record)
    assert plainly(window.overview.advice) in text and not errors
    (line,) = (line for line in text.splitlines() if line.startswith("Against"))
    assert line.lower().startswith(f"{window.time.comparison}: ")
    assert len(window.time.rows) == 5
    for row in window.time.rows:
        assert plainly(f"{row.part.label} ({row.against_usual} s)") in line


def test_the_review_of_a_game_just_played_in_plain_play_has_the_usual():
    add_wins()
    with closing(Controller(Store(), Launch(), terminal=True)) as controller:
        controller.last_game = slow_win()
        text = plainly(" ".join(Conversation(controller).answer("review")))
    assert "Looking for an easy move (+4.6 s)" in text and "more than your usual" in text


def test_the_json_and_somebody_elses_game_do_not_depend_on_the_history(printed):
    strangers = slow_win()._replace(player="Stranger")
    before = printed("review", "--json"), printed("review", record=strangers)
    add_wins()
    assert (printed("review", "--json"), printed("review", record=strangers)) == before
    assert json.loads(before[0][0])["time"]["looking"] == pytest.approx(4.6, abs=0.2)


def test_wins_that_are_not_analysed_yet_are_named_and_left_for_later(home, printed):
    add_wins(is_analysed=False)
    before = files_in(home)
    text, _errors = printed("review")
    assert "5 of your wins do not count towards your usual yet." in text
    assert "Against" not in text and files_in(home) == before


@pytest.mark.parametrize("way", ["review", "--plain"])
def test_no_data_folder_is_created(home, printed, way):
    text, errors = printed(way)
    assert "usual" not in text and not errors and not home.exists()


@pytest.mark.parametrize(
    ("name", "content", "has_usual", "is_reported"),
    [
        ("history/games.db", b"not a database" * 100, False, True),
        ("history/games.db", b"", False, False),
        ("minesweeper.ini", b"\0\xff[what\nis this", True, False),
    ],
    ids=["damaged history", "empty history", "damaged settings"],
)
def test_a_damaged_file_is_left_as_it_is(home, printed, name, content, has_usual, is_reported):
    add_wins()
    (home / name).write_bytes(content)
    before = files_in(home)
    text, errors = printed("review")
    assert text.startswith("Won in") and files_in(home) == before
    assert ("Against your usual" in text, "games.db" in errors) == (has_usual, is_reported)


@pytest.mark.parametrize("way", ["review", "--plain"])
def test_a_locked_history_is_named_and_the_review_goes_on(home, printed, monkeypatch, way):
    alone, _errors = printed(way)
    add_wins()
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(home / "history" / "games.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        output = "".join(printed(way))
    assert output.startswith(alone) and "locked" in output.removeprefix(alone)


def test_a_history_of_an_older_release_is_not_migrated(home, printed):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "database-version-1", home)
    before = files_in(home)
    text, errors = printed("review")
    assert text.startswith("Won in") and not errors and files_in(home) == before
