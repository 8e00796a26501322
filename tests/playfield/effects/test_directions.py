"""Test that each effect moves the right way, in the right colour and with the right face."""

import pytest

from minesweeper.controller.scene import NEW_GAME
from minesweeper.gui.playfield.art import sheets
from minesweeper.gui.playfield.art.sprites import SpriteLoader
from minesweeper.gui.playfield.shapes import WINMINE
from tests.playfield.effects.test_effects import FIELD, GAME, begin, face
from tests.playfield.screenshots import cell_pixels, colours_of, face_centre, hue_name, luminance


def middle_colour(playfield):
    """Return the colour of the empty cell where the game began."""
    return colours_of(cell_pixels(playfield, FIELD.centre))[12][12]


@pytest.mark.parametrize("moment, hue", [("loss", "red"), ("win", "yellow")])
def test_a_loss_flashes_red_and_a_win_gold(make_playfield, moment, hue):
    assert hue_name(middle_colour(begin(make_playfield, moment, "steel"))) == hue


def test_after_a_loss_the_board_only_gets_darker(make_playfield):
    playfield, lights = begin(make_playfield, "loss"), []
    playfield.advance(0.45)  # The flash is over.
    for _ in range(30):
        playfield.advance(0.04)
        lights.append(luminance(middle_colour(playfield)))
    assert lights == sorted(lights, reverse=True)
    assert len(set(lights)) > 3


def test_a_flag_falls_from_above_its_cell(make_playfield):
    playfield = begin(make_playfield, "flag")
    shown = [it for it in playfield.find_all() if playfield.itemcget(it, "state") != "hidden"]
    flag = shown[-1]
    x, y = playfield.centre_of(GAME.flag.origin)
    assert playfield.coords(flag) == [x, y - 12]
    playfield.advance(0.1)
    assert y - 6 < playfield.coords(flag)[1] <= y


def test_confetti_flies_up_over_the_board_and_then_falls(make_playfield):
    playfield = begin(make_playfield, "win")

    def mean_y():
        pieces = playfield.find_withtag("particle")
        return sum(playfield.coords(piece)[1] for piece in pieces) / len(pieces)

    playfield.advance(0.7)
    highest = mean_y()
    assert highest < playfield.centre_of(FIELD.centre)[1]
    playfield.advance(0.9)
    assert mean_y() > highest + 16


def test_the_face_hops_upwards_in_a_new_game(make_playfield):
    playfield = make_playfield(FIELD)
    playfield.show(GAME.fresh, NEW_GAME)
    playfield.advance(0.1)
    (_x, y), _picture = face(playfield)
    assert y < face_centre(playfield)[1]


def test_the_face_that_dances_after_a_win_wears_sunglasses(make_playfield):
    playfield = begin(make_playfield, "win", "classic")
    playfield.advance(0.2)
    cool = SpriteLoader(playfield).get(sheets.face_sheet(WINMINE), "cool", 16).photo()
    assert face(playfield)[1] == playfield.tk.call(cool, "data", "-format", "png")
