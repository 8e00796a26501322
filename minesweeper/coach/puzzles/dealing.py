"""Make new puzzles, by playing random games until one needs exactly the wanted technique."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from minesweeper.coach.board_text import drawn
from minesweeper.coach.puzzles.fifty_fifty import deal_fifty_fifty
from minesweeper.coach.puzzles.guessing import has_clear_guess
from minesweeper.coach.puzzles.kinds import Decision, Grade, Kind
from minesweeper.coach.puzzles.luck import is_hard_to_bluff
from minesweeper.coach.puzzles.puzzle import SIDE, Puzzle
from minesweeper.coach.puzzles.rounds import tiles_of
from minesweeper.coach.techniques import PATTERNS, Technique, easiest_technique, pairs_are_all
from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver.deal.bit_grid import BitGrid, places
from minesweeper.solver.deal.playout import Playout
from minesweeper.solver.proof.deduction import COUNT, Deduction
from minesweeper.solver.proof.patterns import pattern_of
from minesweeper.solver.proof.search import Proof
from minesweeper.solver.work import Work

_GRID = BitGrid(SIDE, SIDE)
_PLACES = places(_GRID.everything)
# Every row and column, as a slice of the cells and the bit shift that leads to the next line.
_LINES = (
    *((slice(y * SIDE, (y + 1) * SIDE), _GRID.stride) for y in range(SIDE)),
    *((slice(x, None, SIDE), 1) for x in range(SIDE)),
)
_MINES = range(12, 18)  # From Intermediate's density to Expert's.
_MINES_FOR_GUESSES = range(17, 25)  # With fewer, the best guess is hardly ever beside a number.
_MINES_FOR_EASY = range(17, 25)  # With fewer, walls of flags hardly ever leave so few numbers.
_MAX_NUMBERS_IN_EASY = 4
_EASY_DIGITS = 2, 3  # So many mines make high numbers common, and those take longer to check.
_MIN_OPEN_CELLS = 14
_MAX_CELLS_TO_COUNT = 12
_MAX_NUMBERS_IN_GUESS = 9
_MAX_EFFORT, _MAX_HARD_EFFORT = 9, 14  # For the first safe cell.
# The effort of a puzzle's longest proof, which is usually for a cell that follows from the first.
_LONGEST_EFFORTS = {Grade.EASY: range(1, 3), Grade.USUAL: range(1, 15), Grade.HARD: range(7, 15)}
_MAX_GOAL, _MAX_SINGLE_GOAL = 8, 4  # The most cells that a puzzle may ask for.
# In this share of the guess and counting puzzles, the cells away from the numbers are right to
# open. Left to chance, they nearly always would be.
_SHARE_OF_FAR_ANSWERS = 0.17
_MIN_FAR_CELLS = 4
_PATTERN_NUMBERS = {
    Technique.ONE_ONE: [bytes([1, 1])],
    Technique.ONE_TWO: [bytes([1, 2]), bytes([2, 1])],
    Technique.ONE_TWO_ONE: [bytes([1, 2, 1])],
    Technique.ONE_TWO_TWO_ONE: [bytes([1, 2, 2, 1])],
}


def deal_puzzle(
    kind: Kind, random: Random, has_flags: bool = True, grade: Grade = Grade.USUAL
) -> Puzzle:
    """Return a new puzzle that needs the technique of its kind, and nothing harder.

    Ask only for a grade that `grades_of` lists for the kind. Others are too rare to wait for.
    """
    if kind is Decision.FIFTY_FIFTY:
        return deal_fifty_fifty(random)
    puzzles = _candidates(kind, random, has_flags, grade)
    is_far = random.random() < _SHARE_OF_FAR_ANSWERS
    if kind is Technique.GUESS:
        return next(puzzle for puzzle in puzzles if _is_fair_guess(puzzle, is_far))
    if kind is Technique.COUNTING:
        puzzles = (each for each in puzzles if each.safe.isdisjoint(each.far_cells) != is_far)
    return next(puzzle for puzzle in puzzles if _is_fair(puzzle, kind, grade))


def _candidates(
    technique: Technique, random: Random, has_flags: bool, grade: Grade
) -> Iterator[Puzzle]:
    """Yield, without end, positions that pass the quick tests for `technique`."""
    mine_counts = _MINES_FOR_GUESSES if technique is Technique.GUESS else _MINES
    if grade is Grade.EASY:
        mine_counts = _MINES_FOR_EASY
    while True:
        checkpoint()
        start = random.randrange(SIDE), random.randrange(SIDE)
        board = Board.random(SIDE, SIDE, random.choice(mine_counts), start, random.getrandbits(64))
        mines = _GRID.set_of(map(_GRID.place_of, board.mines))
        runs = [
            run
            for numbers in _PATTERN_NUMBERS.get(technique, ())
            for run in _pattern_places(board, mines, numbers)
        ]
        if technique in _PATTERN_NUMBERS and not runs:
            continue
        game = Playout(_GRID, mines, _GRID.place_of(start), Work())
        for _ in _play_until_stuck(game, technique, random):
            found = mines ^ game.mines
            if not _is_promising(technique, grade, game, found, runs):
                continue
            tiles = tiles_of(board, game)
            if not has_flags:
                tiles = tiles.replace(bytes([FLAG]), bytes([COVERED]))
            # If another pair of numbers decided a cell, the player could skip the pattern.
            if technique not in PATTERNS or pairs_are_all(technique, Position(board.field, tiles)):
                yield Puzzle(technique, drawn(board, tiles))


def _pattern_places(board: Board, mines: int, numbers: bytes) -> Iterator[int]:
    """Yield each run of cells that shows `numbers` in a line, with all its mines on one side.

    A run is a set of cells, given as a bit mask.
    """
    for line, across in _LINES:
        shown, at = board.numbers[line], -1
        while (at := shown.find(numbers, at + 1)) >= 0:
            run = sum(1 << place for place in _PLACES[line][at : at + len(numbers)])
            near = mines & _GRID.spread(run)
            if not (near & _GRID.spread(run << across) and near & _GRID.spread(run >> across)):
                yield run


def _play_until_stuck(game: Playout, technique: Technique, random: Random) -> Iterator[None]:
    """Play a game, and yield whenever the moves easier than `technique` run out.

    After each stop, a safe cell is opened as if by a lucky guess, and play goes on.
    """
    is_simple = technique is Technique.SINGLE or technique in PATTERNS
    make_easier_moves = game.deduce_from_singles if is_simple else game.solve_simply
    while True:
        checkpoint()
        make_easier_moves()
        beside = game.safe & _GRID.spread(game.opened)
        if not (beside and game.mines):
            return
        if technique is not Technique.SINGLE:
            yield
        game.discover(1 << random.choice(places(beside)))
        # Nothing is easier than a single number, so that puzzle is the number just opened.
        if technique is Technique.SINGLE:
            yield


def _is_promising(
    technique: Technique, grade: Grade, game: Playout, found: int, runs: list[int]
) -> bool:
    """Return whether a position passes some quick tests, which spare the solver most of them.

    `found` is the bit mask of the flagged mines.
    """
    unknown = game.safe | game.mines
    numbers = game.opened & _GRID.spread(unknown)
    # Every flag must be obvious: it touches a number whose covered cells are all mines.
    doubtful = found & ~_GRID.spread(game.opened & ~_GRID.spread(game.safe))
    if doubtful or game.opened.bit_count() < _MIN_OPEN_CELLS:
        return False
    if grade is Grade.EASY and numbers.bit_count() > _MAX_NUMBERS_IN_EASY:
        return False
    if technique in _PATTERN_NUMBERS:
        unreduced = numbers & ~_GRID.spread(found)
        return any(run & unreduced == run for run in runs)
    if technique is Technique.COUNTING:
        return unknown.bit_count() <= _MAX_CELLS_TO_COUNT
    return technique is not Technique.GUESS or numbers.bit_count() <= _MAX_NUMBERS_IN_GUESS


def _is_fair(puzzle: Puzzle, technique: Technique, grade: Grade) -> bool:
    """Return whether a puzzle needs its technique, suits its grade and is hard to hit by luck."""
    max_goal = _MAX_SINGLE_GOAL if technique is Technique.SINGLE else _MAX_GOAL
    certain = puzzle.safe | puzzle.covered - puzzle.undecided - puzzle.obvious_mines
    if not puzzle.safe or len(certain) > max_goal:
        return False
    if easiest_technique(puzzle.position, puzzle.odds) is not technique:
        return False
    # A player who proves more than the puzzle asks for would wonder why it does not count.
    if not certain <= puzzle.goal:
        return False
    # The player who opens every cell that is not an obvious mine must not be right.
    if puzzle.goal == puzzle.safe == puzzle.covered - puzzle.obvious_mines:
        return False
    if not is_hard_to_bluff(puzzle):
        return False
    return _starts_with(puzzle, technique, grade) and _has_proofs_for(puzzle, grade)


def _has_proofs_for(puzzle: Puzzle, grade: Grade) -> bool:
    """Return whether every cell has a direct proof, and the longest is right for the grade."""
    efforts, longest = _LONGEST_EFFORTS[grade], 0
    for cell in puzzle.goal - puzzle.obvious_mines:
        proof = puzzle.argument([cell]).proof
        if not _is_short(proof, efforts[-1]):
            return False
        longest = max(longest, proof.effort)
    return longest in efforts


def _is_short(proof: Proof, max_effort: int) -> bool:
    """Return whether a proof is a short chain of deductions, with nothing supposed."""
    is_direct = all(isinstance(reason, Deduction) for reason, _used in proof.chain)
    return is_direct and 0 < proof.effort <= max_effort


def _starts_with(puzzle: Puzzle, technique: Technique, grade: Grade) -> bool:
    """Return whether the easiest proof of a safe cell is a plain example of `technique`."""
    proof, reasoner = puzzle.argument().proof, puzzle.reasoner
    if not _is_short(proof, _MAX_HARD_EFFORT if grade is Grade.HARD else _MAX_EFFORT):
        return False
    if technique is Technique.SINGLE:
        digits = _EASY_DIGITS if grade is Grade.EASY else range(2, 9)
        return all(reasoner.numbers[at].shown in digits for at in proof.numbers)
    if technique in PATTERNS:
        first, *rest = proof.deductions
        pattern = pattern_of(first, reasoner.field, reasoner.numbers, reasoner.known_mines)
        return pattern is not None and not any(step.parts for step in rest)
    uses_count = any(step.target.at == COUNT for step in proof.deductions)
    return uses_count == (technique is Technique.COUNTING)


def _is_fair_guess(puzzle: Puzzle, is_far: bool) -> bool:
    """Return whether a puzzle has no safe cell, but a clearly best guess in the wanted place.

    That place is away from the numbers if `is_far`, and otherwise one of a few cells beside them.
    """
    if puzzle.safe:
        return False
    if is_far:
        is_wanted = puzzle.answers == puzzle.far_cells and len(puzzle.answers) >= _MIN_FAR_CELLS
    else:
        is_wanted = puzzle.answers.isdisjoint(puzzle.far_cells) and is_hard_to_bluff(puzzle)
    return is_wanted and has_clear_guess(puzzle)
