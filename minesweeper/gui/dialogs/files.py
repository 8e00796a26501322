"""Choosing files: boards and replays, the player's own pictures, and old best times."""

from __future__ import annotations

import os
import sys
import time
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from tkinter import filedialog

from minesweeper import formats
from minesweeper.core.record import Record
from minesweeper.core.text import sentence
from minesweeper.gui.desktop.system import is_x11
from minesweeper.gui.dialogs.messages import tell
from minesweeper.gui.dialogs.stack import DialogStack
from minesweeper.gui.theme.palette import LIGHT
from minesweeper.gui.theme.style import apply_style
from minesweeper.store import Store

FileTypes = Sequence[tuple[str, Sequence[str]]]

_PICTURES = (("PNG or GIF pictures", (".png", ".gif")),)
_OLD_TIMES = (("winmine.ini", (".ini",)),)
_HIDE_DOT_FILES = """
auto_load ::tk::dialog::file::
set ::tk::dialog::file::showHiddenBtn 1
set ::tk::dialog::file::showHiddenVar 0
"""


def open_file(stack: DialogStack, show: Callable[[Record], None]) -> None:
    if path := _ask_to_open(stack, "Open a Board or Replay", formats.OPEN_TYPES):
        with _explaining(stack, path, "{} cannot be opened."):
            show(formats.load(path))


def save_file(stack: DialogStack, save: Callable[[str], None]) -> None:
    endings = {name: ends[0] for name, ends in formats.SAVE_TYPES}
    kind = tk.StringVar(stack.root, next(iter(endings)))
    path = _ask(
        stack,
        filedialog.asksaveasfilename,
        title="Save As",
        initialfile=time.strftime("minesweeper-%Y-%m-%d-%H%M%S"),
        filetypes=_patterns(formats.SAVE_TYPES),
        typevariable=kind,
        # Windows then adds the chosen type's own extension, before it asks about replacing.
        defaultextension=endings[kind.get()] if sys.platform == "win32" else "",
    )
    if not path:
        return
    is_whole = path.lower().endswith(tuple(endings.values()))
    path += "" if is_whole else endings.get(kind.get(), ".txt")
    with _explaining(stack, path, "{} cannot be saved."):
        if not is_whole and os.path.exists(path):
            raise ValueError("it exists already. To replace it, choose it by its whole name")
        save(path)


def choose_picture(stack: DialogStack, use: Callable[[str], None]) -> None:
    if path := _ask_to_open(stack, "Choose a Picture", _PICTURES):
        with _explaining(stack, path, "{} cannot be used."):
            use(path)


def import_times(stack: DialogStack, store: Store) -> None:
    if path := _ask_to_open(stack, "Import Times from winmine.ini", _OLD_TIMES):
        with _explaining(stack, path, "{} cannot be imported."):
            records = formats.load_winmine_ini(path)
            if not records:
                raise ValueError("it holds no best time")
            store.import_times(records)


@contextmanager
def _explaining(stack: DialogStack, path: str, failure: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        cause = sentence(getattr(error, "cause", error))
        tell(stack, "File Problem", f"{failure.format(os.path.basename(path))}\n\n{cause}")


def _ask_to_open(stack: DialogStack, title: str, types: FileTypes) -> str:
    patterns = [*_patterns(types), ("All files", ["*"])]
    return _ask(stack, filedialog.askopenfilename, title=title, filetypes=patterns)


def _ask(stack: DialogStack, chooser: Callable[..., object], **options: object) -> str:
    root = stack.root
    parent = stack.top
    focus = parent.focus_lastfor() or parent
    stack.covered.let_go()
    if is_x11(root):
        # Here the chooser is Tk's own. Its list is always white, so it needs the light style.
        apply_style(root, LIGHT)
        root.tk.eval(_HIDE_DOT_FILES)
    try:
        path = chooser(parent=parent, **options)
    except tk.TclError:
        if not stack.has_ended:
            raise
    if stack.has_ended:
        return ""
    # Tk would use its chooser again, and then wait for it for ever if the game were closed.
    root.tk.call("destroy", f"{str(parent).rstrip('.')}.__tk_filedialog")
    apply_style(root, stack.palette())
    focus.focus_force()
    return os.path.abspath(str(path)) if path else ""


def _patterns(types: FileTypes) -> list[tuple[str, list[str]]]:
    """On Linux the letter case of an extension matters to the chooser."""
    cases = (str.lower, str.upper) if sys.platform == "linux" else (str.lower,)
    return [(name, [case(end) for case in cases for end in ends]) for name, ends in types]
