"""Make puzzles from the mistakes in a player's own game."""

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

# Nobody would find a longer proof during a game, so it would teach nothing.
_MAX_EFFORT = 20
_MAX_PER_GAME = 5
_SAME_SPOT = 2  # Mistakes at most this many cells apart would give the same puzzle.
_MISTAKES = (MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE, MomentKind.WRONG_FLAG)


def mistakes_of(record: Record) -> list[Puzzle]:
    """Return a puzzle for each mistake in a game. The last comes first, as it may have lost it."""
    puzzles: dict[Cell, Puzzle] = {}
    for moment in reversed([each for each in moments_of(record) if each.kind in _MISTAKES]):
        if any(distance(moment.cell, spot) <= _SAME_SPOT for spot in puzzles):
            continue
        with suppress(WorkLimitReached):
            cells = moment.wrong_flags or moment.cells
            if puzzle := puzzle_of(record.board, moment.position, cells):
                puzzles[moment.cell] = puzzle
        if len(puzzles) == _MAX_PER_GAME:
            break
    return list(puzzles.values())


def puzzle_of(board: Board, position: Position, cells: Sequence[Cell]) -> Puzzle | None:
    """Return a puzzle of the place where `cells` were opened or flagged by mistake.

    Return None if no fair puzzle can be cut out there.
    """
    odds: Odds = probabilities(position)
    cell = max(cells, key=odds.__getitem__)
    if odds[cell] in (0, 1):
        position, odds = _without_distractions(board, position, odds, cell)
    technique = easiest_technique(position, odds, cell)
    position = _with_proven_flags(position, odds, add_obvious=technique is not Technique.SINGLE)
    needed = _proof_cells(position, odds, cell)
    # The edges of a cut can allow an easier proof. Such a puzzle is used if no other is found.
    easier = None
    for shown in ({cell, *needed}, needed):
        for puzzle, _corner in excerpts(board, position, odds, technique, shown):
            found = easiest_technique(puzzle.position, puzzle.odds)
            if (found is technique or easier is None) and _is_fair(puzzle):
                if found is technique:
                    return puzzle
                easier = Puzzle(found, puzzle.drawing)
        if easier is not None:
            break
    return easier


def _proof_cells(position: Position, odds: Odds, cell: Cell) -> set[Cell]:
    """Return the easiest safe cell near `cell`, and the numbers that its proof uses."""
    field = position.field
    safe = map(field.index_of, safe_near(odds, cell))
    argument = Reasoner(position, odds).argue(safe, False, cell)
    if argument is None:
        return {cell}
    return set(map(field.cell_at, {argument.proof.cell, *argument.proof.numbers}))


def _is_fair(puzzle: Puzzle) -> bool:
    """Return whether a person could solve the puzzle in reasonable time."""
    if puzzle.technique is Technique.GUESS:
        return has_clear_guess(puzzle)
    proof = puzzle.argument().proof
    return 0 < proof.effort <= _MAX_EFFORT


def _with_proven_flags(position: Position, odds: Odds, add_obvious: bool) -> Position:
    """Return the position without the flags that the numbers do not prove.

    With `add_obvious`, also flag every mine that a single number shows.
    """
    tiles = bytearray(position.tiles)
    for cell, risk in odds.items():
        if risk < 1:
            tiles[position.field.index_of(cell)] = COVERED
    for mine in Reasoner(position, odds).known_mines if add_obvious else ():
        tiles[mine] = FLAG
    return Position(position.field, bytes(tiles))


def _without_distractions(
    board: Board, position: Position, odds: Odds, cell: Cell
) -> tuple[Position, Odds]:
    """Open the easy safe cells around a cell that the player misread, and return the result.

    Otherwise one of those cells would answer the puzzle, and the player would never look at the
    mistake. This stops before the misread cell itself gets any easier.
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
    """Return the cells that a single number proves safe, within a puzzle's width of `near`."""
    reasoner = Reasoner(position, odds)
    clues = (clue.without(NO_CELLS, reasoner.known_mines) for clue in reasoner.numbers.values())
    cells = {
        position.field.cell_at(index) for clue in clues if not clue.need for index in clue.cells
    }
    return [cell for cell in cells if distance(cell, near) < SIDE]
