import pytest

from minesweeper.store import Store

ttk = pytest.importorskip("tkinter.ttk")


def open_page(desk, name):
    desk.pick("View", "Preferences")
    pages = desk.dialog.pages
    (tab,) = (tab for tab in pages.tabs() if pages.tab(tab, "text") == name)
    pages.select(tab)
    desk.root.update()
    return desk.root.nametowidget(tab)


def choose(desk, page, label):
    (row,) = (row for row in page.rows.get_children() if page.rows.set(row, 0) == label)
    page.rows.selection_set(row)
    desk.root.update()
    return row


def accelerator(desk, *labels):
    menu, index = desk.entry(*labels)
    return menu.entrycget(index, "accelerator").strip()


def test_the_board_stays_in_view(desk):
    open_page(desk, "Look")
    root = desk.root
    desk.until(lambda: desk.dialog.winfo_rootx() >= root.winfo_rootx() + root.winfo_width() * 2 / 3)


def test_a_change_shows_at_once_and_is_kept(desk):
    desk.click((4, 4))
    page = open_page(desk, "Play")
    desk.press("Hide the timer until the game ends")
    desk.until(lambda: desk.shown.timer_hidden)
    (name,) = desk.find(ttk.Entry, page)
    name.insert(0, "=Not ")
    desk.key("Escape")
    assert (Store().settings.hide_timer, Store().settings.name) == (True, "=Not Anonymous")
    desk.lose()
    assert not desk.shown.timer_hidden


def test_a_clash_is_shown_and_resolved_and_the_menus_follow(desk):
    page = open_page(desk, "Keys")
    row = choose(desk, page, "Pause")
    desk.press("Change")
    desk.key("h")
    assert "H is for Hint" in page.message.cget("text") and page.rows.set(row, 1) == "P"
    desk.key("h")
    assert page.rows.set(row, 1) == "H"
    desk.press("OK")
    assert (accelerator(desk, "Game", "Pause"), accelerator(desk, "Learn", "Hint")) == ("H", "")
    desk.click((4, 4))
    desk.key("p", "h")
    assert desk.caption == "Paused. Click or press H to go on."


def test_escape_leaves_a_key_as_it_was_and_f2_cannot_be_taken(desk):
    page = open_page(desk, "Keys")
    row = choose(desk, page, "Odds")
    desk.press("Add")
    desk.key("F2")
    assert "always means New" in page.message.cget("text")
    desk.key("Escape")
    assert page.rows.set(row, 1) == "O" and desk.window.dialogs.open


def test_a_command_can_have_no_key_and_a_reset_brings_it_back(desk):
    desk.click((4, 4))
    page = open_page(desk, "Keys")
    choose(desk, page, "Odds")
    desk.press("No Key")
    desk.press("H J K L")
    assert page.message.cget("text") == "Hint is now on I."
    desk.press("OK")
    desk.key("o", "h", "h", "k")
    assert not desk.shown.odds and desk.shown.cursor == (3, 3)
    open_page(desk, "Keys")
    desk.press("Reset All")
    desk.press("OK")
    assert accelerator(desk, "Learn", "Odds") == "O"
