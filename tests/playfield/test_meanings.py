"""Test that what is drawn means the right thing, and not only that something is drawn."""

from math import dist

import pytest

from minesweeper.controller.scene import Face, Scene
from minesweeper.core.record.record import Point, Press
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG, Highlight
from minesweeper.gui.playfield.art import sheets
from minesweeper.gui.playfield.art.sprites import SpriteLoader
from minesweeper.gui.playfield.shapes import WINMINE
from minesweeper.gui.theme.colour_maths import mix, rgb
from minesweeper.gui.theme.themes import CLASSIC, THEMES
from tests.playfield.screenshots import (
    cell_pixels,
    colours_of,
    face_centre,
    hue_name,
    luminance,
    pixels_of,
)

FIELD = LEVELS["beginner"]
SIZE = 32
# The top row begins with a covered cell, a 3 and a flag.
SCENE = Scene(FIELD, bytes([COVERED, 3, FLAG]).ljust(81, bytes([COVERED])), 10)
BLANK, NUMBER, FLAGGED = (0, 0), (1, 0), (2, 0)


def drawn(playfield, cell, **changes):
    """Show the scene with these changes, and return the colours of one cell."""
    playfield.show(SCENE._replace(**changes))
    return colours_of(cell_pixels(playfield, cell))


def background(rows):
    """Return a colour from inside a cell's edge, clear of its symbol, digits or flag."""
    return rows[26][26]


def symbol(rows):
    """Return the places of the white pixels in the middle of a cell."""
    return {(x, y) for y in range(6, 26) for x in range(6, 26) if min(rgb(rows[y][x])) > 250}


def count_in_strips(rows, strips, is_counted):
    """Cut a picture into upright strips, and count the matching pixels in each."""
    width = len(rows[0]) // strips
    return [
        sum(is_counted(colour) for row in rows for colour in row[left : left + width])
        for left in range(0, width * strips, width)
    ]


def header_colours(playfield):
    """Return the pictures of the left display, the right display and the face."""
    *panels, face = playfield.find_withtag("header")
    left, _button, right = sorted(panels, key=playfield.coords)
    photos = (playfield.itemcget(item, "image") for item in (left, right, face))
    return [colours_of(pixels_of(playfield, photo)) for photo in photos]


@pytest.mark.parametrize("theme", THEMES)
def test_a_safe_cell_is_green_and_a_certain_mine_is_red_in_odds_and_hints(make_playfield, theme):
    playfield = make_playfield(FIELD, SIZE, theme)
    for chance, highlight, hue in ((0, Highlight.SAFE, "green"), (1, Highlight.MINE, "red")):
        by_odds = drawn(playfield, BLANK, odds={BLANK: chance})
        by_hint = drawn(playfield, BLANK, highlights={BLANK: highlight})
        assert hue_name(background(by_odds)) == hue_name(background(by_hint)) == hue
        # The two colours differ a little, and so do the symbols' smoothed edges.
        assert len(symbol(by_odds) ^ symbol(by_hint)) < len(symbol(by_hint)) / 5


def test_a_mine_has_a_symmetrical_symbol_and_a_safe_cell_has_a_tick(make_playfield):
    playfield = make_playfield(FIELD, SIZE)
    safe, mine = (symbol(drawn(playfield, BLANK, odds={BLANK: chance})) for chance in (0, 1))
    assert len(mine) > 50
    assert len(mine - {(SIZE - 1 - x, y) for x, y in mine}) < len(mine) / 6  # Its gleam.
    top_of_tick = min(safe, key=lambda place: place[1])
    assert top_of_tick[0] > 0.6 * SIZE


def test_a_riskier_cell_is_darker(make_playfield):
    playfield = make_playfield(FIELD, SIZE)
    cells = [drawn(playfield, BLANK, odds={BLANK: chance}) for chance in (0.05, 0.3, 0.6, 0.95)]
    lights = [luminance(background(rows)) for rows in cells]
    assert lights == sorted(set(lights), reverse=True)


def test_a_cell_gives_the_chance_of_a_mine_from_left_to_right(make_playfield):
    """An 8 takes much more ink than a 1, which is enough to tell 18 from 81 or 82."""
    playfield = make_playfield(FIELD, 28)

    def ink(chance):
        rows = drawn(playfield, BLANK, odds={BLANK: chance})
        return count_in_strips(rows, 2, lambda colour: max(rgb(colour)) < 60)

    one, eight = ink(0.18)
    assert eight > 1.4 * one > 0
    eight, one = ink(0.81)
    assert eight > 1.4 * one > 0


def test_only_a_flag_that_is_surely_wrong_is_marked_as_safe(make_playfield):
    playfield = make_playfield(FIELD, SIZE, "steel")
    hues = [
        hue_name(background(drawn(playfield, FLAGGED, odds={FLAGGED: chance})))
        for chance in (0, 0.5, 0.95)
    ]
    assert hues == ["green", "yellow", "yellow"]


@pytest.mark.parametrize("highlight, hue", [(Highlight.SAFE, "green"), (Highlight.MINE, "red")])
def test_a_highlighted_number_has_a_ring_of_the_highlights_colour(make_playfield, highlight, hue):
    rows = drawn(make_playfield(FIELD, SIZE), NUMBER, highlights={NUMBER: highlight})
    assert hue_name(rows[SIZE // 2][-2]) == hue


def test_a_wrong_click_on_a_number_has_a_red_cross_in_place_of_a_ring(make_playfield):
    rows = drawn(make_playfield(FIELD, SIZE), NUMBER, highlights={NUMBER: Highlight.WRONG})
    arms = SIZE // 6, -1 - SIZE // 6
    assert [hue_name(rows[y][x]) for y in arms for x in arms] == ["red"] * 4
    assert hue_name(rows[SIZE // 2][-2]) != "red"


def test_hovering_lightens_a_cell_and_pressing_darkens_it(make_playfield):
    playfield = make_playfield(FIELD, SIZE)
    changes = {"pressed": frozenset({BLANK})}, {}, {"hover": BLANK}
    pressed, plain, hover = (luminance(drawn(playfield, BLANK, **it)[12][12]) for it in changes)
    assert pressed < plain < hover


@pytest.mark.parametrize("theme", ["meadow", "steel", "inferno", "dark"])
def test_a_bevelled_covers_top_grows_under_the_pointer_and_shrinks_when_pressed(
    make_playfield, theme
):
    playfield = make_playfield(FIELD, 64, theme)

    def width_of_top(**changes):
        row = [
            max(rgb(colour)) + min(rgb(colour)) for colour in drawn(playfield, BLANK, **changes)[32]
        ]
        steps = [x for x in range(63) if abs(row[x + 1] - row[x]) > 7]
        return min(x for x in steps if x > 32) - max(x for x in steps if x < 32)

    assert width_of_top(pressed=frozenset({BLANK})) < width_of_top() < width_of_top(hover=BLANK)


def test_only_the_mine_that_was_hit_is_on_red_and_only_a_wrong_flag_is_crossed(make_playfield):
    playfield = make_playfield(FIELD, 16, "classic")
    hit, mine, wrong = (
        colours_of(pixels_of(playfield, photo))
        for photo in [playfield.tile_picture(tile, 16) for tile in (EXPLODED, MINE, WRONG_FLAG)]
    )
    assert [hue_name(rows[1][1]) for rows in (hit, mine, wrong)] == ["red", "other", "other"]
    assert [hue_name(rows[8][8]) for rows in (hit, mine, wrong)] == ["other", "other", "red"]


def test_the_mines_are_counted_on_the_left_and_the_seconds_on_the_right(make_playfield):
    playfield = make_playfield(FIELD, 16, "classic")

    def lit_pixels(counter, seconds, **changes):
        playfield.show(SCENE._replace(counter=counter, seconds=seconds, **changes))
        displays = header_colours(playfield)[:2]
        return [count_in_strips(rows, 3, lambda colour: colour == "#ff0000") for rows in displays]

    # A 1 lights two segments, a 7 three and an 8 all seven.
    (one, seven, eight), timer = lit_pixels(178, 881)
    assert one < seven < eight
    assert timer == [eight, eight, one]
    counter, timer = lit_pixels(-18, 881, timer_hidden=True)
    dash = counter[0]
    assert 0 < dash < one
    assert (counter, timer) == ([dash, one, eight], [dash, dash, dash])


@pytest.mark.parametrize("face", Face)
def test_the_face_is_the_scenes_face(make_playfield, face):
    playfield = make_playfield(FIELD, 16, "classic")
    playfield.show(SCENE._replace(face=face))
    wanted = SpriteLoader(playfield).get(sheets.face_sheet(WINMINE), face.value, 16).photo()
    assert header_colours(playfield)[2] == colours_of(pixels_of(playfield, wanted))


def test_a_pressed_face_sinks(make_playfield):
    playfield = make_playfield(FIELD, 16, "classic")
    playfield.show(SCENE._replace(face_pressed=True))
    x, y = face_centre(playfield)
    assert playfield.coords(playfield.find_withtag("header")[-1]) == [x + 1, y + 1]


def test_a_replays_pointer_is_at_the_end_of_its_path_and_ripples_when_pressed(make_playfield):
    playfield = make_playfield(FIELD, SIZE)
    start, end = Point(0, 8, 8), Point(9, 7 * 16 + 8, 8)
    place = playfield.centre_of((7, 0))
    playfield.show(SCENE._replace(path=(start, end)))
    *dots, pointer = playfield.find_withtag("path")
    assert dist(playfield.coords(pointer), place) < SIZE / 4
    dots.sort(key=playfield.coords)
    widths = [playfield.bbox(dot)[2] - playfield.bbox(dot)[0] for dot in dots]
    assert widths == sorted(widths) and widths[0] < widths[-1]

    def has_ripple(*path):
        playfield.show(SCENE._replace(path=path))
        return list(place) in map(playfield.coords, playfield.find_withtag("path"))

    assert has_ripple(start, end._replace(press=Press.CELL))
    assert not has_ripple(start._replace(press=Press.CELL), end)


def test_the_pause_sign_shows_only_during_a_pause(make_playfield):
    playfield = make_playfield(FIELD)
    for paused in (False, True, False):
        playfield.show(SCENE._replace(paused=paused))
        assert bool(playfield.find_withtag("pause")) == paused


@pytest.mark.parametrize("name", [name for name in THEMES if name != CLASSIC.name])
def test_a_themes_pairs_of_colours_go_from_light_to_dark(name):
    theme = THEMES[name]
    for light, dark in (theme.cover, theme.frame, theme.backdrop, theme.metal[::2]):
        assert luminance(light) >= luminance(dark)
    assert theme.dark == (luminance(theme.opened) < luminance(mix(*theme.cover, 0.5)))
