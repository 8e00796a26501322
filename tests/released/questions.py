"""This module lists Python calls and command lines whose results must never change.

Run it as a script under release 1.0 to record the results in answers.json.
"""

import csv
import hashlib
import inspect
import io
import json
import os
import shutil
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from datetime import datetime
from pathlib import Path
from unittest import mock

import minesweeper
from minesweeper import Board, Game, solver
from minesweeper.cli import main

HERE = Path(__file__).resolve().parent
LEVELS = ("9, 9, 10", "16, 16, 40", "30, 16, 99")
TEXTS = {
    "board.txt": "*..\n...\n..*\n",
    "safe.mine": "5x4x3\n001HH\n001FH\n0012H\n0001H\n",
    "count.mine": "4x1x1\nH1HH\n",
    "guess.mine": "3x2x1\nH1H\nHHH\n",
    "even.mine": "3x2x1\n01H\n01H\n",
    "finished.mine": "2x1x1\n1F\n",
    "impossible.mine": "3x1x2\nH1H\n",
    "junk.txt": "hello\n",
    "copied.board": "# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 4\nmines: 1\n"
    "[real]\n*100\n[view]\nU1UU\n",
    "emoji.board": "# MINESWEEPER-BOARD v0.1\n# Render: emoji\nrows: 1\ncolumns: 4\nmines: 1\n"
    "[view]\n\u2b1c1\ufe0f\u20e3\u2b1c\u2b1c\n",
    "list.txt": "[[10, 1, 10, 10], [10, 10, 10, 10]]\n",
    "stored.game": "minesweeper game 2\nboard *../.../..*\nstarted 1700000000.000\n"
    "open 0 1 1\nopen 900 0 0\nclock 900\nended 1700000001\n",
}
POSITIONS = [name for name in TEXTS if name.endswith(".mine")]
FILES = ("board.txt", "board.mbf", "won.evf", "lost.rawvf", "left.evf")

CALLS = [
    "minesweeper.__all__, solver.__all__",
    *(
        f"parameters({name})"
        for name in (
            *("Board", "Board.parse", "Board.random", "Position.parse", "Game"),
            *("Game.open", "Game.mark", "Game.chord", "Game.undo", "Game.redo"),
            *("hint", "probabilities", "no_guess_board"),
        )
    ),
    *(
        f"digest({deal}({level}, start={start}, seed=seed) for seed in (*range(8), -1, 10**30))"
        for deal in ("Board.random", "no_guess_board")
        for level in LEVELS
        for start in ((0, 0), (4, 3))
    ),
    "str(Board.random(width=5, height=4, mines=6, seed=1))",
    "str(no_guess_board(width=8, height=8, mines=30, start=(3, 3), seed=1))",
    "digest([no_guess_board(30, 16, 150, (3, 3), 1), Board.random(255, 255, 9999, None, 1)])",
    "[(b.width, b.height, sorted(b.mines)) for b in [Board.parse(' *.. \\r\\n\\n..*')]]",
    "len({Board.parse('*.'), Board.parse('*.'), Board.parse('.*')})",
    "[str(Position.parse('3X1X1\\r\\nf1?')), Position.parse('1x1x1\\nH').width]",
    "moves('open 2 0, mark 0 0, chord 1 1, undo, redo, mark 2 2, chord 1 1, chord 0 1')",
    "moves('mark 0 1, open 0 1, mark 0 1, mark 0 1, open 0 0, open 2 0, undo, undo, redo')",
    "moves('open 2 0, mark 0 1, chord 1 0')",
    *(f"odds(Position.parse(TEXTS[{name!r}]))" for name in POSITIONS),
    *(f"advice(Position.parse(TEXTS[{name!r}]))" for name in POSITIONS),
    *(f"hinted_game({level}, seed={seed})" for level in LEVELS for seed in (1, 2)),
    "Board.parse('')",
    "Board.parse('*.\\n.')",
    "Board.random(256, 9, 10)",
    "Board.random(3, 3, 1, start=(1, 1))",
    "Board.random(9, 9, 10, start=(9, 0))",
    "Board.random(9, 9, 10, seed='x')",
    "no_guess_board(9, 9, 80, (4, 4))",
    "Position.parse('H1H')",
    "Game('*.')",
    "moves('open 3 0')",
]
COMMANDS = [
    "scores --json",
    "generate --seed 1",
    "generate --level EXPERT --seed -5 --start 0,0 --count 2",
    "generate --level intermediate --seed 2 --no-guess --count 2",
    "generate --size 12x5 --mines 9 --seed 3 --no-guess --start 11,4",
    *(f"analyze {name} --json" for name in POSITIONS),
    "analyze - --json < safe.mine",
    *(f"info {name} --json" for name in FILES),
    "info --json - < lost.rawvf",
    *(f"convert {name} -" for name in FILES),
    *(f"convert lost.rawvf out.{kind}" for kind in ("txt", "mbf", "mine")),
    *(f"convert {name} out.evf; info out.evf --json" for name in ("lost.rawvf", "left.evf")),
    "convert won.evf out.rawvf; info out.rawvf --json",
    # For the rest, only the exit code is compared, because text for people may change.
    *(
        f"{name} --help".strip()
        for name in ("", "scores", "analyze", "generate", "info", "convert")
    ),
    *("scores", "analyze safe.mine", "info won.evf"),
    "--level Expert --seed 1 --no-guess --zoom 1000 --terminal --version",
    "board.txt --size 255x255 --mines 0 --zoom 50% --version",
    *(
        f"--theme {name} --version"
        for name in ("auto", "meadow", "steel", "inferno", "classic", "Dark", "contrast")
    ),
    *("--zoom 49", "--theme plaid", "--level easy", "--size 9x9", "board.txt --seed 1", "play"),
    *("--terminal", "--size 3x3 --mines 1", "generate --count 0", "generate --start 9,9"),
    *("info absent.avf", "info junk.txt", "analyze junk.txt", "info", "scores extra"),
    *("convert board.txt out.evf", "convert board.txt out.png"),
]


def parameters(function):
    """Return a function's parameters and their defaults, without annotations."""
    return [
        str(each.replace(annotation=each.empty))
        for each in inspect.signature(function).parameters.values()
    ]


def digest(things):
    """Return a short hash of these things' text."""
    return hashlib.sha256("\n\n".join(map(str, things)).encode()).hexdigest()[:16]


def moves(script):
    """Play a script such as "open 2 0, undo", and return the game's state after each step."""
    game = Game(Board.parse(TEXTS["board.txt"]))
    seen = [game.status]
    for verb, *cell in map(str.split, script.split(",")):
        getattr(game, verb)(*map(int, cell))
        seen.append(f"{game.status} {game.position}")
    return seen


def odds(position):
    return {f"{x},{y}": chance for (x, y), chance in solver.probabilities(position).items()}


def advice(position):
    found = solver.hint(position)
    names = "cell", "kind", "because", "uses_mine_count", "text"
    return {name: getattr(found, name) for name in names}


def hinted_game(width, height, mines, seed):
    """Play a game by its hints. Return its result, a hash of all hints, and every 25th hint."""
    game, hints = Game(Board.random(width, height, mines, (3, 3), seed)), []
    game.open(3, 3)
    while game.status == "playing":
        hints.append(advice(game.position))
        game.open(*hints[-1]["cell"])
    return [game.status, digest(hint | {"text": ""} for hint in hints), hints[::25]]


def call(expression):
    """Evaluate an expression over the public names, and return its value or its kind of error."""
    public = {name: getattr(home, name) for home in (minesweeper, solver) for name in home.__all__}
    try:
        value = eval(expression, globals() | public)
    except (ValueError, TypeError) as error:
        return {"raises": "ValueError" if isinstance(error, ValueError) else "TypeError"}
    return {"gives": json.loads(json.dumps(value))}


def command(line):
    """Run command lines that are separated by "; ", and return what a script sees of the last."""
    for each in line.split("; "):
        words, _, source = each.partition(" < ")
        typed = io.BytesIO(Path(source).read_bytes() if source else b"")
        out, errors = io.StringIO(), io.StringIO()
        with (
            mock.patch.object(sys, "stdin", io.TextIOWrapper(typed)),
            redirect_stdout(out),
            redirect_stderr(errors),
        ):
            code = main(words.split())
    seen = {"code": code, "error_lines": len(errors.getvalue().splitlines())}
    last = words.split()[-1]
    if code or last == "--help":
        return seen
    if "--json" in words:
        return seen | {"json": _json_in(out.getvalue()), "lines": out.getvalue().count("\n")}
    if "--csv" in words:
        return seen | {"csv": _csv_in(out.getvalue())}
    if last.startswith("out."):
        return seen | {"file": Path(last).read_bytes().decode("latin-1")}
    return seen | {"output": out.getvalue()} if words.startswith(("generate", "convert")) else seen


def _json_in(text):
    """Return the JSON value in a command's output, or a list of them if each line has its own."""
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        return [json.loads(line) for line in text.splitlines()]


def _csv_in(text):
    """Return the headings of a table, in their order, and its rows."""
    table = csv.DictReader(io.StringIO(text))
    return {"headings": table.fieldnames, "rows": list(table)}


def lasting_part(line, seen):
    """Return a command's result without its wording, and without what depends on the computer."""
    if "json" in seen and line.startswith("review"):
        review = seen["json"]
        review["summary"] = 1 <= len(review["summary"]) <= 3 and all(review["summary"])
        for moment in review["moments"]:
            moment["text"] = bool(moment["text"].strip())
    if "history --" in line:
        for game in seen["csv"]["rows"] if "csv" in seen else seen.get("json", []):
            game["date"] = datetime.strptime(game["date"], "%Y-%m-%d %H:%M:%S").timestamp()
            game["replay"] = os.path.isfile(game["replay"])
    return seen


def lay_out_files(folder):
    """Put the files that the command lines use into `folder`."""
    shutil.copytree(HERE / "files", folder, dirs_exist_ok=True)
    for name, text in TEXTS.items():
        Path(folder, name).write_text(text, encoding="utf-8")


def write_json(name, entries):
    """Write a JSON object with one entry on each line, so that a change is easy to see."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    (HERE / name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def read_json(name):
    return json.loads((HERE / name).read_text(encoding="utf-8"))


def record(name, calls, commands):
    """Write the answers to a file. Each command line starts with new files and no stored data."""
    answers = {each: call(each) for each in calls}
    for line in commands:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["MINESWEEPER_HOME"] = os.path.join(scratch, "home")
            lay_out_files(scratch)
            os.chdir(scratch)
            answers[line] = lasting_part(line, command(line))
            os.chdir(HERE)
    write_json(name, answers)


if __name__ == "__main__":
    record("answers.json", CALLS, COMMANDS)
