"""This module makes Tk's own shortcuts work while the keyboard types another alphabet.

Tk looks for the letter that a key types, so under a Russian or Greek layout Alt+G opens no menu and
Ctrl+V pastes nothing. These bindings try the US key in the same place as well.
"""

from __future__ import annotations

import tkinter as tk

from minesweeper.gui.desktop.system import open_windows_menu
from minesweeper.gui.input.keyboard import us_letter

_EDITS = {"X": "<<Cut>>", "C": "<<Copy>>", "V": "<<Paste>>"}


class OtherAlphabets:
    """This class adds the bindings to every entry and menu of the program.

    Its handlers call Tcl directly, because the widgets of Tk's file chooser have no Python objects.
    """

    def __init__(self, root: tk.Tk, menu_bar: tk.Menu) -> None:
        self._root, self._menu_bar = root, menu_bar
        self._system = str(root.tk.call("tk", "windowingsystem"))
        for kind in ("Entry", "TEntry"):  # Tk prefers its own bindings, which name a letter.
            root.bind_class(kind, "<Control-KeyPress>", self._edit)
        if self._system == "x11":
            root.bind_all("<Alt-KeyPress>", self._open_menu, add="+")
            own_binding = root.bind_class("Menu", "<KeyPress>")  # It ends in `break`.
            root.bind_class("Menu", "<KeyPress>", self._pick_entry)
            root.tk.call("bind", "Menu", "<KeyPress>", f"+{own_binding}")
        elif self._system == "win32":
            root.bind("<Alt-KeyPress>", self._open_windows_menu)

    def _edit(self, event: tk.Event[tk.Misc]) -> None:
        # Windows reports AltGr as Control, and then the key types a letter.
        is_typing = self._system == "win32" and event.char.isalpha()
        if not is_typing and (edit := _EDITS.get(us_letter(event, self._system))):
            self._root.tk.call("event", "generate", event.widget, edit)

    def _open_menu(self, event: tk.Event[tk.Misc]) -> None:
        self._root.tk.call("tk::TraverseToMenu", event.widget, us_letter(event, self._system))

    def _pick_entry(self, event: tk.Event[tk.Misc]) -> None:
        self._root.tk.call("tk::TraverseWithinMenu", event.widget, us_letter(event, self._system))

    def _open_windows_menu(self, event: tk.Event[tk.Misc]) -> str | None:
        bar, letter = self._menu_bar, us_letter(event, self._system)
        for index in range((bar.index("end") or 0) + 1):
            label, underline = bar.entrycget(index, "label"), str(bar.entrycget(index, "underline"))
            if underline.isdigit() and label[int(underline)].upper() == letter:
                open_windows_menu(self._root, letter)
                return "break"
        return None
