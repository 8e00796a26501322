"""Forced guesses in a game under way: spared in Fair Guesses, and in Classic a reason to try it.

Every move of a game passes through here. The solver loads only when a move needs it.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from minesweeper.controller.activity import ActivityHost
from minesweeper.controller.advisor import start
from minesweeper.controller.game.live import LiveGame
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.position import Position

if TYPE_CHECKING:
    from minesweeper.solver.deal.fair import FairResult
    from minesweeper.solver.task import Task

# Nearly every ruling comes well within this, and so the cell opens in the frame of its click.
AT_ONCE_SECONDS = 0.05

_FORCED = "That was a forced guess, which cannot lose."
_SETTLED = "The mine had to stay, to fit the moves that you took back."
_TANGLED = "Too tangled to lay again, so the board was left as it was."
_MODES_IN_WINDOW = "To rule luck out, try Fair Guesses or No Guessing in Game > Mode."
_MODES_IN_TERMINAL = "To rule luck out, set the menu’s Mode to Fair Guesses or No Guessing."


class FairGuesses:
    """`make` makes a move, and says whether that changed the board."""

    def __init__(
        self, host: ActivityHost, game: LiveGame, make: Callable[[Verb, Cell | None], bool]
    ) -> None:
        self.remark = ""  # On the last move that changed the board.
        self._host, self._game, self._make = host, game, make
        # The first of these waits for its ruling, and the others for their turn.
        self._waiting: list[tuple[Verb, Cell | None]] = []
        self._ruling: Task[FairResult] | None = None
        self._inquest: Task[bool] | None = None

    @property
    def busy(self) -> bool:
        return self._ruling is not None or self._inquest is not None

    def submit(self, verb: Verb, cell: Cell | None) -> None:
        self._waiting.append((verb, cell))
        if self._ruling is None:
            self._go_on(AT_ONCE_SECONDS)

    def work(self, seconds: float) -> None:
        if self._inquest is None:
            self._go_on(seconds)
        elif self._inquest.run_for(seconds):
            was_forced, self._inquest = self._inquest.result(), None
            if was_forced:
                self.remark = _MODES_IN_TERMINAL if self._host.is_terminal else _MODES_IN_WINDOW
                self._host.store.settings.modes_mentioned = True

    def drop(self) -> None:
        """Forget the moves that are still waiting."""
        for task in (self._ruling, self._inquest):
            if task is not None:
                task.drop()
        self._waiting, self._ruling, self._inquest = [], None, None

    def _go_on(self, seconds: float) -> None:
        while self._waiting:
            play = self._game.play
            # The first click is no guess: it is safe, or it was marked.
            cells = play.targets(*self._waiting[0]) if play.status == "playing" else []
            if not cells or self._game.conditions.mode is not Mode.FAIR:
                self._make_unruled(cells)
                continue
            from minesweeper.solver.deal.fair import rule_on

            seed = self._game.setup.seed
            self._ruling = self._ruling or start(partial(rule_on, play, cells, seed))
            if not self._ruling.run_for(seconds):
                return
            task, self._ruling = self._ruling, None
            self._make_ruled(task.result())

    def _make_ruled(self, ruling: FairResult) -> None:
        from minesweeper.solver.deal.fair import FairOutcome

        if ruling.finding is FairOutcome.SPARED:
            self._game.replace_mines(ruling.board)
        self._make(*self._waiting.pop(0))
        if self._game.play.status == "lost":
            remarks = {FairOutcome.SETTLED: _SETTLED, FairOutcome.TANGLED: _TANGLED}
        else:
            remarks = {FairOutcome.SPARED: _FORCED}
        self.remark = remarks.get(ruling.finding, "")

    def _make_unruled(self, cells: list[int]) -> None:
        game, inquest = self._game, None
        is_fatal = not game.play.board.mined.isdisjoint(cells)
        is_classic = game.conditions.mode is Mode.CLASSIC
        if is_fatal and is_classic and not self._host.store.settings.modes_mentioned:
            inquest = start(partial(_is_forced, game.play.position, cells))
        if self._make(*self._waiting.pop(0)):
            if self._inquest is not None:
                self._inquest.drop()
            self.remark, self._inquest = "", inquest


def _is_forced(position: Position, cells: list[int]) -> bool:
    from minesweeper.solver.odds.judgement import Judge, MoveKind

    return Judge(position).opening(cells).kind is MoveKind.FORCED
