"""This module drops clicks and key presses that the player meant for something else.

Every press in every widget passes through the filter first. It drops:

- the second half of a double click, if the first half changed what is under the pointer;
- the click that activates the window, which was not aimed at a cell;
- the repeats of a held key, if the dialog or game that it was first pressed in has gone;
- clicks and the board's keys just after a dialog has opened by itself;
- anything outside the top dialog, because macOS has no grab that we can use.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from math import dist, inf
from typing import NamedTuple, Protocol

from minesweeper.gui.desktop.system import is_x11, pixels
from minesweeper.gui.theme.palette import Palette

_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.5, 8
_ACTIVATION_SECONDS = 0.25
_NOTICING_SECONDS = 0.8  # How long a fast player takes to notice a dialog and stop clicking.
_LONGEST_REPEAT_DELAY = 1.1  # Seconds until a held key starts to repeat.
_ENTER = "Return"
_NEVER_REPEATED_IN_DIALOGS = (_ENTER, "KP_Enter", "Escape", "space")

# Each widget gets the filter's bind tag as it appears, even those of Tk's own file chooser.
_TAG = "InputFilter"
_TAG_EVERY_WIDGET = """bind all <Map> {+
    if {[winfo exists %W] && "InputFilter" ni [bindtags %W]} {
        bindtags %W [linsert [bindtags %W] 0 InputFilter]
    }
}"""


class Modal(Protocol):
    """This is what the filter needs of a dialog. Its `str` is the Tk path of its window."""

    def close(self) -> None: ...

    def take_over(self) -> None:
        """Take the keyboard and the pointer."""

    def paint(self, palette: Palette) -> None: ...


class _Countdown:
    """A countdown starts once the current event is handled, so a slow command cannot use it up."""

    def __init__(self, widget: tk.Misc, now: Callable[[], float], seconds: float) -> None:
        self._now, self._end = now, inf
        widget.after(0, self._start, seconds)

    @property
    def is_over(self) -> bool:
        return self._now() >= self._end

    def _start(self, seconds: float) -> None:
        self._end = self._now() + seconds


class _Click(NamedTuple):
    """This records the last click: what it was aimed at, and where on the screen."""

    target: object
    place: tuple[int, int]
    countdown: _Countdown  # Until it ends, another press at this place makes a double click.


class _KeyPress(NamedTuple):
    """This records the last key that went down, which is the only one that can repeat."""

    key: int | str
    target: object
    countdown: _Countdown  # The key may repeat until this ends.
    released: int | None = None  # The time of its release event, in milliseconds.


class InputFilter:
    """The filter sees every click and key press first, and decides whether it gets through."""

    def __init__(
        self,
        board: tk.Misc,
        board_identity: Callable[[], object],
        is_board_key: Callable[[tk.Event[tk.Misc]], bool],
        now: Callable[[], float],
    ) -> None:
        """`board_identity` must change whenever a click on the board would mean something else."""
        self._board, self._board_identity, self._is_board_key = board, board_identity, is_board_key
        self._now, self._is_x11 = now, is_x11(board)
        self.modals: list[Modal] = []  # The one on top is last.
        self.is_repeat = False  # Whether the key press being handled is an automatic repeat.
        self._click: _Click | None = None
        self._key_press: _KeyPress | None = None
        self._dropped_buttons: set[int] = set()
        self._unnoticed_until = 0.0
        self._is_away = False  # Whether another program has the focus.
        self._activation: _Click | None = None
        board.tk.eval(_TAG_EVERY_WIDGET)
        board.winfo_toplevel().bind("<FocusOut>", self._on_focus_out, add="+")
        board.winfo_toplevel().bind("<FocusIn>", self._on_focus_in, add="+")
        self._filter("<KeyPress>", self._admits_key)
        self._filter("<KeyRelease>", self._note_key_release)
        for button in (1, 2, 3):
            self._filter(f"<ButtonPress-{button}>", self._admits_press)
            self._filter(f"<ButtonRelease-{button}>", self._admits_release)

    def note_unprompted_dialog(self) -> None:
        """Drop input for a moment, because a dialog has opened by itself in the middle of play."""
        self._unnoticed_until = self._now() + _NOTICING_SECONDS

    def note_native_choice(self) -> None:
        """Drop the rest of the click or the Enter that has just closed a menu or a file chooser.

        Outside X11 those belong to the system, so Tk never saw the first half.
        """
        if not self._is_x11:
            self._click = self._assumed_click(_DOUBLE_CLICK_SECONDS)
            self._key_press = _KeyPress(_ENTER, None, self._countdown(_LONGEST_REPEAT_DELAY))

    def _filter(self, sequence: str, admits: Callable[[tk.Event[tk.Misc]], bool]) -> None:
        """Bind an event for all widgets, and stop it there unless `admits` returns True."""

        def handle(event: tk.Event[tk.Misc]) -> str | None:
            self.is_repeat = False
            # An event without a time was generated by the program, so it is never a stray one.
            return None if not event.time or admits(event) else "break"

        self._board.bind_class(_TAG, sequence, handle)

    def _countdown(self, seconds: float) -> _Countdown:
        return _Countdown(self._board, self._now, seconds)

    # Buttons

    def _admits_press(self, event: tk.Event[tk.Misc]) -> bool:
        """Return whether a button press gets through. A press outside the top dialog closes it."""
        widget, place = str(event.widget), (event.x_root, event.y_root)
        target, last = (widget, self._board_identity()), self._click
        activates = self._is_away or self._is_same_click(self._activation, place)
        self._is_away, self._activation = False, None
        self._dropped_buttons.add(event.num)
        if self._is_unnoticed:
            self._extend_unnoticed()
            return False
        if last and last.target != target and self._is_same_click(last, place):
            return False
        self._click = _Click(target, place, self._countdown(_DOUBLE_CLICK_SECONDS))
        if self._is_behind_dialog(widget):
            self.modals[-1].close()
        elif not (activates and event.widget is self._board):
            self._dropped_buttons.remove(event.num)
            return True
        self._click = self._click._replace(target=None)
        return False

    def _admits_release(self, event: tk.Event[tk.Misc]) -> bool:
        """Return whether a button's release gets through, which it does if its press did."""
        if event.num in self._dropped_buttons:
            self._dropped_buttons.remove(event.num)
            return False
        if self._click is not None:  # A menu entry is picked where the button is released.
            countdown = self._countdown(_DOUBLE_CLICK_SECONDS)
            self._click = _Click(self._click.target, (event.x_root, event.y_root), countdown)
        return True

    def _is_same_click(self, click: _Click | None, place: tuple[int, int]) -> bool:
        """Return whether a press at `place` is soon and near enough to be part of `click`."""
        if click is None or click.countdown.is_over:
            return False
        return dist(click.place, place) <= pixels(self._board, _DOUBLE_CLICK_PIXELS)

    def _assumed_click(self, seconds: float) -> _Click:
        """Return a click at the pointer's position, to stand for one that Tk did not see."""
        return _Click(None, self._board.winfo_pointerxy(), self._countdown(seconds))

    def _on_focus_out(self, _: object) -> None:
        self._is_away = not self.modals and not self._board.tk.eval("focus")

    def _on_focus_in(self, _: object) -> None:
        if self._is_away:
            self._is_away, self._activation = False, self._assumed_click(_ACTIVATION_SECONDS)

    # Keys

    def _admits_key(self, event: tk.Event[tk.Misc]) -> bool:
        """Return whether a key press gets through, and note whether it is a repeat."""
        widget, last = str(event.widget), self._key_press
        countdown = self._countdown(_LONGEST_REPEAT_DELAY)
        window = self._board.tk.eval(f"winfo toplevel {{{widget}}}")
        target = window, self._board_identity()
        if last is not None and self._repeats(last, event):
            self._key_press = last._replace(countdown=countdown, released=None)
            self.is_repeat = True
            is_action = event.keysym in _NEVER_REPEATED_IN_DIALOGS and window != "."
            return last.target == target and not is_action
        # A key ends a double click. Players alternate F2 and a click to look for a good start.
        self._click = self._activation = None
        admits = not (self._is_unnoticed and self._is_board_key(event))
        if not admits:
            self._extend_unnoticed()
        if admits and event.char:
            self._unnoticed_until = 0.0
        admits = admits and not self._is_behind_dialog(widget)
        self._key_press = _KeyPress(_key_identity(event), target if admits else None, countdown)
        return admits

    def _note_key_release(self, event: tk.Event[tk.Misc]) -> bool:
        if self._key_press is not None and self._key_press.key == _key_identity(event):
            self._key_press = self._key_press._replace(released=event.time)
        return True

    def _repeats(self, last: _KeyPress, event: tk.Event[tk.Misc]) -> bool:
        """Return whether a key press is an automatic repeat of the last one.

        X11 and macOS send a repeat as a release and a press at the same time. Windows sends only
        the press.
        """
        if last.key != _key_identity(event) or not last.key:
            return False
        if last.released is not None:
            return 0 <= event.time - last.released <= 1
        return not self._is_x11 and not last.countdown.is_over

    # Dialogs

    @property
    def _is_unnoticed(self) -> bool:
        """Return whether a dialog has opened so recently that the player may not have seen it."""
        return bool(self.modals) and self._now() < self._unnoticed_until

    def _extend_unnoticed(self) -> None:
        """Keep dropping input for as long as the player goes on playing without a break."""
        self._unnoticed_until = max(self._unnoticed_until, self._now() + _DOUBLE_CLICK_SECONDS)

    def _is_behind_dialog(self, widget: str) -> bool:
        if not self.modals or f"{widget}.".startswith(f"{self.modals[-1]}."):
            return False
        return self._board.tk.eval(f"winfo class {{{widget}}}") != "Menu"


def _key_identity(event: tk.Event[tk.Misc]) -> int | str:
    """Return a value that identifies the physical key. It is 0 for text from an input method."""
    return _ENTER if event.keysym in (_ENTER, "KP_Enter") else event.keycode
