"""This module describes a field: its size, its number of mines, and which cells touch.

A cell is `(x, y)`, counted from 0. Tables hold one entry per cell, row by row, so the entry of a
cell is at `y * width + x`. That number is called the cell's index.
"""

from __future__ import annotations

import operator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from minesweeper.language import N_, NP_, Message, PluralMessage, ngettext, pgettext

Cell = tuple[int, int]

MAX_SIDE = 255

_CELL_OUTSIDE = N_("the cell {cell} is outside the {width}x{height} board")
_START_OUTSIDE = N_("the start {cell} is outside the {width}x{height} board")


class Field(NamedTuple):
    """A field is a board's size and its number of mines, without where the mines are."""

    width: int
    height: int
    mines: int

    def __str__(self) -> str:
        return str(self.description)

    @property
    def description(self) -> Message:
        """Return words such as "30x16 with 99 mines", for use inside an error's message."""
        return PluralMessage(
            "{width}x{height} with {count} mine",
            "{width}x{height} with {count} mines",
            self.mines,
            width=self.width,
            height=self.height,
        )

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def centre(self) -> Cell:
        return self.width // 2, self.height // 2

    def holds(self, cell: Cell) -> bool:
        """Return whether the cell is on the board."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index_of(self, cell: Cell, complaint: str = _CELL_OUTSIDE) -> int:
        """Return a cell's place in a table that has one entry per cell.

        A cell that is off the board raises ValueError, with `complaint` as its template.
        """
        try:
            x, y = map(operator.index, cell)
        except (TypeError, ValueError):
            raise ValueError(f"a cell must be two whole numbers (x, y), not {cell!r}") from None
        if not self.holds((x, y)):
            raise ValueError(Message(complaint, cell=(x, y), width=self.width, height=self.height))
        return y * self.width + x

    def cell_at(self, index: int) -> Cell:
        """Return the cell that has this index."""
        return index % self.width, index // self.width

    def block(self, cell: Cell) -> list[Cell]:
        """Return the cells of the 3×3 around `cell` that are on the board, itself included."""
        x, y = cell
        square = ((x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
        return [near for near in square if self.holds(near)]

    def checked(self) -> Field:
        """Return this field with plain `int`s. Raises ValueError if a value is out of range."""
        width = _count(self.width, "width")
        height = _count(self.height, "height")
        mines = _count(self.mines, "number of mines")
        if not 1 <= width <= MAX_SIDE:
            raise ValueError(
                Message(
                    "the width must be from 1 to {limit}, not {width}", limit=MAX_SIDE, width=width
                )
            )
        if not 1 <= height <= MAX_SIDE:
            raise ValueError(
                Message(
                    "the height must be from 1 to {limit}, not {height}",
                    limit=MAX_SIDE,
                    height=height,
                )
            )
        if not 0 <= mines <= width * height:
            raise ValueError(
                PluralMessage(
                    "a {width}x{height} board holds 0 to {count} mine, not {mines}",
                    "a {width}x{height} board holds 0 to {count} mines, not {mines}",
                    width * height,
                    width=width,
                    height=height,
                    mines=mines,
                )
            )
        return Field(width, height, mines)

    def mine_candidates(self, start: Cell | None) -> list[int]:
        """Return the indexes that may hold a mine when the first click is at `start`.

        Raises ValueError if the mines do not fit into them.
        """
        field = self.checked()
        clear = set()
        if start is not None:
            middle = field.cell_at(field.index_of(start, _START_OUTSIDE))
            clear = set(map(field.index_of, field.block(middle)))
        room = field.area - len(clear)
        if self.mines > room:
            raise ValueError(
                Message(
                    "too many mines: a {width}x{height} board holds at most {room} outside the "
                    "first click's 3x3, not {mines}",
                    width=self.width,
                    height=self.height,
                    room=room,
                    mines=self.mines,
                )
            )
        return [index for index in range(field.area) if index not in clear]


def whole_number(value: Any, name: str) -> int:
    """Convert any kind of integer, such as NumPy's, to a plain `int`.

    Only a program can pass anything else, so the error is not translated.
    """
    try:
        return operator.index(value)
    except TypeError:
        raise ValueError(f"the {name} must be a whole number, not {value!r}") from None


def _count(value: object, name: str) -> int:
    """Convert a size or a count as `whole_number` does, but refuse True and False."""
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
    """Return the numbers of mines that winmine allows on a custom field of this size."""
    return range(10, (width - 1) * (height - 1) + 1)


def custom_field(height: str, width: str, mines: str) -> Field:
    """Return the field that was typed into a Custom form.

    Raises EntryError for the first entry that is not a number within winmine's limits.
    """
    rows = _parse_entry("height", height, CUSTOM_HEIGHTS)
    columns = _parse_entry("width", width, CUSTOM_WIDTHS)
    return Field(columns, rows, _parse_entry("mines", mines, custom_mines(columns, rows)))


_ENTRY_COMPLAINTS = {
    "height": N_("Height must be a whole number from {lowest} to {highest}."),
    "width": N_("Width must be a whole number from {lowest} to {highest}."),
    "mines": N_("Mines must be a whole number from {lowest} to {highest}."),
}


class EntryError(ValueError):
    """An entry of the Custom form is wrong. `entry` is "height", "width" or "mines"."""

    def __init__(self, entry: str, allowed: range) -> None:
        super().__init__(Message(_ENTRY_COMPLAINTS[entry], lowest=allowed[0], highest=allowed[-1]))
        self.entry = entry


def _parse_entry(entry: str, text: str, allowed: range) -> int:
    with suppress(ValueError):
        if int(text) in allowed:
            return int(text)
    raise EntryError(entry, allowed)


@lru_cache(maxsize=8)
def neighbours(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """Return, for each index, the indexes of the up to eight cells around it."""
    columns = [range(max(x - 1, 0), min(x + 2, width)) for x in range(width)]
    table = []
    for y in range(height):
        rows = [row * width for row in range(max(y - 1, 0), min(y + 2, height))]
        for x in range(width):
            block = [row + column for row in rows for column in columns[x]]
            block.remove(y * width + x)
            table.append(tuple(block))
    return tuple(table)
