"""Every command, with its label and its default keys. No key is spelt out anywhere else."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from minesweeper.core.rules.field import Cell, Field

# Where a command can act. Commands of different places may share a key.
ANYWHERE, BOARD, REPLAY = "Game", "Board", "Review"


class CommandSpec(NamedTuple):
    label: str  # The letter after `&` is its mnemonic in a menu.
    keys: str = ""
    terminal_keys: str = ""  # These come first in a terminal, which may never see F2 or Ctrl+Z.
    place: str = ANYWHERE
    repeats: bool = False  # While its key is held.
    long_label: str = ""  # For the list of keys, where the label alone would say too little.


class Command(Enum):
    NEW = CommandSpec("&New", "F2", "N")
    RETRY = CommandSpec("&Retry", "F3", "R")
    DAILY = CommandSpec("Dai&ly Board")
    PAUSE = CommandSpec("&Pause", "P")
    BEGINNER = CommandSpec("&Beginner", "1")
    INTERMEDIATE = CommandSpec("&Intermediate", "2")
    EXPERT = CommandSpec("&Expert", "3")
    CUSTOM = CommandSpec("&Custom...")
    MARKS = CommandSpec("&Marks (?)")
    SOUND = CommandSpec("&Sound")
    BEST_TIMES = CommandSpec("Best &Times...")
    STATISTICS = CommandSpec("St&atistics...")
    OPEN_FILE = CommandSpec("&Open...", "Ctrl+O", long_label="Open a File")
    SAVE_AS = CommandSpec("Sa&ve As...", "Ctrl+S")
    COPY = CommandSpec("Copy Position", "Ctrl+C")
    PASTE = CommandSpec("Paste Position", "Ctrl+V")
    EXIT = CommandSpec("E&xit")
    BACK = CommandSpec("Close", "Escape")

    ANIMATIONS = CommandSpec("&Animations")
    ZOOM_IN = CommandSpec("Zoom &In", "Ctrl++ Ctrl+=", repeats=True)
    ZOOM_OUT = CommandSpec("Zoom &Out", "Ctrl+-", repeats=True)
    USUAL_SIZE = CommandSpec("&Usual Size", "Ctrl+0")
    PREFERENCES = CommandSpec("&Preferences...")

    HINT = CommandSpec("&Hint", "H")
    ODDS = CommandSpec("&Odds", "O")
    UNDO = CommandSpec("&Undo", "Ctrl+Z", "U", repeats=True)
    REDO = CommandSpec("Re&do", "Ctrl+Y Ctrl+Shift+Z", "Y", repeats=True)
    REVIEW = CommandSpec("&Review", "Ctrl+R", "V")
    LESSONS = CommandSpec("&Lessons...")
    PUZZLES = CommandSpec("&Puzzles...")
    CALENDAR = CommandSpec("Calendar", "", "C", long_label="Daily Board’s Calendar")
    COPY_RESULT = CommandSpec("Copy Result", "", "X", long_label="Copy Daily Result")
    HOW_TO_PLAY = CommandSpec("How to &Play", "F1", "?")
    ABOUT = CommandSpec("&About Minesweeper...")

    OPEN = CommandSpec("Open", "Space Enter", place=BOARD, long_label="Open or Chord")
    MARK = CommandSpec("Flag", "F Q", "Q", place=BOARD)
    LEFT = CommandSpec("Move Left", "Left", place=BOARD, repeats=True)
    RIGHT = CommandSpec("Move Right", "Right", place=BOARD, repeats=True)
    UP = CommandSpec("Move Up", "Up", place=BOARD, repeats=True)
    DOWN = CommandSpec("Move Down", "Down", place=BOARD, repeats=True)
    FAR_LEFT = CommandSpec("Jump Left", "Home", place=BOARD, repeats=True)
    FAR_RIGHT = CommandSpec("Jump Right", "End", place=BOARD, repeats=True)
    FAR_UP = CommandSpec("Jump Up", "PageUp", place=BOARD, repeats=True)
    FAR_DOWN = CommandSpec("Jump Down", "PageDown", place=BOARD, repeats=True)
    NEXT = CommandSpec("Next", "Tab", place=BOARD, long_label="Next Lesson or Puzzle")
    PREVIOUS = CommandSpec("Previous", "B", place=BOARD, long_label="Previous Lesson")

    RUN = CommandSpec("Play or Pause", "Space", place=REPLAY)
    STEP_BACK = CommandSpec("Step Back", "Left", place=REPLAY, repeats=True)
    STEP_ON = CommandSpec("Step On", "Right", place=REPLAY, repeats=True)
    FASTER = CommandSpec("Faster", "Up", place=REPLAY)
    SLOWER = CommandSpec("Slower", "Down", place=REPLAY)
    TO_START = CommandSpec("Go to the Start", "Home", place=REPLAY)
    TO_END = CommandSpec("Go to the End", "End", place=REPLAY)
    NEXT_MOMENT = CommandSpec("Next Moment", "M Tab PageDown", place=REPLAY)
    PREVIOUS_MOMENT = CommandSpec("Previous Moment", "B PageUp", place=REPLAY)
    NEXT_GAME = CommandSpec("Next Game", "]", place=REPLAY)
    PREVIOUS_GAME = CommandSpec("Previous Game", "[", place=REPLAY)
    PLAY_FROM_HERE = CommandSpec("Play from Here", "Enter", place=REPLAY)
    FIGURES = CommandSpec("Figures", "F", place=REPLAY)
    NEXT_FIGURE = CommandSpec("Explain a Figure", "E", place=REPLAY)
    PRACTISE = CommandSpec("Practise", "T", place=REPLAY)

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def row(self) -> CommandSpec:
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
