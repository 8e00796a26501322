"""This module defines an activity: what the board is being used for right now.

A game, a review, a lesson and a puzzle are all activities. They form a stack, with the player's own
game at the bottom, and the front end shows the one on top.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from minesweeper.controller.advisor import Advisor, HintStage
from minesweeper.controller.game.live import NewBestTime
from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.scene import AnimationTrigger, Caption, Scene
from minesweeper.core.record.buttons import EventKind
from minesweeper.core.record.record import Press, Record
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED
from minesweeper.language import _, join_sentences
from minesweeper.store import Store

if TYPE_CHECKING:
    from datetime import date

    from minesweeper.coach.puzzles.topics import Topic
    from minesweeper.controller.daily.calendar import Calendar
    from minesweeper.controller.review.model import ReviewModel
    from minesweeper.controller.statistics.analyser import Analyser

# The solver may run this long before the front end gets to handle events again.
WORK_SECONDS = 0.008


class Question(NamedTuple):
    """This is a question that the player must answer before the activity can go on."""

    title: str
    text: str
    accept_label: str
    accept: Callable[[], object]
    decline: Callable[[], object]


class ActivityHost(Protocol):
    """This lists what an activity may ask of the controller.

    `Controller` implements it. Activities cannot import that class, because it imports them.
    """

    store: Store
    keys: Keymap
    now: Callable[[], float]
    is_terminal: bool
    new_best: NewBestTime | None
    check_fit: Callable[[Field], None]
    copy: Callable[[str], object]
    show_calendar: Callable[[Calendar], object]

    @property
    def activity(self) -> Activity:
        """Return the activity that is shown now."""

    @property
    def analyser(self) -> Analyser:
        """Return the analyser that works through the past games in the background."""

    @property
    def mode(self) -> Mode:
        """Return the mode of the next game."""

    @property
    def main_field(self) -> Field:
        """Return the field of the player's own game."""

    def push(self, activity: Activity) -> None:
        """Show `activity` on top of the current one, which waits underneath."""

    def swap(self, activity: Activity) -> None:
        """Show `activity` in place of the current one."""

    def push_or_swap(self, game: Activity) -> None:
        """Show a game from a file, without giving up a game that is under way."""

    def go_back(self) -> None:
        """Leave the current activity, and show the one underneath."""

    def daily(self, day: date | None = None) -> None:
        """Show the daily board of `day`, by default today's."""

    def review(self, record: Record, why_lost: bool = False) -> None:
        """Show the review of a game. With `why_lost`, it opens at the losing move."""

    def practise(self, topic: Topic) -> None:
        """Start puzzles on a topic, such as one `Technique`."""


class Activity(ABC):
    """This is the base class of all activities.

    By default an activity takes no moves and has no clock. It only runs its advisor's tasks.
    """

    # Whether it stays paused when the activity on top of it closes, or goes on by itself.
    stays_paused = False
    # The theme can follow the level. If this is set, it follows this field and not the one shown.
    theme_field: Field | None = None

    def __init__(self, host: ActivityHost) -> None:
        self.host = host
        self.advisor = Advisor()
        # This says why the scene last changed, until the front end takes it to animate the change.
        self.trigger: AnimationTrigger | None = None
        self.question: Question | None = None

    @property
    @abstractmethod
    def name(self) -> str:
        """Return a short name for the player, such as "Expert, no guessing"."""

    @property
    def title(self) -> str:
        """Return the text that follows the program's name in the window's title bar."""
        return ""

    @property
    def caption_lines(self) -> int:
        """Return how many lines to reserve for the caption, at the width of a Beginner board."""
        return 2

    def review_model(self) -> ReviewModel | None:
        """Return what a review shows around the board, or None if this is no review."""
        return None

    def retranslate(self) -> None:
        """Replace any text that was kept, because the language has changed."""
        self.advisor.retranslate()

    @abstractmethod
    def scene(self) -> Scene:
        """Return the board as it should be drawn now."""

    @abstractmethod
    def caption(self) -> Caption:
        """Return the text and the buttons to show under the board now."""

    @abstractmethod
    def actions(self) -> Actions:
        """Return the commands that work now. They override the controller's and the front end's."""

    @abstractmethod
    def suggestions(self) -> list[Command]:
        """Return the most useful commands right now, for a front end that has no menus."""

    def hint_caption(self, advice: HintStage, headline: str = "", aside: str = "") -> Caption:
        """Return a caption that shows one stage of a hint, and names the key for the next.

        The window has a button for that, which shows the key itself.
        """
        names_key = advice.has_more and self.host.is_terminal
        more = self.host.keys.say(Command.HINT, _("{key} for more.")) if names_key else ""
        return Caption(headline, advice.words, advice.plain, join_sentences(more, aside))

    # Moves

    @property
    def takes_moves(self) -> bool:
        """Return whether the board reacts to clicks now."""
        return False

    def open(self, cell: Cell | None) -> None:
        """Open a cell. None stands for a click outside the board, which still counts as a click."""

    def chord(self, cell: Cell) -> None:
        """Open the cells around a number that has all its flags."""

    def mark(self, cell: Cell, question_marks: bool) -> None:
        """Change a covered cell's mark to the next one: flag, question mark or none."""

    def point(self, x: int, y: int, press: Press) -> None:
        """Record that the pointer has moved. `x` and `y` are in sixteenths of a cell."""

    def button(self, kind: EventKind, x: int, y: int) -> None:
        """Record that a mouse button went down or up there, before any move that it makes."""

    def open_or_chord(self, cell: Cell) -> None:
        """Open a covered cell, or chord on an open one."""
        scene = self.scene()
        if scene.tiles[scene.field.index_of(cell)] < COVERED:
            self.chord(cell)
        else:
            self.open(cell)

    @property
    def face_command(self) -> Command:
        """Return the command that a click on the face runs."""
        return Command.RETRY

    @property
    def saver(self) -> Callable[[str], None] | None:
        """Return a function that saves what is shown to a path, or None if it cannot be saved.

        The function may raise FileError.
        """
        return None

    def note_copy(self) -> None:
        """Tell the player that the position was copied, unless that would hide a hint."""
        if not self.advisor.is_advising:
            self.advisor.say(_("The position is copied."))

    # Time

    @property
    def busy(self) -> bool:
        """Return whether the player is waiting for the solver."""
        return self.advisor.busy

    @property
    def ms_to_wake(self) -> int | None:
        """Return the milliseconds until `wake` should be called, or None if there is no need."""
        return 0 if self.busy else None

    def wake(self) -> None:
        """Do a short slice of whatever work is due."""
        self.advisor.work(WORK_SECONDS)

    def pause(self) -> bool:
        """Pause, and return whether that stopped something that `resume` would start again."""
        return False

    def resume(self) -> None:
        """Go on after a pause."""

    def leave(self) -> None:
        """Clean up when the player leaves this activity for good."""
        self.close()

    def close(self) -> None:
        """Clean up when the program is ending."""
        self.advisor.dismiss()
        self.advisor.track_odds(None)
