"""Choosing files: boards and replays, the player's own pictures, and old best times."""

from __future__ import annotations

import os
import sys
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from tkinter import filedialog
from typing import TYPE_CHECKING

from minesweeper import formats
from minesweeper.gui.dialogs.messages import tell
from minesweeper.gui.palette import LIGHT
from minesweeper.gui.style import apply_style

if TYPE_CHECKING:
    from minesweeper.gui.window import Window

FileTypes = Sequence[tuple[str, Sequence[str]]]

_PICTURES = (("PNG or GIF pictures", (".png", ".gif")),)
_OLD_TIMES = (("winmine.ini", (".ini",)),)


def open_file(window: Window) -> None:
    with _explaining(window):
        if path := _ask_to_open(window, "Open a Board or Replay", formats.OPEN_TYPES):
            record = formats.load(path)
            try:
                window.placement.check(record.board.field)
            except ValueError as error:
                raise ValueError(f"{path}: {error}") from None
            if record.moves:
                window.commands.watch(record)
            else:
                window.commands.start(lambda: window.controller.open_board(record.board))


def save_file(window: Window) -> None:
    watching, game = window.commands.watching, window.controller.game
    kinds = dict(formats.SAVE_TYPES)
    kind = tk.StringVar(window.root, next(iter(kinds)))
    with _explaining(window):
        path = _ask(
            window,
            filedialog.asksaveasfilename,
            title="Save As",
            filetypes=_patterns(formats.SAVE_TYPES),
            typevariable=kind,
            # Windows then adds the chosen type's own extension, before it asks about replacing.
            defaultextension=kinds[kind.get()][0] if sys.platform == "win32" else "",
        )
        if not path:
            return
        if not os.path.splitext(path)[1]:
            path += kinds.get(kind.get(), (".txt",))[0]
            if os.path.exists(path):
                raise ValueError(f"{path} exists. To replace it, choose it by its whole name.")
        is_position = path.lower().endswith(".mine")
        if watching:
            formats.save(
                path, watching.timeline.so_far if is_position else watching.timeline.record
            )
        elif is_position or game.play.is_over:
            formats.save(path, game.record)
        else:
            # Every other format gives away the mines of the game under way.
            formats.save(path, game.record._replace(helped=True))
            game.take_help()


def choose_picture(window: Window, setting: str) -> None:
    with _explaining(window):
        if path := _ask_to_open(window, "Choose a Picture", _PICTURES):
            window.looks.choose_picture(setting, os.path.abspath(path))


def import_times(window: Window) -> None:
    with _explaining(window):
        if path := _ask_to_open(window, "Import Times from winmine.ini", _OLD_TIMES):
            records = formats.load_winmine_ini(path)
            if not records:
                raise ValueError(f"{path} holds no best time.")
            window.store.import_times(records)


@contextmanager
def _explaining(window: Window) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        tell(window, str(error))


def _ask_to_open(window: Window, title: str, types: FileTypes) -> str:
    patterns = [*_patterns(types), ("All files", ["*"])]
    return _ask(window, filedialog.askopenfilename, title=title, filetypes=patterns)


def _ask(window: Window, chooser: Callable[..., object], **options: object) -> str:
    window.hand.let_go()
    # On X11 the chooser is Tk's own. Its list is always white, so it needs the light style.
    apply_style(window.root, LIGHT)
    try:
        path = chooser(parent=window.dialogs[-1] if window.dialogs else window.root, **options)
    except tk.TclError:
        if not window.is_closed:
            raise
    if window.is_closed:
        return ""
    apply_style(window.root, window.looks.palette)
    return str(path) if path else ""


def _patterns(types: FileTypes) -> list[tuple[str, list[str]]]:
    """On Linux the letter case of an extension matters to the chooser."""
    cases = (str.lower, str.upper) if sys.platform == "linux" else (str.lower,)
    return [(name, [case(end) for case in cases for end in ends]) for name, ends in types]
