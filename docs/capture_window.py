"""Capture the README's pictures from the real window: `python -m docs.capture_window`.

Needs Pillow, and the programs of tests/screen.py.
"""

import gc
import os
import tempfile
import tkinter as tk
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageGrab

from minesweeper.core.field import LEVELS
from minesweeper.core.mode import Mode
from minesweeper.core.tiles import COVERED, Highlight
from minesweeper.gui.theme.themes import THEMES
from minesweeper.solver import hint, probabilities
from minesweeper.store import Store
from tests.games import Clock, remember, safe_cells, tile
from tests.screen import virtual_screen
from tests.shipping.player import xdotool
from tests.window.desk import Desk

PICTURES = Path(__file__).parent / "pictures"
FRAME_MS = 50


@contextmanager
def window(settings, **options):
    """The game on a clock of ours, so that each run gives the same pictures."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["MINESWEEPER_HOME"] = home
        remember(Store(), window_x=100, window_y=100, dark_desktop=True, **settings)
        desk = Desk(tk.Tk(), now=Clock(), **options)
        desk.settle()
        yield desk
        desk.window.close()
        gc.collect()


def grab(widget, above=0):
    widget.update()
    widget.winfo_pointerxy()  # A round trip, so that the X server has drawn everything.
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    box = x, y - above, x + widget.winfo_width(), y + widget.winfo_height()
    return ImageGrab.grab(box).convert("RGB")


def turn(desk):
    """Flag the certain mines, then open the cell of a hint."""
    controller = desk.controller
    desk.controller.now.seconds += 0.6
    for cell, chance in probabilities(controller.activity.play.position).items():
        if chance == 1 and tile(controller, cell) == COVERED:
            desk.click(cell, "R")
    desk.click(hint(controller.activity.play.position).cell)


def shows_a_pattern(desk):
    """Ask for the hint's steps, and stop at one that has coloured cells and the safe one."""
    while not desk.shown.highlights or desk.controller.activity.advisor.advice.has_more:
        desk.key("h")
        desk.settle()
        if {Highlight.BLUE, Highlight.SAFE} <= set(desk.shown.highlights.values()):
            return True
    return False


def game_picture():
    launch = {"field": LEVELS["expert"], "seed": 6, "no_guess": True}
    with window({"animations": False}, zoom=175, **launch) as desk:
        desk.click((15, 8))
        desk.settle()
        while desk.shown.seconds < 45 or not shows_a_pattern(desk):
            turn(desk)
        desk.point("outside")
        desk.settle()
        menu_bar = str(desk.window.menus).replace(".", ".#")  # The copy that Tk shows.
        return grab(desk.root, above=desk.root.tk.call("winfo", "height", menu_bar))


def themes_picture():
    shots = []
    for number, theme in enumerate(THEMES):
        with window(
            {"animations": False}, zoom=200, theme=theme, seed=11 + number, mode=Mode.NO_GUESS
        ) as desk:
            desk.click((4, 4))
            desk.settle()
            for _ in range(2):
                turn(desk)
            if number % 2:
                play = desk.controller.activity.play
                desk.click(next(safe_cells(play)), "R")
                desk.click(max(m for m in play.board.mines if tile(desk.controller, m) == COVERED))
                desk.key("Escape")
            desk.point("outside")
            desk.settle()
            shots.append(grab(desk.playfield))
    width, height = shots[0].size
    sheet = Image.new("RGB", (3 * width, 2 * height))
    for number, shot in enumerate(shots):
        sheet.paste(shot, (number % 3 * width, number // 3 * height))
    return sheet


def effect_frames():
    frames = []
    with window({}, zoom=200, seed=3) as desk:

        def film(seconds):
            for _ in range(round(seconds * 1000 / FRAME_MS)):
                desk.controller.now.seconds += FRAME_MS / 1000
                desk.playfield.animator.step()
                frames.append(grab(desk.playfield))

        film(0.4)
        desk.click((4, 4))
        film(0.6)
        play = desk.controller.activity.play
        odds = probabilities(play.position)
        flag, *_, hit = sorted(cell for cell in odds if odds[cell] == 1)
        desk.click(flag, "R")
        film(0.6)
        desk.click(hit)
        film(3)
        desk.key("Control+z")
        for cell in safe_cells(play):
            desk.click(cell)
            film(0.12)
        film(2.4)
    return frames


def main():
    os.environ["GTK_THEME"] = "dark"
    with virtual_screen():
        xdotool("mousemove", 0, 0)
        game_picture().save(PICTURES / "game.png", optimize=True)
        themes_picture().save(PICTURES / "themes.png", optimize=True)
        first, *rest = effect_frames()
        animation = {"append_images": rest, "duration": FRAME_MS, "loop": 0, "optimize": True}
        first.save(PICTURES / "effects.gif", save_all=True, **animation)


if __name__ == "__main__":
    main()
