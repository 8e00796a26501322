"""This module holds a half-played board from a file, and can set it up as a game again."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Field, neighbours
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.position import Position, check_mines_fit, position_of
from minesweeper.core.rules.tiles import COVERED, FLAG, QUESTION
from minesweeper.language import Message


class PartialBoard(NamedTuple):
    """A partial board is what a player saw, with as much as the file tells about the mines."""

    width: int
    height: int
    tiles: bytes  # Numbers, COVERED, FLAG and QUESTION.
    mines: int | None = None  # The total, if the file states it.
    board: Board | None = None  # The layout, if the file gives it. The tiles agree with it.

    def position(self, mines: int | None = None) -> Position:
        """Return the position. `mines` gives the total if the file does not state one."""
        total = self.mines if mines is None else mines
        if total is None:
            raise ValueError(
                Message(
                    "this position does not say how many mines it has: give the total to the "
                    "analyze command, as in --mines 10"
                )
            )
        if self.mines not in (None, total):
            raise ValueError(
                Message(
                    "this position states its own mine total, {mines}, not {total}",
                    mines=self.mines,
                    total=total,
                )
            )
        position = position_of(Field(self.width, self.height, total).checked(), self.tiles)
        check_mines_fit(position)
        return position


def first_contradiction(tiles: bytes, board: Board) -> int | None:
    """Return the index of the first open cell that the board contradicts, or None."""
    for index, (tile, number) in enumerate(zip(tiles, board.numbers, strict=True)):
        if tile < COVERED and (tile != number or index in board.mined):
            return index
    return None


def played_up_to(tiles: bytes, board: Board) -> Record:
    """Return a record whose moves, all at time 0, leave the board showing exactly these tiles."""
    field, state = board.field, GameState(board)
    around = neighbours(field.width, field.height)

    def make(verb: Verb, indexes: list[int]) -> None:
        for index in indexes:
            if verb is not Verb.OPEN or state.tiles[index] == COVERED:
                state.apply(Move(0, verb, field.cell_at(index)))

    def showing(tile: int) -> list[int]:
        return [index for index in range(field.area) if tiles[index] == tile]

    # A cell stays covered beside an open zero only if a flag once stood on it.
    beside_zeros = {near for zero in showing(0) for near in around[zero]}
    once_flagged = sorted(index for index in beside_zeros if tiles[index] in (COVERED, QUESTION))
    make(Verb.FLAG, once_flagged + showing(FLAG))
    for number in range(COVERED):
        make(Verb.OPEN, showing(number))
    make(Verb.CLEAR, once_flagged)
    make(Verb.QUESTION, showing(QUESTION))
    return Record(board, tuple(state.moves))
