"""Ctrl+C and Ctrl+V."""

from minesweeper import Position


def test_a_copied_position_is_pasted_for_study(open_desk):
    desk = open_desk(seed=4)
    desk.click((4, 4))
    desk.key("Control+c")
    position = Position.parse(desk.root.clipboard_get())
    assert position == desk.controller.home.play.position
    desk.key("Control+v")
    desk.settle()
    assert "A position to study" in desk.caption
    assert desk.shown.tiles == position.tiles
    assert desk.shown.odds


def test_other_text_gets_a_message(open_desk):
    desk = open_desk()
    desk.root.clipboard_clear()
    desk.root.clipboard_append("milk, eggs")
    desk.key("Control+v")
    assert "The clipboard holds no position or board." in desk.dialog_says()
