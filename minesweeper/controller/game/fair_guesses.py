"""This module deals with forced guesses while a game is played.

In Fair Guesses, the solver checks each move first, and moves the mines if a forced guess would
lose. In Classic, the first loss to a forced guess brings a tip about the other modes. The solver is
imported only when a move needs it.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from minesweeper.controller.activity import ActivityHost
from minesweeper.controller.game.live import LiveGame
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.position import Position
from minesweeper.language import N_, _
from minesweeper.solver.task import Task

if TYPE_CHECKING:
    from minesweeper.solver.deal.fair import FairResult

# Nearly every check ends well within this time, so the cell opens in the same frame as the click.
AT_ONCE_SECONDS = 0.05

_FORCED = N_("That was a forced guess, which cannot lose.")
_MINE_HAD_TO_STAY = N_("The mine had to stay, to fit the moves that you took back.")
_TOO_COMPLEX = N_("The position was too complex to work out, so the board was left as it was.")
_MODES_IN_WINDOW = N_("To rule luck out, try Fair Guesses or No Guessing in Game > Mode.")
_MODES_IN_TERMINAL = N_("To rule luck out, set the menu’s Mode to Fair Guesses or No Guessing.")


class FairGuesses:
    """Every move of a game passes through here, and waits if the solver must check it first."""

    def __init__(
        self, host: ActivityHost, game: LiveGame, make: Callable[[Verb, Cell | None], bool]
    ) -> None:
        """`make` should make a move, and return whether that changed the board."""
        self._remark = ""  # In English. The `remark` property translates it.
        self._host, self._game, self._make = host, game, make
        # The first of these moves is being checked, and the others wait behind it.
        self._waiting: list[tuple[Verb, Cell | None]] = []
        self._check_task: Task[FairResult] | None = None
        self._was_forced_task: Task[bool] | None = None

    @property
    def remark(self) -> str:
        """Return what to say about the last move that changed the board, if anything."""
        return _(self._remark) if self._remark else ""

    @property
    def busy(self) -> bool:
        """Return whether the solver is still working on a move."""
        return self._check_task is not None or self._was_forced_task is not None

    def submit(self, verb: Verb, cell: Cell | None) -> None:
        """Make a move, or queue it if the solver is still checking an earlier one."""
        self._waiting.append((verb, cell))
        if self._check_task is None:
            self._make_waiting_moves(AT_ONCE_SECONDS)

    def work(self, seconds: float) -> None:
        """Let the solver work for about that long."""
        if self._was_forced_task is None:
            self._make_waiting_moves(seconds)
        elif self._was_forced_task.run_for(seconds):
            was_forced, self._was_forced_task = self._was_forced_task.result(), None
            if was_forced:
                self._remark = _MODES_IN_TERMINAL if self._host.is_terminal else _MODES_IN_WINDOW
                self._host.store.settings.modes_mentioned = True

    def drop(self) -> None:
        """Cancel the solver's work, and forget the moves that are still waiting."""
        for task in (self._check_task, self._was_forced_task):
            if task is not None:
                task.drop()
        self._waiting, self._check_task, self._was_forced_task = [], None, None

    def _make_waiting_moves(self, seconds: float) -> None:
        """Make the waiting moves in order, until one needs more than `seconds` to check."""
        while self._waiting:
            play = self._game.play
            # The first click is no guess: it is safe, or it was marked.
            cells = play.targets(*self._waiting[0]) if play.status == "playing" else []
            if not cells or self._game.conditions.mode is not Mode.FAIR:
                self._make_unchecked_move(cells)
                continue
            from minesweeper.solver.deal.fair import apply_fair_guesses

            seed = self._game.setup.seed
            self._check_task = self._check_task or Task(
                partial(apply_fair_guesses, play, cells, seed)
            )
            if not self._check_task.run_for(seconds):
                return
            task, self._check_task = self._check_task, None
            self._make_checked_move(task.result())

    def _make_checked_move(self, result: FairResult) -> None:
        """Make the first waiting move, after moving the mines if the solver says so."""
        from minesweeper.solver.deal.fair import FairOutcome

        if result.outcome is FairOutcome.SPARED:
            self._game.replace_mines(result.board)
        self._make(*self._waiting.pop(0))
        if self._game.play.status == "lost":
            remarks = {FairOutcome.SETTLED: _MINE_HAD_TO_STAY, FairOutcome.TANGLED: _TOO_COMPLEX}
        else:
            remarks = {FairOutcome.SPARED: _FORCED}
        self._remark = remarks.get(result.outcome, "")

    def _make_unchecked_move(self, cells: list[int]) -> None:
        """Make the first waiting move, which opens `cells`, on the board as it is.

        If it loses a Classic game, start finding out whether it was a forced guess.
        """
        game, was_forced_task = self._game, None
        is_fatal = not game.play.board.mined.isdisjoint(cells)
        is_classic = game.conditions.mode is Mode.CLASSIC
        if is_fatal and is_classic and not self._host.store.settings.modes_mentioned:
            was_forced_task = Task(partial(_is_forced, game.play.position, cells))
        if self._make(*self._waiting.pop(0)):
            if self._was_forced_task is not None:
                self._was_forced_task.drop()
            self._remark, self._was_forced_task = "", was_forced_task


def _is_forced(position: Position, cells: list[int]) -> bool:
    """Return whether opening `cells` in this position is a forced guess."""
    from minesweeper.solver.odds.judgement import Judge, MoveKind

    return Judge(position).opening(cells).kind is MoveKind.FORCED
