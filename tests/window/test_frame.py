"""These tests cover the menus, the window's size and position, and its colours."""

import re

import pytest

from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from tests.games import store_settings

tk = pytest.importorskip("tkinter")


def canvas_size(driver):
    driver.settle()
    return driver.playfield.winfo_width(), driver.playfield.winfo_height()


def test_the_classic_window_is_winmines_at_each_level(open_driver):
    driver = open_driver(theme="classic", zoom=100)
    for level, size in [("Expert", (500, 319)), ("Beginner", (164, 207)), ("Inter", (276, 319))]:
        driver.pick("Game", level)
        driver.until(lambda size=size: canvas_size(driver) == size)
        assert not driver.window.caption.winfo_ismapped()
        assert driver.is_checked("Game", level) and not driver.is_checked("Game", "Custom")


def test_a_first_start_suits_the_screen(screen):
    from minesweeper.gui.desktop.window_geometry import comfortable_cell

    assert [comfortable_cell(height) for height in (768, 1080, 1440, 2160)] == [24, 32, 40, 64]


def test_the_window_stays_on_the_screen(open_driver):
    store_settings(Store(), window_x=30000, window_y=30000)
    driver = open_driver(zoom=200)
    root = driver.root

    def is_on_screen():
        return (
            0 <= root.winfo_rootx() <= root.winfo_screenwidth() - root.winfo_width()
            and 0 <= root.winfo_rooty() <= root.winfo_screenheight() - root.winfo_height()
        )

    driver.until(is_on_screen)
    driver.pick("Game", "Expert")
    driver.until(lambda: root.winfo_width() > 600 and is_on_screen())


def test_zoom_keys_and_a_dragged_size_are_remembered(driver):
    driver.key("Control+minus")
    driver.until(lambda: driver.playfield.cell_size == 20)
    driver.key("Control+plus")
    driver.until(lambda: driver.playfield.cell_size == 24)
    driver.settle()
    driver.root.geometry("380x700")
    driver.until(lambda: driver.playfield.cell_size == 32)
    driver.click((8, 8), "R")
    assert driver.board[-1] == "F"
    driver.window.close()
    assert Store().settings.zoom == 200


def test_a_level_chosen_while_maximised_has_its_own_size_afterwards(driver):
    placement = driver.window.placement
    placement._set_maximised(True)
    driver.until(lambda: Store().settings.maximised)
    driver.pick("Game", "Expert")
    placement._set_maximised(False)
    driver.until(lambda: driver.playfield.winfo_width() == 780 and not driver.timers)
    assert driver.playfield.cell_size == 24
    assert (Store().settings.zoom, Store().settings.maximised) == (None, False)


def test_the_window_is_as_narrow_after_a_replay_as_before(open_driver):
    driver = open_driver(theme="classic", zoom=100)
    driver.lose()
    driver.key("Control+r", "End")
    driver.until(lambda: driver.root.winfo_width() > 200 and not driver.timers)
    driver.key("Escape", "F2")
    driver.until(lambda: (driver.root.winfo_width(), driver.root.winfo_height()) == (164, 207))


def test_the_largest_zoom_leaves_the_replay_on_the_screen(open_driver):
    driver = open_driver(zoom=1000)
    root = driver.root
    driver.lose()
    driver.key("Control+r", "End")
    driver.until(lambda: driver.window.review.bar.winfo_ismapped() and not driver.timers)
    assert root.winfo_rooty() + root.winfo_height() <= root.winfo_screenheight()
    driver.window.close()
    assert Store().settings.zoom is None


def test_options_of_one_start_are_not_remembered(open_driver):
    open_driver(zoom=300, theme="dark", field=Field(12, 12, 20), mode=Mode.NO_GUESS).window.close()
    settings = Store().settings
    assert (settings.zoom, settings.theme, settings.level) == (None, "auto", "beginner")
    assert not settings.mode.needs_no_guess and settings.window_x is not None


def test_a_board_too_large_for_the_screen_is_refused(open_driver, root):
    if root.winfo_screenheight() > 2000:
        pytest.skip("every board fits this screen")
    with pytest.raises(ValueError, match="does not fit this screen"):
        open_driver(field=Field(255, 255, 9))


def test_an_item_that_cannot_act_is_greyed(driver):
    def enabled():
        return [
            name
            for name in ("Retry", "Pause", "Undo", "Redo")
            if driver.is_enabled("Learn" if "do" in name else "Game", name)
        ]

    assert enabled() == [] and not driver.is_enabled("Learn", "Review")
    driver.click((4, 4))
    assert enabled() == ["Retry", "Pause", "Undo"]
    driver.lose()
    assert enabled() == ["Retry", "Undo"] and not driver.is_enabled("Learn", "Odds")
    driver.key("F2")
    assert driver.is_enabled("Learn", "Review")


def test_each_menu_has_distinct_mnemonics(driver):
    def check(menu):
        letters = []
        driver.root.tk.eval(menu.cget("postcommand"))
        for index in range(menu.index("end") + 1):
            if menu.type(index) != "separator":
                underline = int(menu.entrycget(index, "underline"))
                assert underline >= 0
                letters.append(menu.entrycget(index, "label")[underline].lower())
            if menu.type(index) == "cascade":
                check(driver.root.nametowidget(menu.entrycget(index, "menu")))
        assert len(set(letters)) == len(letters) > 1

    check(driver.window.menus)


@pytest.mark.parametrize(
    ("labels", "marked"),
    [
        (["Dark", "Dusk", "A B"], ["&Dark", "D&usk", "&A B"]),
        (["ab", "ba", "a, b"], ["&ab", "&ba", "a, b(&C)"]),
        (["经典", "无猜", "Тема"], ["经典(&A)", "无猜(&B)", "&Тема"]),
    ],
)
def test_a_label_gets_its_first_free_letter_or_one_in_brackets(labels, marked):
    from minesweeper.gui.menus.mnemonics import with_mnemonics

    assert with_mnemonics(labels) == marked


def test_a_toggle_shows_its_tick_even_if_it_was_greyed_when_its_menu_first_opened(driver):
    assert not driver.is_enabled("Game", "Pause")
    driver.click((4, 4))
    assert not driver.is_checked("Game", "Pause")
    driver.pick("Game", "Pause")
    assert driver.shown.paused and driver.is_checked("Game", "Pause")
    driver.pick("Game", "New")
    assert not driver.is_checked("Game", "Pause")
    menu, index = driver.entry("Game", "New")
    assert menu.type(index) == "command"


def test_choices_with_the_same_label_stay_apart(driver, monkeypatch):
    monkeypatch.setattr("minesweeper.gui.menus.commands.theme_label", lambda _name: "Same")
    menu, _index = driver.entry("View", "Theme", "Same")
    menu.invoke(2)
    assert Store().settings.theme == "steel"


def test_a_change_of_theme_keeps_the_game(driver):
    driver.click((4, 4))
    board = driver.board
    driver.pick("View", "Theme", "Contrast")
    assert driver.board == board and driver.is_checked("View", "Theme", "Contrast")
    assert Store().settings.theme == "contrast"


def test_a_picture_that_has_gone_falls_back_and_says_so(open_driver, tmp_path):
    store_settings(Store(), mine_look=str(tmp_path / "gone.png"), theme="no such theme")
    driver = open_driver()
    assert "gone.png" in driver.caption and driver.is_checked("View", "Theme", "By Level")


@pytest.mark.parametrize(
    ("answers", "dark"),
    [
        ("(<<uint32 1>>,)\n'default'\n'Adwaita'", True),
        ("(<<uint32 2>>,)\n'default'\n'Yaru-dark'", False),
        ("(<<uint32 0>>,)\n'default'\n'Mint-Y-Dark'", True),
        ("", False),
    ],
)
def test_reading_a_linux_desktops_answers(screen, answers, dark):
    from minesweeper.gui.desktop.dark_mode import freedesktop_is_dark

    assert freedesktop_is_dark(answers) is dark


def test_the_frame_follows_a_dark_linux_desktop(open_driver, root, tmp_path, monkeypatch):
    from minesweeper.gui.theme.palette import DARK

    if root.tk.call("tk", "windowingsystem") != "x11":
        pytest.skip("only X11 desktops are asked through gsettings")
    gsettings = tmp_path / "gsettings"
    gsettings.write_text("#!/bin/sh\necho \"'prefer-dark'\"\n", encoding="utf-8")
    gsettings.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("GTK_THEME")
    driver = open_driver()
    driver.until(lambda: str(driver.window.menus.cget("foreground")) == DARK.text)
    assert Store().settings.dark_desktop


def test_an_error_in_a_callback_is_logged_and_shown_once(driver, home, monkeypatch):
    monkeypatch.setattr("sys.stderr", None)
    driver.root.report_callback_exception = driver.window.report
    for _ in range(2):
        driver.root.after_idle(lambda: 1 / 0)
    driver.until(lambda: driver.window.dialogs.open)
    assert len(driver.window.dialogs.open) == 1 and "errors.log" in driver.dialog_says()[0]
    log = (home / "errors.log").read_text(encoding="utf-8")
    assert len(re.findall(r"(?m)^\d{4}-\d\d-\d\d", log)) == 2 and "ZeroDivisionError" in log
