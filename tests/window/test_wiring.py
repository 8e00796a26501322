"""These tests cover small jobs of the window that no test of a whole game would notice."""

from minesweeper.controller.game.dealing import Dealing
from minesweeper.core.record.record import Press
from minesweeper.core.rules.mode import Mode
from tests.games import start
from tests.window.support.real_input import needs_x11


def test_the_pointer_shows_that_a_board_is_being_dealt(open_driver, monkeypatch):
    driver = open_driver(mode=Mode.NO_GUESS)
    with monkeypatch.context() as slow:
        slow.setattr(Dealing, "board_within", lambda *_: None)
        driver.click((4, 4))
        assert driver.playfield.cget("cursor") == "watch"
    driver.settle()
    assert driver.playfield.cget("cursor") == ""


def test_a_dark_theme_darkens_the_caption(driver):
    driver.pick("View", "Theme", "Dark")
    text, palette = driver.window.caption.text, driver.window.palette
    assert palette.is_dark
    assert (text.cget("background"), text.cget("foreground")) == (palette.ground, palette.text)


@needs_x11
def test_a_dark_theme_darkens_the_menus(driver):
    driver.pick("View", "Theme", "Dark")
    menus = driver.window.menus, driver.entry("Game", "New")[0]
    palette = driver.window.palette
    assert [str(menu.cget("background")) for menu in menus] == [palette.ground, palette.card]


def test_nothing_is_animated_while_the_window_is_minimised(driver):
    driver.controller.store.settings.animations = True
    driver.root.update()
    driver.lose()
    assert driver.playfield.animator.busy
    driver.root.iconify()
    driver.until(lambda: not driver.playfield.animator.busy)


def test_a_menu_does_nothing_under_a_dialog(driver):
    driver.pick("Help", "About")
    driver.pick("Game", "Expert")
    assert driver.shown.field.width == 9


def test_the_hover_goes_when_the_pointer_leaves(driver):
    driver.point((0, 0))
    assert driver.shown.hover == (0, 0)
    driver.playfield.event_generate("<Leave>")
    assert driver.shown.hover is None


def test_the_pointers_path_is_recorded_for_the_replay(driver, clock):
    driver.click((4, 4))
    clock.seconds += 1
    driver.point((1, 2))
    driver.down("L")
    last = driver.controller.activity.game.record.path[-1]
    assert (last.ms, last.x // 16, last.y // 16, last.press) == (1000, 1, 2, Press.CELL)


def test_a_click_puts_the_keyboards_cursor_away(driver):
    driver.key("Left")
    assert driver.shown.cursor
    driver.click((0, 0), "R")
    assert (driver.shown.cursor, driver.shown.hover) == (None, (0, 0))


def test_a_press_does_not_outlive_a_dialog(driver):
    driver.point((0, 0))
    driver.down("L")
    driver.key("F1", "Escape")
    driver.up("L")
    assert driver.controller.activity.play.status == "ready"


def test_the_close_box_keeps_the_games_time(driver, clock, home):
    driver.click((4, 4))
    clock.seconds += 0.75
    driver.root.tk.eval(driver.root.protocol("WM_DELETE_WINDOW"))
    assert driver.window.is_closed
    later = start(home)
    assert later.activity.game.ms == 750
    later.close()
