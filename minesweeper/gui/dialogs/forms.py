"""Dialogs to type in: a custom field, and the name for a best time."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import ttk

from minesweeper.controller.game.live import NewBestTime
from minesweeper.controller.input.commands import Command
from minesweeper.core.rules.field import (
    CUSTOM_HEIGHTS,
    CUSTOM_WIDTHS,
    LEVELS,
    EntryError,
    Field,
    custom_field,
    custom_mines,
)
from minesweeper.core.text.plain_text import seconds_text
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack


def ask_field(stack: DialogStack, field: Field, start: Callable[[Field], None]) -> None:
    dialog = Dialog(stack, "Custom Field")
    body, gap = dialog.body, dialog.gap
    rows = (
        ("Height", field.height, CUSTOM_HEIGHTS),
        ("Width", field.width, CUSTOM_WIDTHS),
        ("Mines", field.mines, custom_mines(field.width, field.height)),
    )
    entries, texts, limits = {}, {}, {}
    for row, (label, value, allowed) in enumerate(rows):
        texts[label] = tk.StringVar(dialog, str(value))
        entries[label] = ttk.Entry(body, width=7, textvariable=texts[label])
        limits[label] = ttk.Label(body, text=_span(allowed), style="Faint.TLabel")
        ttk.Label(body, text=f"{label}:").grid(row=row, column=0, sticky="w")
        entries[label].grid(row=row, column=1, padx=gap, pady=gap // 2)
        limits[label].grid(row=row, column=2, sticky="w")
    body.columnconfigure(2, weight=1, minsize=pixels(dialog, 110))
    # The density or a complaint, in room for two lines, so that the buttons hold still.
    remark = ttk.Label(body, wraplength=pixels(dialog, 240))
    remark.grid(row=len(rows), columnspan=3, sticky="nw", pady=(gap, 0))
    line = int(dialog.tk.call("font", "metrics", "TkDefaultFont", "-linespace"))
    body.rowconfigure(len(rows), minsize=2 * line + 2 * gap)

    def follow_typing(*_: object) -> None:
        height, width, mines = (text.get() for text in texts.values())
        words = ""
        with suppress(EntryError):
            size = custom_field(height, width, str(custom_mines(field.width, field.height).start))
            limits["Mines"].configure(text=_span(custom_mines(size.width, size.height)))
            words = _density(custom_field(height, width, mines))
        remark.configure(text=words, style="Faint.TLabel")
        for entry in entries.values():
            entry.state(["!invalid"])

    def submit() -> None:
        try:
            chosen = custom_field(*(text.get() for text in texts.values()))
        except EntryError as error:
            remark.configure(text=str(error), style="Error.TLabel")
            entries[error.label].state(["invalid"])
            entries[error.label].selection_range(0, "end")
            entries[error.label].focus_set()
        else:
            dialog.finish(lambda: start(chosen))

    def stop_following(_: object) -> None:
        for text, trace in traces:
            text.trace_remove("write", trace)

    traces = [(text, text.trace_add("write", follow_typing)) for text in texts.values()]
    remark.bind("<Destroy>", stop_following)
    follow_typing()
    dialog.button("OK", submit, default=True)
    dialog.button("Cancel", dialog.close)
    entries["Height"].selection_range(0, "end")
    dialog.show(entries["Height"])


def _span(allowed: range) -> str:
    return f"{allowed[0]} to {allowed[-1]}"


def _density(field: Field) -> str:
    share, usual = field.mines / field.area, [level.mines / level.area for level in LEVELS.values()]
    return (
        f"{share:.1%} of the cells are mines.\nBeginner has {usual[0]:.1%}, Expert {usual[-1]:.1%}."
    )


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
    # No name starts with a space, so this one is the player's next move, come late.
    entry.bind("<space>", lambda _: "break" if _is_all_selected(entry) else None)
    dialog.show_unasked(entry)


def _is_all_selected(entry: ttk.Entry) -> bool:
    whole = 0, entry.index("end")
    return (
        entry.selection_present() and (entry.index("sel.first"), entry.index("sel.last")) == whole
    )
