"""Endless puzzles: games are dealt and played until one is stuck on just the wanted idea."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from minesweeper.coach.drawing import TURNS, drawn, turned
from minesweeper.coach.ideas import PATTERNS, Idea, easiest_idea, pair_ideas
from minesweeper.coach.puzzles.guessing import far_cells, has_clear_guess
from minesweeper.coach.puzzles.puzzle import SIDE, Puzzle
from minesweeper.core.board import Board
from minesweeper.core.position import Position
from minesweeper.core.tiles import COVERED, FLAG
from minesweeper.solver.deal.grid import Grid, places
from minesweeper.solver.deal.playout import Playout
from minesweeper.solver.proof.deduction import COUNT, Deduction
from minesweeper.solver.proof.patterns import pattern_of
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import Work

_GRID = Grid(SIDE, SIDE)
_PLACES = places(_GRID.everything)
_MINES = range(12, 18)  # Between Beginner's density and Expert's.
_LEAST_OPEN = 14
_MOST_TO_COUNT = 12
_MOST_TO_WEIGH = 7
_FAR_GUESSES = 0.4
_LEAST_FAR = 4
_MOST_EFFORT = 9
_ROWS = {
    Idea.ONE_TWO: bytes([1, 2]),
    Idea.ONE_TWO_ONE: bytes([1, 2, 1]),
    Idea.ONE_TWO_TWO_ONE: bytes([1, 2, 2, 1]),
}


def deal_puzzle(idea: Idea, random: Random) -> Puzzle:
    puzzles = _puzzles(idea, random)
    if idea is Idea.GUESS:
        # Left to chance, "away from the numbers" would nearly always be the answer.
        far = random.random() < _FAR_GUESSES
        puzzles = (puzzle for puzzle in puzzles if (puzzle.answers == far_cells(puzzle)) == far)
    return Puzzle(idea, turned(next(puzzles).drawing, random.randrange(TURNS)))


def _puzzles(idea: Idea, random: Random) -> Iterator[Puzzle]:
    while True:
        checkpoint()
        start = random.randrange(SIDE), random.randrange(SIDE)
        board = Board.random(SIDE, SIDE, random.choice(_MINES), start, random.getrandbits(64))
        rows = list(_rows_of(board, _ROWS.get(idea, b"")))
        if idea in _ROWS and not rows:
            continue
        mines = _GRID.set_of(map(_GRID.place_of, board.mines))
        game = Playout(_GRID, mines, _GRID.place_of(start), Work())
        for _ in _halts(game, random, early=idea is Idea.SINGLE):
            found = mines ^ game.mines
            if _is_promising(idea, game, found, rows):
                yield from _puzzle_at(idea, board, game.opened, found)


def _halts(game: Playout, random: Random, early: bool) -> Iterator[None]:
    """Play, and halt wherever single numbers run out. From there a lucky guess goes on."""
    while True:
        checkpoint()
        game.deduce_from_singles()
        beside = game.safe & _GRID.spread(game.opened)
        if not (beside and game.mines):
            return
        if not early:
            yield
        game.discover(1 << random.choice(places(beside)))
        if early:
            yield


def _rows_of(board: Board, numbers: bytes) -> Iterator[int]:
    """The sets of cells that would show these numbers, side by side."""
    index = -1
    while numbers and (index := board.numbers.find(numbers, index + 1)) >= 0:
        yield (1 << len(numbers)) - 1 << _PLACES[index]


def _is_promising(idea: Idea, game: Playout, found: int, rows: list[int]) -> bool:
    """Quick tests, which spare the solver most positions."""
    unknown = game.safe | game.mines
    numbers = game.opened & _GRID.spread(unknown)
    if game.opened.bit_count() < _LEAST_OPEN:
        return False
    if idea in _ROWS:
        unreduced = numbers & ~_GRID.spread(found)
        return any(row & unreduced == row for row in rows)
    if idea is Idea.COUNTING:
        return unknown.bit_count() <= _MOST_TO_COUNT
    return idea is not Idea.GUESS or numbers.bit_count() <= _MOST_TO_WEIGH


def _puzzle_at(idea: Idea, board: Board, opened: int, found: int) -> Iterator[Puzzle]:
    tiles = bytes(
        number if opened >> place & 1 else FLAG if found >> place & 1 else COVERED
        for place, number in zip(_PLACES, board.numbers, strict=True)
    )
    # No other pair of numbers may say anything, or the puzzle could be solved without its idea.
    pairs = {idea} if idea in PATTERNS else set()
    if idea is not Idea.SINGLE and pair_ideas(Position(board.field, tiles)) != pairs:
        return
    puzzle = Puzzle(idea, drawn(board, tiles))
    if _calls_for_its_idea(puzzle) and _is_fair(puzzle):
        yield puzzle


def _calls_for_its_idea(puzzle: Puzzle) -> bool:
    if (0 in puzzle.odds.values()) == (puzzle.idea is Idea.GUESS):
        return False
    return easiest_idea(puzzle.position, puzzle.odds) is puzzle.idea


def _is_fair(puzzle: Puzzle) -> bool:
    """A click at random is wrong more often than right, and the proof is short."""
    if puzzle.idea is Idea.GUESS:
        return _has_one_best_guess(puzzle) and has_clear_guess(puzzle)
    if 2 * len(puzzle.answers) > len(puzzle.undecided):
        return False
    proof, reasoner = puzzle.argument().proof, puzzle.reasoner
    reasons = [link.reason for link in proof.chain]
    steps = [step for step in reasons if isinstance(step, Deduction)]
    if not steps or steps != reasons or proof.effort > _MOST_EFFORT:
        return False
    if puzzle.idea is Idea.SINGLE:
        return all(puzzle.reasoner.numbers[at].shown > 1 for at in proof.numbers)
    if puzzle.idea in PATTERNS:
        first, *rest = steps
        pattern = pattern_of(first, reasoner.field, reasoner.numbers, reasoner.known_mines)
        return pattern is not None and not any(step.parts for step in rest)
    return any(step.target.at == COUNT for step in steps) == (puzzle.idea is Idea.COUNTING)


def _has_one_best_guess(puzzle: Puzzle) -> bool:
    """It is to leave the numbers, or else it is one of a few cells beside them."""
    far = far_cells(puzzle)
    if puzzle.answers & far:
        return puzzle.answers == far and len(far) >= _LEAST_FAR
    return 2 * len(puzzle.answers) <= len(puzzle.undecided)
