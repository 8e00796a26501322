"""These tests play on the board with the mouse and the keyboard."""

import pytest

from minesweeper.controller.scene import Face
from minesweeper.core.metrics.basic import counts_of
from minesweeper.formats import encode, load_content

SHIFT = 0x1


@pytest.fixture
def driver(open_driver):
    return open_driver("*...* ..... *...*")


@pytest.fixture
def ready_to_chord(driver):
    driver.click((1, 0))
    driver.click((0, 0), "R")
    assert driver.board == "F1HHH HHHHH HHHHH"
    driver.point((1, 0))
    return driver


def test_a_cell_sinks_on_the_press_follows_the_drag_and_opens_on_the_release(driver):
    driver.point((0, 0))
    driver.down("L")
    assert (driver.shown.pressed, driver.shown.face) == ({(0, 0)}, Face.SURPRISED)
    driver.point((1, 0))
    assert (driver.shown.pressed, driver.shown.seconds) == ({(1, 0)}, 0)
    driver.up("L")
    assert (driver.board, driver.shown.seconds) == ("H1HHH HHHHH HHHHH", 1)
    assert (driver.shown.pressed, driver.shown.face) == (set(), Face.HAPPY)


def test_a_flag_and_a_chord_with_one_right_press_are_exported_as_they_were_played(driver):
    driver.click((1, 0))
    driver.point((0, 0))
    driver.down("R")
    driver.point((1, 0))
    driver.down("L")
    driver.up("L")
    driver.up("R")
    record = driver.controller.activity.game.record
    exported = load_content("a.evf", encode("a.evf", record))
    assert [event.kind.value for event in exported.buttons] == ["lc", "lr", "rc", "lc", "lr", "rr"]
    assert [move.verb.value for move in exported.moves] == ["open", "flag", "chord"]


def test_the_hover_the_press_and_the_cursor_each_change_the_picture(driver):
    pictures = [driver.picture]
    for act in (
        lambda: driver.point((1, 1)),
        lambda: driver.down("L"),
        lambda: driver.point("face"),
    ):
        act()
        pictures.append(driver.picture)
    driver.up("L")
    driver.key("Left")
    assert driver.shown.cursor == (2, 1)
    pictures.append(driver.picture)
    assert all(pictures.count(each) == 1 for each in pictures)


def test_a_press_lives_on_outside_but_a_release_there_opens_nothing(driver):
    driver.point("outside")
    driver.down("L")
    assert (driver.shown.pressed, driver.shown.face) == (set(), Face.SURPRISED)
    driver.point((1, 0))
    assert driver.shown.pressed == {(1, 0)}
    driver.point("face")
    game = driver.controller.activity.game
    driver.up("L")
    assert driver.controller.activity.game is game and driver.board == "HHHHH HHHHH HHHHH"


def test_a_mark_is_made_on_the_press_and_protects_its_cell(driver):
    driver.point((0, 0))
    driver.down("R")
    driver.point((1, 0))
    assert (driver.board[:2], driver.shown.counter, driver.shown.face) == ("FH", 3, Face.HAPPY)
    driver.up("R")
    driver.click((0, 0))
    assert driver.board[0] == "F"
    driver.click((0, 0), "R")
    assert (driver.board[0], driver.shown.counter) == ("?", 4)


@pytest.mark.parametrize("buttons", ["LRlr", "LRrl", "RLlr", "RLrl", "Mm", "Sl"])
def test_every_way_to_chord(ready_to_chord, buttons):
    driver = ready_to_chord
    for letter in buttons:
        if letter == "S":
            driver.down("L", SHIFT)
        else:
            (driver.down if letter.isupper() else driver.up)(letter.upper())
    assert driver.board == "F101H 2202H H101H"
    assert counts_of(driver.controller.activity.play)[3:] == (1, 1, 1)


def test_the_left_button_opens_nothing_after_its_chord(ready_to_chord):
    driver = ready_to_chord
    driver.down("L")
    driver.down("R")
    assert len(driver.shown.pressed) == 6
    driver.up("R")
    driver.point((4, 0))
    driver.up("L")
    assert driver.controller.activity.play.status == "playing"


def test_the_one_and_a_half_click(driver):
    driver.click((1, 0))
    driver.point((0, 0))
    driver.down("R")
    driver.point((1, 0))
    driver.down("L")
    driver.up("L")
    driver.up("R")
    assert driver.board == "F101H 2202H H101H"


def test_a_left_click_chords_only_with_the_option(ready_to_chord):
    driver = ready_to_chord
    driver.click((1, 0))
    assert driver.board == "F1HHH HHHHH HHHHH"
    driver.controller.store.settings.left_click_chords = True
    driver.click((1, 0))
    assert driver.board == "F101H 2202H H101H"


def test_a_release_that_went_elsewhere_leaves_nothing_stuck(driver):
    driver.point((0, 0))
    driver.down("L")
    driver.lose_the_release()
    driver.click((1, 0), "R")
    assert driver.board[:2] == "HF" and not driver.shown.pressed


def test_a_press_does_not_outlive_its_game(driver):
    driver.point((1, 0))
    driver.down("L")
    driver.key("F3")
    driver.up("L")
    assert driver.controller.activity.play.status == "ready"


def test_the_face_rises_off_the_pointer_and_starts_a_game_on_release(driver):
    game = driver.controller.activity.game
    driver.point("face")
    driver.down("L")
    assert driver.shown.face_pressed
    driver.point((1, 0))
    assert not driver.shown.face_pressed and not driver.shown.pressed
    driver.up("L")
    assert (
        driver.controller.activity.game is game
        and driver.controller.activity.play.status == "ready"
    )
    driver.click("face")
    assert driver.controller.activity.game is not game


def test_a_loss_shows_everything_ignores_the_field_and_can_be_undone(driver):
    driver.click((2, 1))
    driver.click((0, 1), "R")
    driver.click((0, 0))
    driver.settle()
    assert driver.board == "X101* w202H *101*"
    assert driver.root.title() == "Minesweeper - lost" and "You lost." in driver.caption
    assert "Thinking" not in driver.caption and driver.shown.highlights
    driver.point((4, 1))
    driver.down("L")
    assert (driver.shown.face, driver.shown.pressed) == (Face.DEAD, set())
    driver.up("L")
    driver.key("Control+z")
    assert (driver.board, driver.root.title()) == ("H101H F202H H101H", "Minesweeper")
    driver.key("Control+y")
    assert driver.shown.face is Face.DEAD


def test_a_whole_game_by_keyboard(driver, clock):
    driver.key("Left", "space")
    clock.seconds += 12.34
    driver.key(*["Left"] * 4, "Up", "f", "Down", "Down", "Down", "Q", "Up", "Return")
    assert driver.shown.cursor == (0, 1)
    driver.key(*["Right"] * 4, "space")
    assert driver.board == "F101F 22022 F101F"
    assert driver.root.title() == "Minesweeper - won in 12.34\xa0s" and "12.34" in driver.caption


def test_keys_act_under_the_pointer_until_an_arrow_shows_the_cursor(driver):
    driver.point((0, 0))
    driver.key("f")
    assert driver.board[0] == "F" and driver.shown.cursor is None
    driver.key("Right", "Right")
    driver.point((4, 2))
    driver.key("space")
    assert driver.board == "F1HHH HHHHH HHHHH"


def test_a_pause_hides_the_board_and_the_click_that_ends_it_opens_nothing(driver, clock):
    driver.click((1, 0))
    driver.key("p")
    clock.seconds += 50
    assert driver.shown.paused and driver.is_checked("Game", "Pause")
    driver.click((0, 0))
    assert not driver.shown.paused
    assert (driver.controller.activity.play.status, driver.controller.activity.game.ms) == (
        "playing",
        0,
    )


def test_minimising_pauses_until_the_window_is_back(driver):
    driver.click((1, 0))
    driver.root.iconify()
    driver.until(lambda: driver.shown.paused)
    driver.root.deiconify()
    driver.until(lambda: not driver.shown.paused)


def test_an_idle_window_sets_no_timer_and_a_running_clock_one(driver):
    driver.until(lambda: not driver.timers)
    driver.click((1, 0))
    driver.point((3, 2))
    driver.settle()
    driver.until(lambda: len(driver.timers) == 1)
    driver.key("p")
    driver.until(lambda: not driver.timers)


def test_a_hint_grows_the_window_and_leaves_the_board_its_size(open_driver):
    driver = open_driver("..*...... ......... ....*...* *.......*", theme="classic", zoom=100)
    driver.click((0, 0))
    driver.settle()
    height = driver.root.winfo_height()
    driver.key("h", "h", "h")
    driver.until(lambda: driver.root.winfo_height() > height)
    driver.settle()
    assert driver.playfield.cell_size == 16 and driver.shown.highlights
    driver.until(lambda: driver.window.caption.text.yview() == (0, 1))
    driver.key("Escape")
    assert not driver.shown.highlights
    driver.key("F3")
    driver.until(lambda: driver.root.winfo_height() == height)


def test_the_odds_come_and_go(driver):
    driver.click((1, 0))
    driver.key("o")
    driver.settle()
    assert driver.shown.odds[0, 0] == pytest.approx(0.2) and driver.is_checked("Learn", "Odds")
    driver.key("O")
    assert not driver.shown.odds
