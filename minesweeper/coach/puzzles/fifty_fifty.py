"""Make the puzzles that ask whether a 50/50 must be guessed, or can still be settled.

Both sorts show a safe cell, and a number with one mine in two cells. So neither of those gives the
answer away, and the player has to see whether anything could ever tell the two cells apart.
"""

from __future__ import annotations

from random import Random

from minesweeper.coach.board_text import drawn
from minesweeper.coach.puzzles.kinds import Decision
from minesweeper.coach.puzzles.luck import is_hard_to_bluff
from minesweeper.coach.puzzles.puzzle import SIDE, Puzzle
from minesweeper.coach.puzzles.rounds import easy_rounds, playout_of
from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.deal.playout import has_built_in_guess

_MINES = range(13, 18)
_MAX_COVERED = 40
_MAX_FIFTY_FIFTY_CELLS = 4


def deal_fifty_fifty(random: Random) -> Puzzle:
    """Return a puzzle that has an unavoidable 50/50, or just as often one that has none."""
    is_unavoidable = random.random() < 0.5
    while True:
        checkpoint()
        start = random.randrange(SIDE), random.randrange(SIDE)
        board = Board.random(SIDE, SIDE, random.choice(_MINES), start, random.getrandbits(64))
        game = playout_of(board, [start])
        if has_built_in_guess(game.grid, game.mines) != is_unavoidable:
            continue
        # If logic can finish the game, everything in it can be settled.
        if game.solve_simply() == is_unavoidable:
            continue
        rounds = easy_rounds(board, playout_of(board, [start]))
        late = [tiles for tiles in rounds if tiles.count(COVERED) <= _MAX_COVERED]
        for tiles in random.sample(late, len(late)):
            puzzle = Puzzle(Decision.FIFTY_FIFTY, drawn(board, tiles))
            if _is_fair(puzzle) and bool(puzzle.fifty_fifty) == is_unavoidable:
                return puzzle


def open_pairs(puzzle: Puzzle) -> list[frozenset[Cell]]:
    """Return the pairs of uncertain cells in which some number has exactly one mine."""
    pairs = (
        frozenset(map(puzzle.field.cell_at, clue.cells))
        for clue in puzzle.reduced_numbers
        if clue.need == 1 and len(clue.cells) == 2
    )
    return [pair for pair in pairs if pair.isdisjoint(puzzle.safe)]


def _is_fair(puzzle: Puzzle) -> bool:
    return (
        bool(open_pairs(puzzle))
        and len(puzzle.fifty_fifty) <= _MAX_FIFTY_FIFTY_CELLS
        and is_hard_to_bluff(puzzle)
    )
