"""Run a file chooser. On X11 it is Tk's own, which needs the theme's colours and the keyboard."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import ttk

from minesweeper.gui.desktop.system import is_x11, pixels
from minesweeper.gui.dialogs.files.chooser_labels import translate_chooser
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.menus.colours import menu_options
from minesweeper.gui.theme.palette import Palette
from minesweeper.gui.theme.style import apply_style

_CLASSES = {"__tk_filedialog": "TkFDialog", "__tk_choosedir": "TkChooseDir"}
# Tk calls this before it reads another event, so that even keys typed ahead are not lost.
_ON_SHOWN = "execution", "::tk::SetFocusGrab", "leave"
_HIDE_DOT_FILES = """
auto_load ::tk::dialog::file::
set ::tk::dialog::file::showHiddenBtn 1
set ::tk::dialog::file::showHiddenVar 0
"""
# Tk builds its list white, and turns a name black when it is no longer selected.
_RESTYLE_LIST = """{chooser background width height} {
    set list $chooser.contents.icons
    $list.cHull.canvas configure -background $background -width $width -height $height
    oo::objdefine $list method DrawSelection {} {
        my variable canvas fill
        $canvas itemconfigure selectionText -fill $fill
        $canvas dtag selectionText
        next
    }
}"""


def run_chooser(stack: DialogStack, chooser: Callable[..., object], **options: object) -> object:
    """Call one of `tkinter.filedialog`'s functions, and return its answer.

    Return "" if the program ends while the chooser is open.
    """
    parent = stack.top
    focus = parent.focus_lastfor() or parent
    name = "__tk_choosedir" if "mustexist" in options else "__tk_filedialog"
    modal = _Chooser(stack, f"{str(parent).rstrip('.')}.{name}", _CLASSES[name])
    stack.owner_input.forget_buttons()
    stack.open.append(modal)
    try:
        answer = chooser(parent=parent, **options)
    except tk.TclError:
        if not stack.has_ended:
            raise
    finally:
        modal.close()
    if stack.has_ended:
        return ""
    stack.owner_input.input_filter.note_native_choice()
    if focus.winfo_exists():
        focus.focus_force()
    return answer


class _Chooser:
    """This represents the file chooser in the stack of open dialogs."""

    def __init__(self, stack: DialogStack, path: str, kind: str) -> None:
        self._stack, self._root, self._path, self._kind = stack, stack.root, path, kind
        self._hooks: tuple[str, str] | None = None
        if is_x11(self._root):
            self._root.tk.eval(_HIDE_DOT_FILES)
            translate_chooser(self._root)
            self.paint(stack.palette())
            # Tk runs what is idle once it has built the chooser, and before it shows it.
            self._hooks = (
                self._root.after_idle(self._restyle_list),
                self._root.register(self._on_shown),
            )
            self._root.tk.call("trace", "add", *_ON_SHOWN, self._hooks[1])

    def __str__(self) -> str:
        return self._path

    def paint(self, palette: Palette) -> None:
        apply_style(self._root, palette)
        for style in ("TMenubutton", "Horizontal.TScrollbar"):
            ttk.Style(self._root).configure(style, arrowcolor=palette.text)
        options: dict[str, str | int] = {"background": palette.ground, "foreground": palette.text}
        for name, value in menu_options(self._root, palette).items():
            options[f"Menu.{name}"] = value
        for option, value in options.items():
            self._root.option_add(f"*{self._kind}*{option}", value)

    def take_over(self) -> None:
        """Give the keyboard to the window with the grab: the chooser, or a question it asks."""
        call = self._root.tk.call
        if self._exists:
            window = str(call("grab", "current", self._path)) or self._path
            if str(call("winfo", "class", window)) != "Menu":
                focus, entry = str(call("focus", "-lastfor", window)), f"{window}.contents.f2.ent"
                call("focus", "-force", entry if focus == self._path else focus)

    def close(self) -> None:
        if self in self._stack.open:
            self._stack.open.remove(self)
            if self._hooks is not None:
                self._root.after_cancel(self._hooks[0])
                self._root.tk.call("trace", "remove", *_ON_SHOWN, self._hooks[1])
                self._root.deletecommand(self._hooks[1])
            # Tk would use it again, and then wait for it for ever if the game were closed.
            self._root.tk.call("destroy", self._path)

    @property
    def _exists(self) -> bool:
        return self._root.getboolean(self._root.tk.call("winfo", "exists", self._path))

    def _restyle_list(self) -> None:
        size = pixels(self._root, 560), pixels(self._root, 240)
        with suppress(tk.TclError):  # Another Tk's chooser may be built otherwise.
            self._root.tk.call(
                "apply", _RESTYLE_LIST, self._path, self._stack.palette().card, *size
            )

    def _on_shown(self, *_: object) -> None:
        self._root.update_idletasks()
        self.take_over()
