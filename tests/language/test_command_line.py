"""Tests of --language, of what stays English, and of names in a Windows code page."""

import io
import json
import os
import sys
from unittest import mock

import pytest

from minesweeper import Position, formats, solver
from minesweeper.cli import main
from minesweeper.gui import start
from minesweeper.language import choice, system
from minesweeper.store import Store
from tests.games import store_settings
from tests.language import made_up

pytestmark = pytest.mark.usefixtures("made_up_language")
NAME = "Иван Петров"
REPLAY = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n*00\nEvents:\n0.00 lc (40 8)\n0.00 lr (40 8)\n"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Return a function that runs the program, and returns all that it printed."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "position.txt").write_text("1H\nHH\nHH\n", encoding="utf-8")

    def run(line):
        monkeypatch.setattr(sys, "stdin", io.StringIO("q\n"))
        main(line.split())
        return "".join(capsys.readouterr())

    return run


def test_a_command_is_translated_only_if_it_is_asked_to_be(run, monkeypatch):
    command = "analyze position.txt --mines 1"
    english = run(command)
    monkeypatch.setenv("LANGUAGE", "xx")
    assert run(command) == english and "is safe" in english
    before, after = run(f"--language xx {command}"), run(f"{command} --language=XX")
    assert before == after and "雷" in before.splitlines()[-1] and "safe" not in before
    assert run(f"--language xx {command} --json") == run(f"{command} --json")
    assert choice.current_language() == "en"


def test_errors_and_help_follow_the_option(run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "xx")
    for line in ("--size 9x9", "info --help", "analyze position.txt --json"):
        assert "雷" not in run(line) and "雷" in run(f"{line} --language xx")
    assert "one of en, xx, not 'tlh'" in run("--language tlh")


def test_plain_play_follows_the_option_then_the_setting_then_the_system(run, monkeypatch):
    assert "雷" not in run("--plain") and "雷" in run("--plain --language xx")
    assert Store().settings.language == "auto"
    monkeypatch.setenv("LANGUAGE", "xx_YY")
    assert "雷" in run("--plain")
    store_settings(Store(), language="en")
    assert "雷" not in run("--plain") and "雷" in run("--language xx --plain")


@pytest.mark.parametrize(
    ("encoding", "term", "is_shown"),
    [("utf-8", "xterm", True), ("latin-1", "xterm", False), ("utf-8", "linux", False)],
)
def test_a_terminal_without_the_script_gets_english(encoding, term, is_shown, monkeypatch):
    class Terminal(io.TextIOWrapper):
        def isatty(self):
            return True

    terminal = Terminal(io.BytesIO(), encoding)
    monkeypatch.setenv("TERM", term)
    monkeypatch.setenv("WT_SESSION", "1")
    with mock.patch.multiple(sys, stdout=terminal, stdin=io.StringIO("q\n")):
        main(["--plain", "--language", "xx"])
    assert ("mines" not in terminal.buffer.getvalue().decode(encoding)) == is_shown


def test_the_python_interface_stays_english():
    choice.set_language(made_up.CODE)
    assert "is safe" in solver.hint(Position.parse("2x3x1\n1H\nHH\nHH")).text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has its locale replaced")
def test_replacing_the_c_locale_keeps_the_systems_language(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr("locale.setlocale", lambda category: "C")
    with mock.patch.dict(os.environ, {"DISPLAY": ":9", "LANG": "de_DE"}, clear=True):
        start._make_tk_use_utf8()
        assert os.environ["LC_ALL"] == "C.UTF-8" and system.system_languages() == ["de_DE"]


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8"])
def test_old_names_are_read_in_the_languages_code_page(encoding, run, tmp_path):
    (tmp_path / "old.rawvf").write_bytes(f"Player: {NAME}\n{REPLAY}".encode(encoding))
    (tmp_path / "old.ini").write_bytes(f"[Minesweeper]\nTime1=9\nName1={NAME}".encode(encoding))
    assert (NAME in run("info old.rawvf")) == (encoding == "utf-8")
    store_settings(Store(), language="xx")
    assert json.loads(run("info old.rawvf --json"))["player"] == NAME
    choice.set_language(made_up.CODE)
    assert formats.load_winmine_ini("old.ini") == {"beginner": (NAME, 9)}
