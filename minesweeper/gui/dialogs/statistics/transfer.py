"""Show the dialogs for importing, exporting and backing up, with their progress and outcome."""

from __future__ import annotations

import os
import time
import tkinter as tk
from collections import Counter
from collections.abc import Callable, Generator
from tkinter import ttk

from minesweeper import formats
from minesweeper.controller.history.backing_up import BACKUP_TYPES, Backup
from minesweeper.controller.history.exporting import EXPORT_TYPES, Export
from minesweeper.controller.history.importing import IMPORT_TYPES, Import
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import sanitise, sentence
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.files.open_save import choose_files, choose_folder, export_file
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.runner import SlicedRunner
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.wrapped_label import WrappedLabel
from minesweeper.language import N_, _, format_number, join_sentences, ngettext, translate
from minesweeper.store import Store

# Translators: "Here" means in this copy of the program.
_INTRODUCTION = N_(
    "Add replays from any Minesweeper to your past games: files, zips or whole folders. They "
    "count in your records and trends, but not in your win rate or Best Times.\n\nA backup, or "
    "this game’s data folder from another computer, adds everything that is missing here."
)


class _ProgressDialog(Dialog):
    """This dialog runs long work under a progress bar. Closing it stops the work."""

    def __init__(self, stack: DialogStack, title: str, on_close: Callable[[], object]) -> None:
        def end() -> None:
            self._stop_work()
            on_close()

        super().__init__(stack, title, end)
        palette, width = stack.palette(), pixels(self, 440)
        self._runner = SlicedRunner(self)
        self._steps: Generator[None, None, None] | None = None
        self.status = WrappedLabel(self.body, wraplength=width)
        self.status.pack(anchor="w")
        colours = dict.fromkeys(("background", "lightcolor", "darkcolor"), palette.accent)
        ttk.Style(self).configure("Horizontal.TProgressbar", **colours)
        self.bar = ttk.Progressbar(self.body, length=width, maximum=1)

    def _run(self, steps: Generator[None, None, None], after: Callable[[bool], None]) -> None:
        self._steps = steps
        self.bar.pack(after=self.status, fill="x", pady=(self.gap, 0))
        self._runner.run(steps, after)

    def _stop_work(self) -> None:
        self._runner.stop()
        if self._steps is not None:
            self._steps.close()
        self._steps = None


class ImportDialog(_ProgressDialog):
    """This dialog imports files or a folder, and lists the files that could not be used.

    `on_close` gets the number of games that all its imports added, for each mode and field.
    """

    def __init__(
        self,
        stack: DialogStack,
        store: Store,
        on_close: Callable[[Counter[tuple[Mode, Field]]], None],
    ) -> None:
        self._store, self._job = store, Import(store, ())
        self._added_before: Counter[tuple[Mode, Field]] = Counter()
        title = _("Import Replays or a Backup")
        super().__init__(stack, title, lambda: on_close(self._added_before + self._job.added))
        self.status.configure(text=_(_INTRODUCTION))
        palette = stack.palette()
        self.failures = tk.Text(self.body, width=1, height=9, wrap="word", font="TkDefaultFont")
        self.failures.configure(background=palette.card, foreground=palette.text, relief="flat")
        self.failures.configure(highlightbackground=palette.line, highlightthickness=1)
        # The scroll bar lies in the right margin.
        self.failures.configure(padx=3 * self.gap // 2, pady=self.gap // 2)
        self.failures.tag_configure("cause", foreground=palette.faint, spacing3=self.gap // 2)
        bar = ttk.Scrollbar(self.failures, style="Slim.Vertical.TScrollbar", cursor="arrow")
        bar.configure(command=self.failures.yview)
        bar.place(relx=1, x=-1, y=1, relheight=1, height=-2, anchor="ne", bordermode="outside")
        self.failures.configure(yscrollcommand=bar.set)
        self._choosers = (
            self.button(_("Files..."), self._choose_files, left=True),
            self.button(_("Folder..."), self._choose_folder, left=True),
        )
        self._end_button = self.button(_("Close"), self._stop_or_close, default=True)

    def _choose_files(self) -> None:
        self._start(choose_files(self.stack, _("Import Replays or a Backup"), IMPORT_TYPES))

    def _choose_folder(self) -> None:
        folder = choose_folder(self.stack, _("Import a Folder"))
        self._start([folder] if folder else [])

    def _start(self, paths: list[str]) -> None:
        if paths and self in self.stack.open:
            self._added_before += self._job.added
            self._job = Import(self._store, paths)
            self.failures.pack_forget()
            for chooser in self._choosers:
                chooser.state(["disabled"])
            self._end_button.configure(text=_("Stop"))
            self._end_button.focus_set()
            self._run(self._job.steps(), self._show_progress)

    def _show_progress(self, has_ended: bool) -> None:
        job = self._job
        self.bar.configure(value=job.share)
        if has_ended:
            self._report(job.summary)
        elif job.total is None:
            self.status.configure(text=_("Looking for replays…"))
        else:
            text = ngettext(
                "Read {done} of {total} file…", "Read {done} of {total} files…", job.total
            )
            done, total = format_number(job.done), format_number(job.total)
            self.status.configure(text=text.format(done=done, total=total))

    def _stop_or_close(self) -> None:
        if self._steps is None:
            self.close()
        else:
            self._stop_work()
            self._report(join_sentences(_("Stopped."), self._job.summary))

    def _report(self, summary: str) -> None:
        """Show how the import ended, and let the player start another."""
        self._stop_work()
        job = self._job
        self.status.configure(text=join_sentences(summary, translate(job.refusal)))
        self._end_button.configure(text=_("Close"))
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


def export(stack: DialogStack, store: Store) -> None:
    """Ask for a file name, and export the history to that file."""
    title, name = _("Export Past Games"), time.strftime("minesweeper-history-%Y-%m-%d")

    def write(path: str) -> None:
        _WritingDialog(stack, title, Export(store, path), path).show()

    export_file(stack, title, name, EXPORT_TYPES, write)


def back_up(stack: DialogStack, store: Store) -> None:
    """Ask for a file name, and write a backup of everything to that file."""
    title, name = _("Back Up Everything"), time.strftime("minesweeper-backup-%Y-%m-%d")

    def write(path: str) -> None:
        _WritingDialog(stack, title, Backup(store, path), path).show()

    export_file(stack, title, name, BACKUP_TYPES, write)


class _WritingDialog(_ProgressDialog):
    """This dialog shows the progress of an export or a backup, and then whether it worked."""

    def __init__(self, stack: DialogStack, title: str, job: Export | Backup, path: str) -> None:
        super().__init__(stack, title, lambda: None)
        self._job, self._file_name = job, sanitise(os.path.basename(path))
        self._end_button = self.button(_("Stop"), self.close, default=True)
        self.status.configure(text=_("Writing {file}…").format(file=self._file_name))
        self._run(self._steps_with_report(), self._show_progress)

    def _steps_with_report(self) -> Generator[None, None, None]:
        """Run the job's steps, and then show whether it worked."""
        try:
            yield from self._job.steps()
        except formats.FileError as error:
            text = _("{file} cannot be saved.").format(file=self._file_name)
            self.status.configure(text=f"{text}\n\n{sentence(error.cause)}")
        else:
            self.status.configure(text=self._summary())

    def _summary(self) -> str:
        if isinstance(self._job, Backup):
            return self._job.summary
        count = self._job.games
        text = ngettext("Wrote {count} game to {file}.", "Wrote {count} games to {file}.", count)
        return text.format(count=format_number(count), file=self._file_name)

    def _show_progress(self, has_ended: bool) -> None:
        self.bar.configure(value=self._job.share)
        if has_ended:
            self.bar.pack_forget()
            self._end_button.configure(text=_("OK"))
