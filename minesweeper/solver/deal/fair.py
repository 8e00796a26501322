"""Fair Guesses: the mines are laid again when a forced guess would hit one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple
from zlib import crc32

from minesweeper.core.record.record import Verb
from minesweeper.core.rules.board import Board, seeded_random
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.position import Position, position_of
from minesweeper.core.rules.tiles import COVERED, EXPLODED
from minesweeper.solver.odds.judgement import Judge, MoveKind
from minesweeper.solver.odds.sampling import sample_layout
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import Work, WorkLimitReached


class FairOutcome(Enum):
    NOT_FORCED = "not forced"  # Or too tangled to tell.
    SPARED = "spared"  # A forced guess, which is safe on the ruling's board.
    SETTLED = "settled"  # A forced guess, but moves since undone had shown it to be a mine.
    TANGLED = "tangled"  # A forced guess, but a new layout is past the work limit.


class FairResult(NamedTuple):
    finding: FairOutcome
    board: Board  # To make the move on. Every earlier move has the same outcome on it.


def rule_on(play: GameState, cells: Sequence[int], seed: int | None) -> FairResult:
    """The ruling on a move that is about to open the cells with these indexes.

    The work is the same whether or not they hold a mine, so its time gives nothing away.
    """
    board = play.board
    if Judge(play.position).opening(cells).kind is not MoveKind.FORCED:
        return FairResult(FairOutcome.NOT_FORCED, board)
    seen, exploded = _ever_seen(play)
    if exploded.intersection(cells):
        return FairResult(FairOutcome.SETTLED, board)
    is_mine = dict.fromkeys(exploded, True) | dict.fromkeys(cells, False)
    try:
        drawn = sample_layout(seen, is_mine, _dice_for(seed, seen, cells), Work())
    except WorkLimitReached:
        return FairResult(FairOutcome.TANGLED, board)
    if drawn is None:
        return FairResult(FairOutcome.SETTLED, board)
    chosen = board if board.mined.isdisjoint(cells) else drawn
    # A copy, as the old board has its numbers worked out already and would be quicker to play.
    return FairResult(FairOutcome.SPARED, Board(board.width, board.height, chosen.mines))


def _ever_seen(play: GameState) -> tuple[Position, set[int]]:
    """Every number that a move has shown and every mine that one has hit, undone or not."""
    if not any(move.verb is Verb.UNDO for move in play.moves):
        return play.position, set()
    tiles, exploded = bytearray([COVERED]) * play.field.area, set()
    again = GameState(play.board)
    for move in play.moves:
        checkpoint()
        for index, (_, shown) in again.apply(move).items():
            if shown < COVERED:
                tiles[index] = shown
            elif shown == EXPLODED:
                exploded.add(index)
    return position_of(play.field, tiles), exploded


def _dice_for(seed: int | None, seen: Position, cells: Sequence[int]) -> Callable[[], float]:
    """Each guess has dice of its own, so a resumed game needs only the seed to go on alike."""
    if seed is None:
        return seeded_random(None)
    numbers = bytes(min(tile, COVERED) for tile in seen.tiles)
    return seeded_random(seed << 32 | crc32(numbers + str(sorted(cells)).encode()))
