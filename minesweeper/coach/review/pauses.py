"""Find the pauses of a game: the long gaps between two moves that changed the board."""

from __future__ import annotations

from enum import Enum, auto
from heapq import nlargest
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from minesweeper.coach.techniques import is_near
from minesweeper.core.record.record import Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import FLAG
from minesweeper.solver.moves.easy import easy_chain
from minesweeper.solver.task import checkpoint

# A longer time than this without a move was not spent on the board.
BREAK_MS = 60_000
# A pause must be at least this long, and this many times the player's usual gap between moves.
_MIN_PAUSE_MS, _TIMES_THE_USUAL = 500, 3
_MOST_SHOWN = 3


class Search(Enum):
    """This says what a player had to find, in a pause before an easy move."""

    ONE_NUMBER = auto()  # A move nearby that one number shows.
    CHAIN = auto()  # A move nearby that takes a few numbers, one after the other.
    NEW_AREA = auto()  # A move in another part of the board.


class EasyPause(NamedTuple):
    """This is a pause that ended in an easy move."""

    ms: int
    search: Search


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


def pauses_before_easy_moves(record: Record) -> list[EasyPause]:
    """Return all the pauses that ended in an easy move or an easy flag. Breaks are left out."""
    pauses, play, found = pauses_of(record), GameState(record.board), []
    field, mined = play.field, record.board.mined
    flagged_mines: set[int] = set()
    for place, move in enumerate(record.moves):
        checkpoint()
        if move.cell and play.last_cell and 0 < pauses.get(place, 0) <= BREAK_MS:
            is_flag = move.verb is Verb.FLAG
            cells = [field.index_of(move.cell)] if is_flag else play.targets(move.verb, move.cell)
            chains = [easy_chain(field, play.tiles, at, is_flag, flagged_mines) for at in cells]
            if chains and None not in chains:
                is_chain = any(len(chain or ()) > 1 for chain in chains)
                search = Search.CHAIN if is_chain else Search.ONE_NUMBER
                has_stayed = is_near(move.cell, play.last_cell)
                found.append(EasyPause(pauses[place], search if has_stayed else Search.NEW_AREA))
        for index, (_old, new) in play.apply(move).items():
            if new == FLAG and index in mined:
                flagged_mines.add(index)
            else:
                flagged_mines.discard(index)
    return found
