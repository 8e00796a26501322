"""These tests imitate macOS and Windows on X11, by sending the events that they would."""

import itertools

import pytest

from minesweeper.core.rules.field import Field
from minesweeper.store import Store
from tests.games import store_settings
from tests.screen import IS_X11

tk = pytest.importorskip("tkinter")
mac = pytest.importorskip("minesweeper.gui.desktop.mac")
pytestmark = pytest.mark.skipif(not IS_X11, reason="another system's Tk cannot be made to pretend")

SMALL = "*...* ..... *...*"
RIGHT = 2 if tk.TkVersion < 8.7 else 3
TIMES = itertools.count(1000, 30)


def pretend(root, system):
    root.tk.eval(f"""
        namespace eval ::tk::mac {{}}
        rename tk real_tk
        proc tk args {{expr {{$args eq "windowingsystem" ? "{system}" : [real_tk {{*}}$args]}}}}
    """)


@pytest.fixture
def on_mac(root, open_driver):
    pretend(root, "aqua")
    return open_driver


@pytest.fixture
def on_windows(root, open_driver):
    pretend(root, "win32")
    return open_driver


def send(driver, cell, *events):
    """Queue events that have a time, as the system's have, and then let Tk handle them all."""
    x, y = driver.playfield.centre_of(cell)
    if not driver.window.dialogs.open:
        driver.playfield.focus_force()
    for event, *state in events:
        options = {"state": state[0] if state else 0, "time": next(TIMES), "when": "tail"}
        driver.playfield.event_generate(f"<{event}>", x=x, y=y, **options)
    driver.root.update()


CLICK = ("ButtonPress-1",), ("ButtonRelease-1", 0x100)
LEFT_THEN_RIGHT = *CLICK, (f"ButtonPress-{RIGHT}",)
RIGHT_UP = f"ButtonRelease-{RIGHT}", 0x80 << RIGHT


def test_mac_left_then_right_on_a_mine_neither_opens_nor_flags_it(on_mac):
    driver = on_mac(SMALL)
    send(driver, (0, 0), *LEFT_THEN_RIGHT)
    assert len(driver.shown.pressed) == 4
    send(driver, (0, 0), RIGHT_UP)
    assert driver.board == "HHHHH HHHHH HHHHH" and not driver.shown.pressed


def test_mac_left_then_right_chords_and_leaves_nothing_stuck(on_mac):
    driver = on_mac(SMALL)
    send(driver, (1, 0), *CLICK)
    driver.click((0, 0), "R")
    send(driver, (1, 0), *LEFT_THEN_RIGHT, RIGHT_UP)
    assert driver.board == "F101H 2202H H101H"
    driver.click((0, 2), "R")
    send(driver, (4, 1), *CLICK)
    assert driver.controller.activity.play.status == "won"


def test_mac_two_queued_clicks_are_two_moves_each_in_its_place(on_mac):
    driver = on_mac(SMALL)
    for cell in ((1, 0), (3, 2)):
        driver.point(cell)
        for event, *state in CLICK:
            x, y = driver.playfield.centre_of(cell)
            driver.playfield.event_generate(f"<{event}>", x=x, y=y, state=sum(state))
    driver.root.update()
    assert driver.board == "H1HHH HHHHH HHH1H"


def test_mac_a_click_outside_closes_a_dialog_that_has_no_grab(on_mac):
    driver = on_mac(SMALL)
    driver.pick("Help", "About")
    driver.until(lambda: driver.root.focus_get() is not None)
    assert driver.window.dialogs.open and driver.root.grab_current() is None
    send(driver, (0, 0), *CLICK, *CLICK)
    assert not driver.window.dialogs.open and driver.board == "HHHHH HHHHH HHHHH"


@pytest.mark.parametrize(
    ("hook", "title"),
    [("tkAboutDialog", "About Minesweeper"), ("::tk::mac::ShowPreferences", "Preferences")],
)
def test_mac_the_application_menu_opens_our_dialogs(on_mac, hook, title):
    driver = on_mac()
    driver.root.tk.call(hook)
    assert [dialog.title() for dialog in driver.window.dialogs.open] == [title]


def test_mac_has_a_window_menu_before_help_and_the_dock_restores_the_window(on_mac):
    driver = on_mac()
    bar = driver.window.menus
    assert bar.entrycget(bar.index("Help") - 1, "menu") == f"{bar}.window"
    driver.root.iconify()
    driver.until(lambda: driver.root.state() == "iconic")
    driver.root.tk.call("::tk::mac::ReopenApplication")
    driver.until(driver.playfield.winfo_viewable)
    driver.root.tk.call("::tk::mac::Quit")
    assert driver.window.is_closed


def test_mac_finder_opens_a_file_even_over_a_dialog_and_a_bad_one_is_explained(on_mac, tmp_path):
    driver = on_mac()
    (tmp_path / "a b.txt").write_text(SMALL.replace(" ", "\n"), encoding="utf-8")
    driver.pick("Help", "About")
    driver.root.tk.call("::tk::mac::OpenDocument", str(tmp_path / "a b.txt"), "ignored.txt")
    assert driver.shown.field == Field(5, 3, 4) and not driver.window.dialogs.open
    driver.root.tk.call("::tk::mac::OpenDocument", str(tmp_path / "gone.evf"))
    assert "gone.evf cannot be opened" in driver.dialog_says()[0]


@pytest.mark.parametrize(
    ("tk_version", "macos", "warns"),
    [
        ("8.6.12", "14.2", True),
        ("8.6.8", "10.16", True),
        ("8.6.12", "13.6", False),
        ("8.6.13", "14.2", False),
        ("9.0.1", "26.0", False),
    ],
)
def test_mac_a_tk_that_drops_clicks_gets_one_line(
    root, on_mac, monkeypatch, tk_version, macos, warns
):
    monkeypatch.setattr("platform.mac_ver", lambda: (macos, ("", "", ""), "arm64"))
    root.tk.eval(f"package forget Tk; package provide Tk {tk_version}")
    assert on_mac().caption.count(f"Tk {tk_version} can miss clicks") == warns


@pytest.mark.parametrize("monitors", [[], [(0, 0, 800, 600), (800, 0, 1120, 1080)]])
def test_mac_a_dialog_and_a_zoom_stay_on_the_second_monitor(root, on_mac, monkeypatch, monitors):
    monkeypatch.setattr(tk.Misc, "winfo_screenwidth", lambda _: 800)
    monkeypatch.setattr(mac, "monitors", lambda: monitors)
    store_settings(Store(), window_x=1200, window_y=200)
    driver = on_mac()
    driver.pick("View", "Zoom In")
    driver.settle()
    driver.pick("Help", "About")
    assert root.winfo_rootx() >= 1200 and driver.dialog.winfo_rootx() > 1000


def test_mac_a_window_comes_back_from_a_monitor_that_is_gone(root, on_mac, monkeypatch):
    monkeypatch.setattr(mac, "monitors", lambda: [(0, 0, 1920, 1080)])
    store_settings(Store(), window_x=2500, window_y=200)
    on_mac()
    assert root.winfo_rootx() + root.winfo_width() <= 1920


def test_mac_repeats_a_key_as_a_release_and_a_press_at_once(on_mac):
    driver = on_mac(SMALL)
    driver.point((0, 0))
    driver.playfield.focus_force()
    for event, time in (("Press", 100), ("Release", 600), ("Press", 600), ("Release", 650)):
        driver.playfield.event_generate(f"<Key{event}-f>", time=time)
    assert driver.board[0] == "F"


def test_windows_repeats_a_key_as_presses_alone(on_windows, clock):
    driver = on_windows(SMALL)
    driver.point((0, 0))
    send(driver, (0, 0), *[("KeyPress-f",)] * 5)
    assert driver.board[0] == "F"
    send(driver, (0, 0), ("KeyRelease-f",), ("KeyPress-f",))
    assert driver.board[0] == "?"
    clock.seconds += 5  # Its release went to another program.
    send(driver, (0, 0), ("KeyPress-f",), *[("KeyPress-Right",)] * 4)
    assert driver.board[0] == "H" and driver.shown.cursor == (3, 0)


def test_windows_a_key_is_still_held_after_a_slow_command(on_windows, clock):
    driver = on_windows(SMALL)
    driver.point((0, 0))
    driver.root.bind("<KeyPress>", lambda _: setattr(clock, "seconds", clock() + 5), add="+")
    send(driver, (0, 0), ("KeyPress-f",), ("KeyPress-f",))
    assert driver.board[0] == "F"


def test_windows_menus_are_unseen_but_their_click_and_their_enter_stop_there(
    on_windows, use_real_input, clock
):
    driver = on_windows(SMALL)
    real_input = use_real_input(driver)
    real_input.point((1, 0))
    driver.pick("Game", "Marks")
    send(driver, (1, 0), ("KeyPress-Return",), ("KeyPress-Return",), ("KeyRelease-Return",))
    real_input.click()
    assert driver.board == "HHHHH HHHHH HHHHH"
    clock.seconds += 1
    real_input.click()
    assert driver.board == "H1HHH HHHHH HHHHH"
