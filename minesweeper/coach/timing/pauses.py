"""Find the pauses of a game: the long gaps between two moves that changed the board."""

from __future__ import annotations

from enum import Enum, auto
from heapq import nlargest
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from minesweeper.coach.techniques import is_near
from minesweeper.coach.timing.nearby import FlaggedMines, easy_safe_cells
from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.game_state import Changes, GameState
from minesweeper.solver.moves.easy import easy_chain, is_easy

# A longer time than this without a move was not spent on the board.
BREAK_MS = 60_000
# A pause must be at least this long, and this many times the player's usual gap between moves.
_MIN_PAUSE_MS, _TIMES_THE_USUAL = 500, 3
_MOST_SHOWN = 3


class Search(Enum):
    """This says what a player had to find, in a pause before an easy move."""

    IN_VIEW = auto()  # A move nearby that was already easy before the last cells were opened.
    NEW_NUMBER = auto()  # A move nearby that one number shows, thanks to the last cells opened.
    CHAIN = auto()  # A move nearby that takes a few numbers, one after the other.
    OVERLOOKED = auto()  # A move elsewhere, although an easy safe cell was within reach.
    NEW_AREA = auto()  # A move elsewhere, with no easy safe cell left within reach.


class EasyPause(NamedTuple):
    """This is a pause that ended in an easy move."""

    ms: int
    search: Search
    move: int  # The index of the move that ended it.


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
    last_opening: Changes = {}
    for place, move in enumerate(record.moves):
        checkpoint()
        is_pause = 0 < pauses.get(place, 0) <= BREAK_MS
        if is_pause and (search := _search_for(move, play, last_opening)):
            found.append(EasyPause(pauses[place], search, place))
        changes = play.apply(move)
        if changes and move.verb in (Verb.OPEN, Verb.CHORD):
            last_opening = changes
    return found


def _search_for(move: Move, play: GameState, last_opening: Changes) -> Search | None:
    """Return what it took to find the move that is about to be made, or None if it is not easy."""
    if move.cell is None or play.last_cell is None:
        return None
    field, is_flag, known_mines = play.field, move.verb is Verb.FLAG, FlaggedMines(play)
    cells = [field.index_of(move.cell)] if is_flag else play.targets(move.verb, move.cell)
    chains = [easy_chain(field, play.tiles, at, is_flag, known_mines) for at in cells]
    if not chains or None in chains:
        return None
    if not is_near(move.cell, play.last_cell):
        return Search.OVERLOOKED if easy_safe_cells(play, play.last_cell) else Search.NEW_AREA
    if any(len(chain or ()) > 1 for chain in chains):
        return Search.CHAIN
    earlier = bytearray(play.tiles)
    for index, (old, _new) in last_opening.items():
        earlier[index] = old
    was_easy = all(is_easy(field, earlier, at, is_flag, known_mines) for at in cells)
    return Search.IN_VIEW if was_easy else Search.NEW_NUMBER
