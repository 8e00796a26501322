"""One game while it is played: on the clock, saved after each move, and counted once."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import NamedTuple

from minesweeper.core.record import pointer_path
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Move, Point, Press, Record, Verb
from minesweeper.core.record.stopwatch import Stopwatch, led_seconds
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.store.ini.scores import Category
from minesweeper.store.saved.save_file import SaveFile
from minesweeper.store.store import Store


class NewBestTime(NamedTuple):
    table: Category
    game: str
    rank: int
    ms: int


class LiveGame:
    def __init__(
        self, store: Store, now: Callable[[], float], game: SavedGame, slot: SaveFile | None = None
    ) -> None:
        self.play = GameState(game.record.board, game.record.moves)
        self.level = game.level
        self.conditions = game.record._replace(moves=(), path=())  # The record but for its moves.
        self.setup = game._replace(record=self.conditions)  # Its day, start and seed.
        self.best_before: int | None = None  # The time that a counted win had to beat.
        self.new_best: NewBestTime | None = None  # Stored already, under the last name given.
        self._store = store
        self._slot = slot or store.new_slot()
        self._path = pointer_path.bounded(game.record.path)
        self._watch = Stopwatch(now, game.ms)
        self._counted = game.counted
        self._figures = 0, ""  # The number of moves that they were worked out for, and their text.

    @property
    def record(self) -> Record:
        player = self._store.settings.name
        return self.conditions._replace(
            moves=tuple(self.play.moves), path=tuple(self._path), player=player
        )

    @property
    def is_under_way(self) -> bool:
        return self.play.first_click is not None and not self.play.is_over

    @property
    def paused(self) -> bool:
        return self.is_under_way and not self._watch.running

    @property
    def ms(self) -> int:
        return self._watch.ms

    @property
    def seconds(self) -> int:
        """What the timer shows."""
        return 0 if self.play.first_click is None else led_seconds(self.ms)

    @property
    def ms_to_tick(self) -> int | None:
        """Until the clock's next whole second. None while it stands."""
        return 1000 - self.ms % 1000 if self._watch.running else None

    @property
    def figures_text(self) -> str:
        """Worked out once for each ending, since every redraw asks and a huge board is slow."""
        from minesweeper.core.metrics.basic import figures

        if self._figures[0] != len(self.play.moves):
            self._figures = len(self.play.moves), str(figures(self.play))
        return self._figures[1]

    def lay(self, board: Board, mode: Mode) -> None:
        """Put the mines under the marks that were made before the first click."""
        self.conditions = self.conditions._replace(board=board, mode=mode)
        self.setup = self.setup._replace(undealt=None)
        self.play = GameState(board, self.play.effective_moves)

    def replace_mines(self, board: Board) -> None:
        """Swap in a layout that fits every move so far. It is saved with the next move."""
        self.conditions = self.conditions._replace(board=board)
        self.play = GameState(board, self.play.moves)

    def move(self, verb: Verb, cell: Cell | None) -> bool:
        """True if the board changed."""
        move = Move(self.ms, verb, cell)
        if self.paused or not self.play.apply(move):
            return False
        if self.play.first_click is None:
            self.save()
            return True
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
        """Note where the pointer is, for the replay."""
        if self.play.first_click is None:
            self._path = [Point(0, x, y, press)]
        elif self._watch.running:
            pointer_path.extend(self._path, Point(self.ms, x, y, press))

    def take_help(self) -> None:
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
        """Also called each second, so that a kill costs no more of the clock than that."""
        if self.is_under_way or self._has_early_marks:
            self._store.save(self._slot, self._saved())

    def put_away(self) -> None:
        """Leave the game for a later start to resume."""
        self.pause()
        self._slot.release()

    def abandon(self) -> None:
        if self.conditions.origin is Origin.DAILY and not self._counted:
            self.put_away()  # The day's first try waits to be taken up again.
        elif self.is_under_way:
            self._finish()
        else:
            self._slot.discard()

    @property
    def _has_early_marks(self) -> bool:
        """Before the first click. A bare board is only saved if it knows its mines to come."""
        can_resume = bool(self.play.board.mined) or self.setup.undealt is not None
        return self.play.first_click is None and bool(self.play.moves) and can_resume

    def _finish(self) -> None:
        game, table = self._saved(), Category(self.conditions.mode, self.level)
        counts = self.play.status == "won" and self.conditions.origin.counts and not self._counted
        self.best_before = self._store.best_ms(table, self.play.field) if counts else None
        self._counted, self.new_best = True, None
        if rank := self._store.finish(self._slot, game, self.play):
            self.new_best = NewBestTime(table, self._slot.id, rank, game.ms)
        # An undo goes on in a new slot, since this one's id now belongs to a past game.
        self._slot = self._store.new_slot()

    def _saved(self) -> SavedGame:
        return self.setup._replace(record=self.record, ms=self.ms, counted=self._counted)
