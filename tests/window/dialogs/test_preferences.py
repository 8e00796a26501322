"""Test the Preferences dialog through real events."""

import pytest

from minesweeper.store import Store

ttk = pytest.importorskip("tkinter.ttk")


def open_page(driver, name):
    driver.pick("View", "Preferences")
    pages = driver.dialog.pages
    (tab,) = (tab for tab in pages.tabs() if pages.tab(tab, "text") == name)
    pages.select(tab)
    driver.root.update()
    return driver.root.nametowidget(tab)


def choose(driver, page, label):
    (row,) = (row for row in page.rows.get_children() if page.rows.set(row, 0) == label)
    page.rows.selection_set(row)
    driver.root.update()
    return row


def accelerator(driver, *labels):
    menu, index = driver.entry(*labels)
    return menu.entrycget(index, "accelerator").strip()


def test_the_board_stays_in_view(driver):
    open_page(driver, "Look")
    root = driver.root
    driver.until(
        lambda: driver.dialog.winfo_rootx() >= root.winfo_rootx() + root.winfo_width() * 2 / 3
    )


def test_a_change_shows_at_once_and_is_kept(driver):
    driver.click((4, 4))
    page = open_page(driver, "Play")
    driver.press("Hide the timer until the game ends")
    driver.until(lambda: driver.shown.timer_hidden)
    (name,) = driver.find(ttk.Entry, page)
    name.insert(0, "=Not ")
    driver.key("Escape")
    assert (Store().settings.hide_timer, Store().settings.name) == (True, "=Not Anonymous")
    driver.lose()
    assert not driver.shown.timer_hidden


def test_a_clash_is_shown_and_resolved_and_the_menus_follow(driver):
    page = open_page(driver, "Keys")
    row = choose(driver, page, "Pause")
    driver.press("Change")
    driver.key("h")
    assert "H is for Hint" in page.message.cget("text") and page.rows.set(row, 1) == "P"
    driver.key("h")
    assert page.rows.set(row, 1) == "H"
    driver.press("OK")
    assert (accelerator(driver, "Game", "Pause"), accelerator(driver, "Learn", "Hint")) == ("H", "")
    driver.click((4, 4))
    driver.key("p", "h")
    assert driver.caption == "Paused. Click or press H to go on."


def test_escape_leaves_a_key_as_it_was_and_f2_cannot_be_taken(driver):
    page = open_page(driver, "Keys")
    row = choose(driver, page, "Odds")
    driver.press("Add")
    driver.key("F2")
    assert "always means New" in page.message.cget("text")
    driver.key("Escape")
    assert page.rows.set(row, 1) == "O" and driver.window.dialogs.open


def test_a_command_can_have_no_key_and_a_reset_brings_it_back(driver):
    driver.click((4, 4))
    page = open_page(driver, "Keys")
    choose(driver, page, "Odds")
    driver.press("No Key")
    driver.press("H J K L")
    assert page.message.cget("text") == "Hint is now on I."
    driver.press("OK")
    driver.key("o", "h", "h", "k")
    assert not driver.shown.odds and driver.shown.cursor == (3, 3)
    open_page(driver, "Keys")
    driver.press("Reset All")
    driver.press("OK")
    assert accelerator(driver, "Learn", "Odds") == "O"


@pytest.mark.parametrize(
    ("key", "pages"), [("Control+Tab", [1, 2, 0]), ("Control+Prior", [2, 1, 0])]
)
def test_every_press_of_a_page_key_turns_the_page_from_the_first(driver, key, pages):
    driver.pick("View", "Preferences")
    for page in pages:
        driver.root.update()
        driver.key(key)
        assert driver.dialog.pages.index("current") == page
