"""Decide whether a person could find the best guess with a rule of thumb, without exact odds.

The rule is this. Each number gives its cells a risk: the mines it still needs, divided by its
covered cells. A cell beside several numbers takes the highest of those risks. The remaining mines
are spread evenly over the cells that touch no number.
"""

from __future__ import annotations

from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.core.rules.field import Cell
from minesweeper.solver.odds.guess import best_guess
from minesweeper.solver.proof.deduction import Clue

_CLEARLY_WORSE = 0.08
_MAX_RISK = 0.34


def has_clear_guess(puzzle: Puzzle) -> bool:
    """Return whether the exact odds, the rule of thumb and the hint agree on a clear best guess."""
    answers, others = puzzle.answers, puzzle.undecided - puzzle.answers
    least = min(puzzle.odds.values())
    if not others or least > _MAX_RISK:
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


def worst_numbers(puzzle: Puzzle) -> dict[Cell, Clue]:
    """Return, for each undecided cell beside a number, the number that gives it the most risk."""
    in_order = sorted(puzzle.reduced_numbers, key=_share)
    return {puzzle.field.cell_at(index): clue for clue in in_order for index in clue.cells}


def _share(clue: Clue) -> float:
    return clue.need / len(clue.cells)
