"""Test how single cells look with a mark, at the end of a game, and with the odds shown."""

import re

import pytest

from minesweeper import Board
from minesweeper.controller.scene import scene_of
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.terminal.console.abilities import Abilities, Signs
from minesweeper.terminal.drawing.board_view import BoardView
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.cells import NARROW, WIDE, CellPainter

CELL = (0, 0)


@pytest.fixture(params=[(NARROW, True), (WIDE, True), (NARROW, False), (WIDE, False)], ids=str)
def painter(request):
    return CellPainter(*request.param)


def test_a_right_flag_shows_its_mine(painter):
    text, _ = painter.flagged_mine(CELL)
    assert (text.strip(), len(text)) == ("⚑✹", painter.width)


def test_the_odds_leave_far_cells_and_sure_flags_as_they_are(painter):
    assert painter.odds(CELL, FLAG, 1, True) == painter.tile(CELL, FLAG)
    assert painter.odds(CELL, COVERED, 0.2, False) == painter.tile(CELL, COVERED)
    assert "20" in painter.odds(CELL, COVERED, 0.2, True)[0]
    assert "✓" in painter.odds(CELL, COVERED, 0, False)[0]


def test_a_flag_in_doubt_is_never_red(painter):
    assert painter.odds(CELL, FLAG, 0.95, True) == painter.odds(CELL, FLAG, 0.3, True)


@pytest.mark.parametrize("colours", [256, 16, 0])
@pytest.mark.parametrize("columns", [80, 44], ids=["wide cells", "narrow cells"])
def test_a_framed_number_has_a_frame(colours, columns):
    board = Board.parse("*" + "." * 13 + "*\n" + "." * 15 + "\n" + "*" * 15)
    moves = [Move(0, Verb.OPEN, (7, 0))]
    scene = scene_of(board, GameState(board, moves).tiles, "playing")
    scene = scene._replace(highlights=dict.fromkeys([(1, 0), (3, 1), (4, 1)], Highlight.LOOK))
    canvas = Canvas(columns, 24, Abilities(colours))
    BoardView(board.field).draw(canvas, scene, "", [])
    assert re.findall(r"│(\d)(?=│)", str(canvas)) == ["1", "3", "3"]


@pytest.mark.parametrize("tile", [0, 1, COVERED, FLAG])
def test_the_cursor_never_has_the_colour_of_a_frame(tile):
    painter = CellPainter(WIDE, coloured=True)
    _, cursor = painter.cursor(tile, painter.tile(CELL, tile), is_highlighted=False)
    _, frame = painter.framed(1)
    assert cursor.background.of_16 not in (frame.background.of_16, cursor.foreground.of_16)
    assert cursor.background.of_256 != frame.background.of_256


@pytest.mark.parametrize("signs", [Signs.LINES, Signs.ASCII])
def test_without_pictures_the_only_star_is_the_starred_cell(signs):
    painter, spell = CellPainter(WIDE, coloured=False), Abilities(0, signs).spell
    marks = {mark: spell(painter.highlighted(COVERED, mark)[0]).strip() for mark in Highlight}
    assert [mark for mark in marks if marks[mark] == "*"] == [Highlight.GUESS]
    assert len(set(marks.values())) == len(marks)
