"""Choosing files: boards and replays, the player's own pictures, and old best times."""

from __future__ import annotations

import os
import sys
import time
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from tkinter import filedialog
from typing import TYPE_CHECKING

from minesweeper import formats
from minesweeper.controller.files import save
from minesweeper.core.text import sentence
from minesweeper.gui.desktop.system import is_x11
from minesweeper.gui.dialogs.messages import tell
from minesweeper.gui.theme.palette import LIGHT
from minesweeper.gui.theme.style import apply_style

if TYPE_CHECKING:
    from minesweeper.gui.window import Window

FileTypes = Sequence[tuple[str, Sequence[str]]]

_PICTURES = (("PNG or GIF pictures", (".png", ".gif")),)
_OLD_TIMES = (("winmine.ini", (".ini",)),)
_HIDE_DOT_FILES = """
auto_load ::tk::dialog::file::
set ::tk::dialog::file::showHiddenBtn 1
set ::tk::dialog::file::showHiddenVar 0
"""


def open_file(window: Window) -> None:
    if path := _ask_to_open(window, "Open a Board or Replay", formats.OPEN_TYPES):
        with _explaining(window, path, "opened"):
            record = formats.load(path)
            window.placement.check(record.board.field)
            if record.moves:
                window.commands.watch(record)
            else:
                window.commands.start(lambda: window.controller.open_board(record.board))


def save_file(window: Window) -> None:
    endings = {name: ends[0] for name, ends in formats.SAVE_TYPES}
    kind = tk.StringVar(window.root, next(iter(endings)))
    path = _ask(
        window,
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
    with _explaining(window, path, "saved"):
        if not is_whole and os.path.exists(path):
            raise ValueError("it exists already. To replace it, choose it by its whole name")
        _save(window, path)


def _save(window: Window, path: str) -> None:
    watching, game = window.commands.watching, window.controller.game
    is_position = path.lower().endswith(".mine")
    if watching:
        save(path, watching.timeline.so_far if is_position else watching.timeline.record)
    elif is_position or game.play.is_over or game.about.origin.is_known:
        save(path, game.record)
    else:
        save(path, game.record._replace(helped=True))
        game.take_help()
        window.controller.advisor.say("That file shows the mines, so this game sets no best time.")


def choose_picture(window: Window, setting: str) -> None:
    if path := _ask_to_open(window, "Choose a Picture", _PICTURES):
        with _explaining(window, path, "used"):
            window.looks.choose_picture(setting, path)


def import_times(window: Window) -> None:
    if path := _ask_to_open(window, "Import Times from winmine.ini", _OLD_TIMES):
        with _explaining(window, path, "imported"):
            records = formats.load_winmine_ini(path)
            if not records:
                raise ValueError("it holds no best time")
            window.store.import_times(records)


@contextmanager
def _explaining(window: Window, path: str, done: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        name = os.path.basename(path)
        cause = str(error).removeprefix(f"{path}: ").replace(f"{name} ", "it ", 1)
        tell(window, "File Problem", f"{name} cannot be {done}.\n\n{sentence(cause)}")


def _ask_to_open(window: Window, title: str, types: FileTypes) -> str:
    patterns = [*_patterns(types), ("All files", ["*"])]
    return _ask(window, filedialog.askopenfilename, title=title, filetypes=patterns)


def _ask(window: Window, chooser: Callable[..., object], **options: object) -> str:
    root = window.root
    parent = window.dialogs[-1] if window.dialogs else root
    focus = parent.focus_lastfor() or parent
    window.hand.let_go()
    if is_x11(root):
        # Here the chooser is Tk's own. Its list is always white, so it needs the light style.
        apply_style(root, LIGHT)
        root.tk.eval(_HIDE_DOT_FILES)
    try:
        path = chooser(parent=parent, **options)
    except tk.TclError:
        if not window.is_closed:
            raise
    if window.is_closed:
        return ""
    # Tk would use its chooser again, and then wait for it for ever if the game were closed.
    root.tk.call("destroy", f"{str(parent).rstrip('.')}.__tk_filedialog")
    apply_style(root, window.looks.palette)
    focus.focus_force()
    return os.path.abspath(str(path)) if path else ""


def _patterns(types: FileTypes) -> list[tuple[str, list[str]]]:
    """On Linux the letter case of an extension matters to the chooser."""
    cases = (str.lower, str.upper) if sys.platform == "linux" else (str.lower,)
    return [(name, [case(end) for case in cases for end in ends]) for name, ends in types]
