"""These tests cover boards and positions: random layouts, their text, and bad input."""

from collections import Counter

import pytest

from minesweeper import Board, Game, Position
from minesweeper.core.metrics.basic import bbbv, counts_of
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.field import EntryError, Field, custom_field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.text.plain_text import sanitise


@pytest.mark.parametrize("start", [(0, 0), (4, 4), (8, 3)])
def test_the_first_click_and_its_neighbours_are_clear(start):
    for seed in range(20):
        board = Board.random(9, 9, 64, start=start, seed=seed)
        assert len(board.mines) == 64
        assert board.mines.isdisjoint(board.field.block(start))


def test_every_layout_is_as_likely_as_any_other():
    counts = Counter(Board.random(4, 2, 2, start=(0, 0), seed=seed) for seed in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_a_seed_gives_the_same_board_in_every_release():
    assert str(Board.random(6, 3, 5, start=(0, 0), seed=1)).split() == [
        "...*..",
        "...*..",
        "*..**.",
    ]


def test_a_negative_seed_has_a_board_of_its_own():
    assert Board.random(9, 9, 10, seed=-5) != Board.random(9, 9, 10, seed=5)


def test_text_comes_back_as_it_went_in():
    assert str(Board.parse("*..\n...\n..*")) == "*..\n...\n..*"
    assert str(Position.parse("3x3x2\nF10\nH21\nHHH")) == "3x3x2\nF10\nH21\nHHH"


def test_text_as_people_save_it_reads_like_clean_text():
    assert Board.parse("\ufeff\r\n *.. \r\n\r\n..*\r\n\r\n") == Board.parse("*..\n..*")
    assert Position.parse("\ufeff2X2x1\r\n\r\n1h \r\nfH\r\n") == Position.parse("2x2x1\n1H\nFH")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Board.parse(" \n"), "empty"),
        (lambda: Board.parse("*..\n.."), "line 2 has 2 cells"),
        (lambda: Board.parse("*..\n\n.x."), "line 3: 'x'"),
        (lambda: Board.parse("." * 256), "width must be from 1 to 255"),
        (lambda: Board.parse(".\n" * 256), "255"),
        (lambda: Board.random(0, 9, 0), "width"),
        (lambda: Board.random(9, 9, -1), "0 to 81 mines"),
        (lambda: Board.random(9, 9, 73, start=(4, 4)), "at most 72"),
        (lambda: Board.random(9, 9, 10, start=(9, 0)), "outside"),
        (lambda: Board.random(9, 9, 10, start=(4.5, 4.5)), "two whole numbers"),
        (lambda: Board.random(9, 9, 10, seed="x"), "seed"),
        (lambda: Board.random(5, True, True), "height must be a whole number, not True"),
        (lambda: Board.random(5, 5, False), "number of mines must be a whole number"),
        (lambda: Board(None, 5, []), "width must be a whole number, not None"),
        (lambda: Board(5, 5, [None]), "two whole numbers"),
        (lambda: Position.parse("HH"), "WIDTHxHEIGHTxMINES"),
        (lambda: Position.parse("2x2x1\n1H"), "2 rows"),
        (lambda: Position.parse("2x1x1\n9H"), "'9'"),
        (lambda: Position.parse("2x1x1\n2H"), r"the 2 at \(0, 0\)"),
        (lambda: Position.parse("2x1x2\n1H"), "mine count"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


@pytest.mark.parametrize("make", [Board.parse, Position.parse, Game, lambda x: Board(2, 2, x)])
@pytest.mark.parametrize("wrong", [None, 7])
def test_an_argument_of_the_wrong_type_is_named(make, wrong):
    with pytest.raises(TypeError, match=f"expected .* not {type(wrong).__name__}"):
        make(wrong)


class Integer:
    """This stands for a NumPy integer. It cannot even add, so it must be converted first."""

    def __init__(self, value):
        self._value = value

    def __index__(self):
        return self._value


def test_any_kind_of_integer_will_do():
    size, mines, start, seed = Integer(200), Integer(9), (Integer(1), Integer(2)), Integer(-3)
    board = Board.random(size, size, mines, start, seed)
    assert board == Board.random(200, 200, 9, (1, 2), -3)
    assert Board(Integer(2), Integer(3), [start, [0, 0]]).mines == {(1, 2), (0, 0)}
    game = Game(board)
    game.open(*start)
    assert str(game.position).startswith("200x200x9\n")


def test_the_custom_form_takes_winmines_limits():
    assert custom_field("24", " 30 ", "667") == Field(30, 24, 667)
    for typed, label, limits in [
        (("8", "9", "10"), "Height", "9 to 24"),
        (("9", "wide", "10"), "Width", "9 to 30"),
        (("9", "9", "65"), "Mines", "10 to 64"),
    ]:
        with pytest.raises(EntryError, match=f"{label}.*{limits}"):
            custom_field(*typed)


def test_3bv_counts_openings_and_the_numbers_beside_none():
    assert bbbv(Board.parse("..*..")) == 2
    assert bbbv(Board.parse(".*.*..")) == 3
    assert bbbv(Board.parse("...\n.*.\n...")) == 8


def test_the_counts_include_useless_clicks_too():
    moves = [Move(0, Verb.OPEN, (0, 0)), Move(5, Verb.OPEN, None), Move(9, Verb.FLAG, (2, 0))]
    play = GameState(Board.parse("..*.."), [*moves, Move(2000, Verb.CHORD, (0, 0))])
    assert str(counts_of(play)) == "3BV 1/2, 0.50 3BV/s, 4 clicks, 25% efficiency"
    assert "3BV/s" not in str(counts_of(GameState(play.board, moves)))


def test_a_name_loses_only_its_control_characters():
    assert sanitise("\x1b[2J a\nb\u202e") == "[2J a b"
    assert sanitise("\ud83d\ude00 100% 扫雷") == "😀 100% 扫雷"
