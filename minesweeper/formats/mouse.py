"""From a replay's mouse events to moves, by playing them through the rules."""

from __future__ import annotations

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
        self._press = Press.NONE
        self._stride = 1  # One motion in this many is kept.
        self._motions = self._button_events = 0

    @property
    def is_over(self) -> bool:
        return self._over

    def record(self, player: str, started: float) -> Record:
        path = tuple(self._path) if self._moves else ()
        return Record(self._play.board, tuple(self._moves), path, player, started)

    def feed(self, ms: int, kind: Kind, x: int, y: int) -> None:
        """One event, at a time and a pixel as the file gives them."""
        if self._over:
            return
        if self._origin is not None and ms - self._origin > self._now:
            self._now = ms - self._origin
        size = self._cell_size
        if kind is Kind.MOVE:
            self._motions += 1
            if self._motions % self._stride:
                return
        else:
            self._button_events += 1
            check_length(self._button_events)
            cell = x // size, y // size
            self._button(kind, cell if self._play.field.holds(cell) else None)
            self._press = self._pressed()
            if self._origin is None and self._play.status != "ready":
                self._origin = ms
            if kind is Kind.EARLY_FLAG:
                return
        x, y = x * POINTS_PER_CELL // size, y * POINTS_PER_CELL // size
        if len(self._path) == MAX_POINTS:
            del self._path[1::2]
            self._stride *= 2
        self._path.append(Point(self._now, x, y, self._press))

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
