"""Dialogs that say one thing, or ask one question."""

from __future__ import annotations

from collections.abc import Callable
from tkinter import ttk

from minesweeper.controller.activity import Question
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack

_MOST_CHARACTERS = 700


def tell(
    stack: DialogStack, title: str, message: str, on_close: Callable[[], object] | None = None
) -> None:
    dialog = _saying(stack, title, message, on_close)
    dialog.button("OK", dialog.close, default=True)
    dialog.show()


def confirm(stack: DialogStack, question: str, verb: str, action: Callable[[], None]) -> None:
    """Ask before destroying something. Enter alone keeps it."""
    dialog = _saying(stack, "Reset", question)
    dialog.button(verb, lambda: dialog.finish(action))
    dialog.button("Cancel", dialog.close, default=True)
    dialog.show()


def ask(stack: DialogStack, question: Question) -> None:
    dialog = _saying(stack, question.title, question.text, question.decline)
    dialog.button(question.accept_label, lambda: dialog.finish(question.accept), default=True)
    dialog.button("Cancel", dialog.close)
    dialog.show_unasked()


def _saying(
    stack: DialogStack, title: str, message: str, on_close: Callable[[], object] | None = None
) -> Dialog:
    dialog = Dialog(stack, title, on_close)
    text = message[:_MOST_CHARACTERS]
    ttk.Label(dialog.body, text=text, wraplength=pixels(dialog, 360)).pack(anchor="w")
    return dialog
