"""Every command, with its label and its default keys. No key is spelt out anywhere else."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from minesweeper.core.field import Cell, Field

# Where a command can act. Commands of different places may share a key.
ANYWHERE, BOARD, REPLAY = "Game", "Board", "Review"


class Row(NamedTuple):
    label: str  # The letter after `&` is its mnemonic in a menu.
    keys: str = ""
    terminal_keys: str = ""  # These come first in a terminal, which may never see F2 or Ctrl+Z.
    place: str = ANYWHERE
    repeats: bool = False  # While its key is held.
    long_label: str = ""  # For the list of keys, where the label alone would say too little.


class Command(Enum):
    NEW = Row("&New", "F2", "N")
    RETRY = Row("&Retry", "F3", "R")
    DAILY = Row("Dai&ly Board")
    PAUSE = Row("&Pause", "P")
    BEGINNER = Row("&Beginner", "1")
    INTERMEDIATE = Row("&Intermediate", "2")
    EXPERT = Row("&Expert", "3")
    CUSTOM = Row("&Custom...")
    MARKS = Row("&Marks (?)")
    SOUND = Row("&Sound")
    BEST_TIMES = Row("Best &Times...")
    STATISTICS = Row("St&atistics...")
    OPEN_FILE = Row("&Open...", "Ctrl+O", long_label="Open a File")
    SAVE_AS = Row("Sa&ve As...", "Ctrl+S")
    COPY = Row("Copy Position", "Ctrl+C")
    PASTE = Row("Paste Position", "Ctrl+V")
    EXIT = Row("E&xit")
    BACK = Row("Close", "Escape")

    ANIMATIONS = Row("&Animations")
    ZOOM_IN = Row("Zoom &In", "Ctrl++ Ctrl+=", repeats=True)
    ZOOM_OUT = Row("Zoom &Out", "Ctrl+-", repeats=True)
    USUAL_SIZE = Row("&Usual Size", "Ctrl+0")
    PREFERENCES = Row("&Preferences...")

    HINT = Row("&Hint", "H")
    ODDS = Row("&Odds", "O")
    UNDO = Row("&Undo", "Ctrl+Z", "U", repeats=True)
    REDO = Row("Re&do", "Ctrl+Y Ctrl+Shift+Z", "Y", repeats=True)
    REVIEW = Row("&Review", "Ctrl+R", "V")
    LESSONS = Row("&Lessons...")
    PUZZLES = Row("&Puzzles...")
    CALENDAR = Row("Calendar", "", "C", long_label="Daily Board’s Calendar")
    COPY_RESULT = Row("Copy Result", "", "X", long_label="Copy Daily Result")
    HOW_TO_PLAY = Row("How to &Play", "F1", "?")
    ABOUT = Row("&About Minesweeper...")

    OPEN = Row("Open", "Space Enter", place=BOARD, long_label="Open or Chord")
    MARK = Row("Flag", "F Q", "Q", place=BOARD)
    LEFT = Row("Move Left", "Left", place=BOARD, repeats=True)
    RIGHT = Row("Move Right", "Right", place=BOARD, repeats=True)
    UP = Row("Move Up", "Up", place=BOARD, repeats=True)
    DOWN = Row("Move Down", "Down", place=BOARD, repeats=True)
    FAR_LEFT = Row("Jump Left", "Home", place=BOARD, repeats=True)
    FAR_RIGHT = Row("Jump Right", "End", place=BOARD, repeats=True)
    FAR_UP = Row("Jump Up", "PageUp", place=BOARD, repeats=True)
    FAR_DOWN = Row("Jump Down", "PageDown", place=BOARD, repeats=True)
    NEXT = Row("Next", "Tab", place=BOARD, long_label="Next Lesson or Puzzle")
    PREVIOUS = Row("Previous", "B", place=BOARD, long_label="Previous Lesson")

    RUN = Row("Play or Pause", "Space", place=REPLAY)
    STEP_BACK = Row("Step Back", "Left", place=REPLAY, repeats=True)
    STEP_ON = Row("Step On", "Right", place=REPLAY, repeats=True)
    FASTER = Row("Faster", "Up", place=REPLAY)
    SLOWER = Row("Slower", "Down", place=REPLAY)
    TO_START = Row("Go to the Start", "Home", place=REPLAY)
    TO_END = Row("Go to the End", "End", place=REPLAY)
    NEXT_MOMENT = Row("Next Moment", "M Tab PageDown", place=REPLAY)
    PREVIOUS_MOMENT = Row("Previous Moment", "B PageUp", place=REPLAY)
    NEXT_GAME = Row("Next Game", "]", place=REPLAY)
    PREVIOUS_GAME = Row("Previous Game", "[", place=REPLAY)
    PLAY_FROM_HERE = Row("Play from Here", "Enter", place=REPLAY)
    FIGURES = Row("Figures", "F", place=REPLAY)
    NEXT_FIGURE = Row("Explain a Figure", "E", place=REPLAY)
    PRACTISE = Row("Practise", "T", place=REPLAY)

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def row(self) -> Row:
        return self.value

    @property
    def label(self) -> str:
        return self.row.label.replace("&", "").removesuffix("...")

    @property
    def long_label(self) -> str:
        return self.row.long_label or self.label


# These always work, and no other command can have them.
FIXED_KEYS = {"Escape": Command.BACK, "F2": Command.NEW}
# Ready-made changes to the defaults. The arrows stay.
CURSOR_CHOICES: dict[str, dict[Command, str]] = {
    "Arrows": {},
    "H J K L": {
        Command.LEFT: "H Left",
        Command.DOWN: "J Down",
        Command.UP: "K Up",
        Command.RIGHT: "L Right",
        Command.HINT: "I",
    },
    "W A S D": {
        Command.LEFT: "A Left",
        Command.DOWN: "S Down",
        Command.UP: "W Up",
        Command.RIGHT: "D Right",
    },
}
LEVEL_COMMANDS = {
    "beginner": Command.BEGINNER,
    "intermediate": Command.INTERMEDIATE,
    "expert": Command.EXPERT,
}
CURSOR_STEPS = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
    Command.FAR_LEFT: (-10, 0),
    Command.FAR_RIGHT: (10, 0),
    Command.FAR_UP: (0, -10),
    Command.FAR_DOWN: (0, 10),
}


def stepped(field: Field, cursor: Cell, step: tuple[int, int]) -> Cell:
    """Where a cursor goes. It stops at the edge."""
    x, y = cursor[0] + step[0], cursor[1] + step[1]
    return min(max(x, 0), field.width - 1), min(max(y, 0), field.height - 1)


class Action(NamedTuple):
    """What a command does now. A command without an action is greyed, and its key does nothing."""

    run: Callable[[], object]
    checked: bool | None = None
    label: str = ""  # On a button, where the command's own label would mislead.


Actions = dict[Command, Action]
