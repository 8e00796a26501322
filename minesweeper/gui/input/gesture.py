"""winmine's mouse as a table of states. No Tk here."""

from __future__ import annotations

from enum import Enum, auto

from minesweeper.core.record.record import Press


class GestureInput(Enum):
    LEFT_DOWN = auto()
    SHIFT_LEFT_DOWN = auto()
    FACE_DOWN = auto()  # The left button, on the face.
    LEFT_UP = auto()
    RIGHT_DOWN = auto()
    IDLE_RIGHT_DOWN = auto()  # The right button, where there is nothing to mark.
    RIGHT_UP = auto()
    MIDDLE_DOWN = auto()
    MIDDLE_UP = auto()


class Gesture(Enum):
    OPEN = auto()
    CHORD = auto()
    MARK = auto()
    WASTE = auto()  # A right click that did nothing and led to no chord. It counts as a click.
    NEW_GAME = auto()


class State(Enum):
    IDLE = auto()
    SINGLE = auto()
    RIGHT = auto()
    IDLE_RIGHT = auto()
    BOTH = auto()
    MIDDLE = auto()
    SHIFTED = auto()
    SPENT = auto()  # The left button is still down after a chord, and must open nothing.
    FACE = auto()

    @property
    def press(self) -> Press:
        if self in (State.BOTH, State.MIDDLE, State.SHIFTED):
            return Press.BLOCK
        return Press.CELL if self is State.SINGLE else Press.NONE

    def after(self, happened: GestureInput) -> tuple[State, Gesture | None]:
        """An input that the table does not list does nothing."""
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
    (State.RIGHT, GestureInput.RIGHT_UP): (State.IDLE, None),
    (State.IDLE_RIGHT, GestureInput.RIGHT_UP): (State.IDLE, Gesture.WASTE),
    (State.BOTH, GestureInput.LEFT_UP): (State.RIGHT, Gesture.CHORD),
    (State.BOTH, GestureInput.RIGHT_UP): (State.SPENT, Gesture.CHORD),
    (State.MIDDLE, GestureInput.MIDDLE_UP): (State.IDLE, Gesture.CHORD),
    (State.SHIFTED, GestureInput.LEFT_UP): (State.IDLE, Gesture.CHORD),
    (State.SPENT, GestureInput.LEFT_UP): (State.IDLE, None),
    (State.FACE, GestureInput.LEFT_UP): (State.IDLE, Gesture.NEW_GAME),
    # The other button joins, in either order, and changes no mark.
    **{
        (state, down): (State.BOTH, None)
        for states, downs in (
            ((State.SINGLE, State.SPENT), _RIGHT_DOWNS),
            ((State.RIGHT, State.IDLE_RIGHT), _LEFT_DOWNS),
        )
        for state in states
        for down in downs
    },
}


class Button(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


def button_for(number: int, control: bool, mac: bool, tk_version: float) -> Button | None:
    """The button behind one of Tk's numbers. None for the wheel and the side buttons."""
    if mac and number == 1 and control:
        return Button.RIGHT
    if mac and tk_version < 8.7:
        return {1: Button.LEFT, 2: Button.RIGHT, 3: Button.MIDDLE}.get(number)
    return {1: Button.LEFT, 2: Button.MIDDLE, 3: Button.RIGHT}.get(number)
