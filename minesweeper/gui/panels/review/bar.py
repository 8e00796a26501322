"""This module draws the bar under a review's board: the timeline and the buttons."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.review.model import ReviewModel
from minesweeper.gui.desktop.fonts import BUTTON_FONT, text_width
from minesweeper.gui.panels.buttons import GAP, ButtonSet, button_states, in_rows, row_width
from minesweeper.gui.panels.review.graph import MARGIN, TimelineGraph
from minesweeper.gui.panels.review.symbols import PAUSE, playback_icon
from minesweeper.gui.panels.zoom import text_zoom, zoomed
from minesweeper.gui.theme.palette import Palette

_SYMBOLS = {Command.STEP_BACK: "|<", Command.RUN: ">", Command.STEP_ON: ">|"}
_PLAYBACK = (*_SYMBOLS, Command.NEXT_SPEED, Command.PATH)
_WIDEST_SPEED = "1/4×"


class TimelineBar(tk.Frame):
    """This bar is as wide as the board. Where that is narrow, its buttons take several rows."""

    def __init__(
        self,
        board: tk.Misc,
        keys: Keymap,
        run: Callable[[Command], object],
        refresh: Callable[[], None],
    ) -> None:
        super().__init__(board.master, width=1, height=1)
        self._board, self._keys = board, keys
        self.graph = TimelineGraph(self, refresh)
        self._buttons = ButtonSet(self, keys, run)
        self._buttons_height = 0
        self._drawn: tuple[object, ...] = ()
        self._icons: dict[Command, tk.PhotoImage] = {}
        self.bind("<Configure>", lambda _event: refresh())
        self.bind("<Destroy>", lambda _event: self._icons.clear())

    @property
    def least_height(self) -> int:
        return self.graph.least_height + self._buttons_height

    def show(self, model: ReviewModel, actions: Actions, palette: Palette, note: str) -> None:
        """Bring the timeline and the buttons up to date."""
        self.graph.show(model, palette, note)
        commands = (*_PLAYBACK, *model.buttons)
        # The window is sized for the buttons' rows before the bar has a width of its own.
        width = self.winfo_width() if self.winfo_width() > 1 else self._board.winfo_reqwidth()
        sizes = width, self.winfo_height(), self.graph.most_height, text_zoom(self)
        drawn = (
            button_states(commands, actions, self._keys),
            self._buttons.height,
            sizes,
            palette,
            model.timeline.running,
        )
        if drawn != self._drawn:
            self._drawn = drawn
            self.configure(background=palette.ground)
            self._buttons.show(commands, actions)
            symbols = _SYMBOLS | ({Command.RUN: PAUSE} if model.timeline.running else {})
            for command, shapes in symbols.items():
                icon = playback_icon(self, shapes, palette.text)
                self._buttons.buttons[command].configure(image=icon)
                self._icons[command] = icon
            self._lay_out(model.buttons, width)

    def _lay_out(self, others: tuple[Command, ...], width: int) -> None:
        """Put the playback buttons on the left and the others on the right, or else below them."""
        margin, gap, height = zoomed(self, MARGIN), zoomed(self, GAP), self._buttons.height
        room = width - 2 * margin
        right = {command: self._buttons.width(command, room) for command in others}
        if self.graph.is_cramped and row_width(right, gap) > room:
            right = {command: self._buttons.width_without_key(command) for command in others}
        left = self._playback_widths(room, gap, right)
        spare = room - row_width(left | right, gap)
        upper = [left | right] if spare >= 0 else in_rows(left, room, gap)
        lower = [] if spare >= 0 else in_rows(right, room, gap)
        step = height + gap
        self._buttons_height = len(upper + lower) * step - gap + margin
        # Under a small board there is height to spare. The playback buttons then stay with the
        # timeline, and the others at the foot of the window.
        graph_height = min(self.winfo_height() - self._buttons_height, self.graph.most_height)
        self.graph.place(relwidth=1, height=max(graph_height, self.graph.least_height))
        foot = self.winfo_height() - self._buttons_height
        for number, row in enumerate(upper + lower):
            is_playback = bool(lower) and number < len(upper)
            x, y = margin, (graph_height if is_playback else foot) + number * step
            # Several rows look tidier if each is filled.
            extra = (room - row_width(row, gap)) // len(row) if lower else 0
            for command, button_width in row.items():
                if command is others[0] and spare > 0:
                    x += spare
                button = self._buttons.buttons[command]
                button.place(x=x, y=y, width=button_width + extra, height=height)
                x += button_width + extra + gap

    def _playback_widths(
        self, room: int, gap: int, others: dict[Command, int]
    ) -> dict[Command, int]:
        """Return the playback buttons' widths, and show their keys if there is room for them.

        The three buttons with symbols must stay in one row. Where the screen has no height to
        spare, the keys must not cost another row either. A tip shows a key that is left out.
        """
        buttons = self._buttons.buttons
        bare = dict.fromkeys(_SYMBOLS, zoomed(self, 32))
        bare[Command.NEXT_SPEED] = text_width(self, _WIDEST_SPEED, BUTTON_FONT) + zoomed(self, 10)
        keyed = {command: width + buttons[command].key_width for command, width in bare.items()}
        path = {Command.PATH: self._buttons.width(Command.PATH, room)}
        symbols = {command: keyed[command] for command in _SYMBOLS}
        one_row = keyed | path | others if self.graph.is_cramped else symbols
        has_keys = row_width(one_row, gap) <= room
        for command in bare:
            buttons[command].show_key(has_keys, zoomed(self, 3) if has_keys else 0)
        return (keyed if has_keys else bare) | path
