"""This module measures how much work a board is: its 3BV, openings, islands and ZiNi."""

from __future__ import annotations

from heapq import heapify, heappop, heappush
from typing import NamedTuple

from minesweeper.core.metrics.basic import bbbv_units
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import neighbours


class BoardMetrics(NamedTuple):
    """These metrics depend on the board alone. `catalogue` says what each one means."""

    bbbv: int
    openings: int
    islands: int
    zini: int


def board_metrics(board: Board) -> BoardMetrics:
    units = bbbv_units(board)
    lone_numbers = {unit[0] for unit in units if board.numbers[unit[0]]}
    openings = len(units) - len(lone_numbers)
    return BoardMetrics(
        len(units),
        openings,
        _count_islands(board, lone_numbers),
        _ZiniCounter(board, units).count(),
    )


def _count_islands(board: Board, lone_numbers: set[int]) -> int:
    """Count the connected groups among the numbers that touch no zero. This empties the set."""
    around = neighbours(board.width, board.height)
    islands = 0
    while lone_numbers:
        islands += 1
        island = [lone_numbers.pop()]
        for index in island:
            joined = lone_numbers.intersection(around[index])
            lone_numbers -= joined
            island.extend(joined)
    return islands


class _ZiniCounter:
    """This class counts ZiNi: about the fewest clicks for a player who knows the mines.

    That player always chords on the number that gains most. A number's gain is the unsolved 3BV in
    its 3×3, less the clicks that its chord would take. The gains are kept up to date in a heap, so
    that a large board takes no longer per cell than a small one.
    """

    def __init__(self, board: Board, units: list[list[int]]) -> None:
        self._board = board
        self._around = around = neighbours(board.width, board.height)
        self._covered = set(range(board.field.area)) - board.mined
        self._unflagged = set(board.mined)
        self._unit_at = {index: unit for unit in units for index in unit}
        numbers = board.numbers
        # A chord costs one click to open the number, one for each flag, and one for itself.
        self._gains = {index: -2 - numbers[index] for index in self._covered if numbers[index]}
        for unit in units:
            for index in self._gains.keys() & set(unit).union(*(around[i] for i in unit)):
                self._gains[index] += 1
        self._heap = [self._heap_entry(index) for index, gain in self._gains.items() if gain >= 0]
        heapify(self._heap)

    def count(self) -> int:
        """Clear the board, and return how many clicks that took."""
        clicks = 0
        singles = iter(sorted(self._unit_at, key=self._column_order))
        while self._covered:
            index = self._best_chord()
            if index is None:
                self._open(next(single for single in singles if single in self._covered))
                clicks += 1
                continue
            mines = self._unflagged.intersection(self._around[index])
            clicks += (index in self._covered) + len(mines) + 1
            self._unflagged -= mines
            for mine in mines:
                self._change_gains(1, self._around[mine])
            for near in (index, *self._around[index]):
                self._open(near)
        return clicks

    def _column_order(self, index: int) -> tuple[int, int]:
        return index % self._board.width, index

    def _heap_entry(self, index: int) -> tuple[int, int, int]:
        """Return a key that sorts by the highest gain, and then column by column."""
        return -self._gains[index], index % self._board.width, index

    def _best_chord(self) -> int | None:
        """Return the index of the number with the best gain, or None if every chord would lose."""
        while self._heap:
            negated_gain, _, index = heappop(self._heap)
            if self._gains[index] == -negated_gain:  # Otherwise the gain has changed since.
                return index
        return None

    def _open(self, index: int) -> None:
        """Open a cell, with its blank area if it is a zero, and update the gains."""
        if index not in self._covered:
            return
        opened = {index}
        if unit := self._unit_at.get(index):
            reach = set(unit).union(*(self._around[i] for i in unit))
            self._change_gains(-1, reach)
            if not self._board.numbers[index]:
                opened = reach & self._covered
        self._covered -= opened
        self._change_gains(1, opened)

    def _change_gains(self, change: int, indexes: set[int] | tuple[int, ...]) -> None:
        gains = self._gains
        for index in indexes:
            if index in gains:
                gains[index] += change
                if gains[index] >= 0:
                    heappush(self._heap, self._heap_entry(index))
