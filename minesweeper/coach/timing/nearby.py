"""Find the easy moves around a cell, and the numbers that show them."""

from __future__ import annotations

from collections.abc import Iterable

from minesweeper.coach.techniques import indexes_near
from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver.moves.easy import easy_chain, is_easy

# A player who moves on leaves behind what is this close. A message in cases.py gives the number.
_WITHIN_REACH = 2


class FlaggedMines:
    """This holds the index of every mine that has a flag. An easy move may build on those."""

    def __init__(self, state: GameState) -> None:
        self._state = state

    def __contains__(self, index: object) -> bool:
        mined, tiles = self._state.board.mined, self._state.tiles
        return isinstance(index, int) and index in mined and tiles[index] == FLAG


def easy_safe_cells(state: GameState, cell: Cell) -> list[int]:
    """Return the indexes of the easy safe cells within reach of a cell."""
    field, index = state.field, state.field.index_of(cell)
    return [
        at
        for at in indexes_near(field, index, _WITHIN_REACH)
        if state.tiles[at] == COVERED
        and at not in state.board.mined
        and is_easy(field, state.tiles, at, False, FlaggedMines(state))
    ]


def numbers_showing(state: GameState, safe: Iterable[int]) -> set[int]:
    """Return the indexes of numbers that show all these easy cells, or none if one is not easy."""
    around, numbers = neighbours(state.field.width, state.field.height), set[int]()
    for index in safe:
        # Each number of a chain settles all the cells that it touches.
        if numbers.isdisjoint(around[index]):
            chain = easy_chain(state.field, state.tiles, index, False, FlaggedMines(state))
            if not chain:
                return set()
            numbers |= chain
    return numbers
