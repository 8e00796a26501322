"""This module follows the mouse buttons of a replay, and makes the moves that they mean."""

from __future__ import annotations

from minesweeper.core.record.buttons import EventKind
from minesweeper.core.record.record import Move, Press, Verb
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState


class MouseButtons:
    """This plays button events on a game, by the rules that the replay formats share."""

    def __init__(self, state: GameState, question_marks: bool = False) -> None:
        self.state = state
        self.moves: list[Move] = []
        self._question_marks = question_marks
        self._ms = 0
        self._made: Move | None = None  # The move that the current event has made.
        self._left = self._right = self._middle = self._shift = False
        self._left_has_chorded = False
        # If the held right button did nothing when it went down, this is the number of that move.
        self._useless_right_click: int | None = None

    @property
    def are_all_up(self) -> bool:
        return not (self._left or self._right or self._middle)

    @property
    def press(self) -> Press:
        """Return what the held buttons push down now."""
        held = self._left and not self._left_has_chorded
        if self._middle or (self._left and self._right) or (held and self._shift):
            return Press.BLOCK
        return Press.CELL if held else Press.NONE

    def as_presses_and_releases(self, kind: EventKind) -> list[EventKind]:
        """Return the plain events that would now do the same as one of EVF's special kinds."""
        match kind:
            case EventKind.LEFT_CHANGED:
                return [EventKind.LEFT_UP if self._left else EventKind.LEFT_DOWN]
            case EventKind.RIGHT_CHANGED:
                return [EventKind.RIGHT_UP if self._right else EventKind.RIGHT_DOWN]
            case EventKind.MIDDLE_CHANGED:
                return [EventKind.MIDDLE_UP if self._middle else EventKind.MIDDLE_DOWN]
            case EventKind.BOTH_DOWN:
                left = [] if self._left else [EventKind.LEFT_DOWN]
                return left if self._right else [*left, EventKind.RIGHT_DOWN]
            case EventKind.EARLY_FLAG:
                return [EventKind.RIGHT_DOWN, EventKind.RIGHT_UP]
        return [kind]

    def apply(self, ms: int, kind: EventKind, cell: Cell | None) -> Move | None:
        """Update the buttons, and make and return the move that the event means, if any.

        `cell` is None if the pointer is off the board.
        """
        self._ms, self._made = ms, None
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
                if not (self._left or self.state.is_over or self._mark(cell)):
                    self._useless_right_click = len(self.moves) - 1
            case EventKind.RIGHT_UP if self._right:
                if self._left:
                    self._chord_with_both(cell)
                self._right, self._left_has_chorded, self._useless_right_click = False, True, None
            case EventKind.MIDDLE_DOWN:
                self._middle = True
            case EventKind.MIDDLE_UP:
                self._middle = False
                self._chord(cell)
            case EventKind.LEFT_CHANGED | EventKind.RIGHT_CHANGED | EventKind.MIDDLE_CHANGED:
                self.apply(ms, self.as_presses_and_releases(kind)[0], cell)
            case EventKind.BOTH_DOWN:
                self._left = self._right = True
            case EventKind.EARLY_FLAG:
                self._mark(cell)
            case EventKind.MARKS_SWITCHED:
                self._question_marks = not self._question_marks
        return self._made

    def _chord_with_both(self, cell: Cell | None) -> None:
        """Make the chord that ends a press of the left and the right button together."""
        if self._useless_right_click is not None:
            # That press was the start of this chord, and not a click of its own.
            del self.moves[self._useless_right_click]
            self._useless_right_click = None
        self._chord(cell)

    def _chord(self, cell: Cell | None) -> None:
        if cell is not None:
            self._make_move(Verb.CHORD, cell)

    def _mark(self, cell: Cell | None) -> bool:
        verb = Verb.FLAG if cell is None else self.state.next_mark(cell, self._question_marks)
        return self._make_move(verb, cell)

    def _make_move(self, verb: Verb, cell: Cell | None) -> bool:
        """Make a move, unless the game is over, and return whether it changed anything."""
        if self.state.is_over:
            return False
        self._made = Move(self._ms, verb, cell)
        self.moves.append(self._made)
        return bool(self.state.apply(self._made))
