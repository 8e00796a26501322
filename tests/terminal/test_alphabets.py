"""These tests play the terminal game with keyboards that type other alphabets."""

import pytest

from minesweeper.terminal.console.alphabets import KeysByPlace


@pytest.mark.parametrize(
    "typed",
    ["айз", "АЙЗ", "φ;π", "بضح", "ㄹㅂㅔ", "ดๆย", "ｆｑｐ", "FQP"],
    ids=["Russian", "capitals", "Greek", "Arabic", "Korean", "Thai", "wide", "Latin"],
)
def test_a_letter_counts_as_the_us_key_in_its_place(typed):
    assert "".join(map(KeysByPlace().key_for, typed)) == "fqp"


def test_a_semicolon_beside_latin_letters_flags_nothing():
    assert list(map(KeysByPlace().key_for, ["l", ";", "up", "é"])) == ["l", ";", "up", "é"]
