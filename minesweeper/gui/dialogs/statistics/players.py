"""Ask which of the names in imported games are the player's own."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from minesweeper.gui.desktop.fonts import text_width
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import Column, Table, shortened
from minesweeper.gui.dialogs.framework.wrapped_label import WrappedLabel
from minesweeper.language import _, format_number, pgettext
from minesweeper.store import Store

_MOST_ROWS = 12
_WIDEST_NAME = "0" * 30


def ask_about_new_names(stack: DialogStack, store: Store, on_change: Callable[[], None]) -> None:
    """Ask about the names that the player has not answered for yet, if there are any."""
    if any(player.is_new for player in store.players.names()):
        PlayersDialog(stack, store, on_change, only_new=True).show()


class PlayersDialog(Dialog):
    """This lists names, each with a tick that a click or Space changes."""

    def __init__(
        self,
        stack: DialogStack,
        store: Store,
        on_change: Callable[[], None],
        only_new: bool = False,
    ) -> None:
        super().__init__(stack, _("Whose Games"))
        self._store, self._on_change = store, on_change
        players = [each for each in store.players.names() if each.is_new or not only_new]
        self._is_own = {each.name: each.is_own for each in players}
        question = ttk.Label(self.body, text=_("Which of these names are yours?"))
        question.configure(style="Heading.TLabel")
        question.pack(anchor="w")
        explanation = _(
            "Other people’s games can be listed and reviewed, but are in none of your records, "
            "trends or puzzles. You can change the answer later, on the Games page."
        )
        WrappedLabel(self.body, text=explanation, wraplength=pixels(self, 440)).pack(
            anchor="w", pady=(self.gap // 2, self.gap)
        )
        columns = (
            Column(_("Name"), _WIDEST_NAME, "w"),
            Column(_("Games"), "000,000"),
            Column(""),
            Column(_("Played by"), max(_owner(True), _owner(False), key=len), "w"),
        )
        self.names = Table(self.body, columns, min(max(len(players), 3), _MOST_ROWS))
        self.names.tag_configure("other", foreground=stack.palette().faint)
        self.names.pack(fill="both", expand=True)
        if len(players) > _MOST_ROWS:
            self.names.add_scrollbar()
        room = text_width(self, _WIDEST_NAME)
        self._names = {
            self.names.add((shortened(self, name, room), format_number(games))): name
            for name, games, *_answer in players
        }
        self.names.bind(
            "<ButtonRelease-1>", lambda event: self._toggle(self.names.identify_row(event.y))
        )
        self.names.bind("<space>", lambda _event: self._toggle(self.names.focus()))
        self.button(_("Tick All"), lambda: self._set_all(True), left=True)
        self.button(_("Tick None"), lambda: self._set_all(False), left=True)
        self.button(_("OK"), self._save, default=True)
        self.button(_("Cancel"), self.close)
        for row in self._names:
            self._show_answer(row)

    def show(self, focus: tk.Widget | None = None) -> None:
        super().show(focus or self.names)

    def _toggle(self, row: str) -> str:
        if row:
            self._is_own[self._names[row]] = not self._is_own[self._names[row]]
            self._show_answer(row)
        return "break"

    def _set_all(self, is_own: bool) -> None:
        for row, name in self._names.items():
            self._is_own[name] = is_own
            self._show_answer(row)

    def _show_answer(self, row: str) -> None:
        is_own = self._is_own[self._names[row]]
        self.names.set_text(row, 3, _owner(is_own))
        self.names.item(row, tags="" if is_own else "other")

    def _save(self) -> None:
        self._store.players.choose(self._is_own)
        self.finish(self._on_change)


def _owner(is_own: bool) -> str:
    label = pgettext("who played", "Me") if is_own else pgettext("who played", "Someone else")
    return f"☑ {label}" if is_own else f"☐ {label}"
