"""Let a dialog open the reviews of its games, and come back afterwards."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from minesweeper.controller.controller import Controller
from minesweeper.controller.input.commands import Command
from minesweeper.controller.preparing import prepare
from minesweeper.controller.review.series import GameToReview, SeriesActivity
from minesweeper.core.text.plain_text import sentence
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.messages import tell


def review_and_return(
    dialog: Dialog,
    controller: Controller,
    games: Sequence[GameToReview],
    first: int,
    come_back: Callable[[int], object],
) -> None:
    """Close the dialog and review `games[first]`, or say why that is not possible.

    The review can step through the games. When the player closes it, `come_back` gets the index of
    the game shown last, and should open the dialog again.
    """
    wanted = games[first]

    def reopen(index: int) -> None:
        # The window first takes back its own size and colours, which the dialog is built from.
        dialog.stack.on_closed()
        come_back(index)

    def build_review() -> SeriesActivity:
        # A review skips a game that it cannot show, but this is the one that was asked for.
        if record := wanted.load():
            controller.check_fit(record.board.field)
        return SeriesActivity(controller, games, first, reopen)

    try:
        prepare(controller, build_review, controller.push)
    except ValueError as error:
        tell(dialog.stack, Command.REVIEW.label, sentence(error))
    else:
        dialog.close()
