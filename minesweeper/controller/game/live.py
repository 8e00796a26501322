"""This module times a game while it is played, saves it after each move, and counts it once."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import NamedTuple

from minesweeper.core.metrics.basic import Counts, counts_of
from minesweeper.core.record import pointer_path
from minesweeper.core.record.buttons import ButtonEvent, ButtonLog, EventKind
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Move, Point, Press, Record, Verb
from minesweeper.core.record.stopwatch import Stopwatch, timer_seconds
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.store.ini.scores import Best, Category
from minesweeper.store.saved.save_file import SaveFile
from minesweeper.store.store import Store


class NewBestTime(NamedTuple):
    """This describes a time that has just entered a top ten. Rank 1 is the fastest."""

    category: Category
    game: str
    rank: int
    ms: int


class LiveGame:
    """A live game joins a game's state to its stopwatch, its save file and the statistics."""

    def __init__(
        self,
        store: Store,
        now: Callable[[], float],
        game: SavedGame,
        save_file: SaveFile | None = None,
    ) -> None:
        self.play = GameState(game.record.board, game.record.moves)
        self.level = game.level
        # This is the record without its moves: the board, the mode, the origin and any help.
        self.conditions = game.record._replace(moves=(), path=(), buttons=())
        self.setup = game._replace(record=self.conditions)  # This holds the day, start and seed.
        self.best_before: Best | None = None  # After a counted win, the player's best before it.
        self.new_best: NewBestTime | None = None  # It is stored at once, under the last name.
        self._store = store
        self._save_file = save_file or store.new_save_file()
        self._path = pointer_path.thinned(game.record.path)
        self._buttons = ButtonLog(game.record.buttons)
        self._now = now
        self._watch = Stopwatch(now, game.ms)
        self._counted = game.counted
        self._figures: Counts | None = None
        self._figures_move_count = 0  # How many moves `_figures` was worked out for.

    @property
    def record(self) -> Record:
        """Return the game so far, with its moves, the mouse's events and the player's name."""
        return self.conditions._replace(
            moves=tuple(self.play.moves),
            path=tuple(self._path),
            buttons=tuple(self._buttons.events),
            player=self._store.settings.name,
        )

    @property
    def is_under_way(self) -> bool:
        """Return whether the first click has been made and the game has not ended."""
        return self.play.first_click is not None and not self.play.is_over

    @property
    def paused(self) -> bool:
        return self.is_under_way and not self._watch.running

    @property
    def ms(self) -> int:
        return self._watch.ms

    @property
    def seconds(self) -> int:
        """Return the number that the timer shows."""
        return 0 if self.play.first_click is None else timer_seconds(self.ms)

    @property
    def ms_to_tick(self) -> int | None:
        """Return the milliseconds until the clock's next second, or None if it is stopped."""
        return 1000 - self.ms % 1000 if self._watch.running else None

    @property
    def figures_text(self) -> str:
        """Return the game's metrics as one line of text.

        They are worked out once for each ending, because every redraw asks and a huge board is
        slow.
        """
        if self._figures is None or self._figures_move_count != len(self.play.moves):
            self._figures, self._figures_move_count = counts_of(self.play), len(self.play.moves)
        return str(self._figures)

    def lay_mines(self, board: Board, mode: Mode) -> None:
        """Lay the mines at the first click, and keep any marks that were made before it."""
        self.conditions = self.conditions._replace(board=board, mode=mode)
        self.setup = self.setup._replace(undealt=None)
        self.play = GameState(board, self.play.effective_moves)

    def replace_mines(self, board: Board) -> None:
        """Switch to a layout that fits every move so far. It is saved with the next move."""
        self.conditions = self.conditions._replace(board=board)
        self.play = GameState(board, self.play.moves)

    def move(self, verb: Verb, cell: Cell | None) -> bool:
        """Make a move, save or finish the game, and return whether the board changed."""
        move = Move(self.ms, verb, cell)
        if self.paused or not self.play.apply(move):
            return False
        if self.play.first_click is None:
            self.save()
            return True
        self._buttons.start_clock()
        self.conditions = self.conditions._replace(
            started=self.conditions.started or time.time(),
            helped=self.conditions.helped or verb is Verb.UNDO,
        )
        if self.play.is_over:
            self._watch.stop(move.ms)
            self._finish()
        else:
            self._watch.start()
            self.save()
        return True

    def point(self, x: int, y: int, press: Press) -> None:
        """Record where the pointer is, for the replay."""
        if self.play.first_click is None:
            self._path = [Point(0, x, y, press)]
        elif self._watch.running:
            pointer_path.extend(self._path, Point(self.ms, x, y, press))

    def button(self, kind: EventKind, x: int, y: int) -> None:
        """Record that a mouse button went down or up, for the replay."""
        if self.play.first_click is None:
            self._buttons.add_early(ButtonEvent(round(self._now() * 1000), kind, x, y))
        elif self._watch.running:
            self._buttons.add(ButtonEvent(self.ms, kind, x, y))

    def take_help(self) -> None:
        """Mark the game as helped, so that it cannot set a best time."""
        if not self.conditions.helped:
            self.conditions = self.conditions._replace(helped=True)
            self.save()

    def pause(self) -> None:
        self._watch.stop()
        self.save()

    def resume(self) -> None:
        if self.is_under_way:
            self._watch.start()

    def save(self) -> None:
        """Save the game, if there is anything to resume.

        This is also called every second, so a crash loses at most a second of the clock.
        """
        if self.is_under_way or self._has_early_marks:
            self._store.save(self._save_file, self._saved())

    def save_for_later(self) -> None:
        """Pause and save the game, and let a later start or another window resume it."""
        self.pause()
        self._save_file.release()

    def abandon(self) -> None:
        """Give the game up. One that is under way counts as a loss, except for a daily board."""
        if self.conditions.origin is Origin.DAILY and not self._counted:
            self.save_for_later()  # The day's first try can always be resumed.
        elif self.is_under_way:
            self._finish()
        else:
            self._save_file.discard()

    @property
    def _has_early_marks(self) -> bool:
        """Return whether there are marks to save, although the first click has not been made.

        A board without mines can be resumed only if it knows how many it will get.
        """
        can_resume = bool(self.play.board.mined) or self.setup.undealt is not None
        return self.play.first_click is None and bool(self.play.moves) and can_resume

    def _finish(self) -> None:
        """Move the game into the history and the statistics, and note any new best time."""
        game, category = self._saved(), Category(self.conditions.mode, self.level)
        counts = self.play.status == "won" and self.conditions.origin.counts and not self._counted
        self.best_before = self._store.best(category.mode, self.play.field) if counts else None
        self._counted, self.new_best = True, None
        if rank := self._store.finish(self._save_file, game, self.play):
            self.new_best = NewBestTime(category, self._save_file.id, rank, game.ms)
        # After an undo the game needs a new save file, since this one's id is now a past game's.
        self._save_file = self._store.new_save_file()

    def _saved(self) -> SavedGame:
        return self.setup._replace(record=self.record, ms=self.ms, counted=self._counted)
