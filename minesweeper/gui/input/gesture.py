"""This module describes winmine's mouse buttons as a state machine. It does not use Tk."""

from __future__ import annotations

from enum import Enum, auto

from minesweeper.core.record.record import Press


class GestureInput(Enum):
    """An input is a button going down, coming up, or being held."""

    LEFT_DOWN = auto()
    SHIFT_LEFT_DOWN = auto()
    FACE_DOWN = auto()  # The left button, on the face.
    LEFT_HELD = auto()  # A long press, for a player who has turned that on.
    LEFT_UP = auto()
    RIGHT_DOWN = auto()
    IDLE_RIGHT_DOWN = auto()  # The right button, where there is nothing to mark.
    RIGHT_UP = auto()
    MIDDLE_DOWN = auto()
    MIDDLE_UP = auto()


class Gesture(Enum):
    """A gesture is what the player has asked for with the buttons."""

    OPEN = auto()
    CHORD = auto()
    MARK = auto()
    WASTE = auto()  # A right click that did nothing and led to no chord. It counts as a click.
    NEW_GAME = auto()


class State(Enum):
    """A state says which buttons are held, and how they came to be held."""

    IDLE = auto()
    SINGLE = auto()  # Only the left button is down.
    RIGHT = auto()
    IDLE_RIGHT = auto()  # The right button went down where there is nothing to mark.
    BOTH = auto()
    MIDDLE = auto()
    SHIFTED = auto()  # The left button went down with Shift, which chords.
    SPENT = auto()  # The left button is still down after a chord or a long press. It opens nothing.
    FACE = auto()  # The left button went down on the face.

    @property
    def press(self) -> Press:
        """Return what looks pressed in this state: nothing, one cell, or a 3×3 block."""
        if self in (State.BOTH, State.MIDDLE, State.SHIFTED):
            return Press.BLOCK
        return Press.CELL if self is State.SINGLE else Press.NONE

    def after(self, happened: GestureInput) -> tuple[State, Gesture | None]:
        """Return the next state, and any gesture that the input completes.

        An input that the table does not list changes nothing.
        """
        return _TABLE.get((self, happened), (self, None))


_LEFT_DOWNS = (GestureInput.LEFT_DOWN, GestureInput.SHIFT_LEFT_DOWN, GestureInput.FACE_DOWN)
_RIGHT_DOWNS = (GestureInput.RIGHT_DOWN, GestureInput.IDLE_RIGHT_DOWN)

_TABLE: dict[tuple[State, GestureInput], tuple[State, Gesture | None]] = {
    (State.IDLE, GestureInput.LEFT_DOWN): (State.SINGLE, None),
    (State.IDLE, GestureInput.SHIFT_LEFT_DOWN): (State.SHIFTED, None),
    (State.IDLE, GestureInput.FACE_DOWN): (State.FACE, None),
    (State.IDLE, GestureInput.MIDDLE_DOWN): (State.MIDDLE, None),
    (State.IDLE, GestureInput.RIGHT_DOWN): (State.RIGHT, Gesture.MARK),
    (State.IDLE, GestureInput.IDLE_RIGHT_DOWN): (State.IDLE_RIGHT, None),
    (State.SINGLE, GestureInput.LEFT_UP): (State.IDLE, Gesture.OPEN),
    (State.SINGLE, GestureInput.LEFT_HELD): (State.SPENT, Gesture.MARK),
    (State.RIGHT, GestureInput.RIGHT_UP): (State.IDLE, None),
    (State.IDLE_RIGHT, GestureInput.RIGHT_UP): (State.IDLE, Gesture.WASTE),
    (State.BOTH, GestureInput.LEFT_UP): (State.RIGHT, Gesture.CHORD),
    (State.BOTH, GestureInput.RIGHT_UP): (State.SPENT, Gesture.CHORD),
    (State.MIDDLE, GestureInput.MIDDLE_UP): (State.IDLE, Gesture.CHORD),
    (State.SHIFTED, GestureInput.LEFT_UP): (State.IDLE, Gesture.CHORD),
    (State.SPENT, GestureInput.LEFT_UP): (State.IDLE, None),
    (State.FACE, GestureInput.LEFT_UP): (State.IDLE, Gesture.NEW_GAME),
}
# Pressing the other button as well, in either order, prepares a chord and changes no mark.
for _down in _RIGHT_DOWNS:
    _TABLE[State.SINGLE, _down] = _TABLE[State.SPENT, _down] = State.BOTH, None
for _down in _LEFT_DOWNS:
    _TABLE[State.RIGHT, _down] = _TABLE[State.IDLE_RIGHT, _down] = State.BOTH, None


class Button(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


def button_for(number: int, control: bool, mac: bool, tk_version: float) -> Button | None:
    """Return the button that Tk's number means, or None for the wheel and the side buttons.

    Ctrl+click is a right click. On macOS, Tk before 8.7 swaps buttons 2 and 3.
    """
    if number == 1 and control:
        return Button.RIGHT
    if mac and tk_version < 8.7:
        return {1: Button.LEFT, 2: Button.RIGHT, 3: Button.MIDDLE}.get(number)
    return {1: Button.LEFT, 2: Button.MIDDLE, 3: Button.RIGHT}.get(number)
