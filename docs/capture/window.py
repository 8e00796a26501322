"""Capture the README's pictures from the real window: `python -m docs.capture.window`.

Needs Pillow, and the programs of tests/screen.py.
"""

import gc
import os
import tempfile
import tkinter as tk
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest import mock

from PIL import Image, ImageGrab

from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED, Highlight
from minesweeper.gui.theme.themes import THEMES
from minesweeper.solver import hint, probabilities
from minesweeper.store import Store
from tests.games import Clock, safe_cells, store_settings, tile
from tests.screen import virtual_screen
from tests.shipping.player import xdotool
from tests.window.support.driver import WindowDriver

PICTURES = Path(__file__).parents[1] / "pictures"
FRAME_MS = 50
GAP = 24


@contextmanager
def window(settings, **options):
    """Open the game with fresh settings and a fake clock, so that every run looks the same."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["MINESWEEPER_HOME"] = home
        store_settings(Store(), window_x=100, window_y=100, **settings)
        driver = WindowDriver(tk.Tk(), now=Clock(), **options)
        driver.settle()
        yield driver
        driver.window.close()
        gc.collect()


def grab(widget, above=0):
    """Return a screenshot of a widget, with `above` more pixels over its top edge."""
    widget.update()
    widget.winfo_pointerxy()  # A round trip, so that the X server has drawn everything.
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    box = x, y - above, x + widget.winfo_width(), y + widget.winfo_height()
    return ImageGrab.grab(box).convert("RGB")


def play_turn(driver):
    """Flag the certain mines, then open the cell of a hint."""
    controller = driver.controller
    driver.controller.now.seconds += 0.6
    for cell, chance in probabilities(controller.activity.play.position).items():
        if chance == 1 and tile(controller, cell) == COVERED:
            driver.click(cell, "R")
    driver.click(hint(controller.activity.play.position).cell)


def start_game(driver, turns):
    driver.click(driver.controller.activity.field.centre)
    driver.settle()
    for _ in range(turns):
        play_turn(driver)


def shows_a_pattern(driver):
    """Ask for the hint's steps, and stop at one that has coloured cells and the safe one."""
    while not driver.shown.highlights or driver.controller.activity.advisor.advice.has_more:
        driver.key("h")
        driver.settle()
        if {Highlight.BLUE, Highlight.SAFE} <= set(driver.shown.highlights.values()):
            return True
    return False


def whole_window(driver):
    driver.point("outside")
    driver.settle()
    menu_bar = str(driver.window.menus).replace(".", ".#")  # The copy that Tk shows.
    return grab(driver.root, above=driver.root.tk.call("winfo", "height", menu_bar))


def game_picture():
    """Return a picture of Beginner as it first looks, beside Expert with a hint."""
    # A game with a seed would say that it is not counted.
    same_board = mock.patch(
        "minesweeper.core.rules.board.seeded_random", lambda _: Random(11).random
    )
    with same_board, window({"animations": False}, zoom=200) as driver:
        start_game(driver, turns=3)
        first = whole_window(driver)
    launch = {"field": LEVELS["expert"], "seed": 6, "mode": Mode.NO_GUESS}
    with window({"animations": False}, zoom=150, **launch) as driver:
        start_game(driver, turns=75)
        while not shows_a_pattern(driver):
            play_turn(driver)
        second = whole_window(driver)
    both = Image.new("RGBA", (first.width + GAP + second.width, max(first.height, second.height)))
    both.paste(first, (0, (both.height - first.height) // 2))
    both.paste(second, (first.width + GAP, (both.height - second.height) // 2))
    return both


def themes_picture():
    """Return a sheet with a small game in each theme."""
    looks = [(theme, "bevelled") for theme in sorted(THEMES, key="classic".__eq__)]
    looks += [("meadow", "rounded"), ("dark", "rounded")]
    shots = []
    for number, (theme, shape) in enumerate(looks):
        settings = {"animations": False, "theme": theme, "shape": shape}
        with window(settings, zoom=175, seed=11 + number, mode=Mode.NO_GUESS) as driver:
            start_game(driver, turns=2)
            play = driver.controller.activity.play
            if theme == "steel":
                for cell in safe_cells(play):
                    driver.click(cell)
            elif theme == "inferno":
                driver.click(
                    max(m for m in play.board.mines if tile(driver.controller, m) == COVERED)
                )
            driver.point("outside")
            driver.settle()
            shots.append((grab(driver.playfield), driver.window.appearance.look.backdrop))
    width, height = shots[0][0].size
    sheet = Image.new("RGB", (4 * width, 2 * height))
    for number, (shot, backdrop) in enumerate(shots):
        slot = Image.new("RGB", (width, height), backdrop)
        slot.paste(shot, ((width - shot.width) // 2, (height - shot.height) // 2))
        sheet.paste(slot, (number % 4 * width, number // 4 * height))
    return sheet


def effect_frames():
    """Return the frames of an animation: an opening, a flag, a loss, and then a win."""
    frames = []
    with window({}, zoom=200, seed=3) as driver:

        def record_frames(seconds):
            for _ in range(round(seconds * 1000 / FRAME_MS)):
                driver.controller.now.seconds += FRAME_MS / 1000
                driver.playfield.animator.step()
                frames.append(grab(driver.playfield))

        record_frames(0.4)
        driver.click((4, 4))
        record_frames(0.6)
        play = driver.controller.activity.play
        odds = probabilities(play.position)
        flag, *_, hit = sorted(cell for cell in odds if odds[cell] == 1)
        driver.click(flag, "R")
        record_frames(0.6)
        driver.click(hit)
        record_frames(3)
        driver.key("Control+z")
        for cell in safe_cells(play):
            driver.click(cell)
            record_frames(0.12)
        record_frames(2.4)
    return frames


def main():
    os.environ["GTK_THEME"] = "light"
    with virtual_screen():
        xdotool("mousemove", 0, 0)
        game_picture().save(PICTURES / "game.png", optimize=True)
        themes_picture().save(PICTURES / "themes.png", optimize=True)
        first, *rest = effect_frames()
        animation = {"append_images": rest, "duration": FRAME_MS, "loop": 0, "optimize": True}
        first.save(PICTURES / "effects.gif", save_all=True, **animation)


if __name__ == "__main__":
    main()
