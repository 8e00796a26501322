"""What macOS expects of an application: its menu, the Dock, Finder and Command-M."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable

_FIRST_SOUND_TK = 8, 6, 13
_FIRST_STRICT_MACOS = (14,)


def join_desktop(
    root: tk.Tk,
    menu_bar: tk.Menu,
    *,
    about: Callable[[], object],
    preferences: Callable[[], object],
    open_file: Callable[[str], object],
    close: Callable[[], object],
) -> None:
    """Tk calls these commands by name, if they exist."""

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
    # Tk fills a menu of this name with Minimize, Zoom and their keys. It stands before Help.
    windows = tk.Menu(menu_bar, name="window", tearoff=False)
    menu_bar.insert_cascade(menu_bar.index("end") or 0, label="Window", menu=windows)


def tk_warnings(root: tk.Tk) -> list[str]:
    """One line, if this Tk is known to drop clicks on this macOS."""
    version = str(root.tk.call("package", "present", "Tk"))
    if _numbers(version) >= _FIRST_SOUND_TK:
        return []
    import platform

    macos = _numbers(platform.mac_ver()[0])
    # To a Python that was built for macOS 10, every later one calls itself 10.16.
    if macos < _FIRST_STRICT_MACOS and macos[:2] != (10, 16):
        return []
    return [f"Tk {version} can miss clicks on this Mac. A newer Python from python.org cures it."]


def monitors() -> list[tuple[int, ...]]:
    """The x, y, width and height of each. Tk knows only of the first."""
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


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))
