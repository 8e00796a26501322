"""Open the game's window, or explain why it cannot open."""

from __future__ import annotations

import gc
import locale
import os
import signal
import sys
from typing import TYPE_CHECKING

from minesweeper.controller.controller import Launch
from minesweeper.core.threads import collector_paused
from minesweeper.gui import NoWindow
from minesweeper.language import Message, _
from minesweeper.language.system import system_languages
from minesweeper.store import Store
from minesweeper.store.ini.settings import Settings
from minesweeper.store.notices import log_error

if TYPE_CHECKING:
    import tkinter as tk

_WINDOW_CLASS = "Minesweeper"
_AFTER_FIRST_PAINT_MS = 50


def run(
    launch: Launch,
    zoom: int | None,
    theme: str | None,
    skin: str | None,
    language: str | None = None,
) -> int:
    """Open the window, play until it closes, and return the exit code.

    Raises NoWindow if no window can open, and ValueError if the board does not fit the screen.
    """
    with collector_paused:
        root = _open_window(launch, zoom, theme, skin, language)
        # Nearly all that exists now stays for good, so the collector need never look at it.
        gc.freeze()
    if root is None:
        return 1
    root.after(_AFTER_FIRST_PAINT_MS, _exit_on_interrupt)
    root.mainloop()
    return 0


def _open_window(
    launch: Launch, zoom: int | None, theme: str | None, skin: str | None, language: str | None
) -> tk.Tk | None:
    """Build the window and return its root. After an unexpected error, show it and return None."""
    root = _open_root()
    try:
        # This imports tkinter, so it must wait until `_open_root` has found that it exists.
        from minesweeper.gui.window import Window

        store = Store()
        if language is not None:
            store.settings.override_for_session(Settings.language, language)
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
        return None
    return root


def _exit_on_interrupt() -> None:
    """Make Ctrl+C in the console end the program at once.

    Python's own handler would wait for Tk's next event. Nothing is lost, as every move is saved.
    """
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def show_error(message: str) -> None:
    """Show an error in a message box, for a player who has no console and no window yet."""
    message = message[:1].upper() + message[1:]  # In a console it follows the program's name.
    title = _("Minesweeper")
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, title, error_icon)
        return
    try:
        root = _open_root()
    except NoWindow:
        from minesweeper.gui.desktop.message import show_without_tk

        show_without_tk(title, message)
        return
    from tkinter import messagebox

    messagebox.showerror(title, message, parent=root)
    root.destroy()


def _make_tk_use_utf8() -> None:
    """Make Tk read file names as UTF-8 in the C locale, as Python does.

    Tk would otherwise read them as Latin-1. It picks its encoding on import, so call this first.
    """
    overrides_locale = sys.flags.utf8_mode or getattr(sys, "frozen", False)
    # Without a display the terminal game starts instead, and it needs the real locale.
    if sys.platform == "linux" and overrides_locale and os.environ.get("DISPLAY"):
        is_c_locale = locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX")
        if is_c_locale:
            # LC_ALL would hide the player's language in LANG, but LANGUAGE goes before both.
            os.environ["LANGUAGE"] = ":".join(system_languages())
            os.environ["LC_ALL"] = "C.UTF-8"


def _open_root() -> tk.Tk:
    """Start Tk and return its root window, still hidden. Raises NoWindow if that fails."""
    _make_tk_use_utf8()
    try:
        import tkinter as tk
    except ImportError:
        raise NoWindow(Message("this Python has no tkinter"), _how_to_get_tkinter()) from None
    from minesweeper.gui.desktop.system import prepare_process

    prepare_process()
    try:
        root = tk.Tk(className=_WINDOW_CLASS)
    except tk.TclError as error:
        reason = str(error).partition("\n")[0]
        cause = Message("no window can open ({reason})", reason=reason)
        advice = Message(
            "no window can open ({reason}): start from a desktop, or play with --terminal",
            reason=reason,
        )
        raise NoWindow(cause, advice) from None
    root.withdraw()
    return root


def _how_to_get_tkinter() -> Message:
    """Return the message for a Python without tkinter, with the remedy for this system."""
    by_platform = {
        "win32": Message(
            "this Python has no tkinter: run Python's installer again and tick "
            '"tcl/tk and IDLE", or play with --terminal'
        ),
        "darwin": Message(
            "this Python has no tkinter: install Python from python.org, "
            "or run: brew install python-tk, or play with --terminal"
        ),
    }
    elsewhere = Message(
        "this Python has no tkinter: install it "
        "(on Debian or Ubuntu: sudo apt install python3-tk), or play with --terminal"
    )
    return by_platform.get(sys.platform, elsewhere)
