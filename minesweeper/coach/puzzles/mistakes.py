"""Puzzles from the places where a player's own game went wrong."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from minesweeper.coach.puzzles.excerpt import excerpts
from minesweeper.coach.puzzles.guessing import has_clear_guess
from minesweeper.coach.puzzles.puzzle import SIDE, Puzzle, with_opened
from minesweeper.coach.review.moments import MomentKind, moments_of
from minesweeper.coach.techniques import (
    Odds,
    Technique,
    distance,
    easiest_technique,
    safe_near,
    technique_behind,
)
from minesweeper.core.record.record import Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.proof.argument import Reasoner
from minesweeper.solver.proof.deduction import NO_CELLS
from minesweeper.solver.work import WorkLimitReached

# A longer proof is no lesson, and nobody would find it in seconds.
_MOST_EFFORT = 20
_MOST_OF_A_GAME = 5
_SAME_SPOT = 2
_MISTAKES = (MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE, MomentKind.WRONG_FLAG)


def mistakes_of(record: Record) -> list[Puzzle]:
    """The last mistake first, as that is the one that ended a lost game."""
    puzzles: dict[Cell, Puzzle] = {}
    for moment in reversed([each for each in moments_of(record) if each.kind in _MISTAKES]):
        # Several slips at one spot would be the same puzzle.
        if any(distance(moment.cell, spot) <= _SAME_SPOT for spot in puzzles):
            continue
        with suppress(WorkLimitReached):
            cells = moment.wrong_flags or moment.cells
            if puzzle := puzzle_of(record.board, moment.position, cells):
                puzzles[moment.cell] = puzzle
        if len(puzzles) == _MOST_OF_A_GAME:
            break
    return list(puzzles.values())


def puzzle_of(board: Board, position: Position, cells: Sequence[Cell]) -> Puzzle | None:
    """The spot where `cells` were opened or flagged in error, if a fair puzzle can be cut there."""
    odds: Odds = probabilities(position)
    cell = max(cells, key=odds.__getitem__)
    if odds[cell] in (0, 1):
        position, odds = _without_distractions(board, position, odds, cell)
    technique = easiest_technique(position, odds, cell)
    position = _flagged(position, odds, all_plain=technique is not Technique.SINGLE)
    needed = _proof_cells(position, odds, cell)
    easier = None  # The new edges of a cut can be a short way to the same cells.
    for shown in ({cell, *needed}, needed):
        for puzzle, _ in excerpts(board, position, odds, technique, shown):
            found = easiest_technique(puzzle.position, puzzle.odds)
            if (found is technique or easier is None) and _is_fair(puzzle):
                if found is technique:
                    return puzzle
                easier = Puzzle(found, puzzle.drawing)
        if easier is not None:
            break
    return easier


def _proof_cells(position: Position, odds: Odds, cell: Cell) -> set[Cell]:
    """The easiest safe cell near by, and the numbers that its proof speaks of."""
    field = position.field
    safe = map(field.index_of, safe_near(odds, cell))
    argument = Reasoner(position, odds).argue(safe, False, cell)
    if argument is None:
        return {cell}
    return set(map(field.cell_at, {argument.proof.cell, *argument.proof.numbers}))


def _is_fair(puzzle: Puzzle) -> bool:
    if puzzle.technique is Technique.GUESS:
        return has_clear_guess(puzzle)
    proof = puzzle.argument().proof
    return 0 < proof.effort <= _MOST_EFFORT


def _flagged(position: Position, odds: Odds, all_plain: bool) -> Position:
    """With the player's flags on proven mines only, and perhaps on all that one number shows."""
    tiles = bytearray(position.tiles)
    for cell, risk in odds.items():
        if risk < 1:
            tiles[position.field.index_of(cell)] = COVERED
    for mine in Reasoner(position, odds).known_mines if all_plain else ():
        tiles[mine] = FLAG
    return Position(position.field, bytes(tiles))


def _without_distractions(
    board: Board, position: Position, odds: Odds, cell: Cell
) -> tuple[Position, Odds]:
    """Open what single numbers show to be safe around a misread cell, while that leaves it as hard.

    Or the puzzle would be answered at once, and somewhere else.
    """
    technique = technique_behind(position, odds, cell)
    while technique is not Technique.SINGLE and (easy := _easy_cells(position, odds, cell)):
        later = Position(board.field, with_opened(position.tiles, board, easy))
        later_odds = probabilities(later)
        if cell not in later_odds or 0 not in later_odds.values():
            break
        if technique_behind(later, later_odds, cell) is not technique:
            break
        position, odds = later, later_odds
    return position, odds


def _easy_cells(position: Position, odds: Odds, near: Cell) -> list[Cell]:
    reasoner = Reasoner(position, odds)
    clues = (clue.without(NO_CELLS, reasoner.known_mines) for clue in reasoner.numbers.values())
    cells = {
        position.field.cell_at(index) for clue in clues if not clue.need for index in clue.cells
    }
    return [cell for cell in cells if distance(cell, near) < SIDE]
