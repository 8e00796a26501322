"""What a player saw in mid-game, with as much as a file tells about the mines."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Field, neighbours
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.position import Position, check_room, position_of
from minesweeper.core.rules.tiles import COVERED, FLAG, QUESTION


class PartialBoard(NamedTuple):
    width: int
    height: int
    tiles: bytes  # Numbers, COVERED, FLAG and QUESTION.
    mines: int | None = None  # The total.
    board: Board | None = None  # The layout, which the tiles fit.

    def position(self, mines: int | None = None) -> Position:
        """`mines` is the total, for a view that states none."""
        total = self.mines if mines is None else mines
        if total is None:
            raise ValueError(
                "this position does not say how many mines it has: give the total to the "
                "analyze command, as in --mines 10"
            )
        if self.mines not in (None, total):
            raise ValueError(f"this position states its own mine total, {self.mines}, not {total}")
        position = position_of(Field(self.width, self.height, total).checked(), self.tiles)
        check_room(position)
        return position


def misfit(tiles: bytes, board: Board) -> int | None:
    """The index of an open cell that the board contradicts, if there is one."""
    for index, (tile, number) in enumerate(zip(tiles, board.numbers, strict=True)):
        if tile < COVERED and (tile != number or index in board.mined):
            return index
    return None


def played_up_to(tiles: bytes, board: Board) -> Record:
    """A record whose moves, all at time 0, leave the board showing exactly these tiles."""
    field, play = board.field, GameState(board)
    around = neighbours(field.width, field.height)

    def make(verb: Verb, indexes: list[int]) -> None:
        for index in indexes:
            if verb is not Verb.OPEN or play.tiles[index] == COVERED:
                play.apply(Move(0, verb, field.cell_at(index)))

    def showing(tile: int) -> list[int]:
        return [index for index in range(field.area) if tiles[index] == tile]

    # A cell stays covered beside an open zero only if a flag once stood on it.
    beside_zeros = {near for zero in showing(0) for near in around[zero]}
    dams = sorted(index for index in beside_zeros if tiles[index] in (COVERED, QUESTION))
    make(Verb.FLAG, dams + showing(FLAG))
    for number in range(COVERED):
        make(Verb.OPEN, showing(number))
    make(Verb.CLEAR, dams)
    make(Verb.QUESTION, showing(QUESTION))
    return Record(board, tuple(play.moves))
