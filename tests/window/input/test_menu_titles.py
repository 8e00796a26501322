"""These tests check the menu bar where its Chinese or Japanese titles have little room."""

import pytest

from minesweeper.controller.input.commands import Command
from minesweeper.store import Store
from tests.games import store_settings
from tests.window.support.real_input import needs_x11

Font = pytest.importorskip("tkinter.font", exc_type=ImportError).Font
pytestmark = needs_x11


@pytest.fixture(autouse=True)
def needs_wide_characters(root):
    font = Font(root=root, name="TkMenuFont", exists=True)
    if font.measure("表") < 1.5 * font.measure("0"):
        pytest.skip("no font for Chinese and Japanese is installed")


def titles(driver):
    return [driver.window.menus.entrycget(index, "label") for index in range(4)]


def rows(driver):
    bar = str(driver.window.menus).replace(".", ".#")  # The copy that Tk shows.
    return len({driver.root.tk.call(bar, "yposition", index) for index in range(4)})


@pytest.mark.parametrize(("code", "game"), [("ja", "ゲーム"), ("zh", "游戏")])
def test_the_titles_keep_to_one_row_and_show_their_letters_where_there_is_room(
    open_driver, code, game
):
    store_settings(Store(), language=code)
    driver = open_driver(zoom=100)
    driver.settle()
    assert (titles(driver)[0], rows(driver)) == (game, 1)
    driver.window.run(Command.EXPERT)
    driver.until(lambda: (titles(driver)[0], rows(driver)) == (f"{game}(G)", 1))


def test_alt_opens_a_menu_whose_letter_is_not_shown(open_driver, use_real_input):
    store_settings(Store(), language="ja")
    driver = open_driver(zoom=100)
    keys = use_real_input(driver)
    assert titles(driver)[3] == "ヘルプ"
    keys.type("alt+h", "a")
    assert driver.dialog.title() == "マインスイーパーについて"
    assert str(driver.window.menus.entrycget(3, "underline")) != "0"


def test_the_titles_keep_to_one_row_over_the_smallest_board(open_driver):
    driver = open_driver(zoom=50)
    driver.settle()
    assert rows(driver) == 1
