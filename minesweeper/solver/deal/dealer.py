"""This module deals boards that logic alone can clear from the first click.

A *layout* is one placement of all the mines, held here as a `BitGrid` set. The dealer draws random
layouts and plays each by logic (see playout.py) until one is cleared. That makes every solvable
board equally likely. On a dense field solvable layouts are too rare to wait for, so the dealer
moves the mines of one layout until it is solvable (see repair.py).

A *hard step* is a point in a game where neither one number nor a pair of numbers shows a safe cell.
A *hard board* is solvable and has at least one hard step, or two on Expert.
"""

from __future__ import annotations

import sys
from contextlib import suppress

from minesweeper.core.rules.board import Board, pick, seeded_random
from minesweeper.core.rules.field import LEVELS, Cell, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.language import Message
from minesweeper.solver.deal.bit_grid import BitGrid, places
from minesweeper.solver.deal.playout import Playout, has_built_in_guess
from minesweeper.solver.deal.repair import repair_layout
from minesweeper.solver.work import Work, WorkLimitReached

# The limits are in steps of work.
DEALING_LIMIT = 2_000_000
REPAIR_LIMIT = 3_000_000
HARD_LIMIT = 3_000_000
# Dealing gives up after this many steps if logic has not yet cleared half of any layout.
_TRIAL_LIMIT = 400_000


class TooDense(ValueError):
    """No board without a guess was found within the work limit."""


class NoHardBoard(ValueError):
    """No hard board was found within the work limit."""


def deal(mode: Mode, field: Field, start: Cell, seed: int | None = None) -> Board:
    """Return the starting board for a game in this mode."""
    if mode is Mode.HARD:
        return hard_board(field, start, seed)
    if mode is Mode.NO_GUESS:
        return no_guess_board(*field, start, seed)
    return Board.random(*field, start, seed)


def no_guess_board(
    width: int, height: int, mines: int, start: Cell, seed: int | None = None
) -> Board:
    """Return a board that logic alone clears from a first click at `start`.

    The 3×3 around `start` has no mines. Every such board is equally likely, except on fields where
    they are so rare that a layout has to be repaired. Raise ValueError if the field is out of range
    or too dense.
    """
    field = Field(width, height, mines).checked()
    source = _LayoutSource(field, start, seed)
    layout = source.first_acceptable(DEALING_LIMIT, hard_steps=0)
    if layout is None:
        work = Work(REPAIR_LIMIT)
        try:
            layout = repair_layout(
                source.grid, source.draw(work), source.start, source.next_random, work
            )
        except WorkLimitReached:
            raise TooDense(
                # Translators: {field} is a size and a mine count, such as "30x16 with 99 mines".
                Message(
                    "{field} is too dense for a board that needs no guess: try fewer mines",
                    field=field.description,
                )
            ) from None
    return source.board(layout)


def hard_board(field: Field, start: Cell, seed: int | None = None) -> Board:
    """Return a board that logic can clear, but not with single numbers and pairs alone.

    Every such board is equally likely. Raise `NoHardBoard` if none is found for a custom field.
    """
    if field in LEVELS.values():
        return level_board(field, start, seed, hard=True)
    source = _LayoutSource(field, start, seed)
    layout = source.first_acceptable(HARD_LIMIT, hard_steps=1)
    if layout is None:
        # Translators: {field} is a size and a mine count, such as "30x16 with 99 mines".
        raise NoHardBoard(Message("no hard board was found for {field}", field=field.description))
    return source.board(layout)


def level_board(level: Field, start: Cell, seed: int | None, hard: bool) -> Board:
    """Return a no-guess board, or a hard one, for one of the three standard levels.

    On these fields a suitable layout always turns up soon, so there is no work limit. Changing the
    limits or the cost of a step therefore cannot change the board that a seed gives.
    """
    hard_steps = 0
    if hard:
        hard_steps = 2 if level == LEVELS["expert"] else 1
    source, work = _LayoutSource(level, start, seed), Work(sys.maxsize)
    while not source.is_acceptable(layout := source.draw(work), hard_steps, work):
        pass
    return source.board(layout)


class _LayoutSource:
    """This class draws random layouts from a seed, and tests them."""

    def __init__(self, field: Field, start: Cell, seed: int | None) -> None:
        self._field = field
        # The places where a mine may go. A place is the cell's index plus one for each row above.
        self._spots = [index + index // field.width for index in field.mine_candidates(start)]
        self._has_cleared_half = False
        self.grid = BitGrid(field.width, field.height)
        self.start = self.grid.place_of(field.cell_at(field.index_of(start)))
        self.next_random = seeded_random(seed)

    def draw(self, work: Work) -> int:
        """Return the next random layout. The 3×3 around the start has no mines."""
        work.spend(10 + self.grid.steps(120))
        next_random, mines = self.next_random, self._field.mines
        draws = (next_random() for _ in work.paced(range(mines), 1))
        return self.grid.set_of(pick(self._spots, mines, draws.__next__))

    def is_acceptable(self, layout: int, hard_steps: int, work: Work) -> bool:
        """Return whether logic clears the layout and needs at least `hard_steps` hard steps."""
        if has_built_in_guess(self.grid, layout):
            return False
        play = Playout(self.grid, layout, self.start, work)
        solved = play.solve()
        self._has_cleared_half |= play.opened.bit_count() > play.safe.bit_count()
        return solved and play.hard_steps >= hard_steps

    def first_acceptable(self, limit: int, hard_steps: int) -> int | None:
        """Return the first acceptable layout, or None if the search has to give up."""
        work = Work(limit)
        with suppress(WorkLimitReached):
            while self._has_cleared_half or work.spent < _TRIAL_LIMIT:
                if self.is_acceptable(layout := self.draw(work), hard_steps, work):
                    return layout
        return None

    def board(self, layout: int) -> Board:
        return Board(self._field.width, self._field.height, map(self.grid.cell_at, places(layout)))
