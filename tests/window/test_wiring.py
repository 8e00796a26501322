"""Small duties of the window, each of which could be dropped without any game going wrong."""

from minesweeper.controller.game.dealing import Dealing
from minesweeper.core.mode import Mode
from minesweeper.core.record import Press
from tests.games import start
from tests.window.hands import needs_x11


def test_the_pointer_shows_that_a_board_is_being_dealt(open_desk, monkeypatch):
    desk = open_desk(mode=Mode.NO_GUESS)
    with monkeypatch.context() as slow:
        slow.setattr(Dealing, "board_within", lambda *_: None)
        desk.click((4, 4))
        assert desk.playfield.cget("cursor") == "watch"
    desk.settle()
    assert desk.playfield.cget("cursor") == ""


def test_a_dark_theme_darkens_the_caption(desk):
    desk.pick("View", "Theme", "Dark")
    text, palette = desk.window.caption.text, desk.window.palette
    assert palette.is_dark
    assert (text.cget("background"), text.cget("foreground")) == (palette.ground, palette.text)


@needs_x11
def test_a_dark_theme_darkens_the_menus(desk):
    desk.pick("View", "Theme", "Dark")
    menus = desk.window.menus, desk.entry("Game", "New")[0]
    palette = desk.window.palette
    assert [str(menu.cget("background")) for menu in menus] == [palette.ground, palette.card]


def test_nothing_is_animated_while_the_window_is_minimised(desk):
    desk.controller.store.settings.animations = True
    desk.root.update()
    desk.lose()
    assert desk.playfield.animator.busy
    desk.root.iconify()
    desk.until(lambda: not desk.playfield.animator.busy)


def test_a_menu_does_nothing_under_a_dialog(desk):
    desk.pick("Help", "About")
    desk.pick("Game", "Expert")
    assert desk.shown.field.width == 9


def test_the_hover_goes_when_the_pointer_leaves(desk):
    desk.point((0, 0))
    assert desk.shown.hover == (0, 0)
    desk.playfield.event_generate("<Leave>")
    assert desk.shown.hover is None


def test_the_pointers_path_is_recorded_for_the_replay(desk, clock):
    desk.click((4, 4))
    clock.seconds += 1
    desk.point((1, 2))
    desk.down("L")
    last = desk.controller.activity.game.record.path[-1]
    assert (last.ms, last.x // 16, last.y // 16, last.press) == (1000, 1, 2, Press.CELL)


def test_a_click_puts_the_keyboards_cursor_away(desk):
    desk.key("Left")
    assert desk.shown.cursor
    desk.click((0, 0), "R")
    assert (desk.shown.cursor, desk.shown.hover) == (None, (0, 0))


def test_a_press_does_not_outlive_a_dialog(desk):
    desk.point((0, 0))
    desk.down("L")
    desk.key("F1", "Escape")
    desk.up("L")
    assert desk.controller.activity.play.status == "ready"


def test_the_close_box_keeps_the_games_time(desk, clock, home):
    desk.click((4, 4))
    clock.seconds += 0.75
    desk.root.tk.eval(desk.root.protocol("WM_DELETE_WINDOW"))
    assert desk.window.is_closed
    later = start(home)
    assert later.activity.game.ms == 750
    later.close()
