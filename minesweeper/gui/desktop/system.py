"""What differs between desktops: DPI, the usable part of the screen, and light or dark."""

from __future__ import annotations

import os
import sys
import time
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from math import dist
from typing import NamedTuple

# The settings portal first, then GNOME's own two settings. Any of them may be absent.
_ASK_FREEDESKTOP = """
gdbus call --session --timeout 2 --dest org.freedesktop.portal.Desktop \
    --object-path /org/freedesktop/portal/desktop \
    --method org.freedesktop.portal.Settings.Read org.freedesktop.appearance color-scheme
gsettings get org.gnome.desktop.interface color-scheme
gsettings get org.gnome.desktop.interface gtk-theme
"""
_ASK_AGAIN_SECONDS = 10
_USUAL_LINE = 17  # Pixels from one line of text to the next, at 96 dpi.
_MAC_MENU_BAR = 25
_SCALE = "::minesweeper_scale"


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holding(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        """The place nearest to x, y where a window of that size is inside this area."""
        return (
            max(self.x, min(x, self.x + self.width - width)),
            max(self.y, min(y, self.y + self.height - height)),
        )


class _UnknownMonitor(Area):
    def holding(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        return x, y


def prepare_process() -> None:
    """Before Tk starts: real pixels on Windows, and our own button on its task bar."""
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
        with suppress(AttributeError, OSError):
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Minesweeper.Game")


def is_mac(widget: tk.Misc) -> bool:
    return bool(widget.tk.call("tk", "windowingsystem") == "aqua")


def is_x11(widget: tk.Misc) -> bool:
    return bool(widget.tk.call("tk", "windowingsystem") == "x11")


def scale_display(root: tk.Tk) -> None:
    """Make text and spacing agree with the display, before any widget is made.

    X11 needs this twice over: `Xft.dpi` enlarges the fonts alone, and a 4K screen may claim 96 dpi.
    """
    if not is_x11(root):
        return
    text = int(root.tk.call("font", "metrics", "TkDefaultFont", "-linespace")) / _USUAL_LINE
    screen = root.winfo_screenheight() / 1080
    if screen >= 1.5 and text < 1.25:
        text = screen
        for font in ("TkDefaultFont", "TkMenuFont", "TkTextFont", "TkHeadingFont", "TkIconFont"):
            size = int(root.tk.call("font", "configure", font, "-size"))
            root.tk.call("font", "configure", font, "-size", round(size * screen))
    root.tk.call("set", _SCALE, str(round(4 * text) / 4))


def scaled_font(font: tuple[str, ...], scale: float) -> tuple[object, ...]:
    """`font` is a list of options, as `font actual` gives it."""
    return *font, "-size", round(int(font[font.index("-size") + 1]) * scale)


def pixels(widget: tk.Misc, length: float) -> int:
    """A length given for a 96 dpi screen, on this one."""
    is_scaled = widget.getboolean(widget.tk.call("info", "exists", _SCALE))
    text = float(widget.tk.call("set", _SCALE)) if is_scaled else 1.0
    return round(length * max(1.0, text, widget.winfo_fpixels("1i") / 96))


def work_area(widget: tk.Misc, x: int, y: int) -> Area:
    """Where windows may lie, on the monitor nearest to x, y. Only Windows tells of panels."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        user32, nearest = ctypes.windll.user32, 2
        user32.MonitorFromPoint.restype = wintypes.HANDLE
        monitor = wintypes.HANDLE(user32.MonitorFromPoint(wintypes.POINT(x, y), nearest))
        info = (wintypes.LONG * 10)(40)  # MONITORINFO: its size, two rectangles, flags.
        if user32.GetMonitorInfoW(monitor, info):
            left, top, right, bottom = info[5:9]
            return Area(left, top, right - left, bottom - top)
    screen = Area(0, 0, widget.winfo_screenwidth(), widget.winfo_screenheight())
    return _mac_monitor(screen, x, y) if is_mac(widget) else screen


def _mac_monitor(primary: Area, x: int, y: int) -> Area:
    """Tk's screen is the primary monitor alone. A place beyond it may well be on another."""
    monitor = primary
    if primary.holding(x, y, 1, 1) != (x, y):
        from minesweeper.gui.desktop.mac import monitors

        areas = [Area(*each) for each in monitors()]
        if not areas:
            return _UnknownMonitor(*primary)
        monitor = min(areas, key=lambda area: dist(area.holding(x, y, 1, 1), (x, y)))
    return monitor._replace(y=monitor.y + _MAC_MENU_BAR, height=monitor.height - _MAC_MENU_BAR)


def tint_title_bar(window: tk.Tk | tk.Toplevel, dark: bool) -> None:
    """Windows leaves a title bar light unless asked. Call this before the window is first shown."""
    if sys.platform == "win32":
        import ctypes

        is_shown = window.winfo_ismapped()
        if not is_shown:
            window.update_idletasks()  # Only then does Tk make the frame, still hidden.
        with suppress(AttributeError, OSError):
            user32, handle = ctypes.windll.user32, ctypes.c_void_p(int(window.wm_frame(), 16))
            dark_mode, value = 20, ctypes.c_int(dark)
            ctypes.windll.dwmapi.DwmSetWindowAttribute(handle, dark_mode, ctypes.byref(value), 4)
            if is_shown:  # A bar on show is repainted only when it becomes active or inactive.
                activate, is_active = 0x86, user32.GetActiveWindow() == handle.value
                for look in (not is_active, is_active):
                    user32.DefWindowProcW(handle, activate, look, None)


def is_dark_now(root: tk.Tk, unknown: bool) -> bool:
    """Windows and macOS answer at once. Elsewhere it takes a `DarkWatcher`, so it is `unknown`."""
    if sys.platform == "win32":
        return _windows_is_dark()
    if is_mac(root):
        with suppress(tk.TclError):
            return root.getboolean(root.tk.call("tk::unsupported::MacWindowStyle", "isdark", "."))
    return unknown


class DarkWatcher:
    """Tells `on_answer` whether the desktop is dark, without making the window wait."""

    def __init__(self, root: tk.Tk, on_answer: Callable[[bool], None]) -> None:
        self._root = root
        self._on_answer = on_answer
        self._asked = -float(_ASK_AGAIN_SECONDS)
        for event in ("<FocusIn>", "<<LightAqua>>", "<<DarkAqua>>"):
            root.bind(event, lambda _: self.ask(), add="+")

    def ask(self) -> None:
        if not is_x11(self._root):
            self._on_answer(is_dark_now(self._root, False))
        elif theme := os.environ.get("GTK_THEME"):
            self._on_answer("dark" in theme.lower())
        elif time.monotonic() - self._asked >= _ASK_AGAIN_SECONDS:
            self._ask_freedesktop()

    def _ask_freedesktop(self) -> None:
        if sys.platform == "win32":  # Tells mypy, as Tk has no file handlers there.
            return
        from subprocess import DEVNULL, PIPE, Popen

        self._asked = float("inf")  # Never again, unless this one answers.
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

        def take_more(*_: object) -> None:
            if more := os.read(pipe, 4096):
                answers.extend(more)
                return
            self._root.tk.deletefilehandler(pipe)
            child.communicate()
            self._asked = time.monotonic()
            self._on_answer(freedesktop_is_dark(answers.decode(errors="replace")))

        self._root.tk.createfilehandler(pipe, tk.READABLE, take_more)


def _windows_is_dark() -> bool:
    if sys.platform == "win32":
        import winreg

        path = r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
            return bool(winreg.QueryValueEx(key, "AppsUseLightTheme")[0] == 0)
    return False


def freedesktop_is_dark(answers: str) -> bool:
    """The portal says 1 for dark and 2 for light. Without either, the names of themes tell."""
    return "uint32 1" in answers or ("uint32 2" not in answers and "dark" in answers.lower())


def outside_environment() -> dict[str, str]:
    """The environment for the desktop's own programs, which must not load a frozen game's libs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
