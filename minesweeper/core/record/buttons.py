"""This module records the presses and releases of the mouse buttons.

The moves alone decide a game. The buttons are kept so that an exported replay shows how the moves
were made, such as a flag and a chord with one press of the right button.
"""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

MAX_RECORDED_BUTTONS = 100_000  # After this many, a game records only its moves.
_MAX_LEAD_MS = 10_000  # A replay starts at most this long before the game's clock does.


class EventKind(Enum):
    """An event kind says what the mouse did. The value is its name in RAWVF and in a stored game.

    The members are in the order of EVF's and RMV's codes.
    """

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    EARLY_FLAG = "pf"  # A flag that was placed before the game began.
    BOTH_DOWN = "cc"
    LEFT_CHANGED = "l"  # Down if it was up, else up.
    RIGHT_CHANGED = "r"
    MIDDLE_CHANGED = "m"
    SHIFT_LEFT_DOWN = "sc"  # This and the next have no code.
    MARKS_SWITCHED = "mt"  # Question marks go on or off.


_PRESS_OF_RELEASE = {
    EventKind.LEFT_UP: EventKind.LEFT_DOWN,
    EventKind.RIGHT_UP: EventKind.RIGHT_DOWN,
    EventKind.MIDDLE_UP: EventKind.MIDDLE_DOWN,
}


class ButtonEvent(NamedTuple):
    """A button event is a press or a release, at a position in sixteenths of a cell.

    `ms` is the game's clock. It is negative for an event before the first cell opened.
    """

    ms: int
    kind: EventKind
    x: int
    y: int


class ButtonLog:
    """A button log collects the button events of a game while it is played."""

    def __init__(self, events: Iterable[ButtonEvent] = ()) -> None:
        self.events = list(events)
        self._early: list[ButtonEvent] = []
        self._held: set[EventKind] = set()
        for event in self.events:
            self._change(event.kind)

    def add(self, event: ButtonEvent) -> None:
        """Add an event that is timed by the game's clock."""
        if len(self.events) < MAX_RECORDED_BUTTONS and self._change(event.kind):
            self.events.append(event)

    def add_early(self, event: ButtonEvent) -> None:
        """Add an event from before the game's clock started. Any other clock may time it."""
        if len(self._early) < MAX_RECORDED_BUTTONS and self._change(event.kind):
            self._early.append(event)

    def start_clock(self) -> None:
        """Move the early events into `events`, with the last of them at time 0."""
        for event in self._early:
            self.events.append(event._replace(ms=max(event.ms - self._early[-1].ms, -_MAX_LEAD_MS)))
        self._early = []

    def _change(self, kind: EventKind) -> bool:
        """Note that a button went down or up. Return False if it already was.

        That happens when a menu or a pause took the other half of a click.
        """
        button = _PRESS_OF_RELEASE.get(kind, kind)
        if (button in self._held) == (kind is button):
            return False
        self._held ^= {button}
        return True
