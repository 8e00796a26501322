"""Opening the window, or saying why it cannot open."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from minesweeper.controller.controller import Launch
from minesweeper.gui import NoWindow
from minesweeper.store import Store
from minesweeper.store.ini.settings import Settings
from minesweeper.store.notices import log_error

if TYPE_CHECKING:
    import tkinter as tk

TITLE = "Minesweeper"
_AFTER_FIRST_PAINT_MS = 50
# Never shown. They stay, or Tk would free what it has loaded for them.
_WARM_UP = """
label .font -font TkDefaultFont
label .menu_font -font TkMenuFont -image [image create photo -width 1 -height 1]
"""


def run(launch: Launch, zoom: int | None, theme: str | None, skin: str | None) -> int:
    """Play until the window closes. Raises ValueError for a board that the screen cannot hold."""
    root = _open_root()
    try:
        _warm_up_while_loading(root)
        from minesweeper.gui.window import Window

        store = Store()
        if theme is not None:
            store.settings.override_for_session(Settings.theme, theme)
        if theme or skin:
            store.settings.override_for_session(Settings.skin, skin or "")
        Window(root, store, launch, zoom)
    except ValueError:
        root.destroy()
        raise
    except Exception as error:
        root.destroy()
        show_error(log_error(error))
        return 1
    root.after(_AFTER_FIRST_PAINT_MS, _die_on_interrupt)
    root.mainloop()
    return 0


def _warm_up_while_loading(root: tk.Tk) -> None:
    """Tk is slow over its first font and its first picture, and lets Python run meanwhile."""

    def load() -> None:
        with suppress(Exception):  # The import that follows meets any fault again, and reports it.
            import_module("minesweeper.gui.window")

    loader = Thread(target=load)
    loader.start()
    try:
        root.tk.eval(_WARM_UP)
    finally:
        loader.join()


def _die_on_interrupt() -> None:
    """Python sees a signal only between Tk's events. Dying at once is safe, as all is saved."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)


def show_error(message: str) -> None:
    """Tell a player who has neither a console nor, yet, a window."""
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, error_icon)
        return
    with suppress(NoWindow):
        root = _open_root()
        from tkinter import messagebox

        messagebox.showerror(TITLE, message, parent=root)
        root.destroy()


def _agree_on_utf8() -> None:
    """In the C locale Python spells file names in UTF-8, but Tk would read them as Latin-1.

    Tk settles its encoding as it is imported, so this must come first.
    """
    overrides_locale = sys.flags.utf8_mode or getattr(sys, "frozen", False)
    # With no display the terminal game follows, and that has to see the real locale.
    if sys.platform == "linux" and overrides_locale and os.environ.get("DISPLAY"):
        from locale import LC_CTYPE, setlocale

        if setlocale(LC_CTYPE) in ("C", "POSIX"):
            os.environ["LC_ALL"] = "C.UTF-8"


def _open_root() -> tk.Tk:
    _agree_on_utf8()
    try:
        import tkinter as tk
    except ImportError:
        advice = {
            "win32": 'run Python\'s installer again and tick "tcl/tk and IDLE"',
            "darwin": "install Python from python.org, or run: brew install python-tk",
        }.get(sys.platform, "install it (on Debian or Ubuntu: sudo apt install python3-tk)")
        raise NoWindow("this Python has no tkinter", advice) from None
    from minesweeper.gui.desktop.system import prepare_process

    prepare_process()
    try:
        root = tk.Tk(className=TITLE)
    except tk.TclError as error:
        cause = str(error).partition("\n")[0]
        raise NoWindow(f"no window can open ({cause})", "start from a desktop") from None
    root.withdraw()
    return root
