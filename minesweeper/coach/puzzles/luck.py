"""Work out how often a puzzle is solved by a simple rule, without reading its numbers."""

from __future__ import annotations

from collections.abc import Iterator
from math import comb

from minesweeper.coach.puzzles.puzzle import SIDE, Puzzle
from minesweeper.core.rules.field import Cell

_CORNERS = frozenset((x, y) for x in (0, SIDE - 1) for y in (0, SIDE - 1))
_MAX_LUCK = 0.25


def is_hard_to_bluff(puzzle: Puzzle) -> bool:
    """Return whether no simple rule solves the puzzle more than one time in four."""
    return all(_chance(puzzle, cells) <= _MAX_LUCK for cells in _cells_of_each_rule(puzzle))


def _cells_of_each_rule(puzzle: Puzzle) -> Iterator[frozenset[Cell]]:
    """Yield the corners, then the cells beside any number, then those beside the lowest."""
    yield puzzle.covered & _CORNERS
    candidates = puzzle.covered - puzzle.obvious_mines - (puzzle.goal - puzzle.safe)
    yield candidates - puzzle.far_cells
    around = [
        (clue.shown, candidates.intersection(map(puzzle.field.cell_at, clue.cells)))
        for clue in puzzle.reasoner.numbers.values()
    ]
    lowest = min((shown for shown, cells in around if cells), default=0)
    yield frozenset(cell for shown, cells in around if shown == lowest for cell in cells)


def _chance(puzzle: Puzzle, cells: frozenset[Cell]) -> float:
    """Return the chance of opening the right cells by picking among `cells` at random.

    This assumes that any mines to flag have been found, so the real chance is lower still.
    """
    if not cells:
        return 0
    if puzzle.takes_one_click:
        return len(cells & puzzle.answers) / len(cells)
    wanted = puzzle.goal & puzzle.safe
    return 1 / comb(len(cells), len(wanted)) if wanted <= cells else 0
