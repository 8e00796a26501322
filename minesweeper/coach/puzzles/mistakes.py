"""Make puzzles from the mistakes in a player's own game."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from minesweeper.coach.puzzles.excerpt import Excerpt, excerpts
from minesweeper.coach.puzzles.puzzle import SIDE, Puzzle, with_opened
from minesweeper.coach.review.moments import Moment, MomentKind, moments_of
from minesweeper.coach.techniques import Odds, Technique, distance, technique_behind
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
_MAX_GOAL = 10
_MAX_PER_GAME = 5
_SAME_SPOT = 2  # Mistakes at most this many cells apart would give the same puzzle.
_MISTAKES = (MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE, MomentKind.WRONG_FLAG)


class Mistake(NamedTuple):
    """A puzzle, and the move that it was made from."""

    puzzle: Puzzle
    moment: Moment
    cell: Cell  # The cell that the player opened or flagged, as it lies in the puzzle.


def mistakes_of(record: Record) -> list[Mistake]:
    """Return a puzzle for each mistake in a game. The last comes first, as it may be the loss."""
    mistakes: list[Mistake] = []
    for moment in reversed([each for each in moments_of(record) if each.kind in _MISTAKES]):
        if any(distance(moment.cell, other.moment.cell) <= _SAME_SPOT for other in mistakes):
            continue
        with suppress(WorkLimitReached):
            if not moment.is_in_burst and (mistake := mistake_at(record.board, moment)):
                mistakes.append(mistake)
        if len(mistakes) == _MAX_PER_GAME:
            break
    return mistakes


def mistake_at(board: Board, moment: Moment) -> Mistake | None:
    """Return a puzzle that asks for the cell that the review explains, by the same technique.

    Return None if the review names no technique, or if no fair puzzle can be cut out there.
    """
    technique, missed = moment.technique, moment.analysis.main_cell
    if technique in (None, Technique.GUESS) or missed is None:
        return None
    position = moment.position
    odds: Odds = probabilities(position)
    played = moment.cell if not moment.cells else max(moment.cells, key=odds.__getitem__)
    position, odds = _without_distractions(board, position, odds, missed.cell, played)
    position = _with_proven_flags(position, odds, {missed.cell, played})
    shown = {played, *_proof_cells(position, odds, missed.cell)}
    for excerpt in excerpts(board, position, odds, technique, shown):
        if _is_fair(excerpt.puzzle, _within(excerpt, missed.cell)):
            return Mistake(excerpt.puzzle, moment, _within(excerpt, played))
    return None


def _within(excerpt: Excerpt, cell: Cell) -> Cell:
    return cell[0] - excerpt.corner[0], cell[1] - excerpt.corner[1]


def _proof_cells(position: Position, odds: Odds, cell: Cell) -> set[Cell]:
    """Return a certain cell, and the numbers that its proof uses."""
    field = position.field
    argument = Reasoner(position, odds).argue([field.index_of(cell)], odds[cell] == 1, cell)
    return {cell, *map(field.cell_at, argument.proof.numbers if argument else ())}


def _is_fair(puzzle: Puzzle, cell: Cell) -> bool:
    """Return whether the puzzle asks for `cell` by its technique, and takes reasonable time."""
    return (
        technique_behind(puzzle.position, puzzle.odds, cell) is puzzle.kind
        and cell in puzzle.goal
        and len(puzzle.goal) <= _MAX_GOAL
        and all(_is_provable(puzzle, each) for each in puzzle.goal - puzzle.obvious_mines)
    )


def _is_provable(puzzle: Puzzle, cell: Cell) -> bool:
    return 0 < puzzle.argument([cell]).proof.effort <= _MAX_EFFORT


def _with_proven_flags(position: Position, odds: Odds, kept_covered: set[Cell]) -> Position:
    """Return the position with a flag on every known mine but `kept_covered`, and on no other."""
    field, tiles = position.field, bytearray(position.tiles)
    for mine in Reasoner(position, odds).known_mines:
        tiles[mine] = FLAG
    for cell, risk in odds.items():
        if risk < 1 or cell in kept_covered:
            tiles[field.index_of(cell)] = COVERED
    return Position(field, bytes(tiles))


def _without_distractions(
    board: Board, position: Position, odds: Odds, cell: Cell, played: Cell
) -> tuple[Position, Odds]:
    """Open the easy safe cells around the cell that the player misread, and return the result.

    Otherwise most of the puzzle would be about those cells. This stops before the misread cell
    gets any easier, and before the cell that was `played` is opened or changes its verdict.
    """
    technique = technique_behind(position, odds, cell)
    while easy := _easy_cells(position, odds, cell) - {cell, played}:
        later = Position(board.field, with_opened(position.tiles, board, easy))
        later_odds = probabilities(later)
        if cell not in later_odds or played not in later_odds:
            break
        if (later_odds[played] in (0, 1)) != (odds[played] in (0, 1)):
            break
        if technique_behind(later, later_odds, cell) is not technique:
            break
        position, odds = later, later_odds
    return position, odds


def _easy_cells(position: Position, odds: Odds, near: Cell) -> set[Cell]:
    """Return the cells that a single number proves safe, within a puzzle's width of `near`."""
    reasoner = Reasoner(position, odds)
    clues = (clue.without(NO_CELLS, reasoner.known_mines) for clue in reasoner.numbers.values())
    cells = {
        position.field.cell_at(index) for clue in clues if not clue.need for index in clue.cells
    }
    return {cell for cell in cells if distance(cell, near) < SIDE}
