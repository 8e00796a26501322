"""This module moves forwards and backwards through a recorded game."""

from __future__ import annotations

from bisect import bisect_left, bisect_right

from minesweeper.core.record.record import Move, Point, Record
from minesweeper.core.record.stopwatch import timer_seconds
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import Changes, GameState, Status
from minesweeper.core.rules.tiles import COVERED

# The first click is at time 0, so a replay starts a moment earlier to show the covered board.
START_MS = -400
_TRAIL_MS = 700  # How long a trail the pointer leaves.
_TRAIL_POINTS = 60
_CHANGES_PER_SNAPSHOT = 20_000  # A board with more cells than this waits for that many.


class Timeline:
    """A timeline shows a recorded game as it was at the time `ms`.

    The game is played once, and the changes of each step are kept. A step is a move that changed
    the board. Seeking only applies or reverses the changes between two moments. In a very long
    game, it starts from the nearest snapshot of the tiles.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        self.final = GameState(record.board)
        self.tiles = bytearray([COVERED]) * record.board.field.area
        self.ms = START_MS
        self.end_ms = record.moves[-1].ms if record.moves else 0
        self._steps_shown = 0  # How many of the steps `tiles` shows.
        self._times: list[int] = []
        self._move_numbers: list[int] = []  # For each step, its place in `record.moves`.
        self._steps: list[Changes] = []
        self._statuses: list[Status] = ["ready"]
        self._snapshot_steps, self._snapshots = [0], [bytes(self.tiles)]
        unsaved_changes = 0
        for number, move in enumerate(record.moves):
            if changes := self.final.apply(move):
                self._times.append(move.ms)
                self._move_numbers.append(number)
                self._steps.append(changes)
                self._statuses.append(self.final.status)
                unsaved_changes += len(changes)
                if unsaved_changes > max(_CHANGES_PER_SNAPSHOT, len(self.tiles)):
                    self._snapshot_steps.append(len(self._steps))
                    self._snapshots.append(bytes(self.final.tiles))
                    unsaved_changes = 0

    @property
    def status(self) -> Status:
        return self._statuses[self._steps_shown]

    @property
    def seconds(self) -> int:
        """Return what the game's timer showed at this moment."""
        return 0 if self.ms <= 0 and self.status == "ready" else timer_seconds(self.ms)

    @property
    def is_at_end(self) -> bool:
        return self.ms >= self.end_ms and self._steps_shown == len(self._steps)

    @property
    def moves_made(self) -> int:
        """Return how many of the record's moves have been made, useless ones included."""
        by_time = bisect_right(self.record.moves, self.ms, key=_time)
        if self._steps_shown == len(self._steps):
            return by_time
        return min(by_time, self._move_numbers[self._steps_shown])

    @property
    def so_far(self) -> Record:
        """Return a record that ends at the position shown."""
        numbers = self._move_numbers[: self._steps_shown]
        return Record(self.record.board, tuple(self.record.moves[number] for number in numbers))

    @property
    def path(self) -> tuple[Point, ...]:
        """Return the pointer's trail: its latest points, ending where it is now."""
        points = self.record.path
        end = bisect_right(points, max(self.ms, 0), key=_time)
        start = bisect_right(points, self.ms - _TRAIL_MS, key=_time)
        return points[max(min(start, end - 1), end - _TRAIL_POINTS, 0) : end]

    def seek(self, ms: int) -> Cell | None:
        """Go to a time. If that made any moves, return the cell of the last one."""
        self.ms = min(max(ms, START_MS), self.end_ms)
        return self._go_to_step(bisect_right(self._times, self.ms))

    def step(self, moves: int) -> Cell | None:
        """Go forwards by this many steps, or backwards if it is negative. Returns as `seek`."""
        target = self._steps_shown + moves
        made = min(max(target, 0), len(self._steps))
        self.ms = self._times[made - 1] if made else START_MS
        if target > made:
            self.ms = self.end_ms
        return self._go_to_step(made)

    def stop_before(self, move: int) -> None:
        """Go to the time of `record.moves[move]`, and show the board just before that move."""
        self.ms = self.record.moves[move].ms
        self._go_to_step(bisect_left(self._move_numbers, move))

    def _go_to_step(self, target: int) -> Cell | None:
        is_forwards = target > self._steps_shown
        cell = self.record.moves[self._move_numbers[target - 1]].cell if is_forwards else None
        snapshot = bisect_right(self._snapshot_steps, target) - 1
        if snapshot != bisect_right(self._snapshot_steps, self._steps_shown) - 1:
            self.tiles[:] = self._snapshots[snapshot]
            self._steps_shown = self._snapshot_steps[snapshot]
        for changes in reversed(self._steps[target : self._steps_shown]):
            for index, (old, _new) in changes.items():
                self.tiles[index] = old
        for changes in self._steps[self._steps_shown : target]:
            for index, (_old, new) in changes.items():
                self.tiles[index] = new
        self._steps_shown = target
        return cell


def _time(event: Point | Move) -> int:
    return event.ms
