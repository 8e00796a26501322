"""This module lays the mines for a first click. A long search runs a slice at a time."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.controller.activity import Question
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import sentence
from minesweeper.language import N_, _
from minesweeper.solver.task import Task

# The first click waits this long for its board. That is enough for nearly any board of the three
# levels, so a quick second click is not lost.
AT_ONCE_SECONDS = 0.15
# If a mode has no board for a field, these are the mode to offer, the question and the button.
_FALLBACKS = {
    Mode.HARD: (
        Mode.NO_GUESS,
        N_("Play a plain no-guess board instead?"),
        N_("Play No Guessing"),
    ),
    Mode.NO_GUESS: (
        Mode.CLASSIC,
        N_("Play a classic board instead? It may need a guess."),
        N_("Play Classic"),
    ),
}


class Dealing:
    """This is one search for a board of a mode, on which `cell` is the first click."""

    def __init__(self, field: Field, mode: Mode, cell: Cell, seed: int | None) -> None:
        self.mode, self.cell = mode, cell
        self._field, self._seed = field, seed
        self._task = Task(self._search) if mode.needs_no_guess else None

    def board_within(self, seconds: float) -> Board | None:
        """Work for about that long, and return the board, or None if it needs more time.

        Raise ValueError if no board of this mode can be found for the field.
        """
        if self._task is None:
            return Board.random(*self._field, start=self.cell, seed=self._seed)
        return self._task.result() if self._task.run_for(seconds) else None

    def offer(
        self, refusal: ValueError, deal: Callable[[Mode, Cell], None], decline: Callable[[], None]
    ) -> Question:
        """Return a question that gives the reason for `refusal`, and offers a simpler mode."""
        simpler_mode, offer, answer = _FALLBACKS[self.mode]
        text = "\n\n".join((sentence(refusal), _(offer)))
        accept = partial(deal, simpler_mode, self.cell)
        return Question(self.mode.label, text, _(answer), accept, decline)

    def drop(self) -> None:
        """Cancel the search."""
        if self._task is not None:
            self._task.drop()

    def _search(self) -> Board:
        from minesweeper.solver.deal.dealer import deal

        return deal(self.mode, self._field, self.cell, self._seed)
