"""These tests run the command line, with stand-ins for the window and the terminal game."""

import io
import json
import math
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

import minesweeper
from minesweeper import Board, Position, gui, terminal
from minesweeper.cli import main
from minesweeper.controller.controller import Launch
from minesweeper.controller.files.saving import save
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.formats import load_games
from minesweeper.gui import NoWindow
from minesweeper.solver import hint, no_guess_board
from minesweeper.store import Store
from tests.formats.games import BOARD, WON
from tests.playfield import skins
from tests.shared import ROOT

POSITION = "4x2x2\n01HH\n01HH\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    """Work in a folder that has a board, a replay and two positions."""
    monkeypatch.chdir(tmp_path)
    save("board.txt", WON)
    save("game.evf", WON._replace(player="玩家"))
    (tmp_path / "position.mine").write_text(POSITION, encoding="utf-8")
    (tmp_path / "impossible.mine").write_text("3x1x2\nH1H\n", encoding="utf-8")


@pytest.fixture(autouse=True)
def front_ends(monkeypatch):
    """Replace the window and the terminal game, and return a list of the calls to them."""
    calls = []

    def recorder(name):
        return lambda *arguments, language=None: calls.append((name, *arguments)) or 0

    start = SimpleNamespace(run=recorder("window"), show_error=recorder("error"))
    monkeypatch.setattr(gui, "start", start, raising=False)
    monkeypatch.setattr(terminal, "app", SimpleNamespace(run=recorder("terminal")), raising=False)
    return calls


@pytest.fixture
def output(capsys):
    """Return a function that runs a command line, which must succeed, and returns its output."""

    def run(line):
        assert main(line.split()) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return printed.out

    return run


def run_program(*words, environment=(), **options):
    """Start Python in a process of its own, with its output in pipes."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **dict(environment)}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, *words], env=environment, **pipes | options)


def raising(error):
    """Return a function that raises `error`."""

    def fail(*arguments, language=None):
        raise error

    return fail


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--bogus", "unrecognized arguments: --bogus"),
        ("analyse position.mine", "'analyse' is neither a file nor a command (scores, analyze"),
        ("--level hard", "one of beginner, intermediate, expert, not 'hard'"),
        ("--size 9x9", "--size needs --mines"),
        ("--mines 9", "--mines needs --size"),
        ("--level expert --mines 5", "not both"),
        ("--size nine --mines 5", "WIDTHxHEIGHT"),
        ("--size 256x9 --mines 5", "width must be from 1 to 255"),
        ("--size 9x9 --mines 73", "at most 72"),
        ("--size 9x9 --mines -1", "at least 0"),
        ("--seed x", "whole number, not 'x'"),
        ("--zoom 49", "from 50 to 1000"),
        ("--zoom 1001", "from 50 to 1000"),
        ("--theme plaid", "one of auto, "),
        ("board.txt --level expert", "a FILE has its own board"),
        ("board.txt --seed 0", "a FILE has its own board"),
        ("missing.txt", "missing.txt: no such file"),
        ("--skin board.txt", "board.txt: "),
        ("info", "required: FILE"),
        ("info position.mine", "position.mine: this position does not tell"),
        ("scores extra", "unrecognized arguments: extra"),
        ("analyze board.txt", "board.txt: this is a board, with no moves"),
        ("analyze impossible.mine --json", "impossible.mine: impossible position"),
        ("generate --count 0", "at least 1"),
        ("generate --start 3", "X,Y"),
        ("generate --start 9,0", "(9, 0) is outside the 9x9 board"),
        ("generate --size 3x3 --mines 1", "too many mines"),
        ("convert board.txt out.evf", "out.evf: a board with no moves is not a replay"),
        ("convert game.evf out.avf", "out.avf: cannot write this kind of file"),
    ],
)
def test_bad_input_is_one_line_and_exit_code_2(capsys, front_ends, line, cause):
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert (printed.out, front_ends, printed.err.count("\n")) == ("", [], 1)
    assert printed.err.startswith("minesweeper: ")
    assert cause in printed.err


def test_an_argument_cannot_break_the_error_line(capsys):
    assert main(["scores", "a\nb\x1b[2J"]) == 2
    assert capsys.readouterr().err.removesuffix("\n").isprintable()


def test_help_and_version(output):
    assert output("--version") == f"minesweeper {minesweeper.__version__}\n"
    for command in "scores", "analyze", "generate", "info", "convert":
        assert f"\n  {command} " in output("--help")
        assert f"minesweeper {command} [-h]" in output(f"{command} --help")


@pytest.mark.parametrize(
    ("line", "call"),
    [
        ("", ("window", Launch(), None, None, None)),
        ("--zoom 150% --theme Classic", ("window", Launch(), 150, "classic", None)),
        (
            "--level EXPERT --seed 0",
            ("window", Launch(field=LEVELS["expert"], seed=0), None, None, None),
        ),
        ("board.txt --theme auto", ("window", Launch(Record(BOARD)), None, "auto", None)),
        ("--terminal --no-guess", ("terminal", Launch(mode=Mode.NO_GUESS), "")),
        (
            "--terminal --size 12X9 --mines 99",
            ("terminal", Launch(field=Field(12, 9, 99), custom=True), ""),
        ),
    ],
)
def test_play_options_reach_the_front_end(front_ends, line, call):
    assert main(line.split()) == 0
    assert front_ends == [call]


def test_a_skin_reaches_the_window_by_its_whole_path(front_ends, tmp_path):
    skins.save(skins.plain((9, 9, 9)), tmp_path / "skin.bmp")
    assert main(["--skin", "skin.bmp"]) == 0
    assert os.path.samefile(front_ends[0][-1], tmp_path / "skin.bmp")
    assert os.path.isabs(front_ends[0][-1])


def test_with_no_window_a_terminal_gets_the_game_and_a_pipe_the_reason(
    front_ends, monkeypatch, capsys
):
    gui.start.run = raising(NoWindow("no display", "no display: find one, or play with --terminal"))
    assert main([]) == 2
    assert capsys.readouterr().err == "minesweeper: no display: find one, or play with --terminal\n"
    assert front_ends.pop() == ("error", "no display: find one, or play with --terminal")
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main([]) == 0
    assert front_ends == [("terminal", Launch(), "no display")]


def test_a_front_end_can_refuse_or_be_interrupted(capsys):
    gui.start.run = raising(ValueError("too large for the screen"))
    assert main([]) == 2
    gui.start.run = raising(KeyboardInterrupt())
    assert main([]) == 130
    assert capsys.readouterr().err == "minesweeper: too large for the screen\n"


def test_with_no_console_only_a_play_error_opens_a_dialog(front_ends, monkeypatch):
    for stream in "stdin", "stdout", "stderr":
        monkeypatch.setattr(sys, stream, None)
    lines = "--help", "generate", "info missing.txt", "info -", "missing.txt"
    assert [main(line.split()) for line in lines] == [0, 0, 2, 2, 2]
    assert front_ends == [("error", "missing.txt: no such file")]


def test_generate_gives_the_board_of_the_api(output):
    assert output("generate --seed 1") == f"{Board.random(9, 9, 10, start=(4, 4), seed=1)}\n"
    board = Board.random(30, 16, 99, start=(0, 0), seed=0)
    assert output("generate --level expert --start 0,0 --seed 0") == f"{board}\n"
    board = no_guess_board(12, 8, 15, start=(6, 4), seed=5)
    assert output("generate --size 12x8 --mines 15 --no-guess --seed 5") == f"{board}\n"


def test_count_gives_different_boards_that_a_seed_repeats(output):
    def boards(options):
        return [Board.parse(text) for text in output(f"generate {options}").split("\n\n")]

    five = boards("--seed 1 --count 5")
    assert five[:3] == boards("--seed 1 --count 3")
    assert five[:1] == boards("--seed 1")
    assert len({*five, *boards("--seed 2 --count 5"), *boards("--count 5")}) == 15


def test_analyze_as_json(output):
    expected = hint(Position.parse(POSITION))
    assert json.loads(output("analyze position.mine --json")) == {
        "probabilities": [[None, None, 0.5, 0.5], [None, None, 0.5, 0.5]],
        "hint": {
            "cell": list(expected.cell),
            "kind": "guess",
            "because": [],
            "uses_mine_count": expected.uses_mine_count,
            "text": expected.text,
        },
    }


def test_analyze_draws_a_grid_in_which_only_certainties_look_certain(output, monkeypatch):
    position = "\n".join(["40x8x2", "1" + "H" * 39, *["H" * 40] * 7])  # Far cells: 0.3%.
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(position.encode())))
    lines = output("analyze -").splitlines()
    assert lines[4].startswith("  0 |   1 33%  1%")
    assert lines[-1] == hint(Position.parse(position)).text


def test_a_finished_position_has_no_hint(output):
    output("convert game.evf won.mine")
    assert json.loads(output("analyze won.mine --json"))["hint"] is None
    assert output("analyze won.mine").splitlines()[4:] == [
        "  0 |   .   1   *",
        "  1 |   .   1   1",
        "",
        "The position is finished: every covered cell is a mine.",
    ]


def test_info(output):
    board = {"width": 3, "height": 2, "mines": 1, "bbbv": 2, "seconds": None, "won": None}
    board |= {"openings": 1, "islands": 1, "zini": 2}
    assert json.loads(output("info board.txt --json")) == board
    assert json.loads(output("info --json game.evf")) == {
        **board,
        "seconds": 0.5,
        "won": True,
        "status": "won",
        "player": "玩家",
        "solved_bbbv": 2,
        "bbbv_per_second": 4,
        "clicks": 2,
        "left": 2,
        "right": 0,
        "chords": 0,
        "efficiency": 1,
        "estimated_seconds": 0.5,
        "correctness": 1,
        "throughput": 1,
        "rqp": 0.125,
        "stnb": None,
        "path": pytest.approx(math.hypot(32, 16)),
        "no_flags": True,
        "no_guess": False,
        "helped": False,
        "known": False,
    }
    assert output("info board.txt") == "Board:   3x2 with 1 mine\n3BV:     2\n"
    assert "Result:  won in 0.50 s\n" in output("info game.evf")
    save("left.evf", WON._replace(moves=WON.moves[:1], helped=True))
    assert "Result:  unfinished after 0.00 s, with help\n" in output("info left.evf")


def test_convert(output):
    assert output("convert game.evf game.RAWVF") == ""
    assert next(load_games("game.RAWVF")).moves == WON.moves
    assert output("convert game.RAWVF -") == "..*\n...\n"


def test_scores(output):
    assert output("scores") == "No games played yet.\n"
    Store().import_times({"expert": ("玩家", 95)})
    modes = json.loads(output("scores --json"))
    assert {mode: list(levels) for mode, levels in modes.items()} == {
        mode: [*LEVELS, "custom"] for mode in ("classic", "fair", "no-guess", "hard")
    }
    assert modes["classic"]["expert"] == {
        **dict.fromkeys(("played", "won", "streak", "best_streak"), 0),
        "times": [{"name": "玩家", "seconds": 95, "date": ""}],
    }
    title, row = output("scores").splitlines()
    assert title.startswith("Classic expert: 0 played, 0 won")
    assert row.split() == ["1.", "95.00", "s", "玩家"]


def test_the_stores_notices_go_to_standard_error(monkeypatch, capsys):
    monkeypatch.setattr(Store, "take_notices", lambda store: ["The file was damaged."])
    assert main(["scores", "--json"]) == 0
    printed = capsys.readouterr()
    assert "classic" in json.loads(printed.out)
    assert printed.err == "minesweeper: The file was damaged.\n"


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_name_that_the_console_cannot_spell_is_escaped(encoding):
    words = "-m", "minesweeper", "info", "game.evf"
    out, err = run_program(*words, environment={"PYTHONIOENCODING": encoding}).communicate()
    assert (rb"Player:  \u73a9\u5bb6" in out, err) == (True, b"")


def test_a_closed_pipe_ends_the_output_quietly():
    with run_program("-m", "minesweeper", "generate", "--count", "1000000") as program:
        program.stdout.readline()
        program.stdout.close()
        assert (program.stderr.read(), program.wait()) == (b"", 0)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_under_the_output_is_an_error():
    with open("/dev/full", "wb") as full:
        program = run_program("-m", "minesweeper", "generate", stdout=full)
    said = program.communicate()[1].splitlines()
    assert said == [b"minesweeper: standard output: No space left on device"]
    assert program.returncode == 2


def imported_by(code):
    """Return the names of the modules that are loaded after `code` has run in a new process."""
    script = f"import sys; from minesweeper.cli import main; {code}; print(*sys.modules)"
    out, err = run_program("-S", "-c", script).communicate()
    assert err == b""
    return set(out.decode("latin-1").splitlines()[-1].split())


def test_commands_never_import_tkinter():
    lines = ["scores", "analyze position.mine", "generate --no-guess", "info game.evf", "--help"]
    lines.append("convert game.evf game.rawvf")
    modules = imported_by(f"[main(line.split()) for line in {lines}]")
    assert "minesweeper.formats" in modules
    assert "tkinter" not in modules


def test_a_plain_start_imports_no_parser_no_format_and_no_solver():
    window = "type('start', (), {'run': lambda *arguments, language=None: 0})"
    modules = imported_by(f"from minesweeper import gui; gui.start = {window}; main([])")
    assert "minesweeper.controller.controller" in modules
    assert not modules & {"argparse", "minesweeper.formats", "minesweeper.solver.odds"}
