"""Test the position, size and colours that all dialogs and file choosers share."""

import random

import pytest

from minesweeper.controller.input.commands import Command
from minesweeper.gui.theme.palette import DARK
from minesweeper.store import Store
from tests.games import store_settings
from tests.window.support.real_input import needs_x11, xdotool

tk = pytest.importorskip("tkinter")

from minesweeper.gui.desktop.system import Area  # noqa: E402
from minesweeper.gui.dialogs.files import open_save  # noqa: E402
from minesweeper.gui.dialogs.framework.base import Dialog  # noqa: E402
from minesweeper.gui.dialogs.framework.dialog_position import place_over  # noqa: E402

LAPTOP = Area(0, 0, 1366, 768)
CHOOSERS = Command.OPEN_FILE, Command.SAVE_AS
DIALOGS = [Command.HOW_TO_PLAY, *(c for c in Command if "..." in c.label and c not in CHOOSERS)]
TEXT = (("Text", (".txt",)),)


@pytest.fixture
def laptop(monkeypatch):
    monkeypatch.setattr(tk.Misc, "winfo_screenwidth", lambda _: LAPTOP.width)
    monkeypatch.setattr(tk.Misc, "winfo_screenheight", lambda _: LAPTOP.height)


def box(widget):
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    return x, y, x + widget.winfo_width(), y + widget.winfo_height()


def test_a_small_dialog_is_centred():
    assert place_over(Area(100, 100, 500, 400), (200, 100), LAPTOP, 44) == (250, 250)


def test_wherever_the_window_is_a_dialog_is_on_the_screen_and_leaves_a_strip():
    dice = random.Random(0)
    for _ in range(2000):
        width, height = dice.randint(164, 1366), dice.randint(207, 768)
        window = Area(dice.randint(0, 1366 - width), dice.randint(0, 768 - height), width, height)
        size = dice.randint(100, 680), dice.randint(100, 768)
        x, y = place_over(window, size, LAPTOP, 44)
        assert LAPTOP.nearest_inside(x, y, *size) == (x, y)
        beside = x - window.x, window.x + width - x - size[0]
        assert max(*beside, y - window.y, window.y + height - y - size[1]) >= 44


@needs_x11
@pytest.mark.parametrize("command", DIALOGS, ids=lambda command: command.id)
def test_a_dialog_fits_a_laptop_whole_and_the_smallest_window_shows(laptop, open_driver, command):
    driver = open_driver(zoom=100, theme="classic")
    driver.settle()
    assert driver.window.run(command)
    dialog = driver.dialog
    (left, top, right, bottom), under = box(dialog), box(driver.playfield)
    assert right <= LAPTOP.width and bottom <= LAPTOP.height
    assert right - left >= dialog.winfo_reqwidth() and bottom - top >= dialog.winfo_reqheight()
    top -= 24  # Its title bar.
    assert max(left - under[0], top - under[1], under[2] - right, under[3] - bottom) > 30


@needs_x11
def test_too_tall_a_dialog_keeps_its_buttons_and_a_resizable_one_grows(laptop, driver):
    dialog = Dialog(driver.window.dialogs, "Tall", resizable=True)
    content = tk.Canvas(dialog.body, width=300, height=2000)
    content.pack(fill="both", expand=True)
    ok = dialog.button("OK", dialog.close)
    dialog.show()
    assert driver.dialog and ok.winfo_viewable() and box(ok)[3] < LAPTOP.height
    dialog.geometry("800x600")
    driver.until(lambda: content.winfo_width() > 700)


def test_an_open_dialog_follows_the_palette(driver):
    driver.pick("Help", "About")
    light = driver.dialog.cget("background")
    driver.controller.store.settings.theme = "dark"
    driver.until(lambda: driver.dialog.cget("background") == driver.window.palette.ground != light)
    assert str(driver.root.tk.call("ttk::style", "lookup", "TLabel", "-foreground")) == DARK.text


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "in" / "sub").mkdir(parents=True)
    for name in ("a {1}.txt", "b.txt"):
        (tmp_path / "in" / name).touch()
    monkeypatch.chdir(tmp_path / "in")
    return tmp_path / "in"


@needs_x11
def test_tks_chooser_is_dark_in_a_dark_theme_and_gives_several_files(open_driver, folder):
    store_settings(Store(), theme="dark")
    driver, colours = open_driver(), []
    tcl = driver.root.tk.eval

    def choose(chooser):
        icons, canvas = f"{chooser}.contents.icons", f"{chooser}.contents.icons.cHull.canvas"
        tcl(f"{icons} selection set 0; update; {icons} selection clear 0 end; update")
        colours.extend(tcl(f"{canvas} {ask}") for ask in ("cget -bg", "itemcget text -fill"))
        tcl(f"{icons} selection set 1 2; update; {chooser}.contents.f2.ok invoke")

    driver.when_choosing(choose)
    chosen = open_save.choose_files(driver.window.dialogs, "Import", TEXT)
    assert chosen == [str(folder / "a {1}.txt"), str(folder / "b.txt")]
    assert colours == [driver.window.palette.card, DARK.text]


@needs_x11
def test_a_folder_is_typed_over_a_dialog_which_then_has_the_keyboard_again(
    driver, folder, use_real_input
):
    use_real_input(driver)
    driver.pick("Game", "Custom")
    dialog = driver.dialog
    driver.when_choosing(
        lambda _: xdotool("key", "End", "slash", "s", "u", "b", "Return", "Return")
    )
    assert open_save.choose_folder(driver.window.dialogs, "Import") == str(folder / "sub")
    assert driver.dialog is dialog
    driver.until(lambda: str(driver.root.focus_get()).startswith(f"{dialog}."))


@needs_x11
def test_an_export_gets_its_types_extension(driver, folder):
    saved = []
    driver.when_choosing(lambda chooser: driver.root.tk.call(f"{chooser}.contents.f2.ok", "invoke"))
    open_save.export_file(
        driver.window.dialogs, "Export", "games", (("CSV", (".csv",)),), saved.append
    )
    assert saved == [str(folder / "games.csv")]


@needs_x11
def test_the_game_can_end_while_a_chooser_is_open(driver, folder):
    driver.when_choosing(lambda _: driver.window.close())
    assert open_save.choose_files(driver.window.dialogs, "Import", TEXT) == []
