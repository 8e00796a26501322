"""Test that the terminal game copes with translated text, which may be wider than English."""

from gettext import NullTranslations

import pytest

from minesweeper.language.translation import ENGLISH, use_catalogue
from minesweeper.store import Store
from minesweeper.terminal.drawing.text import centred, pad_left, width
from tests.terminal.support.player import Player

WORDS = {
    "Height": "盤面の高さの数",
    "Anonymous": "名無し",
    "move the cursor": "カーソル移動",
    "Your name:": "名前:",
}


class Catalogue(NullTranslations):
    def gettext(self, message):
        return WORDS.get(message, message)

    def pgettext(self, context, message):
        return "keep" if context == "letter case in the key line" else self.gettext(message)


@pytest.fixture(autouse=True)
def translated():
    use_catalogue(Catalogue())
    yield
    use_catalogue(ENGLISH)


def column_of(player, text):
    x, y = player.find(text)
    return width(player.lines[y][:x])


def test_wide_characters_are_aligned_by_their_columns():
    assert (centred("雷", 6), pad_left("雷", 6)) == ("  雷  ", "    雷")


def test_the_second_column_of_controls_stays_straight():
    player = Player()
    player.choose("How to Play")
    assert "カーソル移動" in player.text
    assert column_of(player, "odds of a mine") == column_of(player, "undo")


def test_a_long_label_moves_the_entries_of_the_custom_form():
    player = Player()
    player.choose("Custom")
    assert "盤面の高さの数" in player.text


def test_a_language_can_keep_the_capitals_in_the_key_line():
    player = Player()
    player.press("1")
    assert "Flag" in player.lines[-1]


def test_a_nameless_player_is_translated_for_display_only():
    player = Player()
    player.press("1")
    player.win()
    player.press(*"名無し", "enter")
    assert "as 名無し." in player.text
    assert Store().settings.name == "Anonymous"
