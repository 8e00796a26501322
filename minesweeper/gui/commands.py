"""What the menus and keys do. Dialogs, replays and lessons load only when first asked for."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.controller.scene import NEW_GAME
from minesweeper.core.record import Record
from minesweeper.gui import dialogs

if TYPE_CHECKING:
    from minesweeper.controller.lesson_activity import Learning
    from minesweeper.controller.replay_activity import Watching
    from minesweeper.gui.window import Window


class Commands:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._controller = window.controller
        self._watching: Watching | None = None
        self._learning: Learning | None = None
        self._finished: Record | None = None

    @property
    def is_playing(self) -> bool:
        return self._window.activity is self._window.playing

    @property
    def watching(self) -> Watching | None:
        """The replay that has the window, if one has."""
        return self._watching if self._watching is self._window.activity else None

    @property
    def learning(self) -> Learning | None:
        return self._learning if self._learning is self._window.activity else None

    # Games

    def start(self, begin: Callable[[], None]) -> None:
        """Start a game by one of the controller's methods."""
        self._finished = self.last_finished
        self._window.switch(self._window.playing)
        self._window.hand.let_go()
        begin()
        self._window.looks.problems.clear()
        self._window.refresh(NEW_GAME)

    def new_game(self) -> None:
        self.start(self._controller.new_game)

    def press_face(self) -> None:
        """In a replay or a lesson the face starts that again, and leaves the game alone."""
        if self.watching:
            self.watch(self.watching.timeline.record)
        elif self.learning:
            self.learn(self.learning.number)
        else:
            self.new_game()

    @property
    def can_retry(self) -> bool:
        return bool(self.watching) or (self.is_playing and self._controller.is_dealt)

    def retry(self) -> None:
        if self.watching:
            play = self.watching.timeline.final
            self.start(lambda: self._controller.open_board(play.board, play.first_click))
        else:
            self.start(self._controller.retry)

    @property
    def can_undo(self) -> bool:
        return self._is_at_the_board and self._controller.play.can_undo

    @property
    def can_redo(self) -> bool:
        return self._is_at_the_board and self._controller.play.can_redo

    def redo(self) -> None:
        self._window.moved(self._controller.play.last_cell if self._controller.redo() else None)

    @property
    def can_hint(self) -> bool:
        return self.learning.can_hint if self.learning else self._window.activity.takes_moves

    def hint(self) -> None:
        (self.learning or self._controller).hint()

    @property
    def can_show_odds(self) -> bool:
        return bool(self.watching) or (self.is_playing and self._window.activity.takes_moves)

    @property
    def odds_shown(self) -> bool:
        return (self.watching or self._controller).odds_shown

    def toggle_odds(self) -> None:
        (self.watching or self._controller).toggle_odds()

    def toggle(self, setting: str) -> None:
        store = self._window.store
        store.remember(**{setting: not getattr(store.settings, setting)})

    def toggle_sound(self) -> None:
        self.toggle("sound")
        if self._window.store.settings.sound:
            self._window.speaker.prepare()
            self._window.speaker.play("flag")

    def escape(self) -> None:
        if self.is_playing:
            self._controller.stop_dealing()
            self._controller.advisor.dismiss()
        else:
            self._window.switch(self._window.playing)

    @property
    def _is_at_the_board(self) -> bool:
        return self.is_playing and not self._controller.game.paused

    # Pausing

    @property
    def can_pause(self) -> bool:
        return bool(self.watching) or (self.is_playing and self._controller.game.is_under_way)

    @property
    def is_paused(self) -> bool:
        if self.watching:
            return not self.watching.running
        return self.is_playing and self._controller.game.paused

    def toggle_pause(self) -> None:
        if self.watching:
            self.watching.toggle_running()
        elif self.is_paused:
            self.go_on()
        else:
            self._window.hand.let_go()
            self._controller.game.pause()

    def halt(self) -> bool:
        """Pause whatever is running. False if nothing was."""
        self._controller.stop_dealing()
        running = self.can_pause and not self.is_paused
        if running:
            self.toggle_pause()
        return running

    def go_on(self) -> None:
        self._controller.game.resume()

    # Replays and lessons

    @property
    def last_finished(self) -> Record | None:
        game = self._controller.game
        return game.record if game.play.is_over else self._finished

    def watch(self, record: Record | None) -> None:
        from minesweeper.controller.replay_activity import Watching
        from minesweeper.gui.controls import ReplayBar

        if record is not None:
            self._watching = Watching(record, self._window.now)
            self._window.switch(self._watching, ReplayBar(self._window, self._watching))
            self._window.refresh()

    def learn(self, number: int) -> None:
        from minesweeper.controller.lesson_activity import Learning
        from minesweeper.gui.controls import LessonBar

        self._learning = Learning(number)
        self._window.switch(self._learning, LessonBar(self._window, self._learning))
        self._window.refresh(NEW_GAME)

    def next_lesson(self) -> None:
        if self.learning and not self.learning.is_last:
            self.learn(self.learning.number + 1)
        else:
            self.escape()

    # Dialogs

    def ask_what_is_due(self) -> None:
        """A move can leave a question: a name for a best time, or a field too dense to deal."""
        if self._window.dialogs or self._window.is_closed:
            return
        if self._controller.game.new_best is not None:
            dialogs.ask_name(self._window)
        elif self._controller.too_dense:
            dialogs.offer_classic(self._window)
