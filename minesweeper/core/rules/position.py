"""This module holds what the player sees: numbers, covered cells and flags, but no mines."""

from __future__ import annotations

import re

from minesweeper.core.rules.field import MAX_SIDE, Field, neighbours
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.core.text.plain_text import numbered_lines
from minesweeper.language import Message, PluralMessage

_SIGNS = "012345678HF"
# Other programs mark the mines of a saved game with `?` and `M`. Here those are covered.
_TILES = {**{sign: tile for tile, sign in enumerate(_SIGNS)}, "?": COVERED, "M": COVERED}
_HEADER = r"(?i)([0-9]{1,9})[x×]([0-9]{1,9})[x×]([0-9]{1,9})"


class ImpossiblePosition(ValueError):
    """No layout of mines fits the position."""


class Position:
    """A position is a board as its player sees it. `str` gives position text.

    >>> Position.parse("2x1x1\\n1H").width
    2
    """

    def __init__(self, field: Field, tiles: bytes) -> None:
        self._field = field
        self._tiles = tiles

    @classmethod
    def parse(cls, text: str) -> Position:
        """Read position text: `WIDTHxHEIGHTxMINES`, then rows of `0`-`8`, `H` and `F`."""
        if not isinstance(text, str):
            raise TypeError(f"expected position text as a str, not {type(text).__name__}")
        lines = numbered_lines(text, MAX_SIDE + 3)
        if not lines:
            raise ValueError(
                Message("the position is empty: expected a line such as 30x16x99, then rows")
            )
        (number, first), *lines = lines
        header = re.fullmatch(_HEADER, first)
        if header is None:
            raise ValueError(
                Message(
                    "line {line}: expected WIDTHxHEIGHTxMINES, such as 30x16x99, not {text!r}",
                    line=number,
                    text=first[:20],
                )
            )
        field = Field(*map(int, header.groups())).checked()
        if len(lines) > field.height:
            raise ValueError(
                PluralMessage(
                    "the height is {count} row, but more follow",
                    "the height is {count} rows, but more follow",
                    field.height,
                )
            )
        if len(lines) < field.height:
            raise ValueError(
                PluralMessage(
                    "the height is {count} row, but {found} follow",
                    "the height is {count} rows, but {found} follow",
                    field.height,
                    found=len(lines),
                )
            )
        position = cls(field, tiles_of(lines, field.width))
        check_mines_fit(position)
        return position

    @property
    def width(self) -> int:
        return self._field.width

    @property
    def height(self) -> int:
        return self._field.height

    @property
    def field(self) -> Field:
        return self._field

    @property
    def tiles(self) -> bytes:
        """Return, for each index, the cell's number, COVERED or FLAG."""
        return self._tiles

    def __str__(self) -> str:
        width, height, mines = self._field
        signs = "".join(_SIGNS[tile] for tile in self._tiles)
        lines = (signs[start : start + width] for start in range(0, len(signs), width))
        return "\n".join((f"{width}x{height}x{mines}", *lines))

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._field, self._tiles) == (other._field, other._tiles)

    def __hash__(self) -> int:
        return hash((self._field, self._tiles))


def check_mines_fit(position: Position) -> None:
    """Raise ImpossiblePosition if a number or the mine count has too few covered cells.

    Contradictions between numbers are left to the solver.
    """
    tiles = position.tiles
    for index, around in enumerate(neighbours(position.width, position.height)):
        if 0 < tiles[index] < COVERED:
            room = sum(tiles[near] >= COVERED for near in around)
            if room < tiles[index]:
                raise ImpossiblePosition(
                    PluralMessage(
                        "impossible position: the {number} at {cell} has only {count} covered cell "
                        "around it",
                        "impossible position: the {number} at {cell} has only {count} covered "
                        "cells around it",
                        room,
                        number=tiles[index],
                        cell=position.field.cell_at(index),
                    )
                )
    covered = tiles.count(COVERED) + tiles.count(FLAG)
    if covered < position.field.mines:
        raise ImpossiblePosition(
            Message(
                "impossible position: the mine count is {mines}, but the covered cells number"
                " only {covered}",
                mines=position.field.mines,
                covered=covered,
            )
        )


# This table turns question marks and hit mines into covered cells, as a position has neither.
_POSITION_TILES = bytes(tile if tile <= FLAG else COVERED for tile in range(256))


def position_of(field: Field, tiles: bytes | bytearray) -> Position:
    """Return the position that a game's tiles show."""
    return Position(field, bytes(tiles).translate(_POSITION_TILES))


def tiles_of(lines: list[tuple[int, str]], width: int) -> bytes:
    """Read the rows of position text, each given with its line number, as tiles."""
    return b"".join(_parse_row(number, row, width) for number, row in lines)


def check_row_width(number: int, row: str, width: int) -> None:
    """Raise ValueError if the row on the line with this number has too few or too many cells."""
    if len(row) != width:
        raise ValueError(
            PluralMessage(
                "line {line} has {count} cell, but the width is {width}",
                "line {line} has {count} cells, but the width is {width}",
                len(row),
                line=number,
                width=width,
            )
        )


def _parse_row(number: int, row: str, width: int) -> bytes:
    check_row_width(number, row, width)
    for sign in row:
        if sign.upper() not in _TILES:
            raise ValueError(
                Message(
                    "line {line}: {sign!r} is not 0-8, H (covered) or F (flagged)",
                    line=number,
                    sign=sign,
                )
            )
    return bytes(_TILES[sign] for sign in row.upper())
