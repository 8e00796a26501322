"""This module turns a replay's mouse events into moves, by playing them through the rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate, compress, islice, repeat
from operator import is_not

from minesweeper.core.checkpoint import checkpoint, with_checkpoints
from minesweeper.core.record.buttons import MAX_RECORDED_BUTTONS, ButtonEvent, EventKind
from minesweeper.core.record.record import POINTS_PER_CELL, Point, Press, Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.threads import collector_paused
from minesweeper.formats.replays.mouse_buttons import MouseButtons
from minesweeper.language import Message

# These two limit the memory that a file can use. A longer path is thinned, not refused.
MAX_BUTTON_EVENTS = 400_000
MAX_POINTS = 250_000
BATCH = 32_768  # How many events are held in memory at once.


# EVF and RMV number the kinds from 1.
KIND_BY_CODE = dict(enumerate(list(EventKind)[:-2], 1))
# An event is its time in milliseconds, its kind, and the pointer's x and y in pixels.
Event = tuple[int, EventKind, int, int]
Column = Sequence[int]


def check_length(button_events: int) -> None:
    """Raise ValueError if a replay has too many button presses and releases."""
    if button_events > MAX_BUTTON_EVENTS:
        # Translators: {limit:,} is written with commas. Use {limit} for plain digits.
        raise ValueError(
            Message(
                "the replay is over the limit of {limit:,} button presses and releases",
                limit=MAX_BUTTON_EVENTS,
            )
        )


class MouseReader:
    """A mouse reader turns a replay's events into a record: its moves, its path and its buttons.

    Feed it a replay's events in order, then call `record`.
    """

    def __init__(self, board: Board, cell_size: int = 16, question_marks: bool = False) -> None:
        if cell_size < 1:
            raise ValueError(
                Message(
                    "the cell size must be at least 1 pixel, not {cell_size}", cell_size=cell_size
                )
            )
        self._cell_size = cell_size
        self._state = GameState(board)
        self._buttons = MouseButtons(self._state, question_marks)
        self._button_events: list[Event] = []
        self._button_count = 0
        self._path: list[Point] = []
        self._start_ms: int | None = None  # The file's time at the first open.
        self._now = 0
        self._over = False
        self._keep_every = 1  # One point in this many is kept.

    @property
    def is_over(self) -> bool:
        return self._over

    def record(self, player: str, started: float) -> Record:
        """Return the game that the events played."""
        moves = tuple(self._buttons.moves)
        path = tuple(self._path) if moves else ()
        buttons = self._button_events_by_game_clock()
        return Record(self._state.board, moves, path, player, started, buttons=buttons)

    def feed(self, events: Iterable[Event]) -> None:
        """Play events, with their times and pixels as the file gives them.

        All of them are consumed, even after the game has ended, so that a damaged end of the file
        is noticed.
        """
        events = iter(events)
        while batch := list(islice(events, BATCH)):
            self.feed_columns(*zip(*batch, strict=True))

    def feed_columns(
        self, times: Column, kinds: Sequence[EventKind], xs: Column, ys: Column
    ) -> None:
        """Play a batch of events, given as one sequence for each of their fields.

        Nineteen events in twenty are motions. Only the others are handled one by one, and the
        motions are added to the path in bulk.
        """
        if len(times) >= BATCH:
            checkpoint()
        places = list(compress(range(len(times)), map(is_not, kinds, repeat(EventKind.MOVE))))
        # The buttons are kept even after the end, where a chord's second button comes up.
        kept = places[: MAX_RECORDED_BUTTONS - len(self._button_events)]
        self._button_events += [(times[at], kinds[at], xs[at], ys[at]) for at in kept]
        self._button_count += len(places)
        check_length(self._button_count)
        if self._over:
            return
        size, ms_before = self._cell_size, self._now
        presses: list[Press] = []
        press, end = self._buttons.press, len(times)
        untimed = 0  # How many events come before the clock starts.
        for at in places:
            if self._start_ms is not None:
                self._now = max(self._now, max(times[len(presses) : at + 1]) - self._start_ms)
            else:
                untimed = at + 1
            presses += [press] * (at - len(presses))
            self._play_button(times[at], kinds[at], (xs[at] // size, ys[at] // size))
            presses.append(press := self._buttons.press)
            if self._over:
                end = at + 1
                break
        presses += [press] * (end - len(presses))
        if size != POINTS_PER_CELL:
            xs, ys = ([n * POINTS_PER_CELL // size for n in column] for column in (xs, ys))
        clock = self._game_times(times[:end], untimed, ms_before)
        self._now = clock[-1]
        points: Iterable[tuple[object, ...]] = zip(clock, xs, ys, presses, strict=False)
        # An early flag has a position, but the pointer was not there.
        if not ms_before and EventKind.EARLY_FLAG in kinds[: untimed or end]:
            points = compress(points, map(is_not, kinds, repeat(EventKind.EARLY_FLAG)))
        self._extend_path(points)

    def _game_times(self, times: Column, untimed: int, ms_before: int) -> list[int]:
        """Convert the file's times to the game's: 0 until the first open, and never decreasing."""
        start_ms = self._start_ms
        if start_ms is None:
            return [0] * len(times)
        clock = [ms_before] * (1 + untimed) + [ms - start_ms for ms in times[untimed:]]
        if clock != sorted(clock):
            clock = list(accumulate(clock, max))
        return clock[1:]

    def _extend_path(self, points: Iterable[tuple[object, ...]]) -> None:
        """Add points to the path, and drop every second point whenever it grows too long."""
        # Point's own constructor would take longer than all the rest of the reading.
        # The collector would take a fifth of the time, searching the new points again and again.
        with collector_paused:
            self._path += map(
                tuple.__new__, repeat(Point), islice(points, 0, None, self._keep_every)
            )
        while len(self._path) > MAX_POINTS:
            del self._path[1::2]
            self._keep_every *= 2

    def _play_button(self, ms: int, kind: EventKind, cell: Cell) -> None:
        self._buttons.apply(self._now, kind, cell if self._state.field.holds(cell) else None)
        self._over = self._state.is_over
        if self._start_ms is None and self._state.status != "ready":
            self._start_ms = ms

    def _button_events_by_game_clock(self) -> tuple[ButtonEvent, ...]:
        """Return the button events, with times that count from the first open and never fall."""
        events = self._button_events
        if self._start_ms is None:
            return ()
        size, start_ms = self._cell_size, self._start_ms
        times = accumulate((event[0] - start_ms for event in events), max)
        return tuple(
            ButtonEvent(ms, kind, x * POINTS_PER_CELL // size, y * POINTS_PER_CELL // size)
            for ms, (_ms, kind, x, y) in with_checkpoints(zip(times, events, strict=True))
        )
