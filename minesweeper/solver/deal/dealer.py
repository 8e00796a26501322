"""Boards that logic alone can clear."""

from __future__ import annotations

import sys
from contextlib import suppress

from minesweeper.core.rules.board import Board, pick, seeded_random
from minesweeper.core.rules.field import LEVELS, Cell, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.solver.deal.bit_grid import BitGrid, places
from minesweeper.solver.deal.playout import Playout, has_coin_toss
from minesweeper.solver.deal.repair import repaired
from minesweeper.solver.work import Work, WorkLimitReached

DEALING_LIMIT = 2_000_000
REPAIR_LIMIT = 3_000_000
HARD_LIMIT = 3_000_000
# Dealing is hopeless if by then logic has not opened half of any layout.
_TRIAL_LIMIT = 400_000


class TooDense(ValueError):
    """No board without a guess was found within the work limit."""


class NoHardBoard(ValueError):
    """No hard board was found within the work limit."""


def deal(mode: Mode, field: Field, start: Cell, seed: int | None = None) -> Board:
    """The board that a game of this mode starts as."""
    if mode is Mode.HARD:
        return hard_board(field, start, seed)
    return (no_guess_board if mode is Mode.NO_GUESS else Board.random)(*field, start, seed)


def no_guess_board(
    width: int, height: int, mines: int, start: Cell, seed: int | None = None
) -> Board:
    """A board that logic alone clears from a first click at `start`, whose 3×3 is clear.

    Every such board is equally likely, except on fields where they are so rare that a layout
    has to be repaired. Raises ValueError if the field is out of range, or too dense.
    """
    field = Field(width, height, mines).checked()
    deck = _Deck(field, start, seed)
    layout = deck.first_within(DEALING_LIMIT, hard_steps=0)
    if layout is None:
        work = Work(REPAIR_LIMIT)
        try:
            layout = repaired(deck.grid, deck.draw(work), deck.start, deck.roll, work)
        except WorkLimitReached:
            raise TooDense(
                f"{field} is too dense for a board that needs no guess: try fewer mines"
            ) from None
    return deck.board(layout)


def hard_board(field: Field, start: Cell, seed: int | None = None) -> Board:
    """A board that logic clears, but single numbers and pairs do not. All are equally likely."""
    if field in LEVELS.values():
        return level_board(field, start, seed, hard=True)
    deck = _Deck(field, start, seed)
    layout = deck.first_within(HARD_LIMIT, hard_steps=1)
    if layout is None:
        raise NoHardBoard(f"no hard board was found for {field}")
    return deck.board(layout)


def level_board(level: Field, start: Cell, seed: int | None, hard: bool) -> Board:
    """The first layout that passes, on one of the levels, where one always comes soon.

    No limit applies, so tuning the limits or the counting of work cannot change the board.
    """
    hard_steps = 0 if not hard else 2 if level == LEVELS["expert"] else 1
    deck, work = _Deck(level, start, seed), Work(sys.maxsize)
    while not deck.passes(layout := deck.draw(work), hard_steps, work):
        pass
    return deck.board(layout)


class _Deck:
    """The endless run of uniform layouts that a seed stands for."""

    def __init__(self, field: Field, start: Cell, seed: int | None) -> None:
        self._field = field
        self._spots = [index + index // field.width for index in field.spots(start)]
        self._hopeful = False
        self.grid = BitGrid(field.width, field.height)
        self.start = self.grid.place_of(field.cell_at(field.index_of(start, "the start")))
        self.roll = seeded_random(seed)

    def draw(self, work: Work) -> int:
        work.spend(10 + self.grid.steps(120))
        roll, mines = self.roll, self._field.mines
        rolls = (roll() for _ in work.paced(range(mines), 1))
        return self.grid.set_of(pick(self._spots, mines, rolls.__next__))

    def passes(self, layout: int, hard_steps: int, work: Work) -> bool:
        """Whether logic clears the layout, and needs at least that many hard steps to."""
        if has_coin_toss(self.grid, layout):
            return False
        play = Playout(self.grid, layout, self.start, work)
        solved = play.solve()
        self._hopeful |= play.opened.bit_count() > play.safe.bit_count()
        return solved and play.hard_steps >= hard_steps

    def first_within(self, limit: int, hard_steps: int) -> int | None:
        work = Work(limit)
        with suppress(WorkLimitReached):
            while self._hopeful or work.spent < _TRIAL_LIMIT:
                if self.passes(layout := self.draw(work), hard_steps, work):
                    return layout
        return None

    def board(self, layout: int) -> Board:
        return Board(self._field.width, self._field.height, map(self.grid.cell_at, places(layout)))
