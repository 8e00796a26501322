"""The dialogs, as functions of the window. Each loads on first use, which keeps start-up quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from minesweeper.gui.dialogs.best_times import show_best_times as show_best_times
    from minesweeper.gui.dialogs.files import choose_picture as choose_picture
    from minesweeper.gui.dialogs.files import open_file as open_file
    from minesweeper.gui.dialogs.files import save_file as save_file
    from minesweeper.gui.dialogs.forms import ask_field as ask_field
    from minesweeper.gui.dialogs.forms import ask_name as ask_name
    from minesweeper.gui.dialogs.help_pages import show_about as show_about
    from minesweeper.gui.dialogs.help_pages import show_how_to_play as show_how_to_play
    from minesweeper.gui.dialogs.messages import offer_classic as offer_classic
    from minesweeper.gui.dialogs.messages import tell as tell
    from minesweeper.gui.dialogs.statistics import show_statistics as show_statistics
else:
    _MODULES = {
        "show_best_times": "best_times",
        "show_statistics": "statistics",
        **dict.fromkeys(("choose_picture", "open_file", "save_file"), "files"),
        **dict.fromkeys(("ask_field", "ask_name"), "forms"),
        **dict.fromkeys(("show_about", "show_how_to_play"), "help_pages"),
        **dict.fromkeys(("offer_classic", "tell"), "messages"),
    }

    def __getattr__(name):
        from importlib import import_module

        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
