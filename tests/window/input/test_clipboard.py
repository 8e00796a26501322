"""These tests copy and paste a position with Ctrl+C and Ctrl+V."""

from minesweeper import Position


def test_a_copied_position_is_pasted_for_study(open_driver):
    driver = open_driver(seed=4)
    driver.click((4, 4))
    driver.key("Control+c")
    position = Position.parse(driver.root.clipboard_get())
    assert position == driver.controller.main_game.play.position
    driver.key("Control+v")
    driver.settle()
    assert "A position to study" in driver.caption
    assert driver.shown.tiles == position.tiles
    assert driver.shown.odds


def test_other_text_gets_a_message(open_driver):
    driver = open_driver()
    driver.root.clipboard_clear()
    driver.root.clipboard_append("milk, eggs")
    driver.key("Control+v")
    assert "The clipboard holds no position or board." in driver.dialog_says()
