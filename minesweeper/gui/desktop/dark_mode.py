"""Find out whether the desktop uses a dark theme."""

from __future__ import annotations

import os
import sys
import time
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress

from minesweeper.gui.desktop.system import is_mac, is_x11, outside_environment

# This script asks the settings portal, then GNOME's two settings. Any of them may be missing.
_ASK_FREEDESKTOP = """
gdbus call --session --timeout 2 --dest org.freedesktop.portal.Desktop \
    --object-path /org/freedesktop/portal/desktop \
    --method org.freedesktop.portal.Settings.Read org.freedesktop.appearance color-scheme
gsettings get org.gnome.desktop.interface color-scheme
gsettings get org.gnome.desktop.interface gtk-theme
"""
_ASK_AGAIN_SECONDS = 10


def is_dark_now(root: tk.Tk, unknown: bool) -> bool:
    """Return whether the desktop is dark, on Windows and macOS.

    Elsewhere this returns `unknown`, because asking is slow and is left to `DarkWatcher`.
    """
    if sys.platform == "win32":
        return _windows_is_dark()
    if is_mac(root):
        with suppress(tk.TclError):
            return root.getboolean(root.tk.call("tk::unsupported::MacWindowStyle", "isdark", "."))
    return unknown


class DarkWatcher:
    """This tells `on_answer` whether the desktop is dark, whenever the window gets the focus."""

    def __init__(self, root: tk.Tk, on_answer: Callable[[bool], None]) -> None:
        self._root = root
        self._on_answer = on_answer
        self._last_asked = -float(_ASK_AGAIN_SECONDS)
        # Tk before 8.6.15 sends only the two Aqua events, and Tk 9.1 only the last event.
        for event in ("<FocusIn>", "<<LightAqua>>", "<<DarkAqua>>", "<<AppearanceChanged>>"):
            root.bind(event, lambda _: self.ask(), add="+")

    def ask(self) -> None:
        """Ask the desktop. On X11 the answer may come later, so that the window never waits."""
        if not is_x11(self._root):
            self._on_answer(is_dark_now(self._root, False))
        elif theme := os.environ.get("GTK_THEME"):
            self._on_answer("dark" in theme.lower())
        elif time.monotonic() - self._last_asked >= _ASK_AGAIN_SECONDS:
            self._ask_freedesktop()

    def _ask_freedesktop(self) -> None:
        """Start the script that asks a Linux desktop, and read its output in the background."""
        if sys.platform == "win32":  # This is for mypy: Tk has no file handlers on Windows.
            return
        from subprocess import DEVNULL, PIPE, Popen

        self._last_asked = float("inf")  # Do not ask again until this script has finished.
        try:
            child = Popen(
                ["/bin/sh", "-c", _ASK_FREEDESKTOP],
                stdin=DEVNULL,
                stdout=PIPE,
                stderr=DEVNULL,
                env=outside_environment(),
            )
        except OSError:
            return
        assert child.stdout is not None
        pipe, answers = child.stdout.fileno(), bytearray()

        def read_output(*_: object) -> None:
            if more := os.read(pipe, 4096):
                answers.extend(more)
                return
            self._root.tk.deletefilehandler(pipe)
            child.communicate()
            self._last_asked = time.monotonic()
            self._on_answer(freedesktop_is_dark(answers.decode(errors="replace")))

        self._root.tk.createfilehandler(pipe, tk.READABLE, read_output)


def _windows_is_dark() -> bool:
    if sys.platform == "win32":
        import winreg

        path = r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
            return bool(winreg.QueryValueEx(key, "AppsUseLightTheme")[0] == 0)
    return False


def freedesktop_is_dark(answers: str) -> bool:
    """Return whether the script's output means a dark desktop.

    The portal answers 1 for dark and 2 for light. Failing that, a theme with "dark" in its name
    counts as dark.
    """
    return "uint32 1" in answers or ("uint32 2" not in answers and "dark" in answers.lower())
