"""Test where the parts of the playfield go at each size."""

from random import Random

import pytest

from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.gui.playfield.layout import MAX_CELL, MIN_CELL, cell_size_for, layout_for, size_for
from minesweeper.gui.playfield.shapes import BEVELLED, ROUNDED, SKINNED, WINMINE

FIELDS = [*LEVELS.values(), Field(1, 1, 0), Field(7, 30, 9), Field(8, 2, 1), Field(255, 255, 9)]
SHAPES = [WINMINE, BEVELLED, ROUNDED, SKINNED]


def test_the_levels_have_winmines_sizes():
    sizes = [size_for(field, 16, WINMINE) for field in LEVELS.values()]
    assert sizes == [(164, 207), (276, 319), (500, 319)]


def test_a_maximised_beginner_fills_a_4k_screen():
    assert 150 <= cell_size_for(LEVELS["beginner"], 3840, 2160) < MAX_CELL


@pytest.mark.parametrize("field", FIELDS, ids=str)
def test_the_cell_size_is_the_largest_that_fits(field):
    for size in range(MIN_CELL, MAX_CELL + 1):
        width, height = size_for(field, size)
        assert cell_size_for(field, width, height) == size
        assert cell_size_for(field, width - 1, height) == max(MIN_CELL, size - 1)
        assert cell_size_for(field, width, height - 1) == max(MIN_CELL, size - 1)
    assert cell_size_for(field, 1, 1) == MIN_CELL
    assert cell_size_for(field, 10**6, 10**6) == MAX_CELL


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.name)
@pytest.mark.parametrize("field", FIELDS, ids=str)
def test_at_every_size_the_parts_are_in_order_and_clicks_land(field, shape):
    chance = Random(1)
    for size in range(MIN_CELL, MAX_CELL + 1):
        width, height = size_for(field, size, shape)
        width += chance.randrange(300)
        layout = layout_for(field, shape, width, height)
        _, frame, cells, counter, timer, face = layout
        assert abs(frame.left - (width - frame.right)) <= 1
        assert frame.left < counter.left < counter.right <= face.left
        assert face.right <= timer.left < timer.right < frame.right
        assert frame.top < face.top < face.bottom < cells.top < cells.bottom < frame.bottom
        assert frame.left < cells.left < cells.right < frame.right
        for column in (-1, 0, chance.randrange(field.width), field.width):
            for inside in (0, size - 1):
                offset = column * size + inside
                x, y = layout.point_at(cells.left + offset, cells.top + offset)
                assert (x // 16, y // 16) == (column, column)
