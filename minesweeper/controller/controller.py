"""The activity on show, those that wait under it, and the choice of the next game.

A front end passes on a move or runs an action, then draws `scene` and `caption`. When the
activity's `ms_to_wake` has passed, it calls `wake` and draws again.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.controller.activity import Activity
from minesweeper.controller.game.activity import GameActivity, level_of
from minesweeper.controller.game.live import LiveGame, NewBestTime
from minesweeper.controller.input.commands import LEVEL_COMMANDS, Action, Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.scene import AnimationTrigger, Caption
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import CUSTOM, LEVELS, Field, custom_mines
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.store import Store
from minesweeper.store.ini.settings import Settings, player_name

if TYPE_CHECKING:
    from datetime import date

    from minesweeper.coach.puzzles.topics import Topic
    from minesweeper.controller.daily.calendar import Calendar
    from minesweeper.formats import Content


class Launch(NamedTuple):
    """What the command line asks for. Asking for nothing resumes the saved game."""

    record: Content | None = None  # What a file holds.
    field: Field | None = None
    seed: int | None = None
    mode: Mode | None = None
    custom: bool = False  # The field was given by its size, not as a level.
    daily: bool = False


class Controller:
    def __init__(
        self,
        store: Store,
        launch: Launch,
        *,
        terminal: bool = False,
        control_key: str = "Ctrl",
        check_fit: Callable[[Field], None] = lambda field: None,
        now: Callable[[], float] = time.perf_counter,
    ) -> None:
        """`check_fit` raises ValueError for a field that the front end cannot show."""
        self.store, self.now, self.is_terminal = store, now, terminal
        self.check_fit = check_fit
        self.keys = Keymap(store.settings, terminal, control_key)
        self.new_best: NewBestTime | None = None  # A fastest time that waits for its name.
        # The front end supplies these two.
        self.copy: Callable[[str], object] = lambda text: None
        self.show_calendar: Callable[[Calendar], object] = lambda calendar: None
        self._mode_setting = Settings.terminal_mode if terminal else Settings.mode
        if launch.mode is not None:
            store.settings.override_for_session(self._mode_setting, launch.mode)
        self.next_level = store.settings.level
        self._next_field = LEVELS.get(self.next_level, self.custom_field)
        if launch.field is not None:
            check_fit(launch.field)
            self._next_field = launch.field
            self.next_level = CUSTOM if launch.custom else level_of(launch.field)
        self._last_game: Record | None = None
        self._concealed: set[Activity] = set()  # These run again when they come back into sight.
        self._warnings: list[str] = []
        self._chores: Iterator[object] | None = store.recover()
        # The player's own game, and over it whatever is being visited.
        self.main_game = GameActivity.undealt(self, self._next_field, self.next_level, launch.seed)
        self.main_game.greets = not terminal
        self._visits: list[Activity] = []
        if launch.record is not None:
            self.open(launch.record)
        elif launch == Launch(daily=launch.daily):
            self._resume()
        if launch.daily:
            self.daily()
        self.take_trigger()

    def _resume(self) -> None:
        """The newest saved game, over the player's own if that was waiting."""
        if found := self.store.resume(self._fits):
            self.main_game = GameActivity(self, found[1], found[0])
            is_visit = not self.main_game.game.conditions.origin.counts
            if is_visit and (
                found := self.store.resume(lambda own: own.origin.counts and self._fits(own))
            ):
                self._visits, self.main_game = (
                    [self.main_game],
                    GameActivity(self, found[1], found[0]),
                )
            if self.main_game.game.conditions.origin.counts:
                self.next_level, self._next_field = self.main_game.game.level, self.main_game.field
        if self.store.saved_days():
            from minesweeper.controller.daily.activity import DailyActivity

            self._visits += filter(None, [DailyActivity.left_lately(self)])

    def _fits(self, record: Record) -> bool:
        try:
            self.check_fit(record.board.field)
        except ValueError:
            return False
        return True

    # What there is to show

    @property
    def activity(self) -> Activity:
        return self._visits[-1] if self._visits else self.main_game

    @property
    def depth(self) -> int:
        """How many activities lie over the player's own game."""
        return len(self._visits)

    @property
    def live_games(self) -> list[LiveGame]:
        return [
            each.game for each in (self.main_game, *self._visits) if isinstance(each, GameActivity)
        ]

    @property
    def warnings(self) -> list[str]:
        """Trouble with the stored data. It stands until the next game, so as to be seen."""
        self._warnings += self.store.take_notices()
        return self._warnings

    def caption(self) -> Caption:
        caption = self.activity.caption()
        if warning := " ".join(filter(None, (caption.warning, *self.warnings))):
            return caption._replace(warning=warning, is_idle=False, is_optional=False)
        return caption

    def take_trigger(self) -> AnimationTrigger | None:
        trigger, self.activity.trigger = self.activity.trigger, None
        return trigger

    def actions(self) -> Actions:
        actions = {Command.NEW: Action(self.new_game), Command.DAILY: Action(self.daily)}
        for level, command in LEVEL_COMMANDS.items():
            actions[command] = Action(partial(self.choose_level, level), level == self.next_level)
        if self._last_game is not None:
            actions[Command.REVIEW] = Action(partial(self.review, self._last_game))
        if not self.activity.scene().paused:
            actions[Command.COPY] = Action(self._copy_position)
        if self._visits:
            actions[Command.BACK] = Action(self.go_back)
        return actions | self.activity.actions()

    # The next game

    @property
    def mode(self) -> Mode:
        return self.store.settings.get(self._mode_setting)

    @property
    def custom_field(self) -> Field:
        settings = self.store.settings
        width, height = settings.custom_width, settings.custom_height
        return Field(width, height, min(settings.custom_mines, custom_mines(width, height)[-1]))

    def new_game(self) -> None:
        """A game that has waited out of sight comes back first, and is never given up unseen."""
        has_waited = bool(self._visits) and self.main_game.game.is_under_way
        while self._visits:
            self.go_back()
        if has_waited:
            self.main_game.advisor.say("Your game has waited for you.")
        else:
            self.swap(GameActivity.undealt(self, self._next_field, self.next_level))

    def choose_level(self, level: str) -> None:
        self.store.settings.level = level
        self.next_level, self._next_field = level, LEVELS.get(level, self.custom_field)
        self.new_game()

    def choose_custom(self, field: Field) -> None:
        settings = self.store.settings
        with settings.batch():
            settings.custom_width, settings.custom_height, settings.custom_mines = field
            self.choose_level(CUSTOM)

    def choose_mode(self, mode: Mode) -> None:
        """A game under way keeps its board, and its mode."""
        self.store.settings.set(self._mode_setting, mode)
        if self.main_game.is_dealt:
            self.main_game.advisor.say(f"The next game’s mode is {mode.label}. {mode.promise}")
        else:
            self.main_game.drop_waiting_moves()
            self.main_game.advisor.say(mode.promise)

    def name_best(self, name: str) -> None:
        """Put a name to `new_best`, and to the times that follow."""
        best, self.new_best = self.new_best, None
        if best is not None:
            self.store.settings.name = player_name(name)
            self.store.name_time(best.table, best.game, self.store.settings.name)

    # Other activities. Each loads when it is first asked for.

    def open(self, content: Content) -> None:
        """Play a board, review a replay or study a position. Raises ValueError if it cannot."""
        from minesweeper.controller.files.open_content import show

        show(self, content)

    def paste(self, text: str) -> None:
        """Raises ValueError with the cause."""
        from minesweeper.controller.files.open_content import paste

        paste(self, text)

    def _copy_position(self) -> None:
        from minesweeper.controller.files.open_content import position_text

        self.copy(position_text(self.activity.scene()))
        if not self.activity.advisor.is_advising:
            self.activity.advisor.say("The position is copied.")

    def review(self, record: Record, why_lost: bool = False) -> None:
        from minesweeper.controller.review.activity import ReviewActivity

        self.check_fit(record.board.field)
        self.push(ReviewActivity(self, record, why_lost))

    def learn(self, lesson: int) -> None:
        from minesweeper.controller.practice.lesson import LessonActivity

        self.push(LessonActivity(self, lesson))

    def daily(self, day: date | None = None) -> None:
        """A day's board, by default today's."""
        from minesweeper.controller.daily.activity import DailyActivity

        self._leave_every(DailyActivity)  # First, as it may hold the very game that is wanted.
        self.push(DailyActivity.of_day(self, day))

    def practise(self, topic: Topic) -> None:
        from minesweeper.controller.practice.puzzle import PuzzleActivity

        self.push(PuzzleActivity(self, topic))

    def push(self, activity: Activity) -> None:
        self._note_for_review(self.activity, is_left=False)
        if self.activity.pause() and not self.activity.waits_paused:
            self._concealed.add(self.activity)
        # One of each kind, so that going back and forth builds no pile to escape from.
        self._leave_every(type(activity))
        self._visits.append(activity)

    def _leave_every(self, kind: type[Activity]) -> None:
        for earlier in [each for each in self._visits if type(each) is kind]:
            self._visits.remove(earlier)
            self._leave(earlier)

    def swap(self, activity: Activity) -> None:
        self._leave(self.activity)
        if self._visits:
            self._visits[-1] = activity
        else:
            assert isinstance(activity, GameActivity)
            self.main_game = activity

    def go_back(self) -> None:
        self._leave(self._visits.pop())
        if not self.activity.waits_paused:
            self.reveal()

    def _leave(self, activity: Activity) -> None:
        self._warnings = []
        self._note_for_review(activity, is_left=True)
        self._concealed.discard(activity)
        activity.leave()

    def _note_for_review(self, activity: Activity, is_left: bool) -> None:
        if not isinstance(activity, GameActivity) or not activity.is_dealt:
            return
        # A daily board that is left only waits, and a review would give it away.
        is_given_up = is_left and activity.game.conditions.origin is not Origin.DAILY
        # A game of one click, given up for a better opening, holds nothing to review.
        if activity.play.is_over or (is_given_up and len(activity.play.effective_moves) > 1):
            self._last_game = activity.game.record

    # Work that nobody is waiting for

    @property
    def has_chores(self) -> bool:
        """Whether the store has something to catch up on, while no clock runs."""
        return self._chores is not None and self.activity.ms_to_wake is None

    def do_chore(self) -> None:
        if self._chores is not None and next(self._chores, self) is self:
            self._chores = None

    # Going out of sight

    def conceal(self) -> None:
        if self.activity.pause():
            self._concealed.add(self.activity)

    def reveal(self) -> None:
        if self.activity in self._concealed:
            self._concealed.remove(self.activity)
            self.activity.resume()

    def close(self) -> None:
        for activity in (*self._visits, self.main_game):
            activity.close()
        self.store.close()
