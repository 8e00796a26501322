"""Input that is meant for one thing must never reach another. All events here are real."""

import subprocess
import sys

import pytest

from minesweeper import Board
from minesweeper.controller.game.dealing import Dealing
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from tests.games import safe_cells, store_settings
from tests.window.support.real_input import needs_x11, xdotool

ttk = pytest.importorskip("tkinter.ttk")
pytestmark = needs_x11

SMALL = "*...* ..... *...*"


def advance_a_second(clock):
    clock.seconds += 1


def moves(driver):
    return len(driver.controller.activity.play.moves)


def button(driver, text):
    (found,) = (b for b in driver.find(ttk.Button, driver.window.caption) if b.cget("text") == text)
    driver.until(found.winfo_viewable)
    return found


@pytest.fixture
def mid_game(open_driver, use_real_input):
    store_settings(Store(), level="intermediate", name="Last")
    driver = open_driver()
    driver.click((15, 15))
    return driver, use_real_input(driver)


# Double clicks


def test_a_double_click_on_a_menu_item_leaves_the_board_untouched(mid_game, clock):
    driver, real_input = mid_game
    real_input.point_at_entry("Game", "Marks")
    real_input.click(times=2)
    assert not driver.controller.store.settings.marks and moves(driver) == 1
    advance_a_second(clock)
    real_input.click()
    assert moves(driver) == 2


def test_a_double_click_is_still_one_after_a_slow_command(mid_game, clock):
    driver, real_input = mid_game
    real_input.point_at_entry("Game", "Marks")
    driver.controller.store.settings.listen(lambda: advance_a_second(clock))
    real_input.click(times=2)
    assert moves(driver) == 1


def test_a_double_click_on_a_menu_item_leaves_its_dialog_open(mid_game):
    driver, real_input = mid_game
    real_input.point_at_entry("Game", "Custom")
    real_input.click(times=2)
    assert driver.dialog.title() == "Custom Field"


def test_a_double_click_that_dismisses_a_menu_opens_nothing(mid_game):
    driver, real_input = mid_game
    real_input.point_at_entry("Game", "Marks")
    real_input.click((15, 0), times=2)
    assert driver.root.grab_current() is None and moves(driver) == 1


@pytest.mark.parametrize("second", [1, 3])
def test_a_double_click_on_a_paused_field_only_resumes(mid_game, second):
    driver, real_input = mid_game
    real_input.type("p")
    real_input.click((0, 0))
    real_input.click(button=second)
    assert not driver.shown.paused and moves(driver) == 1


@pytest.mark.parametrize("target", ["Cancel", "outside"])
def test_a_double_click_that_closes_a_dialog_opens_nothing(mid_game, target):
    driver, real_input = mid_game
    driver.pick("Game", "Custom")
    cancel = driver.find(ttk.Button)[-1]
    real_input.click(cancel if target == "Cancel" else (0, 0), times=2)
    assert not driver.window.dialogs.open and moves(driver) == 1


def test_a_double_click_on_a_button_does_not_press_the_one_that_takes_its_place(mid_game):
    driver, real_input = mid_game
    driver.lose()
    driver.settle()
    real_input.click(button(driver, "Undo"))
    driver.lose()
    driver.settle()
    assert real_input.place_of(button(driver, "Undo")) == driver.root.winfo_pointerxy()
    real_input.click()
    assert driver.controller.activity.play.status == "lost"


def test_a_double_click_on_the_face_does_not_give_up_a_game_that_has_waited(mid_game):
    driver, real_input = mid_game
    game = driver.controller.activity.game
    driver.controller.open(Record(Board.random(16, 16, 40, seed=1)))
    driver.window.refresh()
    driver.settle()
    real_input.click("face", times=2)
    assert driver.controller.activity.game is game


def test_fast_play_loses_no_click(mid_game):
    driver, real_input = mid_game
    real_input.click((0, 0), button=3, times=3)
    real_input.click((15, 15), times=2)
    assert moves(driver) == 6
    for _ in range(2):
        real_input.type("F2")
        real_input.click()
        assert driver.controller.activity.game.is_under_way


def test_the_click_that_activates_the_window_opens_nothing(mid_game, clock):
    driver, real_input = mid_game
    other = (
        "import tkinter; w = tkinter.Tk(); w.geometry('80x80+0+0'); w.focus_force(); w.mainloop()"
    )
    with subprocess.Popen([sys.executable, "-c", other]) as process:
        try:
            driver.until(lambda: driver.root.focus_get() is None)
            real_input.click((0, 0), times=2)
            driver.until(lambda: driver.root.focus_get() is driver.playfield)
            assert moves(driver) == 1
            advance_a_second(clock)
            real_input.click()
            assert moves(driver) == 2
        finally:
            process.kill()


def test_the_first_of_two_clicks_starts_a_board_that_is_slow_to_deal(
    open_driver, use_real_input, monkeypatch
):
    driver = open_driver(mode=Mode.NO_GUESS)
    real_input = use_real_input(driver)
    with monkeypatch.context() as slow:
        slow.setattr(Dealing, "board_within", lambda *_: None)
        real_input.click((1, 1))
        real_input.click((7, 7))
    driver.settle()
    assert driver.controller.activity.play.first_click == (1, 1) and moves(driver) == 1


# Held keys


def test_a_held_key_marks_once_and_two_taps_twice(open_driver, use_real_input):
    driver = open_driver(SMALL)
    real_input = use_real_input(driver)
    real_input.point((0, 0))
    real_input.hold("f")
    assert driver.board[0] == "F" and moves(driver) == 1
    real_input.type("f", "f")
    assert moves(driver) == 3


def test_arrows_and_undo_repeat(mid_game):
    driver, real_input = mid_game
    real_input.point((0, 0))
    real_input.hold("Right")
    assert driver.shown.cursor[0] >= 4
    driver.lose()
    for x in range(2):
        driver.key("Control+z")
        driver.click((x, 0), "R")
    xdotool("keydown", "ctrl")
    real_input.hold("z", repeats=6)
    xdotool("keyup", "ctrl")
    assert not driver.controller.activity.play.can_undo


def test_a_held_enter_does_not_carry_from_a_dialog_to_the_board(mid_game):
    driver, real_input = mid_game
    real_input.point((0, 0))
    driver.pick("Game", "Custom")
    driver.until(lambda: driver.root.focus_get() is driver.find(ttk.Entry)[0])
    real_input.hold("Return")
    assert not driver.window.dialogs.open and driver.controller.activity.play.status == "ready"


def test_a_held_enter_does_not_carry_from_a_menu_into_its_dialog(mid_game):
    driver, real_input = mid_game
    real_input.point_at_entry("Game", "Custom")
    real_input.hold("Return")
    assert driver.dialog.title() == "Custom Field"


def test_a_held_space_resumes_and_opens_nothing(mid_game):
    driver, real_input = mid_game
    real_input.point((0, 0))
    real_input.type("p")
    real_input.hold("space")
    assert not driver.shown.paused and moves(driver) == 1


def test_a_held_escape_closes_one_dialog(mid_game):
    driver, real_input = mid_game
    driver.pick("Game", "Best Times")
    driver.press("Reset...")
    driver.until(lambda: driver.root.focus_get() in driver.find(ttk.Button))
    real_input.hold("Escape")
    assert len(driver.window.dialogs.open) == 1


def test_the_enter_that_asks_for_a_new_key_is_not_taken_as_that_key(driver, use_real_input):
    real_input = use_real_input(driver)
    driver.pick("View", "Preferences")
    driver.dialog.pages.select(2)
    (rows,) = driver.find(ttk.Treeview)
    driver.until(rows.winfo_viewable)
    before = [rows.set(row) for row in rows.get_children()]
    rows.focus_force()
    real_input.hold("Return")
    assert any(text.startswith("Press a key for") for text in driver.dialog_says())
    assert [rows.set(row) for row in rows.get_children()] == before


# The name for a record


@pytest.fixture
def one_cell_to_go(open_driver, use_real_input):
    store_settings(Store(), name="Last")
    driver = open_driver()
    driver.click((4, 4))
    play = driver.controller.activity.play
    last = next(cell for cell in safe_cells(play) if is_in_no_opening(play, cell))
    for cell in safe_cells(play):
        if cell != last:
            driver.click(cell)
    assert play.status == "playing"
    real_input = use_real_input(driver)
    real_input.point(last)
    return driver, real_input


def is_in_no_opening(play, cell):
    block, mines = play.field.block, play.board.mines
    return all(mines.intersection(block(near)) for near in block(cell))


@pytest.mark.parametrize("stray", ["click", "outside", "space", "f", "Return", "held Return"])
def test_the_name_prompt_waits_with_the_name_whole(one_cell_to_go, clock, stray):
    driver, real_input = one_cell_to_go
    real_input.click()
    (entry,) = driver.find(ttk.Entry)
    driver.until(lambda: driver.root.focus_get() is entry)
    if stray in ("click", "outside"):
        real_input.click("face" if stray == "outside" else driver.find(ttk.Button)[0])
    elif stray == "held Return":
        driver.root.bind_class(
            "InputFilter", "<KeyRelease>", lambda _: advance_a_second(clock), add="+"
        )
        real_input.hold("Return")
    else:
        real_input.type(stray)
    assert driver.window.dialogs.open and entry.get() == "Last"
    advance_a_second(clock)
    real_input.type("space", "f", "o", "space", "x", "Return")
    assert Store().settings.name == "fo x"


def test_the_enter_that_wins_does_not_answer_the_prompt(one_cell_to_go):
    driver, real_input = one_cell_to_go
    real_input.hold("Return")
    assert driver.find(ttk.Entry)[0].get() == "Last"


@pytest.mark.parametrize(("key", "status"), [("Escape", "won"), ("F2", "ready")])
def test_escape_and_f2_work_at_once_at_the_name_prompt(one_cell_to_go, key, status):
    driver, real_input = one_cell_to_go
    real_input.click()
    driver.until(lambda: driver.root.focus_get() is driver.find(ttk.Entry)[0])
    real_input.type(key)
    assert not driver.window.dialogs.open and driver.controller.activity.play.status == status


# Typing


@pytest.mark.parametrize("by_mouse", [True, False])
def test_custom_takes_the_typing_from_its_first_key(driver, use_real_input, by_mouse):
    real_input = use_real_input(driver)
    if by_mouse:
        real_input.point_at_entry("Game", "Custom")
        real_input.click()
    else:
        real_input.type("alt+g", "c")
    real_input.type("1", "2", "Tab", "2", "0", "Tab", "3", "0")
    assert {"10 to 209", "12.5% of the cells are mines."} <= {
        text.partition("\n")[0] for text in driver.dialog_says()
    }
    real_input.type("Return")
    assert driver.shown.field == Field(20, 12, 30)


def test_a_click_on_the_windows_title_bar_leaves_the_keyboard_with_its_dialog(mid_game):
    driver, real_input = mid_game
    driver.pick("Game", "Custom")
    height, lost = driver.find(ttk.Entry)[0], []
    driver.until(lambda: driver.root.focus_get() is height)
    height.bind("<FocusOut>", lost.append)
    real_input.point_at(
        driver.root.winfo_rootx() + 60, int(driver.root.geometry().rpartition("+")[2]) + 8
    )
    xdotool("click", 1)
    driver.until(lambda: lost and driver.root.focus_get() is height)
    real_input.type("9")
    assert height.get() == "9"


def test_a_file_chooser_takes_the_typing_from_its_first_key(
    driver, use_real_input, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "b.txt").write_text(SMALL.replace(" ", "\n"), encoding="utf-8")
    use_real_input(driver).point_at_entry("Game", "Open")
    driver.when_choosing(lambda _: xdotool("key", "b", "period", "t", "x", "t", "Return"))
    xdotool("click", 1)
    driver.until(lambda: driver.shown.field == Field(5, 3, 4))
    assert moves(driver) == 0


def test_keys_typed_ahead_of_a_chooser_or_a_dialog_reach_it(driver, use_real_input):
    real_input, typed = use_real_input(driver), []

    def read_and_cancel(chooser):
        driver.root.update()
        typed.append(driver.root.tk.eval(f"{chooser}.contents.f2.ent get"))
        driver.root.tk.call(f"{chooser}.contents.f2.cancel", "invoke")

    driver.when_choosing(read_and_cancel)
    xdotool("key", "ctrl+o", "f", "1")
    driver.until(lambda: typed)
    real_input.type("alt+g")
    xdotool("key", "c", "1", "2")
    driver.until(lambda: driver.window.dialogs.open and driver.find(ttk.Entry)[0].get() == "12")
    assert typed == ["f1"]


# The game that is set aside


@pytest.mark.parametrize("visit", ["replay", "lesson", "file"])
def test_the_game_is_set_aside_for_another_activity_and_comes_back(mid_game, visit, clock):
    driver, real_input = mid_game
    game, board = driver.controller.activity.game, driver.board
    record = Record(Board.parse(SMALL.replace(" ", "\n")))
    if visit == "lesson":
        driver.controller.learn(0)
    else:
        played = (Move(0, Verb.OPEN, (1, 0)), Move(900, Verb.OPEN, (2, 1))) * (visit == "replay")
        driver.controller.open(record._replace(moves=played))
    driver.window.refresh()
    driver.settle()
    if visit == "replay":
        real_input.type("F3")
    assert driver.controller.depth and driver.controller.activity.takes_moves
    driver.settle()
    real_input.click((1, 0))
    while driver.controller.depth:
        real_input.type("Escape")
    assert driver.controller.activity.game is game and driver.board == board
    assert Store().scores()[Mode.CLASSIC]["intermediate"].played == 0
