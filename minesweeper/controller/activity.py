"""What the board is being used for: a game, a review, a lesson or a puzzle."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from minesweeper.controller.advisor import Advisor, HintStage
from minesweeper.controller.game.live import NewBestTime
from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.scene import AnimationTrigger, Caption, Scene
from minesweeper.core.record.record import Press, Record
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED
from minesweeper.store import Store

if TYPE_CHECKING:
    from datetime import date

    from minesweeper.coach.puzzles.topics import Topic
    from minesweeper.controller.daily.calendar import Calendar
    from minesweeper.controller.review.timeline_model import TimelineModel

# How long the solver may run between two looks at the event queue.
WORK_SECONDS = 0.008


class Question(NamedTuple):
    """Something to be answered before the activity can go on."""

    title: str
    text: str
    accept_label: str
    accept: Callable[[], object]
    decline: Callable[[], object]


class ActivityHost(Protocol):
    """What an activity may ask of the controller."""

    store: Store
    keys: Keymap
    now: Callable[[], float]
    is_terminal: bool
    new_best: NewBestTime | None
    copy: Callable[[str], object]
    show_calendar: Callable[[Calendar], object]

    @property
    def mode(self) -> Mode: ...

    def push(self, activity: Activity) -> None:
        """Show `activity`, while the one on show waits underneath."""

    def swap(self, activity: Activity) -> None:
        """Show `activity` in place of the one on show."""

    def go_back(self) -> None: ...

    def daily(self, day: date | None = None) -> None: ...

    def review(self, record: Record, why_lost: bool = False) -> None: ...

    def practise(self, topic: Topic) -> None:
        """Start puzzles. An `Idea` is a topic."""


class Activity(ABC):
    """The defaults do nothing, but for moving the advisor's work on."""

    waits_paused = False  # After a visit. Otherwise it goes on by itself.
    themed_as: Field | None = None  # The field that picks the theme, if not the one on show.

    def __init__(self, host: ActivityHost) -> None:
        self.host = host
        self.advisor = Advisor()
        self.trigger: AnimationTrigger | None = (
            None  # Why the scene last changed, until a front end takes it.
        )
        self.question: Question | None = None

    @property
    @abstractmethod
    def name(self) -> str:
        """A few words, such as "Expert, no guessing"."""

    @property
    def title(self) -> str:
        """For the window's title bar, after the program's name."""
        return ""

    @property
    def caption_lines(self) -> int:
        """The room to keep for its caption, in lines as wide as a Beginner board."""
        return 2

    def track(self) -> TimelineModel | None:
        """Its timeline, if it has one."""
        return None

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def caption(self) -> Caption: ...

    @abstractmethod
    def actions(self) -> Actions:
        """The commands that it can do now. They come before the controller's and a front end's."""

    @abstractmethod
    def suggestions(self) -> list[Command]:
        """The commands most worth knowing now, for a front end that has no menus."""

    def advising(self, advice: HintStage, headline: str = "", aside: str = "") -> Caption:
        more = self.host.keys.say(Command.HINT, "{} for more.") if advice.has_more else ""
        return Caption(headline, advice.words, advice.plain, " ".join(filter(None, (more, aside))))

    # Moves

    @property
    def takes_moves(self) -> bool:
        return False

    def open(self, cell: Cell | None) -> None:
        """None is a click off the board."""

    def chord(self, cell: Cell) -> None: ...

    def mark(self, cell: Cell, question_marks: bool) -> None: ...

    def point(self, x: int, y: int, press: Press) -> None:
        """The pointer has moved, to sixteenths of a cell."""

    def open_or_chord(self, cell: Cell) -> None:
        scene = self.scene()
        (self.chord if scene.tiles[scene.field.index_of(cell)] < COVERED else self.open)(cell)

    @property
    def face_command(self) -> Command:
        """What a click on the face does."""
        return Command.RETRY

    @property
    def saver(self) -> Callable[[str], None] | None:
        """Writes what is on show to a path, if it can be saved. It may raise FileError."""
        return None

    # Time

    @property
    def busy(self) -> bool:
        """Whether the player is waiting for the solver."""
        return self.advisor.busy

    @property
    def ms_to_wake(self) -> int | None:
        """When `wake` is next due. None lets the front end sleep."""
        return 0 if self.busy else None

    def wake(self) -> None:
        self.advisor.work(WORK_SECONDS)

    def pause(self) -> bool:
        """It is going out of sight. True if that stopped something that `resume` starts again."""
        return False

    def resume(self) -> None: ...

    def leave(self) -> None:
        """The player is done with it."""
        self.close()

    def close(self) -> None:
        """The program is ending."""
        self.advisor.dismiss()
        self.advisor.track_odds(None)
