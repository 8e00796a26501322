"""This module defines a puzzle, and which answers to it are right."""

from __future__ import annotations

from collections.abc import Iterable
from math import isclose

from minesweeper.coach.board_text import board_of, position_in
from minesweeper.coach.puzzles.kinds import Decision, Kind
from minesweeper.coach.techniques import Technique, proven_by
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState, touches_number
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver.lazy import lazy
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.judgement import Judge
from minesweeper.solver.proof.argument import Argument, Reasoner
from minesweeper.solver.proof.deduction import NO_CELLS, Clue

# Every puzzle is as large as a Beginner board, so the window keeps its size from one to the next.
SIDE = 9
# A guess within this much of the lowest risk is right too, as nobody could tell them apart.
_AS_GOOD = 0.02


def with_opened(tiles: bytes, board: Board, cells: Iterable[Cell]) -> bytes:
    """Return `tiles` as they are after opening these safe cells of the board."""
    opened = GameState(board, [Move(0, Verb.OPEN, cell) for cell in cells]).tiles
    return bytes(new if new < COVERED else old for old, new in zip(tiles, opened, strict=True))


class Puzzle:
    """A position in which to find all that a technique proves, or to choose one cell to open.

    `drawing` is in the format of `board_text`.
    """

    def __init__(self, kind: Kind, drawing: str) -> None:
        self.kind, self.drawing = kind, drawing
        self.position = position_in(drawing)
        self.field = self.position.field
        self.odds = probabilities(self.position)

    @property
    def takes_one_click(self) -> bool:
        """Whether opening one of `answers` solves it. Otherwise all of `goal` must be found."""
        return self.kind in (Technique.GUESS, Decision.FIFTY_FIFTY)

    @property
    def has_flags(self) -> bool:
        return FLAG in self.position.tiles

    @lazy
    def board(self) -> Board:
        return board_of(self.drawing)

    @lazy
    def safe(self) -> frozenset[Cell]:
        """The cells that can be proved safe."""
        return frozenset(cell for cell, risk in self.odds.items() if risk == 0)

    @lazy
    def answers(self) -> frozenset[Cell]:
        """The cells that it is right to open."""
        if self.kind is Technique.GUESS:
            most = min(self.odds.values()) + _AS_GOOD
            return frozenset(cell for cell, risk in self.odds.items() if risk <= most)
        if self.kind is Decision.FIFTY_FIFTY and self.fifty_fifty:
            return self.fifty_fifty
        return self.safe

    @lazy
    def goal(self) -> frozenset[Cell]:
        """The safe cells and unflagged mines that its technique, or an easier one, proves.

        A mine that one number shows at a glance is only asked for where that is the technique.
        """
        if self.takes_one_click:
            return frozenset()
        assert isinstance(self.kind, Technique)
        certain = self.safe | self.covered - self.undecided
        if self.kind is not Technique.SINGLE or not self.has_flags:
            certain -= self.obvious_mines
        return certain & proven_by(self.kind, self.position, self.odds)

    @lazy
    def covered(self) -> frozenset[Cell]:
        """The covered cells that have no flag."""
        tiles, index_of = self.position.tiles, self.field.index_of
        return frozenset(cell for cell in self.odds if tiles[index_of(cell)] == COVERED)

    @lazy
    def undecided(self) -> frozenset[Cell]:
        """The covered cells that are not certain mines, which a player might choose to open."""
        return frozenset(cell for cell, risk in self.odds.items() if risk < 1)

    @lazy
    def far_cells(self) -> frozenset[Cell]:
        """The covered cells without a flag that touch no number."""
        tiles = self.position.tiles
        return frozenset(at for at in self.covered if not touches_number(self.field, tiles, at))

    @lazy
    def obvious_mines(self) -> frozenset[Cell]:
        """The mines beside a number that has no other covered cell."""
        full = (clue for clue in self.reasoner.numbers.values() if clue.need == len(clue.cells))
        return frozenset(self.field.cell_at(index) for clue in full for index in clue.cells)

    @lazy
    def reduced_numbers(self) -> list[Clue]:
        """The numbers that still touch an undecided cell, with their certain mines taken off."""
        mines = frozenset(map(self.field.index_of, self.odds.keys() - self.undecided))
        clues = (clue.without(NO_CELLS, mines) for clue in self.reasoner.numbers.values())
        return [clue for clue in clues if clue.cells]

    @lazy
    def fifty_fifty(self) -> frozenset[Cell]:
        """The cells with a risk of one half that nothing could ever settle."""
        judge = Judge(self.position)
        even = (cell for cell, risk in self.odds.items() if isclose(risk, 0.5))
        return frozenset(at for at in even if judge.opening([self.field.index_of(at)]).unavoidable)

    @lazy
    def reasoner(self) -> Reasoner:
        return Reasoner(self.position, self.odds)

    def argument(self, cells: Iterable[Cell] | None = None, near: Cell | None = None) -> Argument:
        """Return the easiest proof for one of these certain cells, by default the safe ones.

        If they are of both sorts, it proves a safe one.
        """
        cells = self.safe if cells is None else frozenset(cells)
        safe = cells & self.safe
        found = self.reasoner.argue(map(self.field.index_of, safe or cells), not safe, near)
        assert found is not None
        return found
