"""Test how scenes are drawn when nothing is moving."""

import pytest

from minesweeper.controller.scene import Face, Scene
from minesweeper.core.record.record import Point, Press
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, QUESTION, WRONG_FLAG, Highlight
from minesweeper.gui.playfield import Playfield
from minesweeper.gui.playfield.layout import MAX_CELL, size_for
from minesweeper.gui.playfield.parts.header import led_text
from minesweeper.gui.playfield.shapes import SHAPES
from minesweeper.gui.theme.themes import FLAG_PICTURES, MINE_PICTURES, THEMES
from tests.playfield.scenes import game_scenes
from tests.playfield.screenshots import (
    cell_pixels,
    face_centre,
    items,
    pixels_of,
    screenshot,
    timers,
)

FIELD = LEVELS["beginner"]
GAME = game_scenes(FIELD)
EVERY_TILE = Scene(FIELD, bytes(range(WRONG_FLAG + 1)).ljust(81, bytes([COVERED])), 10)
GREY, LIGHT, SHADOW = (192, 192, 192), (255, 255, 255), (128, 128, 128)


def test_leds_go_negative_and_stop_at_their_limits():
    values = 0, 42, 999, 1000, -1, -99, -100
    assert list(map(led_text, values)) == ["000", "042", "999", "999", "-01", "-99", "-99"]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("theme", THEMES)
def test_every_tile_look_and_highlight_is_distinct(make_playfield, theme, shape):
    playfield = make_playfield(FIELD, theme=theme, shape=shape)
    kinds = [(tile, None) for tile in range(WRONG_FLAG + 1)]
    kinds += [(tile, highlight) for tile in (3, COVERED, FLAG) for highlight in Highlight]
    photos = [playfield.tile_picture(tile, 19, highlight) for tile, highlight in kinds]
    for mine, flag in zip(MINE_PICTURES[1:], FLAG_PICTURES[1:], strict=True):
        playfield.use_look(theme, shape, mine=mine, flag=flag)
        photos += [playfield.tile_picture(tile, 19) for tile in (EXPLODED, FLAG)]
    assert {(photo.width(), photo.height()) for photo in photos} == {(19, 19)}
    assert len({pixels_of(playfield, photo) for photo in photos}) == len(photos)


def test_every_part_of_a_scene_is_drawn_and_taken_away_again(make_playfield):
    playfield, cell = make_playfield(FIELD, 24), (6, 1)
    playfield.show(EVERY_TILE)
    plain, seen = items(playfield), []
    path = Point(0, 5, 5), Point(9, 90, 60)
    changes = [
        *({"counter": -3}, {"seconds": 7}, {"face_pressed": True}, {"paused": True}),
        *({"face": face} for face in (Face.SURPRISED, Face.COOL, Face.DEAD)),
        *({"hover": cell}, {"cursor": cell}, {"pressed": frozenset({cell})}),
        *({"odds": {cell: chance}} for chance in (0, 0.001, 0.02, 0.999, 1)),
        *({"mines": frozenset({FLAG})}, {"timer_hidden": True}),
        {"highlights": {cell: Highlight.SAFE}},
        {"path": path},
        {"path": (path[0], path[1]._replace(press=Press.CELL))},
    ]
    for change in changes:
        playfield.show(EVERY_TILE._replace(**change))
        assert items(playfield) not in [plain, *seen], change
        seen.append(items(playfield))
        playfield.show(EVERY_TILE)
        assert items(playfield) == plain, change
    assert timers(playfield) == 0


def test_only_covered_and_question_cells_sink(make_playfield):
    playfield, cells = (
        make_playfield(FIELD),
        [FIELD.cell_at(tile) for tile in range(WRONG_FLAG + 1)],
    )
    playfield.show(EVERY_TILE)
    before = [cell_pixels(playfield, cell) for cell in cells]
    playfield.show(EVERY_TILE._replace(pressed=frozenset([*cells, (-1, 0), (9, 9)])))
    sunk = [tile for tile, cell in enumerate(cells) if cell_pixels(playfield, cell) != before[tile]]
    assert sunk == [COVERED, QUESTION]


def test_a_pause_gives_nothing_away(make_playfield):
    pictures = []
    for scene in (
        GAME.fresh,
        EVERY_TILE._replace(odds={(4, 4): 1}, highlights={(1, 1): Highlight.SAFE}),
    ):
        playfield = make_playfield(FIELD)
        playfield.show(scene)
        playfield.show(scene._replace(paused=True))
        pictures.append(items(playfield))
    assert pictures[0] == pictures[1]


def test_before_it_is_mapped_it_draws_at_its_requested_size(root):
    playfield = Playfield(root)
    width, height = size_for(FIELD, 29)
    playfield.configure(width=width, height=height)
    playfield.show(GAME.fresh)
    drawn = playfield.find_all()
    playfield.pack()
    root.update()
    assert (playfield.cell_size, playfield.find_all()) == (29, drawn)


@pytest.mark.parametrize("step", [21, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("theme", ["classic", "steel"])
def test_at_every_size_the_cells_abut_and_lie_where_clicks_land(make_playfield, theme, step):
    field = Field(3, 2, 0)
    playfield = make_playfield(field, theme=theme)
    playfield.show(Scene(field, bytes([0, 1, COVERED, FLAG, 0, 0]), 0))
    for size in range(8, MAX_CELL + 1, step):
        playfield.fit(field, size, margin=size % 4 * 9)
        for index, item in enumerate(playfield.find_withtag("cell")):
            left, top, right, bottom = playfield.bbox(item)
            assert (right - left, bottom - top) == (size, size)
            for corner in ((left, top), (right - 1, bottom - 1)):
                x, y = playfield.point_at(*corner)
                assert (x // 16, y // 16) == field.cell_at(index)
        assert playfield.on_face(*face_centre(playfield))
        assert not playfield.on_face(*playfield.centre_of((1, 0)))


def test_a_large_field_is_drawn_in_every_band(make_playfield):
    field = Field(100, 40, 60)
    game, playfield = game_scenes(field), make_playfield(field, 8)
    playfield.show(game.fresh)
    playfield.show(game.won._replace(mines=frozenset()), game.click)
    playfield.use_look("steel")
    for index in range(0, field.area, 97):
        tile = playfield.tile_picture(game.won.tiles[index], 8)
        assert cell_pixels(playfield, field.cell_at(index)) == pixels_of(playfield, tile)


def test_showing_many_different_odds_keeps_few_photos(make_playfield):
    playfield = make_playfield(FIELD)
    for percent in range(100):
        for change in ({}, {"hover": (0, 1)}, {"cursor": (0, 1)}, {"pressed": {(0, 1)}}):
            playfield.show(EVERY_TILE._replace(odds={(0, 1): percent / 100}, **change))
    assert len(playfield.image_names()) < 300


def sunken(box, depth):
    """Yield the position and colour of each pixel of a sunken bevel.

    `box` includes all its edges.
    """
    left, top, right, bottom = box
    for y in range(top, bottom + 1):
        for x in range(left, right + 1):
            dark, light = min(x - left, y - top), min(right - x, bottom - y)
            if min(dark, light) < depth:
                yield (x, y), GREY if dark == light else SHADOW if dark < light else LIGHT


@pytest.mark.parametrize("zoom", [1, 2, 3])
def test_classic_is_winmine_to_the_pixel(make_playfield, zoom):
    playfield = make_playfield(FIELD, 16 * zoom, "classic")
    playfield.show(EVERY_TILE._replace(hover=(8, 8)))
    shot = screenshot(playfield)
    assert shot.size == (164 * zoom, 207 * zoom)
    wanted = {(x, y): LIGHT if min(x, y) < 3 else GREY for x in range(164) for y in range(207)}
    frames = {(9, 9, 158, 45): 2, (16, 15, 56, 39): 1, (109, 15, 149, 39): 1, (9, 52, 158, 201): 3}
    for box, depth in frames.items():
        wanted.update(sunken(box, depth))
    wanted.update((place, SHADOW) for place, _ in sunken((71, 15, 96, 40), 1))
    raised = {GREY: GREY, LIGHT: SHADOW, SHADOW: LIGHT}
    for box in ((72, 16, 95, 39), (140, 183, 155, 198)):
        wanted.update((place, raised[colour]) for place, colour in sunken(box, 2))
    for step in range(16):
        wanted[12 + step, 55] = wanted[12, 55 + step] = SHADOW
    pictures = [(17, 16, 55, 38), (110, 16, 148, 38), (76, 20, 92, 36)]
    pictures += [(28, 55, 155, 182), (12, 71, 139, 198)]
    for (x, y), colour in wanted.items():
        if not any(x0 <= x <= x1 and y0 <= y <= y1 for x0, y0, x1, y1 in pictures):
            for part in {0, zoom - 1}:
                assert shot.getpixel((x * zoom + part, y * zoom + part)) == colour, (x, y)

    def colours(left, top, width, height):
        box = [value * zoom for value in (left, top, left + width, top + height)]
        return {bytes(colour).hex() for _, colour in shot.crop(box).getcolors()}

    numbers = "0000ff", "008000", "ff0000", "000080", "800000", "008080", "000000", "808080"
    for number, colour in enumerate(numbers, 1):
        assert colours(12 + 16 * number + 1, 56, 15, 15) == {colour, "c0c0c0"}
    assert colours(76, 20, 17, 17) == {"ffff00", "000000", "c0c0c0"}
    unlit = "800000" if zoom == 1 else "340000"
    assert colours(17, 16, 39, 23) == colours(110, 16, 39, 23) == {"000000", "ff0000", unlit}
