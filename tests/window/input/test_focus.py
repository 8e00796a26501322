"""These tests reach the buttons under the board, and the tabs of Preferences, with real keys."""

from tkinter import ttk

import pytest

from minesweeper.controller.input.commands import Command
from tests.window.support.real_input import needs_x11

pytestmark = needs_x11


@pytest.fixture
def driver(open_driver):
    return open_driver(zoom=200)


def focused(driver):
    widget = driver.root.focus_get()
    return widget.cget("text") if isinstance(widget, ttk.Button) else widget


def test_tab_goes_round_the_buttons_and_each_shows_its_key(driver, use_real_input):
    keys = use_real_input(driver)
    driver.lose()
    driver.settle()
    seen = []
    for _button in range(4):
        keys.type("Tab")
        button = driver.root.focus_get()
        assert button.instate(["focus"]) and button.key_label.winfo_ismapped()
        seen.append(f"{focused(driver)} {button.key_label.cget('text')}")
    assert seen == ["New F2", "Retry F3", "Undo Ctrl+Z", "Review Ctrl+R"]
    keys.type("Tab")
    assert focused(driver) is driver.playfield
    keys.type("shift+Tab", "shift+Tab", "Return")
    assert "X" not in driver.board
    driver.until(lambda: focused(driver) is driver.playfield)  # The Undo button has gone.


def test_a_key_that_has_no_room_is_shown_while_its_button_has_the_focus(
    open_driver, use_real_input
):
    driver = open_driver(zoom=100)
    keys = use_real_input(driver)
    driver.lose()
    driver.settle()
    keys.type("shift+Tab")
    tip = driver.root.focus_get().tip
    driver.until(tip.winfo_ismapped)
    assert tip.cget("text") == "Review (Ctrl+R)"
    keys.type("Escape")
    driver.until(lambda: not tip.winfo_ismapped())


def test_space_presses_the_focused_button_until_the_cursor_moves(driver, use_real_input):
    keys = use_real_input(driver)
    driver.click((4, 4))
    board = driver.board
    keys.type("Tab", "space")
    driver.settle()
    assert focused(driver) == "More" and driver.board == board
    keys.type("space")
    assert "safe" in driver.caption
    keys.type("Left")
    assert focused(driver) is driver.playfield


def test_a_click_on_a_button_or_its_key_leaves_the_keyboard_with_the_board(
    driver, use_real_input, clock
):
    mouse = use_real_input(driver)
    driver.click((4, 4))
    (hint,) = driver.find(ttk.Button, driver.window.caption)
    mouse.click(hint)
    driver.settle()
    assert "Look at" in driver.caption and focused(driver) is driver.playfield
    clock.seconds += 1
    mouse.click(hint.key_label)
    assert "safe" in driver.caption and focused(driver) is driver.playfield


def test_a_player_who_chose_tab_for_a_command_keeps_it(driver, use_real_input):
    driver.controller.keys.assign({Command.HINT: ["Tab"]})
    keys = use_real_input(driver)
    keys.type("Tab")
    assert "Start anywhere" in driver.caption and focused(driver) is driver.playfield
    keys.type("shift+Tab")
    assert focused(driver) == "Hint"


@pytest.mark.parametrize("presses", [["c"], ["Tab", "space"]])
def test_the_calendar_can_be_reached(driver, use_real_input, presses):
    keys = use_real_input(driver)
    keys.type("alt+g", "l")
    driver.until(lambda: "Daily" in driver.root.title() and focused(driver) is driver.playfield)
    driver.settle()
    keys.type(*presses)
    assert type(driver.dialog).__name__ == "DailyCalendar"


def test_arrows_move_along_the_tabs_of_preferences(driver, use_real_input):
    keys = use_real_input(driver)
    driver.pick("View", "Preferences")
    pages, seen = driver.dialog.pages, []
    pages.focus_force()
    for key in ("Right", "Right", "Right", "Left"):
        keys.type(key)
        seen.append(pages.index("current"))
    assert seen == [1, 2, 0, 2] and driver.root.focus_get() is pages
