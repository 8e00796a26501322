"""Test the maths of the effects, without a window."""

from itertools import pairwise
from math import dist

import pytest

from minesweeper.core.rules.field import Field
from minesweeper.gui.playfield.effects import motion, particles
from minesweeper.gui.playfield.layout import Box
from minesweeper.gui.playfield.parts.overlays import dots_along

COLOURS = "#111111", "#222222"


@pytest.mark.parametrize("field", [Field(1, 1, 0), Field(9, 9, 0), Field(255, 11, 0)], ids=str)
def test_a_cascade_spreads_outwards_and_is_over_in_a_quarter_second(field):
    waves = motion.cascade(field, (0, 0), range(field.area))
    assert sorted(index for wave in waves for index in wave.indexes) == list(range(field.area))
    assert waves[0] == (0, [0])
    reach = [[dist((0, 0), field.cell_at(index)) for index in wave.indexes] for wave in waves]
    assert all(max(near) < min(far) for near, far in pairwise(reach))
    assert waves[-1].delay + motion.OPENING[-1].until <= 0.25


def test_mines_go_off_nearest_first():
    field = Field(9, 9, 3)
    waves = motion.chain_reaction(field, (8, 8), [0, 40, 79])
    assert [wave.indexes for wave in sorted(waves)] == [[79], [40], [0]]


@pytest.mark.parametrize("keyframes", [motion.OPENING, motion.CLICKED, motion.POPPING])
def test_what_appears_overshoots(keyframes):
    assert (
        keyframes[0].scale
        <= 1
        < keyframes[-1].scale
        < max(keyframe.scale for keyframe in keyframes)
    )


def test_a_flag_falls_bounces_and_lands():
    heights = [motion.drop_height(motion.DROP_TIME * step / 100) for step in range(101)]
    assert heights[0] == max(heights) > 0.5
    assert any(later > earlier for earlier, later in pairwise(heights))
    assert min(heights) >= 0
    assert heights[-1] == pytest.approx(0)


def test_the_numbers_of_particles():
    assert len(particles.blast((50, 50), 16, COLOURS)) == 30
    mines = [(place / 500, (place, 0)) for place in range(666)]
    sparks = particles.puffs(mines, 16, COLOURS)
    assert len(sparks) == 8 * 666
    assert sum(spark.born <= 0.7 < spark.born + spark.life for spark in sparks) < 300


def test_confetti_comes_from_three_points_in_the_given_colours():
    pieces = particles.confetti(Box(0, 0, 300, 200), 16, COLOURS)
    assert {(piece.x, piece.y) for piece in pieces} == {(0, 200), (150, 200), (300, 200)}
    assert {piece.colour for piece in pieces} == set(COLOURS)


def test_dots_follow_a_path_round_its_corners_and_are_few():
    assert dots_along([(0, 0), (0, 0), (6, 0), (6, 6)], 4) == [(4, 0), (6, 2), (6, 6)]
    assert dots_along([(3, 3)], 4) == []
    assert len(dots_along([(0, 0), (10**6, 0)], 4)) <= 48
