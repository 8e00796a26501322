"""These dialogs show one message, or ask one question."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.controller.activity import Question
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.wrapped_label import WrappedLabel
from minesweeper.language import _

_MOST_CHARACTERS = 700


def tell(
    stack: DialogStack, title: str, message: str, on_close: Callable[[], object] | None = None
) -> None:
    """Show a message with an OK button."""
    dialog = _message_dialog(stack, title, message, on_close)
    dialog.button(_("OK"), dialog.close, default=True)
    dialog.show()


def confirm(
    stack: DialogStack, question: str, verb: str, action: Callable[[], None], title: str = ""
) -> None:
    """Ask before destroying something. `verb` labels the button that does it; Enter cancels."""
    dialog = _message_dialog(stack, title or _("Reset"), question)
    dialog.button(verb, lambda: dialog.finish(action))
    dialog.button(_("Cancel"), dialog.close, default=True)
    dialog.show()


def ask(stack: DialogStack, question: Question) -> None:
    """Show a question that the game has raised by itself. Closing the dialog declines it."""
    dialog = _message_dialog(stack, question.title, question.text, question.decline)
    dialog.button(question.accept_label, lambda: dialog.finish(question.accept), default=True)
    dialog.button(_("Cancel"), dialog.close)
    dialog.show_unasked()


def _message_dialog(
    stack: DialogStack, title: str, message: str, on_close: Callable[[], object] | None = None
) -> Dialog:
    dialog = Dialog(stack, title, on_close)
    text = message[:_MOST_CHARACTERS]
    WrappedLabel(dialog.body, text=text, wraplength=pixels(dialog, 360)).pack(anchor="w")
    return dialog
