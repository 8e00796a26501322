"""This module counts what every game shows: 3BV, time, clicks and efficiency.

3BV, spelt `bbbv` in names, is the fewest left clicks that clear a board. The further metrics that
ranked players use are in `over_time`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.core.record.record import MARKS, Move, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED
from minesweeper.language import _, format_number, format_share, ngettext, pgettext

# Over a shorter time a rate is noise, so it is not shown.
SHORTEST_FOR_RATES_MS = 500


class Counts(NamedTuple):
    """Counts hold a game's time, its 3BV, and its left clicks, right clicks and chords."""

    ms: int
    bbbv: int
    solved_bbbv: int
    left: int
    right: int
    chords: int

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.chords

    @property
    def cleared(self) -> float:
        """Return the share of the board's 3BV that was solved."""
        return self.solved_bbbv / max(self.bbbv, 1)

    @property
    def bbbv_per_second(self) -> float | None:
        return self.solved_bbbv * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float | None:
        return self.solved_bbbv / self.clicks if self.clicks else None

    def __str__(self) -> str:
        return self.text(with_rate=self.ms >= SHORTEST_FOR_RATES_MS)

    def text(self, with_rate: bool = True) -> str:
        """Return a translated summary: "3BV 1/2, 0.50 3BV/s, 4 clicks, 25% efficiency"."""
        if self.solved_bbbv == self.bbbv:
            parts = [_("3BV {total}").format(total=self.bbbv)]
        else:
            parts = [_("3BV {solved}/{total}").format(solved=self.solved_bbbv, total=self.bbbv)]
        if with_rate and self.bbbv_per_second is not None:
            speed = format_number(self.bbbv_per_second, 2, grouped=False)
            parts.append(_("{speed} 3BV/s").format(speed=speed))
        clicks = ngettext("{count} click", "{count} clicks", self.clicks)
        parts.append(clicks.format(count=self.clicks))
        if self.efficiency is not None:
            parts.append(_("{share} efficiency").format(share=format_share(self.efficiency)))
        return pgettext("list separator", ", ").join(parts)


def counts_of(state: GameState) -> Counts:
    """Count the time, the 3BV and the clicks of a game so far."""
    units = bbbv_units(state.board)
    verbs = Counter(move.verb for move in state.moves[first_counted_move(state.moves) :])
    return Counts(
        ms=state.moves[-1].ms if state.moves else 0,
        bbbv=len(units),
        solved_bbbv=sum(all(state.tiles[index] < COVERED for index in unit) for unit in units),
        left=verbs[Verb.OPEN],
        right=sum(verbs[mark] for mark in MARKS),
        chords=verbs[Verb.CHORD],
    )


def first_counted_move(moves: Sequence[Move]) -> int:
    """Return the number of the first move that counts as a click, by the ranking sites' rule.

    Before the first cell is opened, clicks count only while a flag is on the board. Taking off the
    last flag discards all the clicks so far.
    """
    flags: set[Cell] = set()
    first = 0
    for number, (_ms, verb, cell) in enumerate(moves):
        if cell is not None:
            if verb is Verb.OPEN and cell not in flags:
                break
            if verb is Verb.FLAG:
                flags.add(cell)
            elif verb in MARKS:
                flags.discard(cell)
        if not flags:
            first = number + 1
    return first


def bbbv(board: Board) -> int:
    """Return a board's 3BV: the fewest left clicks that clear it."""
    return len(bbbv_units(board))


def bbbv_units(board: Board) -> list[list[int]]:
    """Return one list of indexes for each click of the 3BV.

    A list holds either all the zeros of one blank area, or one number that touches no zero.
    """
    around = neighbours(board.width, board.height)
    numbers = board.numbers
    reached = set(board.mined)
    openings = []
    for first in range(board.field.area):
        if numbers[first] == 0 and first not in reached:
            reached.add(first)
            zeros = [first]
            for zero in zeros:
                fresh = [near for near in around[zero] if near not in reached]
                reached.update(fresh)
                zeros.extend(near for near in fresh if numbers[near] == 0)
            openings.append(zeros)
    return openings + [[index] for index in range(board.field.area) if index not in reached]
