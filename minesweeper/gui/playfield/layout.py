"""Where everything stands, in whole pixels. Lengths are winmine's, scaled by the cell size."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.field import Cell, Field
from minesweeper.core.record import POINTS_PER_CELL
from minesweeper.gui.playfield.art.sheets import (
    HOUSING_SHEET,
    RUNGS,
    button_sheet,
    digit_sheet,
    scaled,
)
from minesweeper.gui.theme.themes import Theme

MIN_CELL = 8
MAX_CELL = 176
_MIN_COLUMNS = 8  # Room for the two LEDs and the face.


class Box(NamedTuple):
    """The right and bottom edges are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def sized(cls, left: int, top: int, width: int, height: int) -> Box:
        return cls(left, top, left + width, top + height)

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def grown(self, by: int) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class Layout(NamedTuple):
    cell_size: int
    frame: Box
    cells: Box
    counter: Box
    timer: Box
    face: Box

    def point_at(self, x: int, y: int) -> tuple[int, int]:
        return (
            (x - self.cells.left) * POINTS_PER_CELL // self.cell_size,
            (y - self.cells.top) * POINTS_PER_CELL // self.cell_size,
        )

    def pixel_of(self, x: int, y: int) -> tuple[int, int]:
        """The reverse of `point_at`."""
        size = self.cell_size
        return self.cells.left + scaled(x, size), self.cells.top + scaled(y, size)

    def centre_of(self, cell: Cell) -> tuple[int, int]:
        size = self.cell_size
        return (
            self.cells.left + cell[0] * size + size // 2,
            self.cells.top + cell[1] * size + size // 2,
        )


def size_for(field: Field, cell_size: int) -> tuple[int, int]:
    """The size of the playfield with nothing around it."""
    return (
        max(field.width, _MIN_COLUMNS) * cell_size + scaled(20, cell_size),
        field.height * cell_size + scaled(63, cell_size),
    )


def cell_size_for(field: Field, width: int, height: int) -> int:
    """The largest cell size at which the playfield fits, or the smallest there is."""
    for size in range(min(MAX_CELL, width // field.width, height // field.height), MIN_CELL, -1):
        needed = size_for(field, size)
        if needed[0] <= width and needed[1] <= height:
            return size
    return MIN_CELL


def header_rung(cell_size: int) -> int:
    """The rung of the LEDs and the face. On a narrow field, larger ones would collide."""
    return max(rung for rung in RUNGS if rung <= cell_size * 1.05)


def layout_for(field: Field, theme: Theme, width: int, height: int) -> Layout:
    """The playfield, as large as fits and centred in a widget of this size."""
    size = cell_size_for(field, width, height)
    across, down = size_for(field, size)
    frame = Box.sized(max(0, (width - across) // 2), max(0, (height - down) // 2), across, down)
    rung = header_rung(size)
    if theme.flat:
        # winmine's frame is wider on the left, so everything sits right of centre.
        shift, field_top, middle, left, right = 2, 55, 28, 17, 15
        digit_width, led_height = digit_sheet(theme).slot_at(rung)
        led_width = 3 * digit_width
    else:
        shift, field_top, middle, left, right = 0, 53, 26, 6, 6
        led_width, led_height = HOUSING_SHEET.slot_at(rung)

    def centred(box_width: int) -> int:
        return frame.left + (across - box_width) // 2 + scaled(shift, size)

    middle = frame.top + scaled(middle, size)
    led_top = middle - (scaled(12, rung) if theme.flat else led_height // 2)
    button = button_sheet(theme).slot_at(rung)[0]
    cells = field.width * size, field.height * size
    return Layout(
        size,
        frame,
        cells=Box.sized(centred(cells[0]), frame.top + scaled(field_top, size), *cells),
        counter=Box.sized(frame.left + scaled(left, size), led_top, led_width, led_height),
        timer=Box.sized(
            frame.right - scaled(right, size) - led_width, led_top, led_width, led_height
        ),
        face=Box.sized(centred(button), middle - button // 2, button, button),
    )
