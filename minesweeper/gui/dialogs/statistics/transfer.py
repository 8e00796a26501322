"""Import and export: a progress bar, a way to stop, and what came of it."""

from __future__ import annotations

import os
import time
import tkinter as tk
from collections.abc import Callable, Generator
from tkinter import ttk

from minesweeper import formats
from minesweeper.coach.progress import games_text
from minesweeper.controller.history.exporting import EXPORT_TYPES, Export
from minesweeper.controller.history.importing import Import
from minesweeper.core.text.plain_text import sanitise, sentence
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.files.open_save import choose_files, choose_folder, export_file
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.statistics.page import SlicedRunner
from minesweeper.store import Store

_INVITATION = (
    "Add replays from this or another Minesweeper to your past games. A folder is searched with "
    "all its subfolders. Imported games never change the counts or the best times."
)


class _Transfer(Dialog):
    """Closing it stops the work."""

    def __init__(self, stack: DialogStack, title: str, on_close: Callable[[], object]) -> None:
        def end() -> None:
            self._halt()
            on_close()

        super().__init__(stack, title, end)
        palette, width = stack.palette(), pixels(self, 440)
        self._stepper = SlicedRunner(self)
        self._steps: Generator[None, None, None] | None = None
        self.status = ttk.Label(self.body, wraplength=width)
        self.status.pack(anchor="w")
        colours = dict.fromkeys(("background", "lightcolor", "darkcolor"), palette.accent)
        ttk.Style(self).configure("Horizontal.TProgressbar", **colours)
        self.bar = ttk.Progressbar(self.body, length=width, maximum=1)

    def _run(self, steps: Generator[None, None, None], after: Callable[[bool], None]) -> None:
        self._steps = steps
        self.bar.pack(after=self.status, fill="x", pady=(self.gap, 0))
        self._stepper.run(steps, after)

    def _halt(self) -> None:
        self._stepper.stop()
        if self._steps is not None:
            self._steps.close()
        self._steps = None


class ImportDialog(_Transfer):
    def __init__(
        self, stack: DialogStack, store: Store, on_close: Callable[[Import], None]
    ) -> None:
        self._store, self._job = store, Import(store, ())
        super().__init__(stack, "Import Replays", lambda: on_close(self._job))
        self.status.configure(text=_INVITATION)
        palette = stack.palette()
        self.failures = tk.Text(self.body, width=1, height=9, wrap="word", font="TkDefaultFont")
        self.failures.configure(background=palette.card, foreground=palette.text, relief="flat")
        self.failures.configure(highlightbackground=palette.line, highlightthickness=1)
        self.failures.configure(padx=self.gap, pady=self.gap // 2)
        self.failures.tag_configure("cause", foreground=palette.faint, spacing3=self.gap // 2)
        self._choosers = (
            self.button("Files...", self._choose_files, left=True),
            self.button("Folder...", self._choose_folder, left=True),
        )
        self._end = self.button("Close", self._stop_or_close, default=True)

    def _choose_files(self) -> None:
        types = formats.OPEN_TYPES[-1:]  # The replays.
        self._start(choose_files(self.stack, "Import Replays", types))

    def _choose_folder(self) -> None:
        folder = choose_folder(self.stack, "Import a Folder of Replays")
        self._start([folder] if folder else [])

    def _start(self, paths: list[str]) -> None:
        if paths and self in self.stack.open:
            self._job = Import(self._store, paths)
            self.failures.pack_forget()
            for chooser in self._choosers:
                chooser.state(["disabled"])
            self._end.configure(text="Stop")
            self._end.focus_set()
            self._run(self._job.steps(), self._show_progress)

    def _show_progress(self, has_ended: bool) -> None:
        job = self._job
        self.bar.configure(value=job.share)
        if has_ended:
            self._report(job.summary)
        elif job.total is None:
            self.status.configure(text="Looking for replays…")
        else:
            self.status.configure(text=f"Read {job.done:,} of {job.total:,} files…")

    def _stop_or_close(self) -> None:
        if self._steps is None:
            self.close()
        else:
            self._halt()
            self._report(f"Stopped. {self._job.summary}")

    def _report(self, summary: str) -> None:
        self._halt()
        job = self._job
        self.status.configure(text=f"{summary} {job.refusal}".strip())
        self._end.configure(text="Close")
        for chooser in self._choosers:
            chooser.state(["!disabled"])
        if job.failures:
            self.failures.configure(state="normal")
            self.failures.delete("1.0", "end")
            for failure in sorted(job.failures, key=str):
                name, cause = sanitise(failure.path), sentence(failure.cause)
                self.failures.insert("end", f"{name}\n", (), f"{cause}\n", "cause")
            self.failures.configure(state="disabled")
            self.failures.pack(fill="both", pady=(self.gap, 0))
            bar = ttk.Scrollbar(self.failures, style="Slim.Vertical.TScrollbar")
            bar.configure(command=self.failures.yview)
            bar.place(relx=1, relheight=1, anchor="ne", bordermode="outside")
            self.failures.configure(yscrollcommand=bar.set)


def export(stack: DialogStack, store: Store) -> None:
    name = time.strftime("minesweeper-history-%Y-%m-%d")
    export_file(
        stack,
        "Export Past Games",
        name,
        EXPORT_TYPES,
        lambda to: _ExportDialog(stack, store, to).show(),
    )


class _ExportDialog(_Transfer):
    def __init__(self, stack: DialogStack, store: Store, path: str) -> None:
        super().__init__(stack, "Export Past Games", lambda: None)
        self._job, self._name = Export(store, path), sanitise(os.path.basename(path))
        self._end = self.button("Stop", self.close, default=True)
        self.status.configure(text=f"Writing {self._name}…")
        self._run(self._explained(), self._show_progress)

    def _explained(self) -> Generator[None, None, None]:
        try:
            yield from self._job.steps()
        except formats.FileError as error:
            self.status.configure(text=f"{self._name} cannot be saved.\n\n{sentence(error.cause)}")
        else:
            self.status.configure(text=f"Wrote {games_text(self._job.games)} to {self._name}.")

    def _show_progress(self, has_ended: bool) -> None:
        self.bar.configure(value=self._job.share)
        if has_ended:
            self.bar.pack_forget()
            self._end.configure(text="OK")
