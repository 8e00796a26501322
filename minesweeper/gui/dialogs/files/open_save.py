"""Choosing files to open or to write, and saying what was wrong with one."""

from __future__ import annotations

import os
import sys
import time
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from tkinter import filedialog

from minesweeper import formats
from minesweeper.core.text.plain_text import sentence
from minesweeper.gui.dialogs.files.chooser import run_chooser
from minesweeper.gui.dialogs.framework.messages import tell
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.store import Store

FileTypes = Sequence[tuple[str, Sequence[str]]]

_OLD_TIMES = (("winmine.ini", (".ini",)),)


def open_file(stack: DialogStack, show: Callable[[formats.Content], None]) -> None:
    if path := _ask_to_open(stack, "Open a Board or Replay", formats.OPEN_TYPES):
        open_path(stack, path, show)


def open_path(stack: DialogStack, path: str, show: Callable[[formats.Content], None]) -> None:
    with _explaining(stack, path, "{} cannot be opened."):
        show(formats.load_content(path))


def save_file(stack: DialogStack, save: Callable[[str], None]) -> None:
    name = time.strftime("minesweeper-%Y-%m-%d-%H%M%S")
    export_file(stack, "Save As", name, formats.SAVE_TYPES, save)


def export_file(
    stack: DialogStack, title: str, name: str, types: FileTypes, save: Callable[[str], None]
) -> None:
    """`name` has no extension: the chosen type's is added. A ValueError from `save` is shown."""
    endings = {label: ends[0] for label, ends in types}
    first = next(iter(endings))
    kind = tk.StringVar(stack.root, first)
    path = _ask(
        stack,
        filedialog.asksaveasfilename,
        title=title,
        initialfile=name,
        filetypes=_patterns(types),
        typevariable=kind,
        # Windows then adds the chosen type's own extension, before it asks about replacing.
        defaultextension=endings[first] if sys.platform == "win32" else "",
    )
    if not path:
        return
    is_whole = path.lower().endswith(tuple(endings.values()))
    path += "" if is_whole else endings.get(kind.get(), endings[first])
    with _explaining(stack, path, "{} cannot be saved."):
        if not is_whole and os.path.exists(path):
            raise ValueError("it exists already. To replace it, choose it by its whole name")
        save(path)


def choose_file(
    stack: DialogStack, title: str, types: FileTypes, use: Callable[[str], None]
) -> None:
    if path := _ask_to_open(stack, title, types):
        use(path)


def choose_files(stack: DialogStack, title: str, types: FileTypes) -> list[str]:
    chosen = run_chooser(stack, filedialog.askopenfilenames, title=title, filetypes=_or_all(types))
    return (
        [os.path.abspath(str(path)) for path in stack.root.tk.splitlist(chosen)] if chosen else []
    )


def choose_folder(stack: DialogStack, title: str) -> str:
    return _ask(stack, filedialog.askdirectory, title=title, mustexist=True)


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
    return _ask(stack, filedialog.askopenfilename, title=title, filetypes=_or_all(types))


def _ask(stack: DialogStack, chooser: Callable[..., object], **options: object) -> str:
    path = run_chooser(stack, chooser, **options)
    return os.path.abspath(str(path)) if path else ""


def _or_all(types: FileTypes) -> list[tuple[str, list[str]]]:
    return [*_patterns(types), ("All files", ["*"])]


def _patterns(types: FileTypes) -> list[tuple[str, list[str]]]:
    """On Linux the letter case of an extension matters to the chooser."""
    cases = (str.lower, str.upper) if sys.platform == "linux" else (str.lower,)
    return [(name, [case(end) for case in cases for end in ends]) for name, ends in types]
