"""Test how single cells look at the end of a game, and with the odds shown."""

import pytest

from minesweeper.core.rules.tiles import COVERED, FLAG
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
