"""Guesses that a person can get right, by a rule of thumb and with no exact odds.

Beside numbers, a cell is about as risky as the worst of them: the mines that it needs, over the
cells that it has. Away from them, the mines that are left over are spread evenly.
"""

from __future__ import annotations

from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import touches_number
from minesweeper.solver.odds.guess import best_guess
from minesweeper.solver.proof.deduction import NO_CELLS, Clue

_CLEARLY_WORSE = 0.08
_MOST_RISK = 0.34


def has_clear_guess(puzzle: Puzzle) -> bool:
    """Whether the safest cells stand out, to the exact odds, the rule of thumb and a hint alike."""
    answers, others = puzzle.answers, puzzle.undecided - puzzle.answers
    least = min(puzzle.odds.values())
    if not others or least > _MOST_RISK:
        return False
    if min(map(puzzle.odds.__getitem__, others)) < least + _CLEARLY_WORSE:
        return False
    worst = worst_numbers(puzzle)

    def estimate(cell: Cell) -> float:
        return _share(worst[cell]) if cell in worst else puzzle.odds[cell]

    return (
        min(map(estimate, answers)) + _CLEARLY_WORSE <= min(map(estimate, others))
        and best_guess(puzzle.position, puzzle.odds) in answers
    )


def far_cells(puzzle: Puzzle) -> frozenset[Cell]:
    """The undecided cells that no number touches."""
    field, tiles = puzzle.field, puzzle.position.tiles
    return frozenset(cell for cell in puzzle.undecided if not touches_number(field, tiles, cell))


def worst_numbers(puzzle: Puzzle) -> dict[Cell, Clue]:
    """For each undecided cell beside a number, the one that gives it the most risk."""
    field = puzzle.field
    mines = frozenset(map(field.index_of, puzzle.odds.keys() - puzzle.undecided))
    clues = (clue.without(NO_CELLS, mines) for clue in puzzle.reasoner.numbers.values())
    in_order = sorted((clue for clue in clues if clue.cells), key=_share)
    return {field.cell_at(index): clue for clue in in_order for index in clue.cells}


def _share(clue: Clue) -> float:
    return clue.need / len(clue.cells)
