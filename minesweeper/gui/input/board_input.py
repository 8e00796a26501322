"""This module turns the mouse and the keyboard's cursor into moves on the board."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from minesweeper.controller.controller import Controller
from minesweeper.controller.input.commands import (
    CURSOR_STEPS,
    ON_BOARD,
    Action,
    Actions,
    Command,
    moved_cursor,
)
from minesweeper.controller.scene import Scene, with_button_held
from minesweeper.core.record.buttons import EventKind
from minesweeper.core.record.record import POINTS_PER_CELL, Press
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import COVERED
from minesweeper.gui.desktop.system import is_mac
from minesweeper.gui.input.gesture import Button, Gesture, GestureInput, State, button_for
from minesweeper.gui.input.input_filter import InputFilter
from minesweeper.gui.input.keyboard import CONTROL, SHIFT, key_of
from minesweeper.gui.input.long_press import LongPress
from minesweeper.gui.playfield import Playfield

_BUTTON_1 = 0x100  # The bit of an event's state for button 1. The next bits are buttons 2 and 3.

_UP = {
    Button.LEFT: GestureInput.LEFT_UP,
    Button.MIDDLE: GestureInput.MIDDLE_UP,
    Button.RIGHT: GestureInput.RIGHT_UP,
}
# What a replay records for each input. A press on the face is no part of the game.
_RECORDED = {
    GestureInput.LEFT_DOWN: EventKind.LEFT_DOWN,
    GestureInput.SHIFT_LEFT_DOWN: EventKind.LEFT_DOWN,
    GestureInput.LEFT_UP: EventKind.LEFT_UP,
    GestureInput.RIGHT_DOWN: EventKind.RIGHT_DOWN,
    GestureInput.IDLE_RIGHT_DOWN: EventKind.RIGHT_DOWN,
    GestureInput.RIGHT_UP: EventKind.RIGHT_UP,
    GestureInput.MIDDLE_DOWN: EventKind.MIDDLE_DOWN,
    GestureInput.MIDDLE_UP: EventKind.MIDDLE_UP,
}


class BoardInput:
    """This class tracks the pointer, the held buttons and the cursor, and makes their moves."""

    def __init__(
        self,
        playfield: Playfield,
        controller: Controller,
        run: Callable[[Command], object],
        refresh: Callable[[], None],
    ) -> None:
        self._playfield, self._controller = playfield, controller
        self._run, self._refresh = run, refresh
        self._settings = controller.store.settings
        self._activity = controller.activity
        self._scene = self._activity.scene()
        self._mac = is_mac(playfield)
        self._state = State.IDLE
        # The held buttons, by Tk's number. Number 1 with Control is the right button.
        self._down: dict[int, Button] = {}
        self._pointer: tuple[int, int] | None = None
        self._cursor: Cell | None = None
        self._delayed_release: str | None = None  # A timer's id. See `_on_release`.
        self._long_press = LongPress(playfield, controller.now, self._on_long_press)
        self.input_filter = InputFilter(
            playfield, self._board_identity, self._is_board_key, controller.now
        )
        self._playfield.bind("<ButtonPress>", self._on_press)
        self._playfield.bind("<ButtonRelease>", self._on_release)
        self._playfield.bind("<Motion>", self._on_motion)
        self._playfield.bind("<Enter>", self._on_enter)
        self._playfield.bind("<Leave>", self._on_leave)

    def add_pointer_to(self, scene: Scene) -> Scene:
        """Return the scene with the pressed cells, the hover and the cursor added.

        The scene is also remembered, as the one that the next input refers to.
        """
        has_just_paused = scene.paused and not self._scene.paused
        if self._controller.activity is not self._activity or has_just_paused:
            self.forget_buttons()
        self._activity, self._scene = self._controller.activity, scene
        if self._cursor is not None and not scene.field.holds(self._cursor):
            self._cursor = scene.field.centre
        self._long_press.follow(self._cell_to_hold(scene))
        if self._state is State.FACE:
            return scene._replace(face_pressed=self._is_on_face())
        if not self._activity.takes_moves:
            return scene
        cell, press = self._cell_under_pointer(scene), self._press(scene)
        if press is not Press.NONE:
            return with_button_held(scene, cell, press)
        return scene._replace(hover=None if self._cursor else cell, cursor=self._cursor)

    def forget_buttons(self) -> None:
        """Forget the held buttons, so that their release does nothing."""
        self._state = State.IDLE
        self._down.clear()
        self._long_press.follow(None)

    def _board_identity(self) -> object:
        """Return a value that changes whenever a click on the board would mean something else."""
        return self._activity, self._scene.paused

    def _is_board_key(self, event: tk.Event[tk.Misc]) -> bool:
        return any(c.spec.place == ON_BOARD for c in self._controller.keys.commands(key_of(event)))

    # The keyboard

    def actions(self) -> Actions:
        """Return the commands that move the cursor or act on its cell."""
        if not self._activity.takes_moves:
            return {}
        moves = {
            command: partial(self._move_cursor, *step) for command, step in CURSOR_STEPS.items()
        }
        moves[Command.OPEN] = partial(self._at_cursor, self._activity.open_or_chord)
        moves[Command.MARK] = partial(self._at_cursor, self._mark)
        return {command: Action(move) for command, move in moves.items()}

    def _move_cursor(self, dx: int, dy: int) -> None:
        """Move the cursor. If it is hidden, only show it."""
        field = self._scene.field
        if self._cursor is None:
            self._cursor = self._cell_under_pointer(self._scene) or field.centre
        else:
            self._cursor = moved_cursor(field, self._cursor, (dx, dy))

    def _at_cursor(self, move: Callable[[Cell], None]) -> None:
        """Make a move at the cursor, or else under the pointer. With neither, show the cursor."""
        if cell := self._cursor or self._cell_under_pointer(self._scene):
            move(cell)
        else:
            self._move_cursor(0, 0)

    def _mark(self, cell: Cell) -> None:
        self._activity.mark(cell, self._settings.marks)

    # The mouse

    def _on_press(self, event: tk.Event[tk.Canvas]) -> None:
        if button_for(event.num, False, self._mac, tk.TkVersion) is Button.RIGHT:
            self._cancel_delayed_release()
        modifiers = self._track_pointer(event)
        button = button_for(event.num, bool(modifiers & CONTROL), self._mac, tk.TkVersion)
        if button is None:
            return
        self._down[event.num] = button
        self._cursor = None
        scene = self._scene
        on_face = button is Button.LEFT and self._is_on_face()
        if scene.paused and not on_face:
            self._run(Command.PAUSE)
        elif button is Button.LEFT:
            plain = GestureInput.SHIFT_LEFT_DOWN if modifiers & SHIFT else GestureInput.LEFT_DOWN
            self._feed(GestureInput.FACE_DOWN if on_face else plain)
        elif button is Button.RIGHT:
            cell = self._cell_under_pointer(scene)
            markable = cell is not None and not _is_open(scene, cell)
            self._feed(GestureInput.RIGHT_DOWN if markable else GestureInput.IDLE_RIGHT_DOWN)
        else:
            self._feed(GestureInput.MIDDLE_DOWN)

    def _on_release(self, event: tk.Event[tk.Canvas]) -> None:
        self._send_delayed_release()
        self._pointer = event.x, event.y
        button = self._down.pop(event.num, None)
        if self._mac and button is Button.LEFT and self._state is State.SINGLE:
            # When the right button joins the left, macOS sends a false left release and then the
            # right press. So delay the release until it is clear that no right press follows.
            self._delayed_release = self._playfield.after_idle(self._send_delayed_release)
        elif button is not None:
            self._feed(_UP[button])
            if not self._down:  # In that case macOS never sends the real left release.
                self._state = State.IDLE

    def _send_delayed_release(self) -> None:
        if self._delayed_release is not None:
            self._cancel_delayed_release()
            self._feed(GestureInput.LEFT_UP)

    def _cancel_delayed_release(self) -> None:
        if self._delayed_release is not None:
            self._playfield.after_cancel(self._delayed_release)
            self._delayed_release = None

    def _cell_to_hold(self, scene: Scene) -> Cell | None:
        """Return the cell that would be flagged if the press went on, or None."""
        if not (self._settings.one_button and self._activity.takes_moves):
            return None
        cell = self._cell_under_pointer(scene) if self._state is State.SINGLE else None
        return None if cell is None or _is_open(scene, cell) else cell

    def _on_long_press(self) -> None:
        self._feed(GestureInput.LEFT_HELD)

    def _on_motion(self, event: tk.Event[tk.Canvas]) -> None:
        scene = self._scene
        before = self._cell_under_pointer(scene), self._is_on_face(), self._state
        self._track_pointer(event)
        self._record_pointer()
        if (self._cell_under_pointer(scene), self._is_on_face(), self._state) != before:
            self._refresh()

    def _on_enter(self, event: tk.Event[tk.Canvas]) -> None:
        if not self._down:
            self._on_motion(event)

    def _on_leave(self, event: tk.Event[tk.Canvas]) -> None:
        self._send_delayed_release()
        if not self._down:
            self._pointer = None
            self._refresh()

    def _track_pointer(self, event: tk.Event[tk.Canvas]) -> int:
        """Note where an event says the pointer is, and return the event's modifier bits."""
        self._send_delayed_release()
        self._pointer = event.x, event.y
        modifiers = event.state if isinstance(event.state, int) else 0
        # A menu or another window may have taken a release that we are still waiting for.
        if any(not modifiers & (_BUTTON_1 << (number - 1)) for number in self._down):
            self.forget_buttons()
        return modifiers

    def _feed(self, happened: GestureInput) -> None:
        """Pass an input to the state machine, and carry out any gesture that it completes."""
        scene = self._scene
        cell, chords = self._cell_under_pointer(scene), self._press(scene) is Press.BLOCK
        self._state, action = self._state.after(happened)
        self._record_pointer()
        if self._pointer is not None and happened in _RECORDED:
            self._activity.button(_RECORDED[happened], *self._playfield.point_at(*self._pointer))
        if action is Gesture.NEW_GAME and self._is_on_face():
            self._run(self._activity.face_command)
        elif action is None or action is Gesture.NEW_GAME:
            self._refresh()
        else:
            self._act(Gesture.CHORD if chords else action, cell)

    def _act(self, action: Gesture, cell: Cell | None) -> None:
        activity = self._activity
        if not activity.takes_moves:
            pass
        elif action is Gesture.OPEN:
            activity.open(cell)
        elif action is Gesture.CHORD and cell:
            activity.chord(cell)
        elif cell and (action is Gesture.MARK or _is_open(self._scene, cell)):
            self._mark(cell)
        self._refresh()

    def _record_pointer(self) -> None:
        """Tell the activity where the pointer is, for the replay."""
        if self._pointer is not None:
            x, y = self._playfield.point_at(*self._pointer)
            self._activity.point(x, y, self._press(self._scene))

    def _press(self, scene: Scene) -> Press:
        """Return what looks pressed now.

        With either option on, a left press on an open cell chords.
        """
        press = self._state.press
        if press is Press.CELL and (self._settings.left_click_chords or self._settings.one_button):
            cell = self._cell_under_pointer(scene)
            if cell is not None and _is_open(scene, cell):
                return Press.BLOCK
        return press

    def _cell_under_pointer(self, scene: Scene) -> Cell | None:
        if self._pointer is None:
            return None
        x, y = self._playfield.point_at(*self._pointer)
        cell = x // POINTS_PER_CELL, y // POINTS_PER_CELL
        return cell if scene.field.holds(cell) else None

    def _is_on_face(self) -> bool:
        return self._pointer is not None and self._playfield.on_face(*self._pointer)


def _is_open(scene: Scene, cell: Cell) -> bool:
    return scene.tiles[scene.field.index_of(cell)] < COVERED
