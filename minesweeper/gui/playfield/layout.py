"""Work out where each part of the playfield goes, in whole pixels."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.record.record import POINTS_PER_CELL
from minesweeper.core.rules.field import Cell, Field
from minesweeper.gui.playfield.art.sheets import SHEET_SIZES, scaled
from minesweeper.gui.playfield.shapes import BEVELLED, Shape

MIN_CELL = 8
MAX_CELL = 176
MIN_COLUMNS = 8  # Room for the two LEDs and the face.


class Box(NamedTuple):
    """A box is a rectangle of pixels. `right` and `bottom` are just outside it."""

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

    def moved(self, right: int, down: int) -> Box:
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class Layout(NamedTuple):
    """A layout gives the position of each part of the playfield within its widget."""

    cell_size: int
    frame: Box
    cells: Box
    counter: Box
    timer: Box
    face: Box

    def point_at(self, x: int, y: int) -> tuple[int, int]:
        """Convert a pixel to sixteenths of a cell from the field's top left corner."""
        return (
            (x - self.cells.left) * POINTS_PER_CELL // self.cell_size,
            (y - self.cells.top) * POINTS_PER_CELL // self.cell_size,
        )

    def pixel_of(self, x: int, y: int) -> tuple[int, int]:
        """Convert sixteenths of a cell to a pixel. This is the reverse of `point_at`."""
        size = self.cell_size
        return self.cells.left + scaled(x, size), self.cells.top + scaled(y, size)

    def centre_of(self, cell: Cell) -> tuple[int, int]:
        size = self.cell_size
        return (
            self.cells.left + cell[0] * size + size // 2,
            self.cells.top + cell[1] * size + size // 2,
        )


def size_for(field: Field, cell_size: int, shape: Shape = BEVELLED) -> tuple[int, int]:
    """Return the playfield's width and height, including the margin for the frame's shadow."""
    width, height = _frame_size(field, cell_size, shape)
    side, above, below = (scaled(length, cell_size) for length in shape.margin)
    return width + 2 * side, height + above + below


def cell_size_for(field: Field, width: int, height: int, shape: Shape = BEVELLED) -> int:
    """Return the largest cell size at which the playfield fits, or MIN_CELL if none does."""
    for size in range(min(MAX_CELL, width // field.width, height // field.height), MIN_CELL, -1):
        needed = size_for(field, size, shape)
        if needed[0] <= width and needed[1] <= height:
            return size
    return MIN_CELL


def header_sheet_size(cell_size: int) -> int:
    """Return the sheet size for the LED displays and the face.

    This rounds down, because larger sprites would overlap on a narrow field.
    """
    return max(sheet_size for sheet_size in SHEET_SIZES if sheet_size <= cell_size * 1.05)


def led_size(shape: Shape, sheet_size: int) -> tuple[int, int]:
    """Return the width and height of a three-digit LED display."""
    width = 3 * scaled(13, sheet_size) + 2 * scaled(shape.led_padding, sheet_size)
    return width, scaled(shape.led_height, sheet_size)


def layout_for(field: Field, shape: Shape, width: int, height: int) -> Layout:
    """Return the largest layout that fits a widget of this size, centred in it."""
    size = cell_size_for(field, width, height, shape)
    across, down = size_for(field, size, shape)
    frame = Box.sized(
        max(0, (width - across) // 2) + scaled(shape.margin[0], size),
        max(0, (height - down) // 2) + scaled(shape.margin[1], size),
        *_frame_size(field, size, shape),
    )

    def centred(box_width: int) -> int:
        return frame.left + (frame.size[0] - box_width) // 2 + scaled(shape.shift, size)

    sheet_size, middle = header_sheet_size(size), frame.top + scaled(shape.header_middle, size)
    led, button = led_size(shape, sheet_size), scaled(shape.button, sheet_size)
    # Pixel art must stay on its own pixel grid, so round before scaling.
    rise = scaled((shape.led_height + 1) // 2, sheet_size) if shape.pixel_art else led[1] // 2
    left, right = (scaled(inset, size) for inset in shape.led_insets)
    cells = field.width * size, field.height * size
    return Layout(
        size,
        frame,
        cells=Box.sized(centred(cells[0]), frame.top + scaled(shape.field_top, size), *cells),
        counter=Box.sized(frame.left + left, middle - rise, *led),
        timer=Box.sized(frame.right - right - led[0], middle - rise, *led),
        face=Box.sized(centred(button), middle - button // 2, button, button),
    )


def _frame_size(field: Field, cell_size: int, shape: Shape) -> tuple[int, int]:
    return (
        max(field.width, MIN_COLUMNS) * cell_size + scaled(shape.border[0], cell_size),
        field.height * cell_size + scaled(shape.border[1], cell_size),
    )
