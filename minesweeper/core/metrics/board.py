"""How much work a board is: its 3BV, openings, islands and ZiNi."""

from __future__ import annotations

from heapq import heapify, heappop, heappush
from typing import NamedTuple

from minesweeper.core.metrics.basic import units
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import neighbours


class BoardMetrics(NamedTuple):
    bbbv: int
    openings: int
    islands: int
    zini: int


def board_figures(board: Board) -> BoardMetrics:
    work = units(board)
    lone = {unit[0] for unit in work if board.numbers[unit[0]]}
    openings = len(work) - len(lone)
    return BoardMetrics(len(work), openings, _islands(board, lone), _Zini(board, work).count())


def _islands(board: Board, lone: set[int]) -> int:
    """How many connected groups the cells make. Empties `lone`."""
    around = neighbours(board.width, board.height)
    islands = 0
    while lone:
        islands += 1
        island = [lone.pop()]
        for index in island:
            joined = lone.intersection(around[index])
            lone -= joined
            island.extend(joined)
    return islands


class _Zini:
    """The greedy count of clicks for one who knows the mines: always chord where it gains most.

    A number's gain is the closed 3BV in its 3×3, less the clicks that its chord would take.
    Gains are kept up to date, in a heap, so that the largest board takes no longer per cell.
    """

    def __init__(self, board: Board, work: list[list[int]]) -> None:
        self._board = board
        self._around = around = neighbours(board.width, board.height)
        self._closed = set(range(board.field.area)) - board.mined
        self._unflagged = set(board.mined)
        self._unit_at = {index: unit for unit in work for index in unit}
        numbers = board.numbers
        self._gains = {index: -2 - numbers[index] for index in self._closed if numbers[index]}
        for unit in work:
            for index in self._gains.keys() & set(unit).union(*(around[i] for i in unit)):
                self._gains[index] += 1
        self._best = [self._entry(index) for index, gain in self._gains.items() if gain >= 0]
        heapify(self._best)

    def count(self) -> int:
        clicks = 0
        singles = iter(sorted(self._unit_at, key=self._column_order))
        while self._closed:
            index = self._best_chord()
            if index is None:
                self._open(next(single for single in singles if single in self._closed))
                clicks += 1
                continue
            mines = self._unflagged.intersection(self._around[index])
            clicks += (index in self._closed) + len(mines) + 1
            self._unflagged -= mines
            for mine in mines:
                self._add(1, self._around[mine])
            for near in (index, *self._around[index]):
                self._open(near)
        return clicks

    def _column_order(self, index: int) -> tuple[int, int]:
        return index % self._board.width, index

    def _entry(self, index: int) -> tuple[int, int, int]:
        return -self._gains[index], index % self._board.width, index

    def _best_chord(self) -> int | None:
        while self._best:
            loss, _, index = heappop(self._best)
            if self._gains[index] == -loss:  # Otherwise the gain has changed since.
                return index
        return None

    def _open(self, index: int) -> None:
        if index not in self._closed:
            return
        opened = {index}
        if unit := self._unit_at.get(index):
            reach = set(unit).union(*(self._around[i] for i in unit))
            self._add(-1, reach)
            if not self._board.numbers[index]:
                opened = reach & self._closed
        self._closed -= opened
        self._add(1, opened)

    def _add(self, change: int, indexes: set[int] | tuple[int, ...]) -> None:
        gains = self._gains
        for index in indexes:
            if index in gains:
                gains[index] += change
                if gains[index] >= 0:
                    heappush(self._best, self._entry(index))
