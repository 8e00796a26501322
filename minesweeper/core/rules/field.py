"""The shape of a game: its size, its number of mines, and which cells touch.

A cell is `(x, y)`. Tables hold one entry per cell, row by row, at the index `y * width + x`.
"""

from __future__ import annotations

import operator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from minesweeper.language import NP_, ngettext, pgettext

Cell = tuple[int, int]

MAX_SIDE = 255


class Field(NamedTuple):
    width: int
    height: int
    mines: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height} with {self.mines} mine{'s' * (self.mines != 1)}"

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def centre(self) -> Cell:
        return self.width // 2, self.height // 2

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index_of(self, cell: Cell, name: str = "the cell") -> int:
        try:
            x, y = map(operator.index, cell)
        except (TypeError, ValueError):
            raise ValueError(f"{name} must be two whole numbers (x, y), not {cell!r}") from None
        if not self.holds((x, y)):
            raise ValueError(f"{name} {(x, y)} is outside the {self.width}x{self.height} board")
        return y * self.width + x

    def cell_at(self, index: int) -> Cell:
        return index % self.width, index // self.width

    def block(self, cell: Cell) -> list[Cell]:
        """The 3×3 around `cell`, itself included, cut off at the edges."""
        x, y = cell
        square = ((x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
        return [near for near in square if self.holds(near)]

    def checked(self) -> Field:
        """This field in plain `int`s, or a ValueError that says what is out of range."""
        width, height, mines = map(_count, self, ("width", "height", "number of mines"))
        for name, side in (("width", width), ("height", height)):
            if not 1 <= side <= MAX_SIDE:
                raise ValueError(f"the {name} must be from 1 to {MAX_SIDE}, not {side}")
        if not 0 <= mines <= width * height:
            raise ValueError(
                f"a {width}x{height} board holds 0 to {width * height} mines, not {mines}"
            )
        return Field(width, height, mines)

    def spots(self, start: Cell | None) -> list[int]:
        """The indexes that may hold a mine when the first click is at `start`."""
        field = self.checked()
        clear = set()
        if start is not None:
            middle = field.cell_at(field.index_of(start, "the start"))
            clear = set(map(field.index_of, field.block(middle)))
        room = field.area - len(clear)
        if self.mines > room:
            raise ValueError(
                f"too many mines: a {self.width}x{self.height} board holds at most {room} "
                f"outside the first click's 3x3, not {self.mines}"
            )
        return [index for index in range(field.area) if index not in clear]


def whole_number(value: Any, name: str) -> int:
    """Any kind of integer, such as NumPy's, as a plain `int`."""
    try:
        return operator.index(value)
    except TypeError:
        raise ValueError(f"the {name} must be a whole number, not {value!r}") from None


def _count(value: object, name: str) -> int:
    if isinstance(value, bool):
        raise ValueError(f"the {name} must be a whole number, not {value}")
    return whole_number(value, name)


LEVELS = {
    "beginner": Field(9, 9, 10),
    "intermediate": Field(16, 16, 40),
    "expert": Field(30, 16, 99),
}
CUSTOM = "custom"
CUSTOM_HEIGHTS = range(9, 25)
CUSTOM_WIDTHS = range(9, 31)

_LEVEL_LABELS = {
    "beginner": NP_("level", "Beginner"),
    "intermediate": NP_("level", "Intermediate"),
    "expert": NP_("level", "Expert"),
    CUSTOM: NP_("level", "Custom"),
}


def level_of(field: Field) -> str:
    """Return the id of the level that is played on `field`, or CUSTOM if there is none."""
    return next((level for level, standard in LEVELS.items() if standard == field), CUSTOM)


def level_label(level: str) -> str:
    """Return the translated name of a level, given its id: a key of LEVELS, or CUSTOM."""
    return pgettext("level", _LEVEL_LABELS[level])


def field_size(field: Field, *, with_mines: bool = True) -> str:
    """Describe a field by its numbers, as "30×16, 99 mines", or as "30×16" without the mines."""
    size = f"{field.width}×{field.height}"
    if not with_mines:
        return size
    # Translators: {size} is a board's width and height, such as 30×16.
    template = ngettext("{size}, {count} mine", "{size}, {count} mines", field.mines)
    return template.format(size=size, count=field.mines)


def field_name(field: Field, *, with_mines: bool = True) -> str:
    """Name a field for the player: by its level, such as "Expert", or else by `field_size`."""
    level = level_of(field)
    return field_size(field, with_mines=with_mines) if level == CUSTOM else level_label(level)


def custom_mines(width: int, height: int) -> range:
    return range(10, (width - 1) * (height - 1) + 1)


def custom_field(height: str, width: str, mines: str) -> Field:
    """The field typed into a Custom form, within winmine's limits."""
    rows = _typed("Height", height, CUSTOM_HEIGHTS)
    columns = _typed("Width", width, CUSTOM_WIDTHS)
    return Field(columns, rows, _typed("Mines", mines, custom_mines(columns, rows)))


class EntryError(ValueError):
    """A form's entry is out of range. `label` says which."""

    def __init__(self, label: str, allowed: range) -> None:
        super().__init__(f"{label} must be a whole number from {allowed[0]} to {allowed[-1]}.")
        self.label = label


def _typed(label: str, text: str, allowed: range) -> int:
    with suppress(ValueError):
        if int(text) in allowed:
            return int(text)
    raise EntryError(label, allowed)


@lru_cache(maxsize=8)
def neighbours(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """For each index, the indexes of the up to eight cells around it."""
    columns = [range(max(x - 1, 0), min(x + 2, width)) for x in range(width)]
    table = []
    for y in range(height):
        rows = [row * width for row in range(max(y - 1, 0), min(y + 2, height))]
        for x in range(width):
            block = [row + column for row in rows for column in columns[x]]
            block.remove(y * width + x)
            table.append(tuple(block))
    return tuple(table)
