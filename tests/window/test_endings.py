"""These tests cover what the caption says when a game ends, and that nothing moves for it."""

from datetime import date

import pytest

from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from tests.games import store_settings

ttk = pytest.importorskip("tkinter.ttk")


def geometry(driver):
    driver.settle()
    driver.until(lambda: not driver.timers or driver.controller.main_game.game.is_under_way)
    return driver.root.geometry()


def buttons(driver):
    found = driver.find(ttk.Button, driver.window.caption)
    driver.until(lambda: all(button.winfo_ismapped() for button in found))
    return found


def says_it_all(driver):
    return driver.window.caption.text.yview() == (0, 1)


@pytest.mark.parametrize("figures", [False, True])
@pytest.mark.parametrize(("level", "zoom"), [("beginner", 100), ("beginner", 200), ("expert", 200)])
def test_an_ending_moves_nothing_and_offers_the_next_steps(open_driver, level, zoom, figures):
    store_settings(Store(), level=level, show_figures=figures)
    driver = open_driver(zoom=zoom)
    before = geometry(driver)
    driver.lose()
    assert geometry(driver) == before and says_it_all(driver)
    assert ("3BV" in driver.caption) is figures
    assert [button.cget("text") for button in buttons(driver)] == ["New", "Retry", "Undo", "Review"]
    for button in buttons(driver):
        words = driver.root.tk.call("font", "measure", "MinesweeperButton", button.cget("text"))
        right = button.winfo_rootx() + button.winfo_width() - driver.root.winfo_rootx()
        assert words < button.winfo_width() <= right <= driver.root.winfo_width()
    driver.press("Undo", driver.window.caption)
    assert "X" not in driver.board and "no best time" in driver.caption


@pytest.mark.parametrize(("code", "zoom"), [("de", 100), ("ru", 100), ("fr", 125), ("en", 60)])
def test_an_ending_moves_nothing_in_a_window_too_narrow_for_one_row_of_buttons(
    open_driver, code, zoom
):
    store_settings(Store(), language=code)
    driver = open_driver(zoom=zoom, seed=3)
    before = geometry(driver)
    driver.click((4, 4))
    driver.click((6, 2))
    assert len(buttons(driver)) == 4
    assert geometry(driver) == before and says_it_all(driver)


def test_the_daily_boards_ending_moves_nothing_although_its_buttons_are_wider(open_driver):
    store_settings(Store(), language="de")
    driver = open_driver(zoom=100)
    driver.controller.daily(date(2026, 1, 5))
    driver.window.refresh()
    driver.until(lambda: getattr(driver.controller.activity, "start", None))
    activity = driver.controller.activity
    driver.settle()
    driver.click(activity.start)
    driver.settle()
    before = driver.window.caption.winfo_reqheight()
    driver.click(min(activity.play.board.mines))
    assert len(buttons(driver)) == 4
    driver.settle()
    assert driver.window.caption.winfo_reqheight() == before


def test_words_too_long_for_their_room_get_smaller_and_move_nothing(open_driver):
    driver = open_driver("*...* ..... *...*")
    before = geometry(driver)
    driver.click((1, 0))
    driver.click((0, 0))
    driver.until(lambda: "Fair Guesses" in driver.caption)
    assert geometry(driver) == before and says_it_all(driver)


def test_the_classic_window_stays_winmines_at_an_ending(open_driver):
    driver = open_driver(theme="classic", zoom=100)
    before = geometry(driver)
    driver.click((4, 4))
    driver.key("p")
    assert geometry(driver) == before
    driver.key("p")
    driver.lose()
    assert geometry(driver) == before and before.startswith("164x207")
    assert driver.root.title() == "Minesweeper - lost" and not driver.shown.highlights


def test_the_window_returns_to_its_place_after_a_review(open_driver, root):
    store_settings(Store(), window_x=50, window_y=root.winfo_screenheight() - 490)
    driver = open_driver()
    driver.lose()
    before = geometry(driver)
    driver.key("Control+r")
    driver.until(lambda: root.geometry().rpartition("+")[2] != before.rpartition("+")[2])
    driver.key("Escape")
    driver.until(lambda: root.geometry() == before)


def test_at_100_per_cent_no_hint_is_taller_than_the_field(open_driver):
    driver = open_driver(zoom=100, seed=7, field=LEVELS["beginner"]._replace(mines=18), custom=True)
    driver.click((4, 4))
    for _ in range(8):
        driver.key("h")
        driver.settle()
        driver.until(lambda: says_it_all(driver))
        assert driver.window.caption.text.winfo_height() <= 9 * 16


def test_the_name_prompt_waits_for_the_celebration(open_driver, clock):
    driver = open_driver()
    driver.pick("View", "Animations")
    driver.win()
    driver.root.update()
    assert "You won" in driver.caption and not driver.window.dialogs.open
    clock.seconds += 10
    driver.until(lambda: driver.window.dialogs.open)


def test_only_a_fastest_time_asks_for_a_name_and_the_replay_carries_it(driver, clock):
    driver.win()
    (entry,) = driver.find(ttk.Entry)
    entry.delete(0, "end")
    entry.insert(0, "Zoë")
    driver.press("OK")
    driver.key("F2")
    driver.click((4, 4))
    clock.seconds += 2.5
    driver.win()
    assert not driver.window.dialogs.open and "Number 2" in driver.caption
    store = Store()
    times = store.scores()[Mode.CLASSIC]["beginner"].times
    assert [(t.name, store.history.replay(t.game).player) for t in times] == [("Zoë", "Zoë")] * 2


def test_a_name_can_be_changed_in_best_times(driver):
    driver.win()
    driver.press("OK")
    driver.pick("Game", "Best Times")
    top_ten = driver.dialog.top_ten
    top_ten.selection_set(top_ten.get_children()[0])
    driver.root.update()
    driver.press("Rename...")
    (entry,) = driver.find(ttk.Entry)
    entry.insert("end", " II")
    driver.press("OK")
    assert driver.dialog_says()[1] == "Anonymous II" and Store().settings.name == "Anonymous"


def test_where_percentages_do_not_fit_the_caption_gives_the_one_under_the_pointer(open_driver):
    driver = open_driver("*...* ..... *...*", zoom=100)
    driver.click((1, 0))
    driver.key("o")
    driver.settle()
    driver.point((0, 0))
    assert "This cell: 20%." in driver.caption and "Far from any number: 33%." in driver.caption


def test_at_rest_a_low_strip_has_the_level_the_best_time_and_a_hint_button(open_driver, clock):
    driver = open_driver(zoom=200)
    driver.click((4, 4))
    clock.seconds += 12
    driver.win()
    driver.dialog.close()
    driver.key("F2")
    driver.until(lambda: "best" in driver.caption)
    assert driver.caption.splitlines() == ["Beginner, classic", "Your best: 12.00 s"]
    before = geometry(driver)
    assert driver.window.caption.winfo_height() < driver.root.winfo_height() / 6
    driver.click((4, 4))
    for label in ("Hint", "More"):
        driver.press(label, driver.window.caption)
        driver.settle()
    assert "is safe" in driver.caption and geometry(driver) == before and says_it_all(driver)


def test_undo_after_a_slipped_level_key_brings_back_the_board_and_its_size(open_driver):
    driver = open_driver(field=LEVELS["intermediate"])
    driver.click((8, 8))
    before = driver.board, geometry(driver).partition("+")[0]
    driver.key("1")
    assert "Undo brings your last game back." in driver.caption
    driver.key("Control+z")
    assert (geometry(driver).partition("+")[0], driver.board) == before[::-1]
    driver.key("F2")
    driver.press("Undo", driver.window.caption)
    assert driver.board == before[0]


def test_the_strip_is_as_wide_as_the_board_right_after_a_change_of_level(open_driver):
    driver = open_driver(zoom=200)
    driver.key("3")
    driver.until(lambda: driver.window.caption.winfo_width() > 1000)
    assert driver.window.caption.text.winfo_x() < 40
