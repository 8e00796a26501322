"""Find a game's long jumps, and the easy safe cells that each one left behind."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from math import log2
from typing import NamedTuple

from minesweeper.coach.timing.account import TimeAccount, TimePart
from minesweeper.coach.timing.nearby import easy_safe_cells
from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState

_LONG_JUMP = 5  # In cells.


class Jump(NamedTuple):
    """This is a long way from one click to the next."""

    move: int  # The index of the move that it ended in.
    start: Cell
    end: Cell
    ms: int  # Its share of its step's moving time.
    left_behind: list[int]  # The indexes of the easy safe cells near its start.


def jumps_of(record: Record, account: TimeAccount) -> list[Jump]:
    """Return a game's long jumps in order, apart from those of the opening burst."""
    jumps = {}
    for timed in account.steps:
        travelled = [click for click in timed.step.clicks if click.distance > 1]
        doublings = sum(log2(click.distance) for click in travelled)
        for click in travelled:
            if click.distance >= _LONG_JUMP and not timed.step.is_in_burst:
                assert click.origin is not None and click.cell is not None
                ms = round(timed.parts[TimePart.MOVING] * log2(click.distance) / doublings)
                jumps[click.move] = Jump(click.move, click.origin, click.cell, ms, [])
    for place, state in states_before(record, jumps):
        jumps[place].left_behind.extend(easy_safe_cells(state, jumps[place].start))
    return list(jumps.values())


def states_before(record: Record, places: Collection[int]) -> Iterator[tuple[int, GameState]]:
    """Play a record once, and yield its state just before each of the moves at `places`."""
    state = GameState(record.board)
    for place, move in enumerate(record.moves[: max(places, default=-1) + 1]):
        checkpoint()
        if place in places:
            yield place, state
        state.apply(move)
