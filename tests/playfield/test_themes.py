from colorsys import rgb_to_hsv

import pytest

from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.plain_text import percent_of
from minesweeper.gui.playfield.art.painter import heat_colour
from minesweeper.gui.playfield.stage import GLOOM
from minesweeper.gui.theme.themes import CLASSIC, THEMES, highlight_colour, mix, rgb, theme_for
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


def test_the_contrast_theme_keeps_its_promise_on_a_darkened_board_too():
    theme = THEMES["contrast"]
    for colour in (*theme.numbers, *theme.cover):
        assert contrast(colour, theme.opened) >= 7
        assert contrast(mix(colour, *GLOOM), mix(theme.opened, *GLOOM)) >= 4.5


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_colours_that_hints_name_are_those_colours(theme):
    hues = {Highlight.BLUE: (205, 230), Highlight.ORANGE: (22, 36), Highlight.PURPLE: (265, 290)}
    for highlight, (low, high) in hues.items():
        hue, saturation, _ = rgb_to_hsv(*rgb(highlight_colour(theme, highlight)))
        assert low <= 360 * hue <= high
        assert saturation > 0.6


def test_only_certainty_reads_0_or_100():
    chances = 0, 1e-12, 0.004, 0.126, 0.996, 1 - 1e-12, 1
    assert [percent_of(chance) for chance in chances] == [0, 1, 1, 13, 99, 99, 100]


def test_the_heat_map_darkens_with_risk_and_keeps_its_figures_readable():
    lights = [luminance(heat_colour(percent)) for percent in range(1, 100, 14)]
    assert lights == sorted(lights, reverse=True)
    assert contrast(heat_colour(99), "#15161c") >= 4.5
