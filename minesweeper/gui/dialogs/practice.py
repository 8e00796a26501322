"""These dialogs list the lessons and the kinds of puzzle, and start the chosen one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from minesweeper.coach.puzzles.topics import Topic
from minesweeper.controller.practice.lesson import lesson_list, place_in_lessons
from minesweeper.controller.practice.results import topic_rows
from minesweeper.gui.desktop.fonts import line_height
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import Column, Table
from minesweeper.gui.dialogs.framework.wrapped_label import WrappedLabel
from minesweeper.language import _, pgettext
from minesweeper.store import Store
from minesweeper.store.ini.settings import Settings

# These samples keep the list wide enough for a note under it to fit in two lines.
_WIDEST_TITLE, _WIDEST_FIGURE = "0" * 26, "0" * 11
_NOTE_LINES = 2


def show_lessons(stack: DialogStack, settings: Settings, learn: Callable[[int], object]) -> None:
    lessons = enumerate(lesson_list(settings), 1)
    rows = [(number, title, "✓" if is_done else "") for number, (title, is_done) in lessons]
    columns = (
        Column("#", "00"),
        Column(_("Lesson"), _WIDEST_TITLE, "w"),
        Column(pgettext("lesson", "Done"), anchor="w"),
    )
    _StartDialog(stack, _("Lessons"), columns, rows, learn).show_at(place_in_lessons(settings))


def show_puzzles(stack: DialogStack, store: Store, practise: Callable[[Topic], object]) -> None:
    topics = topic_rows(store.practice)
    rows = [(topic.label, skill.share_text, skill.time_text) for topic, skill, _note in topics]
    columns = (
        Column(_("Puzzles"), _WIDEST_TITLE, "w"),
        Column(_("Solved"), _WIDEST_FIGURE),
        Column(_("Typical time"), _WIDEST_FIGURE),
    )
    title = _("Choose Puzzles")
    dialog = _StartDialog(stack, title, columns, rows, lambda at: practise(topics[at].topic))
    dialog.add_notes([row.note for row in topics])
    dialog.show_at(0)


class _StartDialog(Dialog):
    """This dialog lists things to start. A double click, Enter or the button starts one."""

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
        self.rows.on_activate(self._start_chosen)
        self.button(_("Start"), self._start_chosen, default=True)
        self.button(_("Cancel"), self.close)

    def add_notes(self, notes: Sequence[str]) -> None:
        """Show the selected row's note under the list, in an area of fixed height."""
        line = line_height(self)
        room = ttk.Frame(self.body, height=_NOTE_LINES * line + self.gap // 2)
        room.pack(fill="x", pady=(self.gap, 0))
        self.rows.update_idletasks()
        note = WrappedLabel(room, wraplength=self.rows.winfo_reqwidth())
        note.place(x=0, y=0)
        self.rows.bind(
            "<<TreeviewSelect>>", lambda _event: note.configure(text=notes[self._chosen])
        )

    def show_at(self, row: int) -> None:
        """Show the dialog with that row selected."""
        self.rows.focus(self._items[row])
        self.rows.selection_set(self._items[row])
        self.show(self.rows)

    @property
    def _chosen(self) -> int:
        return self.rows.index(self.rows.focus())

    def _start_chosen(self) -> None:
        self.finish(partial(self._start, self._chosen))
