"""This module sends real input, which passes through the X server and the window manager."""

import subprocess

import pytest

from tests.playfield.screenshots import face_centre
from tests.screen import IS_X11

needs_x11 = pytest.mark.skipif(not IS_X11, reason="xdotool needs X11")


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


class RealInput:
    """This class moves the real pointer and presses real keys, with xdotool.

    Each method waits until its events have reached the input filter, whether or not they got
    through. The driver's clock stands still, so two clicks count as a double click unless the test
    advances it.
    """

    def __init__(self, driver):
        self.driver, self._tcl = driver, driver.root.tk.eval
        self._tcl("set ::presses 0; set ::releases 0")
        counted = {"<KeyPress>": "presses"} | {
            f"<ButtonRelease-{n}>": "releases" for n in (1, 2, 3)
        }
        for event, count in counted.items():
            binding = f"bind InputFilter {event}"
            self._tcl(f'{binding} "incr ::{count}\\n[{binding}]"')
        driver.until(lambda: driver.root.focus_displayof() is driver.playfield)
        driver.settle()

    def place_of(self, thing):
        """Return the screen position of the middle of a cell, a widget or "face"."""
        playfield = self.driver.playfield
        if thing == "face" or isinstance(thing, tuple):
            x, y = face_centre(playfield) if thing == "face" else playfield.centre_of(thing)
            return playfield.winfo_rootx() + x, playfield.winfo_rooty() + y
        x, y, width, height = (self._winfo(n, thing) for n in ("rootx", "rooty", "width", "height"))
        return x + width // 2, y + height // 2

    def point(self, thing):
        self.point_at(*self.place_of(thing))

    def point_at(self, x, y):
        xdotool("mousemove", x, y)
        self.driver.until(lambda: self.driver.root.winfo_pointerxy() == (x, y))
        self.driver.root.update()

    def click(self, thing=None, button=1, times=1):
        """Click, waiting for each one, as X can drop a click during a window manager's grab."""
        if thing is not None:
            self.point(thing)
        for _ in range(times):
            self._send("releases", 1, "click", button)

    def type(self, *keys):
        for key in keys:
            self._send("presses", key.count("+") + 1, "key", key)

    def hold(self, key, repeats=4):
        """Hold a key down until the X server has repeated it `repeats` times."""
        try:
            self._send("presses", 1 + repeats, "keydown", key)
        finally:
            xdotool("keyup", key)
            self.driver.root.winfo_pointerxy()  # This round trip to X collects the last repeats.
            self.driver.root.update()

    def point_at_entry(self, menu_label, label):
        """Click the menu open, and point at one of its entries."""
        bar = self._tcl("lsearch -inline -glob [winfo children .] .#*")
        self._point_in(bar, menu_label)
        self.click()
        menu = self._tcl(f"{bar} entrycget {menu_label} -menu")
        self.driver.until(lambda: self._winfo("viewable", menu))
        self._point_in(menu, label)

    def _point_in(self, menu, label):
        x, y = (int(self._tcl(f"{menu} {axis}position {{{label}*}}")) for axis in "xy")
        inset = 10 if self._tcl(f"{menu} cget -type") == "menubar" else 60
        self.point_at(self._winfo("rootx", menu) + x + inset, self._winfo("rooty", menu) + y + 8)

    def _winfo(self, what, widget):
        return int(self.driver.root.tk.call("winfo", what, widget))

    def _send(self, count, more, *words):
        """Run xdotool, and wait until the Tcl counter named `count` has risen by `more`."""
        expected = int(self._tcl(f"set ::{count}")) + more
        xdotool(*words)
        self.driver.until(lambda: int(self._tcl(f"set ::{count}")) >= expected)
