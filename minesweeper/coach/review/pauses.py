"""Find the pauses of a game: the long gaps between two moves that changed the board."""

from __future__ import annotations

from heapq import nlargest
from itertools import pairwise
from statistics import median_low

from minesweeper.core.record.record import Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import FLAG
from minesweeper.solver.moves.easy import is_easy
from minesweeper.solver.task import checkpoint

# A longer time than this without a move was not spent on the board.
BREAK_MS = 60_000
# A pause must be at least this long, and this many times the player's usual gap between moves.
_MIN_PAUSE_MS, _TIMES_THE_USUAL = 500, 3
_MOST_SHOWN = 3


def pauses_of(record: Record) -> dict[int, int]:
    """Return the length of every pause in ms, by the index of the move that ended it."""
    play, changed = GameState(record.board), []
    for place, move in enumerate(record.moves):
        checkpoint()
        if play.apply(move) and play.status != "ready":
            changed.append((place, move))
    gaps = {
        place: move.ms - last.ms
        for (_place, last), (place, move) in pairwise(changed)
        if move.cell is not None
    }
    least = max(_MIN_PAUSE_MS, _TIMES_THE_USUAL * median_low(gaps.values() or [0]))
    return {place: ms for place, ms in gaps.items() if ms >= min(least, BREAK_MS + 1)}


def longest_pauses(record: Record) -> dict[int, int]:
    """Return the few pauses that become moments of the review."""
    pauses = pauses_of(record)
    return {place: pauses[place] for place in nlargest(_MOST_SHOWN, pauses, key=pauses.__getitem__)}


def pauses_before_easy_moves(record: Record) -> dict[int, int]:
    """Return all the pauses that ended in an easy move or an easy flag. Breaks are left out."""
    pauses, play, found = pauses_of(record), GameState(record.board), {}
    field, mined = play.field, record.board.mined
    flagged_mines: set[int] = set()
    for place, move in enumerate(record.moves):
        checkpoint()
        if move.cell and 0 < pauses.get(place, 0) <= BREAK_MS:
            is_flag = move.verb is Verb.FLAG
            cells = [field.index_of(move.cell)] if is_flag else play.targets(move.verb, move.cell)
            if cells and all(
                is_easy(field, play.tiles, at, is_flag, flagged_mines) for at in cells
            ):
                found[place] = pauses[place]
        for index, (_old, new) in play.apply(move).items():
            if new == FLAG and index in mined:
                flagged_mines.add(index)
            else:
                flagged_mines.discard(index)
    return found
