"""Ask the player for files to open or to write, and report what was wrong with one."""

from __future__ import annotations

import os
import sys
import time
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from tkinter import filedialog

from minesweeper import formats
from minesweeper.core.text.plain_text import sentence
from minesweeper.gui.dialogs.files.chooser import run_chooser
from minesweeper.gui.dialogs.framework.messages import tell
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.language import Message, _
from minesweeper.store import Store

# Each type has a label, which is marked with `N_` and translated here, and its extensions.
FileTypes = Sequence[tuple[str, Sequence[str]]]
# This opens whatever the function that it is given reads.
Loader = Callable[[Callable[[], formats.Content]], None]

_OLD_TIMES = (("winmine.ini", (".ini",)),)  # A file name needs no translation.


def open_file(stack: DialogStack, load: Loader) -> None:
    if path := _ask_to_open(stack, _("Open a Board or Replay"), formats.OPEN_TYPES):
        open_path(stack, path, load)


def open_path(stack: DialogStack, path: str, load: Loader) -> None:
    with _reporting_errors(stack, path, _("{file} cannot be opened.")):
        load(partial(formats.load_content, path))


def save_file(stack: DialogStack, save: Callable[[str], None]) -> None:
    name = time.strftime("minesweeper-%Y-%m-%d-%H%M%S")
    export_file(stack, _("Save As"), name, formats.SAVE_TYPES, save)


def export_file(
    stack: DialogStack, title: str, name: str, types: FileTypes, save: Callable[[str], None]
) -> None:
    """Ask where to save, and call `save` with the path. A ValueError from it is shown.

    `name` is the suggested file name without an extension. The chosen type's extension is added.
    """
    # Tk reports the chosen type by the label that it showed.
    endings = {_(label): ends[0] for label, ends in types}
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
    has_extension = path.lower().endswith(tuple(endings.values()))
    path += "" if has_extension else endings.get(kind.get(), endings[first])
    with _reporting_errors(stack, path, _("{file} cannot be saved.")):
        if not has_extension and os.path.exists(path):
            raise ValueError(
                Message("it exists already. To replace it, choose it by its whole name")
            )
        save(path)


def choose_file(
    stack: DialogStack, title: str, types: FileTypes, use: Callable[[str], None]
) -> None:
    if path := _ask_to_open(stack, title, types):
        use(path)


def choose_files(stack: DialogStack, title: str, types: FileTypes) -> list[str]:
    chosen = run_chooser(
        stack, filedialog.askopenfilenames, title=title, filetypes=_with_all_files(types)
    )
    return (
        [os.path.abspath(str(path)) for path in stack.root.tk.splitlist(chosen)] if chosen else []
    )


def choose_folder(stack: DialogStack, title: str) -> str:
    return _ask(stack, filedialog.askdirectory, title=title, mustexist=True)


def import_times(stack: DialogStack, store: Store) -> None:
    """Ask for a winmine.ini, and add its best times to the store."""
    if path := _ask_to_open(stack, _("Import Times from winmine.ini"), _OLD_TIMES):
        with _reporting_errors(stack, path, _("{file} cannot be imported.")):
            records = formats.load_winmine_ini(path)
            if not records:
                raise ValueError(Message("it holds no best time"))
            store.import_times(records)


@contextmanager
def _reporting_errors(stack: DialogStack, path: str, failure: str) -> Iterator[None]:
    """Show a ValueError from the block in a dialog, under the headline `failure`."""
    try:
        yield
    except ValueError as error:
        cause = sentence(getattr(error, "cause", error))
        headline = failure.format(file=os.path.basename(path))
        tell(stack, _("File Problem"), f"{headline}\n\n{cause}")


def _ask_to_open(stack: DialogStack, title: str, types: FileTypes) -> str:
    return _ask(stack, filedialog.askopenfilename, title=title, filetypes=_with_all_files(types))


def _ask(stack: DialogStack, chooser: Callable[..., object], **options: object) -> str:
    """Run a chooser, and return the absolute path, or "" if the player cancels."""
    path = run_chooser(stack, chooser, **options)
    return os.path.abspath(str(path)) if path else ""


def _with_all_files(types: FileTypes) -> list[tuple[str, list[str]]]:
    return [*_patterns(types), (_("All files"), ["*"])]


def _patterns(types: FileTypes) -> list[tuple[str, list[str]]]:
    """Return the types as Tk takes them. On Linux an extension is listed in both letter cases."""
    cases = (str.lower, str.upper) if sys.platform == "linux" else (str.lower,)
    return [(_(name), [case(end) for case in cases for end in ends]) for name, ends in types]
