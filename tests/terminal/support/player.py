"""Play the terminal game without a terminal, on a clock that the test controls."""

from minesweeper.controller.controller import Controller, Launch
from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.tiles import COVERED
from minesweeper.store import Store
from minesweeper.terminal.console.abilities import Abilities
from minesweeper.terminal.console.events import MouseButton, MouseEvent
from minesweeper.terminal.ui import Ui

# The cursor starts in the middle, on a 1.
SMALL = """
.*...
**...
.....
.....
....*
"""


def board_launch(text=SMALL):
    return Launch(record=Record(Board.parse(text)))


def route(start, goal):
    """Return the arrow keys that lead from one cell to another."""
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    return ["right"] * dx + ["left"] * -dx + ["down"] * dy + ["up"] * -dy


class Player:
    def __init__(self, launch=None, abilities=None, size=(80, 24), notice=""):
        launch = launch or Launch()
        self.now = 0.0
        self.controller = Controller(Store(), launch, terminal=True, now=lambda: self.now)
        self.ui = Ui(self.controller, launch, notice, abilities or Abilities())
        self.ui.resize(*size)

    @property
    def lines(self):
        return str(self.ui.draw()).split("\n")

    @property
    def text(self):
        """Return the screen's text, with line breaks and runs of spaces as single spaces."""
        return " ".join(str(self.ui.draw()).split())

    def press(self, *keys):
        for key in keys:
            self.ui.handle(key)
            while self.ui.seconds_to_work == 0:
                self.ui.work()

    def find(self, text):
        return next((line.index(text), y) for y, line in enumerate(self.lines) if text in line)

    def click(self, x, y, button=MouseButton.LEFT):
        self.press(MouseEvent(x, y, button, down=True), MouseEvent(x, y, button, down=False))

    def choose(self, label):
        self.click(*self.find(label))

    def go_to(self, cell):
        self.press(*["home", "pageup"] * 26, *route((0, 0), cell))

    def win(self):
        self.press(" ")
        self.now += 12.34
        play = self.controller.activity.play
        for index in range(play.field.area):
            if index not in play.board.mined and play.tiles[index] == COVERED:
                self.go_to(play.field.cell_at(index))
                self.press(" ")
