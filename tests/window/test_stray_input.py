"""Input meant for one thing never reaches another. Every event here is a real one."""

import subprocess
import sys

import pytest

from minesweeper import Board
from minesweeper.controller.game.dealing import Dealing
from minesweeper.core.field import Field
from minesweeper.core.mode import Mode
from minesweeper.core.record import Move, Record, Verb
from minesweeper.store import Store
from tests.games import remember, safe_cells
from tests.window.hands import needs_x11, xdotool

ttk = pytest.importorskip("tkinter.ttk")
pytestmark = needs_x11

SMALL = "*...* ..... *...*"


def later(clock):
    clock.seconds += 1


def moves(desk):
    return len(desk.controller.activity.play.moves)


def button(desk, text):
    (found,) = (b for b in desk.find(ttk.Button, desk.window.caption) if b.cget("text") == text)
    desk.until(found.winfo_viewable)
    return found


@pytest.fixture
def mid_game(open_desk, hands_on):
    remember(Store(), level="intermediate", name="Last")
    desk = open_desk()
    desk.click((15, 15))
    return desk, hands_on(desk)


# Double clicks


def test_a_double_click_on_a_menu_item_leaves_the_board_untouched(mid_game, clock):
    desk, hands = mid_game
    hands.point_at_entry("Game", "Marks")
    hands.click(times=2)
    assert not desk.controller.store.settings.marks and moves(desk) == 1
    later(clock)
    hands.click()
    assert moves(desk) == 2


def test_a_double_click_is_still_one_after_a_slow_command(mid_game, clock):
    desk, hands = mid_game
    hands.point_at_entry("Game", "Marks")
    desk.controller.store.settings.listen(lambda: later(clock))
    hands.click(times=2)
    assert moves(desk) == 1


def test_a_double_click_on_a_menu_item_leaves_its_dialog_open(mid_game):
    desk, hands = mid_game
    hands.point_at_entry("Game", "Custom")
    hands.click(times=2)
    assert desk.dialog.title() == "Custom Field"


def test_a_double_click_that_dismisses_a_menu_opens_nothing(mid_game):
    desk, hands = mid_game
    hands.point_at_entry("Game", "Marks")
    hands.click((15, 0), times=2)
    assert desk.root.grab_current() is None and moves(desk) == 1


@pytest.mark.parametrize("second", [1, 3])
def test_a_double_click_on_a_paused_field_only_resumes(mid_game, second):
    desk, hands = mid_game
    hands.type("p")
    hands.click((0, 0))
    hands.click(button=second)
    assert not desk.shown.paused and moves(desk) == 1


@pytest.mark.parametrize("target", ["Cancel", "outside"])
def test_a_double_click_that_closes_a_dialog_opens_nothing(mid_game, target):
    desk, hands = mid_game
    desk.pick("Game", "Custom")
    cancel = desk.find(ttk.Button)[-1]
    hands.click(cancel if target == "Cancel" else (0, 0), times=2)
    assert not desk.window.dialogs.open and moves(desk) == 1


def test_a_double_click_on_a_button_does_not_press_the_one_that_takes_its_place(mid_game):
    desk, hands = mid_game
    desk.lose()
    desk.settle()
    hands.click(button(desk, "Undo"))
    desk.lose()
    desk.settle()
    assert hands.place_of(button(desk, "Undo")) == desk.root.winfo_pointerxy()
    hands.click()
    assert desk.controller.activity.play.status == "lost"


def test_a_double_click_on_the_face_does_not_give_up_a_game_that_has_waited(mid_game):
    desk, hands = mid_game
    game = desk.controller.activity.game
    desk.controller.open(Record(Board.random(16, 16, 40, seed=1)))
    desk.window.refresh()
    desk.settle()
    hands.click("face", times=2)
    assert desk.controller.activity.game is game


def test_fast_play_loses_no_click(mid_game):
    desk, hands = mid_game
    hands.click((0, 0), button=3, times=3)
    hands.click((15, 15), times=2)
    assert moves(desk) == 6
    for _ in range(2):
        hands.type("F2")
        hands.click()
        assert desk.controller.activity.game.is_under_way


def test_the_click_that_activates_the_window_opens_nothing(mid_game, clock):
    desk, hands = mid_game
    other = (
        "import tkinter; w = tkinter.Tk(); w.geometry('80x80+0+0'); w.focus_force(); w.mainloop()"
    )
    with subprocess.Popen([sys.executable, "-c", other]) as process:
        try:
            desk.until(lambda: desk.root.focus_get() is None)
            hands.click((0, 0), times=2)
            desk.until(lambda: desk.root.focus_get() is desk.playfield)
            assert moves(desk) == 1
            later(clock)
            hands.click()
            assert moves(desk) == 2
        finally:
            process.kill()


def test_the_first_of_two_clicks_starts_a_board_that_is_slow_to_deal(
    open_desk, hands_on, monkeypatch
):
    desk = open_desk(mode=Mode.NO_GUESS)
    hands = hands_on(desk)
    with monkeypatch.context() as slow:
        slow.setattr(Dealing, "board_within", lambda *_: None)
        hands.click((1, 1))
        hands.click((7, 7))
    desk.settle()
    assert desk.controller.activity.play.first_click == (1, 1) and moves(desk) == 1


# Held keys


def test_a_held_key_marks_once_and_two_taps_twice(open_desk, hands_on):
    desk = open_desk(SMALL)
    hands = hands_on(desk)
    hands.point((0, 0))
    hands.hold("f")
    assert desk.board[0] == "F" and moves(desk) == 1
    hands.type("f", "f")
    assert moves(desk) == 3


def test_arrows_and_undo_repeat(mid_game):
    desk, hands = mid_game
    hands.point((0, 0))
    hands.hold("Right")
    assert desk.shown.cursor[0] >= 4
    desk.lose()
    for x in range(2):
        desk.key("Control+z")
        desk.click((x, 0), "R")
    xdotool("keydown", "ctrl")
    hands.hold("z", repeats=6)
    xdotool("keyup", "ctrl")
    assert not desk.controller.activity.play.can_undo


def test_a_held_enter_does_not_carry_from_a_dialog_to_the_board(mid_game):
    desk, hands = mid_game
    hands.point((0, 0))
    desk.pick("Game", "Custom")
    desk.until(lambda: desk.root.focus_get() is desk.find(ttk.Entry)[0])
    hands.hold("Return")
    assert not desk.window.dialogs.open and desk.controller.activity.play.status == "ready"


def test_a_held_enter_does_not_carry_from_a_menu_into_its_dialog(mid_game):
    desk, hands = mid_game
    hands.point_at_entry("Game", "Custom")
    hands.hold("Return")
    assert desk.dialog.title() == "Custom Field"


def test_a_held_space_resumes_and_opens_nothing(mid_game):
    desk, hands = mid_game
    hands.point((0, 0))
    hands.type("p")
    hands.hold("space")
    assert not desk.shown.paused and moves(desk) == 1


def test_a_held_escape_closes_one_dialog(mid_game):
    desk, hands = mid_game
    desk.pick("Game", "Best Times")
    desk.press("Reset...")
    desk.until(lambda: desk.root.focus_get() in desk.find(ttk.Button))
    hands.hold("Escape")
    assert len(desk.window.dialogs.open) == 1


def test_the_enter_that_asks_for_a_new_key_is_not_taken_as_that_key(desk, hands_on):
    hands = hands_on(desk)
    desk.pick("View", "Preferences")
    desk.dialog.pages.select(2)
    (rows,) = desk.find(ttk.Treeview)
    desk.until(rows.winfo_viewable)
    before = [rows.set(row) for row in rows.get_children()]
    rows.focus_force()
    hands.hold("Return")
    assert any(text.startswith("Press a key for") for text in desk.dialog_says())
    assert [rows.set(row) for row in rows.get_children()] == before


# The name for a record


@pytest.fixture
def one_cell_to_go(open_desk, hands_on):
    remember(Store(), name="Last")
    desk = open_desk()
    desk.click((4, 4))
    play = desk.controller.activity.play
    last = next(cell for cell in safe_cells(play) if is_in_no_opening(play, cell))
    for cell in safe_cells(play):
        if cell != last:
            desk.click(cell)
    assert play.status == "playing"
    hands = hands_on(desk)
    hands.point(last)
    return desk, hands


def is_in_no_opening(play, cell):
    block, mines = play.field.block, play.board.mines
    return all(mines.intersection(block(near)) for near in block(cell))


@pytest.mark.parametrize("stray", ["click", "outside", "space", "f", "Return", "held Return"])
def test_the_name_prompt_waits_with_the_name_whole(one_cell_to_go, clock, stray):
    desk, hands = one_cell_to_go
    hands.click()
    (entry,) = desk.find(ttk.Entry)
    desk.until(lambda: desk.root.focus_get() is entry)
    if stray in ("click", "outside"):
        hands.click("face" if stray == "outside" else desk.find(ttk.Button)[0])
    elif stray == "held Return":
        desk.root.bind_class("Gate", "<KeyRelease>", lambda _: later(clock), add="+")
        hands.hold("Return")
    else:
        hands.type(stray)
    assert desk.window.dialogs.open and entry.get() == "Last"
    later(clock)
    hands.type("space", "f", "o", "space", "x", "Return")
    assert Store().settings.name == "fo x"


def test_the_enter_that_wins_does_not_answer_the_prompt(one_cell_to_go):
    desk, hands = one_cell_to_go
    hands.hold("Return")
    assert desk.find(ttk.Entry)[0].get() == "Last"


@pytest.mark.parametrize(("key", "status"), [("Escape", "won"), ("F2", "ready")])
def test_escape_and_f2_work_at_once_at_the_name_prompt(one_cell_to_go, key, status):
    desk, hands = one_cell_to_go
    hands.click()
    desk.until(lambda: desk.root.focus_get() is desk.find(ttk.Entry)[0])
    hands.type(key)
    assert not desk.window.dialogs.open and desk.controller.activity.play.status == status


# Typing


@pytest.mark.parametrize("by_mouse", [True, False])
def test_custom_takes_the_typing_from_its_first_key(desk, hands_on, by_mouse):
    hands = hands_on(desk)
    if by_mouse:
        hands.point_at_entry("Game", "Custom")
        hands.click()
    else:
        hands.type("alt+g", "c")
    hands.type("1", "2", "Tab", "2", "0", "Tab", "3", "0")
    assert {"10 to 209", "12.5% of the cells are mines."} <= {
        text.partition("\n")[0] for text in desk.dialog_says()
    }
    hands.type("Return")
    assert desk.shown.field == Field(20, 12, 30)


def test_a_click_on_the_windows_title_bar_leaves_the_keyboard_with_its_dialog(mid_game):
    desk, hands = mid_game
    desk.pick("Game", "Custom")
    height, lost = desk.find(ttk.Entry)[0], []
    desk.until(lambda: desk.root.focus_get() is height)
    height.bind("<FocusOut>", lost.append)
    hands.point_at(desk.root.winfo_rootx() + 60, int(desk.root.geometry().rpartition("+")[2]) + 8)
    xdotool("click", 1)
    desk.until(lambda: lost and desk.root.focus_get() is height)
    hands.type("9")
    assert height.get() == "9"


def test_a_file_chooser_takes_the_typing_from_its_first_key(desk, hands_on, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "b.txt").write_text(SMALL.replace(" ", "\n"), encoding="utf-8")
    hands_on(desk).point_at_entry("Game", "Open")
    desk.when_choosing(lambda _: xdotool("key", "b", "period", "t", "x", "t", "Return"))
    xdotool("click", 1)
    desk.until(lambda: desk.shown.field == Field(5, 3, 4))
    assert moves(desk) == 0


def test_keys_typed_ahead_of_a_chooser_or_a_dialog_reach_it(desk, hands_on):
    hands, typed = hands_on(desk), []

    def read_and_cancel(chooser):
        desk.root.update()
        typed.append(desk.root.tk.eval(f"{chooser}.contents.f2.ent get"))
        desk.root.tk.call(f"{chooser}.contents.f2.cancel", "invoke")

    desk.when_choosing(read_and_cancel)
    xdotool("key", "ctrl+o", "f", "1")
    desk.until(lambda: typed)
    hands.type("alt+g")
    xdotool("key", "c", "1", "2")
    desk.until(lambda: desk.window.dialogs.open and desk.find(ttk.Entry)[0].get() == "12")
    assert typed == ["f1"]


# The game that waits


@pytest.mark.parametrize("visit", ["replay", "lesson", "file"])
def test_the_game_waits_under_a_visit_and_comes_back(mid_game, visit, clock):
    desk, hands = mid_game
    game, board = desk.controller.activity.game, desk.board
    record = Record(Board.parse(SMALL.replace(" ", "\n")))
    if visit == "lesson":
        desk.controller.learn(0)
    else:
        played = (Move(0, Verb.OPEN, (1, 0)), Move(900, Verb.OPEN, (2, 1))) * (visit == "replay")
        desk.controller.open(record._replace(moves=played))
    desk.window.refresh()
    desk.settle()
    if visit == "replay":
        hands.type("F3")
    assert desk.controller.depth and desk.controller.activity.takes_moves
    desk.settle()
    hands.click((1, 0))
    while desk.controller.depth:
        hands.type("Escape")
    assert desk.controller.activity.game is game and desk.board == board
    assert Store().scores()[Mode.CLASSIC]["intermediate"].played == 0
