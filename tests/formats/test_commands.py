"""These tests cover `info`, `convert` and `analyze` on sets of games and on positions."""

import json
from pathlib import Path

import pytest

from minesweeper.cli import main
from minesweeper.controller.files.saving import save
from minesweeper.core.rules.mode import Mode, Origin
from tests.formats import replays
from tests.formats.games import COPIED, WON, load


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    save("board.txt", WON)
    save("game.evf", WON._replace(mode=Mode.HARD, origin=Origin.DAILY))
    Path("run.evfs").write_bytes(replays.evfs(replays.old_evf(3), replays.old_evf(3, player=b"Bo")))
    Path("copied.board").write_text(COPIED, encoding="utf-8")
    Path("list.txt").write_text("[[1, 10, 10]]", encoding="utf-8")
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_info_gives_a_line_of_json_for_each_game_and_goes_on_past_a_bad_file(run):
    code, out, err = run("info board.txt missing.avf run.evfs --json")
    assert (code, err) == (2, "minesweeper: missing.avf: no such file\n")
    assert [json.loads(line).get("player") for line in out.splitlines()] == [None, "Ann", "Bo"]


def test_info_names_each_of_several_games(run):
    _, out, _ = run("info game.evf run.evfs")
    titles = [block.splitlines()[0].removeprefix("File:    ") for block in out.split("\n\n")]
    assert titles == ["game.evf", "run.evfs, game 1", "run.evfs, game 2"]
    assert "won in 0.50 s, hard no-guess, a daily board\n" in out


def test_convert_gives_each_game_of_a_run_a_file_and_replaces_none(run):
    assert run("convert run.evfs out.rawvf") == (0, "out-1.rawvf\nout-2.rawvf\n", "")
    assert load("out-2.rawvf").player == "Bo"
    assert "out-1.rawvf: it exists already" in run("convert run.evfs out.rawvf")[2]
    assert run("convert run.evfs -")[1] == "..*\n...\n\n..*\n...\n"


def test_convert_keeps_a_view_in_position_text(run):
    run("convert copied.board out.mine")
    assert Path("out.mine").read_text(encoding="utf-8") == "4x3x2\nF100\nH111\nHHHH\n"
    assert run("convert copied.board -")[1] == "*...\n....\n...*\n"


def test_analyze_takes_the_mine_total_of_a_position_that_states_none(run):
    for mines, odds in (1, [None, 1, 0]), (2, [None, 1, 1]):
        out = run(f"analyze list.txt --json --mines {mines}")[1]
        assert json.loads(out)["probabilities"] == [odds]
    assert "--mines" in run("analyze list.txt")[2]
