"""This module hides how systems differ in screen scaling, usable screen area and title bars."""

from __future__ import annotations

import os
import sys
import tkinter as tk
from contextlib import suppress
from math import dist
from typing import NamedTuple

from minesweeper.gui.desktop import mac
from minesweeper.gui.desktop.fonts import line_height, named_font

_USUAL_LINE = 17  # Pixels from one line of text to the next, at 96 dpi.
_MAC_MENU_BAR = 25  # Its height in pixels.
_SCALE = "::minesweeper_scale"  # The Tcl variable in which `scale_display` leaves its result.


class Area(NamedTuple):
    """An area is a rectangle on the screen, in pixels."""

    x: int
    y: int
    width: int
    height: int

    def nearest_inside(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        """Return the position nearest to x, y at which a window of this size fits in the area."""
        return (
            max(self.x, min(x, self.x + self.width - width)),
            max(self.y, min(y, self.y + self.height - height)),
        )


class _UnknownMonitor(Area):
    """This stands for a monitor whose bounds are unknown, so windows stay where they are."""

    def nearest_inside(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        return x, y


def prepare_process() -> None:
    """On Windows, ask for unscaled pixels and a taskbar button of the game's own.

    Call this before Tk starts.
    """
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
    """Scale the fonts and `pixels` to the display. Call this before making any widget.

    Only X11 needs it, for two reasons: `Xft.dpi` enlarges the fonts but nothing else, and a 4K
    screen may claim to have 96 dpi.
    """
    if not is_x11(root):
        return
    text_scale = line_height(root) / _USUAL_LINE
    screen_scale = root.winfo_screenheight() / 1080
    if screen_scale >= 1.5 and text_scale < 1.25:
        text_scale = screen_scale
        for name in ("TkDefaultFont", "TkMenuFont", "TkTextFont", "TkHeadingFont", "TkIconFont"):
            font = named_font(root, name)
            font.configure(size=round(int(font.cget("size")) * screen_scale))
    root.tk.call("set", _SCALE, str(round(4 * text_scale) / 4))


def pixels(widget: tk.Misc, length: float) -> int:
    """Convert a length in pixels at 96 dpi to pixels on this screen."""
    is_scaled = widget.getboolean(widget.tk.call("info", "exists", _SCALE))
    text = float(widget.tk.call("set", _SCALE)) if is_scaled else 1.0
    return round(length * max(1.0, text, widget.winfo_fpixels("1i") / 96))


def work_area(widget: tk.Misc, x: int, y: int) -> Area:
    """Return the area that windows may use, on the monitor nearest to x, y.

    Only Windows reports where its taskbar is. On X11 the area is the whole screen.
    """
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
    """Return the Mac's monitor nearest to x, y, without its menu bar.

    Tk knows only the primary monitor, so a point outside it may be on another one.
    """
    monitor = primary
    if primary.nearest_inside(x, y, 1, 1) != (x, y):
        areas = [Area(*each) for each in mac.monitors()]
        if not areas:
            return _UnknownMonitor(*primary)
        monitor = min(areas, key=lambda area: dist(area.nearest_inside(x, y, 1, 1), (x, y)))
    return monitor._replace(y=monitor.y + _MAC_MENU_BAR, height=monitor.height - _MAC_MENU_BAR)


def tint_title_bar(window: tk.Tk | tk.Toplevel, dark: bool) -> None:
    """Make a window's title bar dark or light on Windows, which otherwise leaves it light.

    Call this before the window is first shown, and again when the palette changes.
    """
    if sys.platform == "win32":
        import ctypes

        is_shown = window.winfo_ismapped()
        if not is_shown:
            window.update_idletasks()  # This makes Tk create the frame, without showing it.
        with suppress(AttributeError, OSError):
            user32, handle = ctypes.windll.user32, ctypes.c_void_p(int(window.wm_frame(), 16))
            dark_mode, value = 20, ctypes.c_int(dark)
            ctypes.windll.dwmapi.DwmSetWindowAttribute(handle, dark_mode, ctypes.byref(value), 4)
            if is_shown:  # Windows repaints a visible bar only when it gains or loses the focus.
                activate, is_active = 0x86, user32.GetActiveWindow() == handle.value
                for look in (not is_active, is_active):
                    user32.DefWindowProcW(handle, activate, look, None)


def turn_off_input_method(widget: tk.Misc) -> None:
    """Keep a Chinese or Japanese input method on Windows from taking the keys of a widget's window.

    Dialogs are windows of their own, so a name can still be typed with it.
    """
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError, OSError):
            for each in (widget, widget.winfo_toplevel()):
                ctypes.windll.imm32.ImmAssociateContext(ctypes.c_void_p(each.winfo_id()), None)


def open_windows_menu(window: tk.Tk, letter: str) -> None:
    """Open a menu on Windows, as if Alt and this letter had been typed."""
    if sys.platform == "win32":
        import ctypes

        system_command, key_menu = 0x112, 0xF100
        handle = ctypes.c_void_p(int(window.wm_frame(), 16))
        ctypes.windll.user32.PostMessageW(handle, system_command, key_menu, ord(letter.lower()))


def outside_environment() -> dict[str, str]:
    """Return the environment in which to run the desktop's own programs.

    PyInstaller points LD_LIBRARY_PATH at the libraries packed with the game, and other programs
    must not load those.
    """
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
