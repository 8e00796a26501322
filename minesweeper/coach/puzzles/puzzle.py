"""This module defines a puzzle, and which answers to it are right."""

from __future__ import annotations

from collections.abc import Iterable

from minesweeper.coach.board_text import board_of, position_in
from minesweeper.coach.techniques import Technique
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.lazy import lazy
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.proof.argument import Argument, Reasoner

# Every puzzle is as large as a Beginner board, so the window keeps its size from one to the next.
SIDE = 9
# A guess within this much of the lowest risk is right too, as nobody could tell them apart.
_AS_GOOD = 0.02


def with_opened(tiles: bytes, board: Board, cells: Iterable[Cell]) -> bytes:
    """Return `tiles` as they are after opening these safe cells of the board."""
    opened = GameState(board, [Move(0, Verb.OPEN, cell) for cell in cells]).tiles
    return bytes(new if new < COVERED else old for old, new in zip(tiles, opened, strict=True))


class Puzzle:
    """A position in which to find a safe cell, or the best guess if no cell is safe.

    `drawing` is in the format of `board_text`.
    """

    def __init__(self, technique: Technique, drawing: str) -> None:
        self.technique, self.drawing = technique, drawing
        self.position = position_in(drawing)
        self.field = self.position.field
        self.odds = probabilities(self.position)

    @lazy
    def board(self) -> Board:
        return board_of(self.drawing)

    @lazy
    def answers(self) -> frozenset[Cell]:
        """The right answers: the provably safe cells, or the safest guesses if there are none."""
        least = min(self.odds.values())
        most = least + _AS_GOOD if least else 0
        return frozenset(cell for cell, risk in self.odds.items() if risk <= most)

    @lazy
    def undecided(self) -> frozenset[Cell]:
        """The covered cells that are not certain mines, which a player might choose to open."""
        return frozenset(cell for cell, risk in self.odds.items() if risk < 1)

    @lazy
    def reasoner(self) -> Reasoner:
        return Reasoner(self.position, self.odds)

    def argument(self, near: Cell | None = None) -> Argument:
        """Return the easiest proof of a safe cell. The puzzle must have one."""
        found = self.reasoner.argue(map(self.field.index_of, self.answers), False, near)
        assert found is not None
        return found
