"""This module drives the real window for tests, with generated Tk events."""

import time
import tkinter as tk
from tkinter import ttk
from unittest import mock

from minesweeper.controller.controller import Launch
from minesweeper.gui.window import Window
from minesweeper.store import Store
from minesweeper.store.ini.settings import Settings
from tests.games import safe_cells
from tests.playfield.screenshots import face_centre
from tests.window.support.picture import WatchedPlayfield, picture, picture_of

SHIFT, CONTROL = 0x1, 0x4
# Only a failing test waits this long, so the limit leaves room for a busy machine.
_WAIT_SECONDS = 120


def pump_until(root, condition, seconds=_WAIT_SECONDS):
    """Run Tk's event loop until `condition` holds, and fail if that takes too long."""
    deadline = time.monotonic() + seconds
    root.update()
    while not condition():
        assert time.monotonic() < deadline, "the window never got there"
        time.sleep(0.002)
        root.update()


def unwrapped(text):
    """Return a text without its spaces and line breaks, which a dialog adds to Chinese."""
    return "".join(text.split())


def descendants(widget):
    for child in widget.winfo_children():
        yield child
        yield from descendants(child)


class WindowDriver:
    """A driver opens the window, clicks and types in it, and reads what it shows."""

    def __init__(self, root, zoom=150, theme=None, now=time.perf_counter, **launch):
        self.root = root
        report = root.report_callback_exception
        store = Store()
        if theme:
            store.settings.override_for_session(Settings.theme, theme)
        with mock.patch("minesweeper.gui.window.Playfield", WatchedPlayfield):
            self.window = Window(root, store, Launch(**launch), zoom, now)
        root.report_callback_exception = report
        self.controller, self.playfield = self.window.controller, self.window.playfield
        self._mac = root.tk.call("tk", "windowingsystem") == "aqua"
        swapped = self._mac and tk.TkVersion < 8.7
        self._numbers = {"L": 1, "M": 3 if swapped else 2, "R": 2 if swapped else 3}
        self._held = 0
        self._at = (0, 0)
        self._seen = None
        self.until(lambda: self.playfield.winfo_viewable() and self.playfield.winfo_width() > 1)

    def until(self, condition):
        pump_until(self.root, condition)

    def settle(self):
        """Wait until the game is idle and the window has the size that it asked for."""
        self.until(lambda: not self.controller.activity.busy and self.has_its_size())

    def has_its_size(self):
        wanted = self.playfield.winfo_reqwidth(), self.playfield.winfo_reqheight()
        return self.playfield.winfo_height() == wanted[1] and (
            self.playfield.winfo_width() >= wanted[0]
        )

    # The mouse. A place is a cell, "face" or "outside".

    def point(self, place):
        places = {"face": lambda: face_centre(self.playfield), "outside": lambda: (-20, -20)}
        self.point_at(*(places[place]() if place in places else self.playfield.centre_of(place)))

    def point_at(self, x, y):
        self._at = x, y
        self._send("<Motion>")

    def down(self, button, modifiers=0):
        """Press a mouse button, which is "L", "M" or "R"."""
        self._send(f"<ButtonPress-{self._numbers[button]}>", modifiers)
        self._held |= 0x80 << self._numbers[button]

    def up(self, button):
        self._send(f"<ButtonRelease-{self._numbers[button]}>")
        self._held &= ~(0x80 << self._numbers[button])

    def lose_the_release(self):
        """Act as if the held buttons had been released over another window."""
        self._held = 0

    def click(self, place, button="L", modifiers=0):
        self.point(place)
        self.down(button, modifiers)
        self.up(button)

    def _send(self, event, modifiers=0):
        x, y = self._at
        self.playfield.event_generate(event, x=x, y=y, state=self._held | modifiers)

    # The keyboard and the menus

    def key(self, *keys):
        """Press keys, such as "F2" or "Control+z", in the top dialog or else on the board."""
        for key in keys:
            target = self.playfield
            if self.window.dialogs.open:
                target = self.dialog.focus_lastfor()
            if self.root.tk.eval("focus") != str(target):
                target.focus_force()
            *modifiers, name = key.replace("Control", "Command" if self._mac else "Control").split(
                "+"
            )
            target.event_generate(f"<{'-'.join([*modifiers, 'Key', name])}>")

    def entry(self, *labels):
        """Return the menu and index of the entry with this path of labels, freshly updated."""
        menu = self.window.menus
        for label in labels:
            self.root.tk.eval(menu.cget("postcommand"))
            index = menu.index(label + "*")
            if menu.type(index) == "cascade" and label is not labels[-1]:
                menu = self.root.nametowidget(menu.entrycget(index, "menu"))
        return menu, index

    def pick(self, *labels):
        menu, index = self.entry(*labels)
        menu.invoke(index)

    def is_enabled(self, *labels):
        menu, index = self.entry(*labels)
        return str(menu.entrycget(index, "state")) != "disabled"

    def is_checked(self, *labels):
        menu, index = self.entry(*labels)
        if menu.type(index) != "checkbutton":
            return False
        return self.root.getboolean(self.root.getvar(str(menu.entrycget(index, "variable"))))

    # Dialogs

    @property
    def dialog(self):
        """Return the top dialog, once it is ready for input."""
        dialogs = self.window.dialogs

        def is_ready():
            top = dialogs.open[-1]  # While we wait, the game may open another one on top.
            return top.winfo_viewable() if self._mac else self.root.grab_current() is top

        self.until(is_ready)
        return dialogs.open[-1]

    def when_choosing(self, act):
        """Call `act` with the widget path of Tk's file chooser, once the chooser has the keyboard.

        The chooser blocks, so call this before opening it.
        """
        tcl, deadline, acts = self.root.tk.eval, time.monotonic() + _WAIT_SECONDS, [act]

        def look():
            chooser = self.window.dialogs.open and str(self.window.dialogs.open[-1])
            if time.monotonic() > deadline:
                tcl(f"destroy {chooser or ''}")
                raise AssertionError("the chooser was never answered")
            if chooser or acts:
                self.root.after(10, look)
            if acts and tcl("focus") == f"{chooser}.contents.f2.ent":
                acts.pop()(chooser)

        self.root.after(10, look)

    def find(self, kind, within=None):
        return [w for w in descendants(within or self.dialog) if isinstance(w, kind)]

    def press(self, text, within=None):
        kinds = ttk.Button, ttk.Radiobutton, ttk.Checkbutton
        (button,) = (w for w in self.find(kinds, within) if w.cget("text") == text)
        button.invoke()

    def dialog_says(self):
        return [label.cget("text") for label in self.find(ttk.Label) if label.winfo_manager()]

    # What is on show

    @property
    def picture(self):
        return picture(self.playfield)

    @property
    def shown(self):
        """Return the scene on the canvas, after checking its pixels if no effect is running."""
        playfield, scene = self.playfield, self.playfield.asked_for
        if not playfield.animator.busy and (seen := (scene, self.picture)) != self._seen:
            settings, theme_field = (
                self.controller.store.settings,
                self.controller.activity.theme_field,
            )
            right = picture_of(scene, playfield, settings, theme_field)
            wrong = sorted(place for _, place, _ in (seen[1] - right) + (right - seen[1]))
            assert not wrong, f"the canvas does not show its scene at {wrong}"
            self._seen = seen
        return scene

    @property
    def board(self):
        """Return the tiles as text, with a space between rows."""
        scene = self.shown
        signs = "".join("012345678HF?X*w"[tile] for tile in scene.tiles)
        width = scene.field.width
        return " ".join(signs[start : start + width] for start in range(0, len(signs), width))

    @property
    def caption(self):
        return self.window.caption.text.get("1.0", "end").strip().replace("\xa0", " ")

    @property
    def timers(self):
        """Return the ids of Tk's pending timers."""
        return self.root.tk.splitlist(self.root.tk.call("after", "info"))

    def win(self):
        self.click(self.controller.activity.field.centre)
        for cell in safe_cells(self.controller.activity.play):
            self.click(cell)

    def lose(self):
        self.click(self.controller.activity.field.centre)
        self.click(max(self.controller.activity.play.board.mines))
