"""Fill data folders as a player would, and run the command line on them."""

import io
import json
import os
import shutil
import subprocess
import sys
from contextlib import closing, redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from minesweeper.cli import main
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Origin
from minesweeper.store import Store
from minesweeper.store.ini.settings import Setting, Settings
from tests.shared import ROOT
from tests.store.past import played

SAMPLES = ROOT / "tests" / "samples"


class Outcome(NamedTuple):
    code: int
    output: str
    errors: str


def run(folder, *words):
    """Run a command on a data folder."""
    output, errors = io.StringIO(), io.StringIO()
    home = patch.dict(os.environ, MINESWEEPER_HOME=str(folder))
    with home, redirect_stdout(output), redirect_stderr(errors):
        code = main([str(word) for word in words])
    return Outcome(code, output.getvalue(), errors.getvalue())


def games_in(folder):
    """Return `history --json`, with only whether there is a replay in place of its path."""
    games = json.loads(run(folder, "history", "--json").output)
    return [{**game, "replay": bool(game["replay"])} for game in games]


def everything_in(folder):
    """Return the games, scores, daily results and puzzle answers, to compare two folders."""
    games, scores = games_in(folder), json.loads(run(folder, "scores", "--json").output)
    with closing(Store(str(folder))) as store:
        days = store.history.database.read("SELECT * FROM daily ORDER BY day")
        return games, scores, days, store.journals["answers"].values()


def settings_of(store):
    """Return the value of every setting, to compare two stores."""
    settings = [each for each in vars(Settings).values() if isinstance(each, Setting)]
    return {setting.key: store.settings.get(setting) for setting in settings}


def play(folder, seeds, result=Result.WON, day=""):
    """Finish and count a Beginner game for each seed, and return their ids."""
    ids = []
    with closing(Store(str(folder))) as store:
        for seed in seeds:
            origin = Origin.DAILY if day else Origin.DEALT
            record = played(seed, result, 9000 + seed, origin=origin, started=1.7e9 + seed)
            ended = 1_700_000_100 + seed
            game = SavedGame(record, "beginner", record.moves[-1].ms, day=day, ended=ended)
            file = store.new_save_file()
            store.finish(file, game, GameState(record.board, record.moves))
            ids.append(file.id)
    return ids


def make_release_1_home(home, more=b""):
    shutil.copytree(SAMPLES / "version-1", home)
    with (home / "history" / "games.log").open("ab") as log:
        log.write(more)


def log_lines(count):
    line = "\nno-guess expert lost {:x} {} 0 9000 170 50 60 9 3 ."
    return "".join(line.format(n, 1_700_000_000 + n) for n in range(count)).encode()


def answer(folder, *times):
    with closing(Store(str(folder))) as store:
        for ms in times:
            store.journals["answers"].append({"technique": "single", "date": 1, "ms": ms})


_KILLED_AT_CALL = """
import os, sys
from minesweeper.cli import main

calls = 0

def count(event, arguments):
    global calls
    is_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if is_write or event in ("os.rename", "os.remove", "os.mkdir"):
        calls += 1
        if calls == int(sys.argv[1]):
            os._exit(9)

sys.dont_write_bytecode = True
sys.addaudithook(count)
main(sys.argv[2:])
"""


def run_until_killed(folder, change, *words):
    """Run a command that dies just before its nth change to a file. Return whether it got there."""
    command = [sys.executable, "-c", _KILLED_AT_CALL, str(change), *map(str, words)]
    environment = {**os.environ, "MINESWEEPER_HOME": str(folder), "TMPDIR": str(folder.parent)}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, timeout=60)
    assert done.returncode in (0, 9), done.stderr
    return done.returncode == 9
