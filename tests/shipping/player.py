"""Play a game that runs as another program, by reading the screen and sending real input."""

import math
import os
import re
import subprocess
import time
from contextlib import contextmanager

from PIL import Image, ImageColor, ImageGrab

from minesweeper.core.record.game_file import parse
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.playfield.art.sheets import face_sheet, nearest_sheet_size, sheets_folder
from minesweeper.gui.playfield.layout import layout_for, size_for
from minesweeper.gui.playfield.shapes import BEVELLED
from minesweeper.gui.theme.themes import highlight_colour, theme_for
from minesweeper.store.files import disk
from tests.games import safe_cells

TIMEOUT_SECONDS = 120  # Only a failure ever waits this long.
FIELD = LEVELS["beginner"]
CELL = 32  # What the game picks by itself on the virtual screen.
THEME = theme_for(FIELD)
LAYOUT = layout_for(FIELD, BEVELLED, *size_for(FIELD, CELL))
WON = r"Minesweeper - won in \d+\.\d\d\ss"
LOST = "Minesweeper - lost"


def wait_for(condition, what):
    """Wait until `condition` returns something true. `what` describes it if the wait fails."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}; windows: {windows()}"
        time.sleep(0.05)
    return found


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, encoding="utf-8")
    return done.stdout.strip()


def windows():
    """Return the titles of the windows on the screen, by window id."""
    listed = subprocess.run(["xprop", "-root", "_NET_CLIENT_LIST"], capture_output=True).stdout
    numbers = (int(number, 16) for number in re.findall(rb"0x\w+", listed))
    return {number: xdotool("getwindowname", number) for number in numbers}


def wait_for_window(title):
    """Wait until the title of the focused window matches."""
    wait_for(lambda: re.fullmatch(title, xdotool("getactivewindow", "getwindowname")), title)


def screenshot():
    return ImageGrab.grab().convert("RGB")


def find_face(name):
    """Return the centre of a face from the sprite sheets, if the screen shows it exactly."""
    sheet, rung = face_sheet(BEVELLED), nearest_sheet_size(round(CELL * BEVELLED.face_scale))
    side, reach = sheet.slot_at(rung)[0], rung // 4
    x, y = side // 2, side // 2 + side * sheet.sprites.index(name)
    with Image.open(f"{sheets_folder()}/{sheet.file_name(rung)}") as faces:
        return find(faces.convert("RGB").crop((x - reach, y - reach, x + reach, y + reach)))


def find(wanted):
    """Return the centre of a picture on the screen, or None if it is not there."""
    screen = screenshot()
    top_row = wanted.crop((0, 0, wanted.width, 1)).tobytes()
    pixels, found = screen.tobytes(), -1
    while (found := pixels.find(top_row, found + 1)) >= 0:
        top, left = divmod(found // 3, screen.width)
        there = screen.crop((left, top, left + wanted.width, top + wanted.height))
        if there.tobytes() == wanted.tobytes():
            return left + wanted.width // 2, top + wanted.height // 2
    return None


def saved_games(home):
    """Return the records of the unfinished games in a data folder."""
    texts = (disk.read(path) for path in sorted(home.glob("saved/*.game")))
    return [parse(text)[0].record for text in texts if text]  # One may have just ended.


@contextmanager
def playing(command, **options):
    """Start the game on Beginner."""
    with running(command, **options):
        yield Player()


@contextmanager
def running(command, **options):
    """Run the game during the block.

    Then close it as a player would, and check that it ends quietly.
    """
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    process = subprocess.Popen(command, **streams, **options)
    try:
        wait_for(lambda: process.poll() is not None or windows(), "the game to start")
        assert process.poll() is None, "the game ended at once"
        yield
        xdotool("key", "alt+F4")
        assert process.wait(TIMEOUT_SECONDS) == 0
    finally:
        process.terminate()
        os.set_blocking(process.stdout.fileno(), False)
        with process.stdout as output:
            print(said := (output.read() or b"").decode(errors="replace"))
        close_windows()
    assert "Traceback" not in said


def close_windows():
    """Close any windows that are left, so that one failure does not cause the next."""
    for number in windows():
        xdotool("windowkill", number)
    wait_for(lambda: not windows(), "the windows to close")


class Player:
    """This class plays a Beginner game that is on the screen, with the real mouse and keyboard."""

    def __init__(self, title="Minesweeper"):
        xdotool("mousemove", 0, 0)
        wait_for_window(title)
        self._find_board()

    def _find_board(self):
        x, y = wait_for(lambda: find_face("happy"), "the smiling face")
        self._left, self._top = x - LAYOUT.face.centre[0], y - LAYOUT.face.centre[1]

    def click(self, cell, button=1):
        x, y = LAYOUT.centre_of(cell)
        xdotool("mousemove", self._left + x, self._top + y, "click", button)

    def board_picture(self):
        left, top, right, bottom = LAYOUT.cells
        box = self._left + left, self._top + top, self._left + right, self._top + bottom
        return screenshot().crop(box)

    def sees_a_hint(self):
        picture = self.board_picture()
        colours = {colour for _, colour in picture.getcolors(picture.width * picture.height)}
        ring = ImageColor.getrgb(highlight_colour(THEME, Highlight.LOOK))
        return any(math.dist(colour, ring) < 20 for colour in colours)  # The sheets use palettes.

    def start(self, home):
        """Make the first click of a game, and peek at where the mines were laid."""
        while True:
            self.click(FIELD.centre)
            wait_for(lambda: saved_games(home) or len(windows()) > 1, "the game to be saved")
            if games := saved_games(home):
                return games[0].board
            self.leave_dialog("New Best Time", then=WON)  # That one click cleared the board.
            self.new_game()

    def clear(self, home):
        """Win the game under way. Clicks wait for each other, as X drops some that pile up."""

        def has_caught_up():
            return all(len(saved.moves) == len(play.moves) for saved in saved_games(home))

        (record,) = saved_games(home)
        play = GameState(record.board, record.moves)
        for cell in safe_cells(play):
            self.click(cell)
            play.apply(Move(0, Verb.OPEN, cell))
            wait_for(has_caught_up, f"the click on {cell}")

    def win(self, home, name):
        self.start(home)
        self.clear(home)
        wait_for_window("New Best Time")
        xdotool("type", name)
        xdotool("key", "Return")
        wait_for_window(WON)

    def lose(self, board):
        self.click(min(board.mines))
        wait_for_window(LOST)

    def new_game(self):
        xdotool("key", "F2")
        wait_for_window("Minesweeper")
        self._find_board()

    def open_menu(self, letter):
        before = _shown()
        xdotool("key", f"alt+{letter}")
        wait_for(lambda: _shown() - before, "the menu to open")

    def choose(self, menu, item):
        self.open_menu(menu)
        xdotool("key", item)

    def leave_dialog(self, title, then="Minesweeper"):
        wait_for_window(title)
        xdotool("key", "Escape")
        wait_for_window(then)


def _shown():
    """Return everything that is on the screen, including menus."""
    return set(xdotool("search", "--onlyvisible", "--maxdepth", 1, "--name", "").split())
