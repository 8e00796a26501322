"""These tests check that a data folder written by release 1.0 opens today, with nothing lost."""

import shutil
from datetime import datetime

import pytest

from minesweeper import Board, Position
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.store import Store
from tests.games import Clock, safe_cells, start
from tests.released.comparing import differences
from tests.released.questions import HERE, command, read_json

RECORDED = read_json("home.json")


@pytest.fixture(autouse=True)
def released_home(home, monkeypatch):
    shutil.copytree(HERE / "home", home)
    monkeypatch.chdir(home.parent)


def scores():
    return command("scores --json")["json"]


def test_the_best_times_and_counts():
    assert list(differences(RECORDED["scores"], scores())) == []


def test_every_past_game_with_its_replay():
    games = command("history --json")["json"]
    log = (HERE / "home/history/games.log").read_text(encoding="utf-8").strip().splitlines()
    for game, recorded, line in zip(games, RECORDED["games"], log, strict=True):
        assert (game["mode"], game["imported"]) == (recorded["mode"], False)
        assert datetime.fromisoformat(game["date"]).timestamp() == int(line.split()[4])
        assert list(differences(recorded["info"], game)) == []
        shutil.copy(game["replay"], "replay.game.gz")
        assert (
            list(differences(recorded["info"], command("info replay.game.gz --json")["json"])) == []
        )
        assert command("convert replay.game.gz -")["output"].strip() == recorded["board"]
    assert command("history --json")["json"] == games, "a second start changed the history"


def test_every_setting():
    wanted = RECORDED["settings"] | {"mode": Mode.NO_GUESS, "terminal_mode": Mode.CLASSIC}
    assert wanted.pop("no_guess") and not wanted.pop("terminal_no_guess")
    settings = Store().settings
    assert {key: getattr(settings, key) for key in wanted} == wanted


def test_the_game_under_way_goes_on_to_a_best_time_beside_the_old_one(home):
    under_way, clock = RECORDED["under_way"], Clock()
    controller = start(home, clock)
    game = controller.activity
    game.resume()
    shown = game.scene().tiles
    assert bytes(shown) == Position.parse(under_way["position"]).tiles
    assert {0, COVERED, FLAG} <= set(shown)
    assert game.play.board == Board.parse(under_way["board"])
    clock.seconds += 10
    for cell in safe_cells(game.play):
        game.open(cell)
    controller.close()
    before, after = (each["no-guess"]["intermediate"] for each in (RECORDED["scores"], scores()))
    assert (after["played"], after["won"]) == (before["played"] + 1, before["won"] + 1)
    old, new = after["times"]
    assert list(differences(before["times"], [old])) == []
    assert (new["name"], new["seconds"]) == (
        RECORDED["settings"]["name"],
        under_way["ms"] / 1000 + 10,
    )
