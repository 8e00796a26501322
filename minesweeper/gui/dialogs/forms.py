"""These dialogs ask the player to type a custom field, or a name for a best time."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import ttk

from minesweeper.controller.game.live import NewBestTime
from minesweeper.controller.input.commands import Command
from minesweeper.controller.player_name import name_label, stored_name
from minesweeper.core.rules.field import (
    CUSTOM_HEIGHTS,
    CUSTOM_WIDTHS,
    LEVELS,
    EntryError,
    Field,
    custom_field,
    custom_mines,
    level_label,
)
from minesweeper.gui.desktop.fonts import line_height
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import follow_text
from minesweeper.gui.dialogs.framework.wrapped_label import WrappedLabel
from minesweeper.language import _, format_number, format_time, translate


def ask_field(stack: DialogStack, field: Field, start: Callable[[Field], None]) -> None:
    """Show the Custom Field form, filled in with `field`. `start` gets the new field."""
    dialog = Dialog(stack, _("Custom Field"))
    body, gap = dialog.body, dialog.gap
    rows = (
        ("height", _("Height:"), field.height, CUSTOM_HEIGHTS),
        ("width", _("Width:"), field.width, CUSTOM_WIDTHS),
        ("mines", _("Mines:"), field.mines, custom_mines(field.width, field.height)),
    )
    entries, texts, limits = {}, {}, {}
    for row, (name, label, value, allowed) in enumerate(rows):
        texts[name] = tk.StringVar(dialog, str(value))
        entries[name] = ttk.Entry(body, width=7, textvariable=texts[name])
        limits[name] = ttk.Label(body, text=_range_text(allowed), style="Faint.TLabel")
        ttk.Label(body, text=label).grid(row=row, column=0, sticky="w")
        entries[name].grid(row=row, column=1, padx=gap, pady=gap // 2)
        limits[name].grid(row=row, column=2, sticky="w")
    body.columnconfigure(2, weight=1, minsize=pixels(dialog, 110))
    # This shows the density or an error. It always has two lines, so the buttons never move.
    remark = WrappedLabel(body, wraplength=pixels(dialog, 240))
    remark.grid(row=len(rows), columnspan=3, sticky="nw", pady=(gap, 0))
    line = line_height(dialog)
    body.rowconfigure(len(rows), minsize=2 * line + 2 * gap)

    def follow_typing() -> None:
        height, width, mines = (text.get() for text in texts.values())
        words = ""
        with suppress(EntryError):
            size = custom_field(height, width, str(custom_mines(field.width, field.height).start))
            limits["mines"].configure(text=_range_text(custom_mines(size.width, size.height)))
            words = _density_text(custom_field(height, width, mines))
        remark.configure(text=words, style="Faint.TLabel")
        for entry in entries.values():
            entry.state(["!invalid"])

    def submit() -> None:
        try:
            chosen = custom_field(*(text.get() for text in texts.values()))
        except EntryError as error:
            remark.configure(text=translate(error), style="Error.TLabel")
            entries[error.entry].state(["invalid"])
            entries[error.entry].selection_range(0, "end")
            entries[error.entry].focus_set()
        else:
            dialog.finish(lambda: start(chosen))

    for name, entry in entries.items():
        follow_text(entry, texts[name], follow_typing)
    follow_typing()
    dialog.button(_("OK"), submit, default=True)
    dialog.button(_("Cancel"), dialog.close)
    entries["height"].selection_range(0, "end")
    dialog.show(entries["height"])


def _range_text(allowed: range) -> str:
    return _("{lowest} to {highest}").format(lowest=allowed[0], highest=allowed[-1])


def _density_text(field: Field) -> str:
    """Say how dense the field's mines are, compared with Beginner and Expert."""

    def percent(of: Field) -> str:
        return format_number(100 * of.mines / of.area, 1)

    # Translators: The fields are numbers with one decimal, such as 12.3.
    template = _("{share}% of the cells are mines.\nBeginner has {beginner}%, Expert {expert}%.")
    return template.format(
        share=percent(field), beginner=percent(LEVELS["beginner"]), expert=percent(LEVELS["expert"])
    )


def ask_name(
    stack: DialogStack,
    best: NewBestTime,
    name: str,
    keep: Callable[[str], None],
    new_game: Callable[[], None],
) -> None:
    """Announce a best time and ask for a name. `keep` gets it however the dialog is closed."""
    dialog = Dialog(stack, _("New Best Time"), lambda: keep(stored_name(entry.get())))
    praise = _("Your fastest time\non {level} ({mode}).").format(
        level=level_label(best.category.level), mode=best.category.mode.label
    )
    time = _("{seconds} seconds").format(seconds=format_time(best.ms, unit=False))
    ttk.Label(dialog.body, text=time, style="Heading.TLabel").pack()
    ttk.Label(dialog.body, text=praise, justify="center").pack(pady=dialog.gap)
    ttk.Label(dialog.body, text=_("Your name:"), style="Faint.TLabel").pack(anchor="w")
    entry = ttk.Entry(dialog.body, width=24)
    entry.insert(0, name_label(name))
    entry.selection_range(0, "end")
    entry.pack(fill="x", pady=(dialog.gap // 2, 0))
    dialog.button(_("OK"), dialog.close, default=True)
    dialog.bind(f"<{Command.NEW.spec.keys}>", lambda _event: dialog.finish(new_game))
    # No name starts with a space, so a space here was meant for the board.
    entry.bind("<space>", lambda _event: "break" if _is_all_selected(entry) else None)
    dialog.show_unasked(entry)


def _is_all_selected(entry: ttk.Entry) -> bool:
    whole = 0, entry.index("end")
    return (
        entry.selection_present() and (entry.index("sel.first"), entry.index("sel.last")) == whole
    )
