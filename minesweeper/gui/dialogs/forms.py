"""Dialogs to type in: a custom field, and the name for a best time."""

from __future__ import annotations

from collections.abc import Callable
from tkinter import ttk

from minesweeper.controller.commands import Command
from minesweeper.controller.live_game import NewBestTime
from minesweeper.core.field import (
    CUSTOM_HEIGHTS,
    CUSTOM_WIDTHS,
    EntryError,
    Field,
    custom_field,
    custom_mines,
)
from minesweeper.core.text import seconds_text
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.base import Dialog
from minesweeper.gui.dialogs.stack import DialogStack


def ask_field(stack: DialogStack, field: Field, start: Callable[[Field], None]) -> None:
    dialog = Dialog(stack, "Custom Field")
    body, gap = dialog.body, dialog.gap
    rows = (
        ("Height", field.height, f"{CUSTOM_HEIGHTS[0]} to {CUSTOM_HEIGHTS[-1]}"),
        ("Width", field.width, f"{CUSTOM_WIDTHS[0]} to {CUSTOM_WIDTHS[-1]}"),
        ("Mines", field.mines, f"{custom_mines(field.width, field.height).start} or more"),
    )
    entries = {}
    for row, (label, value, limits) in enumerate(rows):
        ttk.Label(body, text=f"{label}:").grid(row=row, column=0, sticky="w")
        entries[label] = ttk.Entry(body, width=7)
        entries[label].insert(0, str(value))
        entries[label].grid(row=row, column=1, padx=gap, pady=gap // 2)
        ttk.Label(body, text=limits, style="Faint.TLabel").grid(row=row, column=2, sticky="w")
    body.columnconfigure(2, weight=1, minsize=pixels(dialog, 90))
    complaint = ttk.Label(body, style="Error.TLabel", wraplength=pixels(dialog, 210))

    def submit() -> None:
        try:
            chosen = custom_field(*(entry.get() for entry in entries.values()))
        except EntryError as error:
            complaint.configure(text=str(error))
            complaint.grid(row=len(rows), columnspan=3, sticky="w", pady=(gap, 0))
            for label, entry in entries.items():
                entry.state(["invalid" if label == error.label else "!invalid"])
            entries[error.label].selection_range(0, "end")
            entries[error.label].focus_set()
        else:
            dialog.finish(lambda: start(chosen))

    dialog.button("OK", submit, default=True)
    dialog.button("Cancel", dialog.close)
    entries["Height"].selection_range(0, "end")
    dialog.show(entries["Height"])


def ask_name(
    stack: DialogStack,
    best: NewBestTime,
    name: str,
    keep: Callable[[str], None],
    new_game: Callable[[], None],
) -> None:
    dialog = Dialog(stack, "New Best Time", lambda: keep(entry.get()))
    praise = f"Your fastest time\non {best.table.level.title()} ({best.table.mode.label})."
    ttk.Label(dialog.body, text=f"{seconds_text(best.ms)} seconds", style="Heading.TLabel").pack()
    ttk.Label(dialog.body, text=praise, justify="center").pack(pady=dialog.gap)
    ttk.Label(dialog.body, text="Your name:", style="Faint.TLabel").pack(anchor="w")
    entry = ttk.Entry(dialog.body, width=24)
    entry.insert(0, name)
    entry.selection_range(0, "end")
    entry.pack(fill="x", pady=(dialog.gap // 2, 0))
    dialog.button("OK", dialog.close, default=True)
    dialog.bind(f"<{Command.NEW.row.keys}>", lambda _: dialog.finish(new_game))
    dialog.show(entry)
