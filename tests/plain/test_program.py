"""These tests run `--plain` as a program, with its input and output in pipes."""

import locale
import re
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from minesweeper.core.record.game_file import parse
from tests.formats.games import WON, saved
from tests.shared import ROOT

COMMAND = [sys.executable, "-m", "minesweeper", "--plain"]


def run(typed, *arguments):
    command = [*COMMAND, *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, cwd=ROOT, timeout=60)
    encoding = locale.getpreferredencoding(False)  # On Windows, a pipe is not in UTF-8.
    return done.returncode, done.stdout.decode(encoding).splitlines(), done.stderr.decode(encoding)


def saved_clock(home):
    (path,) = (home / "saved").glob("*.game")
    return parse(path.read_bytes())[0].ms


def test_a_board_file_is_played_and_the_end_of_input_quits(tmp_path):
    (tmp_path / "board.txt").write_text("..*\n...\n", encoding="utf-8")
    typed = b"\xff\x00\n" + b"x" * 100_000 + b"\r\nOPEN A1\ro c2"
    code, lines, errors = run(typed, str(tmp_path / "board.txt"))
    assert (code, errors) == (0, "")
    after_greeting = lines[lines.index("Type help for the commands.") + 1 :]
    unknown = "That is not a command. Type help for the list."
    assert after_greeting[:5] == [unknown, unknown, "Empty, a1", "Cleared 4 cells.", "1, c2"]
    assert re.fullmatch(r"You won in [\d.]+ s!", after_greeting[5])  # With an ordinary space.


def test_nothing_after_quit_is_done(home):
    assert run(b"quit\nopen a1\n")[1][-1] == "Type help for the commands."
    assert not list(home.glob("saved/*.game"))


def test_a_replay_file_gets_its_review(tmp_path):
    saved(tmp_path, "game.evf", WON)
    code, lines, _errors = run(b"", str(tmp_path / "game.evf"))
    assert code == 0 and lines[0].startswith("Won in 0.50")


def test_it_cannot_be_combined_with_the_terminal_game():
    code, lines, errors = run(b"", "--terminal")
    assert (code, lines) == (2, []) and "--plain" in errors


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_the_clock_is_saved_while_it_waits_and_a_signal_ends_it_quietly(home, name):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    number = getattr(signal, name)
    # Tests that run in the background, or under nohup, would pass the signal on as ignored.
    heed = partial(signal.signal, number, signal.SIG_DFL)
    command = [*COMMAND, "--level", "expert"]
    with subprocess.Popen(command, cwd=ROOT, preexec_fn=heed, **pipes) as game:
        try:
            game.stdin.write(b"open e5\n")
            game.stdin.flush()
            assert any(line.startswith(b"Empty, e5") for line in game.stdout)
            deadline = time.monotonic() + 20
            while saved_clock(home) < 1000:
                assert time.monotonic() < deadline
                time.sleep(0.1)
            game.send_signal(number)
            assert (game.wait(20), game.stderr.read()) == (128 + number, b"")
        finally:
            game.kill()
