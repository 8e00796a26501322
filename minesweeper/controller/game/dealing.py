"""Laying the mines for a first click, a slice at a time where that takes long."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.controller.activity import Question
from minesweeper.controller.advisor import start
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import sentence

# Long enough for nearly any board of the three levels, so that a quick second click finds one.
AT_ONCE_SECONDS = 0.15
# For a field that has no board of a mode: the next plainer mode, its offer, and the answer.
_INSTEAD = {
    Mode.HARD: (
        Mode.NO_GUESS,
        "Play a plain no-guess board instead?",
        "Play No Guessing",
    ),
    Mode.NO_GUESS: (
        Mode.CLASSIC,
        "Play a classic board instead? It may need a guess.",
        "Play Classic",
    ),
}


class Dealing:
    def __init__(self, field: Field, mode: Mode, cell: Cell, seed: int | None) -> None:
        self.mode, self.cell = mode, cell
        self._field, self._seed = field, seed
        self._task = start(self._searched_board) if mode.needs_no_guess else None

    def board_within(self, seconds: float) -> Board | None:
        """None if it needs longer. Raises ValueError if the field has no board of this mode."""
        if self._task is None:
            return Board.random(*self._field, start=self.cell, seed=self._seed)
        return self._task.result() if self._task.run_for(seconds) else None

    def offer(
        self, refusal: ValueError, deal: Callable[[Mode, Cell], None], decline: Callable[[], None]
    ) -> Question:
        """What to ask once the field has been refused."""
        plainer, offer, answer = _INSTEAD[self.mode]
        text = f"{sentence(refusal)}\n\n{offer}"
        return Question(self.mode.label, text, answer, partial(deal, plainer, self.cell), decline)

    def drop(self) -> None:
        if self._task is not None:
            self._task.drop()

    def _searched_board(self) -> Board:
        from minesweeper.solver.deal.dealer import deal

        return deal(self.mode, self._field, self.cell, self._seed)
