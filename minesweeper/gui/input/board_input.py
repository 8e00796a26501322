"""Input on the board: mouse buttons, the pointer, and the keyboard's cursor."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from minesweeper.controller.controller import Controller
from minesweeper.controller.input.commands import (
    BOARD,
    CURSOR_STEPS,
    Action,
    Actions,
    Command,
    stepped,
)
from minesweeper.controller.scene import Scene, pressing
from minesweeper.core.record.record import POINTS_PER_CELL, Press
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import COVERED
from minesweeper.gui.desktop.system import is_mac
from minesweeper.gui.input.gesture import Button, Gesture, GestureInput, State, button_for
from minesweeper.gui.input.input_filter import InputFilter
from minesweeper.gui.input.keyboard import CONTROL, SHIFT, key_of
from minesweeper.gui.playfield import Playfield

_BUTTON_1 = 0x100

_UP = {
    Button.LEFT: GestureInput.LEFT_UP,
    Button.MIDDLE: GestureInput.MIDDLE_UP,
    Button.RIGHT: GestureInput.RIGHT_UP,
}


class BoardInput:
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
        self._down: dict[int, Button] = {}  # By Tk's number, as Control-click is a right click.
        self._pointer: tuple[int, int] | None = None
        self._cursor: Cell | None = None
        self._held_back: str | None = None  # On macOS, a left release that may not be one.
        self.gate = InputFilter(playfield, self._showing, self._is_board_key, controller.now)
        self._playfield.bind("<ButtonPress>", self._on_press)
        self._playfield.bind("<ButtonRelease>", self._on_release)
        self._playfield.bind("<Motion>", self._on_motion)
        self._playfield.bind("<Enter>", self._on_enter)
        self._playfield.bind("<Leave>", self._on_leave)

    def touch(self, scene: Scene) -> Scene:
        """The scene with the pressed look, the hover and the cursor added."""
        if self._controller.activity is not self._activity or scene.paused > self._scene.paused:
            self.let_go()
        self._activity, self._scene = self._controller.activity, scene
        if self._cursor is not None and not scene.field.holds(self._cursor):
            self._cursor = scene.field.centre
        if self._state is State.FACE:
            return scene._replace(face_pressed=self._is_on_face())
        if not self._activity.takes_moves:
            return scene
        cell, press = self._cell(scene), self._press(scene)
        if press is not Press.NONE:
            return pressing(scene, cell, press)
        return scene._replace(hover=None if self._cursor else cell, cursor=self._cursor)

    def let_go(self) -> None:
        """Forget the held buttons, so that their release does nothing."""
        self._state = State.IDLE
        self._down.clear()

    def _showing(self) -> object:
        return self._activity, self._scene.paused

    def _is_board_key(self, event: tk.Event[tk.Misc]) -> bool:
        return any(c.row.place == BOARD for c in self._controller.keys.commands(key_of(event)))

    # The keyboard

    def actions(self) -> Actions:
        if not self._activity.takes_moves:
            return {}
        moves = {
            command: partial(self._move_cursor, *step) for command, step in CURSOR_STEPS.items()
        }
        moves[Command.OPEN] = partial(self._at_cursor, self._activity.open_or_chord)
        moves[Command.MARK] = partial(self._at_cursor, self._mark)
        return {command: Action(move) for command, move in moves.items()}

    def _move_cursor(self, dx: int, dy: int) -> None:
        """The first arrow only shows the cursor."""
        field = self._scene.field
        if self._cursor is None:
            self._cursor = self._cell(self._scene) or field.centre
        else:
            self._cursor = stepped(field, self._cursor, (dx, dy))

    def _at_cursor(self, move: Callable[[Cell], None]) -> None:
        """Act at the cursor, or else under the pointer. With neither, show the cursor."""
        if cell := self._cursor or self._cell(self._scene):
            move(cell)
        else:
            self._move_cursor(0, 0)

    def _mark(self, cell: Cell) -> None:
        self._activity.mark(cell, self._settings.marks)

    # The mouse

    def _on_press(self, event: tk.Event[tk.Canvas]) -> None:
        if button_for(event.num, False, self._mac, tk.TkVersion) is Button.RIGHT:
            self._forget_release()
        modifiers = self._follow(event)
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
            cell = self._cell(scene)
            markable = cell is not None and not _is_open(scene, cell)
            self._feed(GestureInput.RIGHT_DOWN if markable else GestureInput.IDLE_RIGHT_DOWN)
        else:
            self._feed(GestureInput.MIDDLE_DOWN)

    def _on_release(self, event: tk.Event[tk.Canvas]) -> None:
        self._finish_release()
        self._pointer = event.x, event.y
        button = self._down.pop(event.num, None)
        if self._mac and button is Button.LEFT and self._state is State.SINGLE:
            # There, adding the right button arrives as a left release and then a right press.
            self._held_back = self._playfield.after_idle(self._finish_release)
        elif button is not None:
            self._feed(_UP[button])
            if not self._down:  # Nor does the left button's true release ever come.
                self._state = State.IDLE

    def _finish_release(self) -> None:
        if self._held_back is not None:
            self._forget_release()
            self._feed(GestureInput.LEFT_UP)

    def _forget_release(self) -> None:
        if self._held_back is not None:
            self._playfield.after_cancel(self._held_back)
            self._held_back = None

    def _on_motion(self, event: tk.Event[tk.Canvas]) -> None:
        scene = self._scene
        before = self._cell(scene), self._is_on_face(), self._state
        self._follow(event)
        self._note_pointer()
        if (self._cell(scene), self._is_on_face(), self._state) != before:
            self._refresh()

    def _on_enter(self, event: tk.Event[tk.Canvas]) -> None:
        if not self._down:
            self._on_motion(event)

    def _on_leave(self, event: tk.Event[tk.Canvas]) -> None:
        self._finish_release()
        if not self._down:
            self._pointer = None
            self._refresh()

    def _follow(self, event: tk.Event[tk.Canvas]) -> int:
        """Take the pointer's place from an event, and return its modifiers."""
        self._finish_release()
        self._pointer = event.x, event.y
        modifiers = event.state if isinstance(event.state, int) else 0
        # A menu or another window may have taken a release that we are still waiting for.
        if any(not modifiers & _BUTTON_1 << (number - 1) for number in self._down):
            self.let_go()
        return modifiers

    def _feed(self, happened: GestureInput) -> None:
        scene = self._scene
        cell, chords = self._cell(scene), self._press(scene) is Press.BLOCK
        self._state, action = self._state.after(happened)
        self._note_pointer()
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

    def _note_pointer(self) -> None:
        if self._pointer is not None:
            x, y = self._playfield.point_at(*self._pointer)
            self._activity.point(x, y, self._press(self._scene))

    def _press(self, scene: Scene) -> Press:
        press = self._state.press
        if press is Press.CELL and self._settings.left_click_chords:
            cell = self._cell(scene)
            if cell is not None and _is_open(scene, cell):
                return Press.BLOCK
        return press

    def _cell(self, scene: Scene) -> Cell | None:
        if self._pointer is None:
            return None
        x, y = self._playfield.point_at(*self._pointer)
        cell = x // POINTS_PER_CELL, y // POINTS_PER_CELL
        return cell if scene.field.holds(cell) else None

    def _is_on_face(self) -> bool:
        return self._pointer is not None and self._playfield.on_face(*self._pointer)


def _is_open(scene: Scene, cell: Cell) -> bool:
    return scene.tiles[scene.field.index_of(cell)] < COVERED
