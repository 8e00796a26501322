"""This module does what macOS expects of an application: its menus, the Dock and Finder."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable

from minesweeper.language import _, pgettext

# Tk before 8.6.13 misses clicks on macOS 14 and later.
_FIRST_FIXED_TK = 8, 6, 13
_FIRST_AFFECTED_MACOS = (14,)


def add_mac_commands(
    root: tk.Tk,
    menu_bar: tk.Menu,
    *,
    about: Callable[[], object],
    preferences: Callable[[], object],
    open_file: Callable[[str], object],
    close: Callable[[], object],
) -> None:
    """Connect the application menu, the Dock and Finder to the game, and add the Window menu.

    Tk looks for Tcl commands with these names, and calls the ones that exist.
    """

    def reopen() -> None:
        root.deiconify()
        root.lift()

    def open_documents(*paths: str) -> None:
        reopen()
        if paths:  # The window shows one board at a time.
            open_file(paths[0])

    root.createcommand("tkAboutDialog", about)
    root.createcommand("::tk::mac::ShowPreferences", preferences)
    root.createcommand("::tk::mac::Quit", close)
    root.createcommand("::tk::mac::ReopenApplication", reopen)
    root.createcommand("::tk::mac::OpenDocument", open_documents)
    # Tk fills a menu of this name with Minimize, Zoom and their keys. It goes before Help.
    windows = tk.Menu(menu_bar, name="window", tearoff=False)
    menu_bar.insert_cascade(
        menu_bar.index("end") or 0, label=pgettext("menu", "Window"), menu=windows
    )


def tk_warnings(root: tk.Tk) -> list[str]:
    """Return a warning if this Tk is known to miss clicks on this macOS, or else an empty list."""
    version = str(root.tk.call("package", "present", "Tk"))
    if _version_numbers(version) >= _FIRST_FIXED_TK:
        return []
    import platform

    macos = _version_numbers(platform.mac_ver()[0])
    # A Python that was built for macOS 10 sees every later macOS as 10.16.
    if macos < _FIRST_AFFECTED_MACOS and macos[:2] != (10, 16):
        return []
    warning = _(
        "Tk {version} can miss clicks on this Mac. A newer Python from python.org fixes it."
    )
    return [warning.format(version=version)]


def monitors() -> list[tuple[int, ...]]:
    """Return the x, y, width and height of every monitor. Tk knows only the first."""
    import ctypes

    class Bounds(ctypes.Structure):
        _fields_ = [(name, ctypes.c_double) for name in ("x", "y", "width", "height")]

    try:
        graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
    except OSError:
        return []
    ids, count = (ctypes.c_uint32 * 16)(), ctypes.c_uint32()
    graphics.CGGetActiveDisplayList(len(ids), ids, ctypes.byref(count))
    graphics.CGDisplayBounds.restype = Bounds
    found = (graphics.CGDisplayBounds(ctypes.c_uint32(each)) for each in ids[: count.value])
    return [tuple(map(int, (each.x, each.y, each.width, each.height))) for each in found]


def _version_numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))
