"""A record as something to move through, forwards and backwards."""

from __future__ import annotations

from bisect import bisect_left, bisect_right

from minesweeper.core.record.record import Move, Point, Record
from minesweeper.core.record.stopwatch import led_seconds
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import Changes, GameState, Status
from minesweeper.core.rules.tiles import COVERED

# The first click is at time 0, so a replay starts a moment earlier to show the covered board.
START_MS = -400
_TAIL_MS = 700


class Timeline:
    """Seeking walks over the changes between two moments, and never plays the game again."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.final = GameState(record.board)
        self.tiles = bytearray([COVERED]) * record.board.field.area
        self.ms = START_MS
        self.end_ms = record.moves[-1].ms if record.moves else 0
        self._made = 0  # How many of the steps `tiles` shows.
        self._times: list[int] = []
        self._places: list[int] = []  # Of each step among the record's moves.
        self._steps: list[tuple[Changes, Move]] = []
        self._statuses: list[Status] = ["ready"]
        for place, move in enumerate(record.moves):
            if changes := self.final.apply(move):
                self._times.append(move.ms)
                self._places.append(place)
                self._steps.append((changes, move))
                self._statuses.append(self.final.status)

    @property
    def status(self) -> Status:
        return self._statuses[self._made]

    @property
    def seconds(self) -> int:
        """What the timer showed."""
        return 0 if self.ms <= 0 and self.status == "ready" else led_seconds(self.ms)

    @property
    def is_at_end(self) -> bool:
        return self.ms >= self.end_ms and self._made == len(self._steps)

    @property
    def moves_made(self) -> int:
        """How many of the record's moves lie behind, useful or not."""
        by_time = bisect_right(self.record.moves, self.ms, key=_time)
        return min([by_time, *self._places[self._made : self._made + 1]])

    @property
    def so_far(self) -> Record:
        """A record that ends at the position shown."""
        return Record(self.record.board, tuple(move for _, move in self._steps[: self._made]))

    @property
    def path(self) -> tuple[Point, ...]:
        """The pointer's last moments, ending where it is now."""
        points = self.record.path
        end = bisect_right(points, max(self.ms, 0), key=_time)
        start = bisect_right(points, self.ms - _TAIL_MS, key=_time)
        return points[max(min(start, end - 1), end - 60, 0) : end]

    def seek(self, ms: int) -> Cell | None:
        """Go to a time. Returns the cell of the last move that this made, if it made any."""
        self.ms = min(max(ms, START_MS), self.end_ms)
        return self._walk(bisect_right(self._times, self.ms))

    def step(self, moves: int) -> Cell | None:
        """Go on or back by moves that changed the board."""
        target = self._made + moves
        made = min(max(target, 0), len(self._steps))
        self.ms = self._times[made - 1] if made else START_MS
        if target > made:
            self.ms = self.end_ms
        return self._walk(made)

    def stop_before(self, move: int) -> None:
        """Go to the very time of one of the record's moves, but leave it unmade."""
        self.ms = self.record.moves[move].ms
        self._walk(bisect_left(self._places, move))

    def _walk(self, target: int) -> Cell | None:
        cell = self._steps[target - 1][1].cell if target > self._made else None
        for changes, _ in reversed(self._steps[target : self._made]):
            for index, (old, _new) in changes.items():
                self.tiles[index] = old
        for changes, _ in self._steps[self._made : target]:
            for index, (_old, new) in changes.items():
                self.tiles[index] = new
        self._made = target
        return cell


def _time(event: Point | Move) -> int:
    return event.ms
