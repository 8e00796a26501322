"""From a replay's mouse events to moves, by playing them through the rules."""

from __future__ import annotations

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from itertools import accumulate, compress, islice, repeat
from operator import is_not

from minesweeper.core.record.record import POINTS_PER_CELL, Move, Point, Press, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState

# These two bound the memory that a file can claim. A longer path is thinned, not refused.
MAX_BUTTON_EVENTS = 400_000
MAX_POINTS = 250_000
BATCH = 32_768  # The events that are held at once.


class EventKind(Enum):
    """A mouse event, by the community's name for it, in the order of EVF's and RMV's codes."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    EARLY_FLAG = "pf"  # Already standing when the game began.
    BOTH_DOWN = "cc"
    LEFT_CHANGED = "l"  # Down if it was up, else up.
    RIGHT_CHANGED = "r"
    MIDDLE_CHANGED = "m"
    SHIFT_LEFT_DOWN = "sc"  # This and the next have no code.
    MARKS_SWITCHED = "mt"  # Question marks go on or off.


CODES = dict(enumerate(list(EventKind)[:-2], 1))
# Milliseconds, kind, and the pixel.
Event = tuple[int, EventKind, int, int]
Column = Sequence[int]


def check_length(button_events: int) -> None:
    if button_events > MAX_BUTTON_EVENTS:
        raise ValueError(
            f"the replay is over the limit of {MAX_BUTTON_EVENTS:,} button presses and releases"
        )


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Searching thousands of new points for cycles, again and again, takes a fifth of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class MouseReader:
    """Feed it a replay's events in order, then take the `record`."""

    def __init__(self, board: Board, cell_size: int = 16, question_marks: bool = False) -> None:
        if cell_size < 1:
            raise ValueError(f"the cell size must be at least 1 pixel, not {cell_size}")
        self._question_marks = question_marks
        self._cell_size = cell_size
        self._play = GameState(board)
        self._moves: list[Move] = []
        self._path: list[Point] = []
        self._origin: int | None = None  # The file's time at the first open.
        self._now = 0
        self._over = False
        self._left = self._right = self._middle = self._shift = False
        self._spent = False  # The held left button has already chorded.
        self._idle: int | None = None  # Where in the moves the held right button did nothing.
        self._stride = 1  # One point in this many is kept.
        self._button_events = 0

    @property
    def is_over(self) -> bool:
        return self._over

    def record(self, player: str, started: float) -> Record:
        path = tuple(self._path) if self._moves else ()
        return Record(self._play.board, tuple(self._moves), path, player, started)

    def feed(self, events: Iterable[Event]) -> None:
        """Events at times and pixels as the file gives them. All are read, even past the end."""
        events = iter(events)
        while batch := list(islice(events, BATCH)):
            self.feed_columns(*zip(*batch, strict=True))

    def feed_columns(
        self, times: Column, kinds: Sequence[EventKind], xs: Column, ys: Column
    ) -> None:
        """Nineteen events in twenty are motions, so only the others are looked at one by one."""
        if self._over:
            return
        size, began = self._cell_size, self._now
        presses: list[Press] = []
        press, end, untimed = self._pressed(), len(times), 0
        for at in compress(range(end), map(is_not, kinds, repeat(EventKind.MOVE))):
            if self._origin is not None:
                self._now = max(self._now, max(times[len(presses) : at + 1]) - self._origin)
            else:
                untimed = at + 1
            presses += [press] * (at - len(presses))
            self._click(times[at], kinds[at], (xs[at] // size, ys[at] // size))
            presses.append(press := self._pressed())
            if self._over:
                end = at + 1
                break
        presses += [press] * (end - len(presses))
        if size != POINTS_PER_CELL:
            xs, ys = ([n * POINTS_PER_CELL // size for n in column] for column in (xs, ys))
        clock = self._clock(times[:end], untimed, began)
        self._now = clock[-1]
        points: Iterable[tuple[object, ...]] = zip(clock, xs, ys, presses, strict=False)
        if not began and EventKind.EARLY_FLAG in kinds[: untimed or end]:
            points = compress(points, map(is_not, kinds, repeat(EventKind.EARLY_FLAG)))
        self._extend_path(points)

    def _clock(self, times: Column, untimed: int, began: int) -> list[int]:
        """The game's time at each event: 0 up to the first open, and never running backwards."""
        origin = self._origin
        if origin is None:
            return [0] * len(times)
        clock = [began] * (1 + untimed) + [ms - origin for ms in times[untimed:]]
        return (clock if clock == sorted(clock) else list(accumulate(clock, max)))[1:]

    def _extend_path(self, points: Iterable[tuple[object, ...]]) -> None:
        # Point's own constructor would take longer than all the rest of the reading.
        with _no_collecting():
            self._path += map(tuple.__new__, repeat(Point), islice(points, 0, None, self._stride))
        while len(self._path) > MAX_POINTS:
            del self._path[1::2]
            self._stride *= 2

    def _click(self, ms: int, kind: EventKind, cell: Cell) -> None:
        self._button_events += 1
        check_length(self._button_events)
        self._button(kind, cell if self._play.field.holds(cell) else None)
        if self._origin is None and self._play.status != "ready":
            self._origin = ms

    def _button(self, kind: EventKind, cell: Cell | None) -> None:
        match kind:
            case EventKind.LEFT_DOWN | EventKind.SHIFT_LEFT_DOWN if not self._left:
                self._left, self._spent = True, False
                self._shift = kind is EventKind.SHIFT_LEFT_DOWN
            case EventKind.LEFT_UP if self._left:
                if self._right:
                    self._chord_with_both(cell)
                elif self._shift and not self._spent:
                    self._chord(cell)
                elif not self._spent:
                    self._make(Verb.OPEN, cell)
                self._left = False
            case EventKind.RIGHT_DOWN if not self._right:
                self._right = True
                if not self._left and not self._mark(cell):
                    self._idle = len(self._moves) - 1
            case EventKind.RIGHT_UP if self._right:
                if self._left:
                    self._chord_with_both(cell)
                self._right, self._spent, self._idle = False, True, None
            case EventKind.MIDDLE_DOWN:
                self._middle = True
            case EventKind.MIDDLE_UP:
                self._middle = False
                self._chord(cell)
            case EventKind.LEFT_CHANGED:
                self._button(EventKind.LEFT_UP if self._left else EventKind.LEFT_DOWN, cell)
            case EventKind.RIGHT_CHANGED:
                self._button(EventKind.RIGHT_UP if self._right else EventKind.RIGHT_DOWN, cell)
            case EventKind.MIDDLE_CHANGED:
                self._button(EventKind.MIDDLE_UP if self._middle else EventKind.MIDDLE_DOWN, cell)
            case EventKind.BOTH_DOWN:
                self._left = self._right = True
            case EventKind.EARLY_FLAG:
                self._mark(cell)
            case EventKind.MARKS_SWITCHED:
                self._question_marks = not self._question_marks

    def _pressed(self) -> Press:
        held = self._left and not self._spent
        if self._middle or (self._left and self._right) or (held and self._shift):
            return Press.BLOCK
        return Press.CELL if held else Press.NONE

    def _chord_with_both(self, cell: Cell | None) -> None:
        if self._idle is not None:
            del self._moves[self._idle]  # That press was the start of this chord, not a click.
            self._idle = None
        self._chord(cell)

    def _chord(self, cell: Cell | None) -> None:
        if cell is not None:
            self._make(Verb.CHORD, cell)

    def _mark(self, cell: Cell | None) -> bool:
        verb = Verb.FLAG if cell is None else self._play.next_mark(cell, self._question_marks)
        return self._make(verb, cell)

    def _make(self, verb: Verb, cell: Cell | None) -> bool:
        """Make a move, and say whether it changed anything."""
        move = Move(self._now, verb, cell)
        self._moves.append(move)
        changed = bool(self._play.apply(move))
        self._over = self._play.is_over
        return changed
