"""This module turns a replay's mouse events into moves, by playing them through the rules."""

from __future__ import annotations

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, compress, islice, repeat
from operator import is_not

from minesweeper.core.record.buttons import EventKind
from minesweeper.core.record.record import POINTS_PER_CELL, Move, Point, Press, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState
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


@contextmanager
def _garbage_collector_off() -> Iterator[None]:
    """Turn the garbage collector off inside the block.

    It would search thousands of new points for cycles again and again, which takes a fifth of the
    time of reading a replay.
    """
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class MouseReader:
    """A mouse reader follows the state of the buttons, and makes the moves that they mean.

    Feed it a replay's events in order, then call `record`.
    """

    def __init__(self, board: Board, cell_size: int = 16, question_marks: bool = False) -> None:
        if cell_size < 1:
            raise ValueError(
                Message(
                    "the cell size must be at least 1 pixel, not {cell_size}", cell_size=cell_size
                )
            )
        self._question_marks = question_marks
        self._cell_size = cell_size
        self._state = GameState(board)
        self._moves: list[Move] = []
        self._path: list[Point] = []
        self._start_ms: int | None = None  # The file's time at the first open.
        self._now = 0
        self._over = False
        self._left = self._right = self._middle = self._shift = False
        self._left_has_chorded = False
        # If the held right button did nothing when it went down, this is the number of that move.
        self._useless_right_click: int | None = None
        self._keep_every = 1  # One point in this many is kept.
        self._button_events = 0

    @property
    def is_over(self) -> bool:
        return self._over

    def record(self, player: str, started: float) -> Record:
        """Return the game that the events played."""
        path = tuple(self._path) if self._moves else ()
        return Record(self._state.board, tuple(self._moves), path, player, started)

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
        if self._over:
            return
        size, ms_before = self._cell_size, self._now
        presses: list[Press] = []
        press, end = self._pressed(), len(times)
        untimed = 0  # How many events come before the clock starts.
        # This loop visits the place of each event that is not a motion.
        for at in compress(range(end), map(is_not, kinds, repeat(EventKind.MOVE))):
            if self._start_ms is not None:
                self._now = max(self._now, max(times[len(presses) : at + 1]) - self._start_ms)
            else:
                untimed = at + 1
            presses += [press] * (at - len(presses))
            self._take_button_event(times[at], kinds[at], (xs[at] // size, ys[at] // size))
            presses.append(press := self._pressed())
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
        with _garbage_collector_off():
            self._path += map(
                tuple.__new__, repeat(Point), islice(points, 0, None, self._keep_every)
            )
        while len(self._path) > MAX_POINTS:
            del self._path[1::2]
            self._keep_every *= 2

    def _take_button_event(self, ms: int, kind: EventKind, cell: Cell) -> None:
        self._button_events += 1
        check_length(self._button_events)
        self._apply_button(kind, cell if self._state.field.holds(cell) else None)
        if self._start_ms is None and self._state.status != "ready":
            self._start_ms = ms

    def _apply_button(self, kind: EventKind, cell: Cell | None) -> None:
        """Update the buttons, and make the move that the event means.

        `cell` is None if the pointer is off the board.
        """
        match kind:
            case EventKind.LEFT_DOWN | EventKind.SHIFT_LEFT_DOWN if not self._left:
                self._left, self._left_has_chorded = True, False
                self._shift = kind is EventKind.SHIFT_LEFT_DOWN
            case EventKind.LEFT_UP if self._left:
                if self._right:
                    self._chord_with_both(cell)
                elif self._shift and not self._left_has_chorded:
                    self._chord(cell)
                elif not self._left_has_chorded:
                    self._make_move(Verb.OPEN, cell)
                self._left = False
            case EventKind.RIGHT_DOWN if not self._right:
                self._right = True
                if not self._left and not self._mark(cell):
                    self._useless_right_click = len(self._moves) - 1
            case EventKind.RIGHT_UP if self._right:
                if self._left:
                    self._chord_with_both(cell)
                self._right, self._left_has_chorded, self._useless_right_click = False, True, None
            case EventKind.MIDDLE_DOWN:
                self._middle = True
            case EventKind.MIDDLE_UP:
                self._middle = False
                self._chord(cell)
            case EventKind.LEFT_CHANGED:
                self._apply_button(EventKind.LEFT_UP if self._left else EventKind.LEFT_DOWN, cell)
            case EventKind.RIGHT_CHANGED:
                self._apply_button(
                    EventKind.RIGHT_UP if self._right else EventKind.RIGHT_DOWN, cell
                )
            case EventKind.MIDDLE_CHANGED:
                self._apply_button(
                    EventKind.MIDDLE_UP if self._middle else EventKind.MIDDLE_DOWN, cell
                )
            case EventKind.BOTH_DOWN:
                self._left = self._right = True
            case EventKind.EARLY_FLAG:
                self._mark(cell)
            case EventKind.MARKS_SWITCHED:
                self._question_marks = not self._question_marks

    def _pressed(self) -> Press:
        """Return what the held buttons push down now."""
        held = self._left and not self._left_has_chorded
        if self._middle or (self._left and self._right) or (held and self._shift):
            return Press.BLOCK
        return Press.CELL if held else Press.NONE

    def _chord_with_both(self, cell: Cell | None) -> None:
        """Make the chord that ends a press of the left and the right button together."""
        if self._useless_right_click is not None:
            # That press was the start of this chord, and not a click of its own.
            del self._moves[self._useless_right_click]
            self._useless_right_click = None
        self._chord(cell)

    def _chord(self, cell: Cell | None) -> None:
        if cell is not None:
            self._make_move(Verb.CHORD, cell)

    def _mark(self, cell: Cell | None) -> bool:
        verb = Verb.FLAG if cell is None else self._state.next_mark(cell, self._question_marks)
        return self._make_move(verb, cell)

    def _make_move(self, verb: Verb, cell: Cell | None) -> bool:
        """Make a move, and return whether it changed anything."""
        move = Move(self._now, verb, cell)
        self._moves.append(move)
        changed = bool(self._state.apply(move))
        self._over = self._state.is_over
        return changed
