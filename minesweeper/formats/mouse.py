"""From a replay's mouse events to moves, by playing them through the rules."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from enum import Enum

from minesweeper.core.board import Board
from minesweeper.core.field import Cell
from minesweeper.core.play import Play
from minesweeper.core.record import POINTS_PER_CELL, Move, Point, Press, Record, Verb

# These two bound the memory that a file can claim. A longer path is thinned, not refused.
MAX_BUTTON_EVENTS = 400_000
MAX_POINTS = 250_000


class Kind(Enum):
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
    SHIFT_LEFT_DOWN = "sc"  # Has no code.


CODES = dict(enumerate(list(Kind)[:-1], 1))
# Milliseconds, kind, and the pixel.
Event = tuple[int, Kind, int, int]


def check_length(button_events: int) -> None:
    if button_events > MAX_BUTTON_EVENTS:
        raise ValueError(
            f"the replay is over the limit of {MAX_BUTTON_EVENTS:,} button presses and releases"
        )


class Mouse:
    """Feed it a replay's events in order, then take the `record`."""

    def __init__(self, board: Board, cell_size: int = 16, question_marks: bool = False) -> None:
        if cell_size < 1:
            raise ValueError(f"the cell size must be at least 1 pixel, not {cell_size}")
        self.question_marks = question_marks
        self._cell_size = cell_size
        self._play = Play(board)
        self._moves: list[Move] = []
        self._path: list[Point] = []
        self._origin: int | None = None  # The file's time at the first open.
        self._now = 0
        self._over = False
        self._left = self._right = self._middle = self._shift = False
        self._spent = False  # The held left button has already chorded.
        self._idle: int | None = None  # Where in the moves the held right button did nothing.
        self._stride = 1  # One motion in this many is kept.
        self._button_events = 0

    @property
    def is_over(self) -> bool:
        return self._over

    def record(self, player: str, started: float) -> Record:
        path = tuple(self._path) if self._moves else ()
        return Record(self._play.board, tuple(self._moves), path, player, started)

    def feed(self, events: Iterable[Event]) -> None:
        """Events at times and pixels as the file gives them. All are read, even past the end."""
        # Nineteen in twenty are motions, so the loop spares them every call and look-up.
        events = iter(events)
        path, size, motion, new = self._path, self._cell_size, Kind.MOVE, tuple.__new__
        origin, now, press, stride = self._origin, self._now, self._pressed(), self._stride
        motions = 0
        for ms, kind, x, y in () if self._over else events:
            if origin is not None and ms - origin > now:
                now = ms - origin
            if kind is not motion:
                self._now = now
                self._click(ms, kind, (x // size, y // size))
                origin, press = self._origin, self._pressed()
                if kind is Kind.EARLY_FLAG:
                    continue
            elif stride > 1 and (motions := motions + 1) % stride:
                continue
            if size != POINTS_PER_CELL:
                x, y = x * POINTS_PER_CELL // size, y * POINTS_PER_CELL // size
            if len(path) == MAX_POINTS:
                del path[1::2]
                stride = self._stride = stride * 2
            path.append(new(Point, (now, x, y, press)))
            if self._over:
                break
        deque(events, maxlen=0)  # Damage after the game's end is still damage.

    def _click(self, ms: int, kind: Kind, cell: Cell) -> None:
        self._button_events += 1
        check_length(self._button_events)
        self._button(kind, cell if self._play.field.holds(cell) else None)
        if self._origin is None and self._play.status != "ready":
            self._origin = ms

    def _button(self, kind: Kind, cell: Cell | None) -> None:
        match kind:
            case Kind.LEFT_CHANGED:
                self._button(Kind.LEFT_UP if self._left else Kind.LEFT_DOWN, cell)
            case Kind.RIGHT_CHANGED:
                self._button(Kind.RIGHT_UP if self._right else Kind.RIGHT_DOWN, cell)
            case Kind.MIDDLE_CHANGED:
                self._button(Kind.MIDDLE_UP if self._middle else Kind.MIDDLE_DOWN, cell)
            case Kind.LEFT_DOWN | Kind.SHIFT_LEFT_DOWN if not self._left:
                self._left, self._spent = True, False
                self._shift = kind is Kind.SHIFT_LEFT_DOWN
            case Kind.LEFT_UP if self._left:
                if self._right:
                    self._chord_with_both(cell)
                elif self._shift and not self._spent:
                    self._chord(cell)
                elif not self._spent:
                    self._make(Verb.OPEN, cell)
                self._left = False
            case Kind.RIGHT_DOWN if not self._right:
                self._right = True
                if not self._left and not self._mark(cell):
                    self._idle = len(self._moves) - 1
            case Kind.RIGHT_UP if self._right:
                if self._left:
                    self._chord_with_both(cell)
                self._right, self._spent, self._idle = False, True, None
            case Kind.MIDDLE_DOWN:
                self._middle = True
            case Kind.MIDDLE_UP:
                self._middle = False
                self._chord(cell)
            case Kind.BOTH_DOWN:
                self._left = self._right = True
            case Kind.EARLY_FLAG:
                self._mark(cell)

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
        verb = Verb.FLAG if cell is None else self._play.next_mark(cell, self.question_marks)
        return self._make(verb, cell)

    def _make(self, verb: Verb, cell: Cell | None) -> bool:
        """Make a move, and say whether it changed anything."""
        move = Move(self._now, verb, cell)
        self._moves.append(move)
        changed = bool(self._play.apply(move))
        self._over = self._play.is_over
        return changed
