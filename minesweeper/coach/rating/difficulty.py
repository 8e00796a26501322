"""Work out how hard a puzzle is, on the scale of the player's rating.

The weights are a judgement of what makes a puzzle hard. They were not fitted to players.
"""

from __future__ import annotations

from math import log2

from minesweeper.coach.puzzles.kinds import Decision, Grade, Kind
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.techniques import Technique
from minesweeper.core.rules.field import Cell

# The median difficulty of new puzzles of each kind, rounded, from the easiest kind to the hardest.
TYPICAL_DIFFICULTY: dict[Kind, int] = {
    Technique.SINGLE: 650,
    Technique.ONE_ONE: 950,
    Technique.ONE_TWO: 1000,
    Technique.REDUCED: 1100,
    Technique.ONE_TWO_ONE: 1150,
    Technique.ONE_TWO_TWO_ONE: 1180,
    Technique.SEVERAL: 1250,
    Decision.FIFTY_FIFTY: 1260,
    Technique.GUESS: 1300,
    Technique.COUNTING: 1350,
}
# The same for the kinds that have another grade. Hard puzzles are dealt without flags.
_OTHER_GRADES: dict[Kind, dict[Grade, int]] = {
    Technique.SINGLE: {Grade.EASY: 530},
    Technique.SEVERAL: {Grade.HARD: 1600},
    Technique.COUNTING: {Grade.HARD: 1660},
}

# A step's effort is 1 for a single number, and 2 more for each further number in it.
_PER_DOUBLED_EFFORT = 300  # Of the hardest step in the puzzle's hardest proof.
_PER_FURTHER_EFFORT = 40  # Of that proof's other steps.
_PER_DOUBLED_NUMBERS = 100  # Of the numbers that have to be searched.
_PER_CELL = 15  # For each cell to find.
_FOR_KNOWN_MINES = 100  # They must be subtracted from a number of the proof.
_FOR_THE_COUNTER = 200
_FOR_NO_FLAGS = 150
# These kinds have no proof. They count as one of this effort.
_EFFORTS: dict[Kind, int] = {Technique.GUESS: 9, Decision.FIFTY_FIFTY: 7}


def grades_of(kind: Kind) -> dict[Grade, int]:
    """Return the grades in which a kind is dealt, each with its typical difficulty."""
    return {Grade.USUAL: TYPICAL_DIFFICULTY[kind], **_OTHER_GRADES.get(kind, {})}


def difficulty_of(puzzle: Puzzle) -> int:
    """Return the rating of a player who would solve this puzzle half of the time."""
    numbers = puzzle.reduced_numbers
    search = _PER_DOUBLED_NUMBERS * log2(1 + len(numbers)) + _PER_CELL * len(puzzle.goal)
    if puzzle.obvious_mines and not puzzle.has_flags:
        search += _FOR_NO_FLAGS
    if puzzle.takes_one_click:
        proof = _PER_DOUBLED_EFFORT * log2(1 + _EFFORTS[puzzle.kind])
    else:
        proof = max(_proof_points(puzzle, cell) for cell in puzzle.goal)
    return round(proof + search)


def _proof_points(puzzle: Puzzle, cell: Cell) -> float:
    argument = puzzle.argument([cell])
    proof = argument.proof
    hardest_step = max((1 + 2 * len(step.parts) for step in proof.deductions), default=1)
    points = _PER_DOUBLED_EFFORT * log2(1 + hardest_step)
    points += _PER_FURTHER_EFFORT * max(proof.effort - hardest_step, 0)
    if argument.uses_count:
        return points + _FOR_THE_COUNTER
    has_pair = any(step.parts for step in proof.deductions)
    return points + (_FOR_KNOWN_MINES if has_pair and proof.given else 0)
