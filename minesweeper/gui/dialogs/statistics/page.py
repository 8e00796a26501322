"""Define the base class of Statistics' pages, and what a page may ask of the dialog."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Protocol, TypeVar

from minesweeper.coach.puzzles.topics import Topic
from minesweeper.coach.statistics.findings import Example
from minesweeper.controller.review.series import GameToReview
from minesweeper.controller.statistics.selection import Selection
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.framework.widgets import FlowRow
from minesweeper.store import Store

PageState = TypeVar("PageState")


class PageHost(Protocol):
    """This is the dialog, as a page sees it."""

    stack: DialogStack
    store: Store
    filter_row: FlowRow  # The parent of a page's own filters.

    def refresh(self) -> None:
        """Fill the page again, because one of its filters or the history has changed."""

    def kept_state(self, kind: type[PageState]) -> PageState:
        """Return a page's state, which is kept during a review. It is made at first use."""

    def review(
        self,
        games: Sequence[GameToReview],
        first: int = 0,
        on_return: Callable[[int], None] | None = None,
    ) -> None:
        """Review games, and then come back. `on_return` first gets the index of the last shown."""

    def reset(self) -> None:
        """Erase the statistics and the past games."""

    def practise(self, topic: Topic) -> None:
        """Close the dialog and start puzzles."""


class Page(ttk.Frame):
    """This is the base class of the pages. A page computes nothing: it draws a model.

    Build the page in `content_frame`, which a message covers while the page is empty. What is put
    in `footer` stays in sight.
    """

    title: str  # This is marked with NP_("statistics page", ...), and translated where it is shown.
    uses_field = True  # Whether the page shows the filters for field, mode and period.
    uses_period = True  # Whether the one for the period can be changed.

    def __init__(self, master: tk.Misc, host: PageHost) -> None:
        super().__init__(master)
        self.host, self.palette, self.gap = host, host.stack.palette(), pixels(master, 8)
        self.filters: list[tk.Widget] = []  # They are shown after the dialog's own.
        # While this is set, the page is filled again as games are analysed.
        self.is_waiting = False
        self.area, self.footer = ttk.Frame(self), ttk.Frame(self)
        self.footer.pack(side="bottom", fill="x")
        self.area.pack(fill="both", expand=True)
        self.content_frame = ttk.Frame(self.area)
        self.build()

    @staticmethod
    def least_width(widget: tk.Misc) -> int:
        """Return the width that the page needs, if it has text that cannot wrap."""
        return 0

    def build(self) -> None:
        """Create the page's widgets."""
        raise NotImplementedError

    def fill(self, selection: Selection) -> bool:
        """Show the figures of these games, and return whether there was anything to show."""
        raise NotImplementedError

    def empty_text(self) -> str:
        """Say why the page is empty, or return "" to let the dialog say where the games are."""
        return ""

    def resume(self) -> tk.Widget | None:
        """Go back to where the player left for a review, and return what takes the keyboard."""
        return None

    def show_content(self, is_shown: bool) -> None:
        """Show the content, or take it out of the way of the pointer and of Tab."""
        if is_shown:
            self.content_frame.place(relwidth=1, relheight=1)
        else:
            self.content_frame.place_forget()

    def past_game(self, game_id: str) -> GameToReview:
        """Return a game of the history, to pass to `host.review`."""
        history = self.host.store.history
        return GameToReview(lambda: history.replay(game_id))

    def review_game(self, game_id: str) -> None:
        self.review_games([game_id], 0)

    def review_games(
        self, game_ids: Sequence[str], first: int, on_return: Callable[[int], None] | None = None
    ) -> None:
        self.host.review([self.past_game(each) for each in game_ids], first, on_return)

    def review_examples(self, examples: Sequence[Example]) -> None:
        """Review examples from the player's own games, each at its move or its part of the time."""
        self.host.review(
            [
                self.past_game(each.game_id)._replace(move=each.move, part=each.part)
                for each in examples
            ]
        )
