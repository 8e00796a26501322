"""Test that details are easy to see at the usual size, in every theme and shape."""

from colorsys import rgb_to_hsv

import pytest

from minesweeper.controller.scene import Scene
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG
from minesweeper.gui.playfield.layout import Box, layout_for
from minesweeper.gui.playfield.shapes import SHAPES
from minesweeper.gui.theme.colour_maths import rgb
from minesweeper.gui.theme.themes import THEMES
from tests.playfield.scenes import game_scenes
from tests.playfield.screenshots import cell_pixels, contrast, luminance, screenshot

ImageStat = pytest.importorskip("PIL.ImageStat")

FIELD = LEVELS["beginner"]
GAME = game_scenes(FIELD)
CELL = 32
COLOURED = [name for name in THEMES if name != "classic"]
EVERY_TILE = Scene(FIELD, bytes([0, 1, COVERED, FLAG]).ljust(81, bytes([COVERED])), 111)


def each_of(themes):
    """Run a test for these themes. The quick run takes one light theme and one dark one."""
    slow = pytest.mark.slow
    cases = [
        each if each in ("meadow", "inferno") else pytest.param(each, marks=slow) for each in themes
    ]
    return pytest.mark.parametrize("theme", cases)


every_theme = each_of(COLOURED)
# The Contrast theme is plain on purpose, which test_contrast.py checks.
every_shaded_theme = each_of(name for name in COLOURED if not THEMES[name].is_high_contrast)
every_shape = pytest.mark.parametrize("shape", SHAPES)


class Screenshot:
    """This class holds a screenshot of a playfield, and knows where its parts are."""

    def __init__(self, playfield, shape="bevelled"):
        self.shot = screenshot(playfield)
        self.layout = layout_for(FIELD, SHAPES[shape], *self.shot.size)

    def at(self, x, y):
        return "#" + bytes(self.shot.getpixel((x, y))).hex()

    def mean(self, box):
        return "#" + bytes(map(round, ImageStat.Stat(self.shot.crop(box)).mean)).hex()

    def cell(self, index):
        x, y = self.layout.centre_of(FIELD.cell_at(index))
        return Box(x, y, x, y).grown(CELL // 2)

    def in_cell(self, index, x, y):
        return self.at(self.cell(index).left + x, self.cell(index).top + y)


def screenshot_of(make_playfield, scene, theme, shape="bevelled", **choices):
    playfield = make_playfield(FIELD, CELL, theme, shape=shape, **choices)
    playfield.show(scene)
    return Screenshot(playfield, shape)


def distance(one, other):
    return max(abs(a - b) for a, b in zip(rgb(one), rgb(other), strict=True))


@every_theme
def test_bevels_are_lit_from_the_top_left(make_playfield, theme):
    view = screenshot_of(make_playfield, EVERY_TILE, theme)

    def is_raised(box):
        x, y = box.centre
        lit = view.at(x, box.top + 1), view.at(box.left + 1, y)
        unlit = view.at(x, box.bottom - 2), view.at(box.right - 2, y)
        assert all(contrast(a, b) > 1.5 for a, b in zip(lit, unlit, strict=True))
        return min(map(luminance, lit)) > max(map(luminance, unlit))

    _, frame, cells, counter, timer, face = view.layout
    header = Box(frame.left + 18, frame.top + 18, frame.right - 18, frame.top + 94)
    assert all(map(is_raised, (frame, face.grown(-1), view.cell(2))))
    assert not any(map(is_raised, (header, cells.grown(4), counter.grown(2), timer.grown(2))))


@every_shaded_theme
@every_shape
def test_the_small_details_can_be_seen(make_playfield, theme, shape):
    view = screenshot_of(make_playfield, EVERY_TILE, theme, shape)
    floor = view.in_cell(0, 20, 20)
    assert distance(view.in_cell(0, 16, 1), floor) >= 14, "the inset shadow"
    assert distance(view.in_cell(1, 21, 18), view.in_cell(0, 21, 18)) >= 20, "a number's glow"
    assert distance(view.in_cell(3, 25, 25), view.in_cell(2, 25, 25)) <= 4, "a flag's cover"
    x, y = view.layout.counter.centre
    glass, ghost, lit = view.at(x - 3, y - 8), view.at(x - 8, y - 8), view.at(x + 8, y - 8)
    assert contrast(ghost, glass) >= 1.35
    assert contrast(lit, ghost) >= 3


@every_shaded_theme
@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("room", [None, (1366, 700)], ids=["fitted", "maximised"])
def test_the_shadow_shows_on_all_sides_and_ends_inside_the_widget(
    make_playfield, theme, dark, room
):
    playfield = make_playfield(FIELD, CELL, theme, dark_desktop=dark)
    if room:
        playfield.resize(*room)
    playfield.show(GAME.fresh)
    view, backdrop = Screenshot(playfield), THEMES[theme].backdrop[dark]
    (left, top, right, bottom), (x, y) = view.layout.frame, view.layout.frame.centre
    for place in ((x, top - 2), (x, bottom + 1), (left - 2, y), (right + 1, y)):
        assert distance(view.at(*place), backdrop) >= 20
    width, height = view.shot.size
    for place in ((x, 0), (x, height - 1), (0, y), (width - 1, y)):
        assert distance(view.at(*place), backdrop) <= 1


@every_theme
@every_shape
def test_the_flash_of_a_win_is_gold_all_over(make_playfield, theme, shape):
    playfield = make_playfield(FIELD, CELL, theme, shape=shape)
    playfield.show(GAME.won._replace(face=GAME.fresh.face, mines=frozenset()))
    playfield.show(GAME.won, GAME.click)
    view = Screenshot(playfield, shape)
    frame = view.layout.frame
    edge = Box.sized(frame.left + 8, frame.centre[1], 4, 4)
    for box in (edge, view.layout.counter, *map(view.cell, range(63))):
        hue, saturation, value = rgb_to_hsv(*rgb(view.mean(box)))
        assert 33 <= 360 * hue <= 52 and saturation > 0.5 and value > 190


@every_shaded_theme
@every_shape
def test_open_cells_dim_less_than_others_and_the_mine_that_was_hit_is_the_brightest(
    make_playfield, theme, shape
):
    tiles = bytes([0, MINE, COVERED, WRONG_FLAG, FLAG]).ljust(80, b"\0") + bytes([EXPLODED])
    lost = GAME.lost._replace(tiles=tiles, mines=frozenset({1, 4, 80}))
    dimming = screenshot_of(make_playfield, lost, theme, shape)
    day = screenshot_of(make_playfield, lost._replace(face=GAME.fresh.face), theme, shape)
    for index in range(5):
        dimmed_red, normal_red = (rgb(view.mean(view.cell(index)))[0] for view in (dimming, day))
        share = 0.126 if tiles[index] in (0, MINE) else 0.28
        assert dimmed_red == pytest.approx(normal_red + share * (38 - normal_red), abs=2)
    reds = {index: rgb(dimming.mean(dimming.cell(index)))[0] for index in (1, 3, 4, 80)}
    assert reds.pop(80) > max(reds.values()) + 10


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("ending", [GAME.won, GAME.lost], ids=["won", "lost"])
def test_an_ending_shows_the_mine_with_its_flag_but_not_in_classic(make_playfield, theme, ending):
    scene = ending._replace(tiles=bytes([FLAG, FLAG]) + ending.tiles[2:], mines=frozenset({0}))
    playfield, seen = make_playfield(FIELD, CELL, "steel"), set()
    playfield.show(scene)
    for choices in ({}, {"mine": "bomb"}, {"flag": "pin"}):
        playfield.use_look(theme, **choices)
        planted, flag = cell_pixels(playfield, (0, 0)), cell_pixels(playfield, (1, 0))
        assert (planted == flag) == (theme == "classic")
        seen.add(planted)
    assert len(seen) == (2 if theme == "classic" else 3)


def test_the_odds_leave_far_cells_and_sure_flags_as_they_are(make_playfield):
    field = Field(5, 2, 3)
    scene = Scene(field, bytes([FLAG, 2, COVERED, COVERED, COVERED, FLAG, *[COVERED] * 4]), 1)
    odds = {(0, 0): 1, (0, 1): 0.5, (2, 0): 0.2, (3, 0): 0.2, (4, 0): 0.2, (4, 1): 0}
    playfield = make_playfield(field, CELL)
    playfield.show(scene)
    plain = {cell: cell_pixels(playfield, cell) for cell in odds}

    def marked():
        return {cell for cell in odds if cell_pixels(playfield, cell) != plain[cell]}

    playfield.show(scene._replace(odds=odds))
    assert marked() == {(0, 1), (2, 0), (4, 1)}
    playfield.show(scene._replace(odds=odds, tiles=scene.tiles[:7] + b"\1" + scene.tiles[8:]))
    assert marked() == {(0, 1), (2, 0), (4, 1), (3, 0)}


def test_it_knows_whether_percentages_fit(make_playfield):
    playfield = make_playfield(FIELD)
    for size in (16, 17, 18, 32):
        playfield.fit(FIELD, size)
        playfield.show(EVERY_TILE._replace(odds={(0, 1): 0.22}))
        is_inked = min(cell_pixels(playfield, (0, 1))[-3 * size * (size - 3) :: 3]) < 70
        assert playfield.shows_percentages == is_inked == (size >= 18)


def test_in_a_cascade_even_empty_cells_jump_and_bounce(make_playfield):
    playfield = make_playfield(FIELD, CELL)
    playfield.show(GAME.fresh)
    index = next(index for index, tile in enumerate(GAME.opened.tiles) if tile == 0)
    item = playfield.find_withtag("cell")[index]
    rest, heights = playfield.coords(item)[1], [0]
    playfield.show(GAME.opened, GAME.click._replace(origin=(8, 8)))
    for _ in range(50):
        playfield.advance(0.005)
        if (height := rest - playfield.coords(item)[1]) != heights[-1]:
            heights.append(height)
    assert max(heights) >= CELL / 3
    assert heights.count(0) == 3 and heights[-1] == 0
