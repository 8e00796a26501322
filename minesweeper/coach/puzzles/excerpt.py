"""Cut a puzzle out of a position of any size, so that the same cells can be proven in it.

Simply cropping would mislead: a number on the edge loses neighbours, and so seems to prove more.
Such a number is counted again without the mines that were cut off, or is replaced by a flagged
mine, which says nothing. A board that is too small is padded, with such a flag wherever a new open
cell would give something away. Finally the solver checks each cut.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from minesweeper.coach.board_text import drawn
from minesweeper.coach.puzzles.puzzle import SIDE, Puzzle
from minesweeper.coach.techniques import Odds, Technique
from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG

_OPEN = 0  # Stands for any open cell. Its number is worked out when the puzzle is drawn.
_UNCERTAIN = 0.5


class Excerpt(NamedTuple):
    """A puzzle, and the place on the board that it was cut from."""

    puzzle: Puzzle
    corner: Cell  # Where the puzzle's top left cell is on the whole board.


def excerpts(
    board: Board, position: Position, odds: Odds, technique: Technique, shown: Collection[Cell]
) -> Iterator[Excerpt]:
    """Yield the cuts that contain the `shown` cells and prove the same as the whole position.

    Cuts that need no number replaced come first, and among those the best centred.
    """
    field = board.field
    for replaces in (False, True):
        for left, top in _corners(field, shown):
            checkpoint()
            cells = [(left + x, top + y) for y in range(SIDE) for x in range(SIDE)]
            tiles = {cell: _tile(position, odds, cell) for cell in cells}
            replaced = _cut_numbers(field, tiles, odds) if replaces else set()
            if replaces and (not replaced or replaced.intersection(shown)):
                continue
            tiles |= dict.fromkeys(replaced, FLAG)
            flags = {cell for cell in cells if tiles[cell] == FLAG and cell not in odds}
            mines = [(x - left, y - top) for x, y in flags.union(board.mines.intersection(cells))]
            puzzle = Puzzle(technique, drawn(Board(SIDE, SIDE, mines), bytes(tiles.values())))
            wanted = {**odds, **dict.fromkeys(flags, 1)}
            if all(
                _certainty(risk) == _certainty(wanted.get((left + x, top + y), _UNCERTAIN))
                for (x, y), risk in puzzle.odds.items()
            ):
                yield Excerpt(puzzle, (left, top))


def _corners(field: Field, shown: Collection[Cell]) -> list[Cell]:
    """Return the top left corner of every cut that contains `shown`, the best centred first."""

    def starts(places: tuple[int, ...], length: int) -> list[tuple[float, int]]:
        first, last = sorted((0, length - SIDE))
        best = (min(places) + max(places) - SIDE + 1) / 2
        allowed = range(max(max(places) - SIDE + 1, first), min(*places, last) + 1)
        return [((start - best) ** 2, start) for start in allowed]

    lefts = starts(tuple(x for x, _y in shown), field.width)
    tops = starts(tuple(y for _x, y in shown), field.height)
    ranked = sorted((across + down, left, top) for across, left in lefts for down, top in tops)
    return [(left, top) for _offset, left, top in ranked]


def _tile(position: Position, odds: Odds, cell: Cell) -> int:
    """Return a cell's tile. Outside the board, return padding that gives nothing away."""
    field = position.field
    if field.holds(cell):
        return position.tiles[field.index_of(cell)]
    around = field.block(cell)
    if not any(odds.get(near, 1) < 1 for near in around):
        return _OPEN
    return COVERED if all(near in odds for near in around) else FLAG


def _cut_numbers(field: Field, tiles: dict[Cell, int], odds: Odds) -> set[Cell]:
    """Return the numbers that touch undecided cells on both sides of the cut."""
    cut = set()
    for cell, tile in tiles.items():
        if tile < COVERED:
            sides = {near in tiles for near in field.block(cell) if odds.get(near, 1) < 1}
            if len(sides) == 2:
                cut.add(cell)
    return cut


def _certainty(risk: float) -> float:
    """Reduce a risk to one of three values: safe, a mine, or uncertain."""
    return risk if risk in (0, 1) else _UNCERTAIN
