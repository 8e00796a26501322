"""This module implements Fair Guesses, the mode in which a forced guess does not lose.

Each move is judged before it is made (see odds/judgement.py). If it is a forced guess, a new layout
of mines is drawn at random from those that leave the move's cells safe and agree with everything
that the player has seen. That layout replaces the board only if the move would have hit a mine.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple
from zlib import crc32

from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.board import Board, seeded_random
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.position import Position, position_of
from minesweeper.core.rules.tiles import COVERED, EXPLODED
from minesweeper.solver.odds.judgement import Judge, MoveKind
from minesweeper.solver.odds.sampling import sample_layout
from minesweeper.solver.work import Work, WorkLimitReached


class FairOutcome(Enum):
    """These are the things that Fair Guesses can find about a move."""

    NOT_FORCED = "not forced"  # The move is no forced guess, or was too tangled to judge.
    SPARED = "spared"  # A forced guess, which is safe on the result's board.
    SETTLED = "settled"  # A forced guess, but undone moves have shown that it hits a mine.
    TANGLED = "tangled"  # A forced guess, but drawing a new layout reached the work limit.


class FairResult(NamedTuple):
    """This holds what Fair Guesses found about a move, and the board to make the move on."""

    outcome: FairOutcome
    board: Board  # Every earlier move has the same outcome on it.


def apply_fair_guesses(play: GameState, cells: Sequence[int], seed: int | None) -> FairResult:
    """Apply Fair Guesses to a move that is about to open the cells with these indexes.

    A new layout is drawn whether or not the cells hold a mine. Otherwise the delay would tell the
    player that the mines had been moved.
    """
    board = play.board
    if Judge(play.position).opening(cells).kind is not MoveKind.FORCED:
        return FairResult(FairOutcome.NOT_FORCED, board)
    seen, exploded = _ever_seen(play)
    if exploded.intersection(cells):
        return FairResult(FairOutcome.SETTLED, board)
    is_mine = dict.fromkeys(exploded, True) | dict.fromkeys(cells, False)
    try:
        drawn = sample_layout(seen, is_mine, _random_for_guess(seed, seen, cells), Work())
    except WorkLimitReached:
        return FairResult(FairOutcome.TANGLED, board)
    if drawn is None:
        return FairResult(FairOutcome.SETTLED, board)
    chosen = board if board.mined.isdisjoint(cells) else drawn
    # Always return a new Board. The old one has cached its numbers, and its speed would show.
    return FairResult(FairOutcome.SPARED, Board(board.width, board.height, chosen.mines))


def _ever_seen(play: GameState) -> tuple[Position, set[int]]:
    """Return every number that was ever shown, as a position, and every mine that was hit.

    Moves that were undone count too, because the player still knows what they showed.
    """
    if not any(move.verb is Verb.UNDO for move in play.moves):
        return play.position, set()
    tiles, exploded = bytearray([COVERED]) * play.field.area, set()
    replay = GameState(play.board)
    for move in play.moves:
        checkpoint()
        for index, (_, shown) in replay.apply(move).items():
            if shown < COVERED:
                tiles[index] = shown
            elif shown == EXPLODED:
                exploded.add(index)
    return position_of(play.field, tiles), exploded


def _random_for_guess(
    seed: int | None, seen: Position, cells: Sequence[int]
) -> Callable[[], float]:
    """Return a random source that depends only on the seed, the numbers and the move.

    A saved game therefore needs to store only its seed to continue the same way.
    """
    if seed is None:
        return seeded_random(None)
    numbers = bytes(min(tile, COVERED) for tile in seen.tiles)
    return seeded_random(seed << 32 | crc32(numbers + str(sorted(cells)).encode()))
