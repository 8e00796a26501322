"""Measure the contrast of numbers, counters, odds and marks in the pixels that are drawn.

The Retro theme's numbers and counters are left out, because they have winmine's exact colours.
"""

from statistics import median_low

import pytest

from minesweeper.controller.scene import Face, Scene
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, QUESTION, Highlight
from minesweeper.gui.playfield.shapes import SHAPES
from minesweeper.gui.theme.themes import CLASSIC, THEMES
from tests.playfield.screenshots import cell_pixels, colours_of, contrast, luminance, pixels_of

FIELD, SIZE = Field(10, 2, 5), 32
OWN_THEMES = [name for name, theme in THEMES.items() if theme is not CLASSIC]
# The numbers 1 to 8, a question mark and a flag, above a row of covers.
SCENE = Scene(FIELD, bytes([*range(1, 9), QUESTION, FLAG] + [COVERED] * 10), counter=1)
each_shape = pytest.mark.parametrize("shape", SHAPES)


def wanted_for_text(theme):
    return 7 if theme == "contrast" else 4.5


def middle(playfield, cell, inset=5):
    """Return the colours of a cell's pixels, without its edges."""
    rows = colours_of(cell_pixels(playfield, cell))[inset:-inset]
    return [colour for row in rows for colour in row[inset:-inset]]


def usual(colours):
    return median_low((luminance(colour), colour) for colour in colours)[1]


def figure_contrast(colours):
    """Return the contrast between a figure and the usual colour of the pixels around it.

    The figure's colour is one that 3% of the pixels reach, so a stray pixel cannot pass for it.
    """
    typical = usual(colours)
    figure = sorted(colours, key=lambda each: contrast(each, typical))[len(colours) * 97 // 100]
    around = [colour for colour in colours if contrast(colour, figure) > 1.5]
    return contrast(figure, usual(around)) if around else 1


@pytest.fixture
def draw(make_playfield):
    def draw(theme, shape, scene):
        playfield = make_playfield(FIELD, SIZE, theme, shape=shape)
        playfield.animations = False
        playfield.show(scene)
        return playfield

    return draw


@each_shape
@pytest.mark.parametrize("theme", OWN_THEMES)
def test_numbers_can_be_read_in_play_in_a_hint_and_after_a_loss(draw, theme, shape):
    numbers = [(x, 0) for x in range(8)]
    scenes = {
        "in play": SCENE,
        "in a hint": SCENE._replace(highlights=dict.fromkeys(numbers, Highlight.LOOK)),
        "lost": SCENE._replace(face=Face.DEAD, tiles=SCENE.tiles[:-1] + bytes([EXPLODED])),
    }
    playfield, weak = draw(theme, shape, SCENE), {}
    for name, scene in scenes.items():
        playfield.show(scene)
        for cell in [*numbers, (8, 0)] if name == "in play" else numbers:
            # A number's glow is part of its background. Its own strokes are not.
            colours = middle(playfield, cell)
            if (found := figure_contrast(colours)) < wanted_for_text(theme):
                weak[name, cell[0] + 1] = round(found, 1)
    assert not weak


@each_shape
@pytest.mark.parametrize("theme", THEMES)
def test_the_odds_can_be_read_with_and_without_a_mark(draw, theme, shape):
    cells = [(x, 1) for x in range(8)]
    odds = dict(zip(cells, (0.01, 0.1, 0.25, 0.4, 0.5, 0.7, 0.9, 0.99), strict=True))
    playfield = draw(theme, shape, SCENE)
    for highlights in ({}, dict(zip(cells, list(Highlight)[-8:], strict=True))):
        playfield.show(SCENE._replace(odds=odds, highlights=highlights))
        found = [figure_contrast(middle(playfield, cell)) for cell in cells]
        assert min(found) >= wanted_for_text(theme)


@each_shape
@pytest.mark.parametrize("theme", THEMES)
def test_every_symbol_stands_out_from_its_cell(draw, theme, shape):
    playfield, weak = draw(theme, shape, SCENE), {}
    cover = usual(middle(playfield, (0, 1)))
    for highlight in set(Highlight) - {Highlight.LOOK}:  # That one is never on a cover.
        playfield.show(SCENE._replace(highlights={(0, 1): highlight}))
        colours = middle(playfield, (0, 1), inset=4)
        found = figure_contrast(colours)
        if theme == "contrast":
            found = min(found, contrast(usual(colours), cover))
        if found < 3:
            weak[highlight] = round(found, 1)
    assert not weak


@each_shape
def test_frames_flags_and_the_cursor_stand_out_in_the_contrast_theme(draw, shape):
    playfield = draw("contrast", shape, SCENE)
    assert figure_contrast(middle(playfield, (9, 0))) >= 3
    for cell in ((0, 0), (9, 0)):
        ground = usual(middle(playfield, cell))
        marked = [SCENE._replace(highlights={cell: highlight}) for highlight in Highlight]
        for scene in [*marked, SCENE._replace(cursor=cell)]:
            playfield.show(scene)
            # A cross reaches the cell's edge only at the corners.
            is_cross = scene.highlights.get(cell) is Highlight.WRONG
            row = colours_of(cell_pixels(playfield, cell))[SIZE - 4 if is_cross else SIZE * 3 // 4]
            edge = row[1:8] if is_cross else row[1:5]
            assert max(contrast(colour, ground) for colour in edge) >= 3, scene.highlights


@each_shape
@pytest.mark.parametrize("theme", OWN_THEMES)
def test_the_counter_can_be_read_and_is_plain_in_the_contrast_theme(draw, theme, shape):
    playfield = draw(theme, shape, SCENE._replace(counter=111))
    counter = playfield.itemcget(playfield.find_withtag("header")[0], "image")
    rows = colours_of(pixels_of(playfield, counter))
    colours = [colour for row in rows[6:-6] for colour in row[6:-6]]
    assert figure_contrast(colours) >= wanted_for_text(theme)
    # A 1 lights a tenth of its place. Any more light is its glow, or an unlit segment.
    glass = min(colours, key=luminance)
    lit = sum(contrast(colour, glass) > 1.15 for colour in colours) / len(colours)
    assert (lit < 0.25) == (theme == "contrast")


@each_shape
def test_the_cloth_of_a_flag_stands_out_from_an_orange_cover(draw, shape):
    playfield = draw("inferno", shape, SCENE)
    cloth = colours_of(cell_pixels(playfield, (9, 0)))[12][16]
    assert contrast(cloth, usual(middle(playfield, (9, 1)))) >= 3


@each_shape
def test_a_mine_on_a_won_board_has_a_dark_edge_in_the_contrast_theme(draw, shape):
    playfield = draw("contrast", shape, SCENE._replace(face=Face.COOL, mines=frozenset({9})))
    cover = usual(middle(playfield, (9, 1)))
    for row in colours_of(cell_pixels(playfield, (9, 0)))[17:25]:
        for half in (row[5:16], row[16:-5]):
            assert max(contrast(colour, cover) for colour in half) >= 7
