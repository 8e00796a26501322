"""These tests play with one button: Ctrl+click, and the long press."""

import pytest

from minesweeper.formats import load_content
from minesweeper.store import Store
from tests.games import store_settings
from tests.window.support.driver import CONTROL

BOARD = "*.. ... ..*"


@pytest.fixture
def driver(open_driver):
    store_settings(Store(), one_button=True)
    return open_driver(BOARD)


def bar_width(driver):
    """Return how far the long press's bar has filled, or 0 if it is not shown."""
    items = driver.playfield.find_withtag("long_press")
    left, _top, right, _bottom = driver.playfield.coords(items[-1]) if items else (0, 0, 0, 0)
    return right - left


def hold(driver, clock, cell):
    driver.point(cell)
    driver.down("L")
    clock.seconds += 1
    driver.until(lambda: not driver.playfield.asked_for.pressed)
    driver.up("L")


def test_ctrl_click_flags_and_opens_nothing(open_driver):
    driver = open_driver(BOARD)
    driver.click((0, 0), modifiers=CONTROL)
    assert driver.board == "FHH HHH HHH"


def test_holding_the_button_still_opens_unless_the_preference_is_on(open_driver, clock):
    driver = open_driver(BOARD)
    driver.point((1, 1))
    driver.down("L")
    clock.seconds += 5
    driver.settle()
    assert not bar_width(driver)
    driver.up("L")
    assert driver.board == "HHH H2H HHH"


def test_a_long_press_shows_its_progress_then_flags_and_its_release_opens_nothing(driver, clock):
    driver.point((0, 0))
    driver.down("L")
    assert not bar_width(driver)
    clock.seconds += 0.2
    driver.until(lambda: bar_width(driver))
    early = bar_width(driver)
    clock.seconds += 0.2
    driver.until(lambda: bar_width(driver) > early)
    clock.seconds += 0.1
    driver.until(lambda: not bar_width(driver))
    assert driver.board == "FHH HHH HHH"
    driver.point((2, 2))
    driver.up("L")
    assert driver.board == "FHH HHH HHH"


def test_sliding_starts_the_time_again_and_a_short_press_opens(driver, clock):
    driver.point((0, 0))
    driver.down("L")
    clock.seconds += 0.3
    driver.point((1, 1))
    clock.seconds += 0.3
    driver.until(lambda: bar_width(driver))
    driver.up("L")
    assert driver.board == "HHH H2H HHH" and not bar_width(driver)


def test_a_click_on_a_number_chords_and_the_game_exports_as_it_was_played(driver, clock, tmp_path):
    driver.click((1, 1))
    for mine in ((0, 0), (2, 2)):
        hold(driver, clock, mine)
    driver.click((1, 1))
    assert driver.board == "F10 121 01F"
    driver.controller.activity.saver(path := str(tmp_path / "game.evf"))
    played, read = driver.controller.activity.game.record, load_content(path)
    assert [move[1:] for move in read.moves] == [move[1:] for move in played.moves]


@pytest.mark.parametrize("is_on", [False, True])
def test_how_to_play_and_the_lessons_teach_the_gestures_that_work_now(open_driver, is_on):
    store_settings(Store(), one_button=is_on)
    driver = open_driver()
    driver.key("F1")
    said = " ".join(driver.dialog_says())
    assert ("Long press" in said, "Click the number" in said) == (is_on, is_on)
    assert ("Turn that on" in said) != is_on
    driver.press("Start the Lessons")
    driver.key("m")
    assert ("press and hold" if is_on else "turn that on") in driver.caption
    driver.key("m")
    assert ("To chord, click the number" in driver.caption) == is_on
