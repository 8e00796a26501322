"""These tests check that the steps of a hint are true and short, and match their pictures."""

import re

import pytest

from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver import hint, probabilities
from tests.solver.support.hint_samples import (
    position_from,
    scattered_position,
    stuck_positions,
    with_a_safe_cell,
)
from tests.solver.support.sizes import quick_and_slow

COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
LETTERS = {"blue": "'a'", "orange": "'b'", "purple": "'c'"}


def check_words(position, found):
    odds = probabilities(position)
    assert not re.search(
        r"blue|orange|purple|framed|ticked|[Tt]his (other |same )?\d",
        found.text,
    )
    assert str(found.cell) in found.text
    for text in (found.text, *(step.text for step in found.steps)):
        assert re.fullmatch(r"[A-Z].*[.?]", text)
        assert not re.search(r"  |[,.][,.]|[.?] [a-z]|\b(one|1) \w*(mines|cells)\b|-\d+ mine", text)
    for step in found.steps:
        check_step(position, odds, step)
    if found.kind == "safe":
        assert found.steps[-1].highlights[found.cell] in (Highlight.SAFE, Highlight.WRONG)


def check_step(position, odds, step):
    assert len(step.text) <= 150, step.text
    cells = {mark: [] for mark in Highlight}
    for cell, mark in step.highlights.items():
        cells[mark].append(cell)
    assert all(odds[cell] == 1 for cell in cells[Highlight.MINE])
    assert all(odds[cell] == 0 for cell in cells[Highlight.SAFE] + cells[Highlight.WRONG])
    plain = step.text
    for colour, letter in LETTERS.items():
        painted = len(cells[Highlight(colour)])
        for count, plural in re.findall(rf"[Tt]he (?:(\w+) )?{colour} cell(s?)", step.text):
            assert painted, step
            assert bool(plural) == (painted > 1), step
            if count:
                assert painted == (int(count) if count.isdigit() else COUNTS.index(count)), step
        plain = plain.replace(colour, letter)
    assert step.plain == plain
    named = [(span.text, span.highlight) for span in step.words if span.highlight]
    assert named == [(name, Highlight(name)) for name in re.findall("|".join(LETTERS), step.text)]
    for shown in re.findall(r"[Tt]his (?:other |same )?(\d)", step.text):
        (number,) = cells[Highlight.LOOK]
        assert position.tiles[position.field.index_of(number)] == int(shown)


@quick_and_slow("positions", 400, 1500)
def test_words_and_pictures_agree_on_scattered_positions(positions):
    for position in with_a_safe_cell(map(scattered_position, range(positions))):
        check_words(position, hint(position))


@pytest.mark.parametrize("flags", [False, True])
@quick_and_slow("games", 1, 4)
def test_words_and_pictures_agree_in_expert_games(flags, games):
    for seed in range(games):
        for position in stuck_positions(30, 16, 99, seed, flags):
            check_words(position, hint(position))


def texts(position):
    return [step.text for step in hint(position).steps]


def test_a_mine_without_a_flag_is_proven_first():
    assert texts(position_from(1, "1H1H")) == [
        "This 1 touches only one covered cell, so that is a mine.",
        "This other 1 already touches one known mine, so its other covered cell is safe.",
    ]


def test_a_correct_flag_is_not_proven_again_but_its_number_is_in_because():
    position = position_from(1, "1F1H")
    assert texts(position) == [
        "This 1 already touches one flagged mine, so its other covered cell is safe."
    ]
    assert hint(position).because == ((0, 0), (2, 0))


def test_the_text_stands_alone():
    assert hint(position_from(1, "1H1H")).text == (
        "The cell at (3, 0) is safe. The 1 at (0, 0) touches only one covered cell, (1, 0), so "
        "that is a mine. The 1 at (2, 0) already touches one known mine, (1, 0), so its other "
        "covered cell, (3, 0), is safe."
    )


def test_a_wrong_flag_on_the_safe_cell_is_pointed_out():
    last = hint(position_from(1, "1H1F")).steps[-1]
    assert "flag is wrong" in last.text
    assert last.highlights == {(3, 0): Highlight.WRONG}


def test_a_flag_that_nothing_proves_is_not_called_wrong():
    found = hint(position_from(4, "HHHHH FHHHH 11111"))
    assert found.cell == (2, 1)
    assert "do not prove" in found.text
    assert "wrong" not in found.text


def rotated(text):
    return " ".join(map("".join, zip(*text.split()[::-1], strict=True)))


@pytest.mark.parametrize(
    ("mines", "text", "name", "discounted"),
    [
        (4, "HHHHH HHHHH 11111", "1-1", False),
        (7, "HHHHHH HHHHHH F2123F 110011", "1-2", False),
        (7, "HHHHHHH HHHHHHH F21212F 1100011", "1-2-1", False),
        (7, "HHHHHHHH HHHHHHHH F212212F 11000011", "1-2-2-1", False),
        (5, "HHHHHH HHHHHH F2222F 110011", "1-2-2-1", True),
        (6, "HHHHH HHHHH 22122 F101F", "1-1", True),
        (5, "HHHH HHHH H1HH H4HH HHHH", None, False),
    ],
)
def test_a_pattern_is_named_in_every_direction_and_only_where_it_stands(
    mines, text, name, discounted
):
    for _ in range(4):
        text = rotated(text)
        found = hint(position_from(mines, text))
        assert found.kind == "safe"
        assert re.findall(r"the ([-\d]+) pattern", found.text) == ([name] if name else [])
        assert ("Less their known mines" in found.text) == discounted


def test_a_mine_count_ending_is_explained_as_one():
    assert texts(position_from(4, "HHF2 HHF3 13F2 0111")) == [
        "Count the mines. Of the 4 on the board, 3 are flagged, which leaves 1.",
        "This 1 has its mine in one of the two blue cells.",
        "The blue cells use up the one mine left on the board, so the other two covered cells "
        "are safe.",
    ]


@quick_and_slow("seeds", 15, 60)
def test_the_words_nearly_always_use_only_the_numbers_in_because(seeds):
    def uses_other_numbers(found):
        reasons = [step.highlights for step in found.steps if "pattern" not in step.text]
        lit = {cell for marks in reasons for cell in marks if marks[cell] is Highlight.LOOK}
        return not lit <= set(found.because)

    games = (stuck_positions(9, 9, 20, seed, flags=True) for seed in range(seeds))
    found = [hint(position) for game in games for position in with_a_safe_cell(game)]
    assert sum(map(uses_other_numbers, found)) < len(found) / 50


def test_a_risk_is_never_rounded_to_a_certainty():
    one_mine_in_250_cells = position_from(1, " ".join(["H" * 25] * 10))
    assert "the risk of a mine is 0.4%." in hint(one_mine_in_250_cells).text
