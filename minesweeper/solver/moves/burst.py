"""Find the opening burst: the quick guesses with which a speed player starts a game.

Such a player clicks around until the board opens up, and only then starts to read it. A death in
the burst costs a second, so it counts as a restart and not as a mistake.
"""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.record.record import Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.solver.odds.judgement import Judge, MoveKind
from minesweeper.solver.work import WORK_LIMIT

# A player who waits this long before a click has had time to look at the numbers.
HESITATION_MS = 750
# A position this early is simple. The limit only keeps a strange file from taking seconds.
_WORK_PER_GUESS = WORK_LIMIT // 100


class OpeningBurst(NamedTuple):
    """These are the moves at the start of a record that were made without reading the board."""

    end: int  # The burst is `record.moves[:end]`.
    clicks: int  # The moves in it that opened a cell, the game's first click included.
    is_fatal: bool


def opening_burst(record: Record) -> OpeningBurst:
    """Return a game's opening burst, which is just the first click if no quick guess followed.

    It ends before the first hesitation, the first mark, chord or undo that changes the board, or
    the first click on a cell that the numbers proved safe.
    """
    state = GameState(record.board)
    end = clicks = last_ms = 0
    for place, move in enumerate(record.moves):
        before = state.position if clicks and state.targets(move.verb, move.cell) else None
        if not state.apply(move) or state.status == "ready":
            continue
        if clicks:
            if move.verb is not Verb.OPEN or move.ms - last_ms >= HESITATION_MS:
                break
            assert before is not None and move.cell is not None
            judgement = Judge(before, _WORK_PER_GUESS).opening([state.field.index_of(move.cell)])
            if judgement.kind in (MoveKind.SAFE, MoveKind.TANGLED):
                break
        end, clicks, last_ms = place + 1, clicks + 1, move.ms
        if state.is_over:
            return OpeningBurst(end, clicks, state.status == "lost")
    return OpeningBurst(end, clicks, is_fatal=False)
