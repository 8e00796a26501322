"""The mouse and the keyboard on the real window."""

import pytest

from minesweeper.controller.scene import Face
from minesweeper.core.figures import figures

SHIFT = 0x1


@pytest.fixture
def desk(open_desk):
    return open_desk("*...* ..... *...*")


@pytest.fixture
def ready_to_chord(desk):
    desk.click((1, 0))
    desk.click((0, 0), "R")
    assert desk.board == "F1HHH HHHHH HHHHH"
    desk.point((1, 0))
    return desk


def test_a_cell_sinks_on_the_press_follows_the_drag_and_opens_on_the_release(desk):
    desk.point((0, 0))
    desk.down("L")
    assert (desk.shown.pressed, desk.shown.face) == ({(0, 0)}, Face.SURPRISED)
    desk.point((1, 0))
    assert (desk.shown.pressed, desk.shown.seconds) == ({(1, 0)}, 0)
    desk.up("L")
    assert (desk.board, desk.shown.seconds) == ("H1HHH HHHHH HHHHH", 1)
    assert (desk.shown.pressed, desk.shown.face) == (set(), Face.HAPPY)


def test_the_hover_the_press_and_the_cursor_each_change_the_picture(desk):
    pictures = [desk.picture]
    for act in (lambda: desk.point((1, 1)), lambda: desk.down("L"), lambda: desk.point("face")):
        act()
        pictures.append(desk.picture)
    desk.up("L")
    desk.key("Left")
    assert desk.shown.cursor == (2, 1)
    pictures.append(desk.picture)
    assert all(pictures.count(each) == 1 for each in pictures)


def test_a_press_lives_on_outside_but_a_release_there_opens_nothing(desk):
    desk.point("outside")
    desk.down("L")
    assert (desk.shown.pressed, desk.shown.face) == (set(), Face.SURPRISED)
    desk.point((1, 0))
    assert desk.shown.pressed == {(1, 0)}
    desk.point("face")
    game = desk.controller.activity.game
    desk.up("L")
    assert desk.controller.activity.game is game and desk.board == "HHHHH HHHHH HHHHH"


def test_a_mark_is_made_on_the_press_and_protects_its_cell(desk):
    desk.point((0, 0))
    desk.down("R")
    desk.point((1, 0))
    assert (desk.board[:2], desk.shown.counter, desk.shown.face) == ("FH", 3, Face.HAPPY)
    desk.up("R")
    desk.click((0, 0))
    assert desk.board[0] == "F"
    desk.click((0, 0), "R")
    assert (desk.board[0], desk.shown.counter) == ("?", 4)


@pytest.mark.parametrize("buttons", ["LRlr", "LRrl", "RLlr", "RLrl", "Mm", "Sl"])
def test_every_way_to_chord(ready_to_chord, buttons):
    desk = ready_to_chord
    for letter in buttons:
        if letter == "S":
            desk.down("L", SHIFT)
        else:
            (desk.down if letter.isupper() else desk.up)(letter.upper())
    assert desk.board == "F101H 2202H H101H"
    assert figures(desk.controller.activity.play)[3:] == (1, 1, 1)


def test_the_left_button_opens_nothing_after_its_chord(ready_to_chord):
    desk = ready_to_chord
    desk.down("L")
    desk.down("R")
    assert len(desk.shown.pressed) == 6
    desk.up("R")
    desk.point((4, 0))
    desk.up("L")
    assert desk.controller.activity.play.status == "playing"


def test_the_one_and_a_half_click(desk):
    desk.click((1, 0))
    desk.point((0, 0))
    desk.down("R")
    desk.point((1, 0))
    desk.down("L")
    desk.up("L")
    desk.up("R")
    assert desk.board == "F101H 2202H H101H"


def test_a_left_click_chords_only_with_the_option(ready_to_chord):
    desk = ready_to_chord
    desk.click((1, 0))
    assert desk.board == "F1HHH HHHHH HHHHH"
    desk.controller.store.settings.left_click_chords = True
    desk.click((1, 0))
    assert desk.board == "F101H 2202H H101H"


def test_a_release_that_went_elsewhere_leaves_nothing_stuck(desk):
    desk.point((0, 0))
    desk.down("L")
    desk.lose_the_release()
    desk.click((1, 0), "R")
    assert desk.board[:2] == "HF" and not desk.shown.pressed


def test_a_press_does_not_outlive_its_game(desk):
    desk.point((1, 0))
    desk.down("L")
    desk.key("F3")
    desk.up("L")
    assert desk.controller.activity.play.status == "ready"


def test_the_face_rises_off_the_pointer_and_starts_a_game_on_release(desk):
    game = desk.controller.activity.game
    desk.point("face")
    desk.down("L")
    assert desk.shown.face_pressed
    desk.point((1, 0))
    assert not desk.shown.face_pressed and not desk.shown.pressed
    desk.up("L")
    assert desk.controller.activity.game is game and desk.controller.activity.play.status == "ready"
    desk.click("face")
    assert desk.controller.activity.game is not game


def test_a_loss_shows_everything_ignores_the_field_and_can_be_undone(desk):
    desk.click((2, 1))
    desk.click((0, 1), "R")
    desk.click((0, 0))
    desk.settle()
    assert desk.board == "X101* w202H *101*"
    assert desk.root.title() == "Minesweeper - lost" and "You lost." in desk.caption
    assert "Thinking" not in desk.caption and desk.shown.highlights
    desk.point((4, 1))
    desk.down("L")
    assert (desk.shown.face, desk.shown.pressed) == (Face.DEAD, set())
    desk.up("L")
    desk.key("Control+z")
    assert (desk.board, desk.root.title()) == ("H101H F202H H101H", "Minesweeper")
    desk.key("Control+y")
    assert desk.shown.face is Face.DEAD


def test_a_whole_game_by_keyboard(desk, clock):
    desk.key("Left", "space")
    clock.seconds += 12.34
    desk.key(*["Left"] * 4, "Up", "f", "Down", "Down", "Down", "Q", "Up", "Return")
    assert desk.shown.cursor == (0, 1)
    desk.key(*["Right"] * 4, "space")
    assert desk.board == "F101F 22022 F101F"
    assert desk.root.title() == "Minesweeper - won in 12.34 s" and "12.34" in desk.caption


def test_keys_act_under_the_pointer_until_an_arrow_shows_the_cursor(desk):
    desk.point((0, 0))
    desk.key("f")
    assert desk.board[0] == "F" and desk.shown.cursor is None
    desk.key("Right", "Right")
    desk.point((4, 2))
    desk.key("space")
    assert desk.board == "F1HHH HHHHH HHHHH"


def test_a_pause_hides_the_board_and_the_click_that_ends_it_opens_nothing(desk, clock):
    desk.click((1, 0))
    desk.key("p")
    clock.seconds += 50
    assert desk.shown.paused and desk.is_checked("Game", "Pause")
    desk.click((0, 0))
    assert not desk.shown.paused
    assert (desk.controller.activity.play.status, desk.controller.activity.game.ms) == (
        "playing",
        0,
    )


def test_minimising_pauses_until_the_window_is_back(desk):
    desk.click((1, 0))
    desk.root.iconify()
    desk.until(lambda: desk.shown.paused)
    desk.root.deiconify()
    desk.until(lambda: not desk.shown.paused)


def test_an_idle_window_sets_no_timer_and_a_running_clock_one(desk):
    desk.until(lambda: not desk.timers)
    desk.click((1, 0))
    desk.point((3, 2))
    desk.settle()
    desk.until(lambda: len(desk.timers) == 1)
    desk.key("p")
    desk.until(lambda: not desk.timers)


def test_a_hint_grows_the_window_and_leaves_the_board_its_size(open_desk):
    desk = open_desk("..*...... ......... ....*...* *.......*", theme="classic", zoom=100)
    desk.click((0, 0))
    desk.settle()
    height = desk.root.winfo_height()
    desk.key("h", "h", "h")
    desk.until(lambda: desk.root.winfo_height() > height)
    desk.settle()
    assert desk.playfield.cell_size == 16 and desk.shown.highlights
    desk.until(lambda: desk.window.caption.text.yview() == (0, 1))
    desk.key("Escape")
    assert not desk.shown.highlights
    desk.key("F3")
    desk.until(lambda: desk.root.winfo_height() == height)


def test_the_odds_come_and_go(desk):
    desk.click((1, 0))
    desk.key("o")
    desk.settle()
    assert desk.shown.odds[0, 0] == pytest.approx(0.2) and desk.is_checked("Learn", "Odds")
    desk.key("O")
    assert not desk.shown.odds
