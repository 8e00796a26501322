"""Test the game as a process of its own, on a pseudo-terminal."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time

import pytest

pytest.importorskip("termios", reason="pseudo-terminals are POSIX only")

from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED
from minesweeper.store import Store
from tests.terminal.support.emulator import PROJECT, Emulator
from tests.terminal.support.player import SMALL, Player, route

GAME = [sys.executable, "-m", "minesweeper", "--terminal"]


@pytest.fixture
def start():
    started = []

    def start(*arguments, command=GAME, **options):
        started.append(Emulator([*command, *arguments], **options))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close()


@pytest.fixture
def board(tmp_path):
    path = tmp_path / "small.txt"
    path.write_text(SMALL, encoding="utf-8")
    return str(path)


def begin(terminal):
    """Make the first move, and wait for it."""
    terminal.wait_for("Space open")
    terminal.send(" ")
    terminal.wait_for("P pause")
    return terminal


def private_modes(terminal):
    """Return the last setting of each private mode that the game has switched."""
    return dict(re.findall(r"\x1b\[\?(\d+)([hl])", terminal.output.decode()))


def assert_screen_is_restored(terminal):
    wanted = {"1049": "l", "1000": "l", "1006": "l", "25": "h", "7": "h"}
    assert private_modes(terminal).items() >= wanted.items()
    assert terminal.screen.cursor.attrs == terminal.screen.default_char


def test_a_win_from_the_menu_to_a_named_best_time(start):
    terminal = start()
    terminal.wait_for("▸ Beginner")
    terminal.send("\r")
    begin(terminal).send("\x1b")
    terminal.wait_for("▸ Resume")
    terminal.send("\x1b")
    assert terminal.wait_for_exit() == 0
    saved = Player().controller
    board, tiles = saved.activity.play.board, saved.activity.play.tiles
    saved.close()

    terminal = start()
    terminal.wait_for("▸ Resume")
    terminal.send(" ")
    covered = [board.field.cell_at(index) for index, tile in enumerate(tiles) if tile == COVERED]
    cursor = (4, 4)
    for cell in (cell for cell in covered if cell not in board.mines):
        terminal.send(*route(cursor, cell), " ")
        cursor = cell
    terminal.wait_for("Your name:")
    assert "You won in" in terminal.text and "⚑ 000" in terminal.text
    terminal.send("李雷 🎉\r")
    terminal.wait_for("in the best times, as 李雷 🎉.")
    tally = Store().scores()[Mode.NO_GUESS]["beginner"]
    assert (tally.played, tally.won, tally.times[0].name) == (1, 1, "李雷 🎉")


def test_a_loss_shows_every_mine_and_a_verdict(start, board):
    terminal = start(board)
    terminal.wait_for("Space open")
    terminal.send("right", "up", " ", "left", "left", " ")
    terminal.wait_for("You lost.")
    terminal.wait_for("safe")
    assert terminal.text.count("✹") == 4


def test_the_clock_ticks_without_a_key(start, board):
    begin(start(board)).wait_for("002 s")


@pytest.mark.parametrize(
    ("way", "code"),
    [("\x1b\x1b", 0), ("\x03", 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129)],
    ids=["quit", "ctrl+c", "sigterm", "sighup"],
)
def test_every_exit_restores_the_terminal_and_keeps_the_game(start, way, code):
    terminal = begin(start("--level", "expert"))
    assert terminal.mode != terminal.usual_mode
    if isinstance(way, str):
        terminal.send(way)
    else:
        terminal.process.send_signal(way)
    assert terminal.wait_for_exit() == code
    assert terminal.mode == terminal.usual_mode
    assert_screen_is_restored(terminal)
    assert terminal.text == ""
    assert "Resume Expert" in Player().text


def test_a_terminal_that_goes_away_ends_the_game_and_keeps_it(start):
    terminal = begin(start("--level", "expert"))
    terminal.hang_up()
    assert terminal.process.wait(20) == 129
    assert "Resume Expert" in Player().text


def test_an_error_restores_the_terminal_and_is_logged(start, home):
    broken = (
        "from minesweeper.controller.controller import *; from minesweeper.terminal.app import run;"
        "GameActivity.hint = lambda self: 1 / 0; raise SystemExit(run(Launch(seed=1)))"
    )
    terminal = begin(start(command=[sys.executable, "-c", broken]))
    terminal.send("h")
    assert terminal.wait_for_exit() == 1
    assert terminal.mode == terminal.usual_mode
    assert_screen_is_restored(terminal)
    assert terminal.text.startswith("Something went wrong: ZeroDivisionError")
    assert "Traceback" in (home / "errors.log").read_text(encoding="utf-8")


@pytest.fixture
def suspended(start, board):
    """Start a game under a shell that sets no terminal mode, and stop it with Ctrl+Z."""
    if not shutil.which("dash"):
        pytest.skip("needs dash for job control")
    terminal = start(command=["dash", "-i"], PS1="shell> ", ENV="")
    terminal.wait_for("shell>")
    terminal.send(shlex.join([*GAME, board]), "\r")
    begin(terminal).send("\x1a")
    terminal.wait_for("Stopped")
    return terminal


def test_ctrl_z_restores_the_terminal_and_stops_the_clock(suspended):
    assert suspended.mode == suspended.usual_mode
    assert_screen_is_restored(suspended)
    time.sleep(2)
    suspended.send("fg\r")
    suspended.wait_for("P pause")
    assert re.search("00[12] s", suspended.text)
    assert private_modes(suspended)["1049"] == "h"
    suspended.send("up", "q")
    suspended.wait_for("⚑ 003")


def test_a_suspended_game_can_be_ended_from_the_shell(suspended):
    suspended.send("kill %1; fg; echo ended with $?\r")
    suspended.wait_for("ended with 143")
    assert suspended.mode == suspended.usual_mode
    assert_screen_is_restored(suspended)


def test_an_arrow_split_across_reads_is_not_escape(start, board):
    terminal = start(board)
    x, y = terminal.find("[■]")
    for byte in "\x1b[A":
        terminal.send(byte)
        time.sleep(0.02)
    terminal.wait_until(lambda: "[■]" in terminal.screen.display[y - 1])
    assert terminal.find("[■]") == (x, y - 1)


def test_a_cursor_move_writes_under_100_bytes_and_rest_writes_none(start):
    terminal = start("--level", "expert")
    x, y = terminal.find("[■]")
    before = len(terminal.output)
    assert not terminal.read(0.3)
    terminal.send("down")
    terminal.wait_until(lambda: "[■]" in terminal.screen.display[y + 1])
    assert terminal.find("[■]") == (x, y + 1)
    assert len(terminal.output) - before < 100


def colours(terminal):
    cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
    return {colour for cell in cells for colour in (cell.fg, cell.bg)}


def test_numbers_have_their_colours(start, board):
    terminal = start(board)
    terminal.wait_for("Space open")
    terminal.send("up", "right", " ")
    x, y = terminal.find(" 2 ")
    assert terminal.screen.buffer[y][x + 1].fg == "008700"


def test_no_color_is_honoured(start):
    terminal = begin(start("--level", "expert", NO_COLOR="1"))
    terminal.send("o")
    terminal.wait_for("Risk at the cursor")
    assert colours(terminal) == {"default"}


@pytest.mark.parametrize("environment", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "ascii"}])
def test_ascii_where_the_encoding_needs_it(start, board, environment):
    terminal = begin(start(board, **environment))
    terminal.send("up", "q")
    terminal.wait_for("[F]")
    assert terminal.output.isascii() and "?" not in terminal.text


def test_a_resize_redraws_and_a_small_terminal_says_what_it_needs(start):
    terminal = start("--level", "expert")
    terminal.wait_for("Space open")
    terminal.resize(30, 8)
    terminal.wait_for("needs 40x14")
    terminal.resize(120, 40)
    terminal.wait_until(lambda: "Esc menu" in terminal.screen.display[39])
    assert terminal.text.count("■") == 480


def test_a_large_board_scrolls_with_the_cursor(start):
    terminal = start("--size", "100x60", "--mines", "900")
    terminal.wait_for("[■]")
    assert all(arrow in terminal.text for arrow in "◂▸▴▾")
    terminal.send(*["right", "down"] * 60, "q")
    terminal.wait_for("[⚑]")
    assert [arrow in terminal.text for arrow in "◂▸▴▾"] == [True, False, True, False]


def test_the_mouse_flags_and_opens(start, board):
    terminal = start(board)
    x, y = terminal.find("[■]")
    terminal.click(x - 2, y - 1, button=2)
    terminal.wait_for("⚑ 003")
    terminal.click(x + 1, y)
    terminal.wait_for("[1]")


def test_without_a_display_the_game_comes_here_and_says_why(start, monkeypatch):
    if sys.platform == "darwin":
        pytest.skip("macOS has a display without DISPLAY")
    monkeypatch.delenv("DISPLAY", raising=False)
    terminal = start(command=GAME[:-1])
    terminal.wait_for("▸ Beginner")
    assert re.search("in the terminal because (no window can open|this Python)", terminal.text)


@pytest.mark.parametrize("stream", ["input", "output"])
def test_what_is_no_terminal_is_refused_in_one_line(stream):
    master, slave = os.openpty()
    streams = {"stdin": slave, "stdout": slave}
    streams["stdin" if stream == "input" else "stdout"] = subprocess.DEVNULL
    result = subprocess.run(GAME, **streams, stderr=subprocess.PIPE, cwd=PROJECT, timeout=20)
    os.close(master)
    os.close(slave)
    assert result.returncode == 2
    (line,) = result.stderr.decode().splitlines()
    assert f"standard {stream} is not one" in line
