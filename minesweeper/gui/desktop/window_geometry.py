"""This module sizes the window to its field and zoom, and keeps it on the screen."""

from __future__ import annotations

import re
import tkinter as tk
from contextlib import suppress

from minesweeper.core.rules.field import Field
from minesweeper.gui.desktop.system import Area, is_x11, pixels, work_area
from minesweeper.gui.playfield import MIN_CELL, Playfield
from minesweeper.language import Message
from minesweeper.store.ini.settings import Settings

_WINMINE_CELL = 16
_FULL_HD = 1080
_ZOOM_STEPS = (8, 10, 12, 14, 16, 20, 24, 28, 32, 36, 40, 48, 56, 64, 80, 96, 128, 160, 192)
# These are estimates, in pixels at 96 dpi.
_BORDERS = 16  # The window's left and right borders together.
_BARS = 170  # Everything above and below the playfield, including a taskbar.
_TITLE_AND_MENU = 56  # They cannot be measured before the window is shown.
_MENU_BAR_WIDTH = 164  # As wide as winmine's smallest window. Any less would wrap the bar.
# A window manager reports a drag in many steps. After this long without one, it has ended.
_SETTLE_MS = 150


def comfortable_cell(screen_height: int) -> int:
    """Return the default cell size: 32 pixels on a full HD screen, and in proportion on others."""
    return max(24, round(screen_height / 270) * 8)


class Placement:
    """This class manages the main window's size and position, and remembers them.

    Normally the playfield requests a size and Tk fits the window around it. So if the window's size
    differs from the request, the player must have dragged it.
    """

    def __init__(
        self, root: tk.Tk, playfield: Playfield, settings: Settings, zoom: int | None
    ) -> None:
        self._root = root
        self._playfield = playfield
        self._settings = settings
        self._is_x11 = is_x11(root)
        self._field = Field(0, 0, 0)
        self._shape = 0, 0  # The playfield's size at winmine's cell size. It varies with the look.
        self._is_shown = False
        # The next few are what the player wants. A small screen may give less, but leaves them be.
        percent = zoom or settings.zoom
        self._cell = round(percent * _WINMINE_CELL / 100) if percent else self._default_cell()
        self._size = 1, 1
        self._fitted_cell = self._cell  # The wanted size, or the largest that fits the screen.
        self._zoom = settings.zoom
        self._place = settings.window_x or 0, settings.window_y or 0
        self._actual_place = self._place
        self._was_maximised = settings.maximised and zoom is None
        self._fitting: str | None = None  # The id of a pending `_stay_on_screen`.
        self._settle_timer: str | None = None  # The id of a pending `_on_settled`.
        root.bind("<Configure>", self._on_configure, add="+")

    @property
    def is_maximised(self) -> bool:
        if self._root.attributes("-fullscreen"):
            return True
        if self._is_x11:
            return bool(self._root.attributes("-zoomed"))
        return self._root.state() == "zoomed"

    @property
    def text_zoom(self) -> float:
        """Return how much larger than usual the cells are, so that text can grow with them."""
        return max(1.0, round(self._fitted_cell / self._default_cell(), 2))

    def check_fit(self, field: Field) -> None:
        """Raise ValueError if the field does not fit the screen even with the smallest cells."""
        width, height = self._playfield.size_for(field, MIN_CELL)
        room_x, room_y = self._room_for_playfield()
        if width > room_x or height > room_y:
            raise ValueError(
                Message(
                    "a {width}x{height} board does not fit this screen, even at "
                    "{size} pixels a cell; the terminal game (--terminal) can scroll it",
                    width=field.width,
                    height=field.height,
                    size=MIN_CELL,
                )
            )

    def fit_field(self, field: Field) -> None:
        """Resize the window for a field, unless it already has the right size for it."""
        shape = self._playfield.size_for(field, _WINMINE_CELL)
        if (field[:2], shape) != (self._field[:2], self._shape):
            # A new look can change the cell size, and that must not be mistaken for a drag.
            if self._playfield.size_for(self._field, _WINMINE_CELL) == self._shape:
                self._adopt_drag()
            self._field, self._shape = field, shape
            self._fit()

    def show(self) -> None:
        """Show the window for the first time, where it last was or else in the centre."""
        root, settings = self._root, self._settings
        root.update_idletasks()
        area = self._area()
        width = root.winfo_reqwidth() + pixels(root, _BORDERS)
        height = root.winfo_reqheight() + pixels(root, _TITLE_AND_MENU)
        if height > area.height:  # Large text can take more room than `_BARS` allows for.
            self._request_playfield_size((self._size[0], self._size[1] - (height - area.height)))
            height = area.height
            root.update_idletasks()
        if settings.window_x is None or settings.window_y is None:
            self._place = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
        self._place = area.nearest_inside(*self._place, width, height)
        self._move_to(self._place)
        if self._was_maximised:
            self._set_maximised(True)
        root.deiconify()
        self._is_shown = True

    def keep_board_size(self) -> None:
        """Let the window resize, so that the board keeps its size when a panel changes height."""
        if self._is_normal and not self._is_dragged:
            self._adopt_drag()
            self._resize_to_contents()

    def can_zoom(self, direction: int) -> bool:
        return self._next_cell(direction) is not None

    def zoom(self, direction: int) -> None:
        """Zoom one step in (1) or out (-1), or go back to the default size (0)."""
        self._adopt_drag()
        self._cell = self._next_cell(direction) or self._cell
        self._zoom = _zoom_percent(self._cell) if direction else None
        if self.is_maximised:
            self._was_maximised = True
            self._set_maximised(False)
        self._fit()
        self.save()

    def save(self) -> None:
        """Store the zoom and the position in the settings, if they have changed."""
        self._adopt_drag()
        wanted = self._zoom, *self._place, self.is_maximised
        settings = self._settings
        if wanted != (settings.zoom, settings.window_x, settings.window_y, settings.maximised):
            with settings.batch():
                settings.zoom, settings.window_x, settings.window_y, settings.maximised = wanted

    @property
    def _is_normal(self) -> bool:
        """Return whether the window is visible, and neither maximised nor minimised."""
        normal = self._is_shown and self._root.state() == "normal"
        return normal and not self._was_maximised and not self.is_maximised

    @property
    def _is_dragged(self) -> bool:
        root = self._root
        asked = root.winfo_reqwidth(), root.winfo_reqheight()
        return not self._fitting and (root.winfo_width(), root.winfo_height()) != asked

    def _default_cell(self) -> int:
        """Return the usual cell size, which follows the screen's size and the desktop's scale."""
        cell = comfortable_cell(self._root.winfo_screenheight())
        return max(cell, pixels(self._root, min(cell, comfortable_cell(_FULL_HD))))

    def _next_cell(self, direction: int) -> int | None:
        """Return the cell size after a zoom step, or None if there is no further step."""
        current, largest = self._playfield.cell_size, self._largest_cell()
        if direction > 0:
            if not self.is_maximised:  # Large text may have made the cells smaller than was asked.
                current = max(current, self._fitted_cell)
            return min((s for s in (*_ZOOM_STEPS, largest) if current < s <= largest), default=None)
        if direction < 0:
            return max((step for step in _ZOOM_STEPS if step < current), default=None)
        return self._default_cell()

    def _largest_cell(self) -> int:
        return self._playfield.cell_size_for(self._field, *self._room_for_playfield())

    def _fit(self) -> None:
        """Request the cell size that the player wants, or the largest that fits the screen."""
        self._fitted_cell = max(MIN_CELL, min(self._cell, self._largest_cell()))
        self._size = self._playfield.size_for(self._field, self._fitted_cell)
        self._request_playfield_size(self._size)
        width, height = self._playfield.size_for(self._field, MIN_CELL)
        self._root.minsize(max(width, _MENU_BAR_WIDTH), height)
        if self._is_normal:
            self._resize_to_contents()

    def _request_playfield_size(self, size: tuple[int, int]) -> None:
        if size != (self._playfield.winfo_reqwidth(), self._playfield.winfo_reqheight()):
            self._playfield.configure(width=size[0], height=size[1])

    def _resize_to_contents(self) -> None:
        """Drop any size that the player dragged, so that Tk fits the window to its contents."""
        self._root.geometry("")
        if self._fitting is None:
            self._fitting = self._root.after_idle(self._stay_on_screen)

    def _stay_on_screen(self) -> None:
        """Move the window, and shrink the playfield if need be, until it is all on the screen."""
        root, area = self._root, self._area()
        try:
            root.update_idletasks()
            if not self._is_normal:
                return
            border = max(0, root.winfo_rootx() - self._reported_place()[0])
            bars = max(0, root.winfo_rooty() - self._reported_place()[1]) + border
            around = bars + root.winfo_reqheight() - self._playfield.winfo_reqheight()
            beside = 2 * border + root.winfo_reqwidth() - self._playfield.winfo_reqwidth()
            least_width, least_height = self._playfield.size_for(self._field, MIN_CELL)
            width = max(min(self._size[0], area.width - beside), least_width)
            height = max(min(self._size[1], area.height - around), least_height)
            self._request_playfield_size((width, height))
            place = area.nearest_inside(*self._place, width + beside, height + around)
            if place != self._actual_place:
                self._move_to(place)
            root.update_idletasks()
        finally:
            self._fitting = None

    def _on_configure(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self._root and self._is_shown:
            if self._settle_timer is not None:
                self._root.after_cancel(self._settle_timer)
            self._settle_timer = self._root.after(_SETTLE_MS, self._on_settled)

    def _on_settled(self) -> None:
        """Save the window's new size and position, once it has stopped changing."""
        self._settle_timer = None
        if self._root.state() == "iconic":
            return
        was_maximised, self._was_maximised = self._was_maximised, self.is_maximised
        if was_maximised and not self._was_maximised:
            # The field or the zoom may have changed meanwhile.
            self._actual_place = self._reported_place()
            self._resize_to_contents()
        if self._adopt_drag() or was_maximised != self._was_maximised:
            self.save()

    def _adopt_drag(self) -> bool:
        """Keep any size or position that the player has dragged the window to.

        Return whether there was one.
        """
        if not self._is_normal or self._fitting or not self._root.winfo_ismapped():
            return False
        playfield, dragged = self._playfield, self._is_dragged
        if dragged:
            if playfield.cell_size != self._playfield.cell_size_for(self._field, *self._size):
                self._cell = self._fitted_cell = playfield.cell_size
                self._zoom = _zoom_percent(self._cell)
            self._size = playfield.winfo_width(), playfield.winfo_height()
            self._request_playfield_size(self._size)
        moved = self._reported_place() != self._actual_place
        if moved:
            self._place = self._actual_place = self._reported_place()
        return dragged or moved

    def _reported_place(self) -> tuple[int, int]:
        """Return the top left corner of the window's frame, as the window manager reports it."""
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

    def _room_for_playfield(self) -> tuple[int, int]:
        area = self._area()
        return area.width - pixels(self._root, _BORDERS), area.height - pixels(self._root, _BARS)


def _zoom_percent(cell: int) -> int:
    return round(cell * 100 / _WINMINE_CELL)
