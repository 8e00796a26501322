"""A puzzle's worth of a large position, cut out so that the same cells are provable in it.

A plain cut would lie: a number on the cut edge loses cells, and so seems to prove more. Such a
number is counted again without the mines that are cut off, or else replaced by a flagged mine,
which says nothing. The solver then has the last word on each cut.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from minesweeper.coach.drawing import drawn
from minesweeper.coach.ideas import Idea, Odds
from minesweeper.coach.puzzles.puzzle import SIDE, Puzzle
from minesweeper.core.board import Board
from minesweeper.core.field import Cell, Field
from minesweeper.core.position import Position
from minesweeper.core.tiles import COVERED, FLAG
from minesweeper.solver.task import checkpoint


class Excerpt(NamedTuple):
    puzzle: Puzzle
    corner: Cell  # Where its top left cell lies on the whole board.


def excerpts(
    board: Board, position: Position, odds: Odds, idea: Idea, shown: Collection[Cell]
) -> Iterator[Excerpt]:
    """The faithful cuts that hold the cells of `shown` unchanged, the best centred first."""
    field = board.field
    width, height = min(SIDE, field.width), min(SIDE, field.height)
    for replaces in (False, True):
        for left, top in _corners(field, width, height, shown):
            checkpoint()
            cells = [(left + x, top + y) for y in range(height) for x in range(width)]
            tiles = {cell: position.tiles[field.index_of(cell)] for cell in cells}
            plugs = _cut_numbers(field, tiles, odds) if replaces else set()
            if replaces and not plugs:
                continue
            mines = [
                (x - left, y - top) for x, y in cells if (x, y) in board.mines or (x, y) in plugs
            ]
            seen = bytes(FLAG if cell in plugs else tile for cell, tile in tiles.items())
            if max(seen) < COVERED or plugs.intersection(shown):
                continue
            puzzle = Puzzle(idea, drawn(Board(width, height, mines), seen))
            if all(
                _standing(risk) == _standing(odds.get((left + x, top + y), 1))
                for (x, y), risk in puzzle.odds.items()
            ):
                yield Excerpt(puzzle, (left, top))


def _corners(field: Field, width: int, height: int, shown: Collection[Cell]) -> list[Cell]:
    xs, ys = zip(*shown, strict=True)
    lefts = range(max(max(xs) - width + 1, 0), min(min(xs), field.width - width) + 1)
    tops = range(max(max(ys) - height + 1, 0), min(min(ys), field.height - height) + 1)
    best = (min(xs) + max(xs) - width + 1) / 2, (min(ys) + max(ys) - height + 1) / 2
    corners = [(left, top) for left in lefts for top in tops]
    return sorted(corners, key=lambda at: (at[0] - best[0]) ** 2 + (at[1] - best[1]) ** 2)


def _cut_numbers(field: Field, tiles: dict[Cell, int], odds: Odds) -> set[Cell]:
    """The numbers whose undecided cells lie on both sides of the cut."""
    cut = set()
    for cell, tile in tiles.items():
        if tile < COVERED:
            sides = {near in tiles for near in field.block(cell) if odds.get(near, 1) < 1}
            if len(sides) == 2:
                cut.add(cell)
    return cut


def _standing(risk: float) -> float:
    return risk if risk in (0, 1) else 0.5
