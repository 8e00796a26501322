"""The window's size and place: fitted to the field, zoomed, and kept on the screen."""

from __future__ import annotations

import re
import tkinter as tk
from contextlib import suppress

from minesweeper.core.field import Field
from minesweeper.gui.desktop import Area, pixels, work_area
from minesweeper.gui.playfield import MIN_CELL, Playfield, cell_size_for, size_for
from minesweeper.store import Store

_WINMINE_CELL = 16
_ZOOM_STEPS = (8, 10, 12, 14, 16, 20, 24, 28, 32, 36, 40, 48, 56, 64, 80, 96, 128, 160, 192)
# At 96 dpi: the borders, and the title bar with the menu bar and a strip of a few lines.
_BORDERS, _BARS = 16, 130


def comfortable_cell(screen_height: int) -> int:
    """32 px on a full HD screen, and in proportion on others."""
    return max(24, round(screen_height / 270) * 8)


class Placement:
    def __init__(self, root: tk.Tk, playfield: Playfield, store: Store, zoom: int | None) -> None:
        self._root = root
        self._playfield = playfield
        self._store = store
        self._is_x11 = root.tk.call("tk", "windowingsystem") == "x11"
        self._field = Field(0, 0, 0)
        self._is_shown = False
        self._place = store.settings.window_x or 0, store.settings.window_y or 0
        percent = zoom or store.settings.zoom
        # The size that the player wants. A large field gets less, without changing this.
        self._cell = round(percent * _WINMINE_CELL / 100) if percent else self._default_cell()
        self._zoom = store.settings.zoom
        self._maximise = store.settings.maximised and zoom is None
        self._settling: str | None = None
        root.bind("<Configure>", self._on_configure, add="+")

    @property
    def is_maximised(self) -> bool:
        if self._root.attributes("-fullscreen"):
            return True
        if self._is_x11:
            return bool(self._root.attributes("-zoomed"))
        return self._root.state() == "zoomed"

    def fits(self, field: Field) -> bool:
        (width, height), (room_x, room_y) = size_for(field, MIN_CELL), self._room()
        return width <= room_x and height <= room_y

    def check(self, field: Field) -> None:
        if not self.fits(field):
            raise ValueError(
                f"a {field.width}x{field.height} board does not fit this screen, even at "
                f"{MIN_CELL} pixels a cell; the terminal game (--terminal) can scroll it"
            )

    def follow(self, field: Field) -> None:
        """Fit the window to a field, unless it has that size already."""
        if field[:2] != self._field[:2]:
            self._take_dragged_size()
            self._field = field
            self._fit()

    def show(self) -> None:
        """Put the window on the screen for the first time: where it last was, or centred."""
        root, settings = self._root, self._store.settings
        root.update_idletasks()
        area, (width, height) = self._area(), self._outer_size()
        if settings.window_x is None or settings.window_y is None:
            self._place = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
        self._move_to(area.holding(*self._place, width, height))
        if self._maximise:
            self._set_maximised(True)
        root.deiconify()
        self._is_shown = True

    def keep_board_size(self) -> None:
        """Make the window, not the board, give way when what is under the board changes height."""
        if self._is_shown and not self.is_maximised:
            self._take_dragged_size()
            self._let_contents_decide()

    def can_zoom(self, direction: int) -> bool:
        return self._next_cell(direction) is not None

    def zoom(self, direction: int) -> None:
        """One step in or out, or for 0 back to the size that suits the screen."""
        self._cell = self._next_cell(direction) or self._cell
        self._zoom = _percent(self._cell) if direction else None
        self._set_maximised(False)
        self._fit()

    def save(self) -> None:
        self._take_dragged_size()
        x, y = self._place
        wanted = {"zoom": self._zoom, "window_x": x, "window_y": y, "maximised": self.is_maximised}
        settings = self._store.settings
        if changes := {key: new for key, new in wanted.items() if getattr(settings, key) != new}:
            self._store.remember(**changes)

    def _default_cell(self) -> int:
        return comfortable_cell(self._root.winfo_screenheight())

    def _next_cell(self, direction: int) -> int | None:
        now, largest = self._playfield.cell_size, self._largest_cell()
        if direction > 0:
            return min((s for s in (*_ZOOM_STEPS, largest) if now < s <= largest), default=None)
        if direction < 0:
            return max((step for step in _ZOOM_STEPS if step < now), default=None)
        return self._default_cell()

    def _largest_cell(self) -> int:
        return cell_size_for(self._field, *self._room())

    def _fit(self) -> None:
        width, height = size_for(self._field, max(MIN_CELL, min(self._cell, self._largest_cell())))
        self._playfield.configure(width=width, height=height)
        least_width, least_height = size_for(self._field, MIN_CELL)
        self._root.minsize(least_width, least_height + pixels(self._root, 50))
        self._let_contents_decide()

    def _let_contents_decide(self) -> None:
        self._root.geometry("")
        if self._is_shown and self._settling is None:
            self._settling = self._root.after_idle(self._stay_on_screen)

    def _stay_on_screen(self) -> None:
        self._root.update_idletasks()
        self._settling = None
        if not self.is_maximised:
            place = self._area().holding(*self._place, *self._outer_size())
            if place != self._place:
                self._move_to(place)

    def _take_dragged_size(self) -> None:
        """If the player has resized the window, that is now the zoom."""
        playfield = self._playfield
        if not self._is_shown or self._settling or self.is_maximised:
            return
        size = playfield.winfo_width(), playfield.winfo_height()
        asked = playfield.winfo_reqwidth(), playfield.winfo_reqheight()
        if size != asked and size != (1, 1):
            if playfield.cell_size != cell_size_for(self._field, *asked):
                self._cell = playfield.cell_size
                self._zoom = _percent(self._cell)
            playfield.configure(width=size[0], height=size[1])

    def _on_configure(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self._root and self._is_shown and self._root.state() == "normal":
            place = re.search(r"\+(-?\d+)\+(-?\d+)$", self._root.geometry())
            if place and not self.is_maximised:
                self._place = int(place[1]), int(place[2])

    def _move_to(self, place: tuple[int, int]) -> None:
        self._place = place
        self._root.geometry(f"+{place[0]}+{place[1]}")

    def _set_maximised(self, wanted: bool) -> None:
        with suppress(tk.TclError):
            if self._is_x11:
                self._root.attributes("-zoomed", wanted)
            else:
                self._root.state("zoomed" if wanted else "normal")

    def _area(self) -> Area:
        return work_area(self._root, *self._place)

    def _room(self) -> tuple[int, int]:
        area = self._area()
        return area.width - pixels(self._root, _BORDERS), area.height - pixels(self._root, _BARS)

    def _outer_size(self) -> tuple[int, int]:
        root = self._root
        title_and_menu = pixels(root, 56)
        return root.winfo_reqwidth() + pixels(
            root, _BORDERS
        ), root.winfo_reqheight() + title_and_menu


def _percent(cell: int) -> int:
    return round(cell * 100 / _WINMINE_CELL)
