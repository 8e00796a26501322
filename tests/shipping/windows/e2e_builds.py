"""Test the wheel and the .exe under Wine."""

import shutil
import struct
import sys

import pytest
from PIL import Image

from minesweeper import __version__
from shipping import wine
from shipping.freeze import executable_for
from shipping.tools import CACHE
from shipping.wine import windows_path
from tests.shared import ROOT
from tests.shipping import e2e_checks
from tests.shipping.e2e_checks import AWKWARD_FOLDER, output_of
from tests.shipping.windows.common import PYTHON, drives_the_screen

pytestmark = pytest.mark.xdist_group("builds")  # So that one process builds the .exe.


@pytest.fixture(scope="module")
def executable():
    output_of([*PYTHON, "-m", "shipping.freeze"], cwd=ROOT, env=wine.environment())
    return executable_for("win32")


@pytest.fixture
def frozen(script, executable):
    command = [wine.loader(), shutil.copy(executable, script.folder / AWKWARD_FOLDER)]
    return script._replace(command=command, environment=wine.environment(with_python=False))


def opens_a_console(program):
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    (subsystem,) = struct.unpack_from("<H", data, header + 0x5C)
    return {2: False, 3: True}[subsystem]


@drives_the_screen
def test_the_package_gives_a_command_and_a_launcher_with_no_console(script):
    place = script.folder / AWKWARD_FOLDER
    source = e2e_checks.copy_of_the_project(script.folder / "source")
    output_of(
        [sys.executable, "-m", "build", "--wheel", "--outdir", script.folder, source], cwd="/"
    )
    (wheel,) = script.folder.glob("*.whl")
    script._replace(command=PYTHON).output("-m", "venv", windows_path(place))
    installer = script._replace(command=[wine.loader(), place / "Scripts/python.exe"])
    installer.output("-m", "pip", "install", windows_path(wheel))
    assert opens_a_console(place / "Scripts/minesweeper.exe")
    launcher = place / "Scripts/minesweeper-gui.exe"
    assert not opens_a_console(launcher)
    with script._replace(command=[wine.loader(), launcher]).play() as player:
        player.lose(player.start(script.home))
    e2e_checks.plays_in_chinese(script._replace(command=[wine.loader(), launcher]))


def test_the_exe_is_windowed_and_has_our_icon_and_version(executable):
    assert not opens_a_console(executable)
    data = executable.read_bytes()
    assert f"ProductVersion\0{__version__}\0".encode("utf-16-le") in data
    with Image.open(ROOT / "images/icon.ico") as icon:
        largest = icon.ico.entry[0]
    assert (ROOT / "images/icon.ico").read_bytes()[largest.offset :][: largest.size] in data


def test_the_exe_holds_the_whole_game_and_no_tool(executable):
    viewer = [wine.loader(), CACHE / "freeze-win32/Scripts/python.exe"]
    e2e_checks.holds_the_whole_game_and_no_tool(
        viewer, windows_path(executable), wine.environment()
    )


@drives_the_screen
def test_the_exe_plays(frozen):
    e2e_checks.plays_to_a_win_and_a_loss(frozen)


@drives_the_screen
def test_the_exe_plays_in_chinese(frozen):
    e2e_checks.plays_in_chinese(frozen)


@drives_the_screen
def test_the_exe_opens_its_dialogs(frozen):
    e2e_checks.opens_its_dialogs(frozen)


@drives_the_screen
def test_the_exe_gives_hints_and_odds(frozen):
    e2e_checks.gives_hints_and_odds(frozen)


@drives_the_screen
def test_the_exe_imports_and_reviews(frozen):
    e2e_checks.imports_and_reviews(frozen)


@drives_the_screen
def test_the_exe_deals_the_daily_board(frozen):
    e2e_checks.deals_the_daily_board(frozen)


@drives_the_screen
def test_the_exe_shows_a_skin(frozen):
    e2e_checks.shows_a_skin(frozen)


@drives_the_screen
def test_the_exe_is_portable_with_an_ini_beside_it(frozen):
    e2e_checks.is_portable(frozen, frozen.folder / AWKWARD_FOLDER)
