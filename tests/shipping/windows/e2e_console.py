"""Test the terminal game in Wine's console."""

import subprocess

from shipping import wine
from shipping.wine import windows_path
from tests.shared import ROOT
from tests.shipping.player import (
    TIMEOUT_SECONDS,
    close_windows,
    saved_games,
    wait_for,
    wait_for_window,
    xdotool,
)
from tests.shipping.windows.common import LAUNCHER, QUIET, drives_the_screen


@drives_the_screen
def test_the_terminal_game_reads_keys(script):
    """Wine's console shows escape sequences as text, so only the saved game tells what happened."""

    def moves():
        games = saved_games(script.home)
        return [(move.verb.value, move.cell) for game in games for move in game.moves]

    python = windows_path(wine.PYTHON / "python.exe")
    command = [wine.loader(), "wineconsole", python, LAUNCHER, "--terminal", "--level", "expert"]
    console = subprocess.Popen(command, env=script.environment, **QUIET)
    try:
        wait_for_window(".+")
        xdotool("key", "Up", "Left", "Left", "f", "Down", "Down", "Right", "space")
        wait_for(lambda: len(moves()) == 2, "the moves")
        assert moves() == [("flag", (13, 7)), ("open", (14, 9))]
        xdotool("key", "F2", "space")
        wait_for(lambda: [verb for verb, _cell in moves()] == ["open"], "a new game")
        xdotool("key", "ctrl+c")
        assert console.wait(TIMEOUT_SECONDS) == 130
    finally:
        close_windows()


@drives_the_screen
def test_the_console_hears_function_keys_and_the_mouse(tmp_path):
    heard = tmp_path / "heard"
    listener = windows_path(wine.PYTHON / "python.exe"), "-m", "tests.shipping.windows.listener"
    command = [wine.loader(), "wineconsole", *listener, windows_path(heard)]
    console = subprocess.Popen(command, cwd=ROOT, env=wine.environment(), **QUIET)
    keys = ["Insert", *(f"F{number}" for number in range(1, 13))]
    try:
        wait_for_window(".+")
        wait_for(heard.exists, "the listener")
        xdotool("key", *keys)
        # Wine's console keeps the right button for its own menu.
        xdotool("getactivewindow", "mousemove", "--window", "%1", 40, 40, "click", 1)
        xdotool("key", "ctrl+c")
        assert console.wait(TIMEOUT_SECONDS) == 0
    finally:
        close_windows()
    clicks = ["LEFT:True", "LEFT:False"]
    assert heard.read_text(encoding="utf-8").split() == [*map(str.lower, keys), *clicks]
