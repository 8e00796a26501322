"""This module holds the controller, which keeps the stack of activities and starts new games.

A front end passes on a move or runs an action, and then draws the activity's scene and the
controller's caption. When the activity's `ms_to_wake` has passed, it calls `wake` and draws again.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.controller.activity import Activity
from minesweeper.controller.background import BackgroundWork
from minesweeper.controller.game.activity import GameActivity
from minesweeper.controller.game.live import NewBestTime
from minesweeper.controller.game.resuming import ResumedGames, load_saved_games
from minesweeper.controller.input.commands import LEVEL_COMMANDS, Action, Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.language_setting import LanguageSetting
from minesweeper.controller.preparing import prepare
from minesweeper.controller.scene import AnimationTrigger, Caption
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import CUSTOM, LEVELS, Field, custom_mines, level_of
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.language import _, join_sentences
from minesweeper.solver.task import outside_task
from minesweeper.store import Store
from minesweeper.store.ini.settings import Settings, player_name

if TYPE_CHECKING:
    from datetime import date

    from minesweeper.coach.puzzles.topics import Topic
    from minesweeper.controller.daily.calendar import Calendar
    from minesweeper.controller.statistics.analyser import Analyser
    from minesweeper.formats import Content


class Launch(NamedTuple):
    """This holds what the command line asks for. An empty `Launch` resumes the saved game."""

    record: Content | None = None  # The content of a file to open.
    field: Field | None = None
    seed: int | None = None
    mode: Mode | None = None
    custom: bool = False  # The field was given by its size, not as a level.
    daily: bool = False


class Controller:
    """The controller is the one object that a front end drives.

    It keeps the player's own game, `main_game`, and a stack of other activities on top of it, such
    as a review or a lesson. It implements `ActivityHost`, which documents the methods that
    activities call.
    """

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
        """Start the game or the activity that `launch` asks for.

        `check_fit` should raise ValueError for a field that the front end cannot show.
        """
        self.language = LanguageSetting(store.settings, terminal, self._retranslate)
        self.store, self.now, self.is_terminal = store, now, terminal
        # A long game is prepared in a task, from which the window cannot be asked for its size.
        self.check_fit: Callable[[Field], None] = lambda field: outside_task(
            partial(check_fit, field)
        )
        self.keys = Keymap(store.settings, terminal, control_key)
        self.new_best: NewBestTime | None = None  # A fastest time that waits for its name.
        # The front end replaces these two with its own functions.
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
        self.last_game: Record | None = None  # The game that Review opens.
        # A game under way that a new one has replaced. Undo brings it back until the next move.
        self._set_aside: GameActivity | None = None
        self._paused_while_hidden: set[Activity] = set()  # These resume when they are shown again.
        self._on_close: dict[Activity, Callable[[], object]] = {}
        self._warnings: list[str] = []
        self._background_work = BackgroundWork(store)
        self.main_game = GameActivity.undealt(self, self._next_field, self.next_level, launch.seed)
        self.main_game.shows_help_key = not terminal
        self._stack: list[Activity] = []  # The activities on top of `main_game`, lowest first.
        if launch.record is not None:
            self.open(launch.record)
        elif launch == Launch(daily=launch.daily):
            resume = partial(self._resume, then_daily=launch.daily)
            prepare(self, partial(load_saved_games, self), resume)
        elif launch.daily:
            self.daily()
        self.take_trigger()

    def _resume(self, games: ResumedGames, then_daily: bool) -> None:
        bottom, self._stack = games
        self.main_game = bottom or self.main_game
        if self.main_game.game.conditions.origin.counts:
            self.next_level, self._next_field = self.main_game.game.level, self.main_game.field
        if then_daily:
            self.daily()

    # What there is to show

    @property
    def activity(self) -> Activity:
        """Return the activity that is shown now."""
        return self._stack[-1] if self._stack else self.main_game

    @property
    def depth(self) -> int:
        """Return how many activities are on top of the player's own game."""
        return len(self._stack)

    @property
    def main_field(self) -> Field:
        return self.main_game.field

    @property
    def warnings(self) -> list[str]:
        """Return the problems with stored data. They stay until the player leaves the activity."""
        self._warnings += self.store.take_notices()
        return self._warnings

    def caption(self) -> Caption:
        """Return the activity's caption, with any warnings added."""
        caption = self.activity.caption()
        if warning := join_sentences(caption.warning, *self.warnings):
            return caption._replace(warning=warning, is_idle=False, is_optional=False)
        return caption

    def _retranslate(self) -> None:
        """Replace the texts that were written in the language before."""
        self._warnings = []
        for activity in filter(None, (self._set_aside, self.main_game, *self._stack)):
            activity.retranslate()

    def take_trigger(self) -> AnimationTrigger | None:
        """Return why the scene last changed, and forget it, so that it is animated only once."""
        trigger, self.activity.trigger = self.activity.trigger, None
        return trigger

    def actions(self) -> Actions:
        """Return the commands that work now: the controller's own, and the activity's."""
        actions = {Command.NEW: Action(self.new_game), Command.DAILY: Action(self.daily)}
        for level, command in LEVEL_COMMANDS.items():
            actions[command] = Action(partial(self.choose_level, level), level == self.next_level)
        if self.last_game or (self._set_aside and _is_worth_a_review(self._set_aside)):
            actions[Command.REVIEW] = Action(self._review_last_game)
        if self._set_aside and not self._stack:
            actions[Command.UNDO] = Action(self._bring_back)
        if not self.activity.scene().paused:
            actions[Command.COPY] = Action(self._copy_position)
        if self._stack:
            actions[Command.BACK] = Action(self._close_activity)
        return actions | self.activity.actions()

    # The next game

    @property
    def mode(self) -> Mode:
        return self.store.settings.get(self._mode_setting)

    @property
    def custom_field(self) -> Field:
        """Return the Custom field from the settings, with no more mines than it may have."""
        settings = self.store.settings
        width, height = settings.custom_width, settings.custom_height
        return Field(width, height, min(settings.custom_mines, custom_mines(width, height)[-1]))

    def new_game(self) -> None:
        """Leave every other activity, and start a new game.

        If a game under way was waiting underneath, show that instead. The player should never give
        up a game without seeing it.
        """
        has_waited = bool(self._stack) and self.main_game.game.is_under_way
        while self._stack:
            self.go_back()
        if has_waited:
            self.main_game.advisor.say(_("Your game has waited for you."))
        else:
            self.swap(GameActivity.undealt(self, self._next_field, self.next_level))

    def _bring_back(self) -> None:
        """Go on with the game that was set aside, as if no new one had been started."""
        earlier, self._set_aside = self._set_aside, None
        if earlier is None:
            return
        self.main_game.leave()
        self.main_game, game = earlier, earlier.game
        if game.conditions.origin.counts or game.level in LEVELS:
            self.next_level, self._next_field = game.level, earlier.field
            self.store.settings.level = game.level
        earlier.resume()

    def _give_up_set_aside(self) -> None:
        """Count the game that was set aside as given up, if there is one."""
        earlier, self._set_aside = self._set_aside, None
        self.main_game.give_up_earlier = None
        if earlier is not None:
            self._leave(earlier)

    def take_game_to_review(self) -> Record | None:
        """Return the last game. One that was set aside is given up, as a review shows its mines."""
        self._give_up_set_aside()
        return self.last_game

    def reset_statistics(self) -> None:
        """Erase the statistics, with the game that was set aside, which would be counted later."""
        self._give_up_set_aside()
        self.store.reset_statistics()

    def _review_last_game(self) -> None:
        if record := self.take_game_to_review():
            self.review(record)

    def choose_level(self, level: str) -> None:
        """Remember the level, and start a new game on it."""
        self.store.settings.level = level
        self.next_level, self._next_field = level, LEVELS.get(level, self.custom_field)
        self.new_game()

    def choose_custom(self, field: Field) -> None:
        """Remember the Custom field, and start a new game on it."""
        settings = self.store.settings
        with settings.batch():
            settings.custom_width, settings.custom_height, settings.custom_mines = field
            self.choose_level(CUSTOM)

    def choose_mode(self, mode: Mode) -> None:
        """Set the mode of the next game. A game whose mines are laid keeps its mode."""
        self.store.settings.set(self._mode_setting, mode)
        if self.main_game.is_dealt:
            notice = _("The next game’s mode is {mode}.").format(mode=mode.label)
            self.main_game.advisor.say(join_sentences(notice, mode.promise))
        else:
            self.main_game.drop_waiting_moves()
            self.main_game.advisor.say(mode.promise)

    def name_best_time(self, name: str) -> None:
        """Put a name on `new_best`, and remember the name for later best times."""
        best, self.new_best = self.new_best, None
        if best is not None:
            self.store.settings.name = player_name(name)
            self.store.name_time(best.category, best.game, self.store.settings.name)

    # Other activities. Each is imported on first use, which keeps start-up quick.

    def open(self, content: Content) -> None:
        """Play a board, review a replay or study a position. Raise ValueError if that fails."""
        from minesweeper.controller.files.open_content import show

        show(self, content)

    def load(self, read: Callable[[], Content]) -> None:
        """Open what `read` returns, as `open` does. The reading may take long."""
        prepare(self, read, self.open)

    def paste(self, text: str) -> None:
        """Open pasted text as `open` does. Raise ValueError, with the cause, if that fails."""
        from minesweeper.formats import read_pasted

        self.load(partial(read_pasted, text))

    def _copy_position(self) -> None:
        from minesweeper.controller.files.open_content import position_text

        self.copy(position_text(self.activity.scene()))
        self.activity.note_copy()

    def review(self, record: Record, why_lost: bool = False) -> None:
        from minesweeper.controller.review.activity import ReviewActivity

        self.check_fit(record.board.field)
        prepare(self, partial(ReviewActivity, self, record, why_lost), self.push)

    def learn(self, lesson: int) -> None:
        """Show the lesson with this index."""
        from minesweeper.controller.practice.lesson import LessonActivity

        self.push(LessonActivity(self, lesson))

    def daily(self, day: date | None = None) -> None:
        from minesweeper.controller.daily.activity import DailyActivity

        # Leave first, because an open daily board may hold the lock on the game that is wanted.
        self._leave_every(DailyActivity)
        self.push(DailyActivity.of_day(self, day))

    def practise(self, topic: Topic, on_close: Callable[[], object] | None = None) -> None:
        """Start puzzles or the Sprint. If the player leaves with Close, call `on_close`."""
        from minesweeper.coach.puzzles.topics import Mix
        from minesweeper.controller.practice.puzzle import PuzzleActivity
        from minesweeper.controller.practice.sprint import SprintActivity

        self.push(SprintActivity(self) if topic is Mix.SPRINT else PuzzleActivity(self, topic))
        if on_close is not None:
            self._on_close[self.activity] = on_close

    def push(self, activity: Activity) -> None:
        self._remember_for_review(self.activity, is_left=False)
        if self.activity.pause() and not self.activity.stays_paused:
            self._paused_while_hidden.add(self.activity)
        # Keep one activity of each class, so that going back and forth does not grow the stack.
        self._leave_every(type(activity))
        self._stack.append(activity)

    def _leave_every(self, kind: type[Activity]) -> None:
        """Leave every activity of exactly this class, wherever it is in the stack."""
        for earlier in [each for each in self._stack if type(each) is kind]:
            self._stack.remove(earlier)
            self._leave(earlier)

    def swap(self, activity: Activity) -> None:
        if self._stack:
            self._leave(self.activity)
            self._stack[-1] = activity
            return
        assert isinstance(activity, GameActivity)
        if self.main_game.game.is_under_way:  # The key may have been a slip.
            self._give_up_set_aside()
            self._set_aside, self._warnings = self.main_game, []
            self.main_game.pause()
        else:
            self._leave(self.main_game)
        self.main_game = activity
        activity.give_up_earlier = self._give_up_set_aside if self._set_aside else None

    def push_or_swap(self, game: Activity) -> None:
        if self._stack or self.main_game.game.is_under_way:
            self.push(game)
        else:
            self._give_up_set_aside()
            self.swap(game)

    def go_back(self) -> None:
        self._leave(self._stack.pop())
        if not self.activity.stays_paused:
            self.resume_after_hiding()

    def _close_activity(self) -> None:
        on_close = self._on_close.get(self.activity)
        self.go_back()
        if on_close is not None:
            on_close()

    def _leave(self, activity: Activity) -> None:
        self._on_close.pop(activity, None)
        self._warnings = []
        self._remember_for_review(activity, is_left=True)
        self._paused_while_hidden.discard(activity)
        activity.leave()

    def _remember_for_review(self, activity: Activity, is_left: bool) -> None:
        """If the activity is a game that can be reviewed, make it the one that Review opens.

        `is_left` says that the player is leaving it for good, and is not just covering it.
        """
        if not isinstance(activity, GameActivity) or not activity.is_dealt:
            return
        # A daily board that is left can be resumed later, so a review must not show its mines.
        is_given_up = is_left and activity.game.conditions.origin is not Origin.DAILY
        if activity.play.is_over or (is_given_up and _is_worth_a_review(activity)):
            self.last_game = activity.game.record

    # Background work

    @property
    def has_background_work(self) -> bool:
        """Return whether there is background work to do. It waits while a clock is running."""
        return self.activity.ms_to_wake is None and self._background_work.is_pending

    def do_background_work(self) -> None:
        """Do one short step of the store's recovery, or of analysing past games."""
        self._background_work.step()

    @property
    def analyser(self) -> Analyser:
        return self._background_work.analyser

    # Hiding and closing

    def pause_while_hidden(self) -> None:
        """Pause the activity because the player can no longer see it."""
        if self.activity.pause():
            self._paused_while_hidden.add(self.activity)

    def resume_after_hiding(self) -> None:
        """Resume the activity, if it was paused only because the player could not see it."""
        if self.activity in self._paused_while_hidden:
            self._paused_while_hidden.remove(self.activity)
            self.activity.resume()

    def close(self) -> None:
        """Save the games that are under way, and close the store."""
        self._give_up_set_aside()
        for activity in (*self._stack, self.main_game):
            activity.close()
        self._background_work.close()
        self.store.close()


def _is_worth_a_review(given_up: GameActivity) -> bool:
    """Return whether a game had more than one move. One click is only a try for a good opening."""
    return given_up.play.effective_count > 1
