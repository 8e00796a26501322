"""These tests send input through the X server and the window manager, as a player does."""

import os
import shutil
import subprocess
import sys

import pytest

from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from tests.games import safe_cells, start, store_settings
from tests.shared import ROOT
from tests.shipping.player import (
    Player,
    find_face,
    playing,
    saved_games,
    wait_for,
    windows,
)
from tests.window.support.real_input import needs_x11, xdotool

pytestmark = [needs_x11, pytest.mark.usefixtures("use_real_input")]
LAUNCHER = [sys.executable, str(ROOT / "minesweeper.pyw")]


def test_real_clicks_win_a_small_game(open_driver, use_real_input):
    driver = open_driver("*...* ..... *...*")
    real_input = use_real_input(driver)
    real_input.click((2, 1), times=3)
    real_input.click((0, 1))
    real_input.click((4, 1))
    assert driver.root.title().startswith("Minesweeper - won")
    assert len(driver.controller.activity.play.moves) == 5


@pytest.mark.slow
@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert"])
def test_plain_and_triple_clicks_win_a_game(open_driver, use_real_input, level):
    store_settings(Store(), level=level)
    driver = open_driver()
    real_input = use_real_input(driver)
    real_input.click((4, 4), times=3)
    play, clicks = driver.controller.activity.play, 3
    for cell in safe_cells(play):
        real_input.click(cell)
        clicks += 1
    assert driver.root.title().startswith("Minesweeper - won") and len(play.moves) == clicks
    assert Store().scores()[Mode.CLASSIC][level].won == 1


def test_a_chord_on_a_wrong_flag_loses(open_driver, use_real_input):
    driver = open_driver("*...* ..... *...*")
    real_input = use_real_input(driver)
    real_input.click((1, 0))
    real_input.point((0, 1))
    xdotool("mousedown", 3)
    driver.until(lambda: "F" in driver.board)
    real_input.point((1, 0))
    xdotool("mousedown", 1, "mouseup", 3, "mouseup", 1)
    driver.until(lambda: driver.board == "X101* w202H *101*")
    assert driver.root.title() == "Minesweeper - lost"


def test_a_click_outside_closes_a_dialog_and_does_not_reach_the_board(open_driver, use_real_input):
    store_settings(Store(), level="expert")
    driver = open_driver()
    real_input = use_real_input(driver)
    driver.pick("Game", "Custom")
    assert driver.dialog
    real_input.click((0, 15))
    assert not driver.window.dialogs.open
    real_input.click((1, 15), button=3)
    assert driver.board.endswith("HF" + "H" * 28) and not driver.controller.activity.is_dealt


def test_a_killed_window_is_resumed_with_its_flags_and_its_time(home):
    with subprocess.Popen(LAUNCHER, stdin=subprocess.DEVNULL) as process:
        try:
            wait_for(windows, "the window")
            player = Player()
            board = player.start(home)
            player.click(min(board.mines), 3)
            wait_for(lambda: len(saved_games(home)[0].moves) == 2, "the flag")
            (path,) = home.glob("saved/*.game")
            wait_for(lambda: int(path.read_bytes().split()[-1]) >= 1000, "the clock to be saved")
        finally:
            process.kill()
    wait_for(lambda: not windows(), "the window to go")
    later = start(home)
    assert later.activity.play.board == board
    assert later.activity.scene().counter == 9 and later.activity.game.paused
    assert later.activity.game.ms >= 1000
    later.close()


def test_the_art_is_found_under_an_accented_path_in_the_c_locale(tmp_path):
    checkout = tmp_path / "été"
    for folder in ("minesweeper", "images"):
        shutil.copytree(ROOT / folder, checkout / folder)
    shutil.copy(ROOT / "minesweeper.pyw", checkout)
    command = [sys.executable, str(checkout / "minesweeper.pyw")]
    with playing(command, env=os.environ | {"LC_ALL": "C"}):
        assert find_face("happy")


def one_line_from(command, **environment):
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, input="", capture_output=True, text=True
    )
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    return line


def test_no_display_gets_one_line_that_says_what_to_do():
    assert "--terminal" in one_line_from(LAUNCHER, DISPLAY="")


def test_no_tkinter_gets_one_line_that_says_what_to_do():
    without = "import sys, runpy; sys.modules['tkinter'] = None; runpy.run_path('minesweeper.pyw')"
    assert "python3-tk" in one_line_from([sys.executable, "-c", without])
