"""What both front ends drive: the current game, the choice of the next, dealing and help.

A front end calls a method, then draws what the properties say. While `busy` is true it also
calls `work`, and whenever `game.ms_to_tick` has passed it calls `game.save`.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.controller.advisor import Advice, Advisor, start
from minesweeper.controller.live_game import LiveGame
from minesweeper.core.board import Board
from minesweeper.core.field import CUSTOM, LEVELS, Cell, Field, custom_mines
from minesweeper.core.mode import Mode, Origin
from minesweeper.core.play import Play, mines_left
from minesweeper.core.record import Record, Verb
from minesweeper.core.text import MAX_NAME, harmless, seconds_text, sentence
from minesweeper.core.tiles import COVERED, FLAG, Highlight
from minesweeper.store import Store
from minesweeper.store.gamefile import SavedGame
from minesweeper.store.scores import Table
from minesweeper.store.settings import ANONYMOUS

if TYPE_CHECKING:
    from minesweeper.solver.task import Task

# Long enough for nearly any board of the three levels, so that a quick second click finds one.
_DEAL_AT_ONCE_SECONDS = 0.15


class Launch(NamedTuple):
    """What the command line asks for. Asking for nothing resumes the saved game."""

    record: Record | None = None  # A board to play, or a replay for the front end to show.
    field: Field | None = None
    seed: int | None = None
    no_guess: bool = False
    custom: bool = False  # The field was given by its size, not as a level.


class Controller:
    def __init__(
        self,
        store: Store,
        launch: Launch,
        *,
        terminal: bool = False,
        fits: Callable[[Field], bool] = lambda field: True,
        now: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.store = store
        self.advisor = Advisor()
        self.odds_shown = False
        self.too_dense = ""  # Why no no-guess board could be dealt, until the player answers.
        self._now = now
        self._mode_setting = "terminal_mode" if terminal else "mode"
        self.no_guess: bool = (
            launch.no_guess or getattr(store.settings, self._mode_setting).needs_no_guess
        )
        self.next_level = store.settings.level
        self._next_field = LEVELS.get(self.next_level, self.custom_field)
        if launch.field is not None:
            self._next_field = launch.field
            self.next_level = CUSTOM if launch.custom else _level_of(launch.field)
        self._seed = launch.seed
        self._deal_task: Task[Board] | None = None
        self._deal_at: Cell = (0, 0)
        self._marked_start: Cell | None = None
        self._warnings: list[str] = []
        self.is_dealt = False
        self.game = self._undealt_game()
        if launch.record is not None and not launch.record.moves:
            self.open_board(launch.record.board)
        elif launch == Launch() and (
            found := store.resume(lambda record: fits(record.board.field))
        ):
            slot, saved = found
            self.game, self.is_dealt = LiveGame(store, now, saved, slot), True
            if saved.record.origin.counts:
                self.next_level, self._next_field = saved.level, self.field

    # What there is to show

    @property
    def play(self) -> Play:
        return self.game.play

    @property
    def field(self) -> Field:
        return self.play.field if self.is_dealt else self._next_field

    @property
    def table(self) -> Table:
        """The mode and level of this game."""
        no_guess = self.game.about.mode.needs_no_guess if self.is_dealt else self.no_guess
        return Table(Mode.NO_GUESS if no_guess else Mode.CLASSIC, self.game.level)

    @property
    def custom_field(self) -> Field:
        settings = self.store.settings
        width, height = settings.custom_width, settings.custom_height
        return Field(width, height, min(settings.custom_mines, custom_mines(width, height)[-1]))

    @property
    def counter(self) -> int:
        return mines_left(self.field, self.play.tiles)

    @property
    def busy(self) -> bool:
        return self._deal_task is not None or self.advisor.busy

    @property
    def highlights(self) -> Mapping[Cell, Highlight]:
        if (advice := self.advisor.advice) and advice.highlights:
            return advice.highlights
        if self._marked_start is not None and self.play.status == "ready":
            return {self._marked_start: Highlight.START}
        return {}

    @property
    def headline(self) -> str:
        """How the game ended, if it has."""
        if self.play.status == "won":
            return f"You won in {seconds_text(self.game.ms)} s!"
        return f"You lost after {seconds_text(self.game.ms)} s." if self.play.is_over else ""

    @property
    def message(self) -> Advice:
        """The hint, the verdict, or what else the player should know now."""
        about = self.game.about
        if self._deal_task is not None:
            return Advice("Dealing a board that needs no guess…")
        if advice := self.advisor.advice:
            return advice
        if self.busy:
            return Advice("Thinking…")
        if self.play.status == "won" and about.origin.is_known:
            return Advice("A retry, a seed or a board from a file is not counted.")
        if self.play.status == "won" and about.helped:
            return Advice("A game with help sets no best time.")
        if not self.odds_shown or self.play.is_over:
            return Advice()
        if not self.is_dealt:
            return Advice("The first click is always safe. The odds appear after it.")
        caveat = (
            " They assume a random layout, not a no-guess one." if about.mode.needs_no_guess else ""
        )
        return Advice(self.advisor.odds_refusal or f"The odds of a mine, in per cent.{caveat}")

    @property
    def warnings(self) -> list[str]:
        """Trouble with the stored data. It stands until the next game, so as to be seen."""
        self._warnings += self.store.take_notices()
        return self._warnings

    # Starting and leaving a game

    def new_game(self) -> None:
        self._leave_game()
        self.game, self.is_dealt = self._undealt_game(), False

    def choose_level(self, level: str) -> None:
        self.store.remember(level=level)
        self.next_level, self._next_field = level, LEVELS.get(level, self.custom_field)
        self.new_game()

    def choose_custom(self, field: Field) -> None:
        self.store.remember(
            custom_width=field.width, custom_height=field.height, custom_mines=field.mines
        )
        self.choose_level(CUSTOM)

    def set_no_guess(self, wanted: bool) -> None:
        """A game under way keeps its board, and its mode."""
        self.no_guess = wanted
        self.store.remember(**{self._mode_setting: Mode.NO_GUESS if wanted else Mode.CLASSIC})
        self.stop_dealing()
        if self.game.is_under_way:
            self.advisor.say(f"No Guessing is {'on' if wanted else 'off'} from the next game.")

    def open_board(self, board: Board, start: Cell | None = None, no_guess: bool = False) -> None:
        """Play a known board, with `start` marked as the cell to begin at."""
        self._leave_game()
        saved = SavedGame(
            Record(board, mode=Mode.NO_GUESS if no_guess else Mode.CLASSIC, origin=Origin.RETRY),
            _level_of(board.field),
        )
        self.game, self.is_dealt = LiveGame(self.store, self._now, saved), True
        self._marked_start = None if start in board.mines else start

    def retry(self) -> None:
        if self.is_dealt:
            start = self._marked_start or self.play.first_click
            self.open_board(self.play.board, start, self.game.about.mode.needs_no_guess)

    def name_best(self, name: str) -> None:
        """Put a name to `game.new_best`."""
        best, self.game.new_best = self.game.new_best, None
        if best is not None:
            self.store.name_time(best.table, best.game, harmless(name[:MAX_NAME]) or ANONYMOUS)

    def close(self) -> None:
        self._stop_solver()
        self.game.put_away()
        self.store.close()

    def _undealt_game(self) -> LiveGame:
        # A board without mines stands in until the first click, so that flags can go on it.
        blank = Board(self._next_field.width, self._next_field.height, ())
        saved = SavedGame(
            Record(blank, origin=Origin.DEALT if self._seed is None else Origin.SEED),
            self.next_level,
        )
        return LiveGame(self.store, self._now, saved)

    def _leave_game(self) -> None:
        self._stop_solver()
        self.game.abandon()
        # Odds left on would cost the next game its best time without anyone asking for them.
        self.odds_shown = False
        self._seed = self._marked_start = None
        self._warnings = []

    def _stop_solver(self) -> None:
        self.stop_dealing()
        self.advisor.dismiss()
        self.advisor.track_odds(None)

    # Moves. Each returns whether the board changed.

    def open(self, cell: Cell | None) -> bool:
        """None is a click off the board, which only counts as a click."""
        if self.is_dealt or cell is None or self.tile(cell) == FLAG:
            return self._move(Verb.OPEN, cell)
        self.stop_dealing()
        self._deal_at = cell
        if not self.no_guess:
            return self.deal_classic()
        field, seed = self.field, self._seed
        self._deal_task = start(lambda: _no_guess_board(field, cell, seed))
        return self.work(_DEAL_AT_ONCE_SECONDS)

    def chord(self, cell: Cell) -> bool:
        return self._move(Verb.CHORD, cell)

    def open_or_chord(self, cell: Cell) -> bool:
        return self.chord(cell) if self.tile(cell) < COVERED else self.open(cell)

    def mark(self, cell: Cell, question_marks: bool = True) -> bool:
        verb = self.play.next_mark(cell, question_marks and self.store.settings.marks)
        return self._move(verb, cell)

    def undo(self) -> bool:
        return self.play.can_undo and self._move(Verb.UNDO, None)

    def redo(self) -> bool:
        return self.play.can_redo and self._move(Verb.REDO, None)

    def tile(self, cell: Cell) -> int:
        return self.play.tiles[self.field.index_of(cell)]

    def _move(self, verb: Verb, cell: Cell | None) -> bool:
        if not self.game.move(verb, cell):
            return False
        self.stop_dealing()
        self.advisor.dismiss()
        self._track_odds()
        if self.play.status == "lost":
            self.advisor.judge(self.play)
        return True

    # Dealing

    def work(self, seconds: float) -> bool:
        """Give the solver that long. True if that dealt the board and made the first move."""
        task = self._deal_task
        if task is None:
            self.advisor.work(seconds)
        elif task.run_for(seconds):
            self._deal_task = None
            try:
                board = task.result()
            except ValueError as refusal:
                self.too_dense = sentence(refusal)
            else:
                return self._lay(board, no_guess=True)
        return False

    def deal_classic(self) -> bool:
        """Make the first click on a classic board: also the way on from `too_dense`."""
        board = Board.random(*self.field, start=self._deal_at, seed=self._seed)
        return self._lay(board, no_guess=False)

    def stop_dealing(self) -> None:
        if self._deal_task is not None:
            self._deal_task.drop()
        self._deal_task, self.too_dense = None, ""

    def _lay(self, board: Board, no_guess: bool) -> bool:
        self.game.lay(board, no_guess)
        self.is_dealt = True
        return self._move(Verb.OPEN, self._deal_at)

    # Help

    def hint(self) -> None:
        if self.game.paused or self.play.is_over:
            return
        if not self.is_dealt:
            self.advisor.say("Start anywhere: the first click is always safe.")
        elif self._marked_start is not None and self.play.status == "ready":
            self.advisor.say("Start at the marked cell, where the first click was.")
        else:
            self.game.take_help()
            self.advisor.hint(self.play.position, self.play.last_cell)

    def toggle_odds(self) -> None:
        self.odds_shown = not self.odds_shown
        self._track_odds()

    def _track_odds(self) -> None:
        shown = self.odds_shown and self.is_dealt and not self.play.is_over
        if shown:
            self.game.take_help()
        self.advisor.track_odds(self.play.position if shown else None)


def _level_of(field: Field) -> str:
    return next((name for name, level in LEVELS.items() if level == field), CUSTOM)


def _no_guess_board(field: Field, cell: Cell, seed: int | None) -> Board:
    from minesweeper.solver.deal.dealer import no_guess_board

    return no_guess_board(*field, start=cell, seed=seed)
