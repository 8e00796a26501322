"""The lists of lessons and of puzzles, from which one is started."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from minesweeper.coach.puzzles.topics import Topic
from minesweeper.controller.practice.lesson import lesson_list, place_in_lessons
from minesweeper.controller.practice.puzzle_queue import topic_rows
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import Column, Table
from minesweeper.store import Store
from minesweeper.store.ini.settings import Settings

_LESSON_COLUMNS = (Column("#", 4), Column("Lesson", 28, "w"), Column("Done", 7, "w"))
_TOPIC_COLUMNS = (Column("Puzzles", 26, "w"), Column("Solved", 13), Column("Typical time", 14))
_NOTE_LINES = 2


def show_lessons(stack: DialogStack, settings: Settings, learn: Callable[[int], object]) -> None:
    lessons = enumerate(lesson_list(settings), 1)
    rows = [(number, title, "✓" * is_done) for number, (title, is_done) in lessons]
    _Starter(stack, "Lessons", _LESSON_COLUMNS, rows, learn).show_at(place_in_lessons(settings))


def show_puzzles(stack: DialogStack, store: Store, practise: Callable[[Topic], object]) -> None:
    topics = topic_rows(store)
    rows = [(topic.label, skill.share_text, skill.time_text) for topic, skill, _ in topics]
    dialog = _Starter(stack, "Puzzles", _TOPIC_COLUMNS, rows, lambda at: practise(topics[at].topic))
    dialog.explain([row.note for row in topics])
    dialog.show_at(0)


class _Starter(Dialog):
    """A row starts by a double click, Enter or the button."""

    def __init__(
        self,
        stack: DialogStack,
        title: str,
        columns: Sequence[Column],
        rows: Sequence[Sequence[object]],
        start: Callable[[int], object],
    ) -> None:
        super().__init__(stack, title)
        self._start = start
        self.rows = Table(self.body, columns, len(rows))
        self.rows.pack(fill="x")
        self._items = [self.rows.add(row) for row in rows]
        self.rows.bind("<Double-ButtonRelease-1>", self._on_double_click)
        self.button("Start", self._start_chosen, default=True)
        self.button("Cancel", self.close)

    def explain(self, notes: Sequence[str]) -> None:
        """Show the chosen row's note, in room that stays the same."""
        line = int(self.tk.call("font", "metrics", "TkDefaultFont", "-linespace"))
        room = ttk.Frame(self.body, height=_NOTE_LINES * line + self.gap // 2)
        room.pack(fill="x", pady=(self.gap, 0))
        self.rows.update_idletasks()
        note = ttk.Label(room, wraplength=self.rows.winfo_reqwidth())
        note.place(x=0, y=0)
        self.rows.bind("<<TreeviewSelect>>", lambda _: note.configure(text=notes[self._chosen]))

    def show_at(self, row: int) -> None:
        self.rows.focus(self._items[row])
        self.rows.selection_set(self._items[row])
        self.show(self.rows)

    @property
    def _chosen(self) -> int:
        return self.rows.index(self.rows.focus())

    def _start_chosen(self) -> None:
        self.finish(partial(self._start, self._chosen))

    def _on_double_click(self, event: tk.Event[ttk.Treeview]) -> None:
        if self.rows.identify_row(event.y):
            self._start_chosen()
