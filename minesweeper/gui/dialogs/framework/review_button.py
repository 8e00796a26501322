"""Let the rows of a table open the reviews of their games."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.controller.input.commands import Command
from minesweeper.core.record.record import Record
from minesweeper.core.text.plain_text import sentence
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.messages import tell
from minesweeper.gui.dialogs.framework.widgets import Table
from minesweeper.store import Store


class ReviewButton:
    """This adds a Review button to a dialog. It is greyed unless the chosen game has a replay.

    `chosen_game` returns the id of the game that is chosen now, or "" if there is none.
    """

    def __init__(
        self,
        dialog: Dialog,
        store: Store,
        review: Callable[[Record], None],
        chosen_game: Callable[[], str],
    ) -> None:
        self._dialog, self._store = dialog, store
        self._review, self._chosen_game = review, chosen_game
        self.button = dialog.button(Command.REVIEW.label, self.open)
        self.button.state(["disabled"])

    def watch(self, table: Table) -> None:
        """Follow the table's selection, and let a double click or Enter open a row's review."""
        table.bind("<<TreeviewSelect>>", lambda _event: self.refresh(), add=True)
        table.on_activate(self.open)

    def refresh(self) -> None:
        """Enable or grey the button to suit the chosen game."""
        has_replay = self._store.history.has_replay(self._chosen_game())
        self.button.state(["!disabled" if has_replay else "disabled"])

    def open(self) -> None:
        """Open the chosen game's review and close the dialog, or say why that is not possible."""
        try:
            self._review(self._store.history.replay(self._chosen_game()))
        except ValueError as error:
            tell(self._dialog.stack, Command.REVIEW.label, sentence(error))
        else:
            self._dialog.close()
