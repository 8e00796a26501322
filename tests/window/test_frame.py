"""The menus, the window's size and place, and its looks."""

import re

import pytest

from minesweeper.core.field import Field
from minesweeper.core.mode import Mode
from minesweeper.store import Store
from tests.games import remember

tk = pytest.importorskip("tkinter")


def canvas_size(desk):
    desk.settle()
    return desk.playfield.winfo_width(), desk.playfield.winfo_height()


def test_the_classic_window_is_winmines_at_each_level(open_desk):
    desk = open_desk(theme="classic", zoom=100)
    for level, size in [("Expert", (500, 319)), ("Beginner", (164, 207)), ("Inter", (276, 319))]:
        desk.pick("Game", level)
        desk.until(lambda size=size: canvas_size(desk) == size)
        assert not desk.window.caption.winfo_ismapped()
        assert desk.is_checked("Game", level) and not desk.is_checked("Game", "Custom")


def test_a_first_start_suits_the_screen(screen):
    from minesweeper.gui.desktop.placement import comfortable_cell

    assert [comfortable_cell(height) for height in (768, 1080, 1440, 2160)] == [24, 32, 40, 64]


def test_the_window_stays_on_the_screen(open_desk):
    remember(Store(), window_x=30000, window_y=30000)
    desk = open_desk(zoom=200)
    root = desk.root

    def is_on_screen():
        return (
            0 <= root.winfo_rootx() <= root.winfo_screenwidth() - root.winfo_width()
            and 0 <= root.winfo_rooty() <= root.winfo_screenheight() - root.winfo_height()
        )

    desk.until(is_on_screen)
    desk.pick("Game", "Expert")
    desk.until(lambda: root.winfo_width() > 600 and is_on_screen())


def test_zoom_keys_and_a_dragged_size_are_remembered(desk):
    desk.key("Control+minus")
    desk.until(lambda: desk.playfield.cell_size == 20)
    desk.key("Control+plus")
    desk.until(lambda: desk.playfield.cell_size == 24)
    desk.settle()
    desk.root.geometry("380x700")
    desk.until(lambda: desk.playfield.cell_size == 32)
    desk.click((8, 8), "R")
    assert desk.board[-1] == "F"
    desk.window.close()
    assert Store().settings.zoom == 200


def test_a_level_chosen_while_maximised_has_its_own_size_afterwards(desk):
    placement = desk.window.placement
    placement._set_maximised(True)
    desk.until(lambda: Store().settings.maximised)
    desk.pick("Game", "Expert")
    placement._set_maximised(False)
    desk.until(lambda: desk.playfield.winfo_width() == 780 and not desk.timers)
    assert desk.playfield.cell_size == 24
    assert (Store().settings.zoom, Store().settings.maximised) == (None, False)


def test_the_window_is_as_narrow_after_a_replay_as_before(open_desk):
    desk = open_desk(theme="classic", zoom=100)
    desk.lose()
    desk.key("Control+r", "End")
    desk.until(lambda: desk.root.winfo_width() > 200 and not desk.timers)
    desk.key("Escape", "F2")
    desk.until(lambda: (desk.root.winfo_width(), desk.root.winfo_height()) == (164, 207))


def test_the_largest_zoom_leaves_the_replay_on_the_screen(open_desk):
    desk = open_desk(zoom=1000)
    root = desk.root
    desk.lose()
    desk.key("Control+r", "End")
    desk.until(lambda: desk.window.timeline.winfo_ismapped() and not desk.timers)
    assert root.winfo_rooty() + root.winfo_height() <= root.winfo_screenheight()
    desk.window.close()
    assert Store().settings.zoom is None


def test_options_of_one_start_are_not_remembered(open_desk):
    open_desk(zoom=300, theme="dark", field=Field(12, 12, 20), mode=Mode.NO_GUESS).window.close()
    settings = Store().settings
    assert (settings.zoom, settings.theme, settings.level) == (None, "auto", "beginner")
    assert not settings.mode.needs_no_guess and settings.window_x is not None


def test_a_board_too_large_for_the_screen_is_refused(open_desk, root):
    if root.winfo_screenheight() > 2000:
        pytest.skip("every board fits this screen")
    with pytest.raises(ValueError, match="does not fit this screen"):
        open_desk(field=Field(255, 255, 9))


def test_an_item_that_cannot_act_is_greyed(desk):
    def enabled():
        return [
            name
            for name in ("Retry", "Pause", "Undo", "Redo")
            if desk.is_enabled("Learn" if "do" in name else "Game", name)
        ]

    assert enabled() == [] and not desk.is_enabled("Learn", "Review")
    desk.click((4, 4))
    assert enabled() == ["Retry", "Pause", "Undo"]
    desk.lose()
    assert enabled() == ["Retry", "Undo"] and not desk.is_enabled("Learn", "Odds")
    desk.key("F2")
    assert desk.is_enabled("Learn", "Review")


def test_each_menu_has_distinct_mnemonics(desk):
    def check(menu):
        letters = []
        desk.root.tk.eval(menu.cget("postcommand"))
        for index in range(menu.index("end") + 1):
            if menu.type(index) != "separator":
                underline = int(menu.entrycget(index, "underline"))
                assert underline >= 0
                letters.append(menu.entrycget(index, "label")[underline].lower())
            if menu.type(index) == "cascade":
                check(desk.root.nametowidget(menu.entrycget(index, "menu")))
        assert len(set(letters)) == len(letters) > 1

    check(desk.window.menus)


def test_a_change_of_theme_keeps_the_game(desk):
    desk.click((4, 4))
    board = desk.board
    desk.pick("View", "Theme", "Contrast")
    assert desk.board == board and desk.is_checked("View", "Theme", "Contrast")
    assert Store().settings.theme == "contrast"


def test_a_picture_that_has_gone_falls_back_and_says_so(open_desk, tmp_path):
    remember(Store(), mine_look=str(tmp_path / "gone.png"), theme="no such theme")
    desk = open_desk()
    assert "gone.png" in desk.caption and desk.is_checked("View", "Theme", "By Level")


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
    from minesweeper.gui.desktop.system import freedesktop_is_dark

    assert freedesktop_is_dark(answers) is dark


def test_the_frame_follows_a_dark_linux_desktop(open_desk, root, tmp_path, monkeypatch):
    from minesweeper.gui.theme.palette import DARK

    if root.tk.call("tk", "windowingsystem") != "x11":
        pytest.skip("only X11 desktops are asked through gsettings")
    gsettings = tmp_path / "gsettings"
    gsettings.write_text("#!/bin/sh\necho \"'prefer-dark'\"\n", encoding="utf-8")
    gsettings.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("GTK_THEME")
    desk = open_desk()
    desk.until(lambda: str(desk.window.menus.cget("foreground")) == DARK.text)
    assert Store().settings.dark_desktop


def test_an_error_in_a_callback_is_logged_and_shown_once(desk, home, monkeypatch):
    monkeypatch.setattr("sys.stderr", None)
    desk.root.report_callback_exception = desk.window.report
    for _ in range(2):
        desk.root.after_idle(lambda: 1 / 0)
    desk.until(lambda: desk.window.dialogs.open)
    assert len(desk.window.dialogs.open) == 1 and "errors.log" in desk.dialog_says()[0]
    log = (home / "errors.log").read_text(encoding="utf-8")
    assert len(re.findall(r"(?m)^\d{4}-\d\d-\d\d", log)) == 2 and "ZeroDivisionError" in log
