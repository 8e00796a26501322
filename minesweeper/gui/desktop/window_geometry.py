"""The window's size and place: fitted to the field, zoomed, and kept on the screen."""

from __future__ import annotations

import re
import tkinter as tk
from contextlib import suppress

from minesweeper.core.rules.field import Field
from minesweeper.gui.desktop.system import Area, is_x11, pixels, work_area
from minesweeper.gui.playfield import MIN_CELL, Playfield
from minesweeper.store.ini.settings import Settings

_WINMINE_CELL = 16
_ZOOM_STEPS = (8, 10, 12, 14, 16, 20, 24, 28, 32, 36, 40, 48, 56, 64, 80, 96, 128, 160, 192)
# At 96 dpi: the borders, and all that is above and below the playfield, with a task bar.
_BORDERS, _BARS = 16, 170
_MENU_BAR_WIDTH = 150
# A window manager reports a drag, or a return from maximised, in many steps.
_QUIET_MS = 150


def comfortable_cell(screen_height: int) -> int:
    """32 px on a full HD screen, and in proportion on others."""
    return max(24, round(screen_height / 270) * 8)


class Placement:
    """The playfield asks for a size and Tk fits the window around it. A window of any other size
    than it asked for has been dragged by the player.
    """

    def __init__(
        self, root: tk.Tk, playfield: Playfield, settings: Settings, zoom: int | None
    ) -> None:
        self._root = root
        self._playfield = playfield
        self._settings = settings
        self._is_x11 = is_x11(root)
        self._field = Field(0, 0, 0)
        self._shape = 0, 0
        self._is_shown = False
        # What the player wants. A small screen may give less, without changing these.
        percent = zoom or settings.zoom
        self._cell = round(percent * _WINMINE_CELL / 100) if percent else self._default_cell()
        self._size = 1, 1
        self._zoom = settings.zoom
        self._place = settings.window_x or 0, settings.window_y or 0
        self._actual_place = self._place
        self._was_maximised = settings.maximised and zoom is None
        self._fitting: str | None = None
        self._quiet: str | None = None
        root.bind("<Configure>", self._on_configure, add="+")

    @property
    def is_maximised(self) -> bool:
        if self._root.attributes("-fullscreen"):
            return True
        if self._is_x11:
            return bool(self._root.attributes("-zoomed"))
        return self._root.state() == "zoomed"

    def check(self, field: Field) -> None:
        (width, height), (room_x, room_y) = self._playfield.size_for(field, MIN_CELL), self._room()
        if width > room_x or height > room_y:
            raise ValueError(
                f"a {field.width}x{field.height} board does not fit this screen, even at "
                f"{MIN_CELL} pixels a cell; the terminal game (--terminal) can scroll it"
            )

    def follow(self, field: Field) -> None:
        """Fit the window to a field, in the playfield's look, unless it has that size already."""
        shape = self._playfield.size_for(field, _WINMINE_CELL)
        if (field[:2], shape) != (self._field[:2], self._shape):
            # A new look has altered the cell size, which must not pass for the player's doing.
            if self._playfield.size_for(self._field, _WINMINE_CELL) == self._shape:
                self._notice_player()
            self._field, self._shape = field, shape
            self._fit()

    def show(self) -> None:
        """Put the window on the screen for the first time: where it last was, or centred."""
        root, settings = self._root, self._settings
        root.update_idletasks()
        area = self._area()
        width = root.winfo_reqwidth() + pixels(root, _BORDERS)
        height = root.winfo_reqheight() + pixels(root, 56)  # The bars are not there to measure yet.
        if settings.window_x is None or settings.window_y is None:
            self._place = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
        self._place = area.holding(*self._place, width, height)
        self._move_to(self._place)
        if self._was_maximised:
            self._set_maximised(True)
        root.deiconify()
        self._is_shown = True

    def keep_board_size(self) -> None:
        """Make the window, not the board, give way when what is under the board changes height."""
        if self._is_free and not self._is_dragged:
            self._notice_player()
            self._let_contents_decide()

    def can_zoom(self, direction: int) -> bool:
        return self._next_cell(direction) is not None

    def zoom(self, direction: int) -> None:
        """One step in or out, or for 0 back to the size that suits the screen."""
        self._notice_player()
        self._cell = self._next_cell(direction) or self._cell
        self._zoom = _percent(self._cell) if direction else None
        if self.is_maximised:
            self._was_maximised = True
            self._set_maximised(False)
        self._fit()
        self.save()

    def save(self) -> None:
        self._notice_player()
        wanted = self._zoom, *self._place, self.is_maximised
        kept = self._settings
        if wanted != (kept.zoom, kept.window_x, kept.window_y, kept.maximised):
            with kept.batch():
                kept.zoom, kept.window_x, kept.window_y, kept.maximised = wanted

    @property
    def _is_free(self) -> bool:
        """Whether the window is on show at a size that is ours, or the player's, to choose."""
        normal = self._is_shown and self._root.state() == "normal"
        return normal and not self._was_maximised and not self.is_maximised

    @property
    def _is_dragged(self) -> bool:
        root = self._root
        asked = root.winfo_reqwidth(), root.winfo_reqheight()
        return not self._fitting and (root.winfo_width(), root.winfo_height()) != asked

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
        return self._playfield.cell_size_for(self._field, *self._room())

    def _fit(self) -> None:
        self._size = self._playfield.size_for(
            self._field, max(MIN_CELL, min(self._cell, self._largest_cell()))
        )
        self._ask_for(self._size)
        width, height = self._playfield.size_for(self._field, MIN_CELL)
        self._root.minsize(max(width, _MENU_BAR_WIDTH), height)
        if self._is_free:
            self._let_contents_decide()

    def _ask_for(self, size: tuple[int, int]) -> None:
        if size != (self._playfield.winfo_reqwidth(), self._playfield.winfo_reqheight()):
            self._playfield.configure(width=size[0], height=size[1])

    def _let_contents_decide(self) -> None:
        self._root.geometry("")
        if self._fitting is None:
            self._fitting = self._root.after_idle(self._stay_on_screen)

    def _stay_on_screen(self) -> None:
        root, area = self._root, self._area()
        try:
            root.update_idletasks()
            if not self._is_free:
                return
            border = max(0, root.winfo_rootx() - self._reported_place()[0])
            bars = max(0, root.winfo_rooty() - self._reported_place()[1]) + border
            around = bars + root.winfo_reqheight() - self._playfield.winfo_reqheight()
            least = self._playfield.size_for(self._field, MIN_CELL)[1]
            height = max(min(self._size[1], area.height - around), least)
            self._ask_for((self._size[0], height))
            place = area.holding(*self._place, root.winfo_reqwidth() + 2 * border, height + around)
            if place != self._actual_place:
                self._move_to(place)
            root.update_idletasks()
        finally:
            self._fitting = None

    def _on_configure(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self._root and self._is_shown:
            if self._quiet is not None:
                self._root.after_cancel(self._quiet)
            self._quiet = self._root.after(_QUIET_MS, self._on_quiet)

    def _on_quiet(self) -> None:
        self._quiet = None
        if self._root.state() == "iconic":
            return
        was_maximised, self._was_maximised = self._was_maximised, self.is_maximised
        if was_maximised and not self._was_maximised:
            # The field or the zoom may have changed meanwhile.
            self._actual_place = self._reported_place()
            self._let_contents_decide()
        if self._notice_player() or was_maximised != self._was_maximised:
            self.save()

    def _notice_player(self) -> bool:
        """Take any size or place that the player has dragged the window to. True if so."""
        if not self._is_free or self._fitting or not self._root.winfo_ismapped():
            return False
        playfield, dragged = self._playfield, self._is_dragged
        if dragged:
            if playfield.cell_size != self._playfield.cell_size_for(self._field, *self._size):
                self._cell = playfield.cell_size
                self._zoom = _percent(self._cell)
            self._size = playfield.winfo_width(), playfield.winfo_height()
            self._ask_for(self._size)
        moved = self._reported_place() != self._actual_place
        if moved:
            self._place = self._actual_place = self._reported_place()
        return dragged or moved

    def _reported_place(self) -> tuple[int, int]:
        """The corner of the window's frame."""
        place = re.search(r"\+(-?\d+)\+(-?\d+)$", self._root.geometry())
        return (int(place[1]), int(place[2])) if place else self._actual_place

    def _move_to(self, place: tuple[int, int]) -> None:
        self._actual_place = place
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


def _percent(cell: int) -> int:
    return round(cell * 100 / _WINMINE_CELL)
