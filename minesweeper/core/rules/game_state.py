"""This module applies the rules: it makes moves on a board and keeps what each cell shows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal

from minesweeper.core.checkpoint import STEPS_PER_CHECKPOINT, checkpoint
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, Field, neighbours
from minesweeper.core.rules.position import Position, position_of
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG

Status = Literal["ready", "playing", "won", "lost"]
# For each index that a move changed, the tile before and the tile after.
Changes = Mapping[int, tuple[int, int]]

_TILE_OF_MARK = {Verb.FLAG: FLAG, Verb.QUESTION: QUESTION, Verb.CLEAR: COVERED}
_OPENABLE = (COVERED, QUESTION)


class GameState:
    """A game state is a board, the moves made on it, and the tiles that they led to.

    The list `moves` only grows, because an undo is recorded as one more move.
    """

    def __init__(self, board: Board, moves: Iterable[Move] = ()) -> None:
        self.board = board
        self.field = board.field
        self.tiles = bytearray([COVERED]) * self.field.area
        self.moves: list[Move] = []
        self.first_click: Cell | None = None
        self._opened = 0
        self._exploded = 0
        # These are the moves that changed something, and their changes. The first `_done` of them
        # stand, and the rest can be redone. Pairs would slow the garbage collector in a long game.
        self._steps: list[Move] = []
        self._changes: list[Changes] = []
        self._done = 0
        for move in moves:
            self.apply(move)

    @property
    def status(self) -> Status:
        if self._exploded:
            return "lost"
        if not self._opened:
            return "ready"
        return "won" if self._opened == self.field.area - self.field.mines else "playing"

    @property
    def is_over(self) -> bool:
        return self.status in ("won", "lost")

    @property
    def position(self) -> Position:
        return position_of(self.field, self.tiles)

    @property
    def effective_moves(self) -> list[Move]:
        """Return the moves that changed something and have not been undone."""
        return self._steps[: self._done]

    @property
    def effective_count(self) -> int:
        """Return how many effective moves there are, without listing them."""
        return self._done

    @property
    def last_cell(self) -> Cell | None:
        """Return the cell of the last effective move, or None if there is no such move."""
        return self._steps[self._done - 1].cell if self._done else None

    @property
    def can_undo(self) -> bool:
        return self._done > 0

    @property
    def can_redo(self) -> bool:
        return self._done < len(self._steps)

    def picture(self) -> bytes:
        """Return the tiles to draw. After a loss they show the mines and the wrong flags."""
        return picture(self.board, self.tiles)

    def next_mark(self, cell: Cell, question_marks: bool) -> Verb:
        """Return the move that a right click on `cell` would make."""
        tile = self.tiles[self.field.index_of(cell)]
        if tile == FLAG and question_marks:
            return Verb.QUESTION
        return Verb.CLEAR if tile in (FLAG, QUESTION) else Verb.FLAG

    def targets(self, verb: Verb, cell: Cell | None) -> list[int]:
        """Return the indexes that a move would open directly, before any blank area spreads."""
        if cell is None or verb not in (Verb.OPEN, Verb.CHORD):
            return []
        chosen = self._targets(verb, self.field.index_of(cell))
        return [index for index in chosen if self.tiles[index] in _OPENABLE]

    def apply(self, move: Move) -> Changes:
        """Make a move and return what it changed. A finished game accepts only an undo."""
        index = None if move.cell is None else self.field.index_of(move.cell)
        if self.is_over and move.verb is not Verb.UNDO:
            return {}
        # Everything that plays a record comes through here, and so can pause in a long one.
        if len(self.moves) % STEPS_PER_CHECKPOINT == STEPS_PER_CHECKPOINT - 1:
            checkpoint()
        self.moves.append(move)
        if move.verb is Verb.UNDO:
            return self._undo()
        if move.verb is Verb.REDO:
            return self._redo()
        changes = {} if index is None else self._changes_of(move.verb, index)
        if not changes:
            return {}
        self._write(changes)
        if self.status == "won":
            changes = {**changes, **self._write(self._flag_the_rest())}
        if move.verb is Verb.OPEN and self.first_click is None:
            self.first_click = move.cell
        self._steps[self._done :] = [move]
        self._changes[self._done :] = [changes]
        self._done += 1
        return changes

    def _undo(self) -> Changes:
        if not self.can_undo:
            return {}
        self._done -= 1
        changes = self._changes[self._done]
        return self._write({index: (new, old) for index, (old, new) in changes.items()})

    def _redo(self) -> Changes:
        if not self.can_redo:
            return {}
        self._done += 1
        return self._write(self._changes[self._done - 1])

    def _changes_of(self, verb: Verb, index: int) -> Changes:
        """Work out what an open, a chord or a mark would change, without changing it."""
        if verb not in _TILE_OF_MARK:
            return self._open_all(self._targets(verb, index))
        tile = self.tiles[index]
        if tile < COVERED or tile == _TILE_OF_MARK[verb]:
            return {}
        return _one_change(index, tile, _TILE_OF_MARK[verb])

    def _targets(self, verb: Verb, index: int) -> list[int]:
        if verb is Verb.OPEN:
            return [index]
        around = neighbours(self.field.width, self.field.height)[index]
        flags = sum(self.tiles[near] == FLAG for near in around)
        return list(around) if self.tiles[index] == flags else []

    def _open_all(self, waiting: list[int]) -> Changes:
        """Work out the changes of opening these indexes, and the blank areas that they reach."""
        around = neighbours(self.field.width, self.field.height)
        tiles, numbers, mined = self.tiles, self.board.numbers, self.board.mined
        changes: dict[int, tuple[int, int]] = {}
        while waiting:
            index = waiting.pop()
            if index not in changes and tiles[index] in _OPENABLE:
                shown = EXPLODED if index in mined else numbers[index]
                changes[index] = tiles[index], shown
                if shown == 0:
                    waiting.extend(around[index])
        return changes

    def _flag_the_rest(self) -> Changes:
        """Work out the changes that put a flag on every mine, as happens on a win."""
        tiles = self.tiles
        return {mine: (tiles[mine], FLAG) for mine in self.board.mined if tiles[mine] != FLAG}

    def _write(self, changes: Changes) -> Changes:
        """Put the changes into the tiles, update the counts, and return the same changes."""
        for index, (old, new) in changes.items():
            self.tiles[index] = new
            self._opened += (new < COVERED) - (old < COVERED)
            self._exploded += (new == EXPLODED) - (old == EXPLODED)
        return changes


@lru_cache(maxsize=4096)
def _one_change(index: int, old: int, new: int) -> Changes:
    """Return the changes of a move that alters one tile. Equal moves share them.

    A very long game is nearly all marks, and a dictionary for each would take most of its memory.
    """
    return {index: (old, new)}


def mines_left(field: Field, tiles: bytes | bytearray) -> int:
    """Return what the mine counter shows: the mines less the flags."""
    return field.mines - tiles.count(FLAG)


def touches_number(field: Field, tiles: bytes | bytearray, cell: Cell) -> bool:
    """Return whether any cell in the 3×3 around `cell` is open."""
    x, y = cell
    left, right = max(x - 1, 0), min(x + 2, field.width)
    rows = range(max(y - 1, 0) * field.width, min(y + 2, field.height) * field.width, field.width)
    return min(min(tiles[row + left : row + right]) for row in rows) < COVERED


def picture(board: Board, tiles: bytes | bytearray) -> bytes:
    """Return the tiles to draw. After a loss they show every mine and every wrong flag."""
    if EXPLODED not in tiles:
        return bytes(tiles)
    shown = bytearray(tiles).replace(bytes([FLAG]), bytes([WRONG_FLAG]))
    for mine in board.mined:
        shown[mine] = MINE if tiles[mine] in _OPENABLE else tiles[mine]
    return bytes(shown)
