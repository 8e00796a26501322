"""Test the themes' colours and labels."""

from colorsys import rgb_to_hsv

import pytest

from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.playfield.art.painter import heat_colour
from minesweeper.gui.playfield.shapes import SHAPES
from minesweeper.gui.theme.colour_maths import mix, rgb
from minesweeper.gui.theme.labels import AUTO, picture_label, shape_label, theme_label
from minesweeper.gui.theme.themes import (
    CLASSIC,
    FLAG_PICTURES,
    MINE_PICTURES,
    THEMES,
    highlight_colour,
    theme_for,
)
from tests.playfield.screenshots import contrast, luminance


def test_the_default_theme_follows_the_level_or_the_density():
    assert [theme_for(field).name for field in LEVELS.values()] == ["meadow", "steel", "inferno"]
    customs = [Field(30, 24, mines) for mines in (10, 115, 667)]
    assert [theme_for(field).name for field in customs] == ["meadow", "steel", "inferno"]


@pytest.mark.parametrize("name", [name for name, theme in THEMES.items() if theme is not CLASSIC])
def test_numbers_and_question_marks_are_readable(name):
    theme = THEMES[name]
    assert len(set(theme.numbers)) == 8
    assert min(contrast(number, theme.opened) for number in theme.numbers) >= 4.2
    assert contrast(theme.ink, mix(*theme.cover, 0.5)) >= 4


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_colours_that_hints_name_are_those_colours(theme):
    hues = {Highlight.BLUE: (205, 230), Highlight.ORANGE: (22, 36), Highlight.PURPLE: (265, 290)}
    for highlight, (low, high) in hues.items():
        hue, saturation, _ = rgb_to_hsv(*rgb(highlight_colour(theme, highlight)))
        assert low <= 360 * hue <= high
        assert saturation > 0.6


def test_every_theme_shape_and_picture_has_its_own_label():
    assert theme_label(AUTO) == "By Level"
    named = {theme_label: THEMES, shape_label: SHAPES, picture_label: MINE_PICTURES + FLAG_PICTURES}
    for label_of, names in named.items():
        wanted = ["retro" if name == "classic" else name for name in names]
        assert [label_of(name).lower() for name in names] == wanted


def test_mixing_goes_from_the_first_colour_to_the_second():
    mixed = [mix("#000080", "#ff8000", share) for share in (0, 0.25, 1)]
    assert mixed == ["#000080", "#402060", "#ff8000"]


def test_the_heat_map_darkens_with_risk_and_keeps_its_digits_readable():
    lights = [luminance(heat_colour(percent)) for percent in range(1, 100, 14)]
    assert lights == sorted(lights, reverse=True)
    assert contrast(heat_colour(99), "#15161c") >= 4.5
