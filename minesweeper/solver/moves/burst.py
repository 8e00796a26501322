"""Find the opening burst: the quick guesses with which a speed player starts a game.

Such a player clicks around until the board opens up, and only then starts to read it. A death in
the burst costs a second, so it counts as a restart and not as a mistake.
"""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.solver.odds.judgement import Judge, MoveKind
from minesweeper.solver.work import WORK_LIMIT

# A player who waits this long before a click has had time to look at the numbers.
HESITATION_MS = 750
# A position this early is simple. The limit only keeps a strange file from taking seconds.
_WORK_PER_GUESS = WORK_LIMIT // 100
# A quick click further than this from the one before can land on a safe cell by chance.
_NEAR_CELLS = 2
_MAX_LUCKY_CLICKS = 2  # More safe clicks in a row than this are not chance.


class OpeningBurst(NamedTuple):
    """These are the moves at the start of a record that were made without reading the board."""

    end: int  # The burst is `record.moves[:end]`.
    clicks: int  # The moves in it that opened a cell, the game's first click included.
    is_fatal: bool


def opening_burst(record: Record) -> OpeningBurst:
    """Return a game's opening burst, which is just the first click if no quick guess followed.

    It ends before the first hesitation, the first mark, chord or undo that changes the board, or
    the first click on a cell that the numbers proved safe. Safe clicks far apart are taken for luck
    if the quick guesses go on after them.
    """
    state = GameState(record.board)
    burst, clicks = OpeningBurst(0, 0, is_fatal=False), 0
    last: Move | None = None
    for place, move in enumerate(record.moves):
        before = state.position if last and state.targets(move.verb, move.cell) else None
        if not state.apply(move) or state.status == "ready":
            continue
        is_safe = False
        if last:
            if move.verb is not Verb.OPEN or move.ms - last.ms >= HESITATION_MS:
                break
            assert before is not None and move.cell is not None
            judgement = Judge(before, _WORK_PER_GUESS).opening([state.field.index_of(move.cell)])
            is_safe = judgement.kind is MoveKind.SAFE
            if judgement.kind is MoveKind.TANGLED or (is_safe and _are_near(move, last)):
                break
        last, clicks = move, clicks + 1
        if not is_safe:
            burst = OpeningBurst(place + 1, clicks, state.status == "lost")
        if state.is_over or clicks - burst.clicks > _MAX_LUCKY_CLICKS:
            break
    return burst


def _are_near(move: Move, other: Move) -> bool:
    assert move.cell is not None and other.cell is not None
    return all(abs(a - b) <= _NEAR_CELLS for a, b in zip(move.cell, other.cell, strict=True))
