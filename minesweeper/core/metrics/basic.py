"""The figures that every game shows: 3BV, time, clicks and efficiency. `readings` has the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.core.record.record import MARKS, Move, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED

# Over a shorter time a rate is noise, so it is not shown.
SHORTEST_FOR_RATES_MS = 500


class Counts(NamedTuple):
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
    def bbbv_per_second(self) -> float | None:
        return self.solved_bbbv * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float | None:
        return self.solved_bbbv / self.clicks if self.clicks else None

    def __str__(self) -> str:
        return self.text(with_rate=self.ms >= SHORTEST_FOR_RATES_MS)

    def text(self, with_rate: bool = True) -> str:
        solved = "" if self.solved_bbbv == self.bbbv else f"{self.solved_bbbv}/"
        parts = [f"3BV {solved}{self.bbbv}"]
        if with_rate and self.bbbv_per_second is not None:
            parts.append(f"{self.bbbv_per_second:.2f} 3BV/s")
        parts.append(f"{self.clicks} click{'s' * (self.clicks != 1)}")
        if self.efficiency is not None:
            parts.append(f"{self.efficiency:.0%} efficiency")
        return ", ".join(parts)


def figures(play: GameState) -> Counts:
    work = units(play.board)
    verbs = Counter(move.verb for move in play.moves[first_counted(play.moves) :])
    return Counts(
        ms=play.moves[-1].ms if play.moves else 0,
        bbbv=len(work),
        solved_bbbv=sum(all(play.tiles[index] < COVERED for index in unit) for unit in work),
        left=verbs[Verb.OPEN],
        right=sum(verbs[mark] for mark in MARKS),
        chords=verbs[Verb.CHORD],
    )


def first_counted(moves: Sequence[Move]) -> int:
    """Where the clicks begin to count, by the ranking sites' rule.

    Before the first open they count only while a flag stands, and taking off the last flag
    forgets them all.
    """
    flags: set[Cell] = set()
    first = 0
    for number, (_, verb, cell) in enumerate(moves):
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
    """3BV: the fewest left clicks that clear the board."""
    return len(units(board))


def units(board: Board) -> list[list[int]]:
    """What each of those clicks must open: the zeros of an opening, or one number beside none."""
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
