"""Test what the terminal game draws, and the escape sequences that draw it."""

import random

import pyte
import pytest

from minesweeper.controller.controller import Launch
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.solver import hint
from minesweeper.terminal.console.abilities import Abilities, Signs, detect
from minesweeper.terminal.console.events import MouseButton, MouseEvent
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.cells import NARROW, WIDE, CellPainter, percent
from minesweeper.terminal.drawing.display import Display
from minesweeper.terminal.drawing.style import HIGHLIGHTS, PLAIN
from minesweeper.terminal.drawing.text import line_width, wrap, wrap_evenly
from tests.terminal.support.player import Player

LOOKS = [Abilities(), Abilities(16, Signs.LINES), Abilities(0, Signs.ASCII, "ascii")]


@pytest.mark.parametrize(
    ("environment", "encoding", "windows", "colours", "signs"),
    [
        ({"TERM": "xterm-256color"}, "UTF8", False, 256, Signs.ALL),
        ({"NO_COLOR": "1"}, "utf-8", False, 0, Signs.ALL),
        ({"NO_COLOR": ""}, "latin-1", False, 256, Signs.ASCII),
        ({"TERM": "linux"}, "utf-8", False, 16, Signs.LINES),
        ({}, "utf-8", True, 256, Signs.LINES),
        ({"WT_SESSION": "1"}, "utf-8", True, 256, Signs.ALL),
    ],
)
def test_the_look_suits_the_terminal(environment, encoding, windows, colours, signs):
    assert detect(environment, encoding, windows)[:2] == (colours, signs)


def test_text_cannot_steer_the_terminal():
    assert Abilities().spell("a\x1b[2J\x9b\u202e\n👩\u200d💻") == "a[2J👩💻"
    assert Abilities(0, Signs.ASCII, "ascii").spell("9×9… 雷") == "9x9... ?"


def test_no_half_of_a_wide_character_is_left():
    canvas = Canvas(7, 1, Abilities())
    canvas.put(0, 0, "一二三四")
    canvas.put(1, 0, "ab")
    assert str(canvas) == " ab 三"


@pytest.mark.parametrize("wrapper", [wrap, wrap_evenly])
def test_wrapping_loses_nothing_and_fits(wrapper):
    rng = random.Random(2)
    for _ in range(300):
        text, room = "".join(rng.choices("abcde雷 ", k=rng.randrange(90))), rng.randrange(2, 30)
        lines = wrapper([(text, PLAIN)], room)
        assert all(line_width(line) <= room for line in lines)
        kept = "".join(piece for line in lines for piece, _ in line)
        assert kept.replace(" ", "") == text.replace(" ", "")


def test_the_cursor_on_a_number_is_not_coloured_like_any_mark():
    painter = CellPainter(WIDE, True)
    text, style = painter.cursor(3, painter.tile((0, 0), 3), is_highlighted=False)
    assert text == "[3]"
    assert style.background not in {mark.background for mark in HIGHLIGHTS.values()}


def test_a_colour_that_a_hint_names_is_painted_in_that_colour():
    player = Player(Launch(field=LEVELS["expert"], seed=5))
    player.press(" ")
    game = player.controller.activity
    while "blue" not in player.text:
        if not game.advisor.advice or game.advisor.advice.has_more:
            player.press("h")
        else:
            game.open(hint(game.play.position).cell)
    x, y = player.find("blue")
    assert player.ui.draw().rows[y][x] == ("b", HIGHLIGHTS[Highlight.BLUE])


@pytest.mark.parametrize("width", [NARROW, WIDE])
def test_without_colour_the_groups_are_lettered(width):
    painter = CellPainter(width, coloured=False)
    groups = (Highlight.BLUE, Highlight.ORANGE, Highlight.PURPLE)
    assert [painter.highlighted(COVERED, group)[0].strip() for group in groups] == ["a", "b", "c"]
    assert painter.highlighted(FLAG, Highlight.BLUE)[0].strip() == "⚑a"


@pytest.mark.parametrize("coloured", [True, False])
def test_certain_odds_differ_from_nearly_certain_ones(coloured):
    painter = CellPainter(WIDE, coloured)
    shown = [painter.odds((0, 0), COVERED, p, True)[0].strip() for p in (0, 0.001, 0.999, 1)]
    assert shown == ["✓", "1%", "99%", "✹"]
    assert (percent(0), percent(1)) == ("0%", "100%")


@pytest.mark.parametrize("coloured", [True, False])
def test_neighbouring_odds_can_be_read_apart_in_two_columns(coloured):
    left, right = (CellPainter(NARROW, coloured).odds((x, 0), COVERED, 0.5, True) for x in (0, 1))
    assert left[0] == right[0] == "50" and left[1] != right[1]


@pytest.mark.parametrize("abilities", LOOKS)
@pytest.mark.parametrize("level", ["intermediate", "expert"])
@pytest.mark.parametrize("keys", [" ", " o", " hhh"])
@pytest.mark.parametrize("moves", [12, pytest.param(60, marks=pytest.mark.slow)])
def test_every_cursor_move_is_under_100_bytes(abilities, level, keys, moves):
    player, display = Player(Launch(field=LEVELS[level], seed=3), abilities), Display()
    player.press(*keys)
    display.update(player.ui.draw())
    rng = random.Random(4)
    for key in rng.choices(["left", "right", "up", "down"], k=moves):
        player.press(key)
        assert len(display.update(player.ui.draw()).encode()) < 100


def visible_characters(screen):
    """Return each character with its style. The text colour of a space is left out."""
    rows = (screen.buffer[y] for y in range(screen.lines))
    cells = (row[x] for row in rows for x in range(screen.columns))
    return [c._replace(fg="") if c.data == " " and not c.reverse else c for c in cells]


@pytest.mark.parametrize("abilities", LOOKS)
@pytest.mark.parametrize("steps", [90, pytest.param(400, marks=pytest.mark.slow)])
def test_after_any_input_the_changes_add_up_to_the_whole_frame(abilities, steps):
    rng, size = random.Random(abilities.colours), (80, 24)
    keys = [*"     qhhouypnr?雷9", "enter", "tab", "escape", *["up", "down", "left", "right"] * 3]
    player, display, screen = Player(abilities=abilities), Display(), pyte.Screen(*size)
    for step in range(steps):
        if step % 40 == 39:
            size = rng.randrange(30, 100), rng.randrange(12, 30)
            screen.resize(*reversed(size))
        if not player.ui.is_open:
            player.controller.close()
            player = Player(abilities=abilities)
        player.ui.resize(*size)
        frame = player.ui.draw()
        changes = display.update(frame)
        assert changes.isascii() or abilities.signs is not Signs.ASCII
        pyte.Stream(screen).feed(changes)
        if step % 10 == 0:
            whole = pyte.Screen(*size)
            pyte.Stream(whole).feed(Display().update(frame))
            assert visible_characters(screen) == visible_characters(whole)
            assert "\n".join(row.rstrip() for row in screen.display) == str(frame)
        place = map(rng.randrange, size)
        mouse = MouseEvent(*place, MouseButton(rng.randrange(3)), down=rng.random() < 0.5)
        player.press(mouse if rng.random() < 0.2 else rng.choice(keys))
