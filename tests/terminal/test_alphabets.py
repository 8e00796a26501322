"""These tests play the terminal game with keyboards that type other alphabets."""

import pytest

from minesweeper.controller.input.commands import Command
from minesweeper.core.rules.tiles import FLAG
from minesweeper.terminal.console.alphabets import KeysByPlace
from tests.terminal.support.player import Player, board_launch


@pytest.mark.parametrize(
    "typed",
    ["айз", "АЙЗ", "φ;π", "بضح", "ㄹㅂㅔ", "ดๆย", "ｆｑｐ", "FQP"],
    ids=["Russian", "capitals", "Greek", "Arabic", "Korean", "Thai", "wide", "Latin"],
)
def test_a_letter_counts_as_the_us_key_in_its_place(typed):
    assert "".join(map(KeysByPlace().key_for, typed)) == "fqp"


def test_a_semicolon_beside_latin_letters_flags_nothing():
    assert list(map(KeysByPlace().key_for, ["l", ";", "up", "é"])) == ["l", ";", "up", "é"]


def test_russian_keys_flag_and_pause():
    player = Player(board_launch())
    player.press("й")
    assert FLAG in player.controller.activity.scene().tiles
    player.press("а", "а", "right", " ", "з")
    assert "Paused" in player.text


def test_the_terminal_offers_the_game_that_a_slipped_key_replaced():
    player = Player()
    player.press("2", " ", "1")
    assert "U brings your last game back." in player.text
    player.press("г")
    assert "Intermediate" in player.text and "brings" not in player.text


def test_the_menu_offers_the_other_cursor_keys():
    player = Player()
    for wanted, key in (("H J K L", "H"), ("W A S D", "A"), ("Arrows", "Left")):
        player.choose("Cursor Keys")
        assert any("Cursor Keys" in line and wanted in line for line in player.lines)
        assert player.controller.keys.keys(Command.LEFT)[0] == key
