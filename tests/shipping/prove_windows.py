"""The game on Windows Python, under Wine. Run with: python -m shipping.wine"""

import shutil
import struct
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from PIL import Image

from minesweeper import __version__
from shipping import wine
from shipping.freeze import executable_for
from shipping.tools import CACHE, PYTEST_OPTIONS
from shipping.wine import windows_path
from tests.shared import ROOT
from tests.shipping import proofs
from tests.shipping.contender import PADDING
from tests.shipping.player import (
    FIELD,
    PATIENCE_SECONDS,
    WON,
    close_windows,
    find_face,
    saved_games,
    screenshot,
    wait_for,
    wait_for_window,
    xdotool,
)
from tests.shipping.proofs import AWKWARD_FOLDER, SEED, Copy, output_of

PYTHON = [wine.loader(), wine.PYTHON / "python.exe"]
PYTHONW = [wine.loader(), wine.PYTHON / "pythonw.exe"]
LAUNCHER = windows_path(ROOT / "minesweeper.pyw")
QUIET = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
# Wine plays through ALSA, which this makes into a sound card that writes to a file.
RECORDER = 'pcm.!default {{ type file; slave.pcm {{ type null }}; format raw; file "{}" }}'

# Wine now and then loses a click or the focus. Nothing else gets a second try, which hides races.
drives_the_screen = pytest.mark.flaky(reruns=1)
needs_the_exe = pytest.mark.xdist_group("exe")  # So that one process builds it.


@pytest.fixture(scope="module", autouse=True)
def windows(screen):
    """One Wine for all of the tests. Ending it ends every Windows program that they started."""
    wine.prepare_prefix()
    options = QUIET | {"env": wine.environment()}
    subprocess.run(["wineserver", "--persistent"], **options)
    subprocess.run([wine.loader(), "wineboot"], **options)
    yield
    subprocess.run(["wineserver", "--kill"], **options)


@pytest.fixture(scope="module")
def app_data():
    said = output_of([wine.loader(), "cmd", "/c", "echo %APPDATA%"], env=wine.environment())
    return wine.PREFIX / "drive_c" / said.strip().removeprefix("C:\\").replace("\\", "/")


@pytest.fixture
def script(app_data, tmp_path):
    """As a double click starts it, with its data in the usual place."""
    shutil.rmtree(app_data / "Minesweeper", ignore_errors=True)
    (tmp_path / AWKWARD_FOLDER).mkdir()
    return Copy([*PYTHONW, LAUNCHER], wine.environment(), tmp_path, app_data / "Minesweeper")


@pytest.fixture(scope="module")
def executable():
    output_of([*PYTHON, "-m", "shipping.freeze"], cwd=ROOT, env=wine.environment())
    return executable_for("win32")


@pytest.fixture
def frozen(script, executable):
    command = [wine.loader(), shutil.copy(executable, script.folder / AWKWARD_FOLDER)]
    return script._replace(command=command, environment=wine.environment(with_python=False))


def keep_screenshot(name):
    time.sleep(1)  # For it to be painted. No result depends on this.
    wine.SCREENSHOTS.mkdir(exist_ok=True)
    picture = screenshot()
    picture.crop(picture.getbbox()).save(wine.SCREENSHOTS / f"{name}.png")


def opens_a_console(program):
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    (subsystem,) = struct.unpack_from("<H", data, header + 0x5C)
    return {2: False, 3: True}[subsystem]


@pytest.mark.parametrize("part", ["tests/window", "--ignore=tests/window"])
def test_the_whole_suite(part):
    options = *PYTEST_OPTIONS["win32"], "--quiet", "-p", "no:cacheprovider"
    said = output_of([*PYTHON, "-m", "pytest", *options, part], cwd=ROOT, env=wine.environment())
    print(said.splitlines()[-1])


@drives_the_screen
def test_pythonw_plays(script):
    proofs.plays_to_a_win_and_a_loss(script)


@drives_the_screen
def test_the_native_menus_open_every_dialog(script):
    proofs.opens_its_dialogs(script, keep_screenshot)


@drives_the_screen
def test_the_window_has_our_icon_as_its_dialogs_do(script):
    def icon_of(window):
        return output_of(["xprop", "-id", window, "32c", " $0+", "_NET_WM_ICON"])

    with script.play() as player:
        main = xdotool("getactivewindow")
        player.choose("h", "a")
        wait_for_window("About Minesweeper")
        wait_for(lambda: icon_of(main) == icon_of(xdotool("getactivewindow")), "the same icon")
        player.leave_dialog("About Minesweeper")


@drives_the_screen
def test_scores_are_kept_in_app_data(script):
    proofs.keeps_scores_across_restarts(script)


@drives_the_screen
def test_a_click_outside_a_dialog_closes_it_and_does_not_reach_the_board(script):
    with script.play("--seed", SEED) as player:
        board = player.start(script.home)
        for mine in sorted(board.mines)[:2]:
            player.choose("g", "c")
            wait_for_window("Custom Field")
            xdotool("getactivewindow", "windowmove", "--sync", 50, 50)
            player.click(mine)
            wait_for_window("Minesweeper")
        player.clear(script.home)
        wait_for_window(WON)
        wait_for(lambda: find_face("cool"), "the sunglasses")
        player.open_menu("g")
        keep_screenshot("Game menu")
        xdotool("key", "Escape", "Escape")


@drives_the_screen
def test_sound_reaches_the_sound_card(script):
    heard, alsa = script.folder / "heard.raw", script.folder / "alsa.conf"
    alsa.write_text(RECORDER.format(heard), encoding="utf-8")
    script.environment["ALSA_CONFIG_PATH"] = str(alsa)
    script.settle(sound="yes")
    with script.play() as player:

        def flag_and_listen():
            player.click(FIELD.centre, button=3)
            return heard.exists() and heard.read_bytes().strip(b"\0")

        wait_for(flag_and_listen, "a sound")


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
        xdotool("key", "F2")
        wait_for(lambda: not list(script.home.glob("saved/*.game")), "a new game")
        xdotool("key", "ctrl+c")
        assert console.wait(PATIENCE_SECONDS) == 130
    finally:
        close_windows()


@drives_the_screen
def test_the_console_hears_function_keys_and_the_mouse(tmp_path):
    heard = tmp_path / "heard"
    listener = windows_path(wine.PYTHON / "python.exe"), "-m", "tests.shipping.listener"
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
        assert console.wait(PATIENCE_SECONDS) == 0
    finally:
        close_windows()
    clicks = ["LEFT:True", "LEFT:False"]
    assert heard.read_text(encoding="utf-8").split() == [*map(str.lower, keys), *clicks]


def test_two_processes_share_a_file_without_losing_or_tearing_it(tmp_path):
    command = [*PYTHON, "-m", "tests.shipping.contender", windows_path(tmp_path), "150"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with ExitStack() as stack:
        pair = [
            stack.enter_context(
                subprocess.Popen(command, cwd=ROOT, env=wine.environment(), **pipes)
            )
            for _ in range(2)
        ]
        assert [process.stdout.readline().strip() for process in pair] == [b"ready"] * 2
        for process in pair:
            process.stdin.close()
        for process in pair:
            said = process.stdout.read().decode(errors="replace")
            assert process.wait() == 0, said
    assert (tmp_path / "count").read_bytes() == b"300" + PADDING
    assert not list(tmp_path.glob("*.tmp"))


@drives_the_screen
def test_the_package_gives_a_command_and_a_launcher_with_no_console(script):
    place = script.folder / AWKWARD_FOLDER
    source = proofs.copy_of_the_project(script.folder / "source")
    output_of(
        [sys.executable, "-m", "build", "--wheel", "--outdir", script.folder, source], cwd="/"
    )
    (wheel,) = script.folder.glob("*.whl")
    script._replace(command=PYTHON).ask("-m", "venv", windows_path(place))
    installer = script._replace(command=[wine.loader(), place / "Scripts/python.exe"])
    installer.ask("-m", "pip", "install", windows_path(wheel))
    assert opens_a_console(place / "Scripts/minesweeper.exe")
    launcher = place / "Scripts/minesweeper-gui.exe"
    assert not opens_a_console(launcher)
    with script._replace(command=[wine.loader(), launcher]).play() as player:
        player.lose(player.start(script.home))


@needs_the_exe
def test_the_exe_is_windowed_and_has_our_icon_and_version(executable):
    assert not opens_a_console(executable)
    data = executable.read_bytes()
    assert f"ProductVersion\0{__version__}\0".encode("utf-16-le") in data
    with Image.open(ROOT / "images/icon.ico") as icon:
        largest = icon.ico.entry[0]
    assert (ROOT / "images/icon.ico").read_bytes()[largest.offset :][: largest.size] in data


@needs_the_exe
def test_the_exe_holds_the_whole_game_and_no_tool(executable):
    viewer = [wine.loader(), CACHE / "freeze-win32/Scripts/python.exe"]
    proofs.holds_the_whole_game_and_no_tool(viewer, windows_path(executable), wine.environment())


@drives_the_screen
@needs_the_exe
def test_the_exe_plays(frozen):
    proofs.plays_to_a_win_and_a_loss(frozen)


@drives_the_screen
@needs_the_exe
def test_the_exe_opens_its_dialogs(frozen):
    proofs.opens_its_dialogs(frozen)


@drives_the_screen
@needs_the_exe
def test_the_exe_gives_hints_and_odds(frozen):
    proofs.gives_hints_and_odds(frozen)


@drives_the_screen
@needs_the_exe
def test_the_exe_is_portable_with_an_ini_beside_it(frozen):
    proofs.is_portable(frozen, frozen.folder / AWKWARD_FOLDER)
