"""Dialogs that say one thing, or ask one question."""

from __future__ import annotations

from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING

from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.base import Dialog

if TYPE_CHECKING:
    from minesweeper.gui.window import Window

_MOST_CHARACTERS = 700


def tell(
    window: Window, title: str, message: str, on_close: Callable[[], None] | None = None
) -> None:
    dialog = _saying(window, title, message, on_close)
    dialog.button("OK", dialog.close, default=True)
    dialog.show()


def confirm(window: Window, question: str, verb: str, action: Callable[[], None]) -> None:
    """Ask before destroying something. Enter alone keeps it."""
    dialog = _saying(window, "Reset", question)

    def go_ahead() -> None:
        dialog.close()
        action()

    dialog.button(verb, go_ahead)
    dialog.button("Cancel", dialog.close, default=True)
    dialog.show()


def offer_classic(window: Window) -> None:
    controller = window.controller
    question = f"{controller.too_dense}\n\nPlay a classic board instead? It may need a guess."
    dialog = _saying(window, "No Guessing", question, controller.stop_dealing)

    def accept() -> None:
        dialog.close()
        controller.deal_classic()
        window.moved(controller.play.first_click)

    dialog.button("Play Classic", accept, default=True)
    dialog.button("Cancel", dialog.close)
    dialog.show()


def _saying(
    window: Window, title: str, message: str, on_close: Callable[[], None] | None = None
) -> Dialog:
    dialog = Dialog(window, title, on_close)
    text = message[:_MOST_CHARACTERS]
    ttk.Label(dialog.body, text=text, wraplength=pixels(dialog, 360)).pack(anchor="w")
    return dialog
