"""This module works out the metrics that ranked players use, for any moment of a game."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from minesweeper.core.metrics.basic import Counts, bbbv_units, first_counted_move
from minesweeper.core.metrics.board import BoardMetrics, board_metrics
from minesweeper.core.record.record import MARKS, POINTS_PER_CELL, Point, Press, Record, Verb
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG

# The ranking sites' Beginner is 8×8. They have no constant for any other field.
_STNB_CONSTANTS = {Field(8, 8, 10): 36, Field(16, 16, 40): 162, Field(30, 16, 99): 435}


class Metrics(NamedTuple):
    """Metrics describe a game at one moment. `catalogue` says what each one means.

    A metric that is undefined, such as a rate at time 0, is None.
    """

    field: Field
    board: BoardMetrics
    counts: Counts
    effective: int  # Clicks that opened something, or first flagged a mine.
    wasted: int
    no_flags: bool
    path: float | None  # In sixteenths of a cell. None for a game played without a pointer.

    @property
    def seconds(self) -> float:
        return self.counts.ms / 1000

    @property
    def estimated_seconds(self) -> float | None:
        return _ratio(self.seconds * self.counts.bbbv, self.counts.solved_bbbv)

    @property
    def correctness(self) -> float | None:
        return _ratio(self.effective, self.counts.clicks)

    @property
    def throughput(self) -> float | None:
        return _ratio(self.counts.solved_bbbv, self.effective)

    @property
    def rqp(self) -> float | None:
        return _ratio(self.seconds**2, self.counts.solved_bbbv)

    @property
    def stnb(self) -> float | None:
        if self.field not in _STNB_CONSTANTS:
            return None
        solved = self.counts.solved_bbbv
        score = _STNB_CONSTANTS[self.field] * solved * math.sqrt(solved / self.counts.bbbv)
        return _ratio(score, self.seconds**1.7)


def _ratio(amount: float, per: float) -> float | None:
    return amount / per if per else None


class _Totals(NamedTuple):
    """These are the running totals after some number of moves."""

    ms: int = 0
    solved: int = 0
    left: int = 0
    right: int = 0
    chords: int = 0
    effective: int = 0
    wasted: int = 0
    no_flags: bool = True


class MetricsOverTime:
    """This class plays a record once, and can then look up the metrics of any moment."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.play = GameState(record.board)  # Counting the totals plays it to the end.
        self.board = board_metrics(record.board)
        self._totals = [_Totals(), *self._totals_after_each_move()]
        self._times = [move.ms for move in record.moves]

    @property
    def final(self) -> Metrics:
        """Return the metrics of the whole game."""
        return self.after(len(self._times))

    def at(self, ms: int) -> Metrics:
        """Return the metrics at a time, with every move that was made by then."""
        return self.after(bisect_right(self._times, ms), ms)

    def after(self, moves: int, ms: int | None = None) -> Metrics:
        """Return the metrics after the first `moves` moves.

        The clock is at the last of those moves, unless `ms` gives a later time.
        """
        totals = self._totals[moves]
        ms = totals.ms if ms is None else max(0, min(ms, self._totals[-1].ms))
        counts = Counts(
            ms, self.board.bbbv, totals.solved, totals.left, totals.right, totals.chords
        )
        times, lengths = self._path
        path = lengths[bisect_right(times, ms) if moves else 0] if self.record.path else None
        return Metrics(
            self.play.field,
            self.board,
            counts,
            totals.effective,
            totals.wasted,
            totals.no_flags,
            path,
        )

    @property
    def pace(self) -> list[tuple[int, int]]:
        """Return `(ms, solved 3BV)` for each move that changed the solved 3BV."""
        pairs = zip(self._totals, self._totals[1:], strict=False)
        return [(now.ms, now.solved) for before, now in pairs if now.solved != before.solved]

    def _totals_after_each_move(self) -> Iterator[_Totals]:
        play, moves = self.play, self.record.moves
        units = bbbv_units(play.board)
        unit_at = {index: number for number, unit in enumerate(units) for index in unit}
        covered_in_unit = [len(unit) for unit in units]
        first = first_counted_move(moves)
        flagged: set[int] = set()
        ms = solved = left = right = chords = effective = wasted = 0
        no_flags = True
        for number, move in enumerate(moves):
            if number <= first and FLAG not in play.tiles:
                # The ranking sites forget early flags that were all taken off again,
                # but still count those clicks as effective.
                flagged.clear()
            verb, was_over = move.verb, play.is_over
            changes = play.apply(move)
            if changes or not was_over:
                ms = move.ms
            opened = False
            for index, (old, new) in changes.items():
                # This is 1 for a cell that opens, and -1 for one that an undo covers again.
                step = (new < COVERED) - (old < COVERED)
                opened |= step > 0
                if step and index in unit_at:
                    unit = unit_at[index]
                    was_solved = covered_in_unit[unit] == 0
                    covered_in_unit[unit] -= step
                    is_solved = covered_in_unit[unit] == 0
                    solved += is_solved - was_solved
            useful = opened if verb is Verb.OPEN else verb is Verb.CHORD and bool(changes)
            if verb is Verb.FLAG and (mines := (changes.keys() & play.board.mined) - flagged):
                flagged |= mines
                useful, no_flags = True, False
            effective += useful
            if number >= first and not was_over and verb not in (Verb.UNDO, Verb.REDO):
                left += verb is Verb.OPEN
                right += verb in MARKS
                chords += verb is Verb.CHORD
                wasted += not useful
            yield _Totals(ms, solved, left, right, chords, effective, wasted, no_flags)

    @cached_property
    def _path(self) -> tuple[list[int], list[float]]:
        """Return the times of the pointer's points, and the distances that it had travelled.

        Entry `n` of the distances is for the first `n` points. Points off the board are left out.
        """
        field = self.play.field
        width, height = field.width * POINTS_PER_CELL, field.height * POINTS_PER_CELL
        points = [p for p in self._since_first_open() if 0 <= p.x < width and 0 <= p.y < height]
        xs, ys = [point.x for point in points], [point.y for point in points]
        steps = map(math.hypot, map(sub, xs, xs[1:]), map(sub, ys, ys[1:]))
        return [point.ms for point in points], [0.0, *accumulate(steps, initial=0.0)]

    def _since_first_open(self) -> tuple[Point, ...]:
        """Return the pointer's path from the release that opened the first cell.

        Every earlier point is at time 0 as well, so that release is found by its button and cell.
        """
        path = self.record.path
        early = bisect_right(path, 0, key=lambda point: point.ms)
        for at in reversed(range(1, early)):
            released = (path[at - 1].press, path[at].press) == (Press.CELL, Press.NONE)
            if released and path[at].cell == self.play.first_click:
                return path[at:]
        return path[max(early - 1, 0) :]
