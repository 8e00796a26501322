"""Every press of a button or a key passes here first, and stops if it was meant for something else.

| Stopped | Because |
|---|---|
| the rest of a double click | its first half changed what is under the pointer |
| the click that activates the window | it was aimed at the window, not at a cell |
| a held key | what it was first pressed in has gone |
| clicks and the board's keys, for a moment | a dialog has just opened by itself |
| anything outside the dialog on top | macOS has no grab that we can use |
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
_NOTICING_SECONDS = 0.8  # How long a player in full flow takes to see a dialog, and stop.
_LONGEST_REPEAT_DELAY = 1.1
_ENTER = "Return"
_ONCE_IN_DIALOGS = (_ENTER, "KP_Enter", "Escape", "space")

# So that no widget has to ask, not even those of Tk's own file chooser.
_TAG = "Gate"
_GUARD_EVERY_WIDGET = """bind all <Map> {+
    if {[winfo exists %W] && "Gate" ni [bindtags %W]} {bindtags %W [linsert [bindtags %W] 0 Gate]}
}"""


class Modal(Protocol):
    """A dialog. Its `str` is the path of its window."""

    def close(self) -> None: ...

    def take_over(self) -> None:
        """Take the keyboard and the pointer."""

    def paint(self, palette: Palette) -> None: ...


class _Span:
    """Runs from when the present event has been handled, so a slow command cannot use it up."""

    def __init__(self, widget: tk.Misc, now: Callable[[], float], seconds: float) -> None:
        self._now, self._end = now, inf
        widget.after(0, self._start, seconds)

    @property
    def is_over(self) -> bool:
        return self._now() >= self._end

    def _start(self, seconds: float) -> None:
        self._end = self._now() + seconds


class _Click(NamedTuple):
    target: object
    place: tuple[int, int]
    span: _Span  # In which another press here belongs with this one.


class _Stroke(NamedTuple):
    """The last key that went down, which is the only one that can repeat."""

    key: int | str
    target: object
    span: _Span  # In which it may repeat.
    released: int | None = None  # On the clock of the events.


class InputFilter:
    def __init__(
        self,
        board: tk.Misc,
        showing: Callable[[], object],
        is_board_key: Callable[[tk.Event[tk.Misc]], bool],
        now: Callable[[], float],
    ) -> None:
        """`showing` changes whenever the same place on the board comes to mean something else."""
        self._board, self._showing, self._is_board_key = board, showing, is_board_key
        self._now, self._is_x11 = now, is_x11(board)
        self.modals: list[Modal] = []  # The one on top is last.
        self.is_repeat = False  # Of the key press that is being handled.
        self._click: _Click | None = None
        self._stroke: _Stroke | None = None
        self._stopped_buttons: set[int] = set()
        self._unnoticed_until = 0.0
        self._is_away = False
        self._activation: _Click | None = None
        board.tk.eval(_GUARD_EVERY_WIDGET)
        board.bind("<FocusOut>", self._on_focus_out, add="+")
        board.bind("<FocusIn>", self._on_focus_in, add="+")
        self._guard("<KeyPress>", self._admits_key)
        self._guard("<KeyRelease>", self._note_key_release)
        for button in (1, 2, 3):
            self._guard(f"<ButtonPress-{button}>", self._admits_press)
            self._guard(f"<ButtonRelease-{button}>", self._admits_release)

    def after_surprise(self) -> None:
        """A dialog has opened by itself, while the player may still be playing."""
        self._unnoticed_until = self._now() + _NOTICING_SECONDS

    def after_system_choice(self) -> None:
        """A menu or a file chooser has closed. Outside X11, Tk never saw the click or the Enter."""
        if not self._is_x11:
            self._click = self._unseen_click(_DOUBLE_CLICK_SECONDS)
            self._stroke = _Stroke(_ENTER, None, self._span(_LONGEST_REPEAT_DELAY))

    def _guard(self, sequence: str, admits: Callable[[tk.Event[tk.Misc]], bool]) -> None:
        def handle(event: tk.Event[tk.Misc]) -> str | None:
            self.is_repeat = False
            # An event without a time was made by the program, which means what it does.
            return None if not event.time or admits(event) else "break"

        self._board.bind_class(_TAG, sequence, handle)

    def _span(self, seconds: float) -> _Span:
        return _Span(self._board, self._now, seconds)

    # Buttons

    def _admits_press(self, event: tk.Event[tk.Misc]) -> bool:
        widget, place = str(event.widget), (event.x_root, event.y_root)
        target, last = (widget, self._showing()), self._click
        activates = self._is_away or self._belongs(self._activation, place)
        self._is_away, self._activation = False, None
        self._stopped_buttons.add(event.num)
        if self._is_too_soon() or (last and last.target != target and self._belongs(last, place)):
            return False
        self._click = _Click(target, place, self._span(_DOUBLE_CLICK_SECONDS))
        if self._is_covered(widget):
            self.modals[-1].close()
        elif not (activates and event.widget is self._board):
            self._stopped_buttons.remove(event.num)
            return True
        self._click = self._click._replace(target=None)
        return False

    def _admits_release(self, event: tk.Event[tk.Misc]) -> bool:
        if event.num in self._stopped_buttons:
            self._stopped_buttons.remove(event.num)
            return False
        if self._click is not None:  # A menu is picked from where the button comes up.
            span = self._span(_DOUBLE_CLICK_SECONDS)
            self._click = _Click(self._click.target, (event.x_root, event.y_root), span)
        return True

    def _belongs(self, click: _Click | None, place: tuple[int, int]) -> bool:
        if click is None or click.span.is_over:
            return False
        return dist(click.place, place) <= pixels(self._board, _DOUBLE_CLICK_PIXELS)

    def _unseen_click(self, seconds: float) -> _Click:
        return _Click(None, self._board.winfo_pointerxy(), self._span(seconds))

    def _on_focus_out(self, _: object) -> None:
        self._is_away = not self.modals and not self._board.tk.eval("focus")

    def _on_focus_in(self, _: object) -> None:
        if self._is_away:
            self._is_away, self._activation = False, self._unseen_click(_ACTIVATION_SECONDS)

    # Keys

    def _admits_key(self, event: tk.Event[tk.Misc]) -> bool:
        widget, last, span = str(event.widget), self._stroke, self._span(_LONGEST_REPEAT_DELAY)
        window = self._board.tk.eval(f"winfo toplevel {{{widget}}}")
        target = window, self._showing()
        if last is not None and self._repeats(last, event):
            self._stroke, self.is_repeat = last._replace(span=span, released=None), True
            is_action = event.keysym in _ONCE_IN_DIALOGS and window != "."
            return last.target == target and not is_action
        # A click that follows a key is aimed afresh: F2 and a click is how openings are sought.
        self._click = self._activation = None
        admits = not (self._is_unnoticed and self._is_board_key(event) and self._is_too_soon())
        if admits and event.char:
            self._unnoticed_until = 0.0
        admits = admits and not self._is_covered(widget)
        self._stroke = _Stroke(_identity(event), target if admits else None, span)
        return admits

    def _note_key_release(self, event: tk.Event[tk.Misc]) -> bool:
        if self._stroke is not None and self._stroke.key == _identity(event):
            self._stroke = self._stroke._replace(released=event.time)
        return True

    def _repeats(self, last: _Stroke, event: tk.Event[tk.Misc]) -> bool:
        """X11 and macOS repeat a key as a release and a press at once, Windows as a press alone."""
        if last.key != _identity(event) or not last.key:
            return False
        if last.released is not None:
            return 0 <= event.time - last.released <= 1
        return not self._is_x11 and not last.span.is_over

    # Dialogs

    @property
    def _is_unnoticed(self) -> bool:
        return bool(self.modals) and self._now() < self._unnoticed_until

    def _is_too_soon(self) -> bool:
        """Whether a dialog is still unnoticed. It stays so for as long as the playing goes on."""
        if self._is_unnoticed:
            self._unnoticed_until = max(self._unnoticed_until, self._now() + _DOUBLE_CLICK_SECONDS)
        return self._is_unnoticed

    def _is_covered(self, widget: str) -> bool:
        if not self.modals or f"{widget}.".startswith(f"{self.modals[-1]}."):
            return False
        return self._board.tk.eval(f"winfo class {{{widget}}}") != "Menu"


def _identity(event: tk.Event[tk.Misc]) -> int | str:
    """0 for text from an input method, which comes from no key."""
    return _ENTER if event.keysym in (_ENTER, "KP_Enter") else event.keycode
