"""Test the terminal game's screens through keys and clicks, without a real terminal."""

import shutil

import pytest

from minesweeper.coach.lessons.lessons import RULES
from minesweeper.controller.controller import Launch
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.core.text.rich_text import text_of
from minesweeper.store import Store
from minesweeper.terminal.console.abilities import Abilities
from minesweeper.terminal.console.events import MouseButton
from minesweeper.terminal.drawing.entry import Entry
from tests.games import store_settings, tile
from tests.terminal.support.player import SMALL, Player, board_launch

SMALLEST = (40, 14)


def under_way(**options):
    player = Player(Launch(field=LEVELS["intermediate"]), **options)
    player.press(" ")
    return player


# The menu


@pytest.mark.parametrize("size", [(80, 24), SMALLEST])
def test_the_menu_offers_everything(size):
    player = Player(size=size)
    text = player.text
    player.press("end")  # The smallest terminal scrolls.
    text += player.text
    for label in ("Resume", "▸ Beginner", "Intermediate", "Expert", "Custom", "Mode No Guessing"):
        assert label in text
    assert all(label in text for label in ("Best Times and Statistics", "How to Play", "Quit"))


def test_up_from_the_top_skips_resume_and_reaches_quit():
    player = Player()
    player.press("up")
    assert "▸ Quit" in player.text
    player.press("enter")
    assert not player.ui.is_open


def test_the_no_guessing_switch_is_remembered():
    first = Player()
    first.choose("Mode")
    assert "Mode No Guessing, Hard" in first.text
    first.choose("Mode")
    player = Player()
    assert "Mode Classic" in player.text
    player.press(" ")
    assert "Beginner, classic" in player.text


def test_the_menu_keeps_the_game_and_stops_its_clock():
    player = under_way()
    board = player.lines
    player.press("escape")
    player.now += 60
    player.press(" ")
    assert player.lines == board
    player.now += 2
    assert "003 s" in player.text


def test_the_custom_form_names_a_bad_entry_and_goes_to_it():
    player = Player()
    player.choose("Custom")
    player.press(*"10", "tab", *"99", "down", *"20", "enter")
    assert "Width must be a whole number from 9 to 30." in player.text
    player.press(*"12", "enter")
    assert player.controller.activity.field == Field(12, 10, 20)
    assert player.text.count("■") == 120


def test_the_notice_shows_until_play_begins():
    player = Player(Launch(seed=1), notice="there is no display")
    assert "because there is no display." in player.text
    player.press(" ")
    assert "no display" not in player.text


def test_trouble_with_stored_data_is_shown(home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    assert "Nothing can be saved" in under_way().text


# A game


def test_the_cursor_stops_at_the_edges():
    player = Player(board_launch())
    player.press(*["left", "up"] * 9, "q", *["right", "down"] * 9, "F")
    tiles = player.controller.activity.play.tiles
    assert (tiles[0], tiles[-1], tiles.count(FLAG)) == (FLAG, FLAG, 2)


def test_q_toggles_a_flag_and_space_chords_on_a_number():
    player = Player(board_launch())
    player.press(" ", "up", "left", "q", "q")
    assert tile(player.controller, (1, 1)) == COVERED
    player.press("q", "down", "right", " ")
    assert tile(player.controller, (3, 3)) == 1


@pytest.mark.parametrize("keys", ["uyrn", ("ctrl+z", "ctrl+y", "f3", "f2")])
def test_undo_redo_retry_and_new(keys):
    undo, redo, retry, new = keys
    player = Player(board_launch())
    player.press(" ", "up", "left", " ", undo)
    assert "You lost" not in player.text and "Y redo" in player.text
    player.press(redo)
    assert "You lost" in player.text
    player.press(retry)
    assert player.text.count("■") == 24 and "▸" in player.text
    player.press(new)
    assert player.text.count("■") == 81


def test_a_paused_board_is_hidden_and_takes_no_move():
    player = under_way()
    board = player.lines
    player.press("p", "left", "q", "o", "h")
    player.now += 30
    assert "Paused" in player.text and "■" not in player.text
    with player.ui.hidden():
        pass
    assert "Paused" in player.text
    player.press("p")
    assert player.lines == board and not player.controller.activity.game.conditions.helped


def test_a_terminal_that_is_too_small_stops_the_clock_and_takes_no_move():
    player = under_way()
    board = player.lines
    player.ui.resize(39, 24)
    player.now += 30
    player.press("n")
    assert "needs 40x14" in player.text and "39x24" in player.text
    player.ui.resize(80, 24)
    assert player.lines == board


def test_a_resumed_game_is_as_it_was_left():
    player = under_way()
    player.go_to(min(player.controller.activity.play.board.mines))
    player.press("q")
    player.now += 5
    board = player.lines
    player.controller.close()
    player = Player()
    assert "▸ Resume Intermediate, no guessing, 6 s" in player.text
    player.press(" ")
    assert player.lines == board


def test_the_clock_is_saved_each_second(home, tmp_path):
    player = under_way()
    player.now += 5
    player.ui.work()
    copy = shutil.copytree(home, tmp_path / "killed", ignore=shutil.ignore_patterns("*.lock"))
    _, saved = Store(str(copy)).resume(lambda field: True)
    assert saved.ms == 5000


@pytest.mark.parametrize("colours", [256, 0])
def test_expert_fits_80x24_with_every_step_of_its_hints(colours):
    player = Player(Launch(field=LEVELS["expert"], seed=5), Abilities(colours))
    player.press(" ")
    controller, longest = player.controller, 0
    while not controller.activity.play.is_over:
        player.press("h", "h")
        safe = next(c for c, why in controller.activity.highlights.items() if why is Highlight.SAFE)
        while controller.activity.advisor.advice.has_more:
            player.press("h")
            advice = controller.activity.advisor.advice
            words = text_of(advice.words)
            words = words if colours else advice.plain or words
            if len(words) > longest:
                longest, text = len(words), player.text
                assert words in text and "Esc menu" in text
                assert sum("│" in line for line in player.lines) == 16
        controller.activity.open(safe)
    assert longest > 78


def test_a_hint_out_of_view_is_brought_into_view():
    player = Player(Launch(field=Field(120, 80, 1500), seed=1))
    player.press(" ")
    player.go_to((0, 0))
    player.press("h", "h")
    assert "[✓]" in player.text


def test_the_odds_show_with_the_risk_at_the_cursor():
    player = Player(board_launch())
    player.press(" ", "o", "left")
    assert player.text.count("13%") + player.text.count("12%") == 8
    assert "Far from any number: 19%." in player.text


def test_a_field_too_dense_offers_a_classic_board():
    player = Player(Launch(field=Field(30, 24, 667), seed=1))
    player.press(" ", " ")
    assert "too dense" in player.text and "Play a classic board instead?" in player.text
    player.press("escape")
    assert "Space open" in player.text and not player.controller.activity.is_dealt
    player.press(" ", "c")
    assert player.controller.activity.is_dealt and "30×24, classic" in player.text


def test_a_replay_plays_and_gives_its_board_with_the_first_click_marked():
    player = Player(Launch(Record(Board.parse(SMALL), (Move(0, Verb.OPEN, (4, 0)),))))
    assert player.text.count("■") == 26 and "Review" in player.text
    player.now += 1
    player.ui.work()
    assert player.text.count("■") < 10
    player.press("left")
    assert player.text.count("■") == 26
    player.press("r")
    assert player.controller.activity.highlights == {(4, 0): Highlight.START} and "▸" in player.text


def test_the_mouse_chords_and_presses_the_face_and_the_keys():
    player = Player(board_launch())
    x, y = player.find("[■]")
    player.click(x, y)
    player.click(x - 1, y - 1, MouseButton.RIGHT)
    player.click(x + 2, y, MouseButton.MIDDLE)
    assert tile(player.controller, (3, 3)) == 1
    player.choose("P pause")
    assert "Paused" in player.text
    player.choose(":)")
    assert player.text.count("■") == 81


def test_a_click_at_the_edge_of_a_scrolled_board_does_not_move_the_board():
    player = Player(Launch(field=Field(100, 60, 900)))
    player.click(3, 1, MouseButton.RIGHT)
    assert player.find("[⚑]") == (1, 1)


# Best times


@pytest.mark.parametrize("size", [(80, 24), SMALLEST])
def test_a_best_time_is_named_and_listed(size):
    player = Player(Launch(field=LEVELS["intermediate"]), size=size)
    player.win()
    assert "You won in 12.34 s!" in player.text
    assert "Your name: Enter save" in player.text
    player.press("left", " ", *"Qn 李雷雷", "backspace")
    canvas = player.ui.draw()
    assert canvas.caret == (player.find("Qn")[0] + 7, player.find("Qn")[1])
    player.press("enter", "escape")
    player.choose("Best Times")
    assert "Best 12.34 s" in player.text and "Won 100%" in player.text
    player.press("pagedown", "pagedown")
    assert "1 12.34 s Qn 李雷" in player.text and "played 1," in player.text
    player.press("tab", "tab")
    assert "Intermediate, classic" in player.text and "No best times yet." in player.text


def test_escape_from_the_name_prompt_keeps_the_time_under_the_last_name():
    store_settings(Store(), name="Ada")
    player = Player(Launch(field=LEVELS["intermediate"]))
    player.win()
    assert "Your name: Ada" in player.text
    player.press("x", "escape")
    assert "Your name" not in player.text
    assert Store().scores()[Mode.NO_GUESS]["intermediate"].times[0][:2] == ("Ada", 12340)


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ([" ", "down", "a"], "a"),
        (["end", *"xyz"], "oldxy"),
        (["left", "backspace", "home", "delete", "b"], "bd"),
        (["right", "ctrl+u"], ""),
    ],
)
def test_editing_an_entry(keys, text):
    entry = Entry("old", max_length=5)
    for key in keys:
        entry.press(key)
    assert entry.text == text


# How to Play


def test_the_rules_and_controls_fit_one_page():
    player = Player()
    player.choose("How to Play")
    text = player.text.replace("│ ", "")
    assert all(rule in text for rule in RULES) and "R, F3 retry this board" in text


def test_the_page_scrolls_in_a_small_terminal():
    player = Player(size=SMALLEST)
    player.press("f1")
    assert "retry this board" not in player.text
    player.press(*["down"] * 50)
    assert "retry this board" in player.text


# Several games at once


def test_a_game_begun_from_another_screen_can_be_resumed():
    player = Player()
    player.choose("Daily Board")
    player.press("n", " ", "escape")
    assert "Resume Beginner, no guessing, 1 s" in player.text


def with_a_game_under_the_daily():
    player = under_way()
    player.press("escape")
    player.choose("Daily Board")
    player.press(" ")
    player.controller.close()
    return Player()


def test_a_move_never_closes_the_board():
    player = with_a_game_under_the_daily()
    player.choose("Daily Board")
    player.press("escape")
    player.choose("Resume")
    player.press(" ")
    assert "Q flag" in player.text


def test_a_game_that_comes_back_unasked_stays_paused():
    player = with_a_game_under_the_daily()
    player.choose("Expert")
    assert "Paused" in player.text and "Your game has waited for you." in player.text
