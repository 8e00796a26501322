"""Endless puzzles: games are dealt and played until one is stuck on just the wanted idea."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from minesweeper.coach.board_text import drawn
from minesweeper.coach.puzzles.guessing import far_cells, has_clear_guess
from minesweeper.coach.puzzles.puzzle import SIDE, Puzzle
from minesweeper.coach.techniques import PATTERNS, Technique, easiest_technique, pairs_are_all
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver.deal.bit_grid import BitGrid, places
from minesweeper.solver.deal.playout import Playout
from minesweeper.solver.proof.deduction import COUNT, Deduction
from minesweeper.solver.proof.patterns import pattern_of
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import Work

_GRID = BitGrid(SIDE, SIDE)
_PLACES = places(_GRID.everything)
# The rows and the columns, each with the step from it to the next.
_LINES = (
    *((slice(y * SIDE, (y + 1) * SIDE), _GRID.stride) for y in range(SIDE)),
    *((slice(x, None, SIDE), 1) for x in range(SIDE)),
)
_MINES = range(12, 18)  # From Intermediate's density to Expert's.
_LEAST_OPEN = 14
_MOST_CELLS_TO_COUNT = 12
_MOST_NUMBERS_TO_WEIGH = 7
_MOST_EFFORT = 9
# The share of guesses whose answer is to leave the numbers. Left to chance, nearly all would be.
_FAR_GUESSES = 0.4
_LEAST_FAR_CELLS = 4
_RUNS = {
    Technique.ONE_ONE: [bytes([1, 1])],
    Technique.ONE_TWO: [bytes([1, 2]), bytes([2, 1])],
    Technique.ONE_TWO_ONE: [bytes([1, 2, 1])],
    Technique.ONE_TWO_TWO_ONE: [bytes([1, 2, 2, 1])],
}


def deal_puzzle(technique: Technique, random: Random) -> Puzzle:
    puzzles = _candidates(technique, random)
    if technique is Technique.GUESS:
        far = random.random() < _FAR_GUESSES
        return next(puzzle for puzzle in puzzles if _is_fair_guess(puzzle, far))
    return next(filter(_is_fair, puzzles))


def _candidates(technique: Technique, random: Random) -> Iterator[Puzzle]:
    while True:
        checkpoint()
        start = random.randrange(SIDE), random.randrange(SIDE)
        board = Board.random(SIDE, SIDE, random.choice(_MINES), start, random.getrandbits(64))
        mines = _GRID.set_of(map(_GRID.place_of, board.mines))
        runs = [run for numbers in _RUNS.get(technique, ()) for run in _runs(board, mines, numbers)]
        if technique in _RUNS and not runs:
            continue
        game = Playout(_GRID, mines, _GRID.place_of(start), Work())
        for _ in _halts(game, technique, random):
            found = mines ^ game.mines
            if not _is_promising(technique, game, found, runs):
                continue
            tiles = bytes(
                number if game.opened >> place & 1 else FLAG if found >> place & 1 else COVERED
                for place, number in zip(_PLACES, board.numbers, strict=True)
            )
            # No other pair of numbers may say anything, or there is a way round the pattern.
            if technique not in PATTERNS or pairs_are_all(technique, Position(board.field, tiles)):
                yield Puzzle(technique, drawn(board, tiles))


def _runs(board: Board, mines: int, numbers: bytes) -> Iterator[int]:
    """The sets of cells that show these numbers in a line, with all their mines to one side."""
    for line, across in _LINES:
        shown, at = board.numbers[line], -1
        while (at := shown.find(numbers, at + 1)) >= 0:
            run = sum(1 << place for place in _PLACES[line][at : at + len(numbers)])
            near = mines & _GRID.spread(run)
            if not (near & _GRID.spread(run << across) and near & _GRID.spread(run >> across)):
                yield run


def _halts(game: Playout, technique: Technique, random: Random) -> Iterator[None]:
    """Play, and halt wherever the easier moves run out. From there a lucky guess goes on."""
    is_short = technique is Technique.SINGLE or technique in PATTERNS
    make_easier_moves = game.deduce_from_singles if is_short else game.solve_simply
    while True:
        checkpoint()
        make_easier_moves()
        beside = game.safe & _GRID.spread(game.opened)
        if not (beside and game.mines):
            return
        if technique is not Technique.SINGLE:
            yield
        game.discover(1 << random.choice(places(beside)))
        if (
            technique is Technique.SINGLE
        ):  # It has nothing easier, so its puzzle is in the new number.
            yield


def _is_promising(technique: Technique, game: Playout, found: int, runs: list[int]) -> bool:
    """Quick tests, which spare the solver most positions. `found` are the flagged mines."""
    unknown = game.safe | game.mines
    numbers = game.opened & _GRID.spread(unknown)
    # Each flag must be plain to see: beside a number that has no covered cell to spare.
    doubtful = found & ~_GRID.spread(game.opened & ~_GRID.spread(game.safe))
    if doubtful or game.opened.bit_count() < _LEAST_OPEN:
        return False
    if technique in _RUNS:
        unreduced = numbers & ~_GRID.spread(found)
        return any(run & unreduced == run for run in runs)
    if technique is Technique.COUNTING:
        return unknown.bit_count() <= _MOST_CELLS_TO_COUNT
    return technique is not Technique.GUESS or numbers.bit_count() <= _MOST_NUMBERS_TO_WEIGH


def _is_fair(puzzle: Puzzle) -> bool:
    """It takes its idea and a short proof, and a click at random is unlikely to do."""
    if min(puzzle.odds.values()) or not _has_few_answers(puzzle):
        return False
    if easiest_technique(puzzle.position, puzzle.odds) is not puzzle.technique:
        return False
    proof, reasoner = puzzle.argument().proof, puzzle.reasoner
    steps = [reason for reason, _ in proof.chain if isinstance(reason, Deduction)]
    if not steps or len(steps) < len(proof.chain) or proof.effort > _MOST_EFFORT:
        return False
    if puzzle.technique is Technique.SINGLE:
        return all(reasoner.numbers[at].shown > 1 for at in proof.numbers)
    if puzzle.technique in PATTERNS:
        first, *rest = steps
        pattern = pattern_of(first, reasoner.field, reasoner.numbers, reasoner.known_mines)
        return pattern is not None and not any(step.parts for step in rest)
    return any(step.target.at == COUNT for step in steps) == (
        puzzle.technique is Technique.COUNTING
    )


def _is_fair_guess(puzzle: Puzzle, far: bool) -> bool:
    """The answer is to leave the numbers if `far`, or else one of a few cells beside them."""
    if not min(puzzle.odds.values()):
        return False
    away = far_cells(puzzle)
    if far:
        is_wanted = puzzle.answers == away and len(away) >= _LEAST_FAR_CELLS
    else:
        is_wanted = puzzle.answers.isdisjoint(away) and _has_few_answers(puzzle)
    return is_wanted and has_clear_guess(puzzle)


def _has_few_answers(puzzle: Puzzle) -> bool:
    return 2 * len(puzzle.answers) <= len(puzzle.undecided)
