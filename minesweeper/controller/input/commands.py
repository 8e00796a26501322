"""This module lists every command, with its id, its label and its default keys.

No other module names a key. They ask `Keymap`, which also knows the player's own choices.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from minesweeper.core.rules.field import Cell, Field
from minesweeper.language import NP_, pgettext

# These ids say where a command can act. Commands for the board and for a review may share a key.
ANYWHERE, ON_BOARD, IN_REVIEW = "anywhere", "board", "review"

# A menu label marks its mnemonic as "&New", or as "新規(&N)" in Chinese, Japanese and Korean.
_MENU_MARKUP = re.compile(r"\(&.\)|&|\.\.\.$|…$")


class CommandSpec(NamedTuple):
    """This holds a command's labels, still in English, and its default keys."""

    label: str  # The letter after `&` is its mnemonic in a menu.
    keys: str = ""  # Key ids, with spaces between them.
    terminal_keys: str = ""  # These come first in a terminal, which may never see F2 or Ctrl+Z.
    place: str = ANYWHERE
    repeats: bool = False  # The command runs again and again while its key is held.
    long_label: str = ""  # The list of keys shows this where the label alone would say too little.


class Command(Enum):
    """A command is something that the player can ask for with a key, a menu or a button.

    Its value is the id that the settings file stores. The id is never translated.
    """

    spec: CommandSpec

    def __new__(cls, command_id: str, spec: CommandSpec) -> Command:
        command = object.__new__(cls)
        command._value_ = command_id
        command.spec = spec
        return command

    # Translators: In a command's label, & goes before the letter that its menu underlines.
    NEW = "new", CommandSpec(NP_("command", "&New"), "F2", "N")
    RETRY = "retry", CommandSpec(NP_("command", "&Retry"), "F3", "R")
    DAILY = "daily", CommandSpec(NP_("command", "Dai&ly Board"))
    PAUSE = "pause", CommandSpec(NP_("command", "&Pause"), "P")
    BEGINNER = "beginner", CommandSpec(NP_("command", "&Beginner"), "1")
    INTERMEDIATE = "intermediate", CommandSpec(NP_("command", "&Intermediate"), "2")
    EXPERT = "expert", CommandSpec(NP_("command", "&Expert"), "3")
    CUSTOM = "custom", CommandSpec(NP_("command", "&Custom..."))
    # Translators: This turns question marks on covered cells on or off.
    MARKS = "marks", CommandSpec(NP_("command", "&Marks (?)"))
    SOUND = "sound", CommandSpec(NP_("command", "&Sound"))
    BEST_TIMES = "best_times", CommandSpec(NP_("command", "Best &Times..."))
    STATISTICS = "statistics", CommandSpec(NP_("command", "St&atistics..."))
    OPEN_FILE = (
        "open_file",
        CommandSpec(NP_("command", "&Open..."), "Ctrl+O", long_label=NP_("command", "Open a File")),
    )
    SAVE_AS = "save_as", CommandSpec(NP_("command", "Sa&ve As..."), "Ctrl+S")
    COPY = "copy", CommandSpec(NP_("command", "Copy Position"), "Ctrl+C")
    PASTE = "paste", CommandSpec(NP_("command", "Paste Position"), "Ctrl+V")
    EXIT = "exit", CommandSpec(NP_("command", "E&xit"))
    BACK = "back", CommandSpec(NP_("command", "Close"), "Escape")

    ANIMATIONS = "animations", CommandSpec(NP_("command", "&Animations"))
    ZOOM_IN = "zoom_in", CommandSpec(NP_("command", "Zoom &In"), "Ctrl++ Ctrl+=", repeats=True)
    ZOOM_OUT = "zoom_out", CommandSpec(NP_("command", "Zoom &Out"), "Ctrl+-", repeats=True)
    USUAL_SIZE = "usual_size", CommandSpec(NP_("command", "&Usual Size"), "Ctrl+0")
    PREFERENCES = "preferences", CommandSpec(NP_("command", "&Preferences..."))

    HINT = "hint", CommandSpec(NP_("command", "&Hint"), "H")
    ODDS = "odds", CommandSpec(NP_("command", "&Odds"), "O")
    UNDO = "undo", CommandSpec(NP_("command", "&Undo"), "Ctrl+Z", "U", repeats=True)
    REDO = "redo", CommandSpec(NP_("command", "Re&do"), "Ctrl+Y Ctrl+Shift+Z", "Y", repeats=True)
    REVIEW = "review", CommandSpec(NP_("command", "&Review"), "Ctrl+R", "V")
    LESSONS = "lessons", CommandSpec(NP_("command", "&Lessons..."))
    PUZZLES = "puzzles", CommandSpec(NP_("command", "&Puzzles"))
    CHOOSE_PUZZLES = (
        "choose_puzzles",
        CommandSpec(NP_("command", "&Choose Puzzles..."), "", "T", place=ON_BOARD),
    )
    CALENDAR = (
        "calendar",
        CommandSpec(
            NP_("command", "Calendar"), "C", long_label=NP_("command", "Daily Board’s Calendar")
        ),
    )
    COPY_RESULT = (
        "copy_result",
        CommandSpec(
            NP_("command", "Copy Result"), "X", long_label=NP_("command", "Copy Daily Result")
        ),
    )
    HOW_TO_PLAY = "how_to_play", CommandSpec(NP_("command", "How to &Play"), "F1", "?")
    ABOUT = "about", CommandSpec(NP_("command", "&About Minesweeper..."))

    OPEN = (
        "open",
        CommandSpec(
            # Translators: This is a verb. It acts on the cell under the cursor.
            NP_("command", "Open"),
            "Space Enter",
            place=ON_BOARD,
            long_label=NP_("command", "Open or Chord"),
        ),
    )
    # Translators: This is a verb. It acts on the cell under the cursor.
    MARK = "mark", CommandSpec(NP_("command", "Flag"), "F Q", "Q", place=ON_BOARD)
    LEFT = "left", CommandSpec(NP_("command", "Move Left"), "Left", place=ON_BOARD, repeats=True)
    RIGHT = (
        "right",
        CommandSpec(NP_("command", "Move Right"), "Right", place=ON_BOARD, repeats=True),
    )
    UP = "up", CommandSpec(NP_("command", "Move Up"), "Up", place=ON_BOARD, repeats=True)
    DOWN = "down", CommandSpec(NP_("command", "Move Down"), "Down", place=ON_BOARD, repeats=True)
    FAR_LEFT = (
        "far_left",
        CommandSpec(NP_("command", "Jump Left"), "Home", place=ON_BOARD, repeats=True),
    )
    FAR_RIGHT = (
        "far_right",
        CommandSpec(NP_("command", "Jump Right"), "End", place=ON_BOARD, repeats=True),
    )
    FAR_UP = (
        "far_up",
        CommandSpec(NP_("command", "Jump Up"), "PageUp", place=ON_BOARD, repeats=True),
    )
    FAR_DOWN = (
        "far_down",
        CommandSpec(NP_("command", "Jump Down"), "PageDown", place=ON_BOARD, repeats=True),
    )
    NEXT = (
        "next",
        CommandSpec(
            NP_("command", "Next"),
            "M",
            "Tab",
            place=ON_BOARD,
            long_label=NP_("command", "Next Lesson or Puzzle"),
        ),
    )
    PREVIOUS = (
        "previous",
        CommandSpec(
            NP_("command", "Previous"),
            "B",
            place=ON_BOARD,
            long_label=NP_("command", "Previous Lesson"),
        ),
    )

    RUN = "run", CommandSpec(NP_("command", "Play or Pause"), "Space", place=IN_REVIEW)
    STEP_BACK = (
        "step_back",
        CommandSpec(NP_("command", "Step Back"), "Left", place=IN_REVIEW, repeats=True),
    )
    STEP_ON = (
        "step_on",
        CommandSpec(NP_("command", "Step On"), "Right", place=IN_REVIEW, repeats=True),
    )
    FASTER = "faster", CommandSpec(NP_("command", "Faster"), "Up", place=IN_REVIEW)
    SLOWER = "slower", CommandSpec(NP_("command", "Slower"), "Down", place=IN_REVIEW)
    NEXT_SPEED = "next_speed", CommandSpec(NP_("command", "Next Speed"), "S", place=IN_REVIEW)
    TO_START = "to_start", CommandSpec(NP_("command", "Go to the Start"), "Home", place=IN_REVIEW)
    TO_END = "to_end", CommandSpec(NP_("command", "Go to the End"), "End", place=IN_REVIEW)
    NEXT_MOMENT = (
        "next_moment",
        CommandSpec(NP_("command", "Next Moment"), "M PageDown", place=IN_REVIEW),
    )
    PREVIOUS_MOMENT = (
        "previous_moment",
        CommandSpec(NP_("command", "Previous Moment"), "B PageUp", place=IN_REVIEW),
    )
    OTHER_REASON = (
        "other_reason",
        CommandSpec(NP_("command", "Second Reason"), "G", place=IN_REVIEW),
    )
    NEXT_PART = (
        "next_part",
        CommandSpec(NP_("command", "Where the Time Went"), "W", place=IN_REVIEW),
    )
    MOMENTS = "moments", CommandSpec(NP_("command", "Back to Moments"), "Z", place=IN_REVIEW)
    PATH = "path", CommandSpec(NP_("command", "Pointer’s Path"), "L", place=IN_REVIEW)
    ADVICE = "advice", CommandSpec(NP_("command", "Follow the Advice"), "Q", place=IN_REVIEW)
    # Only a terminal that is too narrow to show the summary beside the board needs this.
    SUMMARY = "summary", CommandSpec(NP_("command", "Summary"), "", "D", place=IN_REVIEW)
    NEXT_GAME = "next_game", CommandSpec(NP_("command", "Next Game"), "K ]", place=IN_REVIEW)
    PREVIOUS_GAME = (
        "previous_game",
        CommandSpec(NP_("command", "Previous Game"), "J [", place=IN_REVIEW),
    )
    PLAY_FROM_HERE = (
        "play_from_here",
        CommandSpec(NP_("command", "Play from Here"), "Enter", place=IN_REVIEW),
    )
    # Translators: "Figures" are the measurements of a game, such as its speed.
    FIGURES = "figures", CommandSpec(NP_("command", "All Figures"), "F", place=IN_REVIEW)
    NEXT_FIGURE = (
        "next_figure",
        CommandSpec(NP_("command", "Explain a Figure"), "E", place=IN_REVIEW),
    )
    PRACTISE = "practise", CommandSpec(NP_("command", "Practise"), "T", place=IN_REVIEW)

    @property
    def id(self) -> str:
        return str(self.value)

    @property
    def menu_label(self) -> str:
        """Return the translated label for a menu, with its `&` and any "...": "Sa&ve As..."."""
        return pgettext("command", self.spec.label)

    @property
    def label(self) -> str:
        """Return the translated label for a button or a sentence: "Save As"."""
        return _MENU_MARKUP.sub("", self.menu_label)

    @property
    def long_label(self) -> str:
        """Return a translated label that tells the command apart in a list of all commands."""
        return pgettext("command", self.spec.long_label) if self.spec.long_label else self.label


# These keys always work, and no other command can have them.
FIXED_KEYS = {"Escape": Command.BACK, "F2": Command.NEW}
# The ready-made sets of cursor keys, by id, as changes to the defaults. The arrows always stay.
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
# How many cells each command moves the cursor, across and down.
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


def place_label(place: str) -> str:
    """Return the translated name of a place where commands act, such as "On the board"."""
    return {
        ON_BOARD: pgettext("where a key works", "On the board"),
        ANYWHERE: pgettext("where a key works", "Anywhere"),
        IN_REVIEW: pgettext("where a key works", "In a review"),
    }[place]


def cursor_choice_label(choice: str) -> str:
    """Return the translated name of one of CURSOR_CHOICES. A set of letters is its own name."""
    return pgettext("cursor keys", "Arrows") if choice == "Arrows" else choice


def moved_cursor(field: Field, cursor: Cell, step: tuple[int, int]) -> Cell:
    """Return the cell that the cursor reaches after `step`. It stops at the edge of the board."""
    x, y = cursor[0] + step[0], cursor[1] + step[1]
    return min(max(x, 0), field.width - 1), min(max(y, 0), field.height - 1)


class Action(NamedTuple):
    """An action is what a command does right now.

    A command that has no action is greyed in the menus, and its key does nothing.
    """

    run: Callable[[], object]
    checked: bool | None = None  # Whether its menu entry is ticked. None means it is no toggle.
    label: str = ""  # A button shows this translated text where the command's label would mislead.


Actions = dict[Command, Action]
